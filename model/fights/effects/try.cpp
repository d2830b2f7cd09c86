#include "model/fights/effects/effect_kind.h"

namespace steelyard {
namespace {

/// Its chance is all that there is to it.
class TryEffect final : public Effect {
public:
    static Kind describe() { return {{"try", Tr::tr("roll to take effect")}, {}}; }
    static constexpr EffectTraits traits{.recipient = Recipient::Target, .isTrial = true};

    explicit TryEffect(const EffectPlanning& /*planning*/) {}

    template <typename F>
    static ValueIn<F, EffectOutcome> apply(F& /*fight*/, const EffectUse<F>& /*use*/) {
        return EffectOutcome::Done;
    }
};

} // namespace

EffectKind tryEffect() {
    return EffectKind::of<TryEffect>();
}

} // namespace steelyard
