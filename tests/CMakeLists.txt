find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

function(add_suite name)
    cmake_parse_arguments(SUITE "" "" "FOLDERS;USES;HEADERS" ${ARGN})
    list(TRANSFORM SUITE_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${SUITE_FOLDERS})
    add_executable(${name} ${sources} support/projects.cpp support/fights.cpp)
    target_link_libraries(${name} PRIVATE GTest::gtest steelyard_resources ${SUITE_USES})
    target_compile_definitions(${name} PRIVATE
        STEELYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" STEELYARD_PROGRAM="$<TARGET_FILE:steelyard>")
    target_precompile_headers(${name} PRIVATE
        <gtest/gtest.h> <QCoreApplication> <QDir> <QHash> <QSet> <QTemporaryDir> <mutex> <stop_token> ${SUITE_HEADERS})
    add_dependencies(${name} steelyard)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

add_suite(steelyard_tests FOLDERS model app USES steelyard_exchange rapidcheck Qt6::Sql)
add_suite(steelyard_window_tests FOLDERS window USES steelyard_app Qt6::Test HEADERS <QApplication> <QMainWindow> <QTest>)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(steelyard_bench ${benchmarks})
target_link_libraries(steelyard_bench PRIVATE benchmark::benchmark steelyard_exchange steelyard_resources)
