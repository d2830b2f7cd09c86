#include "model/import/curve_cells.h"

#include "model/game/rule_fields.h"
#include "model/import/cell_reading.h"

#include <QRegularExpression>

namespace steelyard {

bool isLevelHeading(const QString& heading) {
    return QStringList{"level", "lvl", "lv", "уровень", "ур"}.contains(looseName(heading));
}

std::optional<XpMeaning> xpMeaningOf(const QString& heading) {
    static const QRegularExpression next("next|levelup|след|доуровня");
    static const QRegularExpression total("total|cumul|sofar|accum|sum|всего|сумм|накоп|общ");
    const QString name = looseName(heading);
    if (name.contains(total))
        return XpMeaning::Total;
    return name.contains(next) ? std::optional(XpMeaning::ToNextLevel) : std::nullopt;
}

Result<Snapshot> pasteCurve(const Snapshot& snapshot, const RecordId& track, std::vector<QStringList> block,
                            const CurvePaste& how) {
    const Path record{tables::tracks, track};
    if (!snapshot.record(record.table, track))
        return noSuchRecord(record.table, track);
    std::erase_if(block, [](const QStringList& row) { return row.join(QString()).trimmed().isEmpty(); });
    DecimalMarks marks;
    for (const QStringList& row : block) {
        for (const QString& cell : row)
            marks.add({{}, cell});
    }
    marks = marks.isSettled() ? marks : DecimalMarks::only(how.decimalMark);
    const auto first = std::ranges::find_if(block, [&marks](const QStringList& row) {
        return numberBy(row.front().trimmed(), marks) || numberBy(row.value(1).trimmed(), marks);
    });
    const QStringList headings = first == block.begin() ? QStringList() : *std::prev(first);
    const bool hasLevels = first != block.end() && first->size() > 1;
    const qsizetype levels = isLevelHeading(headings.value(1)) ? 1 : 0;
    const qsizetype column = hasLevels ? 1 - levels : 0;
    std::optional<XpMeaning> meaning = how.meaning ? how.meaning : xpMeaningOf(headings.value(column));
    std::vector<std::pair<double, double>> amounts;
    double level = how.firstLevel.value_or(snapshot.value(record / &TrackFields::startLevel).number());
    for (const QStringList& row : std::span(first, block.end())) {
        const std::optional<Data> own =
            hasLevels ? numberBy(row.value(levels).trimmed(), marks) : Data::fromNumber(level++);
        const std::optional<Data> xp = numberBy(row.value(column).trimmed(), marks);
        if (row.value(column).trimmed().isEmpty() || isPlaceholder(row.value(column).trimmed()))
            continue;
        if (!own || own->number() != std::floor(own->number()))
            return Failure{Tr::tr("\"%1\" is not a level").arg(row.value(levels))};
        if (!xp || xp->number() < 0)
            return Failure{Tr::tr("\"%1\" is not an amount of XP").arg(row.value(column))};
        amounts.emplace_back(own->number(), xp->number());
    }
    if (!meaning && amounts.size() > 1 && amounts.front().second == 0)
        meaning = XpMeaning::Total;
    const bool isTotal = meaning == XpMeaning::Total;
    std::vector<std::pair<Path, Data>> values;
    for (std::size_t i = 0; i + (isTotal ? 1 : 0) < amounts.size(); ++i) {
        const auto [at, xp] = amounts[i];
        if (isTotal && (amounts[i + 1].first != at + 1 || amounts[i + 1].second < xp))
            return Failure{
                Tr::tr("totals must rise level by level, and after level %1 they do not").arg(numberText(at))};
        values.emplace_back(record / &TrackFields::xp / numberText(at),
                            Data::fromNumber(isTotal ? withoutNoise(amounts[i + 1].second - xp) : xp));
    }
    return values.empty() ? Failure{Tr::tr("there is no column of XP here")} : setValues(snapshot, values);
}

} // namespace steelyard
