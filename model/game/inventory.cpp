#include "model/game/inventory.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/gear.h"
#include "model/game/gear_fields.h"
#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/references.h"

namespace steelyard {
namespace {

bool isPlainContainer(const Record& container) {
    return container.fields.with(idOf(&ContainerFields::item).text(), {})
        .with(idOf(&ContainerFields::count).text(), {})
        .map()
        .empty();
}

Result<Snapshot> withItemAdded(const Snapshot& snapshot, const Path& contents, const RecordId& item) {
    const Data held = snapshot.value(contents);
    const qint64 stack = snapshot.value({tables::items, item, idOf(&ItemFields::stack)}).integer();
    for (const Data& id : held.list()) {
        const Record* container = snapshot.record(tables::containers, RecordId(id.text()));
        const Path count{tables::containers, RecordId(id.text()), idOf(&ContainerFields::count)};
        if (container && isPlainContainer(*container) &&
            (*container)[idOf(&ContainerFields::item)].text() == item.text() && snapshot.value(count).integer() < stack)
            return setValue(snapshot, count, snapshot.value(count).integer() + 1);
    }
    const auto [withContainer, container] = newContainer(snapshot, contents.record, item);
    return setValue(withContainer, contents.entry(held.list().size()), container.text());
}

/// `list` without the first entry that is this id.
Data withoutEntry(const Data& list, const RecordId& id) {
    Data::List entries = list.list();
    if (const auto found = std::ranges::find(entries, Data(id.text())); found != entries.end())
        entries.erase(found);
    return entries;
}

} // namespace

std::optional<QString> InventoryLoad::excess() const {
    if (maxPlaces && places > *maxPlaces)
        return Tr::tr("needs %1 places, has %2").arg(numberText(places), numberText(*maxPlaces));
    if (maxWeight && withoutNoise(weight) > *maxWeight)
        return Tr::tr("weighs %1, and the limit is %2").arg(roundedText(weight), roundedText(*maxWeight));
    return std::nullopt;
}

double containerWeight(Compiler& compiler, Environment& environment, const RecordId& container) {
    const Gear gear = Gear::inContainer(environment, container);
    if (gear.upgrades.empty() && gear[&ItemFields::weight].isEmpty())
        return 0;
    const double count = environment.record<ContainerFields>(container)[&ContainerFields::count].number();
    const Term weight = compiler.explain(gear.title() + (count == 1 ? "" : " ×" + numberText(count)), [&] {
        return gear.number(compiler, &ItemFields::weight).value_or(0) * count;
    });
    return weight.known()->number();
}

InventoryLoad inventoryLoad(Compiler& compiler, Environment& environment, const RecordId& inventory) {
    const auto limit = [&](FormulaField InventoryFields::* field) {
        const StoredFormula stored = environment.record<InventoryFields>(inventory)[field];
        return stored.isEmpty() ? std::nullopt : std::optional(stored.fixedNumber(compiler));
    };
    InventoryLoad load{.maxPlaces = limit(&InventoryFields::maxCount), .maxWeight = limit(&InventoryFields::maxWeight)};
    for (const RecordId& container : environment.record<InventoryFields>(inventory)[&InventoryFields::contents].ids()) {
        ++load.places;
        load.weight += containerWeight(compiler, environment, container);
    }
    return load;
}

std::pair<Snapshot, RecordId> newContainer(const Snapshot& snapshot, const RecordId& holder, const RecordId& item) {
    const Table& containers = *snapshot.table(tables::containers);
    const RecordId id = unusedId(containers, holder.text() + u'_' + item.text());
    return {snapshot.with({putRecord(containers, id, Data::Map{{idOf(&ContainerFields::item).text(), item.text()}})}),
            id};
}

Snapshot dropIfPlain(const Snapshot& snapshot, const RecordId& container) {
    const RecordPtr record = snapshot.table(tables::containers)->share(container);
    if (!record || !isPlainContainer(*record) || !usesOf(snapshot, {{tables::containers, container}}).empty())
        return snapshot;
    return snapshot.with({{tables::containers, record, nullptr}});
}

Result<Snapshot> putInInventory(const Snapshot& snapshot, const RecordId& inventory, const Path& thing) {
    if (thing.table != tables::items && thing.table != tables::containers)
        return Failure{Tr::tr("an inventory holds items and containers")};
    if (!snapshot.record(thing.table, thing.record))
        return noSuchRecord(thing.table, thing.record);
    const Path contents{tables::inventories, inventory, idOf(&InventoryFields::contents)};
    const Data held = snapshot.value(contents);
    if (thing.table == tables::containers && std::ranges::count(held.list(), Data(thing.record.text())) > 0)
        return Failure{Tr::tr("it is already there")};
    Result<Snapshot> filled = thing.table == tables::items
                                  ? withItemAdded(snapshot, contents, thing.record)
                                  : setValue(snapshot, contents.entry(held.list().size()), thing.record.text());
    if (!filled)
        return filled;
    return editByRules(*filled, [&](Compiler& compiler, Environment& environment) -> Result<Snapshot> {
        const Gear gear = thing.table == tables::items ? Gear(environment, thing.record)
                                                       : Gear::inContainer(environment, thing.record);
        if (gear.cannotBeCarried())
            return Failure{Tr::tr("%1 exists only while it is equipped").arg(gear.title())};
        const std::optional<QString> excess = inventoryLoad(compiler, environment, inventory).excess();
        return excess ? Failure{*excess} : filled;
    });
}

Result<Snapshot> takeFromInventory(const Snapshot& snapshot, const RecordId& inventory, const RecordId& container) {
    const Path contents{tables::inventories, inventory, idOf(&InventoryFields::contents)};
    const Data held = snapshot.value(contents);
    if (std::ranges::count(held.list(), Data(container.text())) == 0)
        return noSuchRecord(TableId(contents.text()), container);
    const Path count{tables::containers, container, idOf(&ContainerFields::count)};
    if (const qint64 stacked = snapshot.value(count).integer(); stacked > 1)
        return setValue(snapshot, count, stacked > 2 ? Data(stacked - 1) : Data());
    const Result<Snapshot> emptied = setValue(snapshot, contents, withoutEntry(held, container));
    return emptied ? dropIfPlain(*emptied, container) : emptied;
}

} // namespace steelyard
