add_library(sluice_model STATIC)
sluice_sources(sluice_model .)
target_link_libraries(sluice_model
    PUBLIC Qt6::Core
    PRIVATE LibXml2::LibXml2 nlohmann_json::nlohmann_json ${DECIMAL_LIBRARY} ${RE2_LIBRARY})
target_precompile_headers(sluice_model PRIVATE ${SLUICE_CORE_HEADERS})

file(GLOB catalogues ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(sluice_model TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(sluice_model translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
    OPTIONS --no-compress)
