#include "model/fights/engine/layers.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

/// One hit meeting one layer.
template <typename F>
class LayerPass {
public:
    /// `shield` is the item that it drains, if any.
    LayerPass(F& fight, const PlannedLayer& layer, Strike<F>& strike, int shield)
        : m_fight(fight),
          m_layer(layer),
          m_strike(strike),
          m_defender(strike.defender),
          m_context{.owner = strike.defender, .other = strike.attacker, .credit = layer.layer},
          m_shield(shield) {}

    /// Says how much it drained.
    Number<F> run() {
        Var<F, double> drained = 0;
        when(m_layer.drains == Drain::Nothing ? true : stored() > 0.0, [&] {
            Var<F, double> sum = 0;
            for (int damageType = 0; damageType < m_strike.damageTypeCount(); ++damageType) {
                when(m_strike.amount(damageType) > 0.0, [&] { meet(damageType, drained); });
                sum += m_strike.amount(damageType);
            }
            m_strike[inStrike::damage] = sum;
        });
        return drained;
    }

private:
    /// What is left in the pool or the shield that it drains.
    Number<F> stored() const {
        return m_shield == none ? m_fight.poolOf(m_defender, m_layer.pool)
                                : m_fight.gaugeOf(m_defender, m_shield, GaugeKind::Shield);
    }

    Flag<F> covers(const Protection& protection) const {
        return protection.part == Subject::None ? true
                                                : m_strike[inStrike::part] == static_cast<double>(protection.part);
    }

    Number<F> countOf(const Protection& protection) const {
        return protection.gate == none ? Number<F>(protection.times)
                                       : Number<F>(m_fight.valueOf(m_defender, protection.gate));
    }

    Number<F> resistOf(const Protection& protection, int damageType) const {
        const Number<F> resist = m_fight.number(protection.resists[damageType]);
        return chosenBy(
            resist != 0.0, [&] { return either(covers(protection), resist * countOf(protection), 0.0); }, 0.0);
    }

    Number<F> resistTo(int damageType) const {
        Var<F, double> resist = 0;
        for (const Protection& protection : m_layer.protections) {
            if (!m_fight.plan().resistsMultiply[damageType]) {
                resist += resistOf(protection, damageType);
                continue;
            }
            when(covers(protection), [&] {
                resist = 1.0 - (1.0 - resist) *
                                   powerOf(1.0 - m_fight.number(protection.resists[damageType]), countOf(protection));
            });
        }
        return resist;
    }

    /// Lowers one typed amount by what the layer stops and drains, if the layer's condition holds for it.
    void meet(int damageType, Var<F, double>& drained) {
        const Number<F> damage = m_strike.amount(damageType);
        const Number<F> resist = resistTo(damageType);
        if (m_layer.condition || m_layer.stopped || m_layer.wear) {
            m_fight.fightValue(inFight::type) = static_cast<double>(damageType);
            m_fight.fightValue(inFight::damage) = damage;
            m_fight.fightValue(inFight::resist) = resist;
            m_fight.fightValue(inFight::stopped) = m_fight.fightValue(inFight::share) = 0.0;
            m_fight.fightValue(inFight::item) = double{none};
        }
        const Exit<F> exit;
        if (exit.when(fails(m_fight, m_layer.condition, m_context, m_strike, m_context.other)))
            return;
        const RuleValue<F> rule = runRule(m_fight, m_layer.stopped.value_or(Rule()),
                                          {m_defender, m_context.other, m_context.other, &m_strike});
        const Number<F> stopped = m_layer.stopped ? clamped(rule.value, -mostDamage, damage) : 0;
        m_fight.noteIf(stopped != 0.0,
                       {EventKind::Layer, m_strike.attacker, m_defender, m_layer.layer,
                        m_fight.plan().damageTypes[damageType], resist, damage, damage - stopped, rule.machine});
        if (m_layer.wear) {
            m_fight.fightValue(inFight::stopped) = stopped;
            wearItems(damageType, damage);
        }
        m_strike.amount(damageType) = damage - stopped;
        if (m_layer.drains != Drain::Nothing)
            drained += drain(m_strike.amount(damageType));
    }

    void wearItems(int damageType, const Number<F>& damage) {
        Var<F, double> helpful = 0;
        for (const Protection& protection : m_layer.protections)
            helpful += greater(0.0, resistOf(protection, damageType));
        for (const Protection& protection : m_layer.protections) {
            const int item = protection.item;
            if (item == none || !m_fight.typeOf(m_defender).items[item].fresh.durability.exists())
                continue;
            when(covers(protection) && holdsWeapon(m_fight, m_defender, item), [&] {
                m_fight.fightValue(inFight::share) = chosenBy(
                    helpful > 0.0, [&] { return greater(0.0, resistOf(protection, damageType)) / helpful; }, 0.0);
                m_fight.fightValue(inFight::item) = static_cast<double>(item);
                wearDown(m_fight, m_defender, item, damage, evaluate(m_fight, *m_layer.wear, m_context, m_strike));
            });
        }
    }

    /// Takes what it can of the amount, and says how much that is.
    Number<F> drain(Var<F, double>& amount) {
        const Number<F> before = stored();
        const Number<F> taken = lesser(amount, before);
        Subject store{};
        if (m_shield == none) {
            setPool(m_fight, m_defender, m_layer.pool, before - taken);
            store = m_fight.plan().pools[m_layer.pool];
        } else {
            m_fight.gaugeOf(m_defender, m_shield, GaugeKind::Shield) = Gauge::after(before, taken);
            store = m_fight.typeOf(m_defender).items[m_shield].record;
        }
        m_fight.note({EventKind::Drain, m_strike.attacker, m_defender, m_layer.layer, store,
                      either(m_layer.losesOverflow, amount, taken), before, stored()});
        m_strike[inStrike::dealt] += taken;
        amount = either(m_layer.losesOverflow, 0.0, amount - taken);
        return taken;
    }

    F& m_fight;
    const PlannedLayer& m_layer;
    Strike<F>& m_strike;
    Who<F> m_defender;
    EffectContext<F> m_context;
    int m_shield;
};

} // namespace

template <typename F>
Number<F> passLayers(F& fight, Strike<F>& strike) {
    Var<F, double> drained = 0;
    for (const PlannedLayer& layer : fight.typeOf(strike.defender).layers) {
        const auto pass = [&](int shield) { drained += LayerPass<F>(fight, layer, strike, shield).run(); };
        if (layer.drains == Drain::Shield)
            withItem(fight, strike.defender, liveShield(fight, strike.defender), pass);
        else
            pass(none);
    }
    return drained;
}

FOR_BOTH_FIGHTS(passLayers);

} // namespace steelyard
