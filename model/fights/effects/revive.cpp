#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/statuses.h"

namespace steelyard {
namespace {

class ReviveEffect final : public Effect {
public:
    static Kind describe() { return {{"revive", Tr::tr("revive")}, {shared(&EffectFields::amount)}}; }
    static constexpr EffectTraits traits{.revives = true};

    explicit ReviveEffect(const EffectPlanning& planning)
        : m_amount(planning.optional(planning.effect[&EffectFields::amount])) {}

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
        const int fighter = use.recipient;
        const FighterType& type = fight.typeOf(fighter);
        forgetStatuses(fight, fighter);
        refreshMaxima(fight, fighter);
        const double full = fullHealth(fight, fighter);
        const RuleValue<Fight> amount = m_amount ? runRule(fight, *m_amount, use) : RuleValue<Fight>{full};
        if (full <= 0 || amount.value <= 0)
            return EffectOutcome::Done;
        const double share = std::min(1.0, amount.value / full);
        for (const int pool : type.vitalPools) {
            const std::span<const double> values = fight.frameOf(fighter);
            if (pool == type.vitalPools.front())
                setPool(fight, fighter, pool, amount.value);
            else if (values[inFighter::pool(pool)] <= 0)
                setPool(fight, fighter, pool, share * values[inFighter::poolMax(pool)]);
        }
        // Each part works again, however little health there is to share out.
        for (int part = 0; part < std::ssize(type.parts); ++part) {
            const PlannedPart& planned = type.parts[part];
            setPart(fight, fighter, part, planned.disabledAt + share * (planned.health - planned.disabledAt));
        }
        fight.tallyOf(use.context.striker).healing += health(fight, fighter);
        fight.note({.kind = EventKind::Revive,
                    .actor = use.context.striker,
                    .target = fighter,
                    .subject = use.context.credit,
                    .amount = health(fight, fighter),
                    .after = health(fight, fighter),
                    .machine = amount.machine,
                    .sentence = sentence});
        rejoin(fight, fighter);
        return EffectOutcome::Done;
    }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1 is revived with %2 health").arg(words.target, words.amount);
    }

    std::optional<Rule> m_amount;
};

} // namespace

EffectKind reviveEffect() {
    return EffectKind::of<ReviveEffect>();
}

} // namespace steelyard
