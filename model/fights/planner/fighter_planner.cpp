#include "model/fights/planner/fighter_planner.h"

#include "model/fights/effects/effect_list.h"
#include "model/fights/planner/effect_origins.h"
#include "model/game/content_objects.h"

namespace steelyard {
namespace {

/// Makes `target`, and for an action on other enemies `defender` too, mean the effect's recipient.
void turnToRecipient(const Roster& roster, const EffectOrigin& origin, Recipient to, RuleNames& names) {
    if (to == Recipient::Target || to == Recipient::Self) {
        names.target = to == Recipient::Target ? otherFrame : ownerFrame;
        return;
    }
    names.target = recipientFrame;
    names.recipients = recipientTypes(roster, origin, to);
    if (origin.cause == EffectCause::Action &&
        (to == Recipient::OtherEnemies || to == Recipient::Enemies || to == Recipient::RandomEnemy))
        names.defender = recipientFrame;
}

PlannedEffect planEffect(RuleCompiler& rules, const EffectOrigin& origin, const StoredEffect& effect) {
    const EffectKind& kind = kindOf(effect);
    RuleNames names = namesOf(origin);
    PlannedEffect planned{.traits = kind.traits, .to = recipientOf(origin, effect)};
    planned.count = rules.optional(names, effect[&EffectFields::count]);
    planned.delay = rules.optional(names, effect[&EffectFields::delay]);
    planned.times = rules.optional(names, effect[&EffectFields::times]);
    planned.every = rules.optional(names, effect[&EffectFields::every]);
    turnToRecipient(rules.roster(), origin, planned.to, names);
    planned.condition = rules.optional(names, effect[&EffectFields::condition]);
    planned.action = kind.plan({effect, origin, rules, names});
    planned.slot = rules.subject(effect[&EffectFields::slot]);
    return planned;
}

std::vector<PlannedEffect> planEffects(RuleCompiler& rules, const EffectOrigin& origin,
                                       const std::vector<StoredEffect>& effects) {
    std::vector<PlannedEffect> planned;
    for (const StoredEffect& effect : effects)
        planned.push_back(planEffect(rules, origin, effect));
    return planned;
}

class FighterPlanner {
public:
    FighterPlanner(RuleCompiler& rules, FightPlan& plan, int type)
        : m_rules(rules),
          m_environment(rules.environment()),
          m_roster(rules.roster()),
          m_plan(plan),
          m_index(type),
          m_entry(m_roster.entries[type]),
          m_alone{type} {}

    FighterType plan() {
        m_type.character = m_entry.character;
        m_type.vitalPools = m_entry.vitalPools;
        m_type.frame.resize(m_entry.frameSize);
        for (int stock = 0; stock < std::ssize(m_roster.stocks); ++stock)
            m_type.frame[m_roster.stockAt(stock)] = m_entry.rested->stock(m_roster.stocks[stock]);
        for (int pool = 0; pool < std::ssize(m_roster.pools); ++pool)
            planPool(pool);
        for (const RosterPart& part : m_entry.parts)
            planPart(part);
        for (const RosterItem& item : m_entry.items)
            planItem(item);
        for (int status = 0; status < std::ssize(m_entry.statuses); ++status)
            planStatus(status);
        for (const auto& priority : m_entry.priorities)
            planAction(priority);
        planTriggers();

        if (m_type.actions.empty())
            m_plan.remarks << Tr::tr("%1 never acts: it has no priorities that it can follow.").arg(name());
        if (m_plan.order == TurnOrder::Initiative)
            m_type.initiative =
                m_rules.number({.owner = m_index, .others = m_entry.enemies},
                               m_environment.record<FightFields>(m_plan.fight)[&FightFields::initiative]);
        return std::move(m_type);
    }

private:
    QString name() const { return m_environment.title(tables::characters, m_entry.character); }
    int statusOf(const RecordId& status) const { return positionOf(m_entry.statuses, status, &RosterStatus::id); }

    void planPool(int pool) {
        const auto stat = m_environment.record<StatFields>(m_roster.pools[pool]);
        Compiler compiler(m_rules.stop());
        if (m_entry.rested->stat(compiler, stat.id()).isEmpty())
            return;
        const Rule max = m_rules.compile(
            m_alone, [&](Compiler& c, auto&) { return m_rules.fighter(m_index, ownerFrame).restedStat(c, stat.id()); });
        m_type.maxima.push_back({pool, max});
        m_type.hasLiveMaxima = m_type.hasLiveMaxima || !max.isConstant();
        if (const auto start = m_rules.optional(m_alone, stat[&StatFields::start]))
            m_type.starts.push_back({pool, *start});
        if (const auto gain = m_rules.optional(m_alone, stat[&StatFields::regeneration]);
            gain && !m_rules.isAlwaysZero(*gain))
            m_type.regeneration.push_back({pool, *gain});
    }

    void planPart(const RosterPart& part) {
        const auto slot = m_environment.record<SlotFields>(part.slot);
        m_type.parts.push_back({m_rules.subject(tables::slotKinds, part.slot), part.at, part.health,
                                slot[&SlotFields::disabledAt].number() * part.health,
                                slot[&SlotFields::exposure].number(), slot[&SlotFields::vital]});
        m_type.frame[part.at + inPart::health] = part.health;
        m_type.frame[part.at + inPart::works] = 1;
    }

    void planItem(const RosterItem& item) {
        const Gear& gear = item.gear;
        Compiler compiler(m_rules.stop());
        const auto kind = gear.kind();
        PlannedItem planned{.record = m_rules.subject(tables::items, gear.item),
                            .slot = m_rules.subject(tables::slotKinds, item.slot),
                            .at = item.at,
                            .start = item.start,
                            .fresh = ContainerState::read(compiler, m_environment, gear),
                            .isNew = gear.container.isEmpty(),
                            .isIdle = item.isIdle,
                            .vanishes = gear.vanishesWhenTakenOff(),
                            .statusesRunDown = kind && (*kind)[&ItemKindFields::statusesRunDown],
                            .ammoStock = positionOf(m_roster.stocks, gear[&ItemFields::ammoItem].uncheckedId()),
                            .damageType = positionOf(m_roster.damageTypes, gear[&ItemFields::damageType].uncheckedId()),
                            .equipCost = gear.number(compiler, &ItemFields::equipCost).value_or(0),
                            .reloadCost = gear.number(compiler, &ItemFields::reloadCost).value_or(0)};
        if (!planned.isNew && item.start == ItemPlace::Gone)
            planned.stock = positionOf(m_roster.stocks, gear.item);
        for (const RecordId& status : gear[&ItemFields::statuses].ids())
            planned.statuses.push_back(statusOf(status));
        for (int index = 0; index < std::ssize(m_entry.items); ++index) {
            const RosterItem& other = m_entry.items[index];
            if (other.slot == item.slot || gear.secondSlot(item.slot) == other.slot ||
                other.gear.secondSlot(other.slot) == item.slot)
                planned.displaces.push_back(index);
            if (other.slot == item.slot && other.gear.container.isEmpty() &&
                gear[&ItemFields::transformItem].is(other.gear.item))
                planned.becomes = index;
        }
        m_type.items.push_back(std::move(planned));
    }

    void planStatus(int index) {
        const RosterStatus& held = m_entry.statuses[index];
        const auto status = m_environment.record<StatusFields>(held.id);
        PlannedStatus planned{.status = m_rules.subject(tables::statuses, held.id),
                              .at = held.at,
                              .startStacks =
                                  (*m_entry.rested)[&CharacterFields::statuses][held.id].optional().value_or(0),
                              .stuns = status[&StatusFields::stuns],
                              .taunts = status[&StatusFields::taunts],
                              .decaysByOne = status[&StatusFields::decay] == Decay::OneStack,
                              .ticksAtOnce = status[&StatusFields::ticksAtOnce],
                              .refresh = status[&StatusFields::refresh],
                              .maxStacks = m_rules.number(m_alone, status[&StatusFields::maxStacks]),
                              .period = m_rules.number(m_alone, status[&StatusFields::period]),
                              .duration = m_rules.optional(m_alone, status[&StatusFields::duration])};
        for (const QString& value : m_roster.statusValues[held.id])
            planned.values.push_back(m_rules.optional(m_alone, status[&StatusFields::values][value]).value_or(Rule()));
        planned.effects =
            planEffects(m_rules, tickOrigin(m_roster, m_index, index), status[&StatusFields::effects].entries());
        m_type.statuses.push_back(std::move(planned));
    }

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

    void planAction(const StoredGroup<PriorityFields>& priority) {
        const EffectOrigin origin = actionOrigin(m_environment, m_roster, m_index, priority);
        const Path& credit = origin.source.record;
        PlannedAction action{.ability = m_rules.subject(priority[&PriorityFields::ability]),
                             .credit = m_rules.subject(credit.table, credit.record),
                             .targeting = priority[&PriorityFields::target],
                             .aim = m_rules.subject(priority[&PriorityFields::part]),
                             .weapons = origin.weapons,
                             .stock = positionOf(m_roster.stocks, origin.usedItem)};
        const Result<std::vector<int>> gates = gatesFor(origin);
        if (!gates) {
            // A list that a class or a body shares out is expected to hold more than each character can use.
            if (priority.path().table == tables::characters)
                m_plan.remarks
                    << Tr::tr("%1 never uses %2: %3.").arg(name(), m_plan[action.credit].name, gates.error().text());
            return;
        }
        action.gates = *gates;

        const RuleNames names = namesOf(origin);
        action.condition = m_rules.optional(names, priority[&PriorityFields::condition]);
        action.effects = planEffects(m_rules, origin, actionEffects(m_environment, origin));
        for (const PlannedEffect& effect : action.effects) {
            action.mayBeImpossible = action.mayBeImpossible || effect.traits.mayBeImpossible;
            action.endsTurn = action.endsTurn && !effect.traits.takesActionPoints;
        }
        if (!origin.usedItem.isEmpty())
            action.useStatus =
                statusOf(m_environment.record<ItemFields>(origin.usedItem)[&ItemFields::useStatus].uncheckedId());
        if (!origin.ability.isEmpty())
            planAbility(origin, names, action);
        action.endsTurn = action.endsTurn || m_plan.actionPool == none;
        if (origin.cause == EffectCause::Action)
            remarkOnSlips(action);
        (origin.cause == EffectCause::Defence ? m_type.defences : m_type.actions).push_back(std::move(action));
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

    void planAbility(const EffectOrigin& origin, const RuleNames& names, PlannedAction& action) {
        const auto ability = m_environment.record<AbilityFields>(origin.ability);
        action.landsAtOnce = ability[&AbilityFields::lands] == Landing::AtOnce;
        if (m_plan.clock == Clock::Seconds)
            action.useTime = m_rules.number(names, ability[&AbilityFields::useTime]);
        action.targets = m_rules.optional(names, ability[&AbilityFields::targets]);
        action.ammo = m_rules.optional(names, ability[&AbilityFields::ammoCost]);
        action.wear = m_rules.optional(names, ability[&AbilityFields::wear]);
        action.cooldown = m_rules.optional(names, ability[&AbilityFields::cooldown]);
        if (action.cooldown) {
            if (!m_abilityTimers.contains(origin.ability))
                m_abilityTimers[origin.ability] = m_type.cooldownTimers++;
            action.cooldownTimer = m_abilityTimers[origin.ability];
        }
        for (const StoredFormula& cost : ability[&AbilityFields::costs].entries()) {
            action.costs.push_back({m_rules.poolOf(RecordId(cost.key()), cost), m_rules.number(names, cost)});
            action.endsTurn = action.endsTurn && action.costs.back().key != m_plan.actionPool;
        }
        if (origin.cause == EffectCause::Defence && !ability[&AbilityFields::rule].isEmpty())
            action.blocks = planBlock(names, ability[&AbilityFields::rule]);
    }

    /// A defensive ability's own rule: its step `blocked`, or else its value.
    Rule planBlock(const RuleNames& names, const StoredReference& rule) {
        return m_rules.compile(names, [&](Compiler& compiler, Compiler::Bindings& steps) {
            const Term last = ruleTerm(compiler, m_environment, rule, &steps);
            return stepOf(compiler, rule, steps, "blocked", last);
        });
    }

    void planTriggers() {
        std::vector<std::pair<FighterSource, StoredGroup<TriggerFields>>> all;
        for (const FighterSource& source : m_entry.sources()) {
            for (const auto& trigger : SourceRecord(m_environment, source.record)[&SourceFields::triggers].entries())
                all.emplace_back(source, trigger);
        }
        std::ranges::stable_sort(all, std::greater(),
                                 [](const auto& it) { return it.second[&TriggerFields::priority].number(); });
        for (const auto& [source, trigger] : all) {
            const TriggerEvent event = trigger[&TriggerFields::when];
            const EffectOrigin origin = triggerOrigin(m_roster, m_index, source, event);
            const RuleNames names = namesOf(origin);
            std::vector<PlannedTrigger>& list = m_type.triggers[static_cast<std::size_t>(event)];
            list.push_back(
                {.source = m_rules.subject(source.record.table, source.record.record),
                 .gate = m_entry.gateOf(source),
                 .item = source.item,
                 .status = source.status,
                 .needsOwnWeapon = origin.cause == EffectCause::OwnAttack && m_entry.wielded.contains(source.item),
                 .cooldownTimer = trigger[&TriggerFields::cooldown].isEmpty() ? none : m_type.cooldownTimers++,
                 .roll = nthRollKind(rolls::trigger, static_cast<int>(list.size()) + static_cast<int>(event)),
                 .condition = m_rules.optional(names, trigger[&TriggerFields::condition]),
                 .chance = m_rules.optional(names, trigger[&TriggerFields::chance]),
                 .cooldown = m_rules.optional(names, trigger[&TriggerFields::cooldown]),
                 .effects = planEffects(m_rules, origin, trigger[&TriggerFields::effects].entries())});
        }
    }

    RuleCompiler& m_rules;
    Environment& m_environment;
    const Roster& m_roster;
    FightPlan& m_plan;
    int m_index;
    const RosterEntry& m_entry;
    RuleNames m_alone;
    FighterType m_type;
    QHash<RecordId, int> m_abilityTimers;
};

} // namespace

FighterType planFighterType(RuleCompiler& rules, FightPlan& plan, int type) {
    return FighterPlanner(rules, plan, type).plan();
}

} // namespace steelyard
