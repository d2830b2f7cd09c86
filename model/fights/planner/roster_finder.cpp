#include "model/fights/planner/roster_finder.h"

#include "model/base/cancel.h"
#include "model/fights/effects/effect_list.h"
#include "model/fights/planner/effect_origins.h"
#include "model/fights/planner/roster_actions.h"
#include "model/fights/planner/ruled_out.h"

namespace steelyard {
namespace {

class RosterFinder {
public:
    RosterFinder(Roster& roster, Environment& environment, QStringList& remarks, const StopToken& stop)
        : m_roster(roster), m_environment(environment), m_builder(roster, environment, remarks, stop) {}

    void find() {
        for (const RecordId& stat : m_environment.members(tables::stats)) {
            if (statKind(m_environment, stat) != StatKind::Plain)
                m_roster.pools.push_back(stat);
        }
        m_roster.damageTypes = m_environment.members(tables::damageTypes);
        m_roster.variables = m_environment.members(tables::variables);

        int types = 0;
        do {
            for (; types < std::ssize(m_roster.entries); ++types)
                begin(types);
            m_roster.relateTypes();
            m_builder.takeGrowth();
            for (int type = 0; type < types; ++type)
                followEffects(type);
        } while (m_builder.takeGrowth());
        for (RosterEntry& entry : m_roster.entries)
            layOut(entry);
    }

private:
    void begin(int type) {
        RosterEntry& entry = m_roster.entries[type];
        Compiler compiler(m_builder.stop());
        entry.rested = std::make_shared<const Character>(m_environment, entry.character);
        const Character& rested = *entry.rested;
        for (const Sources innate = Character(m_environment, entry.character, {StatDepth::Natural}).sources(compiler);
             const Source& source : *innate)
            entry.innate.push_back({source.record, source.times});
        entry.types = rested.types();
        entry.learned = rested.learnedAbilities();

        for (int pool = 0; pool < std::ssize(m_roster.pools); ++pool) {
            if (statKind(m_environment, m_roster.pools[pool]) == StatKind::VitalPool &&
                !rested.stat(compiler, m_roster.pools[pool]).isEmpty())
                entry.vitalPools.push_back(pool);
        }
        for (const RecordId& slot : rested.bodySlots()) {
            if (slotRole(m_environment, slot) != SlotRole::Part)
                continue;
            const Term health = rested.partHealth(compiler, slot);
            entry.parts.push_back(
                {slot, health.isEmpty() ? 0 : std::max(0.0, compiler.toNumber(health, slot.text()).known()->number())});
        }
        for (const StoredInteger& status : rested[&CharacterFields::statuses].entries())
            m_builder.addStatus(type, RecordId(status.key()), {type});
        for (const Equipped& equipped : rested.equipment())
            m_builder.addItem(type, equipped, ItemPlace::Worn);
    }

    void followEffects(int type) {
        throwIfCancelled(m_builder.stop());
        RosterEntry& entry = m_roster.entries[type];
        listActions(m_environment, m_roster, type);
        for (const RosterAction& action : entry.actions) {
            if (isEverGranted(entry, action))
                followAction(actionOrigin(m_environment, m_roster, type, action));
        }
        for (const RosterAction& reaction : std::vector(entry.reactions))
            followAction(reactionOrigin(m_environment, m_roster, type, reaction));
        entry.idleTriggers.clear();
        for (const FighterSource& source : entry.sources()) {
            for (const auto& trigger : SourceRecord(m_environment, source.record)[&SourceFields::triggers].entries()) {
                if (isRuledOut(m_environment, m_roster, type, trigger[&TriggerFields::chance]))
                    entry.idleTriggers << trigger.path();
                else
                    follow(triggerOrigin(m_roster, type, source, trigger[&TriggerFields::when]),
                           trigger[&TriggerFields::effects].entries());
            }
            if (source.status != none)
                follow(tickOrigin(m_roster, type, source.status),
                       m_environment.record<StatusFields>(source.record.record)[&StatusFields::effects].entries());
        }
    }

    bool isEverGranted(const RosterEntry& entry, const RosterAction& action) const {
        return action.ability.isEmpty() || !action.item.isEmpty() ||
               !m_environment.record<AbilityFields>(action.ability)[&AbilityFields::grantedOnly] ||
               !giversOf(m_environment, entry, action.ability).empty();
    }

    void followAction(const EffectOrigin& origin) {
        const int type = origin.owner;
        const auto ability = m_environment.record<AbilityFields>(origin.ability);
        const bool hasAbility = !origin.ability.isEmpty();
        const std::vector<StoredEffect> effects = actionEffects(m_environment, origin);
        const bool attacksFromSlot =
            origin.cause == EffectCause::Action && hasAbility && !ability[&AbilityFields::slot].isEmpty() &&
            std::ranges::any_of(effects, [](const StoredEffect& effect) { return kindOf(effect).traits.dealsDamage; });
        m_builder.addArms(type, origin.weapons, attacksFromSlot);
        if (!origin.usedItem.isEmpty()) {
            m_builder.addStock(origin.usedItem);
            if (const StoredReference status =
                    m_environment.record<ItemFields>(origin.usedItem)[&ItemFields::useStatus];
                !status.isEmpty())
                m_builder.addStatus(type, status.id(), {type});
        }
        follow(origin, effects);
    }

    void follow(const EffectOrigin& origin, const std::vector<StoredEffect>& effects) {
        const FighterTypes strikers = origin.cause == EffectCause::Tick ? origin.others : FighterTypes{origin.owner};
        for (const StoredEffect& effect : effects)
            kindOf(effect).addToRoster(
                m_builder, {effect, origin, strikers, recipientTypes(m_roster, origin, recipientOf(origin, effect))});
    }

    void layOut(RosterEntry& entry) {
        int size = m_roster.pityAt(static_cast<int>(m_roster.pities.size()));
        for (RosterPart& part : entry.parts)
            part.at = std::exchange(size, size + inPart::size);
        for (RosterStatus& status : entry.statuses)
            status.at = std::exchange(size, size + 1 + static_cast<int>(m_roster.statusValues[status.id].size()));
        for (RosterItem& item : entry.items) {
            item.at = std::exchange(size, size + inItem::size);
            Compiler compiler(m_builder.stop());
            const ContainerState state = ContainerState::read(compiler, m_environment, item.gear);
            item.isFixed = !entry.changesGear && !item.isIdle && !item.gear.isBroken() && !state.durability.exists() &&
                           !state.shield.exists() && state.timeLeft == 0 && state.whenEmpty == AfterUse::Stays;
        }
        entry.frameSize = size;
    }

    Roster& m_roster;
    Environment& m_environment;
    RosterBuilder m_builder;
};

} // namespace

void completeRoster(Roster& roster, Environment& environment, QStringList& remarks, const StopToken& stop) {
    RosterFinder(roster, environment, remarks, stop).find();
}

} // namespace steelyard
