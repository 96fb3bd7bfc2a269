# Builds the icons, the examples, the tour and the manual into `target`.
function(sluice_resources target)
    find_path(BOOTSTRAP_ICONS diagram-3.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED
              DOC "The folder that holds the SVG files of Bootstrap Icons")
    file(GLOB icons ${BOOTSTRAP_ICONS}/*.svg)
    qt_add_resources(${target} icons PREFIX /bootstrap BASE ${BOOTSTRAP_ICONS} FILES ${icons} OPTIONS --no-compress)

    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/examples)
    file(GLOB examples CONFIGURE_DEPENDS ${folder}/*.*)
    qt_add_resources(${target} examples PREFIX /examples BASE ${folder} FILES ${examples} OPTIONS --no-compress)
    qt_add_resources(${target} tour PREFIX /tour BASE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tour
                     FILES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tour/tour.sluice)

    file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
    qt_add_resources(${target} manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} OPTIONS --no-compress
                     FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${manual})
endfunction()
