find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Svg PrintSupport Test)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(CLI11 REQUIRED)
find_package(LibXml2 REQUIRED)
find_library(DECIMAL_LIBRARY bidgcc000 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(RE2_LIBRARY re2 REQUIRED)

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let ccache see through precompiled headers, and serve several checkouts.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
