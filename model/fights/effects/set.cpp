#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"

namespace steelyard {
namespace {

class SetEffect final : public Effect {
public:
    static Kind describe() {
        return {{"set", Tr::tr("set a pool")}, {shared(&EffectFields::pool), shared(&EffectFields::amount)}};
    }
    static constexpr EffectTraits traits{};

    explicit SetEffect(const EffectPlanning& planning)
        : m_pool(planning.pool()), m_amount(planning.number(&EffectFields::amount)) {}

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        const Who<F> recipient = use.recipient;
        const FighterType& type = fight.typeOf(recipient);
        const RuleValue<F> amount = runRule(fight, m_amount, use);
        const int pool = poolOrHealth(type, m_pool);
        const auto held = [&]() -> Number<F> {
            return pool == none ? health(fight, recipient) : Number<F>(fight.poolOf(recipient, pool));
        };
        const Number<F> before = held();
        if (pool != none) {
            setPool(fight, recipient, pool, amount.value);
        } else {
            const Number<F> full = before / healthShare(fight, recipient);
            for (int part = 0; part < std::ssize(type.parts); ++part)
                setPart(fight, recipient, part, type.parts[part].health * amount.value / full);
        }
        fight.note({.kind = EventKind::Set,
                    .actor = use.context.striker,
                    .target = recipient,
                    .subject = use.context.credit,
                    .detail = pool == none ? Subject::None : fight.plan().pools[pool],
                    .amount = amount.value,
                    .before = before,
                    .after = held(),
                    .machine = amount.machine,
                    .sentence = sentence});
        settleFall(fight, recipient, use.context.striker);
        return EffectOutcome::Done;
    }

    static bool mayHurt() { return true; }

private:
    static QString sentence(const EventWords& words) { return words.target + ": " + words.pool + u' ' + words.change; }

    int m_pool;
    Rule m_amount;
};

} // namespace

EffectKind setEffect() {
    return EffectKind::of<SetEffect>();
}

} // namespace steelyard
