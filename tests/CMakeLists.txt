set(CMAKE_UNITY_BUILD OFF) # a suite is a file or two

# warpwalk_test(NAME SOURCES ... LIBRARIES ... [LABELS ...]) builds one Qt Test suite.
# A suite that cannot run on this machine exits with 77, which CTest reports as skipped.
function(warpwalk_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_compile_options(${name} PRIVATE -O0) # the time goes into the libraries
    if(NOT arg_LIBRARIES MATCHES "warpwalk_(launch|reduction)") # these start no child
        add_dependencies(${name} warpwalk-cli)
    endif()
    if(WARPWALK_SANITIZE MATCHES "thread")
        target_sources(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests/sanitizers/PlainClone.cpp")
    endif()
    set(home "${PROJECT_BINARY_DIR}/test-homes/${name}") # its own, since suites run side by side
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS "${arg_LABELS}" ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache;XDG_DATA_HOME=${home};XDG_CONFIG_HOME=${home}")
    if(name IN_LIST suites_for_linux)
        set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
    # Qt Test's own five minutes are too few for a sanitizer or a long monkey. CTest's limit holds.
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=86400000)
endfunction()

# The one function of a suite that needs a GPU, as a test of its own.
function(warpwalk_gpu_case name suite case)
    add_test(NAME ${name} COMMAND ${suite} ${case} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    get_test_property(${suite} ENVIRONMENT environment)
    set_tests_properties(${name} PROPERTIES LABELS gpu ENVIRONMENT "${environment}"
        SKIP_REGULAR_EXPRESSION "SKIP +:")
endfunction()

add_library(engine_test_support STATIC cuda/sim/InstructionForms.cpp support/Engine.cpp)
target_link_libraries(engine_test_support PUBLIC warpwalk_core)

if(WIN32)
    add_subdirectory(windows)
endif()
add_subdirectory(cuda)
add_subdirectory(app)
add_subdirectory(ui)
if(NOT WIN32)
    add_subdirectory(bench)
endif()
add_subdirectory(fuzz)

add_test(NAME old_release_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/release/old-release.sh")
