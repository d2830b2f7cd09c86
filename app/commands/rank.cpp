#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/fights/study/fight_variant.h"
#include "model/fights/tiers/tier_list_fields.h"
#include "model/fights/tiers/tier_list_study.h"
#include "model/import/record_condition.h"

namespace steelyard {
namespace {

/// Those that meet the condition and are not drafts.
Data::List idsWhere(const Reading& reading, const Snapshot& snapshot, const TableId& table, const QString& condition) {
    const std::vector<bool> holds = reading.require(recordsWhere(snapshot, table, condition));
    Data::List ids;
    for (std::size_t index = 0; index < holds.size(); ++index) {
        if (const Record& record = *snapshot.table(table)->records()[index];
            holds[index] && !record[fields::draft].isTrue())
            ids.emplace_back(record.id.text());
    }
    if (ids.size() < 2)
        reading.fail("--where: " + Tr::tr("it takes at least two to rank"));
    return ids;
}

void printRanks(const TierList& list) {
    const auto share = [](double value) { return numberText(std::round(value * 1e6) / 1e6); };
    for (std::size_t place = 0; place < list.records.size(); ++place) {
        const RankedRecord& record = list.records[place];
        const std::optional<std::size_t> hardest = list.hardestFor(place);
        printLine(QStringList{record.id.text(), share(record.winRate.value), share(record.winRate.margin),
                              record.pickRate ? share(*record.pickRate) : QString(),
                              hardest ? list.records[*hardest].id.text() : QString(),
                              hardest ? share(list.pairs[*hardest][place].value) : QString(), record.name.simplified()}
                      .join(u'\t'));
    }
    if (!list.playsAllPairs || !list.leftOut.isEmpty())
        printError(list.explanations().join(u' '));
}

Data tierListJson(const TierList& list) {
    Data::List records;
    for (std::size_t place = 0; place < list.records.size(); ++place) {
        const RankedRecord& record = list.records[place];
        Data::Map against;
        for (std::size_t other = 0; place < list.pairs.size() && other < list.pairs.size(); ++other) {
            if (other != place)
                against.emplace_back(list.records[other].id.text(), Data::fromNumber(list.pairs[place][other].value));
        }
        records.emplace_back(Data::Map{{"id", record.id.text()},
                                       {"name", record.name},
                                       {"win_rate", Data::fromNumber(record.winRate.value)},
                                       {"margin", Data::fromNumber(record.winRate.margin)},
                                       {"pick_rate", record.pickRate ? Data::fromNumber(*record.pickRate) : Data()},
                                       {"against", against}});
    }
    Data::List counters;
    for (const Counter& counter : list.counters())
        counters.emplace_back(Data::Map{{"winner", list.records[counter.winner].id.text()},
                                        {"loser", list.records[counter.loser].id.text()},
                                        {"win_rate", Data::fromNumber(counter.winRate.value)},
                                        {"margin", Data::fromNumber(counter.winRate.margin)}});
    const QStringList notes = list.explanations();
    return Data::Map{{"of", list.table.text()},
                     {"method", list.method() == Method::Exact ? "exact" : "sampled"},
                     {"all_pairs", list.playsAllPairs},
                     {"records", records},
                     {"counters", counters},
                     {"notes", Data::List(notes.begin(), notes.end())}};
}

} // namespace

void runRank(Invocation& call) {
    Reading reading(call);
    QString id;
    QString table;
    QString condition;
    QString most;
    call.positional("FIGHT", Tr::tr("The id of a fight, or of a tier list"), id);
    call.option("--of", "TABLE", Tr::tr("characters (the default), classes, items, upgrades or perks"), table);
    call.option("--where", "CONDITION", Tr::tr("Only the records for which this holds"), condition);
    call.option("--most", "N", Tr::tr("The most matchups to play. If all pairs are more, they are sampled."), most);
    call.parse();

    const Snapshot snapshot = reading.snapshot();
    if (!snapshot.builtIn(tables::tierLists))
        reading.fail(Tr::tr("a table of your own has the id \"%1\"; rename it to use the built-in one")
                         .arg(tables::tierLists.text()));
    const Path stored{tables::tierLists, RecordId(id)};
    const bool isFight = snapshot.record(tables::fights, stored.record) != nullptr;
    if (!isFight && !snapshot.record(stored.table, stored.record))
        reading.fail(noSuchRecord(tables::fights, stored.record).text());
    Data fields = Data().with(isFight ? fieldKey(&TierListFields::fight) : fields::basedOn.text(), id);
    if (table.isEmpty())
        table = isFight ? tables::characters.text() : snapshot.value(stored / &TierListFields::of).text();
    if (!canBePutInFight(TableId(table)))
        refuse("--of: " + cannotBePutInFightCause());
    fields = fields.with(fieldKey(&TierListFields::of), table);
    if (!condition.isEmpty())
        fields = fields.with(table, idsWhere(reading, snapshot, TableId(table), condition));
    if (!most.isEmpty())
        fields = fields.with(fieldKey(&TierListFields::mostFights), wholeNumber("--most", most, 100, 1'000'000));

    const RecordId own = unusedId(*snapshot.table(tables::tierLists), "rank");
    const auto list = reading.require(reading.evaluator().run<TierListStudy>(
        reading.require(addRecord(snapshot, tables::tierLists, own, fields)), own));
    if (reading.wantsJson())
        printJson(tierListJson(*list));
    else
        printRanks(*list);
}

} // namespace steelyard
