#include "model/links/line_diff.h"

#include "model/base/number_text.h"
#include "model/formats/format.h"
#include "model/formats/grid.h"

#include <span>

namespace steelyard {
namespace {

constexpr int contextLines = 2;

using Lines = std::span<const QString>;
using LinePair = std::pair<std::size_t, std::size_t>;

/// The longest run, in order, of the lines that each version has exactly once.
std::vector<LinePair> landmarks(Lines old, Lines fresh) {
    const auto placesIn = [](Lines lines) {
        QHash<QString, std::size_t> places;
        for (std::size_t i = 0; i < lines.size(); ++i)
            places.insert(lines[i], places.contains(lines[i]) ? SIZE_MAX : i);
        return places;
    };
    const QHash<QString, std::size_t> oldPlaces = placesIn(old);
    const QHash<QString, std::size_t> freshPlaces = placesIn(fresh);
    std::vector<std::size_t> ends; ///< For each length, the new line with which the lowest run of that length ends.
    std::vector<std::size_t> previous(fresh.size(), SIZE_MAX);
    for (const QString& line : old) {
        const std::size_t place = oldPlaces[line] == SIZE_MAX ? SIZE_MAX : freshPlaces.value(line, SIZE_MAX);
        if (place == SIZE_MAX)
            continue;
        const auto end = std::ranges::lower_bound(ends, place);
        previous[place] = end == ends.begin() ? SIZE_MAX : *(end - 1);
        (end == ends.end() ? ends.emplace_back() : *end) = place;
    }
    std::vector<LinePair> run;
    for (std::size_t place = ends.empty() ? SIZE_MAX : ends.back(); place != SIZE_MAX; place = previous[place])
        run.emplace_back(oldPlaces[fresh[place]], place);
    std::ranges::reverse(run);
    return run;
}

/// A patience diff, which keeps a record's lines together and takes no longer for many changes than for few.
void compare(Lines old, Lines fresh, int depth, std::vector<DiffLine::Kind>& steps) {
    using enum DiffLine::Kind;
    constexpr int deepest = 8;
    const std::size_t head = std::ranges::mismatch(old, fresh).in1 - old.begin();
    old = old.subspan(head);
    fresh = fresh.subspan(head);
    const std::size_t tail = std::mismatch(old.rbegin(), old.rend(), fresh.rbegin(), fresh.rend()).first - old.rbegin();
    old = old.first(old.size() - tail);
    fresh = fresh.first(fresh.size() - tail);
    steps.insert(steps.end(), head, Same);

    std::vector<LinePair> shared = depth < deepest ? landmarks(old, fresh) : std::vector<LinePair>();
    const bool goesByPlace = shared.empty() && old.size() == fresh.size();
    for (std::size_t i = 0; goesByPlace && i < old.size(); ++i) {
        if (old[i] == fresh[i])
            shared.emplace_back(i, i);
    }
    LinePair done;
    for (const auto& [oldLine, freshLine] : shared) {
        compare(old.first(oldLine).subspan(done.first), fresh.first(freshLine).subspan(done.second), depth + 1, steps);
        steps.push_back(Same);
        done = {oldLine + 1, freshLine + 1};
    }
    if (shared.empty()) {
        steps.insert(steps.end(), old.size(), Removed);
        steps.insert(steps.end(), fresh.size(), Added);
    } else {
        compare(old.subspan(done.first), fresh.subspan(done.second), depth + 1, steps);
    }
    steps.insert(steps.end(), tail, Same);
}

std::vector<DiffLine::Kind> stepsBetween(const QStringList& before, const QStringList& after) {
    using enum DiffLine::Kind;
    std::vector<DiffLine::Kind> steps;
    compare({before.constData(), before.constData() + before.size()},
            {after.constData(), after.constData() + after.size()}, 0, steps);
    // Within a changed stretch, what goes is shown first.
    for (auto start = steps.begin(); start != steps.end();) {
        const auto end = std::find(start, steps.end(), Same);
        std::sort(start, end);
        start = end == steps.end() ? end : end + 1;
    }
    return steps;
}

FileDiff diffOf(const QString& path, FileDiff::Kind kind, const QByteArray& oldBytes, const QByteArray& newBytes) {
    using enum DiffLine::Kind;
    QList<int> oldRows;
    QList<int> newRows;
    const QStringList before = readableLines(oldBytes, &oldRows);
    const QStringList after = readableLines(newBytes, &newRows);
    const std::vector<DiffLine::Kind> steps = stepsBetween(before, after);
    FileDiff diff{path, kind};
    int old = 0;
    int fresh = 0;
    for (qsizetype i = 0; i < std::ssize(steps); ++i) {
        old += int{steps[i] != Added};
        fresh += int{steps[i] != Removed};
        diff.added += int{steps[i] == Added};
        diff.removed += int{steps[i] == Removed};
        const auto near = std::span(steps).subspan(std::max<qsizetype>(i - contextLines, 0));
        const bool isShown = std::ranges::any_of(
            near.first(std::min<std::size_t>(near.size(), std::min<qsizetype>(i, contextLines) + contextLines + 1)),
            [](DiffLine::Kind it) { return it != Same; });
        if (isShown)
            diff.lines.push_back(steps[i] == Removed
                                     ? DiffLine{Removed, oldRows.value(old - 1, old), before[old - 1]}
                                     : DiffLine{steps[i], newRows.value(fresh - 1, fresh), after[fresh - 1]});
        else if (!diff.lines.empty() && diff.lines.back().kind != Gap)
            diff.lines.push_back({Gap});
    }
    if (!diff.lines.empty() && diff.lines.back().kind == Gap)
        diff.lines.pop_back();
    return diff;
}

} // namespace

QStringList readableLines(const QByteArray& bytes, QList<int>* rowNumbers) {
    const bool isText = std::ranges::none_of(
        formats(), [&bytes](const Format& it) { return !it.signature.isEmpty() && bytes.startsWith(it.signature); });
    if (isText) {
        const Result<DecodedText> decoded = decodeText(bytes);
        const QString text = withPlainLineBreaks(decoded ? decoded->text : QString::fromUtf8(bytes));
        return text.isEmpty() ? QStringList() : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n');
    }
    constexpr int mostGaps = 100;
    QStringList lines;
    const Result<DocumentPtr> document = readDocument({}, bytes);
    const Grid* grid = document ? (*document)->grid() : nullptr;
    for (std::size_t sheet = 0; grid && sheet < grid->sheets.size(); ++sheet) {
        for (const std::vector<GridCell>& row : grid->sheets[sheet].rows) {
            QStringList cells{grid->sheets[sheet].name + u':'};
            for (const GridCell& cell : row) {
                const QString text = grid->textOf(cell.value).toString().simplified();
                cells.resize(std::max<qsizetype>(cells.size(), std::min(cell.column, mostGaps) + 1));
                if (cell.isFormula && cell.value.type == ValueType::Number)
                    cells << numberText(toSpreadsheetDigits(text.toDouble()));
                else
                    cells << (cell.isFormula && cell.value.length == 0 ? "=…" : text);
            }
            if (!row.empty())
                lines << cells.join(u'\t');
            if (!row.empty() && rowNumbers)
                *rowNumbers << static_cast<int>(&row - grid->sheets[sheet].rows.data()) + 1;
        }
    }
    return lines;
}

std::vector<FileDiff> diffsOf(const PreparedExport& prepared) {
    std::vector<FileDiff> diffs;
    for (const FileContent& file : prepared.changedFiles()) {
        const bool exists = prepared.onDisk.contains(file.path);
        diffs.push_back(diffOf(file.path, exists ? FileDiff::Kind::Changed : FileDiff::Kind::New,
                               exists ? prepared.onDisk.at(file.path) : QByteArray(), file.bytes));
    }
    for (const QString& path : prepared.removed)
        diffs.push_back(diffOf(path, FileDiff::Kind::Removed, prepared.onDisk.at(path), {}));
    return diffs;
}

} // namespace steelyard
