add_library(sluice_model STATIC)
sluice_sources(sluice_model .)
target_link_libraries(sluice_model
    PUBLIC Qt6::Core
    PRIVATE LibXml2::LibXml2 nlohmann_json::nlohmann_json ${DECIMAL_LIBRARY} ${CSV_LIBRARY} ${RE2_LIBRARY})
target_precompile_headers(sluice_model PRIVATE ${SLUICE_CORE_HEADERS})
