#pragma once

#include "model/fights/engine/fight_state.h"
#include "model/fights/plan/damage_rules.h"

namespace steelyard {

constexpr int maxTriggerDepth = 100;

/// What triggers have done to one type of damage in the current phase. It stacks as a stat does.
template <typename F>
struct Adjusted {
    Var<F, double> base = 0;
    Var<F, double> add = 0;
    Var<F, double> share = 0;
    Var<F, double> factor = 1;
    Var<F, bool> isIncluded = false;
};

/// Room for the attacks that are under way, one inside another.
class StrikeStack {
public:
    /// The next place on it, with a blank attack's values.
    class Room {
    public:
        explicit Room(StrikeStack& stack)
            : values(stack.m_values.get() + stack.m_size * stack.m_blank.size(), stack.m_blank.size()),
              adjusted(stack.m_adjusted.data() + stack.m_size * stack.m_damageTypes, stack.m_damageTypes),
              m_stack(stack) {
            if (++stack.m_size * stack.m_damageTypes > stack.m_adjusted.size())
                stack.m_adjusted.resize(stack.m_size * stack.m_damageTypes);
            std::memcpy(values.data(), stack.m_blank.data(), values.size_bytes());
        }
        Room(const Room&) = delete;
        Room& operator=(const Room&) = delete;
        ~Room() { --m_stack.m_size; }

        std::span<double> values;
        std::span<Adjusted<Fight>> adjusted; ///< By damage type.

    private:
        StrikeStack& m_stack;
    };

    explicit StrikeStack(const FightPlan& plan)
        : m_blank(plan.blankStrike),
          m_damageTypes(plan.damageTypes.size()),
          m_values(std::make_unique_for_overwrite<double[]>(capacity * m_blank.size())) {
        m_adjusted.reserve(capacity * m_damageTypes);
    }

private:
    /// Each level of effects holds at most an attack, an ability that is being aimed, and blank ones to read.
    static constexpr std::size_t capacity = 4 * maxTriggerDepth + 8;

    const std::vector<double>& m_blank;
    std::size_t m_damageTypes;
    // Few fights get far into these, so they are filled only as needed.
    std::unique_ptr<double[]> m_values;
    std::vector<Adjusted<Fight>> m_adjusted;
    std::size_t m_size = 0;
};

/// The same in code that is being written, where they are variables.
struct StagedStrikeRoom {
    explicit StagedStrikeRoom(const FightPlan& plan)
        : values(plan.blankStrike.begin(), plan.blankStrike.end()), adjusted(plan.damageTypes.size()) {}

    std::vector<flat::Variable<double>> values;
    std::vector<Adjusted<StagedFight>> adjusted;
};

/// An attack under way, or a blank one for formulas to read.
template <typename F>
class Strike : public std::conditional_t<isStaged<F>, StagedStrikeRoom, StrikeStack::Room> {
public:
    explicit Strike(F& fight) : std::conditional_t<isStaged<F>, StagedStrikeRoom, StrikeStack::Room>(fight.strikes()) {}

    Var<F, double>& operator[](int at) { return this->values[at]; }
    Number<F> operator[](int at) const { return this->values[at]; }
    Var<F, double>& amount(int damageType) { return this->values[inStrike::firstAmount + damageType]; }
    int damageTypeCount() const { return static_cast<int>(this->adjusted.size()); }

    void setWeapon(int item) {
        weapon = item;
        (*this)[inStrike::weapon] = static_cast<double>(item);
    }

    /// Works out the amounts, and their sum, from `adjusted`.
    void sumUp() {
        Var<F, double> sum = 0;
        for (int type = 0; type < damageTypeCount(); ++type) {
            const Adjusted<F>& of = this->adjusted[type];
            const Flag<F> isPresent =
                (*this)[inStrike::hit] != 0.0 && (of.base > 0.0 || of.isIncluded || type == mainType);
            amount(type) = chosenBy(
                isPresent,
                [&of] {
                    const Number<F> total = (of.base + of.add) * greater(0.0, 1.0 + of.share) * of.factor;
                    return lesser(greater(0.0, total), mostDamage);
                },
                0.0);
            sum += amount(type);
        }
        (*this)[inStrike::damage] = sum;
    }

    static void eachField(auto& self, const auto& visit) {
        visit(self.attacker, self.defender, self.weapon, self.mainType, self.credit, self.part, self.turnedTo,
              self.isAdjusted, self.isCancelled, self.isInFlight, self.isAiming);
        for (auto& value : self.values)
            visit(value);
        for (auto& of : self.adjusted)
            visit(of.base, of.add, of.share, of.factor, of.isIncluded);
    }

    Who<F> attacker = none;
    Who<F> defender = none;
    int weapon = none;
    int mainType = 0;
    Subject credit{};
    Var<F, int> part = none;
    Var<F, int> turnedTo = none; ///< Whom an ability that is being aimed will reach in the end.
    Var<F, bool> isAdjusted = false;
    Var<F, bool> isCancelled = false;
    Var<F, bool> isInFlight = false;
    /// It stands for a whole ability, which can still be cancelled or turned on someone else.
    Var<F, bool> isAiming = false;
};

/// One effect reaching one fighter.
template <typename F>
struct EffectUse {
    const PlannedEffect& effect;
    const EffectContext<F>& context;
    Strike<F>& strike; ///< The attack that set it off, or a blank one.
    Who<F> recipient = none;
    Number<F> number = 1; ///< Which of several recipients this is.
};

/// The fighters and the attack that a formula reads. With no attack it reads a blank one.
template <typename F>
struct RuleInputs {
    Who<F> owner;
    Who<F> other;
    Who<F> recipient;
    const Strike<F>* strike = nullptr;
};

} // namespace steelyard
