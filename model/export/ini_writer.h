#pragma once

#include "model/export/output_block.h"

namespace steelyard {

enum class IniDialect {
    Escaped, ///< Holds any text, in quotes with backslash escapes where it must.
    Plain,
    Pascal,
    Godot,
};

struct IniStyle {
    IniDialect dialect = IniDialect::Escaped;
    bool hasDecimalComma = false;
};

/// Writes the records into `existing`, which may be empty, takes out what is obsolete, and changes nothing else in it.
/// What the dialect's reader would misread, such as two keys that differ only in letter case, is refused by name.
Result<QString> toIni(const std::vector<OutputBlock>& blocks, const IniStyle& style, const QString& existing = {},
                      const ObsoletePlaces& obsolete = {});

} // namespace steelyard
