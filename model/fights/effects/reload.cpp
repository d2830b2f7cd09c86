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

    template <typename F>
    EffectCost<F> cost(const F& fight, const PlannedEffect& effect, const EffectContext<F>& context) const {
        const Whole<F> item = itemToReload(fight, effect, context);
        Var<F, double> points = 0;
        withItem(fight, context.owner, item,
                 [&](int it) { points = fight.typeOf(context.owner).items[it].reloadCost; });
        return {true, item != none, points};
    }

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        const Who<F> fighter = use.recipient;
        withItem(fight, fighter, itemToReload(fight, use.effect, use.context), [&](int item) {
            const PlannedItem& planned = fight.typeOf(fighter).items[item];
            if (planned.ammoStock == none)
                return;
            Var<F, double>& ammo = fight.gaugeOf(fighter, item, GaugeKind::Ammo);
            Var<F, double>& stock = fight.stockOf(fighter, planned.ammoStock);
            const Number<F> loaded = planned.fresh.loadedAt<Number<F>>(ammo, stock);
            ammo += loaded;
            stock -= loaded;
            wake(fight, fighter);
            fight.note({.kind = EventKind::Reload,
                        .actor = fighter,
                        .target = fighter,
                        .subject = planned.record,
                        .amount = stock,
                        .before = ammo - loaded,
                        .after = ammo,
                        .sentence = sentence});
        });
        settleFall(fight, fighter, none);
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1: ammo %2, with %3 in stock").arg(words.subject, words.change, words.amount);
    }

    /// The item in the effect's slot, or the gun whose trigger this is, or the weapon in use, or else the first that
    /// can be loaded. `none` if that one cannot.
    template <typename F>
    static Whole<F> itemToReload(const F& fight, const PlannedEffect& effect, const EffectContext<F>& context) {
        const Who<F> fighter = context.owner;
        const bool isGunsOwn = context.item != none && fight.typeOf(fighter).items[context.item].fresh.ammo.exists();
        const int meant = isGunsOwn ? context.item : context.weapon;
        return firstItem(fight, fighter, [&](int item, const PlannedItem& planned) -> Flag<F> {
            const bool isMeant =
                effect.slot != Subject::None ? planned.slot == effect.slot : meant == none || item == meant;
            if (!isMeant || planned.ammoStock == none)
                return false;
            return fight.gaugeOf(fighter, item, GaugeKind::Ammo) < planned.fresh.ammo.max &&
                   fight.isWorn(fighter, item) && fight.stockOf(fighter, planned.ammoStock) >= 1.0;
        });
    }
};

} // namespace

EffectKind reloadEffect() {
    return EffectKind::of<ReloadEffect>();
}

} // namespace steelyard
