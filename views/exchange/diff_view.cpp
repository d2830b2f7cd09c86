#include "views/exchange/diff_view.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QDir>
#include <QFontDatabase>
#include <QTextBlock>

namespace steelyard {
namespace {

constexpr int mostShownLines = 3000;
constexpr qsizetype longestLine = 400;

/// The stretch of a line that differs from its other version, in whole words.
std::pair<qsizetype, qsizetype> differingPart(const QString& line, const QString& other) {
    qsizetype start = std::ranges::mismatch(line, other).in1 - line.begin();
    qsizetype end =
        line.rend() - std::mismatch(line.rbegin(), line.rend() - start, other.rbegin(), other.rend() - start).first;
    while (start > 0 && line[start - 1].isLetterOrNumber())
        --start;
    while (end < line.size() && line[end].isLetterOrNumber())
        ++end;
    return {start, end};
}

/// The line that this one replaces or is replaced by; null if there is none.
const DiffLine* counterpartOf(const std::vector<DiffLine>& lines, std::size_t index) {
    using enum DiffLine::Kind;
    std::size_t first = index;
    while (first > 0 && lines[first - 1].kind == lines[index].kind)
        --first;
    std::size_t end = index;
    while (end < lines.size() && lines[end].kind == lines[index].kind)
        ++end;
    const std::size_t count = end - first;
    if (lines[index].kind == Removed && index + count < lines.size() && lines[end].kind == Added &&
        lines[index + count].kind == Added)
        return &lines[index + count];
    const bool followsRemoved = lines[index].kind == Added && first >= count && lines[first - count].kind == Removed &&
                                lines[first - 1].kind == Removed;
    return followsRemoved ? &lines[index - count] : nullptr;
}

void insertLine(QTextCursor& cursor, const std::vector<DiffLine>& lines, std::size_t index) {
    const DiffLine& line = lines[index];
    const bool isChanged = line.kind == DiffLine::Kind::Added || line.kind == DiffLine::Kind::Removed;
    const QColor colour = line.kind == DiffLine::Kind::Added ? QColor(0x00, 0x9e, 0x73) : errorColour();
    QTextBlockFormat block;
    QTextCharFormat plain;
    QTextCharFormat muted;
    QTextCharFormat marked;
    muted.setForeground(mutedColour());
    marked.setBackground(tinted(colour, 0.45));
    marked.setFontWeight(QFont::Bold);
    if (isChanged)
        block.setBackground(tinted(colour, 0.14));
    cursor.insertBlock(block);
    const QString number = line.kind == DiffLine::Kind::Gap ? "⋮" : QString::number(line.number);
    cursor.insertText(number.rightJustified(6) + u' ' + QStringView(u" −+ ")[static_cast<int>(line.kind)] + u' ',
                      muted);
    const DiffLine* other = isChanged ? counterpartOf(lines, index) : nullptr;
    const auto [start, end] = other ? differingPart(line.text, other->text) : std::pair<qsizetype, qsizetype>();
    // A change far along a line would lie out of sight, so the middle of what comes before it is left out.
    const QString head =
        start > 60 ? line.text.left(24) + " … " + line.text.mid(start - 24, 24) : line.text.left(start);
    cursor.insertText(head, plain);
    cursor.insertText(line.text.mid(start, std::min(end - start, longestLine)), marked);
    cursor.insertText(line.text.mid(end, longestLine) + (line.text.size() - end > longestLine ? "…" : ""),
                      isChanged ? plain : muted);
}

QString headingOf(const FileDiff& diff, const QString& folder) {
    QString name = QDir::toNativeSeparators(folder.isEmpty() ? diff.path : QDir(folder).relativeFilePath(diff.path));
    if (diff.kind == FileDiff::Kind::Changed)
        return name;
    return (diff.kind == FileDiff::Kind::New ? Tr::tr("%1 (new)") : Tr::tr("%1 (removed)")).arg(name);
}

} // namespace

DiffView::DiffView() {
    setObjectName("diff");
    setAccessibleName(Tr::tr("The lines that change"));
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(fontMetrics().horizontalAdvance(u'0') * 4);
}

void DiffView::showDiffs(const std::vector<FileDiff>& diffs, const QString& folder, const QStringList& edits) {
    constexpr std::size_t mostOfWholeFile = 12;
    clear();
    QTextCursor cursor(document());
    QTextCharFormat heading;
    heading.setFontWeight(QFont::Bold);
    cursor.beginEditBlock();
    if (!edits.isEmpty())
        cursor.insertText(edits.join(u'\n') + "\n\n");
    int shown = 0;
    for (const FileDiff& diff : diffs) {
        if (shown > 0)
            cursor.insertBlock({});
        cursor.insertText(headingOf(diff, folder), heading);
        const std::size_t most =
            diff.kind == FileDiff::Kind::Changed || diffs.size() == 1 ? diff.lines.size() : mostOfWholeFile;
        std::size_t line = 0;
        for (++shown; line < std::min(most, diff.lines.size()) && shown < mostShownLines; ++shown)
            insertLine(cursor, diff.lines, line++);
        cursor.insertBlock({}, {});
        if (line < diff.lines.size())
            cursor.insertText(Tr::tr("… and %1 more").arg(diff.lines.size() - line));
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

QString summaryOf(const std::vector<FileDiff>& diffs) {
    int lines = 0;
    QStringList names;
    for (const FileDiff& diff : diffs) {
        lines += std::max(diff.added, diff.removed);
        names << QFileInfo(diff.path).fileName();
    }
    return names.size() <= 3 ? Tr::tr("Lines changed in %1: %2.").arg(names.join(", "), QString::number(lines))
                             : Tr::tr("Files changed: %1. Lines: %2.").arg(names.size()).arg(lines);
}

} // namespace steelyard
