# These need whole programs, nvcc, sshd or a GPU.
set(suites_for_linux course_programs_test program_command_test inspect_test nvcc_test
    program_page_test program_export_test remote_test gpu_test streams_gpu_test threads_gpu_test
    PARENT_SCOPE)

warpwalk_test(job_test SOURCES JobTest.cpp LIBRARIES warpwalk_core)
warpwalk_test(fetch_test SOURCES FetchTest.cpp LIBRARIES warpwalk_window ws2_32)
target_compile_definitions(fetch_test PRIVATE
    "WARPWALK_WHEELS=\"${PROJECT_SOURCE_DIR}/build-windows/wheels\"")
