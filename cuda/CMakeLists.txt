# One library a folder, each using only those above it. Nothing here uses Qt.

add_library(warpwalk_support STATIC
    support/Demangle.cpp
    support/FolderLimit.cpp
    support/Launch.cpp
    support/Limits.cpp
    support/Message.cpp
    support/SharedLibrary.cpp
    support/Values.cpp
    support/ZeroedMemory.cpp
)
target_link_libraries(warpwalk_support PUBLIC warpwalk_options PRIVATE ${CMAKE_DL_LIBS})

add_library(warpwalk_findings STATIC
    findings/FindingLog.cpp
    findings/FindingText.cpp
)
target_link_libraries(warpwalk_findings PUBLIC warpwalk_support)

add_library(warpwalk_models STATIC
    models/BlockSchedule.cpp
    models/GpuModel.cpp
    models/Occupancy.cpp
    models/Readings.cpp
    models/StreamExamples.cpp
    models/StreamProgram.cpp
    models/StreamSchedule.cpp
    models/WarpIssue.cpp
)
target_link_libraries(warpwalk_models PUBLIC warpwalk_support)
target_include_directories(warpwalk_models SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})

add_library(warpwalk_ptx STATIC
    ptx/ControlFlow.cpp
    ptx/Decoder.cpp
    ptx/FatBinary.cpp
    ptx/Joining.cpp
    ptx/Lexer.cpp
    ptx/Linker.cpp
    ptx/Literal.cpp
    ptx/Mnemonic.cpp
    ptx/Module.cpp
    ptx/Parser.cpp
    ptx/RegisterFlow.cpp
)
target_link_libraries(warpwalk_ptx PUBLIC warpwalk_findings)

set(kernel_folder "${PROJECT_SOURCE_DIR}/resources/kernels")
file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS "${kernel_folder}/*.cu" "${kernel_folder}/*.cuh"
    "${PROJECT_SOURCE_DIR}/resources/chapters/*")
add_custom_command(OUTPUT EmbeddedKernels.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${kernel_folder}" -DOUTPUT=EmbeddedKernels.cpp
            -P "${PROJECT_SOURCE_DIR}/cmake/EmbedKernels.cmake"
    DEPENDS ${kernel_files} "${PROJECT_SOURCE_DIR}/cmake/EmbedKernels.cmake"
    VERBATIM)
add_library(warpwalk_compiler STATIC
    EmbeddedKernels.cpp
    compiler/CodeFingerprint.cpp
    compiler/Compiler.cpp
    compiler/KernelFiles.cpp
    compiler/Nvrtc.cpp
    compiler/Signatures.cpp
    compiler/SourceWords.cpp
    compiler/StandardHeaders.cpp
    compiler/Toolkit.cpp
    compiler/WithoutHostCode.cpp
)
target_link_libraries(warpwalk_compiler PUBLIC warpwalk_ptx)
target_include_directories(warpwalk_compiler SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
cmake_path(GET CUDAToolkit_BIN_DIR PARENT_PATH toolkit_root)
set_source_files_properties(compiler/Toolkit.cpp PROPERTIES COMPILE_DEFINITIONS
    "WARPWALK_BUILD_TOOLKIT=\"${toolkit_root}\";WARPWALK_TOOLKIT_WHEELS=\"${toolkit_wheels}\"")

add_library(warpwalk_sim STATIC
    sim/Addressing.cpp
    sim/Arithmetic.cpp
    sim/Comparisons.cpp
    sim/Context.cpp
    sim/Device.cpp
    sim/DeviceCalls.cpp
    sim/Execution.cpp
    sim/FloatFormat.cpp
    sim/FloatOps.cpp
    sim/HangDetection.cpp
    sim/IntegerOps.cpp
    sim/MemoryAccess.cpp
    sim/Scheduling.cpp
    sim/Spreading.cpp
    sim/Synchronisation.cpp
    sim/Textures.cpp
    sim/VectorAccess.cpp
    sim/VectorOps.cpp
    sim/WarpOperations.cpp
)
if(WIN32)
    target_sources(warpwalk_sim PRIVATE sim/windows/Fma.cpp)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
target_link_libraries(warpwalk_sim PUBLIC warpwalk_ptx PRIVATE PkgConfig::highway Threads::Threads)
# A warp's row needs vectors of a length that is known when it is compiled.
target_compile_definitions(warpwalk_sim PRIVATE HWY_DISABLE_PCLMUL_AES
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# Highway reads each of these several times over.
set_source_files_properties(sim/VectorAccess.cpp sim/VectorOps.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A fused multiply-add that the PTX did not ask for would change results.
target_compile_options(warpwalk_sim PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)

add_library(warpwalk_checks STATIC
    checks/BarrierCheck.cpp
    checks/ByteSet.cpp
    checks/CopiedBack.cpp
    checks/DefinedMemory.cpp
    checks/Definedness.cpp
    checks/DefinednessInMemory.cpp
    checks/HappensBefore.cpp
    checks/MemoryUse.cpp
    checks/RaceDetector.cpp
    checks/RaceScreen.cpp
    checks/StreamOrder.cpp
)
target_link_libraries(warpwalk_checks PUBLIC warpwalk_sim)

add_library(warpwalk_trace STATIC
    trace/Costs.cpp
    trace/Counting.cpp
    trace/FlowGraph.cpp
    trace/MemoryCost.cpp
    trace/Provenance.cpp
    trace/Recorder.cpp
    trace/Segment.cpp
    trace/Steps.cpp
)
target_link_libraries(warpwalk_trace PUBLIC warpwalk_sim)

add_library(warpwalk_launch STATIC
    launch/CheckedLaunch.cpp
)
target_link_libraries(warpwalk_launch PUBLIC warpwalk_checks warpwalk_trace)

add_library(warpwalk_debuginfo STATIC
    debuginfo/DeviceCode.cpp
    debuginfo/Dwarf.cpp
    debuginfo/Value.cpp
)
target_link_libraries(warpwalk_debuginfo PUBLIC warpwalk_ptx)
if(NOT WIN32)
    pkg_check_modules(libdw REQUIRED IMPORTED_TARGET libdw)
    target_sources(warpwalk_debuginfo PRIVATE debuginfo/HostCode.cpp)
    target_link_libraries(warpwalk_debuginfo PRIVATE PkgConfig::libdw)
endif()

find_package(nlohmann_json 3 REQUIRED)
add_library(warpwalk_replay STATIC
    replay/ArrayShapes.cpp
    replay/BlockRecorder.cpp
    replay/BlockTrace.cpp
    replay/Journal.cpp
    replay/Replayer.cpp
    replay/Snapshot.cpp
    replay/ThreadSteps.cpp
    replay/Variables.cpp
)
target_link_libraries(warpwalk_replay
    PUBLIC warpwalk_checks warpwalk_debuginfo PRIVATE nlohmann_json::nlohmann_json)

# Stands in for NVIDIA's runtime in a user's program, which is linked to it by its full path.
if(NOT WIN32)
    pkg_check_modules(openblas REQUIRED IMPORTED_TARGET openblas)
    add_library(warpwalk_runtime SHARED
        runtime/Assembler.cpp
        runtime/CostNotes.cpp
        runtime/GpuProperties.cpp
        runtime/HostAtomics.cpp
        runtime/HostHooks.cpp
        runtime/Ordering.cpp
        runtime/Registry.cpp
        runtime/Reporter.cpp
        runtime/Runtime.cpp
        runtime/Settings.cpp
        runtime/Signals.cpp
        runtime/Sources.cpp
        runtime/api/Allocations.cpp
        runtime/api/Blas.cpp
        runtime/api/Copies.cpp
        runtime/api/Devices.cpp
        runtime/api/DriverApi.cpp
        runtime/api/Graphs.cpp
        runtime/api/Launches.cpp
        runtime/api/Random.cpp
        runtime/api/Registration.cpp
        runtime/api/Streams.cpp
        runtime/api/TextureObjects.cpp
    )
    set_target_properties(warpwalk_runtime PROPERTIES
        NO_SONAME ON LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    target_link_libraries(warpwalk_runtime PRIVATE
        warpwalk_launch warpwalk_models warpwalk_replay nlohmann_json::nlohmann_json
        PkgConfig::openblas)
    target_include_directories(warpwalk_runtime SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
    target_link_options(warpwalk_runtime PRIVATE
        "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/runtime/exports.map")
endif()

add_library(warpwalk_topics STATIC
    topics/GridBarrier.cpp
    topics/GridBarrierTrace.cpp
    topics/MemoryResults.cpp
    topics/ThreadAccess.cpp
    topics/ThreadMapping.cpp
    topics/ThreadPaths.cpp
    topics/TopicRun.cpp
    topics/WarpPaths.cpp
)
target_link_libraries(warpwalk_topics PUBLIC warpwalk_compiler warpwalk_models warpwalk_trace)

add_library(warpwalk_chapters STATIC
    chapters/Chapter.cpp
    chapters/RungRun.cpp
)
target_link_libraries(warpwalk_chapters
    PUBLIC warpwalk_compiler warpwalk_launch warpwalk_models warpwalk_replay
    PRIVATE nlohmann_json::nlohmann_json)

add_library(warpwalk_reduction STATIC
    reduction/ArgumentGuess.cpp
    reduction/BlockNeeds.cpp
    reduction/BlockSummaries.cpp
    reduction/Buffers.cpp
    reduction/Catalogue.cpp
    reduction/Input.cpp
    reduction/InputAudit.cpp
    reduction/LaunchRun.cpp
    reduction/Operation.cpp
    reduction/ParallelRun.cpp
    reduction/PlainSource.cpp
    reduction/Plan.cpp
    reduction/Prepared.cpp
    reduction/PreparedLaunch.cpp
    reduction/ProgramExport.cpp
    reduction/Report.cpp
    reduction/Request.cpp
    reduction/Simulate.cpp
    reduction/Timing.cpp
    reduction/UserKernel.cpp
    reduction/WarpDependence.cpp
)
target_link_libraries(warpwalk_reduction
    PUBLIC warpwalk_compiler warpwalk_launch warpwalk_models)

add_library(warpwalk_gpu STATIC
    gpu/Driver.cpp
    gpu/Module.cpp
)
# The static runtime loads the driver only when first used, so the programs start without one.
target_link_libraries(warpwalk_gpu PUBLIC warpwalk_models PRIVATE CUDA::cudart_static)

add_library(warpwalk_timing STATIC
    timing/Cub.cu
    timing/Helpers.cu
    timing/Kernel.cpp
    timing/Meter.cpp
    timing/Probes.cpp
    timing/Recording.cpp
    timing/ShapeStudy.cpp
    timing/Stopwatch.cpp
    timing/Sweep.cpp
    timing/SweepResult.cpp
    timing/Workspace.cpp
    timing/experiments/ChapterProcedures.cpp
    timing/experiments/HardwareProcedures.cpp
    timing/experiments/MemoryExperiments.cpp
    timing/experiments/MemoryPrograms.cu
    timing/experiments/Procedure.cpp
    timing/experiments/StreamsExperiment.cpp
)
target_link_libraries(warpwalk_timing
    PUBLIC warpwalk_chapters warpwalk_gpu warpwalk_reduction warpwalk_topics
    PRIVATE CUDA::cudart_static)
if(WIN32)
    warpwalk_compile_with_clang(warpwalk_timing)
endif()
# CMake knows C++20 for nvcc only from 3.25.2.
set_target_properties(warpwalk_timing PROPERTIES CUDA_STANDARD 17 CUDA_RUNTIME_LIBRARY None)
# The CPU loop that the Memory page races against must be vectorised in any type of build.
set_source_files_properties(timing/experiments/MemoryPrograms.cu PROPERTIES
    COMPILE_OPTIONS -Xcompiler=-O3,-funroll-loops)

foreach(hot IN ITEMS warpwalk_sim warpwalk_checks warpwalk_trace)
    # Position-independent code would otherwise inline no member function.
    target_compile_options(${hot} PRIVATE -fno-semantic-interposition
        $<$<CONFIG:Release>:-O3> $<$<CONFIG:Checked>:-O1>)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
        # Lane masks need a population count, and lane loops SSE4: any x86 since about 2011.
        target_compile_options(${hot} PRIVATE -msse4.2 -mpopcnt)
    endif()
endforeach()
