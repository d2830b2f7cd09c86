#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/presence.h"

namespace steelyard {
namespace {

class FleeEffect final : public Effect {
public:
    static Kind describe() { return {{"flee", Tr::tr("leave the fight")}, {}}; }
    static constexpr EffectTraits traits{.leavesFight = true};

    explicit FleeEffect(const EffectPlanning& /*planning*/) {}

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        leave(fight, use.recipient, Presence::Fled);
        fight.note({.kind = EventKind::Flee,
                    .actor = use.context.owner,
                    .target = use.recipient,
                    .subject = use.context.credit,
                    .sentence = sentence});
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) { return Tr::tr("%1 leaves the fight").arg(words.target); }
};

} // namespace

EffectKind fleeEffect() {
    return EffectKind::of<FleeEffect>();
}

} // namespace steelyard
