#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/attacks.h"
#include "model/game/content_objects.h"

namespace steelyard {
namespace {

struct AttackFields : FieldSet {
    ReferenceField rule = add(
        referenceTo(tables::formulas, "rule", Tr::tr("Attack rule"),
                    Tr::tr("Empty means the ability's. With no rule, an attack always hits for the weapon's damage."))
            .rare());
};

/// An attack's rule is about that attack, whatever set it off.
RuleNames attackNames(const EffectPlanning& planning) {
    RuleNames names = planning.names;
    names.attacker = planning.origin.cause == EffectCause::Tick ? otherFrame : ownerFrame;
    names.defender = names.target;
    names.knowsAttacker = true;
    names.weapons = planning.origin.weapons;
    names.ability = planning.origin.ability;
    names.firstRoll = rolls::attack;
    names.weaponSlot = planning.effect[&EffectFields::slot].optionalId();
    return names;
}

/// With no rule: the effect's amount, or else the weapon's damage.
Term plainDamage(Compiler& compiler, Environment& environment, const StoredFormula& amount) {
    if (!amount.isEmpty())
        return amount.numberTerm(compiler);
    const Term weapon = *environment.lent(u"weapon");
    environment.taken->insert(weapon.object());
    return compiler.forEachChoice(compiler.settle(weapon), [&](const Term& item) {
        Term damage = item.isEmpty() ? item : compiler.member(item, idOf(&ItemFields::damage).text());
        if (!damage.isNumeric())
            amount.fail(Tr::tr("an attack needs a rule, an amount, or a weapon that has damage"));
        return damage;
    });
}

Rule planAttackRule(const EffectPlanning& planning, int damageType) {
    RuleNames names = attackNames(planning);
    if (damageType != none)
        names.damageType = planning.rules.roster().damageTypes[damageType];
    Environment& environment = planning.rules.environment();
    if (!names.weaponSlot.isEmpty() && names.attacker == ownerFrame &&
        planning.rules.roster().entries[names.owner].itemsIn(names.weaponSlot).empty())
        return {}; // It is never run, since the slot stays empty.

    const StoredFormula amount = planning.effect[&EffectFields::amount];
    const RecordId& ability = planning.origin.ability;
    StoredReference rule = planning.effect.as<AttackFields>()[&AttackFields::rule];
    if (rule.isEmpty() && planning.origin.cause == EffectCause::Action && !ability.isEmpty() && amount.isEmpty())
        rule = environment.record<AbilityFields>(ability)[&AbilityFields::rule];

    return planning.rules.compile(names, [&](Compiler& compiler, Compiler::Bindings& steps) {
        if (rule.isEmpty()) {
            for (const double output : {1.0, 0.0, -1.0})
                compiler.addOutput(output);
            return plainDamage(compiler, environment, amount);
        }
        const Term last = ruleTerm(compiler, environment, rule, &steps);
        const Term hit = stepOf(compiler, rule, steps, "hit", true);
        compiler.addOutput(hit);
        compiler.addOutput(stepOf(compiler, rule, steps, "crit", false));
        compiler.addOutput(stepOf(compiler, rule, steps, "blocked", -1.0));
        return compiler.choose(
            hit, [&] { return stepOf(compiler, rule, steps, "damage", last); }, [] { return Term(0.0); });
    });
}

class AttackEffect final : public Effect {
public:
    static Kind describe() {
        const AttackFields own;
        return {{"attack", Tr::tr("attack")},
                {own.defOf(own.rule), shared(&EffectFields::amount), shared(&EffectFields::damageType),
                 shared(&EffectFields::extra), shared(&EffectFields::variables), shared(&EffectFields::slot),
                 shared(&EffectFields::pool), shared(&EffectFields::oneRoll)}};
    }
    static constexpr EffectTraits traits{.isAttack = true, .dealsDamage = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        const RecordId slot = reach.effect[&EffectFields::slot].optionalId();
        for (const int striker : slot.isEmpty() ? FighterTypes() : reach.strikers)
            builder.addArms(striker, builder.roster().entries[striker].itemsIn(slot), true);
    }

    explicit AttackEffect(const EffectPlanning& planning) : m_strike(planning.strike()) {
        m_strike.isAttack = m_strike.firesTriggers = true;
        m_strike.pool = planning.pool();
        planning.rules.typeReads = {};
        m_strike.amount = planAttackRule(planning, m_strike.damageType);
        m_strike.skipsEffectiveness = planning.rules.typeReads.effectiveness;
        m_strike.skipsOwnType = planning.rules.typeReads.ownType;
    }

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        return strikeAt(fight, m_strike, use);
    }
    const PlannedStrike* strike() const { return &m_strike; }

private:
    PlannedStrike m_strike;
};

} // namespace

EffectKind attackEffect() {
    return EffectKind::of<AttackEffect>();
}

} // namespace steelyard
