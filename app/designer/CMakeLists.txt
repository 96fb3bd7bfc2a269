find_package(Qt6 REQUIRED COMPONENTS DBus)

add_executable(sluice-designer)
sluice_sources(sluice-designer .)
set_target_properties(sluice-designer PROPERTIES AUTOMOC ON)
target_compile_definitions(sluice-designer PRIVATE SLUICE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sluice-designer PRIVATE sluice_views sluice_manual Qt6::DBus)
