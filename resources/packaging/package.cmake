# What `cmake --install` and `cpack` deliver. The samples, translations and manual are inside the program.
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})
install(TARGETS steelyard BUNDLE DESTINATION .)
if(NOT APPLE)
    install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/steelyard)
    install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/steelyard)
endif()

set(CPACK_PACKAGE_NAME steelyard)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Editor and simulator for a game's items, characters and rules")
set(CPACK_PACKAGE_DESCRIPTION "Charts of combat and progression redraw as a designer types, and exports write the\nfiles that the game loads.")
set(CPACK_STRIP_FILES ON)

set(qt_tools ${QT6_INSTALL_PREFIX}/tools/Qt6/bin ${QT6_INSTALL_PREFIX}/bin)
if(WIN32)
    install(TARGETS steelyard_window)
    # vcpkg copies its own libraries beside the program at install time, and windeployqt brings Qt's.
    find_program(WINDEPLOYQT windeployqt HINTS ${qt_tools} REQUIRED)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${WINDEPLOYQT}\" --release --translations ru
        \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/steelyard.exe\")")
    include(InstallRequiredSystemLibraries)
    set(CPACK_GENERATOR NSIS ZIP)
    set(CPACK_PACKAGE_INSTALL_DIRECTORY Steelyard)
    set(CPACK_PACKAGE_EXECUTABLES steelyard Steelyard)
    set(CPACK_NSIS_DISPLAY_NAME Steelyard)
    set(CPACK_NSIS_PACKAGE_NAME Steelyard)
    set(CPACK_NSIS_MUI_ICON ${packaging}/steelyard.ico)
    set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
    set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
    set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
        WriteRegStr HKCR ".steelyard" "" "Steelyard.Project"
        WriteRegStr HKCR "Steelyard.Project\shell\open\command" "" '"$INSTDIR\bin\steelyard.exe" "%1"']])
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
        DeleteRegKey HKCR ".steelyard"
        DeleteRegKey HKCR "Steelyard.Project"]])
elseif(APPLE)
    find_program(MACDEPLOYQT macdeployqt HINTS ${qt_tools} REQUIRED)
    # Apple silicon runs nothing unsigned, so it signs in nobody's name. Stripping would break that.
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${MACDEPLOYQT}\" \"\${CMAKE_INSTALL_PREFIX}/Steelyard.app\"
        \"-libpath=${QT6_INSTALL_PREFIX}/lib\" -codesign=-)")
    set_target_properties(steelyard PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    set(CPACK_STRIP_FILES OFF)
    set(CPACK_GENERATOR DragNDrop)
    set(CPACK_DMG_VOLUME_NAME Steelyard)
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
