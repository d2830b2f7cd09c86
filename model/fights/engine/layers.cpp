#include "model/fights/engine/layers.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"
#include "model/fights/plan/damage_rules.h"

#include <numeric>

namespace steelyard {
namespace {

/// One hit meeting one layer.
class LayerPass {
public:
    LayerPass(Fight& fight, const PlannedLayer& layer, Strike& strike)
        : m_fight(fight),
          m_layer(layer),
          m_strike(strike),
          m_defender(strike.defender),
          m_context{.owner = strike.defender, .other = strike.attacker, .credit = layer.layer},
          m_shield(layer.drains == Drain::Shield ? liveShield(fight, strike.defender) : none) {}

    /// Says how much it drained.
    double run() {
        if (m_layer.drains != Drain::Nothing && stored() <= 0)
            return 0;
        double drained = 0;
        for (int damageType = 0; damageType < m_strike.damageTypeCount(); ++damageType) {
            if (m_strike.amount(damageType) > 0 && stop(damageType) && m_layer.drains != Drain::Nothing)
                drained += drain(m_strike.amount(damageType));
        }
        m_strike[inStrike::damage] =
            std::accumulate(&m_strike.amount(0), &m_strike.amount(0) + m_strike.damageTypeCount(), 0.0);
        return drained;
    }

private:
    /// What is left in the pool or the shield that it drains.
    double stored() const {
        if (m_layer.drains == Drain::Pool)
            return m_fight.frameOf(m_defender)[inFighter::pool(m_layer.pool)];
        return m_shield == none ? 0 : m_fight.itemOf(m_defender, m_shield).container.shield.now;
    }

    bool covers(const Protection& protection) const {
        return protection.part == Subject::None || static_cast<double>(protection.part) == m_strike[inStrike::part];
    }

    double countOf(const Protection& protection) const {
        return protection.gate == none ? protection.times : m_fight.frameOf(m_defender)[protection.gate];
    }

    double resistOf(const Protection& protection, int damageType) const {
        return covers(protection) ? m_fight.plan().code[protection.resists[damageType]] * countOf(protection) : 0;
    }

    /// Lowers one typed amount by what the layer stops. False if the layer's condition does not hold for it.
    bool stop(int damageType) {
        const double damage = m_strike.amount(damageType);
        double resist = 0;
        for (const Protection& protection : m_layer.protections) {
            if (!m_fight.plan().resistsMultiply[damageType])
                resist += resistOf(protection, damageType);
            else if (covers(protection))
                resist = 1 - (1 - resist) *
                                 std::pow(1 - m_fight.plan().code[protection.resists[damageType]], countOf(protection));
        }
        auto& values = m_fight.fightValues;
        values[inFight::type] = damageType;
        values[inFight::damage] = damage;
        values[inFight::resist] = resist;
        values[inFight::stopped] = values[inFight::share] = 0;
        values[inFight::item] = none;
        if (fails(m_fight, m_layer.condition, m_context, m_strike, m_context.other))
            return false;

        const RuleValue rule =
            m_layer.stopped ? runRule(m_fight, *m_layer.stopped, m_context, m_strike, m_context.other) : RuleValue();
        const double stopped = std::clamp(rule.value, -mostDamage, damage);
        if (stopped != 0)
            m_fight.note({EventKind::Layer, m_strike.attacker, m_defender, m_layer.layer,
                          m_fight.plan().damageTypes[damageType], resist, damage, damage - stopped, rule.machine});
        values[inFight::stopped] = stopped;
        if (m_layer.wear)
            wearItems(damageType, damage);
        m_strike.amount(damageType) = damage - stopped;
        return true;
    }

    void wearItems(int damageType, double damage) {
        double helpful = 0;
        for (const Protection& protection : m_layer.protections)
            helpful += std::max(0.0, resistOf(protection, damageType));
        for (const Protection& protection : m_layer.protections) {
            const int item = protection.item;
            if (item == none || !holdsWeapon(m_fight, m_defender, item) ||
                !m_fight.itemOf(m_defender, item).container.durability.exists() || !covers(protection))
                continue;
            m_fight.fightValues[inFight::share] =
                helpful > 0 ? std::max(0.0, resistOf(protection, damageType)) / helpful : 0;
            m_fight.fightValues[inFight::item] = item;
            wearDown(m_fight, m_defender, item, damage, evaluate(m_fight, *m_layer.wear, m_context, m_strike));
        }
    }

    /// Takes what it can of the amount, and says how much that is.
    double drain(double& amount) {
        const double before = stored();
        const double taken = std::min(amount, before);
        Subject store{};
        if (m_shield == none) {
            setPool(m_fight, m_defender, m_layer.pool, before - taken);
            store = m_fight.plan().pools[m_layer.pool];
        } else {
            m_fight.itemOf(m_defender, m_shield).container.takeShield(taken);
            publishItem(m_fight, m_defender, m_shield);
            store = m_fight.typeOf(m_defender).items[m_shield].record;
        }
        m_fight.note({EventKind::Drain, m_strike.attacker, m_defender, m_layer.layer, store,
                      m_layer.losesOverflow ? amount : taken, before, stored()});
        m_strike[inStrike::dealt] += taken;
        amount = m_layer.losesOverflow ? 0 : amount - taken;
        return taken;
    }

    Fight& m_fight;
    const PlannedLayer& m_layer;
    Strike& m_strike;
    int m_defender;
    EffectContext m_context;
    int m_shield;
};

} // namespace

double passLayers(Fight& fight, Strike& strike) {
    double drained = 0;
    for (const PlannedLayer& layer : fight.typeOf(strike.defender).layers)
        drained += LayerPass(fight, layer, strike).run();
    return drained;
}

} // namespace steelyard
