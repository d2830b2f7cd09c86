#include "model/fights/engine/forecasts.h"

#include "model/fights/engine/decisions.h"

namespace steelyard {

const Forecast& Forecasts::of(const ChosenAction<Fight>& chosen, const Lineup& lineup, Ticks time) {
    Key key{chosen.action, chosen.target, chosen.weapon, time, lineup};
    if (const auto known = m_forecasts.find(key); known != m_forecasts.end())
        return known->second;
    m_sandbox.stage(lineup, time, stop);
    return m_forecasts.emplace(std::move(key), m_sandbox.tryAction(chosen)).first->second;
}

double Forecasts::findThreat(const Lineup& pair) {
    const int attacker = positionOf(m_plan.fighters, sketches[pair.front()].group, &Fighter::group);
    const FighterType& type = m_plan.fighterTypes[m_plan.fighters[attacker].type];
    std::vector<ChosenAction<Fight>> attacks;
    double unhindered = 0;
    m_sandbox.stage(pair, oneBeat, stop);
    const double ticks = m_sandbox.tryTicks(1).meanLoss(1);
    try {
        unhindered = m_sandbox.shareUnhindered();
        for (const PlannedAction& action : type.actions) {
            for (const int weapon : action.weapons) {
                if (unhindered > 0 && aimsAtEnemy(action.targeting) && m_sandbox.allows({&action, 1, weapon}))
                    attacks.push_back({&action, 1, weapon});
            }
        }
    } catch (const Failure&) {
        return ticks; // A rule that fails for a sketch may not for the fighter, who will show it if it does.
    }
    double best = 0;
    for (const ChosenAction<Fight>& attack : attacks) {
        const Forecast& forecast = of(attack, pair, oneBeat);
        if (!forecast.fault)
            best = std::max(best, forecast.meanLoss(1) / std::max(forecast.time, toSeconds(glanceInterval)));
    }
    return best * unhindered + ticks;
}

double Forecasts::threat(SketchId attacker, SketchId victim) {
    const std::uint64_t key = static_cast<std::uint64_t>(attacker) << 32 | static_cast<std::uint64_t>(victim);
    if (const auto known = m_threats.find(key); known != m_threats.end())
        return known->second;
    const double found = findThreat({attacker, victim});
    return m_threats[key] = found;
}

SketchId Forecasts::usualSketch(int group) {
    if (m_usual[group] == SketchId::None)
        m_usual[group] = m_sandbox.usualSketch(group);
    return m_usual[group];
}

} // namespace steelyard
