add_executable(debugger-bench)
sluice_sources(debugger-bench .)
target_link_libraries(debugger-bench PRIVATE sluice_views)
