#include "model/links/line_diff.h"

#include "model/formats/format.h"
#include "model/formats/grid.h"

#include <dtl/dtl.hpp>

namespace steelyard {
namespace {

constexpr int contextLines = 2;
/// Past this, finding the fewest changes takes too long, and all the lines between are shown as changed.
constexpr qsizetype mostCompared = 20'000;

std::vector<DiffLine::Kind> stepsBetween(const QStringList& before, const QStringList& after) {
    using enum DiffLine::Kind;
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    const std::vector<QString> old(before.begin() + head, before.end() - tail);
    const std::vector<QString> fresh(after.begin() + head, after.end() - tail);
    std::vector<DiffLine::Kind> steps(head, Same);
    const QSet<QString> known(old.begin(), old.end());
    const qsizetype strangers =
        std::ranges::count_if(fresh, [&known](const QString& it) { return !known.contains(it); });
    if (old.empty() || fresh.empty() || strangers + std::abs(std::ssize(old) - std::ssize(fresh)) > mostCompared) {
        steps.insert(steps.end(), old.size(), Removed);
        steps.insert(steps.end(), fresh.size(), Added);
    } else {
        dtl::Diff<QString> diff(old, fresh);
        diff.compose();
        for (const auto& step : diff.getSes().getSequence())
            steps.push_back(std::array{Removed, Same, Added}[step.second.type - dtl::SES_DELETE]);
    }
    steps.insert(steps.end(), tail, Same);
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
    const QStringList before = readableLines(oldBytes);
    const QStringList after = readableLines(newBytes);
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
            diff.lines.push_back(steps[i] == Removed ? DiffLine{Removed, old, before[old - 1]}
                                                     : DiffLine{steps[i], fresh, after[fresh - 1]});
        else if (!diff.lines.empty() && diff.lines.back().kind != Gap)
            diff.lines.push_back({Gap});
    }
    if (!diff.lines.empty() && diff.lines.back().kind == Gap)
        diff.lines.pop_back();
    return diff;
}

} // namespace

QStringList readableLines(const QByteArray& bytes) {
    const bool isText = std::ranges::none_of(
        formats(), [&bytes](const Format& it) { return !it.signature.isEmpty() && bytes.startsWith(it.signature); });
    if (isText) {
        const Result<DecodedText> decoded = decodeText(bytes);
        const QString text = withPlainLineBreaks(decoded ? decoded->text : QString::fromUtf8(bytes));
        return text.isEmpty() ? QStringList() : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n');
    }
    QStringList lines;
    const Result<DocumentPtr> document = readDocument({}, bytes);
    const Grid* grid = document ? (*document)->grid() : nullptr;
    for (std::size_t sheet = 0; grid && sheet < grid->sheets.size(); ++sheet) {
        for (const std::vector<GridCell>& row : grid->sheets[sheet].rows) {
            QStringList cells{grid->sheets[sheet].name + u':'};
            for (const GridCell& cell : row)
                cells << (cell.isFormula && cell.value.length == 0 ? "=…"
                                                                   : grid->textOf(cell.value).toString().simplified());
            if (!row.empty())
                lines << cells.join(u'\t');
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
