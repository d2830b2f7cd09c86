#include "model/findings/gear_power.h"

#include "model/charts/peer_trial.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_variant.h"
#include "model/game/loadout.h"
#include "model/project/drafts.h"

namespace steelyard {
namespace {

constexpr double wantedPowerMargin = 0.03;
constexpr std::int64_t mostPowerSteps = 150'000;

/// The last power of each item, apart from the shared cache, whose results thousands of items would push out.
struct KnownPowers {
    struct Entry {
        Sampling sampling;
        DependenciesPtr dependencies;
        std::optional<Estimate> power;
        std::shared_ptr<const ReadSet> reads; ///< Only of the duel with an empty slot.
    };

    std::mutex mutex;
    QHash<QStringList, Entry> entries;
};

std::optional<Estimate> playForPower(const Evaluator& asker, const Snapshot& snapshot, ReadSet& reads,
                                     const PowerTrial& trial, const RecordId& item) {
    FightVariant variant(snapshot, &reads, trial.fight, "power");
    variant.put(0, {tables::characters, trial.wearer});
    variant.put(1, {tables::characters, trial.opponent});
    const Path wearer = variant.lead(0);
    variant.set(wearer / &CharacterFields::equipment / trial.slot, {});
    if (!item.isEmpty())
        variant.wear(wearer, trial.slot, item);
    variant.reduceToDuel();
    variant.setUnfailing(1);
    Environment environment(variant.project(), &reads);
    Compiler compiler;
    if (!item.isEmpty() &&
        Character(environment, wearer.record).whyInactive(compiler, {trial.slot, Gear(environment, item)}))
        return std::nullopt;
    const Execution execution{.threads = 1, .stop = asker.execution().stop};
    const auto play = [&](const Sampling& sampling) {
        return FightStudy::simulate(environment, variant.fight(), sampling, execution);
    };
    const auto dealtIn = [](const FightResult& it) {
        return it.measure(GroupMeasure::DamageDealt, it.groupsOnSide(0));
    };
    const FightResult first = play({.seed = asker.sampling().seed, .effort = Effort::Glance});
    std::optional<Estimate> power = dealtIn(first);
    if (!power || power->margin <= wantedPowerMargin * power->value)
        return power;
    const double times = std::min(std::pow(power->margin / (wantedPowerMargin * power->value), 2),
                                  static_cast<double>(mostPowerSteps) / static_cast<double>(first.steps + 1));
    const auto runs = static_cast<std::int64_t>(times * static_cast<double>(first.runs));
    return times < 2 ? power : dealtIn(play({.seed = asker.sampling().seed, .runs = runs}));
}

KnownPowers::Entry knownPower(const Evaluator& evaluator, const Snapshot& snapshot, const PowerTrial& trial,
                              const RecordId& item) {
    auto& known = snapshot.memory<KnownPowers>();
    const QStringList key{trial.fight.text(), trial.wearer.text(), trial.opponent.text(), trial.slot.text(),
                          item.text()};
    std::unique_lock lock(known.mutex);
    KnownPowers::Entry entry = known.entries.value(key);
    lock.unlock();
    if (entry.dependencies && entry.sampling == evaluator.sampling() && entry.dependencies->holdIn(snapshot))
        return entry;
    ReadSet reads;
    const auto played = catching([&] { return playForPower(evaluator, snapshot, reads, trial, item); });
    entry = {.sampling = evaluator.sampling(), .power = played ? *played : std::nullopt};
    if (item.isEmpty()) {
        entry.reads = std::make_shared<const ReadSet>(reads);
    } else {
        // Nearly all that the duel reads is the same for every item, and is kept once.
        const KnownPowers::Entry bare = knownPower(evaluator, snapshot, trial, {});
        for (const Read& read : std::exchange(reads, {}).all()) {
            if (!bare.reads->contains(read))
                reads.add(read.kind, read.table, read.record, read.field);
        }
        reads.add(bare.dependencies);
    }
    entry.dependencies = std::make_shared<const Dependencies>(snapshot, std::move(reads));
    lock.lock();
    known.entries.insert(key, entry);
    return entry;
}

} // namespace

std::optional<PowerTrial> powerTrialFor(const Snapshot& snapshot, const RecordId& item) {
    if (finishedRecords(snapshot.builtIn(tables::fights)).empty())
        return std::nullopt;
    const auto trial = catching([&]() -> std::optional<PowerTrial> {
        Environment environment(snapshot);
        const PeerTrial parties = withPartiesPicked(environment, {Path{tables::items, item}});
        const std::vector<RecordId> places = slotsFor(Character(environment, parties.wearer), Gear(environment, item));
        if (places.empty())
            return std::nullopt;
        return PowerTrial{parties.fight, parties.wearer, parties.opponent, places.front()};
    });
    return trial ? *trial : std::nullopt;
}

std::optional<Estimate> powerOf(const Evaluator& evaluator, const Snapshot& snapshot, const PowerTrial& trial,
                                const RecordId& item) {
    return knownPower(evaluator, snapshot, trial, item).power;
}

GearPowers powersOf(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& items) {
    const std::optional<PowerTrial> trial = powerTrialFor(snapshot, items.front());
    if (!trial)
        return {};
    std::vector<std::optional<Estimate>> powers(items.size());
    evaluator.forEach(items.size(),
                      [&](Evaluator& own, std::size_t it) { powers[it] = powerOf(own, snapshot, *trial, items[it]); });
    const Estimate bare = powerOf(evaluator, snapshot, *trial, {}).value_or(Estimate());
    std::vector<double> values;
    for (const std::optional<Estimate>& power : powers) {
        if (power)
            values.push_back(power->value);
    }
    if (std::ranges::none_of(powers, [&bare](const auto& it) { return it && differsClearly(*it, bare); }))
        return {};
    std::ranges::sort(values, std::greater());
    GearPowers found;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const std::optional<Estimate>& power = powers[index]) {
            const auto stronger = std::ranges::lower_bound(values, power->value, std::greater()) - values.begin();
            found.insert(items[index], {*power, std::min(bare.value, values.back()), values.front(),
                                        static_cast<int>(stronger) + 1, static_cast<int>(values.size()), *trial});
        }
    }
    return found;
}

} // namespace steelyard
