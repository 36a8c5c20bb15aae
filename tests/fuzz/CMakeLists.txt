# With WARPWALK_FUZZ a target is a libFuzzer program. Otherwise it is a test that replays the inputs
# which once crashed it.
function(warpwalk_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_fuzzer ${arg_SOURCES})
    target_link_libraries(${name}_fuzzer PRIVATE ${arg_LIBRARIES})
    if(WARPWALK_FUZZ)
        target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(${name}_fuzzer PRIVATE Replay.cpp)
        add_test(NAME ${name}_crashes COMMAND ${name}_fuzzer "${CMAKE_CURRENT_SOURCE_DIR}/kept/${name}")
    endif()
endfunction()

warpwalk_fuzzer(ptx SOURCES PtxFuzzer.cpp LIBRARIES warpwalk_reduction)
warpwalk_fuzzer(files SOURCES FilesFuzzer.cpp LIBRARIES warpwalk_core)
warpwalk_fuzzer(fat_binary SOURCES FatBinaryFuzzer.cpp LIBRARIES warpwalk_ptx)
warpwalk_fuzzer(debug_info SOURCES DebugInfoFuzzer.cpp LIBRARIES warpwalk_debuginfo)
warpwalk_fuzzer(report SOURCES ReportFuzzer.cpp LIBRARIES warpwalk_core)

add_executable(ptx_seeds EXCLUDE_FROM_ALL PtxSeeds.cpp)
target_link_libraries(ptx_seeds PRIVATE engine_test_support)
