add_executable(panel-bench)
sluice_sources(panel-bench .)
target_link_libraries(panel-bench PRIVATE sluice_views)
