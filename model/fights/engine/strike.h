#pragma once

#include "model/fights/engine/fight_state.h"

namespace steelyard {

constexpr int maxTriggerDepth = 100;

/// What triggers have done to one type of damage in the current phase. It stacks as a stat does.
struct Adjusted {
    double base = 0;
    double add = 0;
    double share = 0;
    double factor = 1;
    bool isIncluded = false;
};

/// Room for the attacks that are under way, one inside another.
class StrikeStack {
public:
    explicit StrikeStack(const FightPlan& plan)
        : m_blank(plan.blankStrike),
          m_damageTypes(plan.damageTypes.size()),
          m_values(capacity * m_blank.size()),
          m_adjusted(capacity * m_damageTypes) {}

private:
    friend class Strike;

    /// Each level of effects holds at most an attack, an ability that is being aimed, and blank ones to read.
    static constexpr std::size_t capacity = 4 * maxTriggerDepth + 8;

    const std::vector<double>& m_blank;
    std::size_t m_damageTypes;
    std::vector<double> m_values;
    std::vector<Adjusted> m_adjusted;
    std::size_t m_size = 0;
};

/// An attack under way, or a blank one for formulas to read. It takes the next place on the stack.
class Strike {
public:
    explicit Strike(StrikeStack& stack)
        : values(stack.m_values.data() + stack.m_size * stack.m_blank.size()),
          adjusted(stack.m_adjusted.data() + stack.m_size * stack.m_damageTypes),
          m_stack(stack) {
        ++stack.m_size;
        std::ranges::copy(stack.m_blank, values);
    }
    Strike(const Strike&) = delete;
    Strike& operator=(const Strike&) = delete;
    ~Strike() { --m_stack.m_size; }

    double& operator[](int at) const { return values[at]; }
    double& amount(int damageType) const { return values[inStrike::firstAmount + damageType]; }
    int damageTypeCount() const { return static_cast<int>(m_stack.m_damageTypes); }
    /// Works out the amounts, and their sum, from `adjusted`.
    void sumUp() const;

    double* values;
    Adjusted* adjusted; ///< By damage type.
    int attacker = none;
    int defender = none;
    int mainType = 0;
    int part = none;
    Subject credit{};
    bool isAdjusted = false;
    bool isCancelled = false;
    bool isInFlight = false;
    bool isAiming = false; ///< It stands for a whole ability, which can still be cancelled or turned on someone else.

private:
    StrikeStack& m_stack;
};

/// One effect reaching one fighter.
struct EffectUse {
    const PlannedEffect& effect;
    const EffectContext& context;
    Strike& strike; ///< The attack that set it off, or a blank one.
    int recipient = none;
    int number = 1; ///< Which of several recipients this is.
};

} // namespace steelyard
