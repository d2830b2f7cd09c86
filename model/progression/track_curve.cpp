#include "model/progression/track_curve.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/program_builder.h"

namespace steelyard {

std::map<double, double> singleLevels(Environment& environment, const RecordId& track) {
    std::map<double, double> levels;
    for (const Stored& entry : environment.field(tables::tracks, track, "xp").entries()) {
        const uint level = entry.key().toUInt();
        if (QString::number(level) != entry.key())
            entry.fail(Tr::tr("\"%1\" is not the number of a level").arg(entry.key()));
        levels[level] = entry.number();
    }
    return levels;
}

std::optional<double> highestLevel(Environment& environment, const RecordId& track) {
    const Stored own = environment.field(tables::tracks, track, "max_level");
    const std::map<double, double> singles = singleLevels(environment, track);
    if (singles.empty() || !environment.field(tables::tracks, track, "curve").isEmpty())
        return own.isEmpty() ? std::nullopt : std::optional(own.number());
    return std::min(singles.rbegin()->first + 1, own.isEmpty() ? maxTrackLevel : own.number());
}

std::vector<CurvePoint> curvePoints(Environment& environment, const RecordId& track, int mostLevels) {
    const Stored curve = environment.field(tables::tracks, track, "curve");
    const std::map<double, double> singles = singleLevels(environment, track);
    const double first = environment.field(tables::tracks, track, "start_level").number();
    const double end = highestLevel(environment, track).value_or(maxTrackLevel);
    std::vector<CurvePoint> points;
    double total = 0;
    for (int index = 0; index < mostLevels && first + index < end; ++index) {
        CurvePoint point{first + index};
        point.isSingle = singles.contains(point.level);
        const ScopedValue lending(environment.context, {{"level", point.level}});
        if (curve.isEmpty() && !point.isSingle)
            curve.fail(Tr::tr("level %1 has no XP; give the track a formula, or that level a number")
                           .arg(numberText(point.level)));
        if (!curve.isEmpty())
            point.byFormula = fixedNumber(curve);
        point.xp = point.isSingle ? singles.at(point.level) : *point.byFormula;
        point.total = std::exchange(total, total + point.xp);
        points.push_back(point);
    }
    return points;
}

std::vector<TrackUnlock> trackUnlocks(Environment& environment, const RecordId& track,
                                      const std::vector<RecordId>& perks, double upTo) {
    constexpr int mostMilestones = 200;
    std::vector<TrackUnlock> unlocks;
    for (const Stored& unlock : environment.field(tables::tracks, track, "unlocks").entries()) {
        const double first = fixedNumber(unlock["level"]);
        const bool repeats = !unlock["every"].isEmpty();
        const double every = repeats ? std::max(1.0, fixedNumber(unlock["every"])) : 0;
        for (int count = 0; count < (repeats ? mostMilestones : 1) && first + count * every <= upTo; ++count)
            unlocks.push_back({first + count * every, unlock["name"].text(), repeats});
    }
    std::map<double, QStringList> byLevel;
    for (const RecordId& perk : perks) {
        const auto field = [&](const char* name) { return environment.field(tables::perks, perk, name); };
        if (field("track").text() == track.text() && !field("unlock_level").isEmpty() &&
            field("unlock_level").number() <= upTo && !field("draft").data().isTrue())
            byLevel[field("unlock_level").number()] << environment.title(tables::perks, perk);
    }
    for (const auto& [level, names] : byLevel)
        unlocks.push_back({level, names.join(", ")});
    std::ranges::stable_sort(unlocks, {}, &TrackUnlock::level);
    return unlocks;
}

} // namespace steelyard
