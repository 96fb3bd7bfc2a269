add_library(sluice_engine STATIC)
sluice_sources(sluice_engine .)
target_link_libraries(sluice_engine
    PUBLIC sluice_model tsl::robin_map Threads::Threads
    PRIVATE ${RE2_LIBRARY} SQLite::SQLite3 PostgreSQL::PostgreSQL CURL::libcurl PkgConfig::GMIME)
qt_add_resources(sluice_engine spark PREFIX /spark BASE mapping/spark FILES mapping/spark/driver.py)
target_precompile_headers(sluice_engine PRIVATE ${SLUICE_CORE_HEADERS})

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # A step is many small calls, so more inlining makes it a tenth faster. A precompiled header would undo the setting.
    foreach(folder run behaviours data expression)
        set_source_files_properties(${PROJECT_BINARY_DIR}/batches/engine-${folder}.cpp PROPERTIES
            SKIP_PRECOMPILE_HEADERS ON
            COMPILE_OPTIONS "--param=max-inline-insns-single=400;--param=max-inline-insns-auto=60;--param=inline-unit-growth=150")
    endforeach()
endif()
