#include "model/fights/effects/effect_kind.h"

namespace steelyard {
namespace {

class CancelEffect final : public Effect {
public:
    static Kind describe() { return {{"cancel", Tr::tr("cancel the attack")}, {}}; }
    static constexpr EffectTraits traits{.recipient = Recipient::Target, .changesAttack = true};

    explicit CancelEffect(const EffectPlanning& planning) {
        if (!planning.origin.event || !comesBeforeReaching(*planning.origin.event))
            planning.requireAttackInFlight();
    }

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        when(use.strike.isInFlight || use.strike.isAiming, [&] {
            fight.noteIf(!exchanged(use.strike.isCancelled, true), {.kind = EventKind::Cancel,
                                                                    .actor = use.context.owner,
                                                                    .target = use.strike.defender,
                                                                    .subject = use.context.credit,
                                                                    .sentence = sentence});
        });
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1 cancels the attack on %2").arg(words.subject, words.target);
    }
};

} // namespace

EffectKind cancelEffect() {
    return EffectKind::of<CancelEffect>();
}

} // namespace steelyard
