#include "model/fights/effects/effect_kind.h"

namespace steelyard {
namespace {

class ReflectEffect final : public Effect {
public:
    static Kind describe() { return {{"reflect", Tr::tr("reflect the ability")}, {}}; }
    static constexpr EffectTraits traits{.recipient = Recipient::Self};

    static void addToRoster(RosterBuilder& builder, const EffectReach& /*reach*/) { builder.letAttacksGoAstray(); }

    explicit ReflectEffect(const EffectPlanning& planning) {
        planning.requireTrigger({TriggerEvent::Targeted, TriggerEvent::AllyTargeted, TriggerEvent::Aided},
                                Tr::tr("only a trigger for when an ability is about to reach someone can reflect it"));
    }

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        Strike& aimed = use.strike;
        if (!std::exchange(aimed.isAiming, false))
            return EffectOutcome::Done;
        aimed.defender = aimed.attacker;
        fight.note({.kind = EventKind::Reflect,
                    .actor = use.recipient,
                    .target = aimed.attacker,
                    .subject = aimed.credit,
                    .sentence = sentence});
        return EffectOutcome::Done;
    }

    bool mayHurt() const override { return true; }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1 reflects %2 back on %3").arg(words.actor, words.subject, words.target);
    }
};

} // namespace

EffectKind reflectEffect() {
    return EffectKind::of<ReflectEffect>();
}

} // namespace steelyard
