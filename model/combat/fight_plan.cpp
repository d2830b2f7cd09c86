#include "model/combat/fight_plan.h"

#include "model/base/tr.h"
#include "model/combat/make_planner.h"
#include "model/combat/plan_analysis.h"
#include "model/project/builtin_ids.h"
#include "model/rules/program_builder.h"

namespace steelyard {
namespace {

class FightPlanner {
public:
    FightPlanner(Environment& environment, const RecordId& fight, const std::stop_token& stop)
        : m_environment(environment), m_stop(stop) {
        m_plan.fight = fight;
    }

    FightPlan plan() {
        m_plan.clock = choiceOf<Clock>(field("clock"));
        m_plan.order = choiceOf<TurnOrder>(field("order"));
        const double limit = field("time_limit").number();
        m_plan.timeLimit = ticksFromSeconds(m_plan.clock == Clock::Turns ? std::ceil(limit) : limit);
        addSides();
        relateMakes();
        completeRoster(m_roster, m_environment, m_plan.remarks, m_stop);
        requireHealth();

        RuleCompiler rules(m_environment, m_roster, m_plan, m_stop);
        nameValues(rules);
        if (const Stored pool = field("action_pool"); m_plan.clock == Clock::Turns && !pool.isEmpty())
            m_plan.actionPool = rules.poolOf(pool.reference(), pool);
        for (int make = 0; make < std::ssize(m_roster.kits); ++make) {
            m_plan.makes.push_back(planMake(rules, m_plan, make));
            m_plan.makes.back().layers = planLayers(rules, make);
        }
        m_plan.countsFighters = rules.hasCountedFighters();
        analysePlan(m_plan);
        return std::move(m_plan);
    }

private:
    Stored field(const char* name) { return m_environment.field(tables::fights, m_plan.fight, name); }

    void addSides() {
        const Stored sides = field("sides");
        for (const Stored& side : sides.entries()) {
            const std::vector<Stored> members = side["members"].entries();
            if (members.empty())
                side["members"].fail(Tr::tr("a side needs at least one character"));
            for (const Stored& member : members)
                addFighter(member);
            const QString name = side["name"].text();
            const QString others = members.size() > 1 ? " +" + QString::number(members.size() - 1) : QString();
            m_plan.sideNames << (name.isEmpty() ? m_plan.fighters[m_plan.fighters.size() - members.size()].name + others
                                                : name);
            m_plan.unfailing.push_back(side["unfailing"].data().isTrue());
        }
        if (m_plan.sideNames.size() < 2)
            sides.fail(Tr::tr("a fight needs at least two sides"));
    }

    void addFighter(const Stored& member) {
        if (m_plan.fighters.size() == maxFighters)
            member.fail(Tr::tr("a fight holds at most %1 characters").arg(maxFighters));
        const RecordId character = member.reference();
        if (positionOf(m_roster.kits, character, &Kit::character) == none) {
            if (m_roster.kits.size() == maxMakes)
                member.fail(Tr::tr("a fight holds at most %1 different characters").arg(maxMakes));
            m_roster.kits.push_back({character});
            m_firstMentions.push_back(member);
        }
        const int side = static_cast<int>(m_plan.sideNames.size());
        const QString name = m_environment.title(tables::characters, character);
        const auto isOwn = [&](const FighterGroup& group) {
            return group.side == side && group.character == character;
        };
        if (std::ranges::none_of(m_plan.groups, isOwn))
            m_plan.groups.push_back({side, character, name});
        const int group = positionOf(m_plan.groups, true, isOwn);
        ++m_plan.groups[group].members;
        const int copy = ++m_copies[name];
        m_plan.fighters.push_back({copy == 1 ? name : name + u' ' + QString::number(copy), side,
                                   positionOf(m_roster.kits, character, &Kit::character), group});
    }

    void relateMakes() {
        for (const Fighter& one : m_plan.fighters) {
            Kit& kit = m_roster.kits[one.make];
            for (const Fighter& other : m_plan.fighters)
                (one.side == other.side ? kit.allies : kit.enemies).insert(other.make);
        }
    }

    void requireHealth() const {
        for (std::size_t make = 0; make < m_roster.kits.size(); ++make) {
            const Kit& kit = m_roster.kits[make];
            if (kit.vitalPools.empty() &&
                std::ranges::none_of(kit.parts, [](const KitPart& part) { return part.health > 0; }))
                m_firstMentions[make].fail(
                    Tr::tr("\"%1\" has no value for any vital pool, such as health").arg(kit.character.text()));
        }
    }

    void nameValues(RuleCompiler& rules) {
        for (const RecordId& pool : m_roster.pools)
            m_plan.pools.push_back(rules.subject(tables::stats, pool));
        for (const RecordId& type : m_roster.types)
            m_plan.types.push_back(rules.subject(tables::damageTypes, type));
        m_plan.types.push_back(Subject::None);
        m_plan.stocks = m_roster.stocks;
        m_plan.pities = m_roster.pities;
        m_plan.firstStock = m_roster.stockAt(0);
        m_plan.blankStrike.resize(m_plan.firstVariable());
        m_plan.blankStrike[inStrike::weapon] = none;
        m_plan.blankStrike[inStrike::number] = 1;
        for (const RecordId& variable : m_roster.variables) {
            m_plan.variables.push_back(rules.subject(tables::variables, variable));
            m_plan.blankStrike.push_back(
                fixedNumber(m_environment.field(tables::variables, variable, "start"), m_stop));
        }
    }

    Environment& m_environment;
    const std::stop_token& m_stop;
    FightPlan m_plan;
    Roster m_roster;
    std::vector<Stored> m_firstMentions;
    QHash<QString, int> m_copies;
};

} // namespace

FightPlan planFight(Environment& environment, const RecordId& fight, const std::stop_token& stop) {
    return FightPlanner(environment, fight, stop).plan();
}

} // namespace steelyard
