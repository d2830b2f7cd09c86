#include "model/fights/planner/fight_planner.h"

#include "model/fights/plan/plan_analysis.h"
#include "model/fights/planner/fighter_planner.h"
#include "model/fights/planner/layer_planner.h"
#include "model/fights/planner/question_planner.h"
#include "model/fights/planner/roster_finder.h"
#include "model/fights/planner/side_levels.h"
#include "model/fights/planner/side_planner.h"

namespace steelyard {
namespace {

class FightPlanner {
public:
    FightPlanner(Environment& environment, const RecordId& fight, PlanRecorder& recorder, const StopToken& stop)
        : m_environment(environment),
          m_fight(environment.record<FightFields>(fight)),
          m_recorder(recorder),
          m_stop(stop) {
        m_plan.fight = fight;
    }

    FightPlan plan(std::span<const RecordId> leads = {}) {
        readClock();
        SidePlanner sides(m_environment, m_roster, m_plan, leads);
        completeRoster(m_roster, m_environment, m_plan.remarks, m_stop);
        sides.addFighters();
        requireHealth();
        m_plan.attacksGoAstray = m_roster.attacksGoAstray;
        m_plan.hasExtraActions = m_roster.hasExtraActions;

        RuleCompiler rules(m_environment, m_roster, m_plan, m_recorder, m_stop);
        nameValues(rules);
        if (const StoredReference pool = m_fight[&FightFields::actionPool];
            m_plan.clock == Clock::Turns && !pool.isEmpty())
            m_plan.actionPool = rules.poolOf(pool.id(), pool);
        for (int type = 0; type < std::ssize(m_roster.entries); ++type) {
            m_plan.fighterTypes.push_back(planFighterType(rules, m_plan, type));
            m_plan.fighterTypes.back().layers = planLayers(rules, type);
        }
        planSurprises(rules);
        planQuestions(rules, m_plan, m_recorder);
        m_plan.countsFighters = rules.hasCountedFighters();
        m_plan.code = m_recorder.code();
        analysePlan(m_plan);
        return std::move(m_plan);
    }

private:
    void readClock() {
        m_plan.clock = m_fight[&FightFields::clock];
        m_plan.order = m_fight[&FightFields::order];
        m_plan.whenAllFall = m_fight[&FightFields::whenAllFall];
        if (m_plan.order == TurnOrder::Stat || m_plan.order == TurnOrder::Initiative)
            m_plan.ties = m_fight[&FightFields::ties];
        const double limit = m_fight[&FightFields::timeLimit].number();
        m_plan.timeLimit = ticksFromSeconds(m_plan.clock == Clock::Turns ? std::ceil(limit) : limit);
        m_plan.hasGauges = m_plan.clock == Clock::Seconds && !m_fight[&FightFields::gauge].isEmpty();
        if (m_plan.clock == Clock::Seconds)
            return;
        m_plan.ordersEachRound =
            m_plan.order != TurnOrder::Listed && m_fight[&FightFields::orderSettled] == Settling::EachRound;
        m_plan.choosesFirst = m_fight[&FightFields::choosesFirst];
        m_plan.timePasses = m_fight[&FightFields::timePasses];
    }

    void requireHealth() const {
        for (const RosterEntry& entry : m_roster.entries) {
            if (entry.vitalPools.empty() &&
                std::ranges::none_of(entry.parts, [](const RosterPart& part) { return part.health > 0; }))
                entry.mention.fail(Tr::tr("\"%1\" has no value for any vital pool, such as health; under Rules, in "
                                          "Stats, its kind must be vital")
                                       .arg(entry.character.text()));
        }
    }

    void planSurprises(RuleCompiler& rules) {
        const auto sides = m_fight[&FightFields::sides].entries();
        if (std::ranges::all_of(sides, [](const auto& side) { return side[&SideFields::surprised].isEmpty(); }))
            return;
        for (const auto& side : sides) {
            const StoredNumber chance = side[&SideFields::surprised];
            m_plan.surprises.push_back(chance.isEmpty() ? NumberId::Zero : rules.constant(chance.tracedNumber()));
        }
    }

    void nameValues(RuleCompiler& rules) {
        for (const RecordId& pool : m_roster.pools)
            m_plan.pools.push_back(rules.subject(tables::stats, pool));
        for (const RecordId& damageType : m_roster.damageTypes) {
            m_plan.damageTypes.push_back(rules.subject(tables::damageTypes, damageType));
            m_plan.resistsMultiply.push_back(
                m_environment.record<DamageTypeFields>(damageType)[&DamageTypeFields::resistsMultiply]);
        }
        m_plan.resistsMultiply.push_back(false);
        m_plan.damageTypes.push_back(Subject::None);
        m_plan.stocks = m_roster.stocks;
        m_plan.pities = m_roster.pities;
        m_plan.firstStock = m_roster.stockAt(0);

        m_plan.blankStrike.resize(m_plan.firstVariable());
        m_plan.blankStrike[inStrike::weapon] = none;
        for (const int factor : {inStrike::number, inStrike::effectiveness, inStrike::ownType})
            m_plan.blankStrike[factor] = 1;
        for (const RecordId& variable : m_roster.variables) {
            m_plan.variables.push_back(rules.subject(tables::variables, variable));
            m_plan.blankStrike.push_back(
                m_environment.record<VariableFields>(variable)[&VariableFields::start].fixedNumber(m_stop));
        }
    }

    Environment& m_environment;
    StoredRecord<FightFields> m_fight;
    PlanRecorder& m_recorder;
    const StopToken& m_stop;
    FightPlan m_plan;
    Roster m_roster;
};

} // namespace

std::shared_ptr<const FightPlan> planFight(Environment& environment, const RecordId& fight, const StopToken& stop) {
    const auto make = [&](Environment& traced, PlanRecorder& recorder) {
        return std::make_shared<FightPlan>(FightPlanner(traced, fight, recorder, stop).plan());
    };
    std::optional<Environment> levelled;
    return std::static_pointer_cast<const FightPlan>(
        keptPlan(withSideLevels(environment, fight, {}, levelled), {tables::fights, fight}, make));
}

FightPlan planWithLeads(Environment& environment, const RecordId& fight, std::span<const RecordId> leads,
                        const StopToken& stop) {
    PlanRecorder recorder;
    std::optional<Environment> levelled;
    return FightPlanner(withSideLevels(environment, fight, leads, levelled), fight, recorder, stop).plan(leads);
}

} // namespace steelyard
