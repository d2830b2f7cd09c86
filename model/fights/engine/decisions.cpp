#include "model/fights/engine/decisions.h"

#include "model/fights/engine/choosing.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/prices.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

/// Goes through one of a fighter's lists.
template <typename F>
class Decider {
public:
    Decider(F& fight, Who<F> fighter, Decision<F>& decision)
        : m_fight(fight), m_fighter(fighter), m_decision(decision), m_price(fight, fighter, decision) {}

    void chooseAction(Deciding deciding) {
        const FighterType& type = m_fight.typeOf(m_fighter);
        if (type.choosing == Choosing::List && !type.weighsOptions) {
            takeFirst(type.actions, deciding);
            return;
        }
        const auto lastResorts = std::ranges::find(type.actions, true, &PlannedAction::isLastResort);
        if (type.choosing == Choosing::List)
            takeFirst({type.actions.begin(), lastResorts}, deciding);
        else
            weighAll({type.actions.begin(), lastResorts}, deciding);
        when(m_decision.chosen.action == none, [&] { takeFirst({lastResorts, type.actions.end()}, deciding); });
    }

    void confirm(const Choice<F>& earlier) {
        withAction(m_fight, m_fighter, earlier, [&](const ChosenAction<F>& chosen) {
            const PlannedAction& action = *chosen.action;
            when(m_price.isReady(action) && holdsWeapon(m_fight, m_fighter, chosen.weapon), [&] {
                withTarget(m_fight, m_fighter, chosen, targetNow(chosen, earlier.target),
                           [&](const ChosenAction<F>& aimed) {
                               Strike blank(m_fight);
                               const EffectContext<F> context = contextOf(m_fighter, aimed, blank);
                               when(allOf(m_price.isUsable(action, context, blank),
                                          [&] { return m_price.canAfford(action, context, blank); }),
                                    [&] { m_decision.chosen = aimed.kept(); });
                           });
            });
        });
    }

    void chooseDefence(const Strike<F>& strike) {
        const Exit<F> exit;
        for (const PlannedAction& action : m_fight.typeOf(m_fighter).defences) {
            const auto canUse = [&](int weapon) {
                const EffectContext<F> context = defenceContextOf<F>({&action, strike.attacker, weapon}, strike);
                return allOf(
                    m_price.isUsable(action, context, strike),
                    [&] { return meetsCondition(m_fight, action, context, strike); },
                    [&] { return m_price.canAfford(action, context, strike); });
            };
            if (exit.when(tryAction(action, strike.attacker, canUse)))
                return;
        }
    }

private:
    /// Chance picks a target only for the action that is taken, and only then.
    static bool keepsTargetsOpen(const PlannedAction& action, bool isTakenAtOnce) {
        return action.picksBest() || (aimsAtRandom(action.targeting) && !isTakenAtOnce && !action.picksByCondition());
    }

    void takeFirst(std::span<const PlannedAction> actions, Deciding deciding) {
        Strike blank(m_fight);
        const Exit<F> exit;
        for (const PlannedAction& action : actions) {
            const bool keepsOpen = keepsTargetsOpen(action, deciding == Deciding::ForNow);
            if (exit.when(keepsOpen ? takeWithOpenTargets(action, blank, deciding)
                                    : tryOnTarget(action, blank, nullptr)))
                return;
        }
    }

    Flag<F> takeWithOpenTargets(const PlannedAction& action, Strike<F>& blank, Deciding deciding) {
        ActionOption<F> option;
        tryAsOption(action, blank, option);
        when(option.isOpen && action.picksBest(),
             [&] { settleOn(withBestTarget(m_fight, m_fighter, option), deciding); });
        return option.isOpen;
    }

    void weighAll(std::span<const PlannedAction> actions, Deciding deciding) {
        Strike blank(m_fight);
        Variables<F, ActionOption<F>> options(actions.size());
        Var<F, int> open = 0;
        for (int index = 0; index < std::ssize(actions); ++index) {
            tryAsOption(actions[index], blank, options[index]);
            open += convert<int>(options[index].isOpen);
        }
        when(open > 0,
             [&] { settleOn(chooseAmong<F>(m_fight, m_fighter, {options.data(), actions.size()}, open), deciding); });
    }

    void tryAsOption(const PlannedAction& action, Strike<F>& blank, ActionOption<F>& option) {
        const bool keepsOpen = keepsTargetsOpen(action, false);
        option.action = &action;
        option.targets.makeRoom(m_fight.fighterCount());
        when(tryOnTarget(action, blank, keepsOpen ? &option.targets : nullptr), [&] {
            option.isOpen = true;
            option.chosen = m_decision.chosen;
            option.actionPoints = m_decision.price.actionPoints;
            if (!keepsOpen)
                option.targets.add(option.chosen.target);
        });
    }

    /// With each weapon in turn. A log says that a roll of its condition went against `concerned`.
    template <typename CanUse>
    Q_ALWAYS_INLINE Flag<F> tryAction(const PlannedAction& action, Who<F> concerned, const CanUse& canUse) {
        return allOf(m_price.isReady(action), [&] {
            beginTrying(m_fight, action);
            Var<F, bool> isFound = false;
            for (const int weapon : action.weapons) {
                when(allOf(!isFound && holdsWeapon(m_fight, m_fighter, weapon), [&] { return canUse(weapon); }), [&] {
                    m_decision.chosen.action = action.number;
                    m_decision.chosen.weapon = weapon;
                    isFound = true;
                });
            }
            m_fight.noteIf(!isFound && (action.condition && action.condition->rolls),
                           {EventKind::PassedOver, m_fighter, concerned, action.credit});
            return Flag<F>(isFound);
        });
    }

    /// With `open`, all possible targets are listed there, and the first is chosen.
    Q_ALWAYS_INLINE Flag<F> tryOnTarget(const PlannedAction& action, Strike<F>& blank, ShortList<F, int>* open) {
        return tryAction(action, m_fighter, [&](int weapon) {
            const ChosenAction<F> chosen{&action, none, weapon};
            contextOf(m_fighter, chosen, blank);
            const Whole<F> target = chooseTarget(action, blank, open);
            Var<F, bool> canUse = false;
            when(target != none, [&] {
                withTarget(m_fight, m_fighter, chosen, target, [&](const ChosenAction<F>& aimed) {
                    when(m_price.canAfford(action, contextOf(m_fighter, aimed, blank), blank), [&] {
                        m_decision.chosen.target = aimed.target;
                        canUse = true;
                    });
                });
            });
            return Flag<F>(canUse);
        });
    }

    Whole<F> chooseTarget(const PlannedAction& action, const Strike<F>& blank, ShortList<F, int>* open) {
        const auto holds = [&](Who<F> target) {
            const EffectContext<F> context{m_fighter, target};
            return allOf(m_price.isUsable(action, context, blank),
                         [&] { return meetsCondition(m_fight, action, context, blank); });
        };
        const auto pick = [&](const Accepts<F>& accepts) -> Whole<F> {
            if (!open)
                return pickFighter(m_fight, m_fighter, action.targeting, accepts);
            open->shorten(0);
            listTargets(m_fight, m_fighter, action.targeting, accepts, *open);
            return chosenBy(open->size() == 0, none, [open] { return (*open)[0]; });
        };
        const auto pickIfItHolds = [&] {
            const Whole<F> picked = pick({});
            return either(picked == none && action.mayBeWasted, m_fighter, picked);
        };
        const Whole<F> target =
            action.picksByCondition() ? pick(std::cref(holds)) : chosenBy(holds(m_fighter), pickIfItHolds, none);
        when(target == none, [&] { waitOnAny(action.condition, action.usable); });
        return target;
    }

    void waitOnAny(const std::optional<Rule>& one, const std::optional<Rule>& other) {
        for (const std::optional<Rule>* obstacle : {&one, &other}) {
            if (*obstacle)
                m_price.waitOn(**obstacle);
        }
    }

    Whole<F> targetNow(const ChosenAction<F>& chosen, const Whole<F>& earlier) {
        const PlannedAction& action = *chosen.action;
        const bool goesByPlace = action.targeting == Targeting::FirstEnemy || action.targeting == Targeting::LastEnemy;
        const auto pickAnew = [&] {
            const Whole<F> picked = pickFighter(m_fight, m_fighter, action.targeting);
            return either(picked == none, earlier, picked);
        };
        if ((goesByPlace || action.mayBeWasted || aimsAtRandom(action.targeting)) && !action.picksByCondition())
            return pickAnew();
        const Flag<F> stays = askOf(m_fight, earlier, targetsOf(m_fight, m_fighter, chosen),
                                    [&](Who<F> it) { return isStillTarget(m_fight, m_fighter, action.targeting, it); });
        return chosenBy(stays, earlier, pickAnew);
    }

    void settleOn(const Choice<F>& chosen, Deciding deciding) {
        m_decision.chosen = deciding == Deciding::Ahead ? chosen : Choice<F>();
        if (deciding == Deciding::ForNow)
            when(chosen.action != none, [&] { confirm(chosen); });
        // What is worth nothing now may be worth something once others have acted, or by another roll.
        when(m_decision.chosen.action == none, [&] {
            m_decision.wait.until = lesser(m_decision.wait.until, m_fight.state().time + glanceInterval);
            for (const PlannedAction& action : m_fight.typeOf(m_fighter).actions)
                waitOnAny(action.weight, action.score);
        });
    }

    F& m_fight;
    Who<F> m_fighter;
    Decision<F>& m_decision;
    PriceCheck<F> m_price;
};

} // namespace

template <typename F>
void decide(F& fight, Who<F> fighter, Deciding deciding, Decision<F>& decision) {
    Decider<F>(fight, fighter, decision).chooseAction(deciding);
}

template <typename F>
void confirm(F& fight, Who<F> fighter, const Choice<F>& earlier, Decision<F>& decision) {
    when(earlier.action != none, [&] { Decider<F>(fight, fighter, decision).confirm(earlier); });
}

template <typename F>
void decideDefence(F& fight, const Strike<F>& strike, Decision<F>& decision) {
    when(!fight.isStunned(strike.defender),
         [&] { Decider<F>(fight, strike.defender, decision).chooseDefence(strike); });
}

template <typename F>
Number<F> evaluateFor(F& fight, const Rule& rule, Who<F> fighter, const ChosenAction<F>& chosen) {
    if (rule.isConstant())
        return fight.number(rule.constant);
    Strike blank(fight);
    return evaluate(fight, rule, contextOf(fighter, chosen, blank), blank);
}

FOR_BOTH_FIGHTS(decide);
FOR_BOTH_FIGHTS(confirm);
FOR_BOTH_FIGHTS(decideDefence);
FOR_BOTH_FIGHTS(evaluateFor);

} // namespace steelyard
