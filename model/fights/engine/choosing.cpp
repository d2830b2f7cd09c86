#include "model/fights/engine/choosing.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/appraiser.h"
#include "model/fights/engine/decisions.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

/// Differences below this are rounding.
constexpr double worthless = 1e-9;

class Chooser {
public:
    Chooser(Fight& fight, int fighter, std::span<ActionOption> options)
        : m_fight(fight), m_fighter(fighter), m_type(fight.typeOf(fighter)), m_options(options) {}

    ChosenAction choose() {
        if (m_options.front().chosen.action->isLastResort)
            return withBestTarget(m_options.front());
        switch (m_type.choosing) {
        case Choosing::Weighted:
        case Choosing::Random:
            return byWeight();
        case Choosing::Score:
        case Choosing::Best:
            return byRating();
        case Choosing::Usual:
        case Choosing::List:
            break;
        }
        return withBestTarget(m_options.front());
    }

private:
    double valueOf(const Rule& rule, const ChosenAction& chosen) {
        const Strike blank(m_fight.strikes);
        return evaluate(m_fight, rule, contextOf(m_fighter, chosen, blank), blank);
    }

    /// The designer's score, added up over all whom the action reaches.
    double scoreOf(ChosenAction chosen) {
        const PlannedAction& action = *chosen.action;
        const ChosenAction first = chosen;
        double score = valueOf(*action.score, chosen);
        double more = action.targets && !action.drawsTargets ? valueOf(*action.targets, chosen) - 1 : 0;
        for (chosen.target = 0; chosen.target < m_fight.fighterCount() && more >= 1; ++chosen.target) {
            if (mayAlsoReach(m_fight, m_fighter, first, chosen.target)) {
                score += valueOf(*action.score, chosen);
                --more;
            }
        }
        return score;
    }

    double ratingOn(const ActionOption& option, int target) {
        ChosenAction chosen = option.chosen;
        chosen.target = target;
        m_fight.countStep(chosen.action->credit);
        if (chosen.action->score && m_type.choosing != Choosing::Best)
            return scoreOf(chosen);
        if (!m_fight.appraiser)
            m_fight.appraiser = std::make_shared<Appraiser>(m_fight.plan());
        if (!std::exchange(m_hasAppraised, true))
            m_fight.appraiser->beginDecision();
        return m_fight.appraiser->worthOf(m_fight, m_fighter, chosen, option.actionPoints);
    }

    /// In a crowd only the worst hurt are looked at.
    void narrowTargets(ActionOption& option) const {
        constexpr qsizetype mostTargets = 12;
        if (option.targets.size() <= mostTargets)
            return;
        std::ranges::partial_sort(option.targets, option.targets.begin() + mostTargets, {},
                                  [this](int target) { return std::pair(healthShare(m_fight, target), target); });
        option.targets.resize(mostTargets);
    }

    /// On the best target, which it then has, or on average if chance will pick one.
    double rate(ActionOption& option) {
        // A score with dice would gain from being tried once for each way of reaching them all.
        if (const PlannedAction& action = *option.chosen.action;
            action.score && action.targets && !action.drawsTargets && m_type.choosing != Choosing::Best &&
            valueOf(*action.targets, option.chosen) >= static_cast<double>(option.targets.size()))
            option.targets.resize(1);
        narrowTargets(option);
        double best = -HUGE_VAL;
        double sum = 0;
        for (const int target : option.targets) {
            const double rating = ratingOn(option, target);
            sum += rating;
            if (rating > best + worthless) {
                best = rating;
                option.chosen.target = target;
            }
        }
        return aimsAtRandom(option.chosen.action->targeting) ? sum / static_cast<double>(option.targets.size()) : best;
    }

    ChosenAction withBestTarget(ActionOption& option) {
        if (option.chosen.action->picksBest() && option.targets.size() > 1)
            rate(option);
        return option.chosen;
    }

    void noteRating(const ActionOption& option, double rating) const {
        // One who waits looks again ten times a second, which would flood the replay.
        if (m_fight.stateOf(m_fighter).isIdle)
            return;
        const ChosenAction& chosen = option.chosen;
        const int target = aimsAtRandom(chosen.action->targeting) ? m_fighter : chosen.target;
        m_fight.note({EventKind::Weigh, m_fighter, target, chosen.action->credit, Subject::None, rating});
    }

    ChosenAction byWeight() {
        const bool isWeighted = m_type.choosing == Choosing::Weighted;
        QVarLengthArray<double, 8> weights;
        for (const ActionOption& option : m_options) {
            const std::optional<Rule>& weight = option.chosen.action->weight;
            weights.push_back(isWeighted && weight ? valueOf(*weight, option.chosen) : 1);
        }
        const double floor =
            isWeighted && m_type.weightRange ? std::ranges::max(weights) - m_fight.plan().code[*m_type.weightRange] : 0;
        for (std::size_t index = 0; index < m_options.size(); ++index) {
            double& weight = weights[static_cast<qsizetype>(index)];
            weight = std::max(0.0, weight - floor);
            if (isWeighted && m_options.size() > 1)
                noteRating(m_options[index], weight);
        }
        const int drawn = pickByWeight(m_fight, m_fighter, rolls::choice, {weights.data(), m_options.size()});
        return drawn == none ? ChosenAction() : withBestTarget(m_options[drawn]);
    }

    double priorityOf(const ChosenAction& chosen) {
        const std::optional<Rule>& priority = chosen.action->priority;
        return priority && !priority->rolls ? valueOf(*priority, chosen) : 0;
    }

    ChosenAction byRating() {
        const bool isBest = m_type.choosing == Choosing::Best;
        if (isBest && m_options.size() == 1 && !m_options.front().chosen.action->needsReason)
            return withBestTarget(m_options.front());
        ChosenAction best;
        ChosenAction harmless;
        double highest = 0;
        for (ActionOption& option : m_options) {
            double rating = rate(option);
            if (!isBest && m_type.scoreNoise && rating > worthless)
                rating +=
                    m_fight.chanceOf(m_fighter).uniform(rolls::choice, 0, m_fight.plan().code[*m_type.scoreNoise]);
            noteRating(option, rating);
            const bool isAsGood = isBest && best.action && rating >= highest - worthless;
            if (rating > highest + worthless || (isAsGood && priorityOf(option.chosen) > priorityOf(best))) {
                highest = rating;
                best = option.chosen;
            }
            if (isBest && !harmless.action && rating >= -worthless && !option.chosen.action->needsReason)
                harmless = option.chosen;
        }
        // What is worth nothing that can be measured, such as a taunt, is still better than standing idle.
        return best.action ? best : harmless;
    }

    Fight& m_fight;
    int m_fighter;
    const FighterType& m_type;
    std::span<ActionOption> m_options;
    bool m_hasAppraised = false;
};

} // namespace

ChosenAction chooseAmong(Fight& fight, int fighter, std::span<ActionOption> options) {
    return Chooser(fight, fighter, options).choose();
}

} // namespace steelyard
