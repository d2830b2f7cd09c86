#include "app/commands/balance_output.h"

namespace steelyard {

Data numberOrNull(const std::optional<double>& number) {
    return number ? Data::fromNumber(*number) : Data();
}

Data estimateJson(const std::optional<Estimate>& estimate) {
    return estimate ? Data(Data::Map{{"value", Data::fromNumber(estimate->value)},
                                     {"margin", Data::fromNumber(estimate->margin)}})
                    : Data();
}

Data goalJson(const GoalResult& result) {
    Data::List checks;
    for (const CheckResult& check : result.checks) {
        checks.emplace_back(Data::Map{{"label", check.label},
                                      {"verdict", verdictId(check.verdict)},
                                      {"result", estimateJson(check.value)},
                                      {"fault", check.fault.isEmpty() ? Data() : check.fault}});
    }
    const Goal& goal = result.goal;
    return Data::Map{{"id", goal.place.record.isEmpty() ? Data() : goal.place.record.text()},
                     {"name", goal.title},
                     {"verdict", verdictId(result.verdict())},
                     {"min", numberOrNull(goal.range.min)},
                     {"max", numberOrNull(goal.range.max)},
                     {"checks", checks}};
}

Data goalsJson(const std::vector<GoalResult>& results) {
    Data::List list;
    std::ranges::transform(results, std::back_inserter(list), goalJson);
    return list;
}

} // namespace steelyard
