#pragma once

#include "model/formats/text_encoding.h"

#include <vector>

namespace steelyard {

/// New text for the stretch from `from` up to `to`.
struct Splice {
    qsizetype from = 0;
    qsizetype to = 0;
    QString text;
};

using Splices = std::vector<Splice>;

/// Insertions at one position keep their order, and come before a stretch that starts there.
QString withSplices(QStringView text, Splices splices);

/// The text of a file, by its lines. It always ends with a line break, which spliced() takes off again if the file had
/// none, so that the last line is like any other.
class SourceText {
public:
    SourceText() = default;
    explicit SourceText(DecodedText decoded);

    const QString& all() const { return m_text; }
    const TextForm& form() const { return m_form; }
    /// That of the first line.
    const QString& lineBreak() const { return m_lineBreak; }
    qsizetype size() const { return m_text.size(); }
    /// A line break past either end.
    QChar at(qsizetype position) const { return position >= 0 && position < size() ? m_text[position] : u'\n'; }
    QStringView slice(qsizetype from, qsizetype to) const {
        return QStringView(m_text).mid(from, std::max<qsizetype>(to - from, 0));
    }
    bool has(qsizetype position, QStringView text) const { return slice(position, size()).startsWith(text); }

    bool isLineEnd(qsizetype position) const { return at(position) == u'\n' || at(position) == u'\r'; }
    qsizetype lineStart(qsizetype position) const;
    qsizetype lineEnd(qsizetype position) const;
    qsizetype nextLine(qsizetype position) const;
    /// From 1.
    int lineNumber(qsizetype position) const;
    /// Past spaces and tabs.
    qsizetype pastSpaces(qsizetype position) const;
    /// Whether only spaces stand before it on its line.
    bool startsLine(qsizetype position) const;
    /// The spaces that its line starts with.
    QString indentAt(qsizetype position) const;
    /// The white space before a position, from its last line break on.
    QString spaceBefore(qsizetype position) const;
    /// `text` with this file's line breaks.
    QString withOwnLineBreaks(QString text) const { return text.replace(u'\n', m_lineBreak); }

    /// "line 3: cause"
    Failure faultAt(qsizetype position, const QString& cause) const;
    Result<QByteArray> spliced(Splices splices) const;

private:
    QString m_text;
    QString m_lineBreak = QStringLiteral("\n");
    QString m_tail; ///< The end-of-file marks that some programs add.
    TextForm m_form;
    bool m_hadLastBreak = true;
    std::vector<int> m_lineStarts;
};

} // namespace steelyard
