# A layer is a folder and a library. It may use only the layers that are declared before it.
function(add_model_layer name)
    cmake_parse_arguments(LAYER "" "" "USES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(steelyard_${name} STATIC ${sources})
    target_include_directories(steelyard_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(steelyard_${name} PUBLIC Qt6::Core Threads::Threads ${LAYER_USES})
    if(name STREQUAL "base")
        target_precompile_headers(steelyard_base PRIVATE
            <QCoreApplication> <QHash> <QSet> <QString> <QStringList> <algorithm> <cmath> <functional> <map>
            <memory> <mutex> <optional> <span> <stop_token> <variant> <vector>)
    elseif(name STREQUAL "store")
        # Linking QtSql adds a definition, so the shared precompiled header does not fit.
        target_precompile_headers(steelyard_${name} PRIVATE
            <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QSet> <QSqlQuery> <functional> <mutex> <stop_token>)
    elseif(name STREQUAL "formats" OR name STREQUAL "export")
        target_precompile_headers(steelyard_${name} PRIVATE
            <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QSet> <deque> <functional> <map> <mutex> <set> <stop_token>)
    else()
        target_precompile_headers(steelyard_${name} REUSE_FROM steelyard_base)
    endif()
endfunction()

add_model_layer(base)
add_model_layer(formula USES steelyard_base)
add_model_layer(content USES steelyard_formula)
add_model_layer(store USES steelyard_content)
add_model_layer(rules USES steelyard_content)
add_model_layer(combat USES steelyard_rules)
add_model_layer(progression USES steelyard_combat)
add_model_layer(analysis USES steelyard_progression)
add_model_layer(balance USES steelyard_analysis)
add_model_layer(formats USES steelyard_store)
add_model_layer(import USES steelyard_balance steelyard_formats)
add_model_layer(export USES steelyard_import)
add_model_layer(links USES steelyard_export)

# The schema's files say `using enum FieldType`, whose Formula would clash with the parser's in the linter's joined units.
file(GLOB schema_sources content/*_table.cpp content/*_tables.cpp content/effect_fields.cpp)
set_source_files_properties(${schema_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Its zipOpen() must not meet QuaZip's declaration.
set_source_files_properties(export/xlsx_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT CMAKE_UNITY_BUILD)
    # The engine's files are one class, whose small functions must be inlined into one another.
    set(engine fight fight_actions fight_effects fight_gear fight_graph fight_health fight_packing fight_statuses fight_strikes)
    list(TRANSFORM engine PREPEND combat/)
    list(TRANSFORM engine APPEND .cpp)
    set_source_files_properties(${engine} PROPERTIES UNITY_GROUP engine)
    set_target_properties(steelyard_combat PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_compile_options(steelyard_combat PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
endif()
target_link_libraries(steelyard_base PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(steelyard_store PRIVATE Qt6::Sql)
target_link_libraries(steelyard_balance PRIVATE NLopt::nlopt)
target_link_libraries(steelyard_formats PRIVATE Qt6::Sql Qt6::Core5Compat QuaZip::QuaZip ${YAML_LIBRARY})
target_include_directories(steelyard_formats SYSTEM PRIVATE ${YAML_INCLUDE})
target_link_libraries(steelyard_export PRIVATE Qt6::Sql QuaZip::QuaZip ${XLSXWRITER_LIBRARY})
target_include_directories(steelyard_export SYSTEM PRIVATE ${XLSXWRITER_INCLUDE})
set_target_properties(steelyard_store steelyard_analysis PROPERTIES AUTOMOC ON)
