add_executable(canvas-bench)
sluice_sources(canvas-bench .)
target_link_libraries(canvas-bench PRIVATE sluice_views)
