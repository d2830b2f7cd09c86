#include "model/combat/fight_result.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <numeric>

namespace steelyard {
namespace {

constexpr double z95 = 1.959964;

struct Ratio {
    double above = 0;
    double below = 0;
};

/// The ratio of the sums over all lanes, with the margin that the lanes' spread gives it.
template <typename PartsOf>
std::optional<Estimate> ratioOver(const std::vector<Tally>& lanes, PartsOf partsOf) {
    std::vector<Ratio> parts;
    Ratio total;
    for (const Tally& lane : lanes) {
        parts.push_back(partsOf(lane));
        total = {total.above + parts.back().above, total.below + parts.back().below};
    }
    if (total.below <= 0)
        return std::nullopt;
    const double ratio = total.above / total.below;
    const auto count = static_cast<double>(lanes.size());
    double squares = 0;
    for (const Ratio& part : parts)
        squares += std::pow(part.above - ratio * part.below, 2);
    if (count < 2 || std::sqrt(squares) <= 1e-12 * std::abs(total.above))
        return Estimate{ratio};
    // Student's t, closely enough, since the spread itself comes from few lanes.
    const double t = z95 + 2.4 / (count - 1) + 3.0 / std::pow(count - 1, 2);
    return Estimate{ratio, t * std::sqrt(squares * count / (count - 1)) / total.below};
}

Ratio partsOfGroup(GroupMeasure what, const GroupTally& group, double members, std::size_t subject) {
    switch (what) {
    case GroupMeasure::HealthLeft:
        return {group.healthLeft, members};
    case GroupMeasure::SurvivalRate:
        return {group.survivors, members};
    case GroupMeasure::DamagePerSecond:
    case GroupMeasure::DamageDealt:
        return {group.dealt};
    case GroupMeasure::DamageTaken:
        return {group.taken};
    case GroupMeasure::Healing:
        return {group.healing};
    case GroupMeasure::HitsToKill:
        return {group.hitsToKill, group.kills};
    case GroupMeasure::AmmoSpent:
        return {group.ammo};
    case GroupMeasure::DurabilitySpent:
        return {group.durability};
    case GroupMeasure::DamageBy:
        return {group.damageBy[subject]};
    case GroupMeasure::Uptime:
        break;
    }
    return {group.uptime[subject], group.timeStanding};
}

} // namespace

const QStringList& measureNames() {
    static const QStringList names{
        "health_left",  "survival_rate", "damage_per_second", "damage_dealt", "damage_taken", "healing",
        "hits_to_kill", "ammo_spent",    "durability_spent",  "damage_by",    "uptime"};
    return names;
}

std::optional<GroupMeasure> measureNamed(const FieldId& name) {
    const qsizetype index = measureNames().indexOf(name.text());
    return index < 0 ? std::nullopt : std::optional(static_cast<GroupMeasure>(index));
}

void FightResult::makeExact() {
    normalise();
    runs = 1;
    isExact = isSolved = true;
}

void FightResult::noteRuns() {
    notableRuns = {atQuantile(0).firstRun, atQuantile(0.5).firstRun, atQuantile(1).firstRun};
}

Estimate FightResult::rateOf(double count) const {
    // Agresti and Coull's interval, which does not shrink to nothing at 0% or 100%.
    const double trials = static_cast<double>(runs) + z95 * z95;
    const double centre = (count + z95 * z95 / 2) / trials;
    return {count / static_cast<double>(runs), isExact ? 0 : z95 * std::sqrt(centre * (1 - centre) / trials)};
}

std::pair<double, double> FightResult::intervalOf(double count) const {
    const auto [rate, margin] = rateOf(count);
    const double centre = isExact ? rate : (count + z95 * z95 / 2) / (static_cast<double>(runs) + z95 * z95);
    return {std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

double FightResult::losses() const {
    return std::accumulate(winsBySide.begin() + 1, winsBySide.end(), 0.0);
}

double FightResult::draws() const {
    return std::accumulate(byEnding.begin() + 1, byEnding.end(), 0.0);
}

Estimate FightResult::meanDuration() const {
    return *ratioOver(lanes, [](const Tally& lane) { return Ratio{lane.duration, lane.runs}; });
}

const FightResult::Length& FightResult::atQuantile(double share) const {
    double seen = 0;
    for (const auto& [duration, endings] : byDuration) {
        seen += endings.total();
        if (seen >= share * static_cast<double>(runs) - 1e-12)
            return endings;
    }
    return byDuration.rbegin()->second;
}

Groups FightResult::allGroups() const {
    Groups all(groups.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Groups FightResult::groupsOnSide(int side) const {
    Groups found = allGroups();
    std::erase_if(found, [&](int group) { return groups[group].side != side; });
    return found;
}

Groups FightResult::groupsOf(const RecordId& character) const {
    Groups found = allGroups();
    std::erase_if(found, [&](int group) { return groups[group].character != character; });
    return found;
}

std::optional<Estimate> FightResult::measure(GroupMeasure what, const Groups& of, Subject subject) const {
    using enum GroupMeasure;
    const auto index = static_cast<std::size_t>(subject);
    Groups counted = of;
    if (what == Uptime) {
        // Those who never have the status would only water it down.
        std::erase_if(counted, [&](int group) {
            return std::ranges::none_of(lanes, [&](const Tally& lane) { return lane.groups[group].uptime[index] > 0; });
        });
        if (counted.empty())
            return Estimate{};
    }
    const bool isPerRun = what != HealthLeft && what != SurvivalRate && what != HitsToKill && what != Uptime;
    return ratioOver(lanes, [&](const Tally& lane) {
        Ratio sum{0, what == DamagePerSecond ? lane.duration : isPerRun ? lane.runs : 0};
        for (const int group : counted) {
            const Ratio part = partsOfGroup(what, lane.groups[group], groups[group].members * lane.runs, index);
            sum = {sum.above + part.above, sum.below + part.below};
        }
        return sum;
    });
}

QStringList FightResult::explanations() const {
    QStringList sentences;
    // Exact odds also find the draws that are too rare to speak of.
    const auto isNoticeable = [this](FightEnding ending) { return byEnding[static_cast<std::size_t>(ending)] > 5e-4; };
    for (const FightEnding ending : {FightEnding::TimeLimit, FightEnding::NobodyCanAct, FightEnding::AllFell}) {
        if (isNoticeable(ending))
            sentences << Tr::tr("%1 of the runs are draws, because %2.")
                             .arg(percentText(rateOf(byEnding[static_cast<std::size_t>(ending)]).value),
                                  drawCause(*this, ending));
    }
    for (int side = 0; side < sideNames.size() && isNoticeable(FightEnding::TimeLimit); ++side) {
        const Groups own = groupsOnSide(side);
        const double taken = measure(GroupMeasure::DamageTaken, own)->value;
        if (unfailing[side])
            sentences << Tr::tr("%1 cannot fall.").arg(sideNames[side]);
        else if (taken == 0)
            sentences << Tr::tr("%1 takes no damage.").arg(sideNames[side]);
        else if (const double healed = measure(GroupMeasure::Healing, own)->value; healed >= 0.9 * taken)
            sentences << Tr::tr("%1 heals %2 of the damage that it takes.")
                             .arg(sideNames[side], percentText(healed / taken, 0));
    }
    return sentences + remarks;
}

QString drawCause(const FightOutline& fight, FightEnding ending) {
    if (ending == FightEnding::AllFell)
        return Tr::tr("the last of all sides fell together");
    if (ending == FightEnding::NobodyCanAct)
        return Tr::tr("nobody had anything left that they could do");
    const QString limit = roundedText(toSeconds(fight.timeLimit));
    return fight.clock == Clock::Turns ? Tr::tr("the time limit of %1 rounds was reached").arg(limit)
                                       : Tr::tr("the time limit of %1 s was reached").arg(limit);
}

} // namespace steelyard
