#include "model/fights/results/fight_log.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/run.h"
#include "model/fights/results/event_text.h"
#include "model/fights/results/fight_result.h"

namespace steelyard {
namespace {

QString rollText(const OutcomeTable::Roll& roll) {
    if (roll.op == Op::Dice)
        return numberText(roll.a) + u'd' + numberText(roll.b) + roll.rule.text() + ": " + numberText(roll.value);
    if (roll.op == Op::Chance)
        return "chance(" + roundedText(roll.a) + "): " + Value(roll.value != 0).displayText();
    return "uniform(" + roundedText(roll.a) + ", " + roundedText(roll.b) + "): " + roundedText(roll.value);
}

class FightRecorder final : public Chance, public FightObserver {
public:
    FightRecorder(FightLog& log, Chance& source) : m_log(log), m_source(source) {}

    double dice(RollKind kind, int count, int sides) override {
        return keep({-1, Op::Dice, kind, 1.0 * count, 1.0 * sides, source().dice(kind, count, sides)});
    }

    double pool(RollKind kind, const DicePool& pool) override {
        return keep({-1, Op::Dice, kind, 1.0 * pool.count, 1.0 * pool.sides, source().pool(kind, pool), pool.rule});
    }

    bool happens(RollKind kind, double probability) override {
        return keep({-1, Op::Chance, kind, probability, 0, source().happens(kind, probability) ? 1.0 : 0.0}) != 0;
    }

    double uniform(RollKind kind, double low, double high) override {
        return keep({-1, Op::Uniform, kind, low, high, source().uniform(kind, low, high)});
    }

    int among(RollKind kind, std::span<const double> weights) override {
        const int chosen = source().among(kind, weights);
        m_rolls << "chance(" + roundedText(weights[chosen] / std::accumulate(weights.begin(), weights.end(), 0.0)) +
                       "): " + Value(true).displayText();
        return chosen;
    }

    int draw(const OutcomeTable& table) override {
        const int entry = source().draw(table);
        for (const OutcomeTable::Roll& roll : table.rollsOf(entry))
            keep(roll);
        return entry;
    }

    void onEvent(const Fight& fight, const FightEvent& event) override {
        if (event.kind == EventKind::PassedOver && m_rolls.isEmpty())
            return;
        if (m_log.events.size() == maxLoggedEvents) {
            m_log.isCutShort = true;
            return;
        }
        LoggedEvent logged{event.kind,
                           toSeconds(fight.state().time),
                           fight.depth() + (event.kind == EventKind::Pay ? 1 : 0),
                           event.actor,
                           event.target,
                           m_log.fight[event.subject].path,
                           m_log.fight[event.subject].name,
                           m_log.fight[event.detail].name,
                           event.amount,
                           event.before,
                           event.after,
                           event.target == none ? 0 : healthShare(fight, event.target),
                           std::exchange(m_rolls, {})};
        if (event.kind == EventKind::Order) {
            QStringList names;
            for (int rank = 0; rank < fight.fighterCount(); ++rank) {
                if (const int fighter = fight.order()[rank]; fight.isStanding(fighter))
                    names << m_log.fighters[fighter].name;
            }
            logged.detail = names.join(", ");
        }
        if (event.machine) {
            for (const NamedTerm& step : event.machine->program().steps)
                logged.steps.emplace_back(step.name, event.machine->valueOf(step.term));
        }
        logged.text = describeEvent(m_log, logged, event.sentence);
        m_log.events.push_back(std::move(logged));
    }

private:
    Chance& source() {
        m_source.setActor(actor());
        return m_source;
    }

    double keep(const OutcomeTable::Roll& roll) {
        constexpr qsizetype mostShown = 100;
        const QString text = rollText(roll);
        if (m_rolls.size() < mostShown)
            m_rolls << (roll.kind == rolls::target ? Tr::tr("target") + u' ' + text : text);
        return roll.value;
    }

    FightLog& m_log;
    Chance& m_source;
    QStringList m_rolls;
};

} // namespace

QString FightLog::timeText(double time) const {
    if (fight.clock == Clock::Seconds)
        return Tr::tr("%1 s").arg(roundedText(time));
    return time == 0 ? Tr::tr("Start") : Tr::tr("Round %1").arg(roundedText(time));
}

QString FightLog::conclusion() const {
    if (fault)
        return Tr::tr("The run stopped: %1").arg(fault->text());
    const QString length = roundedText(toSeconds(outcome.duration));
    const bool isTurns = fight.clock == Clock::Turns;
    if (outcome.winningSide)
        return (isTurns ? Tr::tr("Winner: %1, in round %2.") : Tr::tr("Winner: %1, after %2 s.")).arg(winner(), length);
    return (isTurns ? Tr::tr("A draw in round %1, because %2.") : Tr::tr("A draw after %1 s, because %2."))
        .arg(length, drawCause(fight, outcome.ending));
}

FightLog replayFight(const FightPlan& plan, Seed seed, std::int64_t run, const StopToken& stop) {
    FightLog log{plan.outline(), plan.fighters};
    SampledChance chance(seed, plan.fighters.size());
    chance.beginRun(run);
    FightRecorder recorder(log, chance);
    Fight fight(plan);
    for (int fighter = 0; fighter < std::ssize(plan.fighters); ++fighter)
        log.startHealth.push_back(plan.fighters[fighter].isSummoned ? 0 : healthShare(fight, fighter));
    try {
        log.outcome = playRun(fight, recorder, stop, &recorder);
    } catch (const Failure& error) {
        log.fault = error;
        log.outcome.duration = fight.state().time;
    }
    return log;
}

QStringList describeLog(const FightLog& log) {
    constexpr int deepestIndent = 8;
    QStringList lines;
    double time = -1;
    for (const LoggedEvent& event : log.events) {
        if (std::exchange(time, event.time) != event.time)
            lines << log.timeText(time);
        lines << QString(2 + qsizetype{2} * std::min(event.depth, deepestIndent), u' ') + event.text;
    }
    if (log.isCutShort)
        lines << Tr::tr("Only the first %1 events are shown.").arg(maxLoggedEvents);
    return lines << log.conclusion();
}

QString eventKindId(EventKind kind) {
    switch (kind) {
    case EventKind::Order:
        return "order";
    case EventKind::Use:
        return "use";
    case EventKind::Aim:
        return "aim";
    case EventKind::Defend:
        return "defend";
    case EventKind::Trigger:
        return "trigger";
    case EventKind::NoLuck:
        return "no_luck";
    case EventKind::PassedOver:
        return "passed_over";
    case EventKind::Tick:
        return "tick";
    case EventKind::Stunned:
        return "stunned";
    case EventKind::Interrupted:
        return "interrupted";
    case EventKind::Idle:
        return "idle";
    case EventKind::Pay:
        return "pay";
    case EventKind::Rule:
        return "rule";
    case EventKind::Miss:
        return "miss";
    case EventKind::Block:
        return "block";
    case EventKind::Cancel:
        return "cancel";
    case EventKind::Raw:
        return "raw";
    case EventKind::Adjust:
        return "adjust";
    case EventKind::Layer:
        return "layer";
    case EventKind::Drain:
        return "drain";
    case EventKind::Damage:
        return "damage";
    case EventKind::Restore:
        return "restore";
    case EventKind::Regenerate:
        return "regenerate";
    case EventKind::Set:
        return "set";
    case EventKind::StatusOn:
        return "status_on";
    case EventKind::StatusOff:
        return "status_off";
    case EventKind::Reload:
        return "reload";
    case EventKind::Equip:
        return "equip";
    case EventKind::Unequip:
        return "unequip";
    case EventKind::Gain:
        return "gain";
    case EventKind::Wear:
        return "wear";
    case EventKind::Break:
        return "break";
    case EventKind::Gone:
        return "gone";
    case EventKind::Disable:
        return "disable";
    case EventKind::Fall:
        return "fall";
    case EventKind::Surprise:
        return "surprise";
    case EventKind::Weigh:
        return "weigh";
    case EventKind::Hindered:
        return "hindered";
    case EventKind::Misled:
        return "misled";
    case EventKind::Lost:
        return "lost";
    case EventKind::Effective:
        return "effective";
    case EventKind::NoEffect:
        return "no_effect";
    case EventKind::Resist:
        return "resist";
    case EventKind::Cover:
        return "cover";
    case EventKind::Reflect:
        return "reflect";
    case EventKind::Counter:
        return "counter";
    case EventKind::ExtraAction:
        return "extra_action";
    case EventKind::Enter:
        return "enter";
    case EventKind::Revive:
        return "revive";
    case EventKind::Summon:
        return "summon";
    case EventKind::Flee:
        return "flee";
    case EventKind::Refill:
        return "refill";
    }
    return {};
}

} // namespace steelyard
