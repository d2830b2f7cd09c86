#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/attacks.h"

namespace steelyard {
namespace {

struct DamageFields : FieldSet {
    FlagField firesTriggers = add(Field("fires_triggers", Tr::tr("Fires triggers"),
                                        Tr::tr("Otherwise only triggers on a lethal hit or a kill notice this damage."))
                                      .rare());
};

class DamageEffect final : public Effect {
public:
    static Kind describe() {
        const DamageFields own;
        return {{"damage", Tr::tr("deal damage")},
                {shared(&EffectFields::pool), shared(&EffectFields::amount), shared(&EffectFields::damageType),
                 shared(&EffectFields::extra), shared(&EffectFields::variables), own.defOf(own.firesTriggers),
                 shared(&EffectFields::oneRoll)}};
    }
    static constexpr EffectTraits traits{.dealsDamage = true};

    explicit DamageEffect(const EffectPlanning& planning) : m_strike(planning.strike()) {
        m_strike.pool = planning.pool();
        m_strike.firesTriggers = planning.effect.as<DamageFields>()[&DamageFields::firesTriggers];
        // Recoil takes its ability's type of damage, but is no hit of that type.
        m_strike.skipsEffectiveness =
            planning.effect[&EffectFields::to] == Recipient::Self && planning.damageType() == none;
        m_strike.amount = planning.number(&EffectFields::amount);
    }

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        return strikeAt(fight, m_strike, use);
    }
    const PlannedStrike* strike() const { return &m_strike; }

private:
    PlannedStrike m_strike;
};

} // namespace

EffectKind damageEffect() {
    return EffectKind::of<DamageEffect>();
}

} // namespace steelyard
