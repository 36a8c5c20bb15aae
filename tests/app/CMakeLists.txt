find_package(rapidcheck REQUIRED)
warpwalk_test(properties_test SOURCES formats/PropertiesTest.cpp
    LIBRARIES warpwalk_core warpwalk_ui rapidcheck)
warpwalk_test(text_file_test SOURCES formats/TextFileTest.cpp LIBRARIES warpwalk_core)
warpwalk_test(own_numbers_test SOURCES formats/OwnNumbersTest.cpp
    LIBRARIES engine_test_support warpwalk_window)

warpwalk_test(remote_test SOURCES process/RemoteTest.cpp LIBRARIES warpwalk_core)
set_tests_properties(remote_test PROPERTIES SKIP_REGULAR_EXPRESSION "There is no sshd")

warpwalk_test(course_programs_test SOURCES program/CourseProgramsTest.cpp LIBRARIES engine_test_support)
warpwalk_gpu_case(course_programs_gpu_test course_programs_test aGpuGivesTheRecordedAnswers)
warpwalk_test(program_command_test SOURCES program/ProgramCommandTest.cpp LIBRARIES warpwalk_core)
warpwalk_test(inspect_test SOURCES program/InspectTest.cpp LIBRARIES warpwalk_core)
warpwalk_test(nvcc_test SOURCES program/NvccTest.cpp LIBRARIES warpwalk_core)
add_dependencies(nvcc_test warpwalk-nvcc)

warpwalk_test(sweep_test SOURCES session/SweepTest.cpp LIBRARIES warpwalk_core)

warpwalk_test(lessons_test SOURCES lessons/LessonsTest.cpp LIBRARIES warpwalk_window)
warpwalk_test(mark_test SOURCES lessons/MarkTest.cpp LIBRARIES warpwalk_core)

warpwalk_test(editor_test SOURCES gui/EditorTest.cpp LIBRARIES warpwalk_window)
warpwalk_test(saved_work_test SOURCES gui/SavedWorkTest.cpp LIBRARIES warpwalk_window)
add_dependencies(saved_work_test warpwalk)
warpwalk_gpu_case(saved_work_gpu_test saved_work_test aGpusWorkReplaysAndRunsNothingUnasked)
warpwalk_test(language_test SOURCES gui/LanguageTest.cpp LIBRARIES warpwalk_window)
target_compile_definitions(language_test PRIVATE
    "WARPWALK_CMAKE=\"${CMAKE_COMMAND}\"" "WARPWALK_LUPDATE=\"${WARPWALK_lupdate}\"")
add_library(warpwalk_monkey STATIC gui/Monkey.cpp)
target_link_libraries(warpwalk_monkey PUBLIC warpwalk_window Qt6::Test)
warpwalk_test(monkey_test SOURCES gui/MonkeyTest.cpp LIBRARIES warpwalk_monkey)
# Without the rest of the window, which the thread sanitizer's preset need not build.
warpwalk_test(worker_test
    SOURCES gui/WorkerTest.cpp ../../app/gui/Worker.cpp ../../ui/widgets/Text.cpp
    LIBRARIES warpwalk_reduction Qt6::Core Threads::Threads)

# Packaging compiles every topic kernel and exercise. The variants, which take long, have a suite.
file(GLOB exercises CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/lessons/*.cu")
add_test(NAME kernel_cache_test
    COMMAND fill_kernel_cache --no-variants kernels.cache ptx ${exercises})
