#include "model/fights/study/harmless.h"

#include "model/base/tr.h"
#include "model/game/character.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"

namespace steelyard {
namespace {

bool isMarkedHarmless(Environment& environment, const RecordId& character) {
    return environment.record<CharacterFields>(character)[&CharacterFields::harmless];
}

bool hurtsAtOnce(const PlannedEffect& effect) {
    return effect.action->mayHurt();
}

bool mayHurt(const FightPlan& plan, const FighterType& type) {
    const auto hurts = [&plan](const PlannedEffect& effect) {
        const auto hasTicks = [&effect](const PlannedStatus& it) {
            return it.status == effect.action->appliedStatus() && std::ranges::any_of(it.effects, hurtsAtOnce);
        };
        return hurtsAtOnce(effect) ||
               (effect.traits.appliesStatus && std::ranges::any_of(plan.fighterTypes, [&](const FighterType& victim) {
                    return std::ranges::any_of(victim.statuses, hasTicks);
                }));
    };
    const auto anyHurts = [&hurts](const auto& list) {
        return std::ranges::any_of(list, [&hurts](const auto& it) { return std::ranges::any_of(it.effects, hurts); });
    };
    return anyHurts(type.actions) || anyHurts(type.defences) || std::ranges::any_of(type.triggers, anyHurts);
}

QSet<RecordId> allFighters(const Table& fights) {
    QSet<RecordId> fighters;
    for (const RecordPtr& fight : fights.records()) {
        for (const Data& side : (*fight)[idOf(&FightFields::sides)].list()) {
            for (const Data& member : side[fieldKey(&SideFields::members)].list())
                fighters << RecordId(member.text());
        }
    }
    return fighters;
}

} // namespace

std::vector<Problem> harmlessFighters(Environment& environment, const FightPlan& plan) {
    std::vector<bool> isArmed(plan.sideNames.size());
    for (const Fighter& fighter : plan.fighters)
        isArmed[fighter.side] = isArmed[fighter.side] || mayHurt(plan, plan.fighterTypes[fighter.type]);
    std::vector<Problem> problems;
    for (const Fighter& fighter : plan.fighters) {
        const FighterType& type = plan.fighterTypes[fighter.type];
        const bool isHelper = isArmed[fighter.side] && !type.actions.empty();
        if (isHelper || mayHurt(plan, type) || isMarkedHarmless(environment, type.character))
            continue;
        const QString cause = type.actions.empty() ? Tr::tr("it can deal no damage, because it has no ability that it "
                                                            "can use; give it one, or mark it as harmless")
                                                   : Tr::tr("it can deal no damage, because none of its abilities has "
                                                            "an effect that hurts; add one, or mark it as harmless");
        problems.push_back(
            {Severity::Warning, {tables::characters, type.character, idOf(&CharacterFields::priorities)}, cause});
    }
    return problems;
}

std::vector<Problem> harmlessBystanders(const Snapshot& snapshot) {
    const Table* fights = snapshot.builtIn(tables::fights);
    if (!fights || fights->records().empty() || !snapshot.builtIn(tables::characters))
        return {};
    const Table& characters = *snapshot.table(tables::characters);
    QSet<RecordId> passed = allFighters(*fights);
    for (const RecordPtr& record : characters.records())
        passed << RecordId((*record)[fields::basedOn].text());
    Environment environment(snapshot);
    Compiler compiler;
    QStringList names;
    RecordId first;
    for (const RecordId& id : finishedRecords(&characters)) {
        try {
            if (passed.contains(id) || isMarkedHarmless(environment, id) ||
                !Character(environment, id).priorities().entries().empty() ||
                !Character(environment, id).abilities(compiler).empty())
                continue;
        } catch (const Failure&) {
            continue; // Its own error is listed.
        }
        first = first.isEmpty() ? id : first;
        names << characters.titleOf(*characters.find(id));
    }
    if (names.isEmpty())
        return {};
    return {{Severity::Warning, Path{tables::characters, first, idOf(&CharacterFields::priorities)},
             Tr::tr("%1: with no abilities and no priorities they would never attack; give them some, or mark them as "
                    "harmless")
                 .arg(firstOf(names, 5))}};
}

} // namespace steelyard
