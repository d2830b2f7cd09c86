#pragma once

#include "model/fights/engine/rules.h"

namespace steelyard {

/// Calls a plain function of an effect's use, also from compiled code.
template <typename F, typename Function>
auto useDirectly(F& fight, const EffectUse<F>& use, const Function& function) {
    const auto call = [&effect = use.effect, function](Fight& own, const EffectContext<Fight>& context,
                                                       Strike<Fight>& strike, int recipient, double number) {
        return function(own, EffectUse<Fight>{effect, context, strike, recipient, number});
    };
    return callDirectly(fight, call, use.context, use.strike, use.recipient, use.number);
}

/// Puts one class of effect behind the interfaces that the engine calls.
template <typename Action>
class ActionOf final : public EffectAction {
public:
    template <typename Planning>
    explicit ActionOf(const Planning& planning) : m_action(planning) {}

    const EffectRules<Fight>& rulesFor(const Fight& /*fight*/) const override { return m_played; }
    const EffectRules<StagedFight>& rulesFor(const StagedFight& /*fight*/) const override { return m_staged; }
    const PlannedStrike* strike() const override { return m_action.strike(); }
    bool mayHurt() const override { return m_action.mayHurt() || strike() != nullptr; }
    Subject appliedStatus() const override { return m_action.appliedStatus(); }

private:
    template <typename F>
    class Rules final : public EffectRules<F> {
    public:
        explicit Rules(const Action& action) : m_own(action) {}

        ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const override {
            if constexpr (requires { m_own.apply(fight, use); })
                return m_own.apply(fight, use);
            else
                return useDirectly(fight, use,
                                   [this](Fight& own, const EffectUse<Fight>& same) { return m_own.apply(own, same); });
        }
        EffectCost<F> cost(const F& fight, const PlannedEffect& effect,
                           const EffectContext<F>& context) const override {
            return m_own.cost(fight, effect, context);
        }
        Number<F> likelihood(F& fight, const EffectUse<F>& use) const override { return m_own.likelihood(fight, use); }

    private:
        const Action& m_own;
    };

    Action m_action;
    Rules<Fight> m_played{m_action};
    Rules<StagedFight> m_staged{m_action};
};

} // namespace steelyard
