#include "model/journeys/track_curve.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/program_builder.h"
#include "model/game/rule_fields.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

std::map<double, double> singleLevels(Environment& environment, const RecordId& track) {
    std::map<double, double> levels;
    for (const StoredNumber& entry : environment.record<TrackFields>(track)[&TrackFields::xp].entries()) {
        const uint level = entry.key().toUInt();
        if (QString::number(level) != entry.key())
            entry.fail(Tr::tr("\"%1\" is not the number of a level").arg(entry.key()));
        levels[level] = entry.number();
    }
    return levels;
}

std::optional<double> highestLevel(Environment& environment, const RecordId& track) {
    const std::optional<double> own = environment.record<TrackFields>(track)[&TrackFields::maxLevel].optional();
    const std::map<double, double> singles = singleLevels(environment, track);
    if (singles.empty() || !environment.record<TrackFields>(track)[&TrackFields::curve].isEmpty())
        return own;
    return std::min(singles.rbegin()->first + 1, own.value_or(maxTrackLevel));
}

std::vector<CurvePoint> curvePoints(Environment& environment, const RecordId& track, int mostLevels) {
    const StoredFormula curve = environment.record<TrackFields>(track)[&TrackFields::curve];
    const std::map<double, double> singles = singleLevels(environment, track);
    const double first = environment.record<TrackFields>(track)[&TrackFields::startLevel].number();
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
            point.byFormula = curve.fixedNumber();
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
    for (const auto& unlock : environment.record<TrackFields>(track)[&TrackFields::unlocks].entries()) {
        const double first = unlock[&TrackUnlockFields::level].fixedNumber();
        const bool repeats = !unlock[&TrackUnlockFields::every].isEmpty();
        const double every = repeats ? std::max(1.0, unlock[&TrackUnlockFields::every].fixedNumber()) : 0;
        for (int count = 0; count < (repeats ? mostMilestones : 1) && first + count * every <= upTo; ++count)
            unlocks.push_back({first + count * every, unlock[&TrackUnlockFields::name], repeats});
    }
    std::map<double, QStringList> byLevel;
    for (const RecordId& perk : perks) {
        const auto record = environment.record<PerkFields>(perk);
        if (!record[&PerkFields::track].is(track) || record.isDraft())
            continue;
        if (const std::optional<double> level = record[&PerkFields::unlockLevel].optional(); level && *level <= upTo)
            byLevel[*level] << record.title();
    }
    for (const auto& [level, names] : byLevel)
        unlocks.push_back({level, names.join(", ")});
    std::ranges::stable_sort(unlocks, {}, &TrackUnlock::level);
    return unlocks;
}

} // namespace steelyard
