#include "model/fights/effects/effect_kind.h"

namespace steelyard {
namespace {

class ActAgainEffect final : public Effect {
public:
    static Kind describe() { return {{"act_again", Tr::tr("give an extra action")}, {}}; }
    static constexpr EffectTraits traits{.helps = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& /*reach*/) {
        builder.roster().hasExtraActions = true;
    }

    explicit ActAgainEffect(const EffectPlanning& /*planning*/) {}

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        constexpr int mostWaiting = 100;
        int& waiting = fight.stateOf(use.recipient).extraActions;
        waiting = std::min(waiting + 1, mostWaiting);
        fight.note({.kind = EventKind::ExtraAction,
                    .actor = use.context.owner,
                    .target = use.recipient,
                    .subject = use.context.credit,
                    .sentence = sentence});
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) { return Tr::tr("%1 gets an extra action").arg(words.target); }
};

} // namespace

EffectKind actAgainEffect() {
    return EffectKind::of<ActAgainEffect>();
}

} // namespace steelyard
