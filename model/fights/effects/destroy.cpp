#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"

namespace steelyard {
namespace {

class DestroyEffect final : public Effect {
public:
    static Kind describe() { return {{"destroy", Tr::tr("destroy an item")}, {shared(&EffectFields::slot)}}; }
    static constexpr EffectTraits traits{.actsOnOwnItem = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        for (const int type : reach.recipients)
            builder.roster().entries[type].changesGear = true;
    }

    explicit DestroyEffect(const EffectPlanning& /*planning*/) {}

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
        if (const int item = wornItemMeant(fight, use); item != none)
            takeOff(fight, use.recipient, item, ItemPlace::Gone);
        settleFall(fight, use.recipient, none);
        return EffectOutcome::Done;
    }
};

} // namespace

EffectKind destroyEffect() {
    return EffectKind::of<DestroyEffect>();
}

} // namespace steelyard
