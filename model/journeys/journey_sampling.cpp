// Plays a journey's population, on any number of threads, to the same digits.

#include "model/base/number_text.h"
#include "model/fights/solve/exact_odds.h"
#include "model/game/character.h"
#include "model/game/perks.h"
#include "model/journeys/journey_result.h"
#include "model/project/builtin_ids.h"

#include <ranges>

namespace steelyard {
namespace {

constexpr std::int64_t glancePlayers = 25;
constexpr std::int64_t maxPlayers = 100'000;
/// Fewer could not show how far players differ.
constexpr std::int64_t fewestPlayers = 6;
/// What may be spent on players that were not asked for, where each comes to builds of its own.
constexpr std::int64_t spareInquiries = 600;
/// The fights are settled on so many players, before the rest are played.
constexpr std::int64_t settlingPlayers = 128;
constexpr std::int64_t mostReplays = 4096;
// What all the fights of one journey may take, at the usual precision.
constexpr double solvingTransitions = 1'500'000;
constexpr double settlingSteps = 10'000'000;
/// Too few for one fight to be worth the attempt.
constexpr double fewestTransitions = 5'000;

void addTallies(std::vector<LevelTally>& sums, const std::vector<LevelTally>& more) {
    for (std::size_t level = 0; level < more.size(); ++level) {
        if (level == sums.size()) {
            sums.push_back(more[level]);
            continue;
        }
        LevelTally& sum = sums[level];
        sum.ledger.add(more[level].ledger);
        sum.players += more[level].players;
        sum.xpNeeded = std::max(sum.xpNeeded, more[level].xpNeeded);
        sum.arrivals += more[level].arrivals;
        sum.power += more[level].power;
    }
}

void addPlayersMarks(JourneyResult& result, TimelineMark::Kind kind) {
    std::map<QString, std::vector<Ticks>> firstTimes;
    for (const PlayerHistory& player : result.players) {
        QSet<QString> seen;
        for (const auto& [name, moment] : kind == TimelineMark::Kind::Gear ? player.gear : player.unlocks) {
            if (!seen.contains(name))
                firstTimes[name].push_back(moment.time);
            seen.insert(name);
        }
    }
    const std::size_t middle = (result.players.size() - 1) / 2;
    for (auto& [name, times] : firstTimes) {
        std::ranges::sort(times);
        if (middle < times.size())
            result.marks.push_back({toHours(times[middle]), name, kind});
    }
}

void addMarks(Environment& environment, const RecordId& player, JourneyResult& result) {
    const std::vector<RecordId> perks =
        player.isEmpty()
            ? environment.members(tables::perks)
            : perksOpenTo(environment,
                          environment.record<CharacterFields>(player)[&CharacterFields::characterClass].uncheckedId());
    for (std::size_t track = 0; track < result.tracks.size(); ++track) {
        const JourneyResult::Track& of = result.tracks[track];
        for (const TrackUnlock& unlock : trackUnlocks(environment, of.id, perks, result.finalLevel(track))) {
            const std::optional<double> hours = result.toReach(track, unlock.level, Measure::Hours);
            if (hours && unlock.level > of.firstLevel) {
                result.marks.push_back({*hours, of.name + u' ' + numberText(unlock.level) + ": " + unlock.name,
                                        unlock.isMilestone ? TimelineMark::Kind::Milestone : TimelineMark::Kind::Unlock,
                                        track});
            }
        }
    }
    addPlayersMarks(result, TimelineMark::Kind::Unlock);
    addPlayersMarks(result, TimelineMark::Kind::Gear);
    std::ranges::stable_sort(result.marks, {}, &TimelineMark::hours);
}

void addWares(Environment& environment, const Habits& habits, JourneyResult& result) {
    std::vector<RecordId> items = habits.shop;
    const auto addShop = [&items](const PlannedStage& stage) {
        std::ranges::transform(stage.shop, std::back_inserter(items), &Ware::item);
    };
    const std::size_t reached = std::ranges::max(
        result.players | std::views::transform([](const PlayerHistory& it) { return it.stages.size(); }));
    for (std::size_t stage = 0; stage < reached; ++stage)
        addShop(result.plan->route->stages[stage]);
    for (const PlannedActivity& activity : result.plan->activities) {
        if (activity.area)
            addShop(*activity.area);
    }
    for (const RecordId& member : habits.party) {
        for (const Equipped& held : Character(environment, member).equipment())
            std::erase(items, held.gear.item);
    }
    for (auto item = items.begin(); item != items.end(); ++item) {
        // The policy buys only gear, so it says nothing of potions.
        const std::optional<std::vector<RecordId>> places = Gear(environment, *item).allowedSlots();
        if (std::ranges::find(items, *item) == item && places && !places->empty())
            result.wares.push_back({Path{tables::items, *item}, environment.title(tables::items, *item)});
    }
}

class JourneySampler {
public:
    JourneySampler(Environment& environment, const RecordId& journey, const Sampling& sampling,
                   const Execution& execution)
        : m_plan(planJourney(environment, journey, execution.stop)),
          m_builds(environment, journey, sampling, execution.stop),
          m_sampling(sampling),
          m_execution(execution) {}

    const std::shared_ptr<const JourneyPlan>& plan() const { return m_plan; }
    const Habits& habits() const { return m_builds.habits(); }

    JourneyResult sample() {
        // The first player shows whether chance has a say, and how many fights must share the effort.
        m_builds.setEffort(m_builds.effort().runs, 0);
        play(1);
        if (m_result.isExact)
            return std::move(m_result);
        if (m_sampling.effort == Effort::Glance) {
            m_result.isFinal = false;
            play(m_sampling.runs.value_or(std::min(m_plan->players, glancePlayers)));
            return std::move(m_result);
        }
        if (m_sampling.runs == 1)
            return std::move(m_result);
        const std::int64_t firstFights = m_builds.sampled().fights;
        const bool hasVaried = m_result.players.front().hasVaried;
        const std::int64_t wanted = std::min(m_sampling.runs ? *m_sampling.runs : playersWanted(), maxPlayers);
        // Later players meet fewer and fewer new fights.
        const double fights = 1 + static_cast<double>(firstFights + (m_builds.sampled().fights - firstFights) *
                                                                        std::min(wanted, fewestPlayers));
        const double transitions = std::min(exactTransitionBudget, std::min(1.0, care()) * solvingTransitions / fights);
        m_builds.setEffort(m_builds.effort().runs, transitions < fewestTransitions ? 0 : transitions);
        if (!hasVaried) {
            play(1);
            if (m_result.isExact)
                return std::move(m_result);
        }
        do {
            play(std::min(wanted, settlingPlayers));
            replay();
        } while (raiseEffort(wanted));
        if (wanted > settlingPlayers) {
            play(wanted);
            replay();
        }
        return std::move(m_result);
    }

private:
    /// How many times the usual work the wanted precision takes.
    double care() const { return std::pow(Sampling().precision / m_sampling.precision, 2); }

    /// One for each batch if that is cheap, which the second player shows.
    std::int64_t playersWanted() {
        const std::int64_t before = m_builds.inquiries();
        play(2);
        const std::int64_t affordable = spareInquiries / std::max<std::int64_t>(1, m_builds.inquiries() - before);
        const std::int64_t enough = std::clamp(affordable, fewestPlayers, std::int64_t{batchCount});
        return static_cast<std::int64_t>(static_cast<double>(std::max(m_plan->players, enough)) *
                                         std::max(1.0, care()));
    }

    /// One thread at a time plays a batch, in order. So sums are made in one order.
    std::vector<LevelTallies> playBatches(std::vector<PlayerHistory>& players, bool isReplay) {
        std::vector<LevelTallies> batches(std::min(batchCount, players.size()), LevelTallies(m_plan->tracks.size()));
        forEachInParallel(std::ssize(batches), m_execution, [&](int /*worker*/, std::size_t batch) {
            for (std::size_t player = batch; player < players.size(); player += batchCount)
                players[player] = playJourney(m_plan, m_builds, static_cast<std::int64_t>(player), batches[batch],
                                              isReplay ? Replay(batch) : Replay());
        });
        return batches;
    }

    void play(std::int64_t players) {
        m_result.players.resize(players);
        m_result.tracks.assign(m_plan->tracks.size(), {});
        for (LevelTallies& batch : playBatches(m_result.players, false)) {
            for (std::size_t track = 0; track < batch.size(); ++track) {
                addTallies(m_result.tracks[track].levels, batch[track]);
                m_result.tracks[track].byBatch.push_back(std::move(batch[track]));
            }
        }
        m_result.isExact = !m_result.players.front().hasVaried && m_builds.sampled().fights == 0;
    }

    void replay() {
        m_result.replays.resize(m_builds.sampled().fights == 0 ? 0
                                                               : std::min(std::ssize(m_result.players), mostReplays));
        m_result.fightRuns = m_builds.effort().runs;
        for (LevelTallies& batch : playBatches(m_result.replays, true)) {
            for (std::size_t track = 0; track < batch.size(); ++track)
                m_result.tracks[track].byReplay.push_back(std::move(batch[track]));
        }
    }

    /// Gives the sampled fights more runs, unless their error is small beside the result or the players' own, or no
    /// more can be spent.
    bool raiseEffort(std::int64_t players) {
        constexpr double mostGrowth = 64;
        if (m_result.replays.empty())
            return false;
        double growth = m_result.ending() == JourneyEnding::NeverWins ? mostGrowth : 0;
        for (const Measure measure : {Measure::Hours, Measure::Kills}) {
            const Estimate found = *m_result.estimate(JourneyResult::atEnd(measure));
            const double ofFights = m_result.fightError(JourneyResult::atEnd(measure)).size();
            const double ofPlayers =
                std::sqrt(std::max(0.0, std::pow(found.margin, 2) - std::pow(ofFights, 2)) *
                          static_cast<double>(m_result.players.size()) / static_cast<double>(players));
            const double enough = std::max(2 * m_sampling.precision * found.value, ofPlayers / 2);
            if (ofFights > enough)
                growth = std::max({growth, 2.0, enough > 0 ? 1.5 * std::pow(ofFights / enough, 2) : mostGrowth});
        }
        const auto spent = static_cast<double>(std::max<std::int64_t>(1, m_builds.sampled().steps));
        growth = std::min({growth, mostGrowth, care() * settlingSteps / spent});
        if (growth < 2)
            return false;
        const ProbeEffort effort = m_builds.effort();
        m_builds.setEffort(static_cast<std::int64_t>(static_cast<double>(effort.runs) * growth), effort.transitions);
        return true;
    }

    std::shared_ptr<const JourneyPlan> m_plan;
    Builds m_builds;
    const Sampling& m_sampling;
    const Execution& m_execution;
    JourneyResult m_result;
};

} // namespace

JourneyResult sampleJourney(Environment& environment, const RecordId& journey, const Sampling& sampling,
                            const Execution& execution) {
    JourneySampler sampler(environment, journey, sampling, execution);
    JourneyResult result = sampler.sample();
    result.plan = sampler.plan();
    const JourneyPlan& plan = *result.plan;
    result.name = environment.title(tables::journeys, journey);
    result.caps = plan.caps;
    result.reward = plan.reward;
    result.hasPower = sampler.habits().hasPower;
    result.hasSessions = plan.hoursPerDay.has_value();
    for (const PlannedActivity& activity : plan.activities)
        result.activities.push_back(activity.source);
    for (std::size_t index = 0; index < plan.tracks.size(); ++index) {
        const PlannedTrack& planned = plan.tracks[index];
        JourneyResult::Track& track = result.tracks[index];
        track.id = planned.id;
        track.name = planned.name;
        track.firstLevel = plan.startLevels[planned.slot];
        track.singleLevels = planned.singleLevels;
    }
    addMarks(environment, sampler.habits().character, result);
    if (sampler.habits().seeksGear)
        addWares(environment, sampler.habits(), result);
    if (plan.route)
        sumUpRoute(*plan.route, result);
    else
        findWalls(result);
    return result;
}

} // namespace steelyard
