#include "model/simulation/caveats.h"

#include "model/game/labels.h"
#include "model/project/drafts.h"

#include <set>

namespace steelyard {
namespace {

struct CaveatIndex {
    QStringList names;
    QMultiHash<Path, qsizetype> byRecord; ///< An empty path stands for every result.
    DependenciesPtr dependencies;
};

/// Thousands of simulations ask the same few hundred records.
struct KeptCaveats {
    std::mutex mutex;
    std::shared_ptr<const CaveatIndex> index;
};

CaveatIndex indexCaveats(const Snapshot& snapshot) {
    ReadSet reads;
    Environment environment(snapshot, &reads);
    CaveatIndex index;
    const std::vector<RecordId> ids = environment.finishedMembers(tables::caveats);
    for (const RecordId& id : snapshot.builtIn(tables::caveats) ? ids : std::vector<RecordId>()) {
        const auto caveat = environment.record<CaveatFields>(id);
        if (caveat[&CaveatFields::everything])
            index.byRecord.insert({}, index.names.size());
        for (const FieldDef& def : declared<CaveatFields>().defs()) {
            for (const Data& link : environment.field(tables::caveats, id, def.id).data().list())
                index.byRecord.insert({def.element().table, RecordId(link.text())}, index.names.size());
        }
        index.names << caveat.title();
    }
    index.dependencies = std::make_shared<const Dependencies>(snapshot, std::move(reads));
    return index;
}

std::shared_ptr<const CaveatIndex> keptIndex(const Snapshot& snapshot) {
    auto& kept = snapshot.memory<KeptCaveats>();
    const std::scoped_lock lock(kept.mutex);
    if (!kept.index || !kept.index->dependencies->holdIn(snapshot))
        kept.index = std::make_shared<const CaveatIndex>(indexCaveats(snapshot));
    return kept.index;
}

} // namespace

CaveatFields::CaveatFields() = default;

Field touchedRecords(const TableId& table, const QString& label) {
    return referencesTo(table, table.text(), label, Tr::tr("It marks each result that involves one of these."))
        .formOnly()
        .rare()
        .group(Tr::tr("May touch"));
}

TableSchema caveatsTable() {
    return builtInTable<CaveatFields>(
        TableGroup::Rules, Tr::tr("Not simulated"),
        Tr::tr("What the game does and this project does not. Make one a draft if it does not matter."));
}

QStringList caveatsOn(Environment& environment) {
    const std::shared_ptr<const CaveatIndex> index = keptIndex(environment.snapshot());
    std::set<qsizetype> found;
    const auto takeThoseOn = [&](const Path& record) {
        const auto [first, last] = index->byRecord.equal_range(record);
        found.insert(first, last);
    };
    for (const Read& read : index->names.isEmpty() ? std::vector<Read>() : environment.reads()->all()) {
        if (read.kind == Read::Kind::Record)
            takeThoseOn({read.table, read.record});
    }
    environment.reads()->add(index->dependencies);
    // Those about this very result come first, since only the first few are shown.
    QStringList names;
    const auto nameThem = [&] {
        for (const qsizetype position : std::exchange(found, {}))
            names << index->names[position];
    };
    nameThem();
    takeThoseOn({});
    nameThem();
    names.removeDuplicates();
    return names;
}

QString caveatSentence(const QStringList& caveats) {
    return caveats.isEmpty() ? QString()
                             : Tr::tr("Not simulated, and may change this: %1.").arg(firstOf(caveats, 3, "; "));
}

std::vector<Problem> caveatProblems(const Snapshot& snapshot) {
    std::vector<Problem> problems;
    const Table* table = snapshot.builtIn(tables::caveats);
    for (const RecordId& id : finishedRecords(table))
        problems.push_back({Severity::Warning, Path{tables::caveats, id},
                            Tr::tr("not simulated: %1").arg(table->titleOf(*table->find(id)))});
    return problems;
}

} // namespace steelyard
