#include "model/fights/planner/action_planner.h"

#include "model/fights/planner/effect_origins.h"
#include "model/fights/planner/effect_planner.h"
#include "model/fights/planner/roster_actions.h"
#include "model/game/content_objects.h"

namespace steelyard {
namespace {

/// What follows for an action from its effects.
void sumUpEffects(PlannedAction& action) {
    bool hurts = false;
    action.reachesFallen = action.targeting == Targeting::FallenAlly;
    for (const PlannedEffect& effect : action.effects) {
        const EffectTraits& traits = effect.traits;
        action.mayBeImpossible = action.mayBeImpossible || traits.mayBeImpossible;
        action.endsTurn = action.endsTurn && !traits.takesActionPoints;
        action.sharesRolls = action.sharesRolls || effect.sharesRolls;
        action.reachesOthers = action.reachesOthers || (effect.to != Recipient::Target && effect.to != Recipient::Self);
        action.reachesFallen = action.reachesFallen || effect.to == Recipient::FallenAllies;
        action.reachesWeakest = action.reachesWeakest || effect.to == Recipient::WeakestAlly;
        action.needsReason = action.needsReason || traits.heals || traits.revives || traits.leavesFight;
        hurts = hurts || traits.dealsDamage;
    }
    action.needsReason = action.needsReason && !hurts;
}

class ActionPlanner {
public:
    ActionPlanner(RuleCompiler& rules, FightPlan& plan, int index, FighterType& type)
        : m_rules(rules),
          m_environment(rules.environment()),
          m_roster(rules.roster()),
          m_plan(plan),
          m_index(index),
          m_entry(m_roster.entries[index]),
          m_type(type) {}

    void plan() {
        const ChoosingFields choosing = choosingOf(m_environment, m_entry);
        m_type.choosing = choosing.choosing;
        if (!choosing.weightRange.isEmpty())
            m_type.weightRange = m_rules.constant(choosing.weightRange.tracedNumber());
        if (!choosing.scoreNoise.isEmpty())
            m_type.scoreNoise = m_rules.constant(choosing.scoreNoise.tracedNumber());
        m_type.firstUse = static_cast<int>(m_type.frame.size());
        for (const RosterAction& action : m_entry.actions)
            planAction(action);
        for (const RosterAction& reaction : m_entry.reactions)
            planReaction(reaction);
        m_type.weighsOptions =
            m_type.choosing != Choosing::List || std::ranges::any_of(m_type.actions, &PlannedAction::picksBest);
        if (m_type.actions.empty())
            m_plan.remarks << Tr::tr("%1 never acts: it has no ability that it can use.").arg(name());
    }

private:
    QString name() const { return m_environment.title(tables::characters, m_entry.character); }

    /// The gates of which one must be open for the ability to be granted, or why it can never be used.
    Result<std::vector<int>> gatesFor(const EffectOrigin& origin) const {
        std::vector<int> gates;
        if (origin.ability.isEmpty())
            return gates;
        const auto ability = m_environment.record<AbilityFields>(origin.ability);
        if (origin.weapons.empty())
            return Failure{Tr::tr("it has nothing in the slot %1")
                               .arg(m_environment.title(tables::slotKinds, ability[&AbilityFields::slot].id()))};
        if (!origin.usedItem.isEmpty() &&
            contains(m_environment.record<ItemFields>(origin.usedItem)[&ItemFields::abilities].ids(), origin.ability))
            return gates;
        for (const FighterSource& giver : giversOf(m_environment, m_entry, origin.ability))
            gates.push_back(m_entry.gateOf(giver));
        if (gates.empty() && ability[&AbilityFields::grantedOnly])
            return Failure{Tr::tr("nothing grants it")};
        return positionOf(gates, none) == none ? gates : std::vector<int>();
    }

    PlannedAction withEffects(const RosterAction& listed, const EffectOrigin& origin) {
        const Path& credit = origin.source.record;
        PlannedAction action{.ability = origin.ability.isEmpty() ? Subject::None
                                                                 : m_rules.subject(tables::abilities, origin.ability),
                             .credit = m_rules.subject(credit.table, credit.record),
                             .targeting = listed.targeting,
                             .weapons = origin.weapons};
        action.effects = planEffects(m_rules, origin, actionEffects(m_environment, origin));
        sumUpEffects(action);
        if (origin.ability.isEmpty())
            return action;
        const auto ability = m_environment.record<AbilityFields>(origin.ability);
        const RuleNames names = namesOf(origin);
        action.landsAtOnce = ability[&AbilityFields::lands] == Landing::AtOnce;
        if (m_plan.clock == Clock::Seconds)
            action.useTime = m_rules.number(names, ability[&AbilityFields::useTime]);
        action.targets = m_rules.optional(names, ability[&AbilityFields::targets]);
        action.repeats = m_rules.optional(names, ability[&AbilityFields::repeats]);
        action.drawsTargets = ability[&AbilityFields::drawsTargets] && listed.targeting != Targeting::Self &&
                              listed.targeting != Targeting::FallenAlly;
        action.reachesOthers = action.reachesOthers || action.targets || action.drawsTargets;
        return action;
    }

    void planReaction(const RosterAction& listed) {
        const EffectOrigin origin = reactionOrigin(m_environment, m_roster, m_index, listed);
        // With nothing to use it with it is never used, and its rules may have no weapon to read.
        m_type.reactions.push_back(origin.weapons.empty() ? PlannedAction() : withEffects(listed, origin));
        m_type.reactions.back().endsTurn = true;
    }

    void planAction(const RosterAction& listed) {
        const EffectOrigin origin = actionOrigin(m_environment, m_roster, m_index, listed);
        const Result<std::vector<int>> gates = gatesFor(origin);
        if (!gates) {
            // A list that a class or a body shares out is expected to hold more than each character can use.
            if (listed.priority && listed.priority->path().table == tables::characters)
                m_plan.remarks << Tr::tr("%1 never uses %2: %3.")
                                      .arg(name(),
                                           m_environment.title(origin.source.record.table, origin.source.record.record),
                                           gates.error().text());
            return;
        }
        PlannedAction action = withEffects(listed, origin);
        action.gates = *gates;
        action.isLastResort = listed.isLastResort;
        action.mayBeWasted = listed.mayBeWasted;
        const RuleNames names = namesOf(origin);
        if (listed.priority)
            planPriority(listed, names, action);
        if (!origin.usedItem.isEmpty()) {
            const StoredReference status = m_environment.record<ItemFields>(origin.usedItem)[&ItemFields::useStatus];
            action.stock = positionOf(m_roster.stocks, origin.usedItem);
            action.useStatus = positionOf(m_entry.statuses, status.uncheckedId(), &RosterStatus::id);
        }
        if (!origin.ability.isEmpty()) {
            const auto ability = m_environment.record<AbilityFields>(origin.ability);
            planPrice(ability, names, action);
            planLimits(ability, names, action);
            if (!planSeals(ability, action))
                return;
            if (origin.cause == EffectCause::Defence && !ability[&AbilityFields::rule].isEmpty())
                action.blocks = planBlock(names, ability[&AbilityFields::rule]);
        }
        action.endsTurn = action.endsTurn || m_plan.actionPool == none;
        if (origin.cause == EffectCause::Action)
            remarkOnSlips(action);
        (origin.cause == EffectCause::Defence ? m_type.defences : m_type.actions).push_back(std::move(action));
    }

    void planPriority(const RosterAction& listed, const RuleNames& names, PlannedAction& action) {
        const StoredGroup<PriorityFields>& priority = *listed.priority;
        action.aim = m_rules.subject(priority[&PriorityFields::part]);
        if (!listed.keepsCondition)
            return;
        action.condition = m_rules.optional(names, priority[&PriorityFields::condition]);
        action.weight = m_rules.optional(names, priority[&PriorityFields::weight]);
        action.score = m_rules.optional(names, priority[&PriorityFields::score]);
    }

    void remarkOnSlips(const PlannedAction& action) {
        const QString& what = m_plan[action.credit].name;
        const auto heals = [](const PlannedEffect& effect) {
            return effect.traits.heals && effect.to == Recipient::Target;
        };
        if (aimsAtEnemy(action.targeting) && !action.effects.empty() && std::ranges::all_of(action.effects, heals))
            m_plan.remarks
                << Tr::tr("%1 heals an enemy with %2; choose another target in its priorities.").arg(name(), what);
        for (const auto& [pool, price] : action.costs) {
            const int own = positionOf(m_type.maxima, pool, &KeyedRule::key);
            const Rule most = own == none ? Rule() : m_type.maxima[own].rule;
            if (price.isConstant() && most.isConstant() &&
                compare(m_rules.valueOf(price), Op::Greater, m_rules.valueOf(most)))
                m_plan.remarks << Tr::tr("%1 can never pay for %2: it has too little %3.")
                                      .arg(name(), what, m_plan[m_plan.pools[pool]].name);
        }
    }

    /// After the pool's own rule for costs, if it has one.
    Rule costOf(const RuleNames& names, const StoredFormula& cost) {
        const StoredFormula rule = m_environment.record<StatFields>(RecordId(cost.key()))[&StatFields::costRule];
        if (rule.isEmpty())
            return m_rules.number(names, cost);
        return m_rules.compile(names,
                               [&](Compiler& c, auto&) { return rule.numberTerm(c, {{"cost", cost.numberTerm(c)}}); });
    }

    void planPrice(const StoredRecord<AbilityFields>& ability, const RuleNames& names, PlannedAction& action) {
        action.ammo = m_rules.optional(names, ability[&AbilityFields::ammoCost]);
        action.wear = m_rules.optional(names, ability[&AbilityFields::wear]);
        for (const StoredFormula& cost : ability[&AbilityFields::costs].entries()) {
            const int pool = m_rules.poolOf(RecordId(cost.key()), cost);
            action.costs.push_back({pool, costOf(names, cost)});
            action.endsTurn = action.endsTurn && action.costs.back().key != m_plan.actionPool;
        }
        if (m_plan.clock == Clock::Seconds)
            return;
        // A column of zeros, as an imported sheet has, does not make everyone choose first.
        const auto unlessZero = [&](const StoredFormula& formula) {
            const std::optional<Rule> rule = m_rules.optional(names, formula);
            return rule && m_rules.isAlwaysZero(*rule) ? std::nullopt : rule;
        };
        action.priority = unlessZero(ability[&AbilityFields::priority]);
        if (m_plan.ordersEachRound && m_plan.order != TurnOrder::Shuffled)
            action.orderBonus = unlessZero(ability[&AbilityFields::orderBonus]);
    }

    /// Entries for one ability share its cooldown and its uses.
    void planLimits(const StoredRecord<AbilityFields>& ability, const RuleNames& names, PlannedAction& action) {
        action.usable = m_rules.optional(names, ability[&AbilityFields::usableWhen]);
        if (action.usable && action.usable->isConstant() && !m_rules.isAlwaysZero(*action.usable))
            action.usable.reset();
        action.cooldown = m_rules.optional(names, ability[&AbilityFields::cooldown]);
        if (action.cooldown) {
            if (!m_timers.contains(ability.id()))
                m_timers[ability.id()] = m_type.cooldownTimers++;
            action.cooldownTimer = m_timers[ability.id()];
        }
        action.uses = m_rules.optional({m_index}, ability[&AbilityFields::uses]);
        if (action.uses) {
            if (!m_useCounts.contains(ability.id())) {
                m_useCounts[ability.id()] = static_cast<int>(m_type.frame.size());
                m_type.frame.push_back(0);
            }
            action.usesAt = m_useCounts[ability.id()];
        }
    }

    /// False if it is sealed for good.
    bool planSeals(const StoredRecord<AbilityFields>& ability, PlannedAction& action) const {
        const auto isOwnTag = [tags = ability[&AbilityFields::tags].ids()](const RecordId& tag) {
            return contains(tags, tag);
        };
        for (const FighterSource& source : m_entry.sources()) {
            const SourceRecord record(m_environment, source.record);
            if (contains(record[&SourceFields::seals].ids(), ability.id()) ||
                std::ranges::any_of(record[&SourceFields::sealedTags].ids(), isOwnTag))
                action.seals.push_back(m_entry.gateOf(source));
        }
        return positionOf(action.seals, none) == none;
    }

    /// A defensive ability's own rule: its step `blocked`, or else its value.
    Rule planBlock(const RuleNames& names, const StoredReference& rule) {
        return m_rules.compile(names, [&](Compiler& compiler, Compiler::Bindings& steps) {
            const Term last = ruleTerm(compiler, m_environment, rule, &steps);
            return stepOf(compiler, rule, steps, "blocked", last);
        });
    }

    RuleCompiler& m_rules;
    Environment& m_environment;
    const Roster& m_roster;
    FightPlan& m_plan;
    int m_index;
    const RosterEntry& m_entry;
    FighterType& m_type;
    QHash<RecordId, int> m_timers;
    QHash<RecordId, int> m_useCounts;
};

} // namespace

void planActions(RuleCompiler& rules, FightPlan& plan, int index, FighterType& type) {
    ActionPlanner(rules, plan, index, type).plan();
}

} // namespace steelyard
