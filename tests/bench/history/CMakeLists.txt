add_executable(history-bench)
sluice_sources(history-bench .)
target_link_libraries(history-bench PRIVATE sluice_engine)
