# Rules, scenarios and translations are compiled into the program. The scenarios are also installed, as examples.
include(GNUInstallDirs)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.fyrd)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/fyrd)

install(TARGETS fyrd)
install(FILES ${scenarios} DESTINATION ${CMAKE_INSTALL_DATADIR}/fyrd/scenarios)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})

if(UNIX AND NOT APPLE)
    install(FILES fyrd.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES fyrd.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES org.fyrd.Fyrd.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ../icons/fyrd.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES fyrd.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fyrd)
set(CPACK_PACKAGE_CONTACT "The Fyrd project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Rules, tables, odds and print for tabletop wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A searchable rules reference, a terrain and deployment editor, exact combat
odds, printed scenarios and campaign books, for Brytenwalda and four smaller
games."
)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps can't see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-linuxlibertine, fonts-dejavu-core"
)
include(CPack)
