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

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        RuleValue amount = runAmount(fight, m_amount, use, use.strike);
        amount.value = std::max(0.0, amount.value);
        const int pool = poolOrHealth(fight.typeOf(use.recipient), m_pool);
        if (use.effect.slot != Subject::None)
            restoreSlot(fight, use, amount.value);
        else if (pool == none)
            healParts(fight, use, amount.value, none);
        else
            restorePool(fight, use, pool, amount);
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1 regains %2: %3 %4").arg(words.target, words.amount, words.pool, words.change);
    }

    static void note(Fight& fight, const EffectUse& use, Subject what, const RuleValue& amount, double before,
                     double after) {
        fight.note({.kind = EventKind::Restore,
                    .actor = use.context.striker,
                    .target = use.recipient,
                    .subject = use.context.credit,
                    .detail = what,
                    .amount = amount.value,
                    .before = before,
                    .after = after,
                    .machine = amount.machine,
                    .sentence = sentence});
    }

    static void restorePool(Fight& fight, const EffectUse& use, int pool, const RuleValue& amount) {
        const double before = fight.frameOf(use.recipient)[inFighter::pool(pool)];
        const double gain = setPool(fight, use.recipient, pool, before + amount.value);
        if (std::ranges::count(fight.typeOf(use.recipient).vitalPools, pool) > 0)
            fight.tallyOf(use.context.striker).healing += gain;
        note(fight, use, fight.plan().pools[pool], amount, before, before + gain);
    }

    /// The worst hurt first, unless `only` names one.
    static void healParts(Fight& fight, const EffectUse& use, double amount, int only) {
        const std::vector<PlannedPart>& parts = fight.typeOf(use.recipient).parts;
        const auto left = [&](const PlannedPart& part) {
            return fight.frameOf(use.recipient)[part.at + inPart::health];
        };
        const auto share = [&](const PlannedPart& part) { return part.health > 0 ? left(part) / part.health : 1; };
        double healed = 0;
        for (std::size_t turn = 0; turn < (only == none ? parts.size() : 1) && healed < amount; ++turn) {
            const int part =
                only != none ? only : static_cast<int>(std::ranges::min_element(parts, {}, share) - parts.begin());
            const double before = left(parts[part]);
            const double gain = setPart(fight, use.recipient, part, before + (amount - healed));
            if (gain > 0)
                note(fight, use, parts[part].slot, {gain}, before, before + gain);
            healed += gain;
        }
        fight.tallyOf(use.context.striker).healing += healed;
    }

    /// Heals the body part, or else mends the item in the slot.
    static void restoreSlot(Fight& fight, const EffectUse& use, double amount) {
        const FighterType& type = fight.typeOf(use.recipient);
        if (const int part = positionOf(type.parts, use.effect.slot, &PlannedPart::slot);
            part != none && type.parts[part].health > 0) {
            healParts(fight, use, amount, part);
            return;
        }
        const int item = wornIn(fight, use.recipient, use.effect.slot);
        if (item == none)
            return;
        ContainerState& container = fight.itemOf(use.recipient, item).container;
        Gauge& gauge = container.shield.exists() ? container.shield : container.durability;
        const double before = gauge.now;
        gauge.restore(amount);
        publishItem(fight, use.recipient, item);
        note(fight, use, type.items[item].record, {amount}, before, gauge.now);
        refreshMaxima(fight, use.recipient);
    }

    int m_pool;
    Rule m_amount;
};

} // namespace

EffectKind restoreEffect() {
    return EffectKind::of<RestoreEffect>();
}

} // namespace steelyard
