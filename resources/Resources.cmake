# Builds the icons and the examples into `target`.
function(sluice_resources target)
    find_path(BOOTSTRAP_ICONS diagram-3.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED
              DOC "The folder that holds the SVG files of Bootstrap Icons")
    file(GLOB icons ${BOOTSTRAP_ICONS}/*.svg)
    qt_add_resources(${target} icons PREFIX /bootstrap BASE ${BOOTSTRAP_ICONS} FILES ${icons} OPTIONS --no-compress)

    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/examples)
    file(GLOB examples CONFIGURE_DEPENDS ${folder}/*.*)
    qt_add_resources(${target} examples PREFIX /examples BASE ${folder} FILES ${examples} OPTIONS --no-compress)
endfunction()
