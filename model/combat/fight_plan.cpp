#include "model/combat/fight_plan.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/rules/character.h"
#include "model/rules/content_objects.h"
#include "model/rules/program_builder.h"

namespace steelyard {
namespace {

class FightPlanner {
public:
    FightPlanner(Environment& environment, const RecordId& fight, const std::stop_token& stop)
        : m_environment(environment), m_fight(fight), m_stop(stop) {}

    FightPlan plan() {
        m_plan.roundLimit =
            static_cast<int>(std::ceil(m_environment.field(tables::fights, m_fight, "time_limit").number()));
        for (const RecordId& stat : m_environment.members(tables::stats)) {
            if (statKind(m_environment, stat) != StatKind::Plain) {
                m_pools.push_back(stat);
                m_plan.poolNames << m_environment.title(tables::stats, stat);
            }
        }
        addSides();
        for (std::size_t make = 0; make < m_plan.makes.size(); ++make) {
            const RecordId& character = m_plan.makes[make].character;
            for (const Stored& entry : m_environment.field(tables::characters, character, "priorities").entries())
                m_plan.makes[make].actions.push_back(planAction(static_cast<int>(make), entry));
        }
        return std::move(m_plan);
    }

private:
    void addSides() {
        const Stored sides = m_environment.field(tables::fights, m_fight, "sides");
        QHash<RecordId, int> copies;
        for (const Stored& side : sides.entries()) {
            const std::vector<Stored> members = side["members"].entries();
            if (members.empty())
                side["members"].fail(Tr::tr("a side needs at least one character"));
            for (const Stored& member : members) {
                if (m_plan.fighters.size() == maxFighters)
                    member.fail(Tr::tr("a fight holds at most %1 characters").arg(maxFighters));
                const RecordId character = member.reference();
                const int copy = ++copies[character];
                const QString name = m_environment.title(tables::characters, character);
                m_plan.fighters.push_back({copy == 1 ? name : name + u' ' + QString::number(copy),
                                           static_cast<int>(m_plan.sideNames.size()), makeOf(member)});
            }
            const QString name = side["name"].text();
            m_plan.sideNames << (name.isEmpty() ? m_plan.fighters[m_plan.fighters.size() - members.size()].name : name);
        }
        if (m_plan.sideNames.size() < 2)
            sides.fail(Tr::tr("a fight needs at least two sides"));
    }

    int makeOf(const Stored& member) {
        const RecordId character = member.reference();
        const auto known = std::ranges::find(m_plan.makes, character, &Make::character);
        if (known != m_plan.makes.end())
            return static_cast<int>(known - m_plan.makes.begin());
        Make make{character};
        const auto rested = std::make_shared<const Character>(m_environment, character);
        for (const RecordId& pool : m_pools) {
            Compiler compiler(m_stop);
            const Term max = rested->stat(compiler, pool);
            if (!max.isEmpty() && statKind(m_environment, pool) == StatKind::VitalPool)
                make.vitalPools.push_back(static_cast<int>(make.maxima.size()));
            make.maxima.push_back(max.isEmpty() ? 0 : std::max(0.0, max.known()->number()));
        }
        if (make.vitalPools.empty())
            member.fail(Tr::tr("\"%1\" has no value for any vital pool, such as health").arg(character.text()));
        m_plan.makes.push_back(std::move(make));
        return static_cast<int>(m_plan.makes.size()) - 1;
    }

    bool canTarget(int make, int targetMake, Targeting targeting) const {
        if (targeting == Targeting::Self)
            return make == targetMake;
        return std::ranges::any_of(m_plan.fighters, [&](const Fighter& actor) {
            return actor.make == make && std::ranges::any_of(m_plan.fighters, [&](const Fighter& target) {
                       return target.make == targetMake && target.side != actor.side;
                   });
        });
    }

    PlannedAction planAction(int make, const Stored& entry) {
        const QString target = entry["target"].text();
        PlannedAction action{m_environment.title(tables::abilities, entry["ability"].reference()),
                             target == u"self"            ? Targeting::Self
                             : target == u"weakest_enemy" ? Targeting::WeakestEnemy
                                                          : Targeting::FirstEnemy};
        for (int targetMake = 0; targetMake < std::ssize(m_plan.makes); ++targetMake) {
            action.byTargetMake.push_back(
                canTarget(make, targetMake, action.targeting)
                    ? std::optional(planUse(entry, m_plan.makes[make], m_plan.makes[targetMake]))
                    : std::nullopt);
        }
        return action;
    }

    PlannedUse planUse(const Stored& entry, const Make& actor, const Make& target) {
        const RecordId ability = entry["ability"].reference();
        const auto fighter = [this](const Make& make, Frame frame) {
            return std::make_shared<const Character>(m_environment, make.character,
                                                     Outlook{.live = LivePools{frame, m_pools}});
        };
        const auto attacker = fighter(actor, attackerFrame);
        const Stored slot = m_environment.field(tables::abilities, ability, "slot");
        m_context = {{"attacker", Value(attacker)},
                     {"defender", Value(fighter(target, defenderFrame))},
                     {"weapon", slot.isEmpty() ? Term() : attacker->itemIn(slot.reference())},
                     {"ability", makeObject<RecordObject>(m_environment, tables::abilities, ability)},
                     {"fight", lendMap("fight", m_environment.field(tables::fights, m_fight, "settings"))}};

        PlannedUse use{add([&](Compiler& compiler, auto&) { return entry["condition"].conditionTerm(compiler); })};
        for (const Stored& effect : m_environment.field(tables::abilities, ability, "effects").entries())
            use.effects.push_back(planEffect(effect, ability, target));
        return use;
    }

    PlannedEffect planEffect(const Stored& effect, const RecordId& ability, const Make& target) {
        PlannedEffect planned{.pool = target.vitalPools.front()};
        if (const Stored pool = effect["pool"]; !pool.isEmpty()) {
            planned.pool = static_cast<int>(std::ranges::find(m_pools, pool.reference()) - m_pools.begin());
            if (planned.pool == std::ssize(m_pools))
                pool.fail(Tr::tr("\"%1\" is not a pool").arg(pool.text()));
        }
        if (effect["do"].text() == u"attack") {
            planned.amount =
                add([&](Compiler& compiler, auto& steps) { return attackDamage(compiler, ability, steps); });
        } else {
            planned.kind = effect["do"].text() == u"restore" ? EffectKind::Restore : EffectKind::Damage;
            planned.amount = add([&](Compiler& compiler, auto&) { return effect["amount"].numberTerm(compiler); });
        }
        return planned;
    }

    Term attackDamage(Compiler& compiler, const RecordId& ability, Compiler::Bindings& steps) {
        const Stored rule = m_environment.field(tables::abilities, ability, "rule");
        const Term last = ruleTerm(compiler, m_environment, rule, &steps);
        const QString origin = Path{tables::formulas, rule.reference(), fields::text}.text();
        const ScopedValue at(compiler.place, {&origin});
        const auto step = [&](const QString& name, const Term& otherwise) {
            const auto found = std::ranges::find(steps, name, &NamedTerm::name);
            return compiler.toNumber(found == steps.end() ? otherwise : found->term, name);
        };
        return compiler.choose(step("hit", true), [&] { return step("damage", last); }, [] { return Term(0.0); });
    }

    ProgramId add(const std::function<Term(Compiler&, Compiler::Bindings&)>& rule) {
        m_plan.programs.push_back(compileRule(m_environment, m_context, m_stop, rule));
        return static_cast<ProgramId>(m_plan.programs.size() - 1);
    }

    Environment& m_environment;
    const RecordId& m_fight;
    const std::stop_token& m_stop;
    FightPlan m_plan;
    std::vector<RecordId> m_pools;
    Compiler::Bindings m_context;
};

} // namespace

FightPlan planFight(Environment& environment, const RecordId& fight, const std::stop_token& stop) {
    return FightPlanner(environment, fight, stop).plan();
}

} // namespace steelyard
