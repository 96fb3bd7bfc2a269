add_executable(bpmn-bench)
sluice_sources(bpmn-bench .)
target_link_libraries(bpmn-bench PRIVATE sluice_model)
