#include "model/journeys/journey.h"

#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/journeys/campaign.h"
#include "model/journeys/outfitter.h"
#include "model/journeys/reward_window.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

// A journey's own rolls, apart from those of its formulas' steps.
constexpr RollKind mixRoll{24};
constexpr RollKind fightRoll{25};
constexpr RollKind deathRoll{26};
constexpr RollKind lootRoll{27};

/// Failed tries are given up if the rest of the journey would bring a kill less often than this.
constexpr double faintestHope = 1e-3;

enum class Try { Kill, Death, Draw };

class Player {
public:
    Player(const std::shared_ptr<const JourneyPlan>& plan, Builds& builds, std::int64_t number, LevelTallies& tallies,
           Replay replay)
        : m_builds(builds),
          m_tallies(tallies),
          m_replay(replay),
          m_chance(builds.seed(), 1),
          m_levels(plan->startLevels),
          m_windows(plan->limits.begin(), plan->limits.end()),
          m_activities(plan->activities.size()),
          m_isUnlocked(plan->unlocks.size()),
          m_ledger(plan->activities.size(), plan->caps.size()),
          m_purse(builds.habits().startMoney, m_ledger),
          m_campaign(builds, m_purse, number),
          m_outfitter(builds, m_purse, [this](const QString& item) { m_history.gear.emplace_back(item, now()); }) {
        m_chance.beginRun(number);
        m_tracks.assign(plan->tracks.size(), {.gains = m_ledger, .atLevelStart = m_ledger});
        m_history.levelUps.assign(plan->tracks.size(), {Moment{}});
        adopt(plan);
    }

    PlayerHistory play() {
        for (const RuleId trait : m_plan->traits)
            m_traits.push_back(valueOf(trait));
        planSessions();
        m_hasLevelled = true;
        settle();
        std::optional<JourneyEnding> ending;
        for (std::int64_t tries = 0; !ending; ++tries) {
            throwIfCancelled(m_builds.stop());
            ending = tries == maxJourneyKills ? JourneyEnding::KillLimit : step();
        }
        m_history.ending = *ending;
        m_history.total = m_ledger;
        for (std::size_t track = 0; track < m_tracks.size(); ++track) {
            m_history.total.add(m_tracks[track].gains);
            noteStall(track);
            // The last level is not got through, so its time says nothing, but its deaths and money count.
            Ledger& last = tallyOf(track, m_history.levelUps[track].size() - 1).ledger;
            last.deaths += m_ledger.deaths - m_tracks[track].atLevelStart.deaths;
            last.money += m_ledger.money - m_tracks[track].atLevelStart.money;
        }
        m_history.money = m_purse.money();
        m_history.stages = m_walker.visits();
        m_history.hasVaried = m_chance.hasVaried() || m_campaign.hasVaried();
        return std::move(m_history);
    }

private:
    struct RunningRule {
        Machine machine;
        bool varies = false;
        std::int64_t levelsSeen = -1;
        double value = 0;
    };
    struct TrackState {
        double xp = 0; ///< Towards the next level.
        Ledger gains;  ///< Its XP and losses alone.
        Ledger atLevelStart;
        std::size_t levelsGreeted = 0;
        Stall drought; ///< Since when it has gained nothing, and why.
    };
    struct FightOdds {
        double win = 0;
        double loss = 0;
        double seconds = 0;
        std::vector<double> figures;
    };
    struct ActivityState {
        double credit = 0; ///< In a rotation.
        PityCounters pity;
        std::map<FightChanges, FightOdds> odds; ///< For the build as it is.
    };

    Ticks now() const { return m_history.end.time; }

    void adopt(const std::shared_ptr<const JourneyPlan>& plan) {
        if (std::exchange(m_plan, plan) == plan)
            return;
        m_rules.clear();
        for (std::size_t rule = 0; rule < plan->rules.size(); ++rule)
            m_rules.push_back({Machine(*plan->code.programs[rule]), plan->rules[rule].varies});
        m_values.resize(plan->rules.size());
    }

    double valueOf(RuleId id) {
        RunningRule& rule = m_rules[static_cast<std::size_t>(id)];
        if (rule.varies || rule.levelsSeen != m_levelUps) {
            const double hours = toHours(now());
            const std::array clock{hours, m_ledger.kills, hours / m_history.hoursPerDay, m_ledger.deaths,
                                   m_purse.money()};
            rule.value = rule.machine.run({m_levels.data(), clock.data(), m_values.data(), m_traits.data(), m_figures},
                                          m_chance);
            rule.levelsSeen = m_levelUps;
        }
        return rule.value;
    }

    double valueOr(const std::optional<RuleId>& rule, double otherwise = 0) {
        return rule ? valueOf(*rule) : otherwise;
    }

    [[noreturn]] void fail(RuleId rule, const QString& cause) const {
        throw Failure{ErrorKind::BadValue, cause, m_plan->rules[static_cast<std::size_t>(rule)].origin};
    }

    void planSessions() {
        const double hours = m_history.hoursPerDay = valueOr(m_plan->hoursPerDay, 24);
        m_session = ticksFromSeconds(hours * 3600 / m_plan->sessionsPerDay);
        if (m_session < oneBeat || hours > 24)
            fail(*m_plan->hoursPerDay,
                 Tr::tr("a day has between a moment and 24 hours of play, not %1").arg(numberText(hours)));
        m_break = ticksFromSeconds((24 - hours) * 3600 / m_plan->sessionsPerDay);
    }

    /// With the breaks between sessions. The last instant of a session is still its own.
    Ticks calendarTime() const { return m_break == Ticks() ? now() : now() + (now() - Ticks(1)) / m_session * m_break; }

    bool isAtTop(const PlannedTrack& track) const { return track.maxLevel && m_levels[track.slot] >= *track.maxLevel; }

    bool canGrow() const {
        return !std::ranges::all_of(m_plan->tracks, [this](const PlannedTrack& track) { return isAtTop(track); });
    }

    RouteWalker::Progress progress() const { return {now(), m_levels[m_plan->tracks.front().slot], canGrow()}; }

    /// Judged by the odds of the tries since the last kill, since a rare win may be long in coming.
    bool isHopeless() {
        const double ahead = toSeconds(m_plan->timeLimit - now()) / toSeconds(now() - m_lastKill);
        if (m_campaign.hasVaried())
            m_killsDue =
                std::max(m_killsDue, m_campaign.winChance() * m_lastSurvival * static_cast<double>(m_failures));
        return m_killsDue * ahead < faintestHope;
    }

    /// One try, unless the journey ends before it.
    std::optional<JourneyEnding> step() {
        if (valueOf(m_plan->until) != 0)
            return JourneyEnding::GoalReached;
        if (m_plan->route && m_walker.isDone(*m_plan->route))
            return JourneyEnding::RouteDone;
        if (!m_plan->route && !canGrow())
            return JourneyEnding::TopLevels;
        if (!m_plan->waitsOnClock && m_failures > 0 && m_failures % maxFruitlessTries == 0 && isHopeless())
            return JourneyEnding::NeverWins;
        if (!m_plan->waitsOnClock && m_barrenKills >= maxFruitlessTries * (m_chance.hasVaried() ? 100 : 1))
            return JourneyEnding::NoProgress;
        std::optional<std::size_t> index = chooseActivity();
        if (!index)
            return JourneyEnding::NothingToDo;
        if (m_plan->activities[*index].isOnRoute)
            index = chooseOnRoute();
        const PlannedActivity& activity = m_plan->activities[*index];
        workOutValues(activity);

        const auto [result, seconds] = attempt(activity, m_activities[*index]);
        if (seconds != m_lastSeconds)
            m_lastTime = ticksFromSeconds(m_lastSeconds = seconds);
        if (m_lastTime <= Ticks::zero()) {
            throw Failure{ErrorKind::BadValue, Tr::tr("a kill must take some time, not %1 s").arg(numberText(seconds)),
                          (activity.source.path / &ActivityFields::killTime).text()};
        }
        if (now() + m_lastTime > m_plan->timeLimit) {
            m_history.end.time = m_plan->timeLimit;
            return JourneyEnding::TimeLimit;
        }
        m_history.end.time += m_lastTime;
        m_ledger.seconds += seconds;
        m_ledger.activitySeconds[*index] += seconds;
        if (activity.cost)
            m_purse.book(Flow::Costs, valueOf(*activity.cost));
        if (activity.isOnRoute)
            m_walker.count(*m_plan->route, m_lastTime, result == Try::Kill, result == Try::Death);
        if (result == Try::Kill)
            kill(activity, m_activities[*index]);
        else
            failTry(*index, result, seconds);
        if (m_builds.habits().carriesOver && !activity.fight.isEmpty())
            m_campaign.recover(m_outfitter.build());
        settle();
        return std::nullopt;
    }

    void workOutValues(const PlannedActivity& activity) {
        for (std::size_t i = 0; i < activity.values.size(); ++i)
            m_values[i] = valueOf(activity.values[i]);
    }

    std::size_t chooseOnRoute() {
        const PlannedStage& stage = m_walker.choose(*m_plan->route, progress(), [this](const PlannedEncounter& it) {
            const PlannedActivity& activity = m_plan->activities[it.activity];
            workOutValues(activity);
            return usualOdds(activity, m_activities[it.activity]).win;
        });
        m_mix.clear();
        for (const PlannedEncounter& encounter : stage.encounters)
            m_mix.emplace_back(encounter.activity, encounter.weight);
        return drawFromMix();
    }

    std::optional<std::size_t> chooseActivity() {
        const std::vector<PlannedActivity>& activities = m_plan->activities;
        m_mix.clear();
        for (std::size_t index = 0; index < activities.size(); ++index) {
            const PlannedActivity& activity = activities[index];
            const bool isRouteAgain = index > 0 && activity.isOnRoute && activities[index - 1].isOnRoute;
            if (isRouteAgain || (!m_mix.empty() && !activity.weight) || valueOf(activity.condition) == 0)
                continue;
            if (!activity.weight)
                return index;
            if (const double weight = valueOf(*activity.weight); weight > 0)
                m_mix.emplace_back(index, weight);
        }
        return m_mix.empty() ? std::nullopt : std::optional(drawFromMix());
    }

    std::size_t drawFromMix() {
        if (m_mix.size() == 1)
            return m_mix.front().first;
        double total = 0;
        for (const auto& [index, weight] : m_mix)
            total += weight;
        if (m_plan->mixesInRotation) {
            // Each gains credit by its weight, and the richest pays for its turn.
            for (const auto& [index, weight] : m_mix)
                m_activities[index].credit += weight;
            const std::size_t richest =
                std::ranges::max(m_mix, {}, [this](const auto& it) { return m_activities[it.first].credit; }).first;
            m_activities[richest].credit -= total;
            return richest;
        }
        double left = m_chance.uniform(mixRoll, 0, total);
        for (const auto& [index, weight] : m_mix) {
            left -= weight;
            if (left < 0)
                return index;
        }
        return m_mix.back().first;
    }

    void workOutChanges(const PlannedActivity& activity) {
        m_changes.clear();
        for (const auto& [path, rule] : activity.changes)
            m_changes.push_back(valueOf(rule));
    }

    FightOdds oddsIn(const FightResult& result, const PlannedActivity& activity) const {
        const double roundTime = m_builds.habits().roundTime;
        const Estimate length = outcomeFigure(result, {OutcomeFigure::Kind::Duration}, roundTime);
        // A replay may move a rough length down to nothing, and a try must take time.
        FightOdds odds{figureIn(result.winRate(), m_replay), figureIn(result.lossRate(), m_replay),
                       std::max(figureIn(length, m_replay), length.value / 2)};
        for (const OutcomeFigure& figure : activity.figures)
            odds.figures.push_back(figureIn(outcomeFigure(result, figure, roundTime), m_replay));
        return odds;
    }

    /// For the build as it is, with nothing worn out or used up.
    const FightOdds& usualOdds(const PlannedActivity& activity, ActivityState& state) {
        workOutChanges(activity);
        if (const auto known = state.odds.find(m_changes); known != state.odds.end())
            return known->second;
        return state.odds[m_changes] = oddsIn(*m_builds.fight(m_outfitter.build(), activity, m_changes), activity);
    }

    const FightOdds& oddsOf(const PlannedActivity& activity, ActivityState& state) {
        if (!m_builds.habits().carriesOver)
            return usualOdds(activity, state);
        workOutChanges(activity);
        return m_lastFight =
                   oddsIn(m_campaign.play(m_builds.campaignFight(m_outfitter.build(), activity, m_changes)), activity);
    }

    std::pair<Try, double> attempt(const PlannedActivity& activity, ActivityState& state) {
        Try result = Try::Kill;
        double seconds = 0;
        double win = 1;
        if (!activity.fight.isEmpty()) {
            const FightOdds& odds = oddsOf(activity, state);
            m_figures = odds.figures.data();
            seconds = odds.seconds;
            win = odds.win;
            if (!m_chance.happens(fightRoll, odds.win))
                result = m_chance.happens(fightRoll, odds.loss / (1 - odds.win) + (odds.win + odds.loss >= 1 ? 1 : 0))
                             ? Try::Death
                             : Try::Draw;
        }
        seconds += valueOr(activity.killTime);
        const double deathChance = valueOr(activity.deathChance);
        if (activity.deathChance && m_chance.happens(deathRoll, deathChance))
            result = Try::Death;
        m_lastSurvival = std::clamp(1 - deathChance, 0.0, 1.0);
        m_killsDue += win * m_lastSurvival;
        const double lost = result == Try::Death ? valueOr(activity.deathTime) : 0;
        if (lost < 0)
            fail(*activity.deathTime, Tr::tr("it cannot be negative"));
        return {result, seconds + lost};
    }

    void failTry(std::size_t activity, Try result, double seconds) {
        ++m_failures;
        m_ledger.failedSeconds += seconds;
        if (result == Try::Death) {
            ++m_ledger.deaths;
            m_purse.book(Flow::Deaths, valueOr(m_plan->activities[activity].deathCost));
        }
        for (TrackState& track : m_tracks) {
            if (track.drought.since >= m_lastKill || m_failures >= maxFruitlessTries)
                track.drought = {0, track.drought.since,
                                 m_killsDue > 0 ? Stall::Cause::RareWins : Stall::Cause::Defeats, activity};
        }
    }

    void kill(const PlannedActivity& activity, ActivityState& state) {
        m_failures = 0;
        m_killsDue = 0;
        m_lastKill = now();
        ++m_history.end.kills;
        ++m_ledger.kills;
        std::optional<std::size_t> lock;
        for (std::size_t i = 0; i < m_windows.size(); ++i) {
            if (valueOf(activity.limitApplies[i]) != 0 && !m_windows[i].admit(calendarTime()) && !lock)
                lock = i;
        }
        // All of a kill's rewards are worked out from the levels before it.
        bool hasGained = false;
        for (std::size_t track = 0; track < m_tracks.size(); ++track)
            hasGained = award(track, activity.rewards[track], lock) || hasGained;
        if (lock) {
            ++m_history.unpaidKills;
            return;
        }
        const double money = m_purse.money();
        if (activity.income)
            m_purse.book(Flow::Kills, valueOf(*activity.income));
        if (activity.loot && m_chance.happens(lootRoll, valueOr(activity.lootChance, 1)))
            drop(activity, state);
        for (const PlannedDrop& dropped : activity.drops) {
            if (m_chance.happens(lootRoll, dropped.chance) && !m_campaign.store(dropped.item, 1))
                m_outfitter.find({dropped.item}, 1);
        }
        m_barrenKills = hasGained || (m_purse.money() > money && m_outfitter.isSaving()) ? 0 : m_barrenKills + 1;
        for (std::size_t track = 0; track < m_tracks.size(); ++track)
            levelUp(track);
    }

    /// Says whether the track gained XP.
    bool award(std::size_t index, RuleId rule, const std::optional<std::size_t>& lock) {
        TrackState& track = m_tracks[index];
        const double xp = valueOf(rule);
        if (isAtTop(m_plan->tracks[index]))
            return false;
        Stall drought{index, track.drought.since};
        double worst = 0;
        for (std::size_t cap = m_windows.size(); cap < m_plan->caps.size(); ++cap) {
            const double lost = m_rules[static_cast<std::size_t>(rule)].machine.output(cap - m_windows.size());
            track.gains.lost[cap] += lost;
            if (lost > worst)
                drought = {index, drought.since, Stall::Cause::Cap, cap};
            worst = std::max(worst, lost);
        }
        if (lock && xp > 0) {
            track.gains.lost[*lock] += xp;
            drought = {index, drought.since, Stall::Cause::Cap, *lock};
        }
        track.drought = drought;
        if (lock)
            return false;
        track.gains.xp += xp;
        track.xp = std::max(0.0, track.xp + xp);
        if (xp > 0)
            track.drought.since = now();
        return xp > 0;
    }

    void drop(const PlannedActivity& activity, ActivityState& state) {
        state.pity.resize(activity.loot->counters);
        const std::vector<LootDraw> draws = activity.loot->draws(state.pity);
        if (draws.empty())
            return;
        auto draw = draws.begin();
        for (double left = draws.size() > 1 ? m_chance.uniform(lootRoll, 0, 1) : 0; draw + 1 != draws.end(); ++draw) {
            left -= draw->probability;
            if (left < 0)
                break;
        }
        state.pity = draw->after;
        const auto count = static_cast<double>(draw->count);
        if (draw->item.isEmpty() || m_campaign.store(draw->item, count))
            return;
        FoundItem found{draw->item};
        for (const auto& [field, rule] : activity.lootValues)
            found.values.emplace_back(field, valueOf(rule));
        m_outfitter.find(found, count);
    }

    double xpNeeded(const PlannedTrack& track) {
        const double level = m_levels[track.slot];
        if (const auto single = track.singleLevels.find(level); single != track.singleLevels.end())
            return single->second;
        if (!track.curve)
            throw Failure{ErrorKind::BadValue, Tr::tr("a value is needed here"),
                          Path{tables::tracks, track.id, idOf(&TrackFields::curve)}.text()};
        const double needed = valueOf(*track.curve);
        if (needed < 0)
            fail(*track.curve, Tr::tr("level %1 needs a negative amount of XP").arg(numberText(level)));
        if (level >= maxTrackLevel)
            fail(*track.curve, Tr::tr("the level passes %1; is the XP needed too low?").arg(numberText(maxTrackLevel)));
        return needed;
    }

    LevelTally& tallyOf(std::size_t track, std::size_t level) {
        if (level >= m_tallies[track].size())
            m_tallies[track].resize(level + 1, {Ledger(m_plan->activities.size(), m_plan->caps.size())});
        return m_tallies[track][level];
    }

    void levelUp(std::size_t index) {
        const PlannedTrack& track = m_plan->tracks[index];
        TrackState& state = m_tracks[index];
        while (!isAtTop(track)) {
            const double needed = xpNeeded(track);
            if (state.xp < needed)
                return;
            state.xp -= needed;
            Ledger soFar = m_ledger;
            soFar.add(state.gains);
            Ledger spent = soFar;
            spent.add(std::exchange(state.atLevelStart, soFar), -1);
            LevelTally& tally = tallyOf(index, m_history.levelUps[index].size() - 1);
            tally.ledger.add(spent);
            tally.xpNeeded = needed;
            ++tally.players;
            ++m_levels[track.slot];
            ++m_levelUps;
            m_hasLevelled = true;
            m_history.levelUps[index].push_back(m_history.end);
        }
    }

    /// Lets the policies act on what has changed, and notes what has been unlocked.
    void settle() {
        const bool hasBuild = !m_builds.habits().character.isEmpty();
        if (hasBuild && m_hasLevelled) {
            std::map<RecordId, double> levels;
            for (const PlannedTrack& track : m_plan->tracks)
                levels[track.id] = m_levels[track.slot];
            m_outfitter.reachLevels(std::move(levels));
        }
        if (m_plan->route)
            m_outfitter.addWares(m_walker.advance(*m_plan->route, progress()));
        m_outfitter.shop();
        if (std::exchange(m_buildSeen, m_outfitter.version()) != m_outfitter.version()) {
            adopt(m_builds.plan(m_outfitter.build()));
            for (ActivityState& activity : m_activities)
                activity.odds.clear();
        }
        for (std::size_t track = 0; m_hasLevelled && track < m_tracks.size(); ++track) {
            for (std::size_t& level = m_tracks[track].levelsGreeted; level < m_history.levelUps[track].size();
                 ++level) {
                const double power = m_builds.habits().hasPower ? m_builds.power(m_outfitter.build(), m_replay) : 0;
                ++tallyOf(track, level).arrivals;
                tallyOf(track, level).power += power;
            }
        }
        m_hasLevelled = false;
        for (std::size_t index = 0; index < m_isUnlocked.size(); ++index) {
            if (!m_isUnlocked[index] && valueOf(m_plan->unlocks[index].second) != 0) {
                m_isUnlocked[index] = true;
                m_history.unlocks.emplace_back(m_plan->unlocks[index].first, now());
            }
        }
    }

    /// A track has stalled if the journey was given up, or its last quarter brought the track nothing.
    void noteStall(std::size_t track) {
        const bool isGivenUp = m_history.ending >= JourneyEnding::NoProgress;
        Stall stall = m_tracks[track].drought;
        stall.track = track;
        if (!isAtTop(m_plan->tracks[track]) && (isGivenUp || (now() - stall.since) * 4 > now()))
            m_history.stalls.push_back(stall);
    }

    Builds& m_builds;
    LevelTallies& m_tallies;
    Replay m_replay;
    SampledChance m_chance;
    std::shared_ptr<const JourneyPlan> m_plan;
    std::vector<RunningRule> m_rules;
    std::vector<double> m_levels;
    std::vector<double> m_values;
    std::vector<double> m_traits;
    const double* m_figures = nullptr;
    std::vector<RewardWindow> m_windows;
    std::vector<TrackState> m_tracks;
    std::vector<ActivityState> m_activities;
    std::vector<bool> m_isUnlocked;
    std::vector<std::pair<std::size_t, double>> m_mix;
    FightChanges m_changes;
    FightOdds m_lastFight;
    Ledger m_ledger;
    Purse m_purse;
    Campaign m_campaign;
    Outfitter m_outfitter;
    RouteWalker m_walker;
    PlayerHistory m_history;
    std::int64_t m_levelUps = 0;
    std::int64_t m_buildSeen = 0;
    std::int64_t m_failures = 0;
    std::int64_t m_barrenKills = 0;
    bool m_hasLevelled = false;
    double m_killsDue = 0; ///< The sum of the chances of the tries since the last kill.
    double m_lastSurvival = 1;
    double m_lastSeconds = 0;
    Ticks m_lastTime{};
    Ticks m_lastKill{};
    Ticks m_session{};
    Ticks m_break{};
};

} // namespace

PlayerHistory playJourney(const std::shared_ptr<const JourneyPlan>& plan, Builds& builds, std::int64_t player,
                          LevelTallies& tallies, Replay replay) {
    return Player(plan, builds, player, tallies, replay).play();
}

} // namespace steelyard
