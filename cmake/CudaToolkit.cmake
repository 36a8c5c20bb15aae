# Finds the CUDA Toolkit. Where there is none of version 12 or later, it fetches NVIDIA's Python
# wheels into .toolkit/, which takes no root and no driver.

set(fetched_toolkit "${PROJECT_SOURCE_DIR}/.toolkit/nvidia/cu13")
set(toolkit_wheels "cuda-toolkit[nvcc,nvrtc,cudart,cccl,crt,nvvm]==13.0.*")

function(require_recent_nvcc result nvcc)
    execute_process(COMMAND "${nvcc}" --version OUTPUT_VARIABLE banner ERROR_QUIET)
    if(NOT banner MATCHES "release ([0-9]+)" OR CMAKE_MATCH_1 LESS 12)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

function(fetch_toolkit)
    message(STATUS "No CUDA Toolkit 12 or later here: fetching 13.0 into .toolkit/ (0.5 GB)")
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    # The folder gets its name last, so an interrupted download is never taken for a toolkit.
    set(staging "${PROJECT_SOURCE_DIR}/.toolkit.part")
    file(REMOVE_RECURSE "${staging}" "${PROJECT_SOURCE_DIR}/.toolkit")
    execute_process(
        COMMAND "${Python3_EXECUTABLE}" -m pip install --no-input --target "${staging}"
                "${toolkit_wheels}"
        COMMAND_ERROR_IS_FATAL ANY)

    # Wheels hold no links. nvcc looks in lib64, and the linker for names without a version.
    set(root "${staging}/nvidia/cu13")
    file(CREATE_LINK lib "${root}/lib64" SYMBOLIC)
    file(CREATE_LINK libcudart.so.13 "${root}/lib/libcudart.so" SYMBOLIC)
    file(RENAME "${staging}" "${PROJECT_SOURCE_DIR}/.toolkit")
endfunction()

if(NOT CMAKE_CUDA_COMPILER)
    find_program(nvcc_found nvcc
        HINTS ${CUDAToolkit_ROOT} ENV CUDAToolkit_ROOT ENV CUDA_PATH ENV CUDA_HOME
        PATHS /usr/local/cuda /opt/cuda "${fetched_toolkit}"
        PATH_SUFFIXES bin VALIDATOR require_recent_nvcc NO_CACHE)
    if(NOT nvcc_found)
        fetch_toolkit()
        set(nvcc_found "${fetched_toolkit}/bin/nvcc")
    endif()
    set(CMAKE_CUDA_COMPILER "${nvcc_found}" CACHE FILEPATH "CUDA compiler" FORCE)
endif()

if(WIN32)
    include("${CMAKE_CURRENT_LIST_DIR}/windows/Cuda.cmake")
    return()
endif()

# One toolkit serves the CUDA language, NVRTC and the headers.
set(CUDAToolkit_NVCC_EXECUTABLE "${CMAKE_CUDA_COMPILER}" CACHE FILEPATH "nvcc")
# CMake 3.25.1 marks nvToolsExt as deprecated for projects that require 3.25, and fails where the
# toolkit no longer has it.
set(project_minimum "${CMAKE_MINIMUM_REQUIRED_VERSION}")
set(CMAKE_MINIMUM_REQUIRED_VERSION 3.24)
find_package(CUDAToolkit 12 REQUIRED)
set(CMAKE_MINIMUM_REQUIRED_VERSION "${project_minimum}")
# CMake cuts nvcc's own library path at the first space in it.
link_directories("${CUDAToolkit_LIBRARY_DIR}")

# nvcc builds only the CUB yardstick and a few helpers; the kernels on show go through NVRTC.
# GPUs that are not listed compile the nearest PTX when they first need it.
set(CMAKE_CUDA_ARCHITECTURES "75-virtual;90" CACHE STRING "Architectures of the CUB yardstick")
enable_language(CUDA)
