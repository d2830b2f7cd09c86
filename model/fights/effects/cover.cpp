#include "model/fights/effects/effect_kind.h"

namespace steelyard {
namespace {

class CoverEffect final : public Effect {
public:
    static Kind describe() { return {{"cover", Tr::tr("cover the ally")}, {}}; }
    static constexpr EffectTraits traits{.recipient = Recipient::Self};

    explicit CoverEffect(const EffectPlanning& planning) {
        planning.requireTrigger(
            {TriggerEvent::AllyTargeted},
            Tr::tr("only a trigger for when an ability is about to reach an ally can cover that ally"));
    }

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        Strike<F>& aimed = use.strike;
        when(aimed.isAiming && !fight.isStunned(use.recipient), [&] {
            aimed.isAiming = false;
            aimed.turnedTo = use.recipient;
            fight.note({.kind = EventKind::Cover,
                        .actor = use.recipient,
                        .target = aimed.defender,
                        .subject = use.context.credit,
                        .sentence = sentence});
        });
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) { return Tr::tr("%1 covers %2").arg(words.actor, words.target); }
};

} // namespace

EffectKind coverEffect() {
    return EffectKind::of<CoverEffect>();
}

} // namespace steelyard
