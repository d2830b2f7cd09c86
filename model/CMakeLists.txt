add_library(steelyard_model STATIC)
add_layers(steelyard_model base formula project store rules combat progression analysis balance formats import export links)
target_include_directories(steelyard_model PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(steelyard_model SYSTEM PRIVATE ${YAML_INCLUDE} ${XLSXWRITER_INCLUDE})
target_link_libraries(steelyard_model PUBLIC Qt6::Core Threads::Threads
    PRIVATE Qt6::Sql Qt6::Core5Compat QuaZip::QuaZip NLopt::nlopt nlohmann_json::nlohmann_json ${YAML_LIBRARY} ${XLSXWRITER_LIBRARY})
target_precompile_headers(steelyard_model PRIVATE
    <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QSet> <QString> <QStringList> <algorithm> <cmath> <deque>
    <functional> <map> <memory> <mutex> <optional> <set> <span> <stop_token> <unordered_map> <variant> <vector>)

# The schema's files say `using enum FieldType`, whose Formula would clash with the parser's in the linter's joined units.
file(GLOB schema_sources project/*_table.cpp project/*_tables.cpp project/effect_fields.cpp)
set_source_files_properties(${schema_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Its zipOpen() must not meet QuaZip's declaration.
set_source_files_properties(export/xlsx_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
