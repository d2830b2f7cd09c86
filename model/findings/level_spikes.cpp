// A level whose XP or stat breaks out of the line between its neighbours, as a slip of the finger does.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/game/character_fields.h"
#include "model/game/rule_fields.h"
#include "model/journeys/track_curve.h"

namespace steelyard {
namespace {

constexpr double spikeFactor = 1.5;
constexpr int mostLevels = 1000;
/// More are a pattern.
constexpr std::size_t mostSpikes = 3;

/// A number for each level, and the map in which single levels are typed.
struct LevelSeries {
    QString title;
    Path map;
    std::vector<ChartPoint> points;
};

bool isSpike(std::span<const ChartPoint> points, std::size_t at) {
    const double before = *points[at - 1].y;
    const double value = *points[at].y;
    const double after = *points[at + 1].y;
    // Small whole numbers jump by rounding alone.
    if (before <= 0 || after < before || std::min(std::abs(value - before), std::abs(value - after)) < 3)
        return false;
    return value > spikeFactor * after || value < before / spikeFactor;
}

void findSpikesIn(Survey& survey, const LevelSeries& series) {
    std::vector<std::size_t> spikes;
    for (std::size_t at = 1; at + 1 < series.points.size(); ++at) {
        if (isSpike(series.points, at))
            spikes.push_back(at);
    }
    for (const std::size_t at : spikes.size() <= mostSpikes ? spikes : std::vector<std::size_t>()) {
        const double before = *series.points[at - 1].y;
        const double after = *series.points[at + 1].y;
        const QString level = numberText(series.points[at].x);
        const bool areWhole = before == std::floor(before) && after == std::floor(after);
        const double between =
            areWhole ? std::round(std::sqrt(before * after)) : roundedText(std::sqrt(before * after), 4).toDouble();
        ChartData chart{.title = series.title, .xTitle = Tr::tr("Level"), .currentX = series.points[at].x};
        chart.series.push_back({series.title, series.points});
        survey.add(
            {FindingKind::Spike, series.map / level,
             Tr::tr("%1 is %2 at level %3, between %4 and %5 at the levels beside it.")
                 .arg(series.title, roundedText(*series.points[at].y), level, roundedText(before), roundedText(after)),
             [chart] { return chart; },
             settingFix(Tr::tr("Set it to %1").arg(numberText(between)), series.map / level, between),
             (series.map.keys.value(0) + u' ' + level).trimmed()});
    }
}

void findGrowthSpikes(Survey& survey, const Path& owner) {
    for (const auto& growth : StoredRecord<ClassFields>(survey.environment, owner)[&ClassFields::growth].entries()) {
        // One that is inherited is told where it is typed.
        if (storedAt(survey.snapshot, growth.path()).isEmpty() || growth[&GrowthFields::by] != Growth::Table)
            continue;
        LevelSeries series{survey.title(owner) + ": " + survey.title({tables::stats, RecordId(growth.key())}),
                           growth[&GrowthFields::values].path()};
        for (const StoredNumber& value : growth[&GrowthFields::values].entries())
            series.points.push_back({value.key().toDouble(), value.number()});
        std::ranges::sort(series.points, {}, &ChartPoint::x);
        findSpikesIn(survey, series);
    }
}

} // namespace

void findLevelSpikes(Survey& survey) {
    for (const RecordId& id : survey.records(tables::tracks)) {
        const Path track{tables::tracks, id};
        // A curve that reads the player can be drawn only by a journey.
        const auto curve = catching([&] { return curvePoints(survey.environment, id, mostLevels); });
        LevelSeries series{survey.title(track / &TrackFields::curve), track / &TrackFields::xp};
        for (const CurvePoint& point : curve ? *curve : std::vector<CurvePoint>())
            series.points.push_back({point.level, point.xp});
        findSpikesIn(survey, series);
    }
    for (const TableId& table : {tables::classes, tables::characters}) {
        for (const RecordId& id : survey.records(table))
            survey.attempt({table, id}, [&] { findGrowthSpikes(survey, {table, id}); });
    }
}

} // namespace steelyard
