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

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        const int recipient = use.recipient;
        const FighterType& type = fight.typeOf(recipient);
        const auto [amount, machine] = runRule(fight, m_amount, use);
        FightEvent event{.kind = EventKind::Set,
                         .actor = use.context.striker,
                         .target = recipient,
                         .subject = use.context.credit,
                         .amount = amount,
                         .machine = machine,
                         .sentence = sentence};
        if (const int pool = poolOrHealth(type, m_pool); pool != none) {
            event.detail = fight.plan().pools[pool];
            event.before = fight.frameOf(recipient)[inFighter::pool(pool)];
            setPool(fight, recipient, pool, amount);
            event.after = fight.frameOf(recipient)[inFighter::pool(pool)];
        } else {
            event.before = health(fight, recipient);
            const double full = event.before / healthShare(fight, recipient);
            for (int part = 0; part < std::ssize(type.parts); ++part)
                setPart(fight, recipient, part, type.parts[part].health * amount / full);
            event.after = health(fight, recipient);
        }
        fight.note(event);
        settleFall(fight, recipient, use.context.striker);
        return EffectOutcome::Done;
    }

    bool mayHurt() const override { return true; }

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
