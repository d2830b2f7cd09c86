# Everything but main() is a library, so that the tests can drive the real window.
add_library(steelyard_app STATIC)
add_layers(steelyard_app commands window)
optimise_lightly(steelyard_app)
target_link_libraries(steelyard_app PUBLIC steelyard_views PRIVATE CLI11::CLI11)
target_precompile_headers(steelyard_app REUSE_FROM steelyard_views)

add_executable(steelyard)
add_layers(steelyard .)
target_link_libraries(steelyard PRIVATE steelyard_app steelyard_resources)
target_compile_definitions(steelyard PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")

if(WIN32)
    # A Windows program has either a console or none. So the window is steelyard.exe, and the commands are
    # steelyard.com, which a prompt finds first.
    add_executable(steelyard_window WIN32 main.cpp ${PROJECT_SOURCE_DIR}/resources/packaging/steelyard.rc)
    target_link_libraries(steelyard_window PRIVATE steelyard_app steelyard_resources)
    target_compile_definitions(steelyard_window PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")
    set_target_properties(steelyard_window PROPERTIES OUTPUT_NAME steelyard PDB_NAME steelyard_window)
    set_target_properties(steelyard PROPERTIES SUFFIX .com)
    add_dependencies(steelyard_window steelyard)
elseif(APPLE)
    set(icon ${PROJECT_SOURCE_DIR}/resources/packaging/steelyard.icns)
    target_sources(steelyard PRIVATE ${icon})
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(steelyard PROPERTIES OUTPUT_NAME Steelyard MACOSX_BUNDLE ON MACOSX_BUNDLE_ICON_FILE steelyard.icns
        MACOSX_BUNDLE_BUNDLE_NAME Steelyard MACOSX_BUNDLE_GUI_IDENTIFIER app.steelyard.editor
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION} MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
endif()
