# Widgets only: they take values and emit signals.
find_package(QCustomPlotQt6 REQUIRED)
# QScintilla has no CMake package. Its headers lie among Qt's.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

# What figures are painted on; nothing else sees Qt Svg.
add_library(warpwalk_surfaces STATIC export/Surfaces.cpp)
target_link_libraries(warpwalk_surfaces PRIVATE warpwalk_options Qt6::Svg Qt6::Widgets)

add_library(warpwalk_ui STATIC
    export/Csv.cpp
    export/Figure.cpp
    export/Relay.cpp
    pages/compare/CompareBar.cpp
    pages/compare/ComparePage.cpp
    pages/compare/Comparison.cpp
    pages/compare/CountsView.cpp
    pages/compare/DiffView.cpp
    pages/compare/SideView.cpp
    pages/compare/StepsChart.cpp
    pages/explore/ExplorePage.cpp
    pages/explore/HeatMap.cpp
    pages/explore/HotspotView.cpp
    pages/explore/LadderChart.cpp
    pages/explore/OccupancyTable.cpp
    pages/explore/Plots.cpp
    pages/explore/SweepBar.cpp
    pages/explore/SweepText.cpp
    pages/explore/Tables.cpp
    pages/hardware/BlockLook.cpp
    pages/hardware/FirstBlocksView.cpp
    pages/hardware/GridBarrierScene.cpp
    pages/hardware/GridBarrierView.cpp
    pages/hardware/IssueView.cpp
    pages/hardware/LatencyScene.cpp
    pages/hardware/LimitsView.cpp
    pages/hardware/MachineView.cpp
    pages/hardware/PlacementScene.cpp
    pages/hardware/ScheduleView.cpp
    pages/hardware/WavesScene.cpp
    pages/lessons/LessonBar.cpp
    pages/lessons/LessonsPage.cpp
    pages/memory/CopiesScene.cpp
    pages/memory/HostDeviceView.cpp
    pages/memory/LifeScene.cpp
    pages/memory/MemoryScene.cpp
    pages/memory/OverlapScene.cpp
    pages/memory/SpacesMap.cpp
    pages/memory/SpacesScene.cpp
    pages/memory/SpanChart.cpp
    pages/memory/StaleScene.cpp
    pages/memory/TripScene.cpp
    pages/reduction/ControlBar.cpp
    pages/reduction/NumbersDialog.cpp
    pages/reduction/ReductionPage.cpp
    pages/reduction/ReductionPagePresenting.cpp
    pages/reduction/StepPlot.cpp
    pages/reduction/TimingPanel.cpp
    pages/streams/StreamEditor.cpp
    pages/streams/StreamLayout.cpp
    pages/streams/StreamListing.cpp
    pages/streams/StreamScene.cpp
    pages/streams/StreamStory.cpp
    pages/streams/StreamTimeline.cpp
    pages/threads/AccessBars.cpp
    pages/threads/AccessScene.cpp
    pages/threads/AccessView.cpp
    pages/threads/Lattice.cpp
    pages/threads/MappingFormula.cpp
    pages/threads/MappingScene.cpp
    pages/threads/MappingView.cpp
    pages/threads/MappingWarps.cpp
    pages/threads/PathsScene.cpp
    pages/threads/PathsView.cpp
    pages/threads/ThreadCells.cpp
    pages/topic/Scene.cpp
    pages/topic/SettingsRow.cpp
    pages/topic/TopicPage.cpp
    present/Cover.cpp
    present/Headline.cpp
    present/KeySheet.cpp
    present/Loan.cpp
    present/Overlay.cpp
    present/PresentActions.cpp
    present/Spotlight.cpp
    theme/Look.cpp
    theme/StyleMetrics.cpp
    theme/StylePainting.cpp
    theme/Theme.cpp
    views/Canvas.cpp
    views/CellKey.cpp
    views/Chart.cpp
    views/KeyCursor.cpp
    views/Plot.cpp
    views/block/BankView.cpp
    views/block/BlockGeometry.cpp
    views/block/BlockOverlay.cpp
    views/block/BlockPainter.cpp
    views/block/BlockPicture.cpp
    views/block/BlockView.cpp
    views/block/GridView.cpp
    views/block/Legend.cpp
    views/block/Narration.cpp
    views/block/WarpView.cpp
    views/source/AbridgedPtx.cpp
    views/source/CodeView.cpp
    views/source/FindBar.cpp
    views/source/FindingsPanel.cpp
    views/source/KernelDialog.cpp
    views/source/SourcePanel.cpp
    widgets/FileDialog.cpp
    widgets/Label.cpp
    widgets/Page.cpp
    widgets/Panel.cpp
    widgets/ProgressRow.cpp
    widgets/StaleOverlay.cpp
    widgets/Text.cpp
    widgets/gpu/GpuDialog.cpp
    widgets/gpu/GpuLabel.cpp
    widgets/playback/Playhead.cpp
    widgets/playback/Timeline.cpp
    widgets/playback/Transport.cpp
)
set_target_properties(warpwalk_ui PROPERTIES AUTOMOC ON)
target_link_libraries(warpwalk_ui
    PUBLIC warpwalk_timing Qt6::Widgets "${QSCINTILLA_LIBRARY}"
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 warpwalk_surfaces)
