add_library(steelyard_model STATIC)
add_layers(steelyard_model base formula flat excel project store game simulation
    fights/plan fights/engine fights/compile fights/effects fights/planner fights/results fights/solve fights/study
    fights/tiers economy journeys observed charts inspection balance checks code code/cases code/languages formats import export kits kits/rpgmaker links catalogue setup
    findings)
target_include_directories(steelyard_model PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(steelyard_model SYSTEM PRIVATE ${YAML_INCLUDE} ${XLSXWRITER_INCLUDE})
target_link_libraries(steelyard_model PUBLIC Qt6::Core Threads::Threads
    PRIVATE Qt6::Sql Qt6::Core5Compat QuaZip::QuaZip NLopt::nlopt asmjit::asmjit nlohmann_json::nlohmann_json ${YAML_LIBRARY} ${XLSXWRITER_LIBRARY})
target_precompile_headers(steelyard_model PRIVATE
    <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QSet> <QString> <QStringList> <algorithm> <cmath> <deque>
    <functional> <map> <memory> <mutex> <optional> <set> <span> <unordered_map> <variant> <vector>)

# Its zipOpen() must not meet QuaZip's declaration.
set_source_files_properties(export/export_as_xlsx.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
