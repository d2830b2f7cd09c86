#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"

namespace steelyard {
namespace {

class TransformEffect final : public Effect {
public:
    static Kind describe() {
        return {{"transform", Tr::tr("transform an item")}, {shared(&EffectFields::item), shared(&EffectFields::slot)}};
    }
    static constexpr EffectTraits traits{.actsOnOwnItem = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        const Gear gear(builder.environment(), reach.effect[&EffectFields::item].id());
        if (const RecordId slot = reach.effect[&EffectFields::slot].optionalId(); !slot.isEmpty()) {
            for (const int type : reach.recipients)
                builder.addItem(type, {slot, gear});
            return;
        }
        const EffectOrigin& origin = reach.origin;
        for (const int item : origin.source.item == none ? origin.weapons : std::vector{origin.source.item}) {
            if (item != none)
                builder.addItem(origin.owner, {builder.roster().entries[origin.owner].items[item].slot, gear});
        }
    }

    explicit TransformEffect(const EffectPlanning& planning)
        : m_record(planning.rules.subject(tables::items, planning.effect[&EffectFields::item].id())) {}

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
        const int fighter = use.recipient;
        if (const int item = wornItemMeant(fight, use); item != none) {
            takeOff(fight, fighter, item, ItemPlace::Gone);
            if (const int next = newItem(fight.typeOf(fighter), m_record, fight.typeOf(fighter).items[item].slot);
                next != none)
                putOnNew(fight, fighter, next);
        }
        settleFall(fight, fighter, none);
        return EffectOutcome::Done;
    }

private:
    Subject m_record;
};

} // namespace

EffectKind transformEffect() {
    return EffectKind::of<TransformEffect>();
}

} // namespace steelyard
