// A record that beats its rivals far more often than any other does.

#include "model/balance/fight_tuning.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/tiers/tier_list_fields.h"
#include "model/fights/tiers/tier_list_study.h"
#include "model/findings/finders.h"
#include "model/game/character.h"

namespace steelyard {
namespace {

constexpr double fieldPrecision = 0.02;
constexpr double dominantRate = 0.65;
constexpr double clearLead = 0.1;
constexpr double farDeviations = 4.45;
constexpr double tunedRate = 0.6;

/// Either it is well ahead of the next, or the field is tight and it is not in it.
bool isFarAbove(const TierList& list, std::size_t place) {
    std::vector<double> rates;
    for (const RankedRecord& record : list.records)
        rates.push_back(record.winRate.value);
    const double median = medianOf(rates);
    for (double& rate : rates)
        rate = std::abs(rate - median);
    const Estimate& own = list.records[place].winRate;
    const double least = own.value - own.margin;
    return least >= dominantRate && ((place == 0 && least - list.records[1].winRate.value >= clearLead) ||
                                     least - median > farDeviations * medianOf(rates));
}

/// `addList` puts the tier list into a project that lacks it.
void findAbove(Survey& survey, const RecordId& id, const Edit& addList) {
    const auto list =
        orThrow(survey.evaluator.run<TierListStudy>(orThrow(addList(survey.snapshot)), id, fieldPrecision));
    std::size_t leaders = 0;
    while (list->records.size() >= 2 * leaders + 3 && isFarAbove(*list, leaders))
        ++leaders;
    // Many leaders are a class of their own, as heroes are among monsters.
    for (std::size_t place = 0; place < leaders && leaders <= 1 + list->records.size() / 20; ++place) {
        const RankedRecord& record = list->records[place];
        const Path subject{list->table, record.id};
        if (survey.hasFound(subject))
            continue;
        std::vector<EvidenceBar> bars;
        for (const RankedRecord& each : list->records)
            bars.push_back({each.name, each.winRate, each.id == record.id});
        const bool hasStats = list->table == tables::characters || list->table == tables::classes;
        const std::vector<Path> numbers = hasStats ? usualKnobsOf(survey.snapshot, subject) : std::vector<Path>();
        const RecordId tuning("rein_in_" + record.id.text());
        const QString name = Tr::tr("%1 wins at most %2").arg(record.name, percentText(tunedRate, 0));
        const Fix fix{Tr::tr("Tune %1 for a win rate of %2").arg(record.name, percentText(tunedRate, 0)),
                      [=](const Snapshot& now) {
                          const Result<Snapshot> listed = addList(now);
                          const QString rate =
                              Path{tables::tierLists, id}.text() + ".win_rate(" + subject.text() + u')';
                          return listed ? withTuning(*listed, tuning, name, rate, {{}, tunedRate}, numbers) : listed;
                      },
                      tuning};
        const RankedRecord& next = list->records[place + 1];
        survey.add({FindingKind::AboveTheField, subject,
                    Tr::tr("%1 wins %2 of its fights against its %3 rivals, and the next, %4, wins %5.")
                        .arg(record.name, estimateText(record.winRate, true), QString::number(list->records.size() - 1),
                             next.name, estimateText(next.winRate, true)),
                    barEvidence(Tr::tr("Win rate against all the others"), bars, true),
                    numbers.empty() ? std::nullopt : std::optional(fix)});
    }
}

/// Only where two who have classes duel are classes rivals, and not the roles of one party.
bool isDuelOfClasses(Survey& survey, const RecordId& fight) {
    const auto sides = survey.environment.record<FightFields>(fight)[&FightFields::sides].entries();
    return sides.size() == 2 && std::ranges::all_of(sides, [&survey](const StoredGroup<SideFields>& side) {
               const std::vector<RecordId> members = side[&SideFields::members].ids();
               return members.size() == 1 &&
                      !Character(survey.environment, members.front())[&CharacterFields::characterClass].isEmpty();
           });
}

} // namespace

void findRecordsAboveTheField(Survey& survey) {
    for (const RecordId& id : survey.records(tables::tierLists))
        survey.attempt({tables::tierLists, id},
                       [&] { findAbove(survey, id, [](const Snapshot& now) { return now; }); });
    const Table* lists = survey.snapshot.builtIn(tables::tierLists);
    const std::vector<RecordId> fights = survey.records(tables::fights);
    const auto duel = std::ranges::find_if(fights, [&survey](const RecordId& it) {
        const Result<bool> isOne = catching([&] { return isDuelOfClasses(survey, it); });
        return isOne && *isOne;
    });
    if (!lists || duel == fights.end() || survey.records(tables::classes).size() < 3)
        return;
    const RecordId id = unusedId(*lists, tables::classes.text());
    const Data list = Data::Map{{fields::name.text(), survey.title({tables::classes})},
                                {fieldKey(&TierListFields::fight), duel->text()},
                                {fieldKey(&TierListFields::of), tables::classes.text()}};
    survey.attempt({tables::classes}, [&] {
        findAbove(survey, id, [id, list](const Snapshot& now) { return addRecord(now, tables::tierLists, id, list); });
    });
}

} // namespace steelyard
