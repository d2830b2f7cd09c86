# What `cmake --install` and `cpack` deliver. The samples, translations and manual are inside the program.
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})
install(TARGETS steelyard)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/steelyard)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/steelyard)

set(CPACK_PACKAGE_NAME steelyard)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Editor and simulator for a game's items, characters and rules")
set(CPACK_PACKAGE_DESCRIPTION "Charts of combat and progression redraw as a designer types, and exports write the\nfiles that the game loads.")
set(CPACK_STRIP_FILES ON)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
    # vcpkg copies its own libraries beside the program at install time, and windeployqt brings Qt's.
    find_program(WINDEPLOYQT windeployqt HINTS ${QT6_INSTALL_PREFIX}/tools/Qt6/bin ${QT6_INSTALL_PREFIX}/bin REQUIRED)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${WINDEPLOYQT}\" --release --translations ru
        \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/steelyard.exe\")")
    include(InstallRequiredSystemLibraries)
else()
    install(FILES ${packaging}/steelyard.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${packaging}/steelyard.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${packaging}/../icons/app.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME steelyard.svg)
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Steelyard project")
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Plugins, texts and fonts are loaded at run time, so they do not show among the linked libraries.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
endif()
include(CPack)
