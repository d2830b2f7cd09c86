#include "model/fights/engine/choosing.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/appraiser.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

/// Differences below this are rounding.
constexpr double worthless = 1e-9;

void beginAppraising(const Fight& fight) {
    if (!fight.appraiser)
        fight.appraiser = std::make_shared<Appraiser>(fight.plan());
    fight.appraiser->beginDecision();
}

double appraise(const Fight& fight, int fighter, int action, int target, int weapon, double actionPoints) {
    return fight.appraiser->worthOf(fight, fighter, {&fight.typeOf(fighter).actionNumbered(action), target, weapon},
                                    actionPoints);
}

template <typename F>
class Chooser {
public:
    Chooser(F& fight, Who<F> fighter) : m_fight(fight), m_fighter(fighter), m_type(fight.typeOf(fighter)) {}

    void pickBestTarget(ActionOption<F>& option) {
        when(option.targets.size() > 1 && option.action->picksBest(), [&] { rate(option); });
    }

    void byWeight(std::span<ActionOption<F>> options, const Whole<F>& open, Choice<F>& choice) {
        const bool isWeighted = m_type.choosing == Choosing::Weighted;
        Variables<F, Var<F, double>> own(options.size());
        Var<F, double> highest = -HUGE_VAL;
        for (int index = 0; index < std::ssize(options); ++index) {
            const ActionOption<F>& option = options[index];
            when(option.isOpen, [&] {
                own[index] = isWeighted && option.action->weight ? valueOf(*option.action->weight, option.chosen) : 1;
                highest = greater(highest, own[index]);
            });
        }
        const Number<F> floor = isWeighted && m_type.weightRange ? highest - m_fight.number(*m_type.weightRange) : 0;
        ShortList<F, double> weights;
        weights.makeRoom(static_cast<int>(options.size()));
        for (int index = 0; index < std::ssize(options); ++index) {
            weights.add(chosenBy(options[index].isOpen, [&] { return greater(0.0, own[index] - floor); }, 0.0));
            when(options[index].isOpen && open > 1 && isWeighted, [&] { noteRating(options[index], weights[index]); });
        }
        const Whole<F> drawn = pickByWeight(m_fight, m_fighter, rolls::choice, weights);
        when(drawn != none, [&] {
            withCase(drawn, positionsIn(options), [&](int index) {
                pickBestTarget(options[index]);
                choice = options[index].chosen;
            });
        });
    }

    void byRating(std::span<ActionOption<F>> options, const Whole<F>& open, Choice<F>& best) {
        const bool isBest = m_type.choosing == Choosing::Best;
        Choice<F> harmless;
        Var<F, double> highest = 0;
        for (ActionOption<F>& option : options) {
            const bool isHarmless = isBest && !option.action->needsReason;
            const auto takeUnrated = [&] {
                pickBestTarget(option);
                best = option.chosen;
            };
            const auto compare = [&] {
                const Number<F> rating = rateWithNoise(option);
                const auto winsTie = [&] {
                    return allOf(best.action != none && rating >= highest - worthless && isBest, [&] {
                        const Number<F> own = priorityOf(option.chosen);
                        return own > priorityOf(best);
                    });
                };
                when(anyOf(rating > highest + worthless, winsTie), [&] {
                    highest = rating;
                    best = option.chosen;
                });
                when(harmless.action == none && rating >= -worthless && isHarmless, [&] { harmless = option.chosen; });
            };
            when(option.isOpen, [&] { when(open == 1 && isHarmless, takeUnrated, compare); });
        }
        // What is worth nothing that can be measured, such as a taunt, is still better than standing idle.
        when(best.action == none, [&] { best = harmless; });
    }

private:
    Number<F> valueOf(const Rule& rule, const Choice<F>& choice) {
        if (rule.isConstant())
            return m_fight.number(rule.constant);
        Var<F, double> value = 0;
        withChoice(m_fight, m_fighter, choice,
                   [&](const ChosenAction<F>& chosen) { value = evaluateFor(m_fight, rule, m_fighter, chosen); });
        return value;
    }

    /// The designer's score, added up over all whom the action reaches.
    Number<F> scoreOf(const ChosenAction<F>& first) {
        const PlannedAction& action = *first.action;
        Var<F, double> score = evaluateFor(m_fight, *action.score, m_fighter, first);
        if (!action.targets || action.drawsTargets)
            return score;
        Var<F, double> more = evaluateFor(m_fight, *action.targets, m_fighter, first) - 1.0;
        forEachAlsoReached(
            m_fight, m_fighter, first, [&] { return more >= 1.0; },
            [&](const ChosenAction<F>& further) {
                score += evaluateFor(m_fight, *action.score, m_fighter, further);
                more -= 1.0;
            });
        return score;
    }

    Number<F> ratingOn(const ActionOption<F>& option, const Whole<F>& target) {
        const PlannedAction& action = *option.action;
        m_fight.countStep(action.credit);
        if (action.score && m_type.choosing != Choosing::Best) {
            Var<F, double> score = 0;
            withChoice<F>(m_fight, m_fighter, {action.number, target, option.chosen.weapon},
                          [&](const ChosenAction<F>& chosen) { score = scoreOf(chosen); });
            return score;
        }
        when(!exchanged(m_hasAppraised, true), [&] { callDirectly(m_fight, beginAppraising); });
        return callDirectly(m_fight, appraise, m_fighter, action.number, target, option.chosen.weapon,
                            option.actionPoints);
    }

    /// In a crowd only the worst hurt are looked at, from the worst up.
    void narrowTargets(ShortList<F, int>& targets) const {
        constexpr int mostTargets = 12;
        when(targets.size() > mostTargets && m_fight.fighterCount() > mostTargets, [&] {
            ShortList<F, double> shares;
            shares.makeRoom(m_fight.fighterCount());
            countUp<F>(0, targets.size(), [&](const Whole<F>& index) {
                shares.add(askOf(m_fight, targets[index], anyone, [&](Who<F> it) { return healthShare(m_fight, it); }));
            });
            countUp<F>(0, mostTargets, [&](const Whole<F>& place) {
                countUp<F>(0, targets.size(), [&](const Whole<F>& other) {
                    const Number<F> share = shares[other];
                    const Whole<F> target = targets[other];
                    when(other > place &&
                             (share < shares[place] || (share == shares[place] && target < targets[place])),
                         [&] {
                             shares.set(other, shares[place]);
                             targets.set(other, targets[place]);
                             shares.set(place, share);
                             targets.set(place, target);
                         });
                });
            });
            targets.shorten(mostTargets);
        });
    }

    /// On the best target, which it then has, or on average if chance will pick one.
    Number<F> rate(ActionOption<F>& option) {
        const PlannedAction& action = *option.action;
        // A score with dice would gain from being tried once for each way of reaching them all.
        if (action.score && action.targets && !action.drawsTargets && m_type.choosing != Choosing::Best)
            when(valueOf(*action.targets, option.chosen) >= convert<double>(option.targets.size()),
                 [&] { option.targets.shorten(1); });
        narrowTargets(option.targets);
        Var<F, double> best = -HUGE_VAL;
        Var<F, double> sum = 0;
        countUp<F>(0, option.targets.size(), [&](const Whole<F>& index) {
            const Whole<F> target = option.targets[index];
            const Number<F> rating = ratingOn(option, target);
            sum += rating;
            when(rating > best + worthless, [&] {
                best = rating;
                option.chosen.target = target;
            });
        });
        return aimsAtRandom(action.targeting) ? sum / convert<double>(option.targets.size()) : Number<F>(best);
    }

    Number<F> rateWithNoise(ActionOption<F>& option) {
        Var<F, double> rating = rate(option);
        if (m_type.choosing != Choosing::Best && m_type.scoreNoise)
            when(rating > worthless,
                 [&] { rating += m_fight.uniform(m_fighter, rolls::choice, 0, m_fight.number(*m_type.scoreNoise)); });
        noteRating(option, rating);
        return rating;
    }

    void noteRating(const ActionOption<F>& option, const Number<F>& rating) const {
        // One who waits looks again ten times a second, which would flood the replay.
        const Whole<F> target = either(aimsAtRandom(option.action->targeting), m_fighter, option.chosen.target);
        m_fight.noteIf(!m_fight.stateOf(m_fighter).isIdle,
                       {EventKind::Weigh, m_fighter, target, option.action->credit, Subject::None, rating});
    }

    Number<F> priorityOf(const Choice<F>& choice) {
        Var<F, double> value = 0;
        withCase(choice.action, positionsIn(m_type.actions), [&](int number) {
            if (const std::optional<Rule>& priority = m_type.actions[number].priority; priority && !priority->rolls)
                value = valueOf(*priority, choice);
        });
        return value;
    }

    F& m_fight;
    Who<F> m_fighter;
    const FighterType& m_type;
    Var<F, bool> m_hasAppraised = false;
};

} // namespace

template <typename F>
Choice<F> chooseAmong(F& fight, Who<F> fighter, std::span<ActionOption<F>> options, const Whole<F>& open) {
    Choice<F> choice;
    Chooser<F> chooser(fight, fighter);
    if (const Choosing choosing = fight.typeOf(fighter).choosing;
        choosing == Choosing::Score || choosing == Choosing::Best)
        chooser.byRating(options, open, choice);
    else
        chooser.byWeight(options, open, choice);
    return choice;
}

template <typename F>
Choice<F> withBestTarget(F& fight, Who<F> fighter, ActionOption<F>& option) {
    Chooser<F>(fight, fighter).pickBestTarget(option);
    return option.chosen;
}

FOR_BOTH_FIGHTS(chooseAmong);
FOR_BOTH_FIGHTS(withBestTarget);

} // namespace steelyard
