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

double measureOfRun(Fight& fight, const FightOutcome& outcome, const RunNumber& number) {
    const auto sumOf = [&](const auto& part) {
        double sum = 0;
        for (const int group : number.groups)
            sum += std::invoke(part, fight.tally().groups[group]);
        return sum;
    };
    const auto subject = static_cast<std::size_t>(number.subject);
    switch (number.measure) {
    case RunMeasure::Won:
        return outcome.winningSide == fight.plan().groups[number.groups.front()].side ? 1 : 0;
    case RunMeasure::Drawn:
        return outcome.winningSide ? 0 : 1;
    case RunMeasure::Duration:
        return toSeconds(fight.state().epoch + outcome.duration);
    case RunMeasure::DamageDealt:
        return sumOf(&GroupTally::dealt);
    case RunMeasure::DamageTaken:
        return sumOf(&GroupTally::taken);
    case RunMeasure::Healing:
        return sumOf(&GroupTally::healing);
    case RunMeasure::DamageBy:
        return sumOf([subject](const GroupTally& group) { return group.damageBy[subject]; });
    case RunMeasure::TimesUsed:
        return sumOf([subject](const GroupTally& group) { return group.timesUsed[subject]; });
    case RunMeasure::HealthLeft:
    case RunMeasure::Standing:
    case RunMeasure::Fallen:
        break;
    }
    return measureOfMembers(fight, number);
}

} // namespace

void answerQuestions(Fight& fight, const FightOutcome& outcome) {
    const FightPlan& plan = fight.plan();
    std::vector<double>& numbers = fight.spareNumbers;
    numbers.clear();
    for (const RunNumber& number : plan.runNumbers)
        numbers.push_back(measureOfRun(fight, outcome, number));
    Frames frames{};
    frames[static_cast<std::size_t>(strikeFrame)] = numbers.data();
    for (std::size_t question = 0; question < plan.questions.size(); ++question)
        fight.tally().answers[question] +=
            fight.machines[plan.questions[question]].run(frames, fight.chanceOf(0)) != 0 ? 1 : 0;
}

} // namespace steelyard
