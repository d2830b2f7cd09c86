// Abilities that nobody has, and attacks that those who have them never choose.

#include "model/base/tr.h"
#include "model/fights/effects/effect_list.h"
#include "model/findings/finders.h"
#include "model/game/character.h"
#include "model/game/labels.h"

namespace steelyard {
namespace {

/// One that heals or protects may wait for a moment that these fights never bring.
bool isAttack(Survey& survey, const RecordId& id) {
    const auto ability = survey.environment.record<AbilityFields>(id);
    return !ability[&AbilityFields::defensive] &&
           std::ranges::any_of(ability[&AbilityFields::effects].entries(),
                               [](const StoredEffect& it) { return kindOf(it).traits.dealsDamage; });
}

/// What the fights show of one ability.
struct AbilityUse {
    QStringList owners;
    bool isUsed = false;
    std::vector<EvidenceBar> rivals; ///< What its first owner does instead.
};

std::vector<RecordId> abilitiesOf(Survey& survey, const RecordId& id) {
    Compiler compiler;
    const auto character = std::make_shared<Character>(survey.environment, id);
    std::vector<RecordId> abilities = character->abilities(compiler);
    for (const auto& priority : character->priorities().entries()) {
        const RecordId ability = priority[&PriorityFields::ability].optionalId();
        if (!ability.isEmpty() && !contains(abilities, ability) &&
            !survey.environment.record<AbilityFields>(ability)[&AbilityFields::grantedOnly])
            abilities.push_back(ability);
    }
    return abilities;
}

void noteUses(Survey& survey, const RecordId& fight, std::map<RecordId, AbilityUse>& uses, QSet<RecordId>& fighters) {
    const std::shared_ptr<const FightResult> result = survey.play(survey.snapshot, fight);
    const auto timesUsed = [&result](const RecordId& ability, const Groups& by) {
        const std::optional<Subject> subject = result->findSubject(Path{tables::abilities, ability}.text());
        return subject ? result->measure(GroupMeasure::TimesUsed, by, *subject).value_or(Estimate()) : Estimate();
    };
    for (const int group : result->allGroups()) {
        fighters << result->groups[group].character;
        const std::vector<RecordId> own = abilitiesOf(survey, result->groups[group].character);
        // One who falls before it can act says nothing of its abilities.
        const bool acts =
            std::ranges::any_of(own, [&](const RecordId& it) { return timesUsed(it, {group}).value >= 1; });
        for (const RecordId& ability : own) {
            AbilityUse& use = uses[ability];
            use.isUsed = use.isUsed || timesUsed(ability, result->allGroups()).value > 0;
            if (!acts)
                continue;
            use.owners << result->groups[group].name;
            for (const RecordId& other : use.owners.size() == 1 ? own : std::vector<RecordId>())
                use.rivals.push_back(
                    {survey.title({tables::abilities, other}), timesUsed(other, {group}), other == ability});
        }
    }
}

} // namespace

void findUnownedAbilities(Survey& survey) {
    const std::vector<RecordId> abilities = survey.records(tables::abilities);
    const auto usesOf = [&survey](const RecordId& id) { return survey.usesOf({tables::abilities, id}).size(); };
    // Where most have no owner, the project does not say who has what.
    if (survey.hasUnseenSources() || 3 * std::ranges::count(abilities, 0U, usesOf) > std::ssize(abilities))
        return;
    for (const RecordId& id : abilities) {
        // One with no effects is only a row so far, as the checklist says.
        if (usesOf(id) > 0 ||
            survey.snapshot.value(Path{tables::abilities, id} / &AbilityFields::effects).list().empty())
            continue;
        std::vector<EvidenceBar> bars;
        for (const RecordId& each : abilities)
            bars.push_back(
                {survey.title({tables::abilities, each}), Estimate{static_cast<double>(usesOf(each))}, each == id});
        const Path ability{tables::abilities, id};
        survey.add(
            {FindingKind::UnusedAbility, ability,
             Tr::tr("Nobody can use %1: no character, class, item, perk or status has it.").arg(survey.title(ability)),
             barEvidence(Tr::tr("Places that give or use each ability"), bars)});
    }
}

void findUnchosenAbilities(Survey& survey) {
    std::map<RecordId, AbilityUse> uses;
    QSet<RecordId> fighters;
    for (const RecordId& fight : survey.records(tables::fights))
        survey.attempt({tables::fights, fight}, [&] { noteUses(survey, fight, uses, fighters); });
    // An owner who is in no fight may well use it.
    for (const RecordId& character : survey.records(tables::characters)) {
        survey.attempt({tables::characters, character}, [&] {
            for (const RecordId& ability :
                 fighters.contains(character) ? std::vector<RecordId>() : abilitiesOf(survey, character))
                uses.erase(ability);
        });
    }
    for (auto& [id, use] : uses) {
        const Path ability{tables::abilities, id};
        if (use.isUsed || use.owners.isEmpty() || !isAttack(survey, id))
            continue;
        const QString title = Tr::tr("Uses in a fight, by %1").arg(use.owners.front());
        use.owners.removeDuplicates();
        survey.add({FindingKind::UnusedAbility, ability,
                    Tr::tr("%1 is never chosen by those who have it (%2), in any run of their fights.")
                        .arg(survey.title(ability), firstOf(use.owners, 3)),
                    barEvidence(title, use.rivals)});
    }
}

} // namespace steelyard
