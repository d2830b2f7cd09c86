#pragma once

#include "app/commands/invocation.h"
#include "model/base/tr.h"
#include "model/formats/text_encoding.h"
#include "model/import/block_layout.h"
#include "model/import/source_table.h"

#include <QRegularExpression>

namespace steelyard {

/// The options that say how a file is to be read.
class FileOptions {
public:
    explicit FileOptions(Invocation& call) {
        call.option("--encoding", "NAME",
                    Tr::tr("The file's encoding, such as windows-1250, if it is not UTF-8 and has no BOM"), m_encoding);
        call.option("--separator", "CHARACTER|tab", Tr::tr("What stands between the cells, if the guess is wrong"),
                    m_separator);
        call.option("--header-line", "N|none", Tr::tr("The line with the columns' names, if the guess is wrong"),
                    m_headerLine);
        call.option("--range", "A1:F20", Tr::tr("Only this block of the sheet"), m_range);
        call.flag("--transpose", Tr::tr("The records are the sheet's columns"), m_isTransposed);
    }

    SourceFiles read(const QString& path) const { return require(readSource(path, readOptions())); }

    ReadOptions readOptions() const {
        ReadOptions options{.encoding = m_encoding};
        if (!m_encoding.isEmpty())
            require(checkEncodingName(m_encoding));
        if ((m_separator.size() > 1 && m_separator != u"tab") || m_separator == u"\"")
            refuse(Tr::tr("--separator takes one character, or the word tab"));
        if (!m_separator.isEmpty()) {
            options.format = "csv";
            options.separator = m_separator.size() == 1 ? m_separator.front() : u'\t';
        }
        return options;
    }

    std::vector<SourceTable> blocks(const QString& path) const {
        return require(readBlocks(path, readOptions(), choice()));
    }

    SheetChoice choice() const {
        SheetChoice choice{.isTransposed = m_isTransposed};
        if (!m_headerLine.isEmpty())
            choice.headerLine = m_headerLine == u"none"
                                    ? -1
                                    : static_cast<int>(wholeNumber("--header-line", m_headerLine, 1, 1'000'000));
        if (!m_range.isEmpty())
            choice.range = require(parseCellRange(m_range.section(u'!', -1)));
        return choice;
    }

    /// As in `Sheet!A1:F20`.
    QString sheetOfRange() const { return m_range.section(u'!', 0, -2).remove(QRegularExpression("\\A'|'\\z")); }

private:
    QString m_encoding;
    QString m_separator;
    QString m_headerLine;
    QString m_range;
    bool m_isTransposed = false;
};

} // namespace steelyard
