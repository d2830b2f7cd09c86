#include "model/fights/effects/effect_kind.h"

namespace steelyard {
namespace {

class ExtraActionEffect : public Effect {
public:
    static void addToRoster(RosterBuilder& builder, const EffectReach& /*reach*/) {
        builder.roster().hasExtraActions = true;
    }

    explicit ExtraActionEffect(const EffectPlanning& /*planning*/) {}

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        constexpr int mostWaiting = 100;
        Var<F, int>& waiting = fight.stateOf(use.recipient).extraActions;
        waiting = lesser(waiting + 1, mostWaiting);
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

class ActAgainEffect final : public ExtraActionEffect {
public:
    using ExtraActionEffect::ExtraActionEffect;
    static Kind describe() { return {{"act_again", Tr::tr("act again")}, {}}; }
    static constexpr EffectTraits traits{.recipient = Recipient::Self, .helps = true};
};

class GiveActionEffect final : public ExtraActionEffect {
public:
    using ExtraActionEffect::ExtraActionEffect;
    static Kind describe() { return {{"give_action", Tr::tr("give an extra action")}, {}}; }
    static constexpr EffectTraits traits{.helps = true};
};

} // namespace

EffectKind giveActionEffect() {
    return EffectKind::of<GiveActionEffect>();
}

EffectKind actAgainEffect() {
    return EffectKind::of<ActAgainEffect>();
}

} // namespace steelyard
