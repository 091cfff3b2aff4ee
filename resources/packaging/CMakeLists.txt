# Rules, scenarios and translations are compiled into the program. The scenarios are also installed, as examples.
include(GNUInstallDirs)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.fyrd)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/fyrd)

# Debian wants an address. The project has none, so it gives one in a domain that is reserved for examples.
set(CPACK_PACKAGE_CONTACT "The Fyrd project <fyrd@example.org>")

# Compresses a file as Debian's policy asks, without the date that would make each build differ.
function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9nc INPUT_FILE ${source} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

install(TARGETS fyrd)
install(FILES ${scenarios} DESTINATION ${CMAKE_INSTALL_DATADIR}/fyrd/scenarios)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})

if(UNIX AND NOT APPLE)
    install(FILES fyrd.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES fyrd.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES org.fyrd.Fyrd.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ../icons/fyrd.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fyrd.1)
    install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/fyrd.1 ${CMAKE_INSTALL_MANDIR}/man1)

    string(TIMESTAMP packageDate "%a, %d %b %Y %H:%M:%S +0000" UTC)
    file(READ changelog.in changelog)
    file(CONFIGURE OUTPUT changelog CONTENT "${changelog}" @ONLY)
    install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${docs})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fyrd)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Rules, tables, odds and print for tabletop wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A searchable rules reference, a terrain and deployment editor, exact combat
odds, printed scenarios and campaign books, for Brytenwalda and four smaller
games."
)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # Debian keeps “games” for programs in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps can't see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-linuxlibertine, fonts-dejavu-core"
)
include(CPack)
