#pragma once

#include "model/exchange/output_block.h"
#include "model/exchange/source_table.h"

namespace steelyard {

/// One line of an INI file, or several where a value goes on.
struct IniLine {
    enum class Kind { Other, Section, Entry };

    Kind kind = Kind::Other;
    int number = 0;
    QString name;
    qsizetype start = 0;
    qsizetype valueStart = 0;
    qsizetype valueEnd = 0;
    qsizetype end = 0; ///< Past its line break.
};

/// Only some dialects, such as Godot's, let a quote or a bracket that is left open go on over lines.
Result<std::vector<IniLine>> scanIni(const QString& text, bool literalsSpanLines = true);
/// A number, a yes or no, or quoted text, without the comment that follows it. Any other text stays whole, as it does
/// for most readers.
QStringView withoutIniComment(QStringView value);

/// A map of sections. The keys before the first are in a section with no name.
Result<SourceTree> parseIni(const QString& text, bool literalsSpanLines = true);
/// A section with its dotted keys as the lists and maps that they stand for.
SourceTree nestedIniKeys(const SourceTree& section);
/// A record for each section. `[table.id]` sections make several tables, and dotted keys make lists and maps.
Result<std::vector<SourceTable>> tablesFromIni(const SourceTree& sections, const QString& ownName);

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

/// Writes the records into `existing`, which may be empty, and changes nothing else in it. What the dialect's reader
/// would misread, such as two keys that differ only in letter case, is refused by name.
Result<QString> toIni(const std::vector<OutputBlock>& blocks, const IniStyle& style, const QString& existing = {});

} // namespace steelyard
