add_library(sluice_engine STATIC)
sluice_sources(sluice_engine .)
target_link_libraries(sluice_engine
    PUBLIC sluice_model tsl::robin_map Threads::Threads
    PRIVATE ${RE2_LIBRARY} SQLite::SQLite3 PostgreSQL::PostgreSQL CURL::libcurl PkgConfig::GMIME)
qt_add_resources(sluice_engine spark PREFIX /spark BASE mapping/spark FILES mapping/spark/driver.py)
target_precompile_headers(sluice_engine PRIVATE ${SLUICE_CORE_HEADERS})
