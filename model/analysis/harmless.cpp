#include "model/analysis/harmless.h"

#include "model/analysis/labels.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/rules/character.h"

namespace steelyard {
namespace {

bool isMarkedHarmless(const Snapshot& snapshot, const RecordId& character) {
    return snapshot.value({tables::characters, character, FieldId("harmless")}).isTrue();
}

bool hurtsAtOnce(const PlannedEffect& effect) {
    return effect.kind == EffectKind::Attack || effect.kind == EffectKind::Damage ||
           (effect.kind == EffectKind::Set && effect.pool != none);
}

bool mayHurt(const FightPlan& plan, const Make& make) {
    const auto hurts = [&plan](const PlannedEffect& effect) {
        const auto hasTicks = [&effect](const PlannedStatus& it) {
            return it.status == effect.status && std::ranges::any_of(it.effects, hurtsAtOnce);
        };
        return hurtsAtOnce(effect) ||
               (effect.kind == EffectKind::Apply && std::ranges::any_of(plan.makes, [&](const Make& victim) {
                    return std::ranges::any_of(victim.statuses, hasTicks);
                }));
    };
    const auto anyHurts = [&hurts](const auto& list) {
        return std::ranges::any_of(list, [&hurts](const auto& it) { return std::ranges::any_of(it.effects, hurts); });
    };
    return anyHurts(make.actions) || anyHurts(make.defences) || std::ranges::any_of(make.triggers, anyHurts);
}

bool hasPriorities(Environment& environment, const RecordId& id) {
    const Snapshot& snapshot = environment.snapshot();
    const Path character{tables::characters, id};
    const std::array holders{character,
                             Path{tables::classes, RecordId(snapshot.value(character / fields::characterClass).text())},
                             Path{tables::bodies, Character(environment, id).body().value_or(RecordId())}};
    return std::ranges::any_of(holders,
                               [&](const Path& it) { return !snapshot.value(it / fields::priorities).list().empty(); });
}

} // namespace

std::vector<Problem> harmlessFighters(const Snapshot& snapshot, const FightPlan& plan) {
    std::vector<bool> isArmed(plan.sideNames.size());
    for (const Fighter& fighter : plan.fighters)
        isArmed[fighter.side] = isArmed[fighter.side] || mayHurt(plan, plan.makes[fighter.make]);
    std::vector<Problem> problems;
    for (const Fighter& fighter : plan.fighters) {
        const Make& make = plan.makes[fighter.make];
        const bool isHelper = isArmed[fighter.side] && !make.actions.empty();
        if (isHelper || mayHurt(plan, make) || isMarkedHarmless(snapshot, make.character))
            continue;
        const QString cause = make.actions.empty() ? Tr::tr("it can deal no damage, because it has no priorities that "
                                                            "it can follow; give it one, or mark it as harmless")
                                                   : Tr::tr("it can deal no damage, because none of its abilities has "
                                                            "an effect that hurts; add one, or mark it as harmless");
        problems.push_back({Severity::Warning, {tables::characters, make.character, fields::priorities}, cause});
    }
    return problems;
}

std::vector<Problem> harmlessBystanders(const Snapshot& snapshot, const QSet<RecordId>& fighters) {
    if (snapshot.table(tables::fights)->records().empty())
        return {};
    const Table& characters = *snapshot.table(tables::characters);
    QSet<RecordId> passed = fighters;
    for (const RecordPtr& record : characters.records())
        passed << RecordId((*record)[fields::basedOn].text());
    Environment environment(snapshot);
    QStringList names;
    RecordId first;
    for (const RecordId& id : finishedRecords(&characters)) {
        try {
            if (passed.contains(id) || isMarkedHarmless(snapshot, id) || hasPriorities(environment, id))
                continue;
        } catch (const Failure&) {
            continue; // Its own error is listed.
        }
        first = first.isEmpty() ? id : first;
        names << characters.titleOf(*characters.find(id));
    }
    if (names.isEmpty())
        return {};
    return {{Severity::Warning, Path{tables::characters, first, fields::priorities},
             Tr::tr("%1: with no priorities they would never attack; give them some, or mark them as harmless")
                 .arg(firstOf(names, 5))}};
}

} // namespace steelyard
