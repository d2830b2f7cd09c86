#include "model/combat/effect_planner.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/content_objects.h"
#include "model/rules/loot.h"

namespace steelyard {
namespace {

Term stepOf(Compiler& compiler, const Stored& rule, const Compiler::Bindings& steps, const QString& name,
            const Term& otherwise) {
    const QString origin = Path{tables::formulas, rule.reference(), fields::text}.text();
    const ScopedValue at(compiler.place, {&origin});
    const int step = positionOf(steps, name, &NamedTerm::name);
    return compiler.toNumber(step == none ? otherwise : steps[step].term, name);
}

class EffectPlanner {
public:
    EffectPlanner(RuleCompiler& rules, const Occasion& occasion, const Stored& effect)
        : m_rules(rules),
          m_environment(rules.environment()),
          m_roster(rules.roster()),
          m_occasion(occasion),
          m_effect(effect),
          m_scene(sceneOf(occasion)) {}

    PlannedEffect plan() {
        m_planned.kind = choiceOf<EffectKind>(m_effect["do"]);
        m_planned.to = recipientOf(m_occasion, m_effect);
        m_planned.count = optional("count");
        m_planned.delay = optional("delay");
        m_planned.times = optional("times");
        m_planned.every = optional("every");
        turnToRecipient();
        m_planned.condition = optional("condition");
        switch (m_planned.kind) {
        case EffectKind::Attack:
        case EffectKind::Damage:
            planStrike();
            break;
        case EffectKind::Restore:
        case EffectKind::Set:
            planPool();
            m_planned.amount = m_rules.number(m_scene, m_effect["amount"]);
            break;
        case EffectKind::Apply:
        case EffectKind::Remove:
            planStatus();
            break;
        case EffectKind::Adjust:
        case EffectKind::Cancel:
            planAdjustment();
            break;
        case EffectKind::Grant:
            planGrant();
            break;
        case EffectKind::Equip:
        case EffectKind::Transform:
            m_planned.item = m_rules.subject(tables::items, m_effect["item"].reference());
            break;
        case EffectKind::Reload:
        case EffectKind::Destroy:
            break;
        }
        m_planned.slot = m_rules.subject(m_effect["slot"]);
        return std::move(m_planned);
    }

private:
    std::optional<Rule> optional(const char* field) { return m_rules.optional(m_scene, m_effect[field]); }

    void turnToRecipient() {
        const Recipient to = m_planned.to;
        m_scene.target = to == Recipient::Target ? otherFrame : to == Recipient::Self ? ownerFrame : recipientFrame;
        if (m_scene.target == recipientFrame)
            m_scene.recipients = recipientMakes(m_roster, m_occasion, to);
        if (m_occasion.cause == Cause::Action && to >= Recipient::OtherEnemies && to <= Recipient::RandomEnemy)
            m_scene.defender = recipientFrame;
    }

    int typeOf(const Stored& reference) const {
        return reference.isEmpty() ? none : positionOf(m_roster.types, reference.reference());
    }

    std::vector<KeyedRule> keyedRules(const char* field, const std::vector<RecordId>& keys) {
        std::vector<KeyedRule> rules;
        for (const Stored& entry : m_effect[field].entries())
            rules.push_back({positionOf(keys, RecordId(entry.key())), m_rules.number(m_scene, entry)});
        return rules;
    }

    void planPool() {
        if (const Stored pool = m_effect["pool"]; !pool.isEmpty())
            m_planned.pool = m_rules.poolOf(pool.reference(), pool);
    }

    void planStrike() {
        m_planned.type = typeOf(m_effect["damage_type"]);
        for (const Path& user :
             {Path{tables::abilities, m_occasion.ability}, Path{tables::items, m_occasion.usedItem}}) {
            if (m_planned.type == none && !user.record.isEmpty())
                m_planned.type = typeOf(m_environment.field(user.table, user.record, "damage_type"));
        }
        m_planned.extra = keyedRules("extra", m_roster.types);
        m_planned.variables = keyedRules("variables", m_roster.variables);
        if (m_planned.kind == EffectKind::Attack) {
            m_planned.amount = attackRule();
            return;
        }
        planPool();
        m_planned.firesTriggers = m_effect["fires_triggers"].data().isTrue();
        m_planned.amount = m_rules.number(m_scene, m_effect["amount"]);
    }

    /// An attack's rule is about that attack, whatever set it off.
    Scene attackScene() const {
        Scene scene = m_scene;
        scene.attacker = m_occasion.cause == Cause::Tick ? otherFrame : ownerFrame;
        scene.defender = scene.target;
        scene.weapons = m_occasion.weapons;
        scene.ability = m_occasion.ability;
        scene.firstRoll = rolls::attack;
        if (const Stored slot = m_effect["slot"]; !slot.isEmpty())
            scene.weaponSlot = slot.reference();
        return scene;
    }

    Rule attackRule() {
        const Scene scene = attackScene();
        if (!scene.weaponSlot.isEmpty() && scene.attacker == ownerFrame &&
            m_roster.kits[scene.make].piecesIn(scene.weaponSlot).empty())
            return {}; // It is never run, since the slot stays empty.
        const bool takesAbilitysRule = m_effect["rule"].isEmpty() && m_occasion.cause == Cause::Action &&
                                       !m_occasion.ability.isEmpty() && m_effect["amount"].isEmpty();
        const Stored rule =
            takesAbilitysRule ? m_environment.field(tables::abilities, m_occasion.ability, "rule") : m_effect["rule"];
        return m_rules.compile(scene, [&](Compiler& compiler, Compiler::Bindings& steps) {
            if (rule.isEmpty()) {
                for (const double output : {1.0, 0.0, -1.0})
                    compiler.addOutput(output);
                return plainDamage(compiler);
            }
            const Term last = ruleTerm(compiler, m_environment, rule, &steps);
            const Term hit = stepOf(compiler, rule, steps, "hit", true);
            compiler.addOutput(hit);
            compiler.addOutput(stepOf(compiler, rule, steps, "crit", false));
            compiler.addOutput(stepOf(compiler, rule, steps, "blocked", -1.0));
            return compiler.choose(
                hit, [&] { return stepOf(compiler, rule, steps, "damage", last); }, [] { return Term(0.0); });
        });
    }

    Term plainDamage(Compiler& compiler) {
        const Stored amount = m_effect["amount"];
        if (!amount.isEmpty())
            return amount.numberTerm(compiler);
        const Term weapon = *m_environment.lent("weapon");
        m_environment.taken->insert(weapon.object());
        return compiler.forEachChoice(compiler.settle(weapon), [&](const Term& item) {
            const Term damage = item.isEmpty() ? item : compiler.member(item, QStringLiteral("damage"));
            if (!damage.isNumeric())
                amount.fail(Tr::tr("an attack needs a rule, an amount, or a weapon that has damage"));
            return damage;
        });
    }

    void planStatus() {
        const RecordId status = m_effect["status"].reference();
        m_planned.status = m_rules.subject(tables::statuses, status);
        m_planned.stacks = optional("stacks");
        if (m_planned.kind == EffectKind::Remove)
            return;
        m_planned.duration = optional("duration");
        for (const Stored& value : m_effect["values"].entries())
            m_planned.values.push_back(
                {positionOf(m_roster.statusValues[status], value.key()), m_rules.number(m_scene, value)});
    }

    void planAdjustment() {
        const bool isCancel = m_planned.kind == EffectKind::Cancel;
        if (const Stored variable = m_effect["variable"]; !isCancel && !variable.isEmpty())
            m_planned.variable = positionOf(m_roster.variables, variable.reference());
        else if (!m_occasion.canAdjust)
            m_effect["do"].fail(Tr::tr("only a trigger that runs before a hit lands can adjust or cancel it"));
        if (isCancel)
            return;
        m_planned.operation = choiceOf<Adjustment>(m_effect["operation"]);
        m_planned.type = typeOf(m_effect["damage_type"]);
        m_planned.amount = m_rules.number(m_scene, m_effect["amount"]);
    }

    PlannedDraw drawOf(const LootDraw& draw, int next) {
        return {draw.probability, draw.item.isEmpty() ? Subject::None : m_rules.subject(tables::items, draw.item),
                positionOf(m_roster.stocks, draw.item), static_cast<double>(draw.count), next};
    }

    void planGrant() {
        constexpr std::size_t mostPityStates = 20'000;
        if (m_effect["loot"].isEmpty()) {
            m_planned.draws = {{drawOf({1, m_effect["item"].reference(), 1}, 0)}};
            return;
        }
        Compiler compiler(m_rules.stop());
        const RecordId table = m_effect["loot"].reference();
        const LootPlan loot = planLoot(compiler, m_environment, table);
        m_planned.pityAt = loot.counters > 0 ? m_roster.pityAt(positionOf(m_roster.pities, table)) : none;
        std::vector<PityCounters> states{PityCounters(loot.counters)};
        std::map<PityCounters, int> numbers{{states.front(), 0}};
        while (m_planned.draws.size() < states.size()) {
            std::vector<PlannedDraw> draws;
            for (const LootDraw& draw : loot.draws(states[m_planned.draws.size()])) {
                const auto [known, isNew] = numbers.try_emplace(draw.after, static_cast<int>(states.size()));
                if (isNew)
                    states.push_back(draw.after);
                draws.push_back(drawOf(draw, known->second));
            }
            if (states.size() > mostPityStates)
                m_effect["loot"].fail(
                    Tr::tr("a fight can follow up to %1 ways that a table's guarantees may stand").arg(mostPityStates));
            m_planned.draws.push_back(std::move(draws));
        }
    }

    RuleCompiler& m_rules;
    Environment& m_environment;
    const Roster& m_roster;
    const Occasion& m_occasion;
    const Stored& m_effect;
    Scene m_scene;
    PlannedEffect m_planned;
};

} // namespace

std::vector<PlannedEffect> planEffects(RuleCompiler& rules, const Occasion& occasion,
                                       const std::vector<Stored>& effects) {
    std::vector<PlannedEffect> planned;
    for (const Stored& effect : effects)
        planned.push_back(EffectPlanner(rules, occasion, effect).plan());
    return planned;
}

Rule planBlock(RuleCompiler& rules, const Scene& scene, const Stored& rule) {
    return rules.compile(scene, [&](Compiler& compiler, Compiler::Bindings& steps) {
        const Term last = ruleTerm(compiler, rules.environment(), rule, &steps);
        return stepOf(compiler, rule, steps, "blocked", last);
    });
}

} // namespace steelyard
