#include "model/journeys/rule_runner.h"

namespace steelyard {

void RuleRunner::adopt(const std::shared_ptr<const JourneyPlan>& next) {
    if (std::exchange(m_plan, next) == next)
        return;
    m_rules.clear();
    m_rules.reserve(next->rules.size());
    for (std::size_t rule = 0; rule < next->rules.size(); ++rule)
        m_rules.push_back(
            {Machine(*next->code.programs[rule]), next->rules[rule].varies, next->rules[rule].readsClock});
    values.resize(next->rules.size());
    m_clock.resize(clockNames.size() + next->counts.size());
}

double RuleRunner::valueOf(RuleId id) {
    RunningRule& rule = m_rules[placeOf(id)];
    if (rule.varies || rule.levelsSeen != m_levelUps) {
        if (rule.readsClock)
            m_fillClock(m_clock);
        rule.value = rule.machine.run({levels.data(), m_clock.data(), values.data(), traits.data(), figures}, m_chance);
        rule.levelsSeen = m_levelUps;
    }
    return rule.value;
}

void RuleRunner::fail(RuleId rule, const QString& cause) const {
    throw Failure{ErrorKind::BadValue, cause, m_plan->rules[placeOf(rule)].origin};
}

} // namespace steelyard
