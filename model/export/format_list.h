#pragma once

#include "model/export/export_format.h"

namespace steelyard {

const ExportFormat& jsonExport();
const ExportFormat& unityExport();
const ExportFormat& unrealJsonExport();
const ExportFormat& unrealCsvExport();
const ExportFormat& iniExport();
const ExportFormat& pascalIniExport();
const ExportFormat& godotExport();
const ExportFormat& yamlExport();
const ExportFormat& csvExport();
const ExportFormat& xlsxExport();
const ExportFormat& sqliteExport();
const ExportFormat& templateExport();
const ExportFormat& linkedExport();

/// In the order shown. The first is the default.
const std::vector<const ExportFormat*>& exportFormats();

/// The formats that need no profile, by their names on the command line.
const std::vector<std::pair<QString, const ExportFormat*>>& plainFormats();
/// Those that write the rules as code, likewise.
const std::vector<std::pair<QString, const ExportFormat*>>& codeFormats();

} // namespace steelyard
