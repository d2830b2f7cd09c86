#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"

namespace steelyard {
namespace {

class RestoreEffect final : public Effect {
public:
    static Kind describe() {
        return {{"restore", Tr::tr("restore")},
                {shared(&EffectFields::pool), shared(&EffectFields::amount), shared(&EffectFields::slot),
                 shared(&EffectFields::oneRoll)}};
    }
    static constexpr EffectTraits traits{.heals = true};

    explicit RestoreEffect(const EffectPlanning& planning)
        : m_pool(planning.pool()), m_amount(planning.number(&EffectFields::amount)) {}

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
