#include "model/journeys/activity_planner.h"

#include "model/base/scoped_value.h"
#include "model/game/content_objects.h"
#include "model/game/record_scope.h"

namespace steelyard {
namespace {

using StoredActivity = StoredGroup<ActivityFields>;

std::optional<StoredGroup<EncounterFields>> encounterOf(Environment& environment, const Opponents& opponents) {
    if (opponents.area.isEmpty())
        return std::nullopt;
    return environment.record<AreaFields>(opponents.area)[&AreaFields::encounters].entries()[opponents.entry];
}

class ActivityPlanner {
public:
    ActivityPlanner(const JourneyPlanning& planning, const StoredActivity& stored)
        : m_environment(planning.environment),
          m_journey(planning.journey),
          m_plan(planning.plan),
          m_rules(planning.rules),
          m_economy(planning.economy),
          m_stored(stored) {}

    void plan() {
        const QString name = m_stored[&ActivityFields::name];
        const StoredReference fight = m_stored[&ActivityFields::fight];
        const StoredReference area = m_stored[&ActivityFields::area];
        const bool hasRoute = m_stored[&ActivityFields::route].hasEntries();
        if (hasRoute && (m_plan.route || !fight.isEmpty()))
            m_stored[&ActivityFields::route].fail(Tr::tr("a journey has one route, in an activity with no fight"));
        if (!area.isEmpty() && (hasRoute || !fight.isEmpty()))
            area.fail(Tr::tr("an activity with an area has no fight or route"));
        m_booked = m_economy.addSource(
            {m_stored.path(), name.isEmpty() ? Tr::tr("Activity %1").arg(m_stored.path().keys.back()) : name});
        const std::size_t first = m_plan.choices.emplace_back(m_plan.activities.size());
        if (hasRoute) {
            PlannedRoute route = planRoute(m_environment, m_economy, m_stored);
            for (PlannedStage& stage : route.stages)
                addEncounters(stage, true);
            m_plan.route = std::move(route);
        } else if (!area.isEmpty()) {
            PlannedStage stage = planArea(m_environment, m_economy, area.id());
            if (stage.encounters.empty())
                area.fail(Tr::tr("this area has no encounters"));
            addEncounters(stage, false);
            m_plan.activities[first].area = std::move(stage);
        } else {
            add({m_stored.path(), name.isEmpty() ? m_stored.path().text() : name}, {fight.optionalId()});
        }
    }

private:
    void addEncounters(PlannedStage& stage, bool isOnRoute) {
        for (PlannedEncounter& encounter : stage.encounters) {
            encounter.activity = m_plan.activities.size();
            add(encounter.source, encounter.opponents);
            m_plan.activities.back().isOnRoute = isOnRoute;
        }
    }

    Term outcomeOf(PlannedActivity& activity) const {
        if (!activity.opponents.exist())
            return {};
        return lendOutcome([&activity](Compiler& compiler, const OutcomeFigure& figure) {
            if (std::ranges::count(activity.figures, figure) == 0)
                activity.figures.push_back(figure);
            return compiler.load(
                outcomeFrame, static_cast<int>(std::ranges::find(activity.figures, figure) - activity.figures.begin()));
        });
    }

    void addFight(const Compiler::Bindings& context, PlannedActivity& activity) {
        if (m_rules.player.isEmpty())
            m_journey[&JourneyFields::character].fail(Tr::tr("an activity with a fight needs a player"));
        activity.drops = dropsOf(m_environment, activity.opponents);
        for (const auto& change : m_stored[&ActivityFields::changes].entries()) {
            const Path path = numberNamedBy(m_environment, change[&FightChangeFields::vary]);
            const StoredFormula value = change[&FightChangeFields::value];
            activity.changes.emplace_back(
                path, m_rules.add(value, context, [&](Compiler& c, auto&) { return value.numberTerm(c); }));
        }
    }

    void addLevel(PlannedActivity& activity, ValueReaders& values) {
        const auto roll = [range = *activity.opponents.levels](Compiler& compiler, auto&) {
            compiler.rollKind = journeyRolls::level;
            return compiler.apply(Op::Add, range.first - 1.0,
                                  compiler.roll(Op::Dice, 1.0, range.second - range.first + 1.0));
        };
        values.insert("level", m_rules.addValue(m_stored, {}, roll, activityFrame, activity.values));
        m_rules.activityVaries = true;
    }

    void addBill(const StoredMap<StoredFormula>& amounts, const Compiler::Bindings& context, RuledBill& bill) {
        for (const StoredFormula& amount : amounts.entries()) {
            if (const std::optional<RuleId> rule = m_rules.addNumber(amount, context))
                bill.emplace_back(m_economy.resource({tables::currencies, RecordId(amount.key())}), *rule);
        }
    }

    void add(const NamedRecord& source, const Opponents& opponents) {
        m_rules.activityVaries = false;
        PlannedActivity activity{source, m_stored.path(), m_booked,
                                 m_rules.addCondition(m_stored[&ActivityFields::condition], m_rules.playing())};
        activity.opponents = opponents;
        activity.weight = m_rules.addNumber(m_stored[&ActivityFields::weight], m_rules.playing());
        activity.materials = m_economy.bill(fixedAmounts(m_stored[&ActivityFields::materials]));
        addBill(m_stored[&ActivityFields::costs], m_rules.playing(), activity.costs);
        ValueReaders values;
        Compiler::Bindings killing = m_rules.playing();
        killing.push_back({"activity", makeObject<LentObject>("activity", [&](Compiler& compiler, const QString& name) {
                               if (values.contains(name))
                                   return values[name](compiler);
                               return name == u"xp" ? plainXp(compiler, m_environment, m_stored, opponents)
                                                    : encounterMember(m_environment, opponents, name);
                           })});
        // Values and changes shape the fight, so they cannot read its outcome.
        killing.push_back({"outcome", {}});
        if (opponents.levels)
            addLevel(activity, values);
        m_rules.addValues(m_stored[&ActivityFields::values], killing, activityFrame, activity.values, values);
        if (opponents.exist())
            addFight(killing, activity);
        else if (m_stored[&ActivityFields::killTime].isEmpty() && activity.costs.empty() && activity.materials.empty())
            m_stored[&ActivityFields::killTime].fail(Tr::tr("give it a time per kill, or a fight"));
        killing.back().term = outcomeOf(activity);

        activity.killTime = m_rules.addNumber(m_stored[&ActivityFields::killTime], killing);
        activity.deathChance = m_rules.addNumber(m_stored[&ActivityFields::deathChance], killing);
        activity.deathTime = m_rules.addNumber(m_stored[&ActivityFields::deathTime], killing);
        activity.deathCost = m_rules.addNumber(m_stored[&ActivityFields::deathCost], killing);
        addBill(m_stored[&ActivityFields::deathCosts], killing, activity.deathCosts);
        activity.cost = m_rules.addNumber(m_stored[&ActivityFields::cost], killing);
        addSpoils(killing, activity);
        for (const auto& limit : m_journey[&JourneyFields::limits].entries())
            activity.limitApplies.push_back(m_rules.addCondition(limit[&RewardLimitFields::condition], killing));
        for (const PlannedTrack& track : m_plan.tracks)
            activity.rewards.push_back(addReward(killing, track.id));
        m_plan.activities.push_back(std::move(activity));
    }

    void addSpoils(const Compiler::Bindings& killing, PlannedActivity& activity) {
        std::vector<StoredFormula> incomes{m_stored[&ActivityFields::income]};
        RecordId loot = m_stored[&ActivityFields::loot].optionalId();
        activity.lootChance = m_rules.addNumber(m_stored[&ActivityFields::lootChance], killing);
        if (const auto encounter = encounterOf(m_environment, activity.opponents)) {
            incomes.push_back((*encounter)[&EncounterFields::money]);
            if (const StoredReference own = (*encounter)[&EncounterFields::loot]; !own.isEmpty())
                loot = own.id();
        }
        for (const StoredFormula& income : incomes) {
            if (const std::optional<RuleId> rule = m_rules.addNumber(income, killing))
                activity.gives.emplace_back(ResourceId::Money, *rule);
        }
        addBill(m_stored[&ActivityFields::gives], killing, activity.gives);
        if (!loot.isEmpty())
            activity.loot = m_economy.loot(loot);
        activity.itemLevel = m_rules.addNumber(m_stored[&ActivityFields::itemLevel], killing);
        for (const StoredFormula& value : m_stored[&ActivityFields::lootValues].entries()) {
            if (!m_environment.fieldDef(tables::items, FieldId(value.key())))
                value.fail(unknownMemberCause(tables::items.text(), value.key()));
            activity.lootValues.emplace_back(FieldId(value.key()), *m_rules.addNumber(value, killing));
        }
    }

    RuleId addReward(Compiler::Bindings context, const RecordId& track) {
        const StoredReference reward = m_journey[&JourneyFields::reward];
        const QString origin = m_plan.reward.text();
        context.push_back({"track", makeObject<RecordObject>(m_environment, tables::tracks, track)});
        return m_rules.add(reward, std::move(context), [&](Compiler& compiler, Compiler::Bindings& steps) {
            const Term xp = rewardTerm(compiler, m_environment, reward, &steps);
            const ScopedValue at(compiler.place, {&origin});
            m_plan.caps.resize(m_plan.limits.size());
            for (const NamedTerm& step : steps) {
                if (!step.name.startsWith(u"lost_"))
                    continue;
                compiler.addOutput(compiler.toNumber(step.term, step.name));
                QString name = step.name.mid(step.name.startsWith(u"lost_to_") ? 8 : 5).replace(u'_', u' ');
                m_plan.caps.push_back({m_plan.reward, name.replace(0, 1, name.left(1).toUpper())});
            }
            return compiler.toNumber(xp, Tr::tr("the result"));
        });
    }

    Environment& m_environment;
    StoredRecord<JourneyFields> m_journey;
    JourneyPlan& m_plan;
    RuleBook& m_rules;
    EconomyPlanner& m_economy;
    StoredActivity m_stored;
    SourceId m_booked{};
};

} // namespace

void addMaterials(const JourneyPlanning& planning, const StoredActivity& activity) {
    planning.economy.bill(fixedAmounts(activity[&ActivityFields::materials]));
    std::vector<StoredReference> areas{activity[&ActivityFields::area]};
    for (const auto& stage : activity[&ActivityFields::route].entries())
        areas.push_back(stage[&StageFields::area]);
    for (const StoredReference& area : areas) {
        if (!area.isEmpty())
            planShop(planning.environment, planning.economy, area.id());
    }
}

void planActivity(const JourneyPlanning& planning, const StoredActivity& activity) {
    ActivityPlanner(planning, activity).plan();
}

Term encounterMember(Environment& environment, const Opponents& opponents, const QString& name) {
    Path record;
    if (name == u"fight")
        record = {tables::fights, opponents.fight};
    else if (name == u"area")
        record = {tables::areas, opponents.area};
    else if (name == u"enemy" && opponents.exist())
        record = {tables::characters, enemiesOf(environment, opponents).value(0)};
    return record.record.isEmpty() ? Term() : makeObject<RecordObject>(environment, record.table, record.record);
}

Term plainXp(Compiler& compiler, Environment& environment, const StoredActivity& activity, const Opponents& opponents) {
    std::vector<StoredFormula> parts{activity[&ActivityFields::xp]};
    if (const auto encounter = encounterOf(environment, opponents))
        parts.push_back((*encounter)[&EncounterFields::xp]);
    Term sum;
    for (const StoredFormula& part : parts) {
        if (!part.isEmpty())
            sum = compiler.apply(Op::Add, sum.isEmpty() ? 0.0 : sum, part.numberTerm(compiler));
    }
    return sum;
}

Term rewardTerm(Compiler& compiler, Environment& environment, const StoredReference& reward,
                Compiler::Bindings* steps) {
    if (!reward.isEmpty())
        return ruleTerm(compiler, environment, reward, steps);
    const Term xp = *environment.lent(u"activity")->object()->member(compiler, QStringLiteral("xp"));
    return xp.isEmpty() ? 0.0 : xp;
}

} // namespace steelyard
