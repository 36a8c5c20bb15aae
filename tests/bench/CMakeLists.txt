add_executable(window_bench WindowBench.cpp)
target_link_libraries(window_bench PRIVATE warpwalk_window Qt6::Test)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # it reads glibc's count of the heap
    add_executable(monkey_bench MonkeyBench.cpp)
    target_link_libraries(monkey_bench PRIVATE warpwalk_monkey)
endif()
