add_executable(window-bench)
sluice_sources(window-bench .)
target_link_libraries(window-bench PRIVATE sluice_views)
