#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"

namespace steelyard {
namespace {

class EquipEffect final : public Effect {
public:
    static Kind describe() {
        return {{"equip", Tr::tr("equip")}, {shared(&EffectFields::item), shared(&EffectFields::slot)}};
    }
    static constexpr EffectTraits traits{
        .recipient = Recipient::Self, .mayBeImpossible = true, .takesActionPoints = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        const int type = reach.origin.owner;
        const RecordId item = reach.effect[&EffectFields::item].id();
        builder.addStock(item);
        for (const RecordId& container : builder.roster().entries[type].rested->carried()) {
            if (const Gear gear = Gear::inContainer(builder.environment(), container); gear.item == item) {
                builder.addWearable(type, gear, reach.effect[&EffectFields::slot]);
                return;
            }
        }
    }

    explicit EquipEffect(const EffectPlanning& planning)
        : m_record(planning.rules.subject(tables::items, planning.effect[&EffectFields::item].id())) {}

    template <typename F>
    EffectCost<F> cost(const F& fight, const PlannedEffect& effect, const EffectContext<F>& context) const {
        const Whole<F> item = itemToEquip(fight, effect, context.owner);
        Var<F, double> points = 0;
        withItem(fight, context.owner, item, [&](int it) { points = fight.typeOf(context.owner).items[it].equipCost; });
        return {true, item != none, points};
    }

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
        const int fighter = use.recipient;
        if (const int item = itemToEquip(fight, use.effect, fighter); item != none) {
            // A copy that is still worn is broken, and a new one takes its place.
            if (fight.itemOf(fighter, item).where == ItemPlace::Worn)
                takeOff(fight, fighter, item, ItemPlace::Gone);
            if (fight.itemOf(fighter, item).where == ItemPlace::Gone)
                --fight.stockOf(fighter, fight.typeOf(fighter).items[item].stock);
            putOn(fight, fighter, item);
        }
        settleFall(fight, fighter, none);
        return EffectOutcome::Done;
    }

private:
    /// `none` if a working copy is worn already, or none is at hand.
    template <typename F>
    Whole<F> itemToEquip(const F& fight, const PlannedEffect& effect, Who<F> fighter) const {
        const auto isMeant = [&](const PlannedItem& planned) {
            return planned.record == m_record && (effect.slot == Subject::None || planned.slot == effect.slot);
        };
        const auto isHeld = [&](int item, const PlannedItem& planned) {
            return isMeant(planned) ? holdsWeapon(fight, fighter, item) : false;
        };
        const auto isAtHand = [&](int item, const PlannedItem& planned) -> Flag<F> {
            if (!isMeant(planned) || planned.isIdle)
                return false;
            const Flag<F> isInStock = planned.stock == none ? false : fight.stockOf(fighter, planned.stock) >= 1.0;
            const Flag<F> isPacked = fight.itemOf(fighter, item).where == ItemPlace::Packed;
            return allOf(chosenBy(isPacked, !isSpent(fight, fighter, item, GaugeKind::Durability), isInStock),
                         [&] { return !isSlotBlocked(fight, fighter, item); });
        };
        return chosenBy(firstItem(fight, fighter, isHeld) != none, none,
                        [&] { return firstItem(fight, fighter, isAtHand); });
    }

    Subject m_record;
};

} // namespace

EffectKind equipEffect() {
    return EffectKind::of<EquipEffect>();
}

} // namespace steelyard
