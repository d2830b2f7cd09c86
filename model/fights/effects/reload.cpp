#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

class ReloadEffect final : public Effect {
public:
    static Kind describe() { return {{"reload", Tr::tr("reload")}, {shared(&EffectFields::slot)}}; }
    static constexpr EffectTraits traits{
        .recipient = Recipient::Self, .needsAmmo = true, .mayBeImpossible = true, .takesActionPoints = true};

    explicit ReloadEffect(const EffectPlanning& /*planning*/) {}

    std::optional<EffectCost> cost(const Fight& fight, const PlannedEffect& effect,
                                   const EffectContext& context) const override {
        const int item = itemToReload(fight, effect, context);
        return item == none ? EffectCost{false} : EffectCost{true, fight.typeOf(context.owner).items[item].reloadCost};
    }

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        const int fighter = use.recipient;
        if (const int item = itemToReload(fight, use.effect, use.context); item != none) {
            const PlannedItem& planned = fight.typeOf(fighter).items[item];
            ContainerState& container = fight.itemOf(fighter, item).container;
            double& stock = fight.stockOf(fighter, planned.ammoStock);
            const double loaded = container.loadFrom(stock);
            stock -= loaded;
            publishItem(fight, fighter, item);
            wake(fight, fighter);
            fight.note({.kind = EventKind::Reload,
                        .actor = fighter,
                        .target = fighter,
                        .subject = planned.record,
                        .amount = stock,
                        .before = container.ammo.now - loaded,
                        .after = container.ammo.now,
                        .sentence = sentence});
        }
        settleFall(fight, fighter, none);
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1: ammo %2, with %3 in stock").arg(words.subject, words.change, words.amount);
    }

    static bool canBeLoaded(const Fight& fight, int fighter, int item) {
        const int stock = fight.typeOf(fighter).items[item].ammoStock;
        const ItemState& state = fight.itemsOf(fighter)[item];
        return state.where == ItemPlace::Worn && state.container.hasRoomForAmmo() && stock != none &&
               fight.stockOf(fighter, stock) >= 1;
    }

    /// The item in the effect's slot, or the gun whose trigger this is, or the weapon in use, or else the first that
    /// can be loaded. `none` if that one cannot.
    static int itemToReload(const Fight& fight, const PlannedEffect& effect, const EffectContext& context) {
        const int fighter = context.owner;
        const auto ifLoadable = [&](int item) {
            return item != none && canBeLoaded(fight, fighter, item) ? item : none;
        };
        if (effect.slot != Subject::None)
            return ifLoadable(wornIn(fight, fighter, effect.slot));
        if (context.item != none && fight.itemsOf(fighter)[context.item].container.ammo.exists())
            return ifLoadable(context.item);
        if (context.weapon != none)
            return ifLoadable(context.weapon);
        for (int item = 0; item < std::ssize(fight.itemsOf(fighter)); ++item) {
            if (canBeLoaded(fight, fighter, item))
                return item;
        }
        return none;
    }
};

} // namespace

EffectKind reloadEffect() {
    return EffectKind::of<ReloadEffect>();
}

} // namespace steelyard
