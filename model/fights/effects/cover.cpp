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

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        Strike& aimed = use.strike;
        if (fight.stateOf(use.recipient).stuns > 0 || !std::exchange(aimed.isAiming, false))
            return EffectOutcome::Done;
        fight.note({.kind = EventKind::Cover,
                    .actor = use.recipient,
                    .target = aimed.defender,
                    .subject = use.context.credit,
                    .sentence = sentence});
        aimed.defender = use.recipient;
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
