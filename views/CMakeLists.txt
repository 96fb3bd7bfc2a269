add_library(sluice_views STATIC)
sluice_sources(sluice_views .)
set_target_properties(sluice_views PROPERTIES AUTOMOC ON)
target_link_libraries(sluice_views PUBLIC sluice_engine Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(sluice_views PRIVATE ${SLUICE_CORE_HEADERS} <QtWidgets>)

include(${PROJECT_SOURCE_DIR}/resources/Resources.cmake)
sluice_resources(sluice_views)
