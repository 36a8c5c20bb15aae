# CUDA for a MinGW build. On Windows nvcc works only with Microsoft's compiler, so clang builds the
# .cu files. The headers are those of the host's toolkit, and the runtime is NVIDIA's DLL.

set(windows_toolkit "${PROJECT_SOURCE_DIR}/build-windows/toolkit/nvidia/cu13")
set(cudart_library "${windows_toolkit}/bin/x86_64/cudart64_13.dll")
file(REAL_PATH "${CMAKE_CUDA_COMPILER}" host_nvcc)
cmake_path(GET host_nvcc PARENT_PATH host_tools)
cmake_path(GET host_tools PARENT_PATH host_toolkit)
file(STRINGS "${host_toolkit}/include/cuda.h" host_version REGEX "define CUDA_VERSION 1300")
if(NOT host_version)
    message(FATAL_ERROR "The Windows build needs CUDA 13.0, and ${host_toolkit} is another.")
endif()
set(CUDAToolkit_VERSION_MAJOR 13)
set(CUDAToolkit_BIN_DIR "${host_tools}")
set(CUDAToolkit_INCLUDE_DIRS "${host_toolkit}/include")

# Like the static runtime, the DLL loads the driver only when first used.
add_library(CUDA::cudart_static INTERFACE IMPORTED)
target_include_directories(CUDA::cudart_static INTERFACE ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(CUDA::cudart_static INTERFACE "${cudart_library}")

find_program(WARPWALK_CLANG clang++-19 REQUIRED)

# Adds an object to the target for each of its .cu files. It holds PTX, which the driver compiles.
function(warpwalk_compile_with_clang target)
    set(headers "${PROJECT_SOURCE_DIR}/cmake/windows/clang")
    set(clang "${WARPWALK_CLANG}" --target=x86_64-w64-mingw32 -x cuda "--cuda-path=${host_toolkit}"
        -Wno-unknown-cuda-version --cuda-gpu-arch=sm_75 -std=c++20 -O3 -DNDEBUG
        -D__CRT__NO_INLINE "-I${PROJECT_SOURCE_DIR}" -isystem "${headers}"
        -isystem "${host_toolkit}/include/cccl" -include "${headers}/Missing.h")
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cu$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        cmake_path(ABSOLUTE_PATH source)
        set(name "${CMAKE_CURRENT_BINARY_DIR}/${name}")
        add_custom_command(OUTPUT "${name}.obj" DEPENDS "${source}" DEPFILE "${name}.d"
            COMMAND ${clang} --cuda-device-only -S "${source}" -o "${name}.ptx"
            COMMAND "${host_tools}/fatbinary" -64 "--create=${name}.fatbin"
                    "--image3=kind=ptx,sm=75,file=${name}.ptx"
            COMMAND ${clang} --cuda-host-only -Xclang -fcuda-include-gpubinary
                    -Xclang "${name}.fatbin" -MD -MF "${name}.d" -c "${source}" -o "${name}.obj"
            VERBATIM)
        target_sources(${target} PRIVATE "${name}.obj")
    endforeach()
endfunction()
