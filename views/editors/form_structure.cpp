#include "views/editors/form_structure.h"

#include "model/game/gear_fields.h"
#include "model/game/item_kinds.h"
#include "model/game/number_range.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"
#include "views/kit/display_text.h"

namespace steelyard {
namespace {

bool isSelected(const Snapshot& snapshot, const Path& owner, const FieldDef& def) {
    return def.shownFor.isEmpty() || def.shownFor.contains(snapshot.value(owner / def.selector).text());
}

void describeStructure(const Snapshot& snapshot, const Path& path, QStringList& lines) {
    const Result<Cell> cell = snapshot.cell(path);
    if (!cell)
        return;
    const FieldDef& def = cell->def;
    lines << path.text() + u'/' + QString::number(static_cast<int>(def.type)) + def.label + def.unit + fieldHelp(def) +
                 def.table.text() + (def.isComposite() && cell->value.isText() ? "!" : "") +
                 (isCellFormula(cell->value) ? "=" : "");
    for (const Option& option : def.options)
        lines << option.id;
    if (path.table == tables::tunings && def.type == FieldType::Formula)
        lines << cell->value.text();
    // Chips are made with their text, and do not follow it.
    if (def.type == FieldType::List &&
        (def.element().type == FieldType::Reference || !def.element().fieldsOf.isEmpty()))
        lines << displayText(snapshot, def, cell->value) + (cell->isOwn ? "" : "*") + valueText(cell->value);
    for (std::size_t i = 0; def.type == FieldType::List && i < cell->value.list().size(); ++i)
        describeStructure(snapshot, path.entry(i), lines);
    for (const QString& key : def.type == FieldType::Map ? shownKeys(snapshot, *cell) : QStringList()) {
        lines << displayText(snapshot, {.type = FieldType::Reference, .table = def.keyTable}, key);
        describeStructure(snapshot, path / key, lines);
    }
    for (const FieldDef& part : def.parts) {
        if (def.type == FieldType::SubRecord && isShown(snapshot, path, part))
            describeStructure(snapshot, path / part.id, lines);
    }
}

} // namespace

bool isShown(const Snapshot& snapshot, const Path& owner, const FieldDef& def) {
    if (def.presentation == Presentation::OnBench)
        return false;
    const bool isItem = owner == Path{tables::items, owner.record};
    if (!def.rare && (isItem ? kindHasField(snapshot, RecordId(snapshot.value(owner / &ItemFields::kind).text()), def)
                             : isSelected(snapshot, owner, def)))
        return true;
    const Result<Cell> cell = snapshot.cell(owner / def.id);
    return cell && (cell->isOwn || ((isItem || def.rare) && cell->value != def.defaultValue));
}

std::vector<FieldDef> foldedFields(const Snapshot& snapshot, const Path& owner, const FieldDef& def) {
    std::vector<FieldDef> folded;
    for (const FieldDef& part : def.parts) {
        if (part.rare && isSelected(snapshot, owner, part) && !isShown(snapshot, owner, part))
            folded.push_back(part);
    }
    return folded;
}

std::optional<Data> withEffectKind(const Snapshot& snapshot, const Path& place, const Data& kind) {
    const Result<Cell> effect =
        place.keys.isEmpty() || place.keys.back() != u"do" ? Failure{} : snapshot.cell(place.parent());
    if (!effect || effect->def.presentation != Presentation::Effect || snapshot.value(place) == kind)
        return std::nullopt;
    Data changed = effect->value.with("do", kind);
    for (const FieldDef& part : effect->def.parts) {
        const QString& id = part.id.text();
        // An attack's amount would take the place of its rule.
        const bool applies = part.shownFor.contains(kind.text()) && (id != u"amount" || kind.text() != u"attack");
        if (part.selector.text() == u"do" && !applies)
            changed = changed.with(id, {});
        else if (applies && changed[id].isEmpty() && kind.text() != u"revive" &&
                 QStringList{"amount", "status", "item", "character", "ability"}.contains(id))
            changed = changed.with(id, id == u"amount" ? Data(1) : newEntry(snapshot, part));
    }
    return changed;
}

bool offersEveryKey(const Snapshot& snapshot, const FieldDef& map) {
    constexpr std::size_t few = 24;
    const Table* keys = snapshot.table(map.keyTable);
    return keys && map.inGrid && keys->records().size() <= few;
}

QStringList shownKeys(const Snapshot& snapshot, const Cell& map) {
    QStringList keys;
    if (offersEveryKey(snapshot, map.def)) {
        for (const RecordPtr& record : snapshot.table(map.def.keyTable)->records())
            keys << record->id.text();
    }
    for (const auto& entry : map.value.map())
        keys << entry.first;
    keys.removeDuplicates();
    return keys;
}

Data shownValue(const Snapshot& snapshot, const Path& path, const Cell& cell) {
    const bool isChance =
        cell.def.presentation == Presentation::Share || (cell.def.builtIn && cell.def.id.text() == u"chance");
    const bool isShare =
        cell.value.isNumber() && (isChance || (cell.def.id.text() == u"amount" &&
                                               snapshot.value(path.parent() / "operation").text() == u"percent"));
    if (isShare)
        return numberText(withoutNoise(cell.value.number() * 100)) + u'%';
    return cell.value.isEmpty() ? fallbackStat(snapshot, path) : editedValue(snapshot, path, cell.value);
}

std::vector<Option> numberFields(const Snapshot& snapshot, const TableId& table) {
    std::vector<Option> options;
    for (const FieldDef& def : snapshot.table(table)->schema().fields) {
        if (def.isNumeric() || def.type == FieldType::Formula)
            options.push_back({def.id.text(), def.title()});
    }
    return options;
}

Data newEntry(const Snapshot& snapshot, const FieldDef& def) {
    if (!def.defaultValue.isEmpty() || !def.startValue.isEmpty())
        return def.startValue.isEmpty() ? def.defaultValue : def.startValue;
    switch (def.type) {
    case FieldType::Boolean:
        return false;
    case FieldType::Text:
        return def.fieldsOf.isEmpty() ? QString("") : numberFields(snapshot, def.fieldsOf).front().id;
    case FieldType::Choice:
        return def.options.front().id;
    case FieldType::Reference: {
        const Table* table = snapshot.table(def.table);
        return table && !table->records().empty() ? table->records().front()->id.text() : Data();
    }
    case FieldType::List:
        return Data::List{};
    case FieldType::Map:
        return Data::Map{};
    case FieldType::SubRecord:
        if (def.presentation == Presentation::Trigger)
            return Data::Map{{"when", "hit"},
                             {"effects", Data::List{newEntry(snapshot, def.part("effects")->element())}}};
        if (def.presentation == Presentation::Effect && def.part("do"))
            return Data::Map{{"do", "damage"}, {"amount", 1}};
        if (def.presentation == Presentation::Effect)
            return Data(Data::Map{}).with(def.parts[0].id.text(), newEntry(snapshot, def.parts[0]));
        if (def.part("ability") && def.part("ability")->builtIn)
            return Data(Data::Map{}).with("ability", newEntry(snapshot, *def.part("ability")));
        if (def.part("kill_time") && def.part("kill_time")->builtIn)
            return Data::Map{{"kill_time", 60}};
        if (def.presentation != Presentation::Sentence)
            return Data::Map{};
        // A sentence starts whole, and changes nothing yet.
        return Data().with(def.parts[0].id.text(), newEntry(snapshot, def.parts[0])).with(def.parts[2].id.text(), 0);
    default:
        return Data::fromNumber(std::max(0.0, def.min.value_or(0)));
    }
}

QStringList formStructure(const Snapshot& snapshot, const Path& record) {
    QStringList lines;
    const Record* found = snapshot.record(record.table, record.record);
    if (!record.field.isEmpty())
        describeStructure(snapshot, record, lines);
    if (!found || !record.field.isEmpty())
        return lines;
    const TableSchema& schema = snapshot.table(record.table)->schema();
    for (const FieldDef& def : schema.fields) {
        if (isShown(snapshot, record, def))
            describeStructure(snapshot, record / def.id, lines);
    }
    for (const auto& entry : found->fields.map()) {
        if (!schema.field(FieldId(entry.first)))
            lines << entry.first;
    }
    return lines;
}

} // namespace steelyard
