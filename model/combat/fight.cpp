#include "model/combat/fight.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

/// Each level of effects holds at most an attack and a blank one that a trigger or a tick reads.
constexpr std::size_t mostOpenStrikes = 3 * maxTriggerDepth + 8;

} // namespace

Fight::Strike::Strike(Fight& fight)
    : values(fight.m_strikeValues.data() + fight.m_strikes * fight.m_plan.blankStrike.size()),
      adjusted(fight.m_strikeAdjustments.data() + fight.m_strikes * fight.m_plan.types.size()),
      m_fight(fight) {
    ++fight.m_strikes;
    std::ranges::copy(fight.m_plan.blankStrike, values);
}

Fight::Fight(const FightPlan& plan)
    : m_plan(plan),
      m_machines(plan.programs.begin(), plan.programs.end()),
      m_agenda(plan.fighters.size()),
      m_strikeValues(mostOpenStrikes * plan.blankStrike.size()),
      m_strikeAdjustments(mostOpenStrikes * plan.types.size()),
      m_prices(plan.pools.size() + 1),
      m_initiatives(plan.fighters.size()),
      m_candidates(plan.fighters.size()) {
    m_state.standingBySide.resize(plan.sideNames.size());
    m_state.standingSides = static_cast<int>(plan.sideNames.size());
    for (const Fighter& fighter : plan.fighters) {
        const Make& make = plan.makes[fighter.make];
        m_state.order.push_back(fighterCount());
        m_state.standing.push_back(fighterCount());
        m_seats.push_back({&make, fighter.make, fighter.side, fighter.group, fighterCount(),
                           static_cast<int>(m_state.values.size()), static_cast<int>(m_state.statuses.size()),
                           static_cast<int>(m_state.pieces.size()), static_cast<int>(m_state.cooldowns.size())});
        m_state.values.insert(m_state.values.end(), make.frame.begin(), make.frame.end());
        m_state.fighters.emplace_back();
        m_state.statuses.resize(m_state.statuses.size() + make.statuses.size());
        m_state.pieces.resize(m_state.pieces.size() + make.pieces.size());
        m_state.cooldowns.resize(m_state.cooldowns.size() + make.cooldownTimers);
        ++m_state.standingBySide[fighter.side];
    }
    // Nothing that sets a fighter up can roll, so every run starts from the same state.
    SampledChance unused(Seed{}, plan.fighters.size());
    Tally unread(plan);
    m_chance = &unused;
    m_tally = &unread;
    countFighters();
    for (int fighter = 0; fighter < fighterCount(); ++fighter)
        prepare(fighter);
    m_chance = nullptr;
    m_tally = nullptr;
    m_start = m_state;
}

void Fight::prepare(int fighter) {
    const Make& make = makeOf(fighter);
    const auto fill = [&] {
        for (const auto& [pool, max] : make.maxima) {
            const double full = std::max(0.0, evaluate(max, fighter));
            valuesOf(fighter)[inFighter::pool(pool)] = valuesOf(fighter)[inFighter::poolMax(pool)] = full;
        }
    };
    for (int piece = 0; piece < std::ssize(make.pieces); ++piece) {
        pieceOf(fighter, piece) = {make.pieces[piece].fresh, make.pieces[piece].start};
        publish(fighter, piece);
    }
    // Statuses may read the pools, and may change their maxima.
    fill();
    for (int status = 0; status < std::ssize(make.statuses); ++status) {
        if (const double stacks = make.statuses[status].startStacks; stacks > 0) {
            giveStatus(fighter, status, fighter, stacks);
            double& held = valuesOf(fighter)[make.statuses[status].at];
            held = held > 0 ? stacks : 0;
        }
    }
    for (int piece = 0; piece < std::ssize(make.pieces); ++piece) {
        if (make.pieces[piece].start == Whereabouts::Worn)
            putOn(fighter, piece);
    }
    fill();
    for (const auto& [pool, start] : make.starts)
        setPool(fighter, pool, evaluate(start, fighter));
    if (!make.regeneration.empty()) {
        m_state.fighters[fighter].beat = oneBeat;
        setTimer(fighter, oneBeat);
    }
}

FightOutcome Fight::play(Chance& chance, Tally& tally, const std::stop_token& stop, FightObserver* observer) {
    attach(chance, tally, stop, observer);
    begin();
    for (;;) {
        if (const std::optional<FightEnding> ending = advance(m_plan.timeLimit))
            return conclude(*ending);
        if (const std::optional<FightEnding> ending = playEvent())
            return conclude(*ending);
    }
}

void Fight::attach(Chance& chance, Tally& tally, const std::stop_token& stop, FightObserver* observer) {
    m_chance = &chance;
    m_tally = &tally;
    m_observer = observer;
    if (m_stop != stop)
        m_stop = stop;
}

void Fight::begin() {
    m_state = m_start;
    m_state.turn = fighterCount();
    m_steps = 0;
    m_depth = 0;
    setTime(Ticks());
    settleOrder();
    for (int fighter = 0; fighter < fighterCount(); ++fighter) {
        schedule(fighter);
        settleFall(fighter, none);
    }
    for (const int fighter : m_state.order) {
        if (!isOver())
            fire(Cue::FightStart, fighter);
        runTimers(fighter);
    }
}

FightOutcome Fight::conclude(FightEnding ending) {
    FightOutcome outcome{ending, {}, m_state.time};
    if (m_state.standingSides == 0)
        outcome.ending = FightEnding::AllFell;
    for (const int fighter : m_state.standing) {
        if (outcome.ending == FightEnding::Victory)
            outcome.winningSide = m_seats[fighter].side;
        tallyOf(fighter).healthLeft += healthShare(fighter);
        ++tallyOf(fighter).survivors;
        closeAccounts(fighter);
    }
    ++m_tally->runs;
    m_tally->duration += toSeconds(outcome.duration);
    return outcome;
}

void Fight::closeAccounts(int fighter) {
    GroupTally& tally = tallyOf(fighter);
    tally.timeStanding += toSeconds(elapsed(fighter));
    const std::vector<PlannedStatus>& statuses = makeOf(fighter).statuses;
    for (int status = 0; status < std::ssize(statuses); ++status) {
        if (frameOf(fighter)[statuses[status].at] > 0)
            tally.uptime[static_cast<std::size_t>(statuses[status].status)] +=
                toSeconds(elapsed(fighter) - statusOf(fighter, status).since);
    }
}

void Fight::settleOrder() {
    if (m_plan.order == TurnOrder::Listed)
        return;
    std::vector<int>& order = m_state.order;
    const Strike blank(*this);
    for (int fighter = 0; fighter < fighterCount(); ++fighter) {
        m_chance->setActor(fighter);
        if (m_plan.order == TurnOrder::Initiative)
            m_initiatives[fighter] = evaluate(*makeOf(fighter).initiative, {fighter, foeOf(fighter)}, blank);
        else if (fighter > 0)
            std::swap(order[fighter], order[static_cast<int>(m_chance->dice(rolls::order, 1, fighter + 1)) - 1]);
    }
    if (m_plan.order == TurnOrder::Initiative)
        std::ranges::sort(order, {}, [this](int fighter) { return std::pair(-m_initiatives[fighter], fighter); });
    for (int rank = 0; rank < fighterCount(); ++rank)
        m_seats[order[rank]].rank = rank;
    note({EventKind::Order});
}

void Fight::setTime(Ticks time) {
    m_state.time = time;
    if (!m_plan.readsClock)
        return;
    m_fightFrame[inFight::time] = toSeconds(m_state.epoch + time);
    m_fightFrame[inFight::round] =
        static_cast<double>((m_state.epoch + time) / oneBeat + (m_plan.clock == Clock::Seconds ? 1 : 0));
}

std::optional<FightEnding> Fight::advance(Ticks timeLimit) {
    if (isOver())
        return FightEnding::Victory;
    if (m_plan.clock == Clock::Seconds) {
        const Ticks next = m_agenda.next().time;
        if (next == never)
            return FightEnding::NobodyCanAct;
        setTime(std::min(next, timeLimit));
        if (next > timeLimit)
            return FightEnding::TimeLimit;
    } else if (m_state.turn == fighterCount()) {
        if (m_state.time >= timeLimit)
            return FightEnding::TimeLimit;
        setTime(m_state.time + oneBeat);
        m_state.turn = 0;
        m_state.mayChange = false;
    }
    return std::nullopt;
}

std::optional<FightEnding> Fight::playEvent() {
    if (m_plan.clock == Clock::Seconds)
        return playTimedEvent();
    m_state.mayChange = takeTurn(m_state.order[m_state.turn++]) || m_state.mayChange;
    if (m_state.turn == fighterCount() && !m_state.mayChange && !isOver())
        return FightEnding::NobodyCanAct;
    return std::nullopt;
}

/// False if the fighter did nothing, and has nothing to wait for.
bool Fight::takeTurn(int fighter) {
    FighterState& self = m_state.fighters[fighter];
    const Make& make = makeOf(fighter);
    bool mayChange = self.timer != never;
    if (self.isStanding) {
        countStep(Subject::None);
        self.isInTurn = true;
        self.burst = 0;
        if (const int pool = m_plan.actionPool; pool != none)
            valuesOf(fighter)[inFighter::pool(pool)] = valuesOf(fighter)[inFighter::poolMax(pool)];
        fire(Cue::TurnStart, fighter);
        if (self.stuns > 0)
            note({EventKind::Stunned, fighter});
        m_hasHope = false;
        while (self.isStanding && self.stuns == 0 && !isOver()) {
            const Intent intent = choose(fighter);
            if (!intent.action) {
                if (self.burst == 0)
                    note({EventKind::Idle, fighter});
                break;
            }
            commit(fighter, intent);
            land(fighter, intent);
            if (intent.action->endsTurn)
                break;
        }
        mayChange = mayChange || self.burst > 0 || m_hasHope || !make.triggersAt(Cue::TurnStart).empty() ||
                    !make.triggersAt(Cue::TurnEnd).empty();
        if (isOver())
            return true;
        endTurn(fighter);
    }
    self.isInTurn = false;
    self.clock += oneBeat;
    if (self.timer <= self.clock)
        runTimers(fighter);
    return mayChange;
}

void Fight::endTurn(int fighter) {
    fire(Cue::TurnEnd, fighter);
    for (int piece = 0; makeOf(fighter).hasShields && piece < std::ssize(makeOf(fighter).pieces); ++piece) {
        const PieceState& state = pieceOf(fighter, piece);
        if (state.where == Whereabouts::Worn && state.container.isSpentShield())
            takeOff(fighter, piece, Whereabouts::Gone);
    }
}

/// Whether everyone has looked again since the last thing happened, and nothing is left to come.
bool Fight::isStalemate() const {
    return m_state.time - m_state.quietSince > 2 * glanceInterval &&
           std::ranges::all_of(m_state.fighters, [](const FighterState& fighter) {
               return fighter.timer == never && (!fighter.isStanding || (fighter.isIdle && !fighter.hasHope));
           });
}

std::optional<FightEnding> Fight::playTimedEvent() {
    const Agenda::Event event = m_agenda.next();
    countStep(Subject::None);
    const int fighter = m_state.order[event.rank];
    if (event.phase == Phase::Timers)
        runTimers(fighter);
    else if (event.phase == Phase::Landings)
        finishAction(fighter);
    else
        beginAction(fighter);
    schedule(fighter);
    if (event.phase != Phase::Actions || !m_state.fighters[fighter].isIdle) {
        m_state.quietSince = m_state.time;
    } else if (isStalemate()) {
        setTime(m_state.quietSince);
        return FightEnding::NobodyCanAct;
    }
    return std::nullopt;
}

void Fight::beginAction(int fighter) {
    FighterState& self = m_state.fighters[fighter];
    m_lookAgain = never;
    m_hasHope = false;
    const Intent intent = self.stuns > 0 ? Intent() : choose(fighter);
    if (!intent.action) {
        if (!std::exchange(self.isIdle, true))
            note({self.stuns > 0 ? EventKind::Stunned : EventKind::Idle, fighter});
        self.acts = m_lookAgain;
        self.hasHope = m_hasHope;
        return;
    }
    self.isIdle = false;
    self.acts = never;
    self.doing = intent;
    self.hasLanded = false;
    self.finishes = m_state.time;
    const Ticks useTime = commit(fighter, intent);
    if (!self.isStanding)
        return;
    if (useTime > Ticks())
        self.burst = 0;
    if (!self.hasLanded)
        self.finishes = m_state.time + useTime;
    fire(Cue::TurnStart, fighter);
    if (intent.action->landsAtOnce && self.isStanding && !std::exchange(self.hasLanded, true))
        land(fighter, intent);
}

void Fight::finishAction(int fighter) {
    FighterState& self = m_state.fighters[fighter];
    self.finishes = never;
    self.acts = m_state.time;
    if (!std::exchange(self.hasLanded, true))
        land(fighter, self.doing);
    if (!isOver())
        endTurn(fighter);
}

void Fight::schedule(int fighter) {
    if (m_plan.clock == Clock::Turns)
        return;
    const FighterState& self = m_state.fighters[fighter];
    Agenda::Event event{self.timer, Phase::Timers, m_seats[fighter].rank};
    if (self.isStanding && self.finishes < event.time)
        event = {self.finishes, Phase::Landings, event.rank};
    if (self.isStanding && self.acts < event.time)
        event = {self.acts, Phase::Actions, event.rank};
    m_agenda.set(event);
}

void Fight::wake(int fighter) {
    FighterState& self = m_state.fighters[fighter];
    if (self.isIdle && self.acts > m_state.time) {
        self.acts = m_state.time;
        schedule(fighter);
    }
}

double Fight::run(const Rule& rule, const Cast& cast, const double* strike, int recipient) {
    const int program = m_plan.programOf(rule, m_seats[cast.other].makeNumber, m_seats[recipient].makeNumber);
    Machine& machine = *(m_lastRun = &m_machines[program]);
    m_chance->setActor(cast.owner);
    const OutcomeTable* table = m_plan.tables[program].get();
    if (!table || !table->rolls())
        return machine.run(framesOf(cast, strike, recipient), *m_chance);
    const int entry = m_chance->draw(*table);
    const std::span<const double> values = table->valuesOf(entry);
    for (std::size_t output = 1; output < values.size(); ++output)
        machine.at(machine.program().outputs[output - 1]) = values[output];
    if (m_observer)
        table->replay(machine, entry);
    return values.front();
}

void Fight::checkSteps(Subject culprit) const {
    throwIfCancelled(m_stop);
    if (m_steps <= maxFightSteps || (culprit == Subject::None && m_steps <= 2 * maxFightSteps))
        return;
    stopAtLimit(culprit == Subject::None
                    ? Tr::tr("one run takes more than %1 steps; shorten the time limit").arg(maxFightSteps)
                    : Tr::tr("one run takes more than %1 steps, the last of them by %2; shorten the time limit, or "
                             "make it happen less often")
                          .arg(QString::number(maxFightSteps), m_plan[culprit].name));
}

void Fight::stopAtLimit(const QString& cause) const {
    throw Failure{ErrorKind::Limit, cause, Path{tables::fights, m_plan.fight}.text()};
}

} // namespace steelyard
