add_executable(check-bench)
sluice_sources(check-bench .)
target_link_libraries(check-bench PRIVATE sluice_engine)
