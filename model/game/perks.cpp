#include "model/game/perks.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/character.h"
#include "model/game/character_fields.h"
#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

/// The perks of one track in which the character has ranks.
std::vector<RecordId> perksTaken(Environment& environment, const Character& character, const RecordId& track) {
    std::vector<RecordId> taken;
    for (const auto& ranks : character[&CharacterFields::ranks].entries()) {
        const RecordId perk(ranks.key());
        if (ranks.number() > 0 && environment.record<PerkFields>(perk)[&PerkFields::track].is(track))
            taken.push_back(perk);
    }
    return taken;
}

QStringList trackRefusals(Environment& environment, const Character& character, const RecordId& perk) {
    QStringList reasons;
    const auto trackField = environment.record<PerkFields>(perk)[&PerkFields::track];
    if (trackField.isEmpty())
        return reasons;
    const RecordId& track = trackField.id();
    const QString name = environment.title(tables::tracks, track);
    if (const auto level = environment.record<PerkFields>(perk)[&PerkFields::unlockLevel];
        !level.isEmpty() && character.level(track) < level.number())
        reasons
            << Tr::tr("needs %1 %2, has %3").arg(name, numberText(level.number()), numberText(character.level(track)));
    // Those that were taken first keep their places.
    const std::vector<RecordId> taken = perksTaken(environment, character, track);
    const auto earlier = static_cast<double>(std::ranges::find(taken, perk) - taken.begin());
    if (const auto most = environment.record<TrackFields>(track)[&TrackFields::maxPerks];
        !most.isEmpty() && earlier >= most.number())
        reasons << Tr::tr("%1 allows only %2 perks at once").arg(name, numberText(most.number()));
    return reasons;
}

} // namespace

std::vector<RecordId> perksOpenTo(Environment& environment, const RecordId& characterClass) {
    QSet<RecordId> reserved;
    QSet<RecordId> own;
    for (const RecordId& each : environment.members(tables::classes)) {
        for (const RecordId& perk : environment.record<ClassFields>(each)[&ClassFields::perks].ids())
            (each == characterClass ? own : reserved).insert(perk);
    }
    std::vector<RecordId> perks = environment.members(tables::perks);
    std::erase_if(perks, [&](const RecordId& perk) { return reserved.contains(perk) && !own.contains(perk); });
    return perks;
}

QStringList rankRefusals(Environment& environment, const RecordId& characterId, const RecordId& perk, double ranks) {
    if (ranks <= 0)
        return {};
    const Character character(environment, characterId);
    QStringList reasons = trackRefusals(environment, character, perk);
    if (std::ranges::count(perksOpenTo(environment, character[&CharacterFields::characterClass].uncheckedId()), perk) ==
        0)
        reasons << Tr::tr("it belongs to another class");
    if (const auto most = environment.record<PerkFields>(perk)[&PerkFields::maxRanks];
        !most.isEmpty() && ranks > most.number())
        reasons << Tr::tr("its highest rank is %1").arg(numberText(most.number()));
    for (const auto& needed : environment.record<PerkFields>(perk)[&PerkFields::requiredRanks].entries()) {
        const RecordId earlier(needed.key());
        if (character.ranks(earlier) < needed.number()) {
            reasons << Tr::tr("needs %1 %2, has %3")
                           .arg(environment.title(tables::perks, earlier), numberText(needed.number()),
                                numberText(character.ranks(earlier)));
        }
    }
    return reasons;
}

std::optional<double> pointsLeft(Compiler& compiler, Environment& environment, const RecordId& characterId,
                                 const RecordId& track) {
    const auto earned = environment.record<TrackFields>(track)[&TrackFields::points];
    if (earned.isEmpty())
        return std::nullopt;
    const Character character(environment, characterId);
    const ScopedValue lending(environment.context, {{"level", character.level(track)}});
    double points =
        compiler.explain(earned.def().label, [&] { return earned.fixedNumber(compiler); }).known()->number();
    for (const RecordId& perk : perksTaken(environment, character, track)) {
        const double spent = character.ranks(perk) * environment.record<PerkFields>(perk)[&PerkFields::cost].number();
        points +=
            compiler.explain(environment.title(tables::perks, perk), [spent] { return -spent; }).known()->number();
    }
    return points;
}

std::vector<Problem> perkProblems(Compiler& compiler, Environment& environment, const RecordId& character) {
    std::vector<Problem> problems;
    const auto all = environment.record<CharacterFields>(character)[&CharacterFields::ranks];
    for (const auto& ranks : all.entries()) {
        for (const QString& reason : rankRefusals(environment, character, RecordId(ranks.key()), ranks.number()))
            problems.push_back({Severity::Error, ranks.path(), reason});
    }
    for (const RecordId& track : environment.members(tables::tracks)) {
        if (const double left = pointsLeft(compiler, environment, character, track).value_or(0); left < 0) {
            problems.push_back({Severity::Warning, all.path(),
                                Tr::tr("%1: more points are spent than earned, by %2")
                                    .arg(environment.title(tables::tracks, track), roundedText(-left))});
        }
    }
    return problems;
}

Result<Snapshot> setRanks(const Snapshot& snapshot, const RecordId& character, const RecordId& perk, qint64 ranks) {
    const Path place = Path{tables::characters, character, idOf(&CharacterFields::ranks)} / perk;
    Result<Snapshot> changed = setValue(snapshot, place, ranks > 0 ? Data(ranks) : Data());
    if (changed && ranks <= 0 && !changed->value(place).isEmpty())
        changed = setValue(snapshot, place, 0); // It hides inherited ranks.
    if (!changed)
        return changed;
    const bool isGain = ranks > snapshot.value(place).integer();
    return editByRules(*changed, [&](Compiler&, Environment& environment) -> Result<Snapshot> {
        for (const auto& held : environment.record<CharacterFields>(character)[&CharacterFields::ranks].entries()) {
            const RecordId other(held.key());
            const bool isAffected =
                isGain ? other == perk
                       : !environment.record<PerkFields>(other)[&PerkFields::requiredRanks][perk.text()].isEmpty();
            if (const QStringList reasons =
                    isAffected ? rankRefusals(environment, character, other, held.number()) : QStringList();
                !reasons.isEmpty())
                return Failure{environment.title(tables::perks, other) + ": " + reasons.join("; ")};
        }
        return changed;
    });
}

} // namespace steelyard
