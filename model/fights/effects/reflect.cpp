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

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        Strike<F>& aimed = use.strike;
        when(exchanged(aimed.isAiming, false), [&] {
            aimed.turnedTo = aimed.attacker;
            fight.note({.kind = EventKind::Reflect,
                        .actor = use.recipient,
                        .target = aimed.attacker,
                        .subject = aimed.credit,
                        .sentence = sentence});
        });
        return EffectOutcome::Done;
    }

    static bool mayHurt() { return true; }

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
