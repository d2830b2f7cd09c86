#include "model/fights/engine/questions.h"

#include "model/fights/engine/health.h"

namespace steelyard {
namespace {

double measureOfMembers(const Fight& fight, const RunNumber& number) {
    double sum = 0;
    double members = 0;
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        if (fight.plan().fighters[fighter].isSummoned || positionOf(number.groups, fight.groupOf(fighter)) == none)
            continue;
        const bool hasFallen = fight.stateOf(fighter).presence == Presence::Fallen;
        ++members;
        if (number.measure == RunMeasure::HealthLeft)
            sum += healthShare(fight, fighter);
        else
            sum += hasFallen == (number.measure == RunMeasure::Fallen) ? 1 : 0;
    }
    return number.measure == RunMeasure::HealthLeft && members > 0 ? sum / members : sum;
}

double measureOfRun(Fight& fight, const RunNumber& number) {
    const auto sumOf = [&](const auto& part) {
        double sum = 0;
        for (const int group : number.groups)
            sum += part(positionOf(fight.plan().fighters, group, &Fighter::group));
        return sum;
    };
    const FightState<Fight>& state = fight.state();
    switch (number.measure) {
    case RunMeasure::Won:
        return state.winner == fight.plan().groups[number.groups.front()].side ? 1 : 0;
    case RunMeasure::Drawn:
        return state.winner == none ? 1 : 0;
    case RunMeasure::Duration:
        return toSeconds(state.epoch + state.time);
    case RunMeasure::DamageDealt:
        return sumOf([&](int member) { return fight.tallyOf(member).dealt; });
    case RunMeasure::DamageTaken:
        return sumOf([&](int member) { return fight.tallyOf(member).taken; });
    case RunMeasure::Healing:
        return sumOf([&](int member) { return fight.tallyOf(member).healing; });
    case RunMeasure::DamageBy:
        return sumOf([&](int member) { return fight.damageBy(member, number.subject); });
    case RunMeasure::TimesUsed:
        return sumOf([&](int member) { return fight.timesUsed(member, number.subject); });
    case RunMeasure::HealthLeft:
    case RunMeasure::Standing:
    case RunMeasure::Fallen:
        break;
    }
    return measureOfMembers(fight, number);
}

} // namespace

void answerQuestions(Fight& fight) {
    const FightPlan& plan = fight.plan();
    QVarLengthArray<double, 16> numbers;
    for (const RunNumber& number : plan.runNumbers)
        numbers.push_back(measureOfRun(fight, number));
    Frames frames{};
    frames[static_cast<std::size_t>(strikeFrame)] = numbers.data();
    for (int question = 0; question < std::ssize(plan.questions); ++question)
        fight.answersTo(question) +=
            fight.machines[plan.questions[question]].run(frames, fight.chanceOf(0)) != 0 ? 1 : 0;
}

} // namespace steelyard
