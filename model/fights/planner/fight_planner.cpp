#include "model/fights/planner/fight_planner.h"

#include "model/fights/plan/plan_analysis.h"
#include "model/fights/planner/fighter_planner.h"
#include "model/fights/planner/layer_planner.h"
#include "model/fights/planner/roster_finder.h"

namespace steelyard {
namespace {

class FightPlanner {
public:
    FightPlanner(Environment& environment, const RecordId& fight, PlanRecorder& recorder, const std::stop_token& stop)
        : m_environment(environment),
          m_fight(environment.record<FightFields>(fight)),
          m_recorder(recorder),
          m_stop(stop) {
        m_plan.fight = fight;
    }

    FightPlan plan() {
        m_plan.clock = m_fight[&FightFields::clock];
        m_plan.order = m_fight[&FightFields::order];
        const double limit = m_fight[&FightFields::timeLimit].number();
        m_plan.timeLimit = ticksFromSeconds(m_plan.clock == Clock::Turns ? std::ceil(limit) : limit);
        addSides();
        relateTypes();
        completeRoster(m_roster, m_environment, m_plan.remarks, m_stop);
        requireHealth();

        RuleCompiler rules(m_environment, m_roster, m_plan, m_recorder, m_stop);
        nameValues(rules);
        if (const StoredReference pool = m_fight[&FightFields::actionPool];
            m_plan.clock == Clock::Turns && !pool.isEmpty())
            m_plan.actionPool = rules.poolOf(pool.id(), pool);
        for (int type = 0; type < std::ssize(m_roster.entries); ++type) {
            m_plan.fighterTypes.push_back(planFighterType(rules, m_plan, type));
            m_plan.fighterTypes.back().layers = planLayers(rules, type);
        }
        m_plan.countsFighters = rules.hasCountedFighters();
        m_plan.code = m_recorder.code();
        analysePlan(m_plan);
        return std::move(m_plan);
    }

private:
    void addSides() {
        const auto sides = m_fight[&FightFields::sides];
        for (const auto& side : sides.entries()) {
            const std::vector<StoredReference> members = side[&SideFields::members].entries();
            if (members.empty())
                side[&SideFields::members].fail(Tr::tr("a side needs at least one character"));
            const std::size_t first = m_plan.fighters.size();
            for (const StoredReference& member : members)
                addFighter(member);
            const QString name = side[&SideFields::name];
            const QString others = members.size() > 1 ? " +" + QString::number(members.size() - 1) : QString();
            m_plan.sideNames << (name.isEmpty() ? m_plan.fighters[first].name + others : name);
            m_plan.unfailing.push_back(side[&SideFields::unfailing]);
        }
        if (m_plan.sideNames.size() < 2)
            sides.fail(Tr::tr("a fight needs at least two sides"));
    }

    void addFighter(const StoredReference& member) {
        if (m_plan.fighters.size() == maxFighters)
            member.fail(Tr::tr("a fight holds at most %1 characters").arg(maxFighters));
        const RecordId& character = member.id();
        if (positionOf(m_roster.entries, character, &RosterEntry::character) == none) {
            if (m_roster.entries.size() == maxFighterTypes)
                member.fail(Tr::tr("a fight holds at most %1 different characters").arg(maxFighterTypes));
            m_roster.entries.push_back({character});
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
                                   positionOf(m_roster.entries, character, &RosterEntry::character), group});
    }

    void relateTypes() {
        for (const Fighter& one : m_plan.fighters) {
            RosterEntry& entry = m_roster.entries[one.type];
            for (const Fighter& other : m_plan.fighters)
                (one.side == other.side ? entry.allies : entry.enemies).insert(other.type);
        }
    }

    void requireHealth() const {
        for (std::size_t type = 0; type < m_roster.entries.size(); ++type) {
            const RosterEntry& entry = m_roster.entries[type];
            if (entry.vitalPools.empty() &&
                std::ranges::none_of(entry.parts, [](const RosterPart& part) { return part.health > 0; }))
                m_firstMentions[type].fail(
                    Tr::tr("\"%1\" has no value for any vital pool, such as health").arg(entry.character.text()));
        }
    }

    void nameValues(RuleCompiler& rules) {
        for (const RecordId& pool : m_roster.pools)
            m_plan.pools.push_back(rules.subject(tables::stats, pool));
        for (const RecordId& damageType : m_roster.damageTypes)
            m_plan.damageTypes.push_back(rules.subject(tables::damageTypes, damageType));
        m_plan.damageTypes.push_back(Subject::None);
        m_plan.stocks = m_roster.stocks;
        m_plan.pities = m_roster.pities;
        m_plan.firstStock = m_roster.stockAt(0);

        m_plan.blankStrike.resize(m_plan.firstVariable());
        m_plan.blankStrike[inStrike::weapon] = none;
        m_plan.blankStrike[inStrike::number] = 1;
        for (const RecordId& variable : m_roster.variables) {
            m_plan.variables.push_back(rules.subject(tables::variables, variable));
            m_plan.blankStrike.push_back(
                m_environment.record<VariableFields>(variable)[&VariableFields::start].fixedNumber(m_stop));
        }
    }

    Environment& m_environment;
    StoredRecord<FightFields> m_fight;
    PlanRecorder& m_recorder;
    const std::stop_token& m_stop;
    FightPlan m_plan;
    Roster m_roster;
    std::vector<StoredReference> m_firstMentions;
    QHash<QString, int> m_copies;
};

} // namespace

std::shared_ptr<const FightPlan> planFight(Environment& environment, const RecordId& fight,
                                           const std::stop_token& stop) {
    const auto make = [&](Environment& traced, PlanRecorder& recorder) {
        return std::make_shared<FightPlan>(FightPlanner(traced, fight, recorder, stop).plan());
    };
    return std::static_pointer_cast<const FightPlan>(keptPlan(environment, {tables::fights, fight}, make));
}

} // namespace steelyard
