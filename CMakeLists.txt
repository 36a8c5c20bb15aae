cmake_minimum_required(VERSION 3.25)
project(Warpwalk VERSION 0.1.0 LANGUAGES CXX)

option(WARPWALK_TESTS "Build the tests and benchmarks" ON)
option(WARPWALK_WERROR "Treat warnings as errors" OFF)
option(WARPWALK_FUZZ "Link the targets in tests/fuzz with libFuzzer" OFF)
set(WARPWALK_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
# The interpreter's lane loops ask for -O3 themselves; elsewhere it only lengthens the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

include(cmake/CudaToolkit.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg Test)
find_package(Threads REQUIRED)
# Qt 6.4's moc cannot parse libstdc++'s <concepts>; its include guard keeps it out.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_library(warpwalk_options INTERFACE)
target_include_directories(warpwalk_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(warpwalk_options INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wno-missing-field-initializers;$<$<BOOL:${WARPWALK_WERROR}>:-Werror>>")

if(WIN32)
    include(cmake/windows/Options.cmake)
endif()

if(WARPWALK_SANITIZE)
    target_compile_options(warpwalk_options INTERFACE
        "$<$<COMPILE_LANGUAGE:CXX>:-fsanitize=${WARPWALK_SANITIZE};-fno-sanitize-recover=all>")
    target_link_options(warpwalk_options INTERFACE "-fsanitize=${WARPWALK_SANITIZE}")
endif()

add_subdirectory(cuda)
add_subdirectory(ui)
add_subdirectory(app)
if(WIN32)
    include(cmake/windows/Programs.cmake)
    include(cmake/windows/Install.cmake)
else()
    include(cmake/Install.cmake)
endif()
if(WARPWALK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/Unity.cmake)
foreach(folder IN ITEMS cuda ui app)
    warpwalk_unite_by_folder("${PROJECT_SOURCE_DIR}/${folder}")
endforeach()
