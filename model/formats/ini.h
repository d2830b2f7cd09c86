#pragma once

#include "model/formats/source_text.h"

namespace steelyard {

/// One line of an INI file, or several where a value goes on.
struct IniLine {
    enum class Kind { Other, Section, Entry };

    Kind kind = Kind::Other;
    QString name;
    qsizetype start = 0;
    qsizetype nameStart = 0;
    qsizetype nameEnd = 0;
    qsizetype valueStart = 0;
    qsizetype valueEnd = 0; ///< Past a comment on the same line.
    qsizetype end = 0;      ///< Past its line break.
};

/// Only some dialects, such as Godot's, let a quote or a bracket that is left open go on over lines.
Result<std::vector<IniLine>> scanIni(const SourceText& text, bool literalsSpanLines = true);
/// A number, a yes or no, or quoted text, without the comment that follows it. Any other text stays whole, as it does
/// for most readers.
QStringView withoutIniComment(QStringView value);

} // namespace steelyard
