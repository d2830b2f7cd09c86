#pragma once

#include "model/combat/agenda.h"
#include "model/combat/decision_luck.h"
#include "model/combat/fight_event.h"
#include "model/combat/fight_state.h"
#include "model/combat/tally.h"

namespace steelyard {

/// How soon, in seconds, a fighter looks again at a condition that did not hold.
constexpr Ticks glanceInterval = std::chrono::milliseconds(100);
constexpr int maxTriggerDepth = 100;
constexpr int maxActionsAtOnce = 1000;
constexpr int maxDelayedEffects = 10'000;
constexpr std::int64_t maxFightSteps = 5'000'000;

/// Plays a planned fight again and again without allocating. One thread uses it, and the plan outlives it.
/// Fighters are known by their place in the plan; statuses, pieces and parts by their place in the fighter's make.
class Fight {
public:
    /// Throws Failure.
    explicit Fight(const FightPlan& plan);

    /// Adds the run to the tally. Throws Failure, and Cancelled.
    FightOutcome play(Chance& chance, Tally& tally, const std::stop_token& stop = {},
                      FightObserver* observer = nullptr);

    // The steps of play(), for following every branch. Each of the middle two says how the fight ends, if it does.
    void attach(Chance& chance, Tally& tally, const std::stop_token& stop, FightObserver* observer = nullptr);
    void begin();
    /// Moves the clock to the next turn or event.
    std::optional<FightEnding> advance(Ticks timeLimit);
    std::optional<FightEnding> playEvent();
    FightOutcome conclude(FightEnding ending);
    void setTime(Ticks time);

    /// The state after advance(), with every time counted from now. The time that has passed goes into the tally.
    void pack(std::vector<StateWord>& words);
    void unpack(const StateWord* in);

    const FightState& state() const { return m_state; }
    /// How many lists of effects are running, one inside another.
    int depth() const { return m_depth; }
    /// The work that the last run took.
    std::int64_t steps() const { return m_steps; }
    /// Of its first vital pool, or else of its body parts. 0 once it has fallen.
    double healthShare(int fighter) const;
    std::span<const PieceState> piecesOf(int fighter) const;
    bool holdsWeapon(int fighter, int weapon) const {
        return weapon == none || frameOf(fighter)[makeOf(fighter).pieces[weapon].at + inPiece::works] > 0;
    }
    const double* frameOf(int fighter) const { return m_state.values.data() + m_seats[fighter].values; }

private:
    /// Where a fighter's parts of the state begin.
    struct Seat {
        const Make* make = nullptr;
        int makeNumber = 0;
        int side = 0;
        int group = 0;
        int rank = 0;
        int values = 0;
        int statuses = 0;
        int pieces = 0;
        int cooldowns = 0;
    };

    /// What triggers have done to one type of damage in the current phase. It stacks as a stat does.
    struct Adjusted {
        double base = 0;
        double add = 0;
        double share = 0;
        double factor = 1;
        bool isIncluded = false;
    };

    /// An attack under way, or a blank one for formulas to read. It takes the next place on the fight's stack.
    class Strike {
    public:
        explicit Strike(Fight& fight);
        Strike(const Strike&) = delete;
        Strike& operator=(const Strike&) = delete;
        ~Strike() { --m_fight.m_strikes; }

        double& operator[](int at) const { return values[at]; }
        double& amount(int type) const { return values[inStrike::firstAmount + type]; }

        double* values;
        Adjusted* adjusted;
        int attacker = none;
        int defender = none;
        int mainType = 0;
        int part = none;
        Subject credit{};
        bool isAdjusted = false;
        bool isCancelled = false;
        bool isInFlight = false;

    private:
        Fight& m_fight;
    };

    // fight.cpp: the start, the two clocks and the end.
    void prepare(int fighter);
    void settleOrder();
    bool takeTurn(int fighter);
    std::optional<FightEnding> playTimedEvent();
    bool isStalemate() const;
    void beginAction(int fighter);
    void finishAction(int fighter);
    void endTurn(int fighter);
    void schedule(int fighter);
    void wake(int fighter);
    void countStep(Subject culprit) {
        ++m_steps;
        if (m_steps % 256 == 1 || m_steps > maxFightSteps)
            checkSteps(culprit);
    }
    void checkSteps(Subject culprit) const;
    void closeAccounts(int fighter);
    [[noreturn]] void stopAtLimit(const QString& cause) const;

    // fight_actions.cpp: following a priority list.
    Intent choose(int fighter);
    Intent chooseFromList(int fighter);
    bool isReady(int fighter, const PlannedAction& action);
    void waitOn(const Rule& obstacle);
    bool meetsCondition(const PlannedAction& action, const Cast& cast, const Strike& strike);
    int chooseTarget(const Cast& cast, const Strike& strike, const PlannedAction& action);
    template <typename Accepts>
    int pickFighter(int chooser, Targeting targeting, Accepts accepts);
    int pickFighter(int chooser, Targeting targeting);
    /// Where a side begins in the list of those who stand.
    int firstStandingOf(int side) const;
    bool canAfford(const Cast& cast, const Strike& strike, const PlannedAction& action);
    void pay(const Cast& cast, const Strike& strike, const PlannedAction& action);
    Cast castOf(int fighter, const Intent& intent, const Strike& strike) const;
    Ticks commit(int fighter, const Intent& intent);
    Ticks commitInFull(int fighter, const Intent& intent);
    [[noreturn]] void stopEndlessActing(int fighter, const PlannedAction& action) const;
    void land(int fighter, Intent intent);
    void landInFull(int fighter, const Intent& intent);
    void finishUse(const Cast& cast, const Strike& strike, const PlannedAction& action);
    Intent chooseDefence(const Strike& strike);
    int foeOf(int fighter) const;

    // fight_effects.cpp: effects, triggers and timers.
    void runEffects(const std::vector<PlannedEffect>& effects, const Cast& cast, Strike& strike);
    bool startEffect(const PlannedEffect& effect, const Cast& cast, Strike& strike);
    bool spread(const PlannedEffect& effect, const Cast& cast, Strike& strike);
    bool affect(const PlannedEffect& effect, const Cast& cast, Strike& strike, int recipient, int number);
    void enter(Subject credit);
    void fire(Cue cue, int owner, int other, Strike& strike) {
        if (!makeOf(owner).triggersAt(cue).empty())
            runTriggers(cue, owner, other, strike);
    }
    void fire(Cue cue, int owner) {
        if (!makeOf(owner).triggersAt(cue).empty())
            runTriggers(cue, owner);
    }
    void runTriggers(Cue cue, int owner);
    void runTriggers(Cue cue, int owner, int other, Strike& strike);
    void setTimer(int fighter, Ticks due);
    void runTimers(int fighter);
    void runDelayed(int fighter, Ticks due);
    Ticks nextTimer(int fighter) const;

    // fight_strikes.cpp: the phases of an attack.
    bool strikeBare(int attacker, const Intent& intent);
    bool strikeAt(const PlannedEffect& effect, const Cast& cast, Strike& cause, int defender, int number);
    int choosePart(const Strike& strike, Subject aim);
    bool roll(const PlannedEffect& effect, const Cast& cast, Strike& strike, bool firesTriggers);
    void addAmount(Strike& strike, int type, double amount, const Machine* steps = nullptr);
    void sumUp(Strike& strike);
    void adjust(const PlannedEffect& effect, Strike& strike, double amount);
    bool passPhase(Cue cue, int owner, int other, Strike& strike);
    double passLayer(const PlannedLayer& layer, Strike& strike);
    double resistOf(const Protection& protection, const Strike& strike, int type) const;
    void wearProtections(const PlannedLayer& layer, const Cast& cast, const Strike& strike, int type);
    bool deliver(Strike& strike, int pool, bool firesTriggers);

    // fight_health.cpp: pools, body parts and falling.
    double health(int fighter) const;
    double setPool(int fighter, int pool, double value);
    double setPart(int fighter, int part, double value);
    void refreshMaxima(int fighter);
    void regenerate(int fighter);
    bool wouldFall(const Strike& strike, int pool) const;
    double hurt(const Strike& strike, int pool);
    void restore(const PlannedEffect& effect, const Cast& cast, int recipient, double amount);
    double healParts(const Cast& cast, int recipient, double amount, int only);
    void assign(const PlannedEffect& effect, const Cast& cast, int recipient, double amount);
    bool settleFall(int victim, int killer);
    void fall(int victim, int killer);
    void countFighters();

    // fight_statuses.cpp
    void applyStatus(const PlannedEffect& effect, const Cast& cast, const Strike& strike, int recipient);
    void giveStatus(int fighter, int status, int source, double stacks, std::optional<Ticks> duration = {});
    bool startStatus(int fighter, int status, int source, double stacks, std::optional<Ticks> duration);
    void removeStatus(int fighter, int status, double stacks = std::numeric_limits<double>::infinity());
    void tick(int fighter, int status);
    void expire(int fighter, int status);
    int findStatus(int fighter, Subject status) const;

    // fight_gear.cpp
    void publish(int fighter, int piece);
    int wornIn(int fighter, Subject slot) const;
    int liveShield(int fighter) const;
    bool isSlotBlocked(int fighter, int piece) const;
    void putOn(int fighter, int piece);
    void takeOff(int fighter, int piece, Whereabouts to);
    void wearDown(int fighter, int piece, double damage, double wear);
    int reloadable(const PlannedEffect& effect, const Cast& cast) const;
    int equippable(const PlannedEffect& effect, int fighter) const;
    int newPiece(int fighter, Subject item, Subject slot) const;
    std::optional<double> gearCost(const PlannedAction& action, const Cast& cast) const;
    void handleGear(const PlannedEffect& effect, const Cast& cast, int recipient);
    void grant(const PlannedEffect& effect, const Cast& cast, int recipient);
    void mend(const Cast& cast, int fighter, int piece, double amount);
    void checkEmptied(const Cast& cast);

    // fight_packing.cpp
    void packFighter(int fighter, StateWord*& out);
    void unpackFighter(int fighter, const StateWord*& in);

    const Make& makeOf(int fighter) const { return *m_seats[fighter].make; }
    double* valuesOf(int fighter) { return m_state.values.data() + m_seats[fighter].values; }
    StatusState& statusOf(int fighter, int status) { return m_state.statuses[m_seats[fighter].statuses + status]; }
    PieceState& pieceOf(int fighter, int piece) { return m_state.pieces[m_seats[fighter].pieces + piece]; }
    Ticks& cooldownOf(int fighter, int timer) { return m_state.cooldowns[m_seats[fighter].cooldowns + timer]; }
    GroupTally& tallyOf(int fighter) { return m_tally->groups[m_seats[fighter].group]; }
    int fighterCount() const { return static_cast<int>(m_seats.size()); }
    bool isStanding(int fighter) const { return m_state.fighters[fighter].isStanding; }
    bool areEnemies(int one, int other) const { return m_seats[one].side != m_seats[other].side; }
    bool isOver() const { return m_state.standingSides <= 1; }
    Ticks now(int fighter) const {
        return m_plan.clock == Clock::Turns ? m_state.fighters[fighter].clock : m_state.time;
    }
    /// Like now(), but a turn that has begun counts.
    Ticks elapsed(int fighter) const { return now(fighter) + (m_state.fighters[fighter].isInTurn ? oneBeat : Ticks()); }

    double evaluate(const Rule& rule, const Cast& cast, const Strike& strike, int recipient) {
        if (!rule.isConstant())
            return run(rule, cast, strike.values, recipient);
        m_lastRun = nullptr;
        return rule.constant;
    }
    double evaluate(const Rule& rule, const Cast& cast, const Strike& strike) {
        return evaluate(rule, cast, strike, cast.other);
    }
    /// For a rule that reads only its owner.
    double evaluate(const Rule& rule, int owner) {
        return rule.isConstant() ? rule.constant : run(rule, {owner, owner}, m_plan.blankStrike.data(), owner);
    }
    double run(const Rule& rule, const Cast& cast, const double* strike, int recipient);
    Frames framesOf(const Cast& cast, const double* strike, int recipient) const {
        return {frameOf(cast.owner), frameOf(cast.other), frameOf(recipient), strike, m_fightFrame.data()};
    }
    /// Whether a rule's condition fails. If chance had a say, that gets a line in a replay.
    bool fails(const std::optional<Rule>& condition, const Cast& cast, const Strike& strike, int recipient) {
        if (!condition || evaluate(*condition, cast, strike, recipient) != 0)
            return false;
        if (condition->rolls)
            note({EventKind::PassedOver, cast.owner, recipient, cast.credit});
        return true;
    }
    void note(const FightEvent& event) const {
        if (m_observer)
            m_observer->onEvent(*this, event);
    }

    const FightPlan& m_plan;
    std::vector<Seat> m_seats;
    std::vector<Machine> m_machines;
    FightState m_start;
    FightState m_state;
    Agenda m_agenda;
    std::array<double, inFight::size> m_fightFrame{};

    Chance* m_chance = nullptr;
    Tally* m_tally = nullptr;
    FightObserver* m_observer = nullptr;
    std::stop_token m_stop;
    std::int64_t m_steps = 0;
    int m_depth = 0;
    int m_strikes = 0;
    Machine* m_lastRun = nullptr;
    Ticks m_lookAgain = never; ///< When a fighter that has just found nothing to do may find something.
    bool m_hasHope = false;    ///< Whether it may find something even if nothing else happens.

    // Room to work in.
    DecisionLuck m_decisionLuck;
    std::array<Subject, maxTriggerDepth> m_trail{};
    std::vector<double> m_strikeValues;
    std::vector<Adjusted> m_strikeAdjustments;
    std::vector<double> m_prices; ///< By pool, then ammo: what the action that was last found affordable costs.
    std::vector<double> m_initiatives;
    std::vector<int> m_candidates;
    std::vector<double> m_weights;
};

} // namespace steelyard
