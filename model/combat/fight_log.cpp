#include "model/combat/fight_log.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/combat/fight.h"

namespace steelyard {
namespace {

class FightRecorder final : public Chance, public FightObserver {
public:
    FightRecorder(const FightPlan& plan, Chance& source) : m_plan(plan), m_source(source) {}

    FightLog log;

    void setActor(std::size_t actor) override { m_source.setActor(actor); }

    double dice(RollKind kind, int count, int sides) override {
        const double total = m_source.dice(kind, count, sides);
        m_rolls << QString::number(count) + u'd' + QString::number(sides) + ": " + numberText(total);
        return total;
    }

    bool happens(RollKind kind, double probability) override {
        const bool happened = m_source.happens(kind, probability);
        m_rolls << "chance(" + roundedText(probability) + "): " + Value(happened).displayText();
        return happened;
    }

    double uniform(RollKind kind, double low, double high) override {
        const double value = m_source.uniform(kind, low, high);
        m_rolls << "uniform(" + roundedText(low) + ", " + roundedText(high) + "): " + roundedText(value);
        return value;
    }

    void onEffect(const FightEvent& event) override {
        LoggedEffect effect{event.round,
                            m_plan.fighters[event.actor].name,
                            m_plan.fighters[event.target].name,
                            event.action->name,
                            std::exchange(m_rolls, {}),
                            {},
                            m_plan.poolNames[event.effect->pool],
                            event.before,
                            event.after};
        for (const NamedTerm& step : event.machine->program().steps)
            effect.steps.emplace_back(step.name, event.machine->valueOf(step.term));
        log.effects.push_back(std::move(effect));
    }

private:
    const FightPlan& m_plan;
    Chance& m_source;
    QStringList m_rolls;
};

} // namespace

FightLog replayFight(const FightPlan& plan, Seed seed, std::int64_t run) {
    SampledChance chance(seed, plan.fighters.size());
    chance.beginRun(run);
    FightRecorder recorder(plan, chance);
    const FightOutcome outcome = Fight(plan).play(recorder, {}, &recorder);
    recorder.log.rounds = outcome.rounds;
    recorder.log.winner = outcome.winningSide ? plan.sideNames[*outcome.winningSide] : QString();
    return std::move(recorder.log);
}

QStringList describeLog(const FightLog& log) {
    QStringList lines;
    int round = 0;
    for (const LoggedEffect& effect : log.effects) {
        if (std::exchange(round, effect.round) != effect.round)
            lines << Tr::tr("Round %1").arg(round);
        QStringList steps;
        for (const auto& [name, value] : effect.steps)
            steps << name + " = " + value.displayText();
        QString line = "  " + effect.actor + " → " + effect.target + ", " + effect.ability + ": ";
        if (!effect.rolls.isEmpty())
            line += u'[' + effect.rolls.join("; ") + "] ";
        if (!steps.isEmpty())
            line += steps.join(", ") + "; ";
        lines << line + effect.pool + u' ' + roundedText(effect.before) + " → " + roundedText(effect.after);
    }
    const QString rounds = QString::number(log.rounds);
    lines << (log.winner.isEmpty() ? Tr::tr("A draw in round %1.").arg(rounds)
                                   : Tr::tr("Winner: %1, in round %2.").arg(log.winner, rounds));
    return lines;
}

} // namespace steelyard
