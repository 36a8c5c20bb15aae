# All that needs no widgets.
add_library(warpwalk_core STATIC
    formats/Drafts.cpp
    formats/Json.cpp
    formats/Recode.cpp
    formats/RecordingFile.cpp
    formats/ReportJson.cpp
    formats/RequestOptions.cpp
    formats/RequestSettings.cpp
    formats/ShippedCache.cpp
    formats/SourceFile.cpp
    formats/StrayCharacters.cpp
    formats/TextFile.cpp
    formats/numbers/NumberList.cpp
    formats/numbers/NumberText.cpp
    formats/numbers/OwnNumbers.cpp
    formats/numbers/TableLayout.cpp
    formats/numbers/TableRows.cpp
    lessons/Lesson.cpp
    lessons/Marking.cpp
    process/ChildProcess.cpp
    process/Confinement.cpp
    process/ExperimentChild.cpp
    process/GpuChild.cpp
    process/GpuLink.cpp
    process/GpuRunner.cpp
    process/HostCompiler.cpp
    process/IsolatedCompile.cpp
    process/System.cpp
    program/BuildStamp.cpp
    program/LinkerMessages.cpp
    program/ProgramBuild.cpp
    program/ProgramCache.cpp
    program/ProgramReplay.cpp
    program/ProgramReport.cpp
    program/ProgramRun.cpp
    program/ProgramText.cpp
    session/Batch.cpp
    session/MeasurementStore.cpp
    session/OwnSweep.cpp
    session/Runner.cpp
    session/SavedWork.cpp
    session/Session.cpp
    session/ShapeFindings.cpp
    session/Sweeper.cpp
)
set_target_properties(warpwalk_core PROPERTIES AUTOMOC ON)
find_library(libcsv csv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
target_link_libraries(warpwalk_core PUBLIC warpwalk_replay warpwalk_timing Qt6::Core Threads::Threads
    PRIVATE PkgConfig::uchardet "${libcsv}")
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(warpwalk_core PRIVATE Iconv::Iconv)
    set(runtime_name "$<TARGET_FILE_NAME:warpwalk_runtime>")
endif()
file(GLOB data CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/recordings/*.json"
    "${PROJECT_SOURCE_DIR}/resources/examples/*" "${PROJECT_SOURCE_DIR}/resources/lessons/*"
    "${PROJECT_SOURCE_DIR}/resources/templates/*")
qt_add_resources(warpwalk_core data PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${data})
set_source_files_properties(process/GpuLink.cpp PROPERTIES COMPILE_DEFINITIONS
    "WARPWALK_VERSION=\"${PROJECT_VERSION}\"")
target_compile_definitions(warpwalk_core PRIVATE WARPWALK_SANITIZE="${WARPWALK_SANITIZE}"
    WARPWALK_RUNTIME_NAME="${runtime_name}"
    WARPWALK_CUDA_MAJOR=${CUDAToolkit_VERSION_MAJOR})

add_executable(warpwalk-cli
    cli/BenchCommand.cpp
    cli/CompileCommand.cpp
    cli/CsvText.cpp
    cli/GpuCommands.cpp
    cli/InspectCommand.cpp
    cli/MarkCommand.cpp
    cli/OccupancyCommand.cpp
    cli/ProgramCommand.cpp
    cli/ProgramFlags.cpp
    cli/RecordCommand.cpp
    cli/RunCommand.cpp
    cli/Selection.cpp
    cli/StreamsCommand.cpp
    cli/SweepCommand.cpp
    cli/SweepOptions.cpp
    cli/SweepOutput.cpp
    cli/VariantsCommand.cpp
    cli/main.cpp
)
target_link_libraries(warpwalk-cli PRIVATE warpwalk_core)
target_compile_definitions(warpwalk-cli PRIVATE WARPWALK_VERSION="${PROJECT_VERSION}")
if(NOT WIN32 AND NOT WARPWALK_SANITIZE) # there, only the target `all` needs it
    add_dependencies(warpwalk-cli warpwalk_runtime)
endif()

add_executable(warpwalk-nvcc tools/Nvcc.cpp)
target_link_libraries(warpwalk-nvcc PRIVATE warpwalk_core)
add_dependencies(warpwalk-nvcc warpwalk-cli)

# A library, so that tests and benchmarks drive the same window as the program.
add_library(warpwalk_window STATIC
    gui/Appearance.cpp
    gui/GpuController.cpp
    gui/HelpMenu.cpp
    gui/Language.cpp
    gui/LessonPlayer.cpp
    gui/MainWindow.cpp
    gui/Presenter.cpp
    gui/ProgressDelay.cpp
    gui/Warning.cpp
    gui/WindowOptions.cpp
    gui/Worker.cpp
    gui/files/DroppedFiles.cpp
    gui/files/Exporter.cpp
    gui/files/FileMenu.cpp
    gui/files/LessonMaker.cpp
    gui/files/Sequence.cpp
    gui/files/WebPage.cpp
    gui/files/WorkKeeper.cpp
    gui/pages/ChaptersTopic.cpp
    gui/pages/CompareController.cpp
    gui/pages/EditingController.cpp
    gui/pages/ExploreController.cpp
    gui/pages/ExploreJob.cpp
    gui/pages/HardwareTopic.cpp
    gui/pages/MemoryTopic.cpp
    gui/pages/NumbersController.cpp
    gui/pages/PageController.cpp
    gui/pages/ReductionController.cpp
    gui/pages/StartController.cpp
    gui/pages/StreamsTopic.cpp
    gui/pages/ThreadsTopic.cpp
    gui/pages/TopicController.cpp
    gui/program/ProgramController.cpp
    gui/program/ProgramFiles.cpp
    gui/program/Summarise.cpp
)
set_target_properties(warpwalk_window PROPERTIES AUTOMOC ON)
target_link_libraries(warpwalk_window PUBLIC warpwalk_ui warpwalk_core)
qt_add_resources(warpwalk_window icon PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources/desktop"
    FILES "${PROJECT_SOURCE_DIR}/resources/desktop/warpwalk.svg")
file(GLOB pictures CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/thumbnails/*.png")
qt_add_resources(warpwalk_window thumbnails PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${pictures})
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(warpwalk_window manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
include("${PROJECT_SOURCE_DIR}/cmake/Translation.cmake")
warpwalk_translate(warpwalk_window)

add_executable(warpwalk gui/main.cpp)
target_link_libraries(warpwalk PRIVATE warpwalk_window)
target_compile_definitions(warpwalk PRIVATE WARPWALK_VERSION="${PROJECT_VERSION}")
add_dependencies(warpwalk warpwalk-cli)

add_executable(fill_kernel_cache tools/FillKernelCache.cpp)
target_link_libraries(fill_kernel_cache PRIVATE warpwalk_core)
file(GLOB exercises CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/lessons/*.cu")
set(cache_folder "${PROJECT_BINARY_DIR}/share/warpwalk")
add_custom_command(OUTPUT "${cache_folder}/kernels.cache"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${cache_folder}"
    COMMAND fill_kernel_cache "${cache_folder}/kernels.cache" "${CMAKE_CURRENT_BINARY_DIR}/ptx"
            ${exercises}
    DEPENDS fill_kernel_cache ${exercises}
    COMMENT "Compiling every built-in kernel for machines with no CUDA Toolkit"
    USES_TERMINAL VERBATIM)
# Filling takes a minute or two, so it is no part of `all`: installing and packaging ask for it.
add_custom_target(kernel_cache DEPENDS "${cache_folder}/kernels.cache")
