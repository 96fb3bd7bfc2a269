# Two components, each a Debian package: `cli`, which needs no GUI library, and `designer`.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${CMAKE_INSTALL_DATAROOTDIR}/doc/sluice)

function(sluice_install_program target component)
    install(TARGETS ${target} COMPONENT ${component})
    install(CODE "include(\"${CMAKE_CURRENT_FUNCTION_LIST_DIR}/InstallManual.cmake\")
        sluice_install_manual(\"$<TARGET_FILE:${target}>\" \"${PROJECT_BINARY_DIR}/manual\"
            \"${CMAKE_INSTALL_MANDIR}\" \"${data}\")" COMPONENT ${component})
    install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/${target} RENAME copyright COMPONENT ${component})
endfunction()

sluice_install_program(sluice cli)
install(DIRECTORY resources/examples DESTINATION ${data}/sluice COMPONENT cli
    FILES_MATCHING PATTERN *.sluice PATTERN *.csv PATTERN *.bpmn PATTERN outbox EXCLUDE PATTERN .* EXCLUDE)
install(FILES resources/sluice.schema.json DESTINATION ${data}/sluice COMPONENT cli)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${doc} COMPONENT cli)
install(DIRECTORY docs DESTINATION ${doc} COMPONENT cli)
# These are built into the programs, so their notices go along.
foreach(package bootstrap-icons libcli11-dev libintelrdfpmath-dev nlohmann-json3-dev robin-map-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc}/notices RENAME ${package}
        COMPONENT cli OPTIONAL)
endforeach()

sluice_install_program(sluice-designer designer)
install(FILES resources/desktop/sluice-designer.desktop DESTINATION ${data}/applications COMPONENT designer)
install(FILES resources/desktop/sluice.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT designer)
install(FILES resources/desktop/sluice.xml DESTINATION ${data}/mime/packages COMPONENT designer)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sluice contributors <sluice@localhost>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME sluice)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line: it runs, tests, checks, simulates and converts workflows.")
# libcurl's symbols do not show which of its options a program uses.
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS "ca-certificates, libcurl4 (>= 7.85)")
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "sluice-designer, slurm-client")

set(CPACK_DEBIAN_DESIGNER_PACKAGE_NAME sluice-designer)
set(CPACK_DEBIAN_DESIGNER_DESCRIPTION "The desktop designer, with a debugger that runs backwards.")
set(CPACK_DEBIAN_DESIGNER_PACKAGE_DEPENDS
    "sluice (= ${PROJECT_VERSION}), fonts-inter, fonts-noto-mono, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_DESIGNER_PACKAGE_RECOMMENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n")
include(CPack)
