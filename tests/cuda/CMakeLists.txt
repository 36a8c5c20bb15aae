# The engine's tests. None links a widget.

find_library(libhwy hwy REQUIRED)

warpwalk_test(untrusted_source_test SOURCES compiler/UntrustedSourceTest.cpp LIBRARIES warpwalk_core)

warpwalk_test(instructions_test SOURCES sim/InstructionsTest.cpp LIBRARIES engine_test_support "${libhwy}")
if(NOT WIN32)
    add_executable(ask_hardware sim/AskHardware.cpp)
    target_link_libraries(ask_hardware PRIVATE engine_test_support CUDA::toolkit ${CMAKE_DL_LIBS})
endif()

warpwalk_test(device_test SOURCES sim/DeviceTest.cpp LIBRARIES warpwalk_core)

warpwalk_test(findings_test SOURCES checks/FindingsTest.cpp LIBRARIES engine_test_support)
warpwalk_test(random_kernels_test SOURCES launch/RandomKernelsTest.cpp LIBRARIES warpwalk_launch "${libhwy}")

warpwalk_test(chapters_test SOURCES chapters/ChaptersTest.cpp LIBRARIES warpwalk_core)

warpwalk_test(variants_test SOURCES reduction/VariantsTest.cpp LIBRARIES engine_test_support)
if(WARPWALK_SANITIZE) # the whole suite would take CI minutes
    add_test(NAME some_variants_test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND variants_test
        countersEqualTheHardwares treeStepsAreAsATeacherDrawsThem aCellKnowsItsInputs
        eachShuffleIsAStepEvenForDoubles theVolatileWarpRacesOnlySinceVolta aCancelledRunStops)
    get_test_property(variants_test ENVIRONMENT environment)
    set_tests_properties(some_variants_test PROPERTIES ENVIRONMENT "${environment}")
endif()
warpwalk_test(own_kernels_test SOURCES reduction/OwnKernelsTest.cpp LIBRARIES engine_test_support)
warpwalk_test(verdicts_test SOURCES reduction/VerdictsTest.cpp LIBRARIES engine_test_support)
warpwalk_test(limits_test SOURCES reduction/LimitsTest.cpp LIBRARIES warpwalk_core)
warpwalk_test(program_export_test SOURCES reduction/ProgramExportTest.cpp LIBRARIES warpwalk_options)
target_compile_definitions(program_export_test PRIVATE
    WARPWALK_NVCC="${CUDAToolkit_NVCC_EXECUTABLE}" WARPWALK_CLI="$<TARGET_FILE:warpwalk-cli>")

warpwalk_test(gpu_test SOURCES gpu/GpuTest.cpp gpu/HardwareLanes.cpp
    LIBRARIES warpwalk_core CUDA::cudart_static LABELS gpu)
warpwalk_test(streams_gpu_test SOURCES gpu/StreamsGpuTest.cpp LIBRARIES warpwalk_core LABELS gpu)
warpwalk_test(threads_gpu_test SOURCES gpu/ThreadsGpuTest.cpp
    LIBRARIES warpwalk_core CUDA::cudart_static LABELS gpu)

warpwalk_test(recording_test SOURCES timing/RecordingTest.cpp LIBRARIES warpwalk_core)
warpwalk_test(hardware_readings_test SOURCES timing/HardwareReadingsTest.cpp LIBRARIES warpwalk_core)
# The same claims, of the GPU that is present.
add_test(NAME hardware_gpu_test COMMAND hardware_readings_test)
set_tests_properties(hardware_gpu_test PROPERTIES SKIP_RETURN_CODE 77 LABELS gpu
    ENVIRONMENT "WARPWALK_TEST_GPU=1;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
