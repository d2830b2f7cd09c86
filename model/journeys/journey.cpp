// One player's tries, from the first to the journey's end.

#include "model/journeys/journey.h"

#include "model/base/cancel.h"
#include "model/journeys/activity_chooser.h"
#include "model/journeys/fight_odds.h"
#include "model/journeys/reward_window.h"
#include "model/journeys/timekeeper.h"
#include "model/journeys/track_keeper.h"

namespace steelyard {
namespace {

/// Failed tries are given up if the rest of the journey would bring a kill less often than this.
constexpr double faintestHope = 1e-3;
constexpr std::int64_t mostInstantTries = 1'000'000;

enum class Try { Kill, Death, Draw };

class Player {
public:
    Player(const std::shared_ptr<const JourneyPlan>& first, Builds& builds, std::int64_t number, LevelTallies& tallies,
           Replay replay)
        : m_builds(builds),
          m_number(number),
          m_replay(replay),
          m_chance(builds.seed(), 1),
          m_rules(first, m_chance, [this](std::vector<double>& frame) { fillClock(frame); }),
          m_windows(first->limits.begin(), first->limits.end()),
          m_isUnlocked(first->unlocks.size()),
          m_ledger(first->activities.size(), first->caps.size()),
          m_wallet(first->economy, m_ledger),
          m_campaign(builds, first->economy, m_wallet, number),
          m_outfitter(builds, first->economy, m_wallet,
                      [this](const QString& item) { m_history.gear.emplace_back(item, m_history.end); }),
          m_spoils(first->economy, m_wallet, m_campaign, m_outfitter, m_chance),
          m_spender(m_rules, m_wallet, m_spoils, m_outfitter, m_chance),
          m_time(m_rules, m_wallet, m_spoils, m_history.end),
          m_tracks(m_rules, m_ledger, m_history, tallies),
          m_chooser(m_rules, m_wallet, m_chance),
          m_odds(builds, m_rules, m_outfitter, m_campaign, replay) {
        m_chance.beginRun(number);
    }

    PlayerHistory play() {
        for (const RuleId trait : plan().traits)
            m_rules.traits.push_back(m_rules.valueOf(trait));
        m_history.hoursPerDay = m_rules.valueOr(plan().hoursPerDay, 24);
        m_time.begin(m_history.hoursPerDay, m_number < loggedPlayers && !m_replay);
        m_hasLevelled = true;
        settle();
        std::optional<JourneyEnding> ending;
        for (std::int64_t tries = 0; !ending; ++tries) {
            throwIfCancelled(m_builds.stop());
            ending = tries == maxJourneyKills ? JourneyEnding::KillLimit : step();
        }
        m_history.ending = *ending;
        m_tracks.finish();
        m_history.holdings = m_wallet.holdings();
        m_history.flows = m_wallet.flows();
        m_history.offers = m_spender.history();
        m_history.wares = m_outfitter.waresBought();
        m_history.balances = m_time.takeLog();
        m_history.stages = m_walker.visits();
        m_history.hasVaried = m_chance.hasVaried() || m_campaign.hasVaried();
        return std::move(m_history);
    }

private:
    const JourneyPlan& plan() const { return m_rules.plan(); }
    Ticks now() const { return m_history.end.time; }

    void fillClock(std::vector<double>& frame) const {
        const Ticks ahead = m_time.lookAhead();
        const auto held = [&](std::size_t index) {
            const auto resource = static_cast<ResourceId>(index);
            return ahead == Ticks() ? m_wallet[resource] : m_wallet.after(resource, ahead, false);
        };
        const Moment moment{now() + ahead, 0, m_history.end.calendar + ahead};
        const std::array clock{toHours(moment.time), m_ledger.kills, m_history.daysAt(moment),
                               m_ledger.deaths,      held(0).left,   toSeconds(moment.calendar)};
        auto next = std::ranges::copy(clock, frame.begin()).out;
        for (const PlannedCount& count : plan().counts) {
            if (count.kind == PlannedCount::Kind::Owned)
                *next++ = m_spender.history()[count.index].owned;
            else if (count.kind == PlannedCount::Kind::Found)
                *next++ = m_spoils.found(count.item);
            else
                *next++ = count.kind == PlannedCount::Kind::Left ? held(count.index).left : held(count.index).earned;
        }
    }

    RouteWalker::Progress progress() const {
        return {now(), plan().tracks.empty() ? 0 : m_rules.levels[plan().tracks.front().slot], m_tracks.canGrow()};
    }

    /// Judged by the odds of the tries since the last kill, since a rare win may be long in coming.
    bool isHopeless() {
        const double ahead = toSeconds(m_time.clock().room()) / toSeconds(now() - m_lastKill);
        if (m_campaign.hasVaried())
            m_killsDue =
                std::max(m_killsDue, m_campaign.winChance() * m_lastSurvival * static_cast<double>(m_failures));
        return m_killsDue * ahead < faintestHope;
    }

    std::optional<JourneyEnding> endingBeforeTry() {
        if (m_rules.valueOf(plan().until) != 0)
            return JourneyEnding::GoalReached;
        if (plan().route && m_walker.isDone(*plan().route))
            return JourneyEnding::RouteDone;
        if (!plan().route && !plan().hasLength && !plan().tracks.empty() && !m_tracks.canGrow())
            return JourneyEnding::TopLevels;
        if (!plan().waitsOnClock && m_failures > 0 && m_failures % maxFruitlessTries == 0 && isHopeless())
            return JourneyEnding::NeverWins;
        if (!plan().waitsOnClock && m_barrenKills >= maxFruitlessTries * (m_chance.hasVaried() ? 100 : 1))
            return JourneyEnding::NoProgress;
        return std::nullopt;
    }

    JourneyEnding endOfTime() {
        m_time.finish();
        noteUnlocks();
        return plan().hasLength ? JourneyEnding::TimeUp : JourneyEnding::TimeLimit;
    }

    /// One try or one wait, unless the journey ends before it.
    std::optional<JourneyEnding> step() {
        if (const std::optional<JourneyEnding> ending = endingBeforeTry())
            return ending;
        const std::optional<std::size_t> chosen = m_chooser.choose();
        if (!chosen)
            return wait();
        const std::size_t index = lookInto(*chosen);
        const PlannedActivity& activity = plan().activities[index];
        workOutValues(activity);
        const auto [result, seconds] = attempt(index);
        const Bill& cost = m_chooser.costOf(activity);
        const Ticks taken = timeOfTry(activity, seconds, !cost.empty());
        if (taken > m_time.clock().room()) {
            m_time.play(m_time.clock().room());
            return endOfTime();
        }
        m_wallet.pay({Flow::Costs, activity.booked}, cost);
        m_time.play(taken);
        m_ledger.seconds += seconds;
        m_ledger.activitySeconds[index] += seconds;
        if (activity.cost)
            m_wallet.book({Flow::Costs, activity.booked}, ResourceId::Money, m_rules.valueOf(*activity.cost));
        if (activity.isOnRoute)
            m_walker.count(*plan().route, taken, result == Try::Kill, result == Try::Death);
        if (result == Try::Kill)
            kill(activity);
        else
            failTry(index, result, seconds);
        if (m_builds.habits().carriesOver && activity.opponents.exist())
            m_campaign.recover(m_outfitter.build());
        settle();
        return std::nullopt;
    }

    /// Time jumps to the next thing that the player can do.
    std::optional<JourneyEnding> wait() {
        if (!plan().rewardsWaiting)
            return JourneyEnding::NothingToDo;
        m_conditions.assign({plan().until});
        for (std::size_t index = 0; index < m_isUnlocked.size(); ++index) {
            if (!m_isUnlocked[index])
                m_conditions.push_back(plan().unlocks[index].second);
        }
        for (const std::size_t index : plan().choices)
            m_conditions.push_back(plan().activities[index].condition);
        m_spender.addConditions(m_conditions);
        std::erase_if(m_conditions, [this](RuleId it) {
            return !plan().rules[placeOf(it)].readsClock || plan().rules[placeOf(it)].rolls;
        });
        const Ticks next = std::min({m_chooser.timeToNext(), m_spender.timeToNext(), m_outfitter.timeToNext()});
        if (!m_time.wait(std::max(next, Ticks(1)), m_conditions))
            return endOfTime();
        m_instantTries = 0;
        settle();
        return std::nullopt;
    }

    Ticks timeOfTry(const PlannedActivity& activity, double seconds, bool isPaidFor) {
        if (seconds != m_lastSeconds)
            m_lastTime = ticksFromSeconds(m_lastSeconds = seconds);
        m_instantTries = m_lastTime == Ticks() ? m_instantTries + 1 : 0;
        if (m_lastTime > Ticks() || (m_lastTime == Ticks() && isPaidFor && m_instantTries < mostInstantTries))
            return m_lastTime;
        throw Failure{ErrorKind::BadValue,
                      isPaidFor && seconds >= 0
                          ? Tr::tr("it takes no time and pays for itself, so it would never end")
                          : Tr::tr("a kill must take some time, not %1 s").arg(numberText(seconds)),
                      (activity.entry / &ActivityFields::killTime).text()};
    }

    /// With a level, an encounter has that one and rolls none.
    void workOutValues(const PlannedActivity& activity, std::optional<int> level = {}) {
        for (std::size_t i = 0; i < activity.values.size(); ++i)
            m_rules.values[i] = i == 0 && level ? *level : m_rules.valueOf(activity.values[i]);
    }

    double winChance(const PlannedEncounter& encounter) {
        const PlannedActivity& activity = plan().activities[encounter.activity];
        const auto [lowest, highest] = activity.opponents.levels.value_or(std::pair(0, 0));
        double sum = 0;
        for (int level = lowest; level <= highest; ++level) {
            workOutValues(activity, activity.opponents.levels ? std::optional(level) : std::nullopt);
            sum += m_odds.usual(encounter.activity).win;
        }
        return sum / (highest - lowest + 1);
    }

    /// The encounter that a route or an area leads to.
    std::size_t lookInto(std::size_t chosen) {
        const PlannedActivity& activity = plan().activities[chosen];
        if (activity.isOnRoute)
            return m_chooser.chooseAmong(
                m_walker.choose(*plan().route, progress(), std::bind_front(&Player::winChance, this)).encounters);
        if (!activity.area)
            return chosen;
        m_outfitter.addWares(activity.area->shop);
        return m_chooser.chooseAmong(activity.area->encounters);
    }

    std::pair<Try, double> attempt(std::size_t index) {
        const PlannedActivity& activity = plan().activities[index];
        Try result = Try::Kill;
        double seconds = 0;
        double win = 1;
        if (activity.opponents.exist()) {
            const FightOdds& odds = m_odds.ofTry(index);
            m_rules.figures = odds.figures.data();
            seconds = odds.seconds;
            win = odds.win;
            if (!m_chance.happens(journeyRolls::fight, odds.win))
                result = m_chance.happens(journeyRolls::fight,
                                          odds.loss / (1 - odds.win) + (odds.win + odds.loss >= 1 ? 1 : 0))
                             ? Try::Death
                             : Try::Draw;
        }
        seconds += m_rules.valueOr(activity.killTime);
        const double deathChance = m_rules.valueOr(activity.deathChance);
        if (activity.deathChance && m_chance.happens(journeyRolls::death, deathChance))
            result = Try::Death;
        m_lastSurvival = std::clamp(1 - deathChance, 0.0, 1.0);
        m_killsDue += win * m_lastSurvival;
        const double lost = result == Try::Death ? m_rules.valueOr(activity.deathTime) : 0;
        if (lost < 0)
            m_rules.fail(*activity.deathTime, Tr::tr("it cannot be negative"));
        return {result, seconds + lost};
    }

    void failTry(std::size_t index, Try result, double seconds) {
        const PlannedActivity& activity = plan().activities[index];
        ++m_failures;
        m_ledger.failedSeconds += seconds;
        if (result == Try::Death) {
            ++m_ledger.deaths;
            m_wallet.book(Flow::Deaths, ResourceId::Money, m_rules.valueOr(activity.deathCost));
            for (const auto& [resource, rule] : activity.deathCosts)
                m_wallet.buy(Flow::Deaths, m_rules.valueOf(rule), {resource, 1}, false);
        }
        m_tracks.noteFailure(m_killsDue > 0 ? Stall::Cause::RareWins : Stall::Cause::Defeats, index, m_lastKill,
                             m_failures >= maxFruitlessTries);
    }

    void kill(const PlannedActivity& activity) {
        m_failures = 0;
        m_killsDue = 0;
        m_lastKill = now();
        ++m_history.end.kills;
        ++m_ledger.kills;
        std::optional<std::size_t> lock;
        for (std::size_t i = 0; i < m_windows.size(); ++i) {
            if (m_rules.valueOf(activity.limitApplies[i]) != 0 && !m_windows[i].admit(m_history.end.calendar) && !lock)
                lock = i;
        }
        const bool hasGained = m_tracks.award(activity.rewards, lock);
        if (lock) {
            ++m_history.unpaidKills;
            return;
        }
        const double before = m_wallet.total();
        collect(activity);
        const bool isSaving = m_wallet.total() > before && (m_outfitter.isSaving() || m_spender.isSaving());
        m_barrenKills = hasGained || isSaving ? 0 : m_barrenKills + 1;
        m_hasLevelled = m_tracks.levelUp();
    }

    void collect(const PlannedActivity& activity) {
        const Booking booking{Flow::Kills, activity.booked};
        for (const auto& [resource, rule] : activity.gives)
            m_wallet.book(booking, resource, m_rules.valueOf(rule));
        if (activity.loot && m_chance.happens(journeyRolls::loot, m_rules.valueOr(activity.lootChance, 1))) {
            const auto values = [&] {
                std::vector<std::pair<FieldId, double>> own;
                for (const auto& [field, rule] : activity.lootValues)
                    own.emplace_back(field, m_rules.valueOf(rule));
                return own;
            };
            const auto level = [&] {
                return activity.itemLevel ? std::optional(m_rules.valueOf(*activity.itemLevel)) : std::nullopt;
            };
            m_spoils.open(
                *activity.loot, booking,
                {values, level, activity.opponents.levels ? std::optional(m_rules.values.front()) : std::nullopt});
        }
        for (const PlannedDrop& dropped : activity.drops) {
            if (m_chance.happens(journeyRolls::loot, dropped.chance))
                m_spoils.take(LootDrop{Path{tables::items, dropped.item}, 1}, booking);
        }
    }

    void followBuild() {
        if (std::exchange(m_buildSeen, m_outfitter.version()) == m_outfitter.version())
            return;
        m_rules.adopt(m_builds.plan(m_outfitter.build()));
        m_odds.forget();
    }

    /// Lets the policies act on what has changed, and notes what has been unlocked.
    void settle() {
        if (m_hasLevelled && !m_builds.habits().character.isEmpty()) {
            std::map<RecordId, double> levels = plan().ownLevels;
            for (const PlannedTrack& track : plan().tracks)
                levels[track.id] = m_rules.levels[track.slot];
            m_outfitter.reachLevels(std::move(levels));
        }
        if (plan().route)
            m_outfitter.addWares(m_walker.advance(*plan().route, progress()));
        m_outfitter.shop();
        followBuild();
        // A milestone of what is held or owned may not outlast the spending.
        if (!plan().economy.wishes.empty())
            noteUnlocks();
        m_spender.spend(m_history.end, m_builds.stop(), [this] { noteUnlocks(); });
        followBuild();
        if (std::exchange(m_hasLevelled, false))
            m_tracks.greetLevels(
                [this] { return m_builds.habits().hasPower ? m_builds.power(m_outfitter.build(), m_replay) : 0; });
        noteUnlocks();
    }

    void noteUnlocks() {
        for (std::size_t index = 0; index < m_isUnlocked.size(); ++index) {
            if (!m_isUnlocked[index] && m_rules.valueOf(plan().unlocks[index].second) != 0) {
                m_isUnlocked[index] = true;
                m_history.unlocks.emplace_back(plan().unlocks[index].first, m_history.end);
            }
        }
    }

    Builds& m_builds;
    std::int64_t m_number;
    Replay m_replay;
    PlayerHistory m_history;
    SampledChance m_chance;
    RuleRunner m_rules;
    std::vector<RewardWindow> m_windows;
    std::vector<bool> m_isUnlocked;
    Ledger m_ledger;
    Wallet m_wallet;
    Campaign m_campaign;
    Outfitter m_outfitter;
    Spoils m_spoils;
    Spender m_spender;
    Timekeeper m_time;
    TrackKeeper m_tracks;
    ActivityChooser m_chooser;
    FightOddsBook m_odds;
    RouteWalker m_walker;
    std::vector<RuleId> m_conditions;
    std::int64_t m_buildSeen = 0;
    std::int64_t m_failures = 0;
    std::int64_t m_barrenKills = 0;
    std::int64_t m_instantTries = 0;
    bool m_hasLevelled = false;
    double m_killsDue = 0; ///< The sum of the chances of the tries since the last kill.
    double m_lastSurvival = 1;
    double m_lastSeconds = 0;
    Ticks m_lastTime{};
    Ticks m_lastKill{};
};

} // namespace

double PlayerHistory::daysAt(const Moment& moment) const {
    return hoursPerDay > 0 ? toHours(moment.time) / hoursPerDay : toHours(moment.calendar) / 24;
}

PlayerHistory playJourney(const std::shared_ptr<const JourneyPlan>& plan, Builds& builds, std::int64_t player,
                          LevelTallies& tallies, Replay replay) {
    return Player(plan, builds, player, tallies, replay).play();
}

} // namespace steelyard
