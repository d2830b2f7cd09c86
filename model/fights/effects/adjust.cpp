#include "model/fights/effects/effect_kind.h"
#include "model/fights/plan/damage_rules.h"

namespace steelyard {
namespace {

enum class Adjustment { Add, Percent, Multiply, Override, Include };

struct AdjustFields : FieldSet {
    ReferenceField variable =
        add(referenceTo(tables::variables, "variable", Tr::tr("What"), Tr::tr("Empty means its damage.")));
    ChoiceField<Adjustment> operation =
        add(Field("operation", Tr::tr("Operation"),
                  Tr::tr("With a damage type, only \"add as extra\" affects an attack that has none of it."))
                .options({{Adjustment::Add, "add", Tr::tr("add")},
                          {Adjustment::Percent, "percent", Tr::tr("add a share")},
                          {Adjustment::Multiply, "multiply", Tr::tr("multiply by")},
                          {Adjustment::Override, "override", Tr::tr("set to")},
                          {Adjustment::Include, "include", Tr::tr("add as extra")}}));
};

class AdjustEffect final : public Effect {
public:
    static Kind describe() {
        const AdjustFields own;
        return {{"adjust", Tr::tr("adjust the attack")},
                {own.defOf(own.variable), own.defOf(own.operation), shared(&EffectFields::amount),
                 shared(&EffectFields::damageType)}};
    }
    static constexpr EffectTraits traits{.recipient = Recipient::Target, .changesAttack = true};

    explicit AdjustEffect(const EffectPlanning& planning) {
        const auto own = planning.effect.as<AdjustFields>();
        m_variable = positionOf(planning.rules.roster().variables, own[&AdjustFields::variable].optionalId());
        if (m_variable == none)
            planning.requireAttackInFlight();
        m_operation = own[&AdjustFields::operation];
        m_damageType = planning.damageType();
        m_amount = planning.number(&EffectFields::amount);
    }

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        Strike<F>& strike = use.strike;
        const RuleValue<F> amount = runRule(fight, m_amount, use);
        const auto note = [&](Subject variable, const Number<F>& before, const Number<F>& after) {
            fight.note({EventKind::Adjust, strike.attacker, strike.defender, use.context.credit, variable, 0.0, before,
                        after, amount.machine, sentence});
        };
        if (m_variable != none) {
            Var<F, double>& value = strike[fight.plan().firstVariable() + m_variable];
            const Number<F> before =
                exchanged(value, clamped(adjusted<Number<F>>(value, amount.value), -mostDamage, mostDamage));
            note(fight.plan().variables[m_variable], before, value);
            return EffectOutcome::Done;
        }
        when(strike.isInFlight, [&] {
            const Number<F> before = strike[inStrike::damage];
            adjustDamage(strike, amount.value);
            note(Subject::None, before, strike[inStrike::damage]);
        });
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) {
        return words.detail.isEmpty() ? Tr::tr("damage %1").arg(words.change) : words.detail + u' ' + words.change;
    }

    template <typename Amount>
    Amount adjusted(const Amount& value, const Amount& amount) const {
        switch (m_operation) {
        case Adjustment::Override:
            return amount;
        case Adjustment::Multiply:
            return value * amount;
        case Adjustment::Percent:
            return value * (1.0 + amount);
        case Adjustment::Add:
        case Adjustment::Include:
            break;
        }
        return value + amount;
    }

    template <typename F>
    void adjustDamage(Strike<F>& strike, const Number<F>& amount) const {
        when(!strike.isAdjusted, [&] {
            strike.isAdjusted = true;
            for (int type = 0; type < strike.damageTypeCount(); ++type)
                strike.adjusted[type] = {strike.amount(type)};
        });
        const Number<F> total = strike[inStrike::damage];
        // With no type named, a sum goes to the main type, and anything else to all types.
        const bool isForAllTypes =
            m_damageType == none && m_operation != Adjustment::Add && m_operation != Adjustment::Include;
        for (int type = 0; type < strike.damageTypeCount(); ++type) {
            Adjusted<F>& of = strike.adjusted[type];
            const bool isMeant = type == (m_damageType == none ? strike.mainType : m_damageType);
            if (!isMeant && !isForAllTypes)
                continue;
            switch (m_operation) {
            case Adjustment::Percent:
                of.share += amount;
                break;
            case Adjustment::Multiply:
                of.factor *= greater(0.0, amount);
                break;
            case Adjustment::Override: {
                // The types keep their proportions. The base stays, so that a type that is absent remains so.
                const Number<F> part = chosenBy(
                    total != 0.0 && isForAllTypes, [&] { return strike.amount(type) / total; }, isMeant ? 1.0 : 0.0);
                of = {of.base, amount * part - of.base, 0.0, 1.0, of.isIncluded};
                break;
            }
            case Adjustment::Add:
            case Adjustment::Include:
                of.add += amount;
                of.isIncluded = of.isIncluded || m_operation == Adjustment::Include;
                break;
            }
        }
        strike.sumUp();
    }

    int m_variable = none;
    Adjustment m_operation = Adjustment::Add;
    int m_damageType = none;
    Rule m_amount;
};

} // namespace

EffectKind adjustEffect() {
    return EffectKind::of<AdjustEffect>();
}

} // namespace steelyard
