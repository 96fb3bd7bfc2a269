add_executable(geometry-bench)
sluice_sources(geometry-bench .)
target_link_libraries(geometry-bench PRIVATE sluice_model)
