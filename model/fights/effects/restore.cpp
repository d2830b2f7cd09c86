#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/game/rule_fields.h"

namespace steelyard {
namespace {

struct RestoreFields : FieldSet {
    FlagField asItIs =
        add(Field("as_it_is", Tr::tr("As it is"), Tr::tr("The pool's own rule for gains does not apply.")).rare());
};

/// The amount, after the rule of the pool that it names, or else of the first vital one.
Rule plannedGain(const EffectPlanning& planning) {
    Environment& environment = planning.rules.environment();
    const std::vector<RecordId>& pools = planning.rules.roster().pools;
    const auto isIt = [&, named = planning.effect[&EffectFields::pool]](const RecordId& pool) {
        return named.isEmpty() ? statKind(environment, pool) == StatKind::VitalPool : named.is(pool);
    };
    const auto pool = std::ranges::find_if(pools, isIt);
    if (pool == pools.end() || planning.effect.as<RestoreFields>()[&RestoreFields::asItIs] ||
        !planning.effect[&EffectFields::slot].isEmpty())
        return planning.number(&EffectFields::amount);
    const StoredFormula rule = environment.record<StatFields>(*pool)[&StatFields::gainRule];
    if (rule.isEmpty())
        return planning.number(&EffectFields::amount);
    return planning.rules.compile(planning.names, [&](Compiler& compiler, auto&) {
        return rule.numberTerm(compiler, {{"gain", planning.effect[&EffectFields::amount].numberTerm(compiler)}});
    });
}

class RestoreEffect final : public Effect {
public:
    static Kind describe() {
        const RestoreFields own;
        return {{"restore", Tr::tr("restore")},
                {shared(&EffectFields::pool), shared(&EffectFields::amount), shared(&EffectFields::slot),
                 shared(&EffectFields::oneRoll), own.defOf(own.asItIs)}};
    }
    static constexpr EffectTraits traits{.heals = true};

    explicit RestoreEffect(const EffectPlanning& planning) : m_pool(planning.pool()), m_amount(plannedGain(planning)) {}

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        const RuleValue<F> rolled = runAmount(fight, m_amount, use, use.strike);
        const RuleValue<F> amount{greater(0.0, rolled.value), rolled.machine};
        const int pool = poolOrHealth(fight.typeOf(use.recipient), m_pool);
        if (use.effect.slot == Subject::None && pool != none) {
            restorePool(fight, use, pool, amount);
            return EffectOutcome::Done;
        }
        const auto restoreOther = [slot = use.effect.slot](Fight& own, const EffectContext<Fight>& context,
                                                           int recipient, double gain) {
            slot == Subject::None ? healParts(own, context, recipient, gain, none)
                                  : restoreSlot(own, context, recipient, gain, slot);
        };
        callDirectly(fight, restoreOther, use.context, use.recipient, amount.value);
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1 regains %2: %3 %4").arg(words.target, words.amount, words.pool, words.change);
    }

    template <typename F>
    static void note(F& fight, const EffectContext<F>& context, Who<F> recipient, Subject what,
                     const RuleValue<F>& amount, const Number<F>& before, const Number<F>& after) {
        fight.note({.kind = EventKind::Restore,
                    .actor = context.striker,
                    .target = recipient,
                    .subject = context.credit,
                    .detail = what,
                    .amount = amount.value,
                    .before = before,
                    .after = after,
                    .machine = amount.machine,
                    .sentence = sentence});
    }

    template <typename F>
    static void restorePool(F& fight, const EffectUse<F>& use, int pool, const RuleValue<F>& amount) {
        const Number<F> before = fight.poolOf(use.recipient, pool);
        const Number<F> gain = setPool(fight, use.recipient, pool, before + amount.value);
        if (std::ranges::count(fight.typeOf(use.recipient).vitalPools, pool) > 0)
            fight.tallyOf(use.context.striker).healing += gain;
        note(fight, use.context, use.recipient, fight.plan().pools[pool], amount, before, before + gain);
    }

    /// The worst hurt first, unless `only` names one.
    static void healParts(Fight& fight, const EffectContext<Fight>& context, int recipient, double amount, int only) {
        const std::vector<PlannedPart>& parts = fight.typeOf(recipient).parts;
        const auto left = [&](const PlannedPart& part) { return fight.frameOf(recipient)[part.at + inPart::health]; };
        const auto share = [&](const PlannedPart& part) { return part.health > 0 ? left(part) / part.health : 1; };
        double healed = 0;
        for (std::size_t turn = 0; turn < (only == none ? parts.size() : 1) && healed < amount; ++turn) {
            const int part =
                only != none ? only : static_cast<int>(std::ranges::min_element(parts, {}, share) - parts.begin());
            const double before = left(parts[part]);
            const double gain = setPart(fight, recipient, part, before + (amount - healed));
            if (gain > 0)
                note(fight, context, recipient, parts[part].slot, {gain}, before, before + gain);
            healed += gain;
        }
        fight.tallyOf(context.striker).healing += healed;
    }

    /// Heals the body part, or else mends the item in the slot.
    static void restoreSlot(Fight& fight, const EffectContext<Fight>& context, int recipient, double amount,
                            Subject slot) {
        const FighterType& type = fight.typeOf(recipient);
        if (const int part = positionOf(type.parts, slot, &PlannedPart::slot);
            part != none && type.parts[part].health > 0) {
            healParts(fight, context, recipient, amount, part);
            return;
        }
        const int item = wornIn(fight, recipient, slot);
        if (item == none)
            return;
        const ContainerState& fresh = type.items[item].fresh;
        const GaugeKind kind = fresh.shield.exists() ? GaugeKind::Shield : GaugeKind::Durability;
        double& left = fight.gaugeOf(recipient, item, kind);
        const double before = std::exchange(left, left + fresh.gauge(kind).intakeAt(left, amount));
        publishItem(fight, recipient, item);
        note(fight, context, recipient, type.items[item].record, {amount}, before, left);
        refreshMaxima(fight, recipient);
    }

    int m_pool;
    Rule m_amount;
};

} // namespace

EffectKind restoreEffect() {
    return EffectKind::of<RestoreEffect>();
}

} // namespace steelyard
