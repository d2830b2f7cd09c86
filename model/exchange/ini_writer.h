#pragma once

#include "model/exchange/game_data.h"

#include <QByteArray>

namespace steelyard {

enum class IniSections { ById, ByTableAndId };

/// A section a record, in UTF-8 with no BOM. What an INI reader would misread, such as two keys that differ only in
/// letter case, is refused by name.
Result<QByteArray> toIni(const std::vector<ExportedTable>& tables, IniSections sections);

} // namespace steelyard
