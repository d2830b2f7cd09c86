#include "model/fights/planner/roster_actions.h"

#include "model/fights/planner/ability_aim.h"
#include "model/fights/planner/ruled_out.h"

namespace steelyard {
namespace {

/// Whom it picks when its side's way of playing decides that.
Targeting targetingIn(Play play, Targeting usual) {
    if (play == Play::Usual || usual == Targeting::Self || usual == Targeting::FallenAlly ||
        usual == Targeting::OtherAlly)
        return usual;
    const bool isEnemy = aimsAtEnemy(usual);
    if (play == Play::Random)
        return isEnemy ? Targeting::RandomEnemy : Targeting::RandomAlly;
    if (play == Play::Best)
        return isEnemy ? Targeting::BestEnemy : Targeting::BestAlly;
    return isEnemy ? Targeting::FirstEnemy : Targeting::WeakestAlly;
}

bool isDefensive(Environment& environment, const RecordId& ability) {
    return !ability.isEmpty() && environment.record<AbilityFields>(ability)[&AbilityFields::defensive];
}

/// For an entry that leaves its target to the ability.
void suitTarget(Environment& environment, RosterAction& action) {
    const bool isRandom = action.targeting == Targeting::SuitedAtRandom;
    if (!isRandom && action.targeting != Targeting::Suited)
        return;
    const Targeting usual = action.ability.isEmpty() ? Targeting::BestAlly : targetingFor(environment, action.ability);
    action.targeting = isRandom ? targetingIn(Play::Random, usual) : usual;
    action.mayBeWasted = isRandom && usual == Targeting::FallenAlly;
}

void addPriority(Environment& environment, RosterEntry& entry, const StoredGroup<PriorityFields>& priority,
                 const RecordId& ability) {
    RosterAction action{ability, priority[&PriorityFields::item].optionalId(), priority[&PriorityFields::target],
                        priority};
    action.isLastResort = priority[&PriorityFields::lastResort];
    suitTarget(environment, action);
    if (action.ability.isEmpty() && action.item.isEmpty())
        priority[&PriorityFields::ability].fail(Tr::tr("choose an ability, or an item to use up"));
    if ((entry.play == Play::Random || entry.play == Play::Best) && !isDefensive(environment, action.ability)) {
        action.keepsCondition = action.isLastResort = action.mayBeWasted = false;
        action.targeting = targetingIn(entry.play, action.targeting);
        const auto isSame = [&](const RosterAction& other) {
            return other.ability == action.ability && other.item == action.item &&
                   other.targeting == action.targeting &&
                   (*other.priority)[&PriorityFields::part].is(priority[&PriorityFields::part].uncheckedId());
        };
        if (std::ranges::any_of(entry.actions, isSame))
            return;
    }
    entry.actions.push_back(std::move(action));
}

std::vector<RecordId> allAbilitiesOf(Environment& environment, const RosterEntry& entry) {
    std::vector<Path> givers;
    for (const FighterSource& source : entry.sources())
        givers.push_back(source.record);
    for (const RecordId& slot : entry.rested->bodySlots())
        givers.push_back({tables::slotKinds, slot});
    std::vector<RecordId> abilities = gathered(environment, givers, idOf(&SourceFields::abilities));
    for (const RecordId& ability : entry.learned) {
        if (!contains(abilities, ability))
            abilities.push_back(ability);
    }
    return abilities;
}

template <typename Record, typename Fields>
ChoosingFields choosingIn(const Record& record) {
    return {record[&Fields::chooses], record[&Fields::weightRange], record[&Fields::scoreNoise]};
}

} // namespace

void listActions(Environment& environment, Roster& roster, int type) {
    RosterEntry& entry = roster.entries[type];
    entry.actions.clear();
    const auto priorities = entry.rested->priorities().entries();
    for (const auto& priority : priorities) {
        const bool heedsCondition = entry.play != Play::Random && entry.play != Play::Best;
        for (const RecordId& ability : priority[&PriorityFields::eachAbility]
                                           ? allAbilitiesOf(environment, entry)
                                           : std::vector{priority[&PriorityFields::ability].optionalId()}) {
            if (!heedsCondition ||
                !isRuledOut(environment, roster, type, priority[&PriorityFields::condition], ability))
                addPriority(environment, entry, priority, ability);
        }
    }
    std::ranges::stable_sort(entry.actions, {}, &RosterAction::isLastResort);
    entry.hasList = !priorities.empty();
    const bool usesAll = entry.hasList ? entry.play == Play::Random || entry.play == Play::Best
                                       : !(*entry.rested)[&CharacterFields::harmless];
    for (const RecordId& ability : usesAll ? allAbilitiesOf(environment, entry) : std::vector<RecordId>()) {
        if (positionOf(entry.actions, ability, &RosterAction::ability) == none)
            entry.actions.push_back({ability, {}, targetingIn(entry.play, targetingFor(environment, ability))});
    }
    for (RosterAction& reaction : entry.reactions)
        reaction.targeting = targetingIn(Play::List, targetingFor(environment, reaction.ability));
}

ChoosingFields choosingOf(Environment& environment, const RosterEntry& entry) {
    const Character& character = *entry.rested;
    ChoosingFields found = choosingIn<Character, CharacterFields>(character);
    const RecordId shared = character[&CharacterFields::characterClass].optionalId();
    if (found.choosing == Choosing::Usual && !shared.isEmpty())
        found = choosingIn<StoredRecord<ClassFields>, ClassFields>(environment.record<ClassFields>(shared));
    switch (entry.play) {
    case Play::Random:
        found.choosing = Choosing::Random;
        break;
    case Play::List:
        found.choosing = Choosing::List;
        break;
    case Play::Best:
        found.choosing = Choosing::Best;
        break;
    case Play::Usual:
        if (found.choosing == Choosing::Usual)
            found.choosing = entry.hasList ? Choosing::List : Choosing::Best;
        break;
    }
    return found;
}

} // namespace steelyard
