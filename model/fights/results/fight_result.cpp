#include "model/fights/results/fight_result.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/simulation/caveats.h"

#include <numeric>

namespace steelyard {
namespace {

constexpr std::array lengthShares{0.1, 0.5, 0.9};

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
    case GroupMeasure::Kills:
        return {group.kills};
    case GroupMeasure::AmmoSpent:
        return {group.ammo};
    case GroupMeasure::DurabilitySpent:
        return {group.durability};
    case GroupMeasure::DamageBy:
        return {group.damageBy[subject]};
    case GroupMeasure::TimesUsed:
        return {group.timesUsed[subject]};
    case GroupMeasure::Uptime:
        break;
    }
    return {group.uptime[subject], group.timeStanding};
}

} // namespace

void FightResult::makeExact() {
    normalise();
    runs = 1;
    isExact = isSolved = true;
    std::ranges::transform(lengthShares, lengthPercentiles.begin(),
                           [this](double share) { return Estimate{durationQuantile(share)}; });
}

void FightResult::noteRuns(const std::vector<FightEndings>& byBatch) {
    notableRuns = {atQuantile(0).firstRun, atQuantile(0.5).firstRun, atQuantile(1).firstRun};
    std::vector<Observation> lengths;
    for (std::size_t batch = 0; batch < byBatch.size(); ++batch) {
        for (const auto& [bin, length] : byBatch[batch].byDuration)
            lengths.push_back({toSeconds(byDuration.at(bin).duration), length.total(), batch});
    }
    std::ranges::transform(lengthShares, lengthPercentiles.begin(), [&](double share) {
        return isExact ? Estimate{durationQuantile(share)} : *sampledPercentile(lengths, share);
    });
}

Estimate FightResult::rateOf(double count) const {
    // Agresti and Coull's interval, which does not shrink to nothing at 0% or 100%.
    const double trials = static_cast<double>(runs) + z95 * z95;
    const double centre = (count + z95 * z95 / 2) / trials;
    return {count / static_cast<double>(runs), isExact ? 0 : z95 * std::sqrt(centre * (1 - centre) / trials)};
}

Estimate FightResult::rateOfEndings(std::ptrdiff_t first, std::ptrdiff_t last) const {
    const bool isDraw = last > std::ssize(winsBySide);
    Estimate rate =
        rateOf(isDraw ? draws() : std::accumulate(winsBySide.begin() + first, winsBySide.begin() + last, 0.0));
    if (isExact)
        return rate;
    std::vector<Ratio> parts;
    for (const std::vector<double>& endings : endingsByBatch)
        parts.push_back(
            {std::accumulate(endings.begin() + first, endings.begin() + last, 0.0), batches[parts.size()].runs});
    rate.error = asShare(*sampledRatio(parts), static_cast<double>(runs)).error;
    return rate;
}

std::pair<double, double> FightResult::intervalOf(double count) const {
    const auto [rate, margin, error] = rateOf(count);
    const double centre = isExact ? rate : (count + z95 * z95 / 2) / (static_cast<double>(runs) + z95 * z95);
    return {std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

double FightResult::losses() const {
    return std::accumulate(winsBySide.begin() + 1, winsBySide.end(), 0.0);
}

double FightResult::draws() const {
    return std::accumulate(byEnding.begin() + 1, byEnding.end(), 0.0);
}

std::optional<Estimate> FightResult::meanOver(const std::function<Ratio(const Tally&)>& partsOf) const {
    std::vector<Ratio> parts;
    std::ranges::transform(batches, std::back_inserter(parts), partsOf);
    if (!isExact)
        return sampledRatio(parts);
    const std::optional<double> ratio = ratioOf(parts);
    return ratio ? std::optional(Estimate{*ratio}) : std::nullopt;
}

Estimate FightResult::meanDuration() const {
    return *meanOver([](const Tally& batch) { return Ratio{batch.duration, batch.runs}; });
}

Estimate FightResult::oddsOf(const std::function<double(const Tally&)>& count) const {
    Estimate mean = *meanOver([&count](const Tally& batch) { return Ratio{count(batch), batch.runs}; });
    if (isExact)
        return mean;
    Estimate rate = rateOf(mean.value * static_cast<double>(runs));
    rate.value = mean.value;
    rate.error = asShare(mean, static_cast<double>(runs)).error;
    return rate;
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
            return std::ranges::none_of(batches,
                                        [&](const Tally& batch) { return batch.groups[group].uptime[index] > 0; });
        });
        if (counted.empty())
            return Estimate{};
    }
    const bool isPerRun = what != HealthLeft && what != SurvivalRate && what != HitsToKill && what != Uptime;
    const std::optional<Estimate> mean = meanOver([&](const Tally& batch) {
        Ratio sum;
        if (isPerRun)
            sum.below = what == DamagePerSecond ? batch.duration : batch.runs;
        for (const int group : counted) {
            const Ratio part = partsOfGroup(what, batch.groups[group], groups[group].members * batch.runs, index);
            sum = {sum.above + part.above, sum.below + part.below};
        }
        return sum;
    });
    const bool isShare = what == HealthLeft || what == SurvivalRate || what == Uptime;
    return mean && isShare && !isExact ? asShare(*mean, static_cast<double>(runs)) : mean;
}

Estimate FightResult::damageShare(int group) const {
    const Groups allies = groupsOnSide(groups[group].side);
    const auto partsOf = [&](const Tally& batch) {
        Ratio parts{batch.groups[group].dealt};
        for (const int ally : allies)
            parts.below += batch.groups[ally].dealt;
        return parts;
    };
    return meanOver(partsOf).value_or(Estimate());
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
    sentences += remarks;
    return caveats.isEmpty() ? sentences : sentences << caveatSentence(caveats);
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
