add_library(sluice_manual STATIC)
sluice_sources(sluice_manual .)
target_link_libraries(sluice_manual PUBLIC sluice_model)
target_compile_definitions(sluice_manual PRIVATE SLUICE_VERSION="${PROJECT_VERSION}")
