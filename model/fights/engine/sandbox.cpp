#include "model/fights/engine/sandbox.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/hindrances.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/run.h"
#include "model/fights/engine/set_up.h"
#include "model/fights/engine/statuses.h"

namespace steelyard {
namespace {

constexpr int uniformBranches = 8;
constexpr int mostBranches = 600;
constexpr int samples = 200;

/// How long the statuses that the fighter has gained will last.
double lastingOf(Fight& fight, int fighter, const Sketch& before) {
    const double horizon = horizonOf(fight.plan());
    const std::vector<PlannedStatus>& statuses = fight.typeOf(fighter).statuses;
    std::optional<double> longest;
    for (int status = 0; status < std::ssize(statuses); ++status) {
        if (fight.frameOf(fighter)[statuses[status].at] > before.frame[statuses[status].at])
            longest = std::max(longest.value_or(0), toSeconds(fight.statusOf(fighter, status).duration));
    }
    return std::min(longest.value_or(horizon), horizon);
}

} // namespace

double Forecast::meanLoss(int role) const {
    double sum = 0;
    for (const HealthChange& change : health)
        sum += change.role == role ? change.odds * std::min(1.0, -change.share) : 0;
    return sum;
}

double horizonOf(const FightPlan& plan) {
    return plan.takesTurns() ? 10 : 30;
}

Sandbox::Sandbox(const FightPlan& plan, Sketches& sketches)
    : m_plan(plan),
      m_sketches(sketches),
      m_fight(plan),
      m_branches(uniformBranches),
      m_sampled(Seed{}, plan.fighters.size()),
      m_readsDetail(programsThatReadDetail(plan)) {
    for (int fighter = 0; fighter < m_fight.fighterCount(); ++fighter) {
        FighterState<Fight>& state = m_fight.stateOf(fighter) = FighterState<Fight>();
        state.presence = Presence::Absent;
        state.rank = fighter;
    }
    for (int side = 0; side < std::ssize(plan.sides); ++side)
        m_fight.sideState(side) = {};
    m_fight.state().taunters = 0;
    // Each side may be out in a trial.
    for (std::size_t side = 0; side < plan.sides.size(); ++side)
        m_fight.holdEnding();
    m_empty = m_fight.save();
}

SketchId Sandbox::usualSketch(int group) {
    const int fighter = positionOf(m_plan.fighters, group, &Fighter::group);
    m_staged = m_empty;
    m_sampled.beginRun(0);
    m_cast.clear();
    begin(m_sampled);
    resetFighter(m_fight, fighter);
    setUpFighter(m_fight, fighter);
    return m_sketches.of(m_fight, fighter, Detail::Rough);
}

/// Rules were compiled only for those who may really apply it. An enemy in the trial is the likeliest of them.
int Sandbox::sourceOf(int fighter, const PlannedStatus& status) const {
    const auto mayApply = [&](int other) { return positionOf(status.appliers, m_fight.typeNumberOf(other)) != none; };
    for (const int other : m_cast) {
        if (m_fight.areEnemies(fighter, other) && mayApply(other))
            return other;
    }
    return mayApply(fighter) ? fighter : positionOf(m_plan.fighters, status.appliers.front(), &Fighter::type);
}

void Sandbox::impose(int fighter, const Sketch& sketch) {
    const FighterType& type = m_fight.typeOf(fighter);
    FighterState<Fight>& self = m_fight.stateOf(fighter);
    std::ranges::copy(sketch.frame, m_fight.frameOf(fighter).begin());
    self.presence = sketch.hasFallen ? Presence::Fallen : Presence::Standing;
    m_fight.sideState(m_fight.sideOf(fighter)).standing += sketch.hasFallen ? 0 : 1;
    for (int status = 0; status < std::ssize(type.statuses); ++status) {
        const PlannedStatus& planned = type.statuses[status];
        const bool isHeld = m_fight.hasStatus(fighter, status);
        m_fight.statusOf(fighter, status) = {isHeld ? sourceOf(fighter, planned) : none};
        self.stuns += isHeld && planned.stuns ? 1 : 0;
        self.taunts += isHeld && planned.taunts ? 1 : 0;
    }
    for (int item = 0; item < std::ssize(type.items); ++item) {
        const PlannedItem& planned = type.items[item];
        const double* values = sketch.frame.data() + planned.at;
        ItemState<Fight>& held = m_fight.itemOf(fighter, item) = {.timeLeft = planned.fresh.timeLeft};
        if (values[inItem::worn] > 0)
            held.where = ItemPlace::Worn;
        else if (planned.start == ItemPlace::Worn ||
                 (planned.stock != none && m_fight.stockOf(fighter, planned.stock) < 1))
            held.where = ItemPlace::Packed;
    }
}

void Sandbox::stage(const Lineup& lineup, Ticks time, const StopToken& stop) {
    m_stop = stop;
    m_fight.restore(m_empty);
    m_fight.state().epoch = time;
    setTime(m_fight, Ticks());
    m_cast.clear();
    for (const SketchId id : lineup) {
        int fighter = 0;
        while (m_fight.groupOf(fighter) != m_sketches[id].group || positionOf(m_cast, fighter) != none)
            ++fighter;
        m_cast.push_back(fighter);
    }
    m_before.clear();
    m_startShares.clear();
    for (int role = 0; role < lineup.size(); ++role) {
        impose(m_cast[role], m_sketches[lineup[role]]);
        m_before.push_back(m_sketches.of(m_fight, m_cast[role], Detail::Rough));
        m_startShares.push_back(healthShare(m_fight, m_cast[role]));
    }
    listStanding(m_fight);
    m_staged = m_fight.save();
}

void Sandbox::begin(Chance& chance) {
    m_fight.restore(m_staged);
    m_fight.attach(chance, m_stop, this);
    m_gains.assign(m_cast.size(), 0);
    m_drained.assign(m_cast.size(), 0);
    m_scale = 1;
}

void Sandbox::onProgram(int program) {
    m_forecast.needsDetail = m_forecast.needsDetail || m_readsDetail[program];
}

void Sandbox::onEvent(const Fight& fight, const FightEvent& event) {
    const int role = positionOf(m_cast, event.target);
    if (role == none)
        return;
    const FighterType& type = fight.typeOf(event.target);
    const bool isHealth = type.vitalPools.empty() ? positionOf(type.parts, event.detail, &PlannedPart::slot) != none
                                                  : event.detail == m_plan.pools[type.vitalPools.front()];
    const double scale = m_scale / std::max(fullHealth(fight, event.target), std::numeric_limits<double>::min());
    if (event.kind == EventKind::Damage && isHealth)
        m_gains[role] -= event.amount * scale;
    else if (event.kind == EventKind::Restore && isHealth)
        m_gains[role] += event.amount * scale;
    else if ((event.kind == EventKind::Set || event.kind == EventKind::Revive) &&
             (isHealth || event.detail == Subject::None))
        m_gains[role] += (event.after - event.before) * scale;
    else if (event.kind == EventKind::Drain)
        m_drained[role] += (event.before - event.after) * scale;
    m_forecast.needsDetail = m_forecast.needsDetail || event.kind == EventKind::Set || event.kind == EventKind::Drain;
}

void Sandbox::recordChange(int role, int fighter, double odds) {
    const SketchId before = role == none ? SketchId::None : m_before[role];
    const SketchId after = m_sketches.of(m_fight, fighter, Detail::Rough);
    if (after == before)
        return;
    std::vector<Forecast::LastingChange>& changes = m_forecast.changes;
    const auto known =
        std::ranges::find_if(changes, [&](const auto& it) { return it.role == role && it.after == after; });
    Forecast::LastingChange& change = known == changes.end() ? changes.emplace_back(role, before, after) : *known;
    change.odds += odds;
    change.lasts += odds * (role == none ? horizonOf(m_plan) : lastingOf(m_fight, fighter, m_sketches[before]));
}

void Sandbox::record(double odds, double time) {
    m_forecast.time += odds * time;
    for (int role = 0; role < std::ssize(m_cast); ++role) {
        const int fighter = m_cast[role];
        const bool hasStood = !m_sketches[m_before[role]].hasFallen;
        // It can also be put out by a blow to a vital part, or be made to flee.
        const bool isOutEarly = hasStood && !m_fight.isStanding(fighter) && -m_gains[role] < m_startShares[role] - 1e-9;
        if (const double share = isOutEarly ? -1 : m_gains[role]; share != 0) {
            std::vector<Forecast::HealthChange>& all = m_forecast.health;
            const auto known =
                std::ranges::find_if(all, [&](const auto& it) { return it.role == role && it.share == share; });
            (known == all.end() ? all.emplace_back(role, share) : *known).odds += odds;
        }
        m_forecast.lesser[role].drained += odds * m_drained[role];
        m_forecast.lesser[role].extraActions += odds * m_fight.stateOf(fighter).extraActions;
        if (hasStood && m_fight.isStanding(fighter))
            recordChange(role, fighter, odds);
    }
    for (int fighter = 0; fighter < m_fight.fighterCount(); ++fighter) {
        if (m_fight.isStanding(fighter) && positionOf(m_cast, fighter) == none)
            recordChange(none, fighter, odds);
    }
}

/// False if there are too many.
bool Sandbox::followBranches(const std::function<double()>& play) {
    m_branches.startAfresh();
    try {
        for (int taken = 0; taken < mostBranches; ++taken) {
            begin(m_branches);
            const double time = play();
            record(m_branches.odds, time);
            if (m_branches.width() > 2 * mostBranches)
                break;
            if (!m_branches.next())
                return true;
        }
    } catch (const Failure&) {
        return false; // If it is a rule's fault, sampling meets it too.
    }
    return false;
}

void Sandbox::sample(const std::function<double()>& play) {
    try {
        for (int run = 0; run < samples; ++run) {
            m_sampled.beginRun(run);
            begin(m_sampled);
            record(1.0 / samples, play());
        }
    } catch (const Failure& error) {
        m_forecast.fault = error;
    }
}

Forecast Sandbox::forecast(const std::function<double()>& play) {
    const Forecast blank{.lesser = std::vector<Forecast::Lesser>(m_cast.size())};
    m_forecast = blank;
    if (!followBranches(play)) {
        m_forecast = blank;
        sample(play);
    }
    return std::move(m_forecast);
}

Forecast Sandbox::tryAction(const ChosenAction<Fight>& chosen) {
    const PlannedAction& action = *chosen.action;
    const int user = m_cast.front();
    const ChosenAction<Fight> cast{&action, m_cast[chosen.target], chosen.weapon};
    Forecast found = forecast([&] {
        const double time = m_plan.takesTurns() ? 1 : std::max(0.0, evaluateFor(m_fight, action.useTime, user, cast));
        land(m_fight, user, cast, cast.target);
        runDelayedEffects(m_fight, user, ticksFromSeconds(horizonOf(m_plan)));
        return time;
    });
    // Whole body parts gain nothing, and among the unhurt nobody is the weakest.
    const bool hasParts = std::ranges::any_of(m_cast, [this](int it) { return m_fight.typeOf(it).vitalPools.empty(); });
    found.needsDetail = found.needsDetail || action.reachesWeakest || (hasParts && action.needsReason);
    return found;
}

Forecast Sandbox::tryTicks(int role) {
    const int fighter = m_cast[role];
    const std::vector<PlannedStatus>& statuses = m_fight.typeOf(fighter).statuses;
    return forecast([&] {
        for (int status = 0; status < std::ssize(statuses) && m_fight.isStanding(fighter); ++status) {
            if (statuses[status].effects.empty() || !m_fight.hasStatus(fighter, status))
                continue;
            m_scale = 1 / std::max(1e-3, evaluate(m_fight, statuses[status].period, fighter));
            tickStatus(m_fight, fighter, status);
        }
        return 1.0;
    });
}

bool Sandbox::allows(const ChosenAction<Fight>& chosen) {
    m_sampled.beginRun(0);
    begin(m_sampled);
    Decision decision(m_fight);
    confirm(m_fight, m_cast.front(), {chosen.action->number, m_cast[chosen.target], chosen.weapon}, decision);
    return decision.chosen.action != none;
}

double Sandbox::shareUnhindered() {
    begin(m_sampled);
    return steelyard::shareUnhindered(m_fight, m_cast.front());
}

} // namespace steelyard
