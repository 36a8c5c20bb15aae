warpwalk_test(window_test SOURCES pages/WindowTest.cpp LIBRARIES warpwalk_window)
add_dependencies(window_test warpwalk)
warpwalk_test(toy_test SOURCES pages/ToyTest.cpp LIBRARIES engine_test_support warpwalk_window)
warpwalk_test(compare_test SOURCES pages/CompareTest.cpp LIBRARIES warpwalk_window)
warpwalk_test(explore_page_test SOURCES pages/ExplorePageTest.cpp LIBRARIES warpwalk_window)
warpwalk_test(program_page_test SOURCES pages/ProgramPageTest.cpp LIBRARIES warpwalk_window)
add_dependencies(program_page_test warpwalk)
warpwalk_test(threads_test SOURCES pages/ThreadsTest.cpp LIBRARIES warpwalk_window)
warpwalk_test(hardware_page_test SOURCES pages/HardwarePageTest.cpp LIBRARIES warpwalk_window)
warpwalk_test(streams_test SOURCES pages/StreamsTest.cpp LIBRARIES warpwalk_window)
warpwalk_test(memory_test SOURCES pages/MemoryTest.cpp LIBRARIES warpwalk_window)
warpwalk_gpu_case(memory_gpu_test memory_test aGpuBearsOutTheCaptions)

warpwalk_test(figures_test SOURCES export/FiguresTest.cpp LIBRARIES warpwalk_window)
add_dependencies(figures_test warpwalk)
add_test(NAME web_page_test
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/export/web-page.sh" "$<TARGET_FILE:warpwalk>")
get_test_property(figures_test ENVIRONMENT environment)
set_tests_properties(web_page_test PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}"
    DISABLED ${CMAKE_CROSSCOMPILING})

warpwalk_test(present_test SOURCES present/PresentTest.cpp LIBRARIES warpwalk_window)
add_dependencies(present_test warpwalk)
warpwalk_test(legibility_test SOURCES present/LegibilityTest.cpp present/DrawnText.cpp
    LIBRARIES warpwalk_window)
warpwalk_test(lesson_layout_test SOURCES present/LessonLayoutTest.cpp present/DrawnText.cpp
    LIBRARIES warpwalk_window)
