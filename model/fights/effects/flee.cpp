#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/presence.h"

namespace steelyard {
namespace {

class LeavingEffect : public Effect {
public:
    explicit LeavingEffect(const EffectPlanning& /*planning*/) {}

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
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

class FleeEffect final : public LeavingEffect {
public:
    using LeavingEffect::LeavingEffect;
    static Kind describe() { return {{"flee", Tr::tr("leave the fight")}, {}}; }
    static constexpr EffectTraits traits{.recipient = Recipient::Self, .leavesFight = true};
};

class DriveOffEffect final : public LeavingEffect {
public:
    using LeavingEffect::LeavingEffect;
    static Kind describe() { return {{"drive_off", Tr::tr("drive out of the fight")}, {}}; }
    static constexpr EffectTraits traits{};
    static bool mayHurt() { return true; }
};

} // namespace

EffectKind driveOffEffect() {
    return EffectKind::of<DriveOffEffect>();
}

EffectKind fleeEffect() {
    return EffectKind::of<FleeEffect>();
}

} // namespace steelyard
