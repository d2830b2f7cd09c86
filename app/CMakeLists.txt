# Everything but main() is a library, so that the tests can drive the real window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(steelyard_app STATIC ${sources})
set_target_properties(steelyard_app PROPERTIES AUTOMOC ON)
target_link_libraries(steelyard_app PUBLIC steelyard_views PRIVATE CLI11::CLI11)
target_precompile_headers(steelyard_app REUSE_FROM steelyard_views)

add_executable(steelyard main.cpp)
target_link_libraries(steelyard PRIVATE steelyard_app steelyard_resources)
target_compile_definitions(steelyard PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")
