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
