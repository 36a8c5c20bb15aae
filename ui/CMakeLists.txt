# Widgets only: they take values and emit signals.
find_package(QCustomPlotQt6 REQUIRED)
# QScintilla has no CMake package. Its headers lie among Qt's.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

# What figures are painted on; nothing else sees Qt Svg.
add_library(warpwalk_surfaces STATIC figure/Surfaces.cpp)
target_link_libraries(warpwalk_surfaces PRIVATE warpwalk_options Qt6::Svg Qt6::Widgets)

add_library(warpwalk_ui STATIC
    compare/CompareBar.cpp
    compare/ComparePage.cpp
    compare/Comparison.cpp
    compare/CountsView.cpp
    compare/DiffView.cpp
    compare/SideView.cpp
    compare/StepsChart.cpp
    explore/ExplorePage.cpp
    explore/HeatMap.cpp
    explore/HotspotView.cpp
    explore/LadderChart.cpp
    explore/OccupancyTable.cpp
    explore/Plots.cpp
    explore/SweepBar.cpp
    explore/SweepText.cpp
    hardware/BlockLook.cpp
    hardware/FirstBlocksView.cpp
    hardware/GridBarrierScene.cpp
    hardware/GridBarrierView.cpp
    hardware/IssueView.cpp
    hardware/LatencyScene.cpp
    hardware/LimitsView.cpp
    hardware/MachineView.cpp
    hardware/PlacementScene.cpp
    hardware/ScheduleView.cpp
    hardware/WavesScene.cpp
    numbers/NumbersDialog.cpp
    lessons/LessonBar.cpp
    lessons/LessonsPage.cpp
    gpu/GpuDialog.cpp
    gpu/GpuLabel.cpp
    present/Cover.cpp
    present/Headline.cpp
    present/KeySheet.cpp
    present/Loan.cpp
    present/Overlay.cpp
    present/PresentActions.cpp
    present/Spotlight.cpp
    memory/CopiesScene.cpp
    memory/HostDeviceView.cpp
    memory/LifeScene.cpp
    memory/MemoryScene.cpp
    memory/OverlapScene.cpp
    memory/SpacesMap.cpp
    memory/SpacesScene.cpp
    memory/SpanChart.cpp
    memory/StaleScene.cpp
    memory/TripScene.cpp
    explore/Tables.cpp
    figure/Csv.cpp
    figure/Figure.cpp
    figure/Relay.cpp
    reduction/BankView.cpp
    reduction/BlockGeometry.cpp
    reduction/BlockOverlay.cpp
    reduction/BlockPainter.cpp
    reduction/BlockPicture.cpp
    reduction/BlockView.cpp
    reduction/ControlBar.cpp
    reduction/GridView.cpp
    reduction/Legend.cpp
    reduction/Narration.cpp
    reduction/ReductionPage.cpp
    reduction/ReductionPagePresenting.cpp
    reduction/StepPlot.cpp
    reduction/TimingPanel.cpp
    reduction/WarpView.cpp
    shared/Canvas.cpp
    shared/CellKey.cpp
    shared/Chart.cpp
    shared/FileDialog.cpp
    shared/KeyCursor.cpp
    shared/Label.cpp
    shared/Page.cpp
    shared/Panel.cpp
    shared/Playhead.cpp
    shared/Plot.cpp
    shared/ProgressRow.cpp
    shared/Text.cpp
    shared/Timeline.cpp
    shared/Transport.cpp
    shared/Veil.cpp
    source/AbridgedPtx.cpp
    source/CodeView.cpp
    source/FindBar.cpp
    source/FindingsPanel.cpp
    source/KernelDialog.cpp
    source/SourcePanel.cpp
    streams/StreamEditor.cpp
    streams/StreamLayout.cpp
    streams/StreamListing.cpp
    streams/StreamScene.cpp
    streams/StreamStory.cpp
    streams/StreamTimeline.cpp
    theme/Look.cpp
    theme/StyleMetrics.cpp
    theme/StylePainting.cpp
    theme/Theme.cpp
    threads/AccessBars.cpp
    threads/AccessScene.cpp
    threads/AccessView.cpp
    threads/Lattice.cpp
    threads/MappingFormula.cpp
    threads/MappingScene.cpp
    threads/MappingView.cpp
    threads/MappingWarps.cpp
    threads/PathsScene.cpp
    threads/PathsView.cpp
    threads/ThreadCells.cpp
    topic/Scene.cpp
    topic/SettingsRow.cpp
    topic/TopicPage.cpp
)
set_target_properties(warpwalk_ui PROPERTIES AUTOMOC ON)
target_link_libraries(warpwalk_ui
    PUBLIC warpwalk_model Qt6::Widgets "${QSCINTILLA_LIBRARY}"
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 warpwalk_surfaces)
