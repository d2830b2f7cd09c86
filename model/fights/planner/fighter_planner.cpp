#include "model/fights/planner/fighter_planner.h"

#include "model/base/number_text.h"
#include "model/fights/planner/action_planner.h"
#include "model/fights/planner/effect_origins.h"
#include "model/fights/planner/effect_planner.h"
#include "model/game/type_matrix.h"

namespace steelyard {
namespace {

bool hinders(const StoredRecord<StatusFields>& status) {
    return status[&StatusFields::stuns] || status[&StatusFields::confuses] != Confusion::None;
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
        if (!m_entry.statuses.empty())
            planStatusResists();
        planActions(m_rules, m_plan, m_index, m_type);
        planTriggers();
        planTypes();
        planOrderAndThreat();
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
        planned.appliers.assign(held.appliers.begin(), held.appliers.end());
        relateStatus(status, planned);
        planHindrance(status, planned);
        m_type.statuses.push_back(std::move(planned));
    }

    /// Its place among the others that the fighter may have.
    void relateStatus(const StoredRecord<StatusFields>& status, PlannedStatus& planned) const {
        const RecordId family = status[&StatusFields::family].optionalId();
        for (int index = 0; index < std::ssize(m_entry.statuses); ++index) {
            const auto other = m_environment.record<StatusFields>(m_entry.statuses[index].id);
            if (hinders(status) && other[&StatusFields::endsWhenHindered])
                planned.cutsShort.push_back(index);
            if (status[&StatusFields::endsWhenHindered] && hinders(other))
                planned.resists.push_back({m_entry.statuses[index].at, 1, NumberId::One, true});
            if (other.id() == status.id())
                continue;
            if (!family.isEmpty() && other[&StatusFields::family].is(family))
                planned.rivals.push_back(index);
            if (status[&StatusFields::opposite].is(other.id()) ||
                (planned.opposite == none && other[&StatusFields::opposite].is(status.id())))
                planned.opposite = index;
            if (contains(status[&StatusFields::removes].ids(), other.id()))
                planned.removes.push_back(index);
        }
        std::erase(planned.rivals, planned.opposite);
        planned.replacesRivals = status[&StatusFields::replacesFamily];
    }

    void planHindrance(const StoredRecord<StatusFields>& status, PlannedStatus& planned) {
        const int index = static_cast<int>(m_type.statuses.size());
        planned.interrupts = status[&StatusFields::interrupts];
        planned.losesAction = m_rules.optional(m_alone, status[&StatusFields::losesAction]);
        planned.confuses = status[&StatusFields::confuses];
        if (planned.confuses != Confusion::None) {
            planned.confusionChance = m_rules.optional(m_alone, status[&StatusFields::confusionChance]);
            planned.confusedAction = m_entry.reactionOf(status[&StatusFields::confusedAbility].uncheckedId());
        }
        if (planned.losesAction || planned.confuses != Confusion::None)
            m_type.hindrances.push_back(index);
        planned.endsOnDamage = m_rules.optional(m_alone, status[&StatusFields::endsOnDamage]);
        if (planned.endsOnDamage && status[&StatusFields::notByEndingHit]) {
            if (m_endedBits == std::numeric_limits<double>::digits)
                status.at(&StatusFields::notByEndingHit)
                    .fail(Tr::tr("a character can have at most %1 such statuses in one fight").arg(m_endedBits));
            planned.endedBit = m_endedBits++;
        }
        if (planned.endsOnDamage)
            m_type.brittleStatuses.push_back(index);
        planned.endsAfterTurn = m_plan.takesTurns() && status[&StatusFields::endsAfterTurn];
        if (planned.endsAfterTurn)
            m_type.lingeringStatuses.push_back(index);
    }

    void planStatusResists() {
        const auto add = [this](const RecordId& status, const StatusResist& resist) {
            if (const int index = statusOf(status); index != none)
                m_type.statuses[index].resists.push_back(resist);
        };
        for (const FighterSource& source : m_entry.sources()) {
            const SourceRecord record(m_environment, source.record);
            for (const StoredNumber& share : record[&SourceFields::statusResists].entries())
                add(RecordId(share.key()),
                    {m_entry.gateOf(source), source.times, m_rules.constant(share.tracedNumber())});
            for (const RecordId& status : record[&SourceFields::immunities].ids())
                add(status, {m_entry.gateOf(source), 1, NumberId::One, true});
        }
        for (const RecordId& type : m_entry.types) {
            for (const RecordId& status :
                 m_environment.record<DamageTypeFields>(type)[&DamageTypeFields::immunities].ids())
                add(status, {none, 1, NumberId::One, true});
        }
    }

    void planTypes() {
        if (m_entry.types.empty())
            return;
        for (const RecordId& damageType : m_roster.damageTypes) {
            m_type.effectiveness.push_back(m_rules.constant(effectiveness(m_environment, damageType, m_entry.types)));
            m_type.ownTypeBonuses.push_back(m_rules.constant(ownTypeBonus(m_environment, damageType, m_entry.types)));
        }
        m_type.effectiveness.push_back(NumberId::One);
        m_type.ownTypeBonuses.push_back(NumberId::One);
    }

    /// `otherwise` for a character who has no such stat, which is a remark.
    Term statOrElse(Compiler& compiler, const RecordId& stat, double otherwise) {
        const Term value = m_rules.fighter(m_index, ownerFrame).stat(compiler, stat);
        if (!value.isEmpty())
            return compiler.toNumber(compiler.settle(value), stat.text());
        const QString remark = Tr::tr("%1 has no %2, which counts as %3.")
                                   .arg(name(), m_environment.title(tables::stats, stat), numberText(otherwise));
        if (!m_plan.remarks.contains(remark))
            m_plan.remarks << remark;
        return otherwise;
    }

    void planOrderAndThreat() {
        const auto fight = m_environment.record<FightFields>(m_plan.fight);
        const RuleNames names{.owner = m_index, .others = m_entry.enemies};
        if (m_plan.order == TurnOrder::Initiative) {
            m_type.initiative = m_rules.number(names, fight[&FightFields::initiative]);
        } else if (m_plan.order == TurnOrder::Stat) {
            m_type.initiative = m_rules.compile(names, [&](Compiler& c, auto&) {
                const Term stat = statOrElse(c, fight[&FightFields::orderStat].id(), 0);
                const StoredFormula luck = fight[&FightFields::orderLuck];
                return luck.isEmpty() ? stat : c.apply(Op::Add, stat, luck.numberTerm(c));
            });
        }
        if (m_plan.hasGauges) {
            m_type.gauge = m_rules.number(names, fight[&FightFields::gauge]);
            m_type.gaugeStart = m_rules.optional(names, fight[&FightFields::gaugeStart]);
        }
        if (const RecordId threat = fight[&FightFields::threatStat].optionalId(); !threat.isEmpty())
            m_type.threat = m_rules.compile(m_alone, [&](Compiler& c, auto&) { return statOrElse(c, threat, 1); });
    }

    void planTriggers() {
        std::vector<std::pair<FighterSource, StoredGroup<TriggerFields>>> all;
        for (const FighterSource& source : m_entry.sources()) {
            for (const auto& trigger : SourceRecord(m_environment, source.record)[&SourceFields::triggers].entries()) {
                if (!m_entry.idleTriggers.contains(trigger.path()))
                    all.emplace_back(source, trigger);
            }
        }
        std::ranges::stable_sort(all, std::greater(),
                                 [](const auto& it) { return it.second[&TriggerFields::priority].number(); });
        for (const auto& [source, trigger] : all) {
            const TriggerEvent event = trigger[&TriggerFields::when];
            if (!m_plan.takesTurns() && (event == TriggerEvent::RoundStart || event == TriggerEvent::RoundEnd))
                m_plan.remarks
                    << Tr::tr("%1 has a trigger for rounds, which a fight in seconds does not have.").arg(name());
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
    int m_endedBits = 0;
};

} // namespace

FighterType planFighterType(RuleCompiler& rules, FightPlan& plan, int type) {
    return FighterPlanner(rules, plan, type).plan();
}

} // namespace steelyard
