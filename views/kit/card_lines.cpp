#include "views/kit/card_lines.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/labels.h"
#include "model/project/cell_formula.h"
#include "model/simulation/evaluator.h"
#include "views/kit/display_text.h"
#include "views/kit/record_look.h"

namespace steelyard {
namespace {

constexpr qsizetype longestCardValue = 14;

/// A number, or dice as they are typed. A longer formula gives way to what it comes to.
QString shortValue(const Snapshot& snapshot, const Path& place, const FieldDef& def, const Data& value) {
    if (value.isText() && value.text().size() <= longestCardValue && def.type == FieldType::Formula)
        return value.text();
    if (value.isNumber())
        return numberTextAt(snapshot, place,
                            value.isInteger() ? value.number() : roundedText(value.number(), 4).toDouble());
    const Result<Answer> answer = Evaluator().evaluate(snapshot, {"mean(" + place.text() + u')'});
    return answer && answer->value.isNumeric()
               ? numberTextAt(snapshot, place, roundedText(answer->value.number(), 4).toDouble())
               : Tr::tr("varies");
}

void addSentences(const Snapshot& snapshot, const FieldDef& def, const Data& list, std::vector<CardLine>& lines) {
    for (const Data& entry : list.list()) {
        const FieldDef& subject = def.parts.front();
        const QString text = displayText(snapshot, def, entry);
        // A plain one reads "+20% Damage". One that reads a column of its own record has that column's line.
        if (entry[u"amount"].isNumber() && !text.isEmpty() && QStringView(u"+-×÷").contains(text.front()))
            lines.push_back({text.section(u' ', 1), text.section(u' ', 0, 0), true});
        else if (!entry[u"amount"].text().contains(u"this."))
            lines.push_back({displayText(snapshot, subject, entry[subject.id.text()]), Tr::tr("varies"), true});
    }
}

void addLines(const Snapshot& snapshot, const Path& place, const FieldDef& def, const Data& value,
              std::vector<CardLine>& lines) {
    const bool isFilledList = def.builtIn && def.type == FieldType::List && !value.list().empty();
    if (def.isNumeric() || def.type == FieldType::Formula || def.type == FieldType::Computed) {
        const QString text = shortValue(snapshot, place, def, value);
        // A sheet's column has a value for every record, also for those that it is not about.
        if (def.builtIn || (text != u"0" && (def.type != FieldType::Computed || text != Tr::tr("varies"))))
            lines.push_back({def.title(), (text + u' ' + def.unit).trimmed()});
    } else if (def.type == FieldType::List && def.element().presentation == Presentation::Sentence) {
        addSentences(snapshot, def.element(), value, lines);
    } else if (def.type == FieldType::Map && (def.element().isNumeric() || def.element().type == FieldType::Formula)) {
        for (const auto& [key, entry] : value.map()) {
            const QString name = recordTitle(snapshot, {def.keyTable, RecordId(key)});
            lines.push_back({def.id == idOf(&CharacterFields::stats) ? name : def.title() + ": " + name,
                             shortValue(snapshot, place / key, def.element(), entry)});
        }
    } else if (def.id == idOf(&ItemFields::useStatus) ||
               (isFilledList && def.element().table != tables::tags && def.element().type == FieldType::Reference)) {
        lines.push_back({def.title() + ": " + displayText(snapshot, def, value), {}, true});
    } else if (isFilledList && def.element().isComposite()) {
        lines.push_back({def.title(), QString::number(value.list().size())});
    } else if (value.isTrue() && def.id != fields::draft) {
        lines.push_back({def.title()});
    }
}

} // namespace

std::vector<CardLine> cardLines(const Snapshot& snapshot, const Path& record) {
    const Table* table = snapshot.table(record.table);
    const Record* own = snapshot.record(record.table, record.record);
    if (!own)
        return {};
    std::vector<CardLine> lines;
    std::vector<CardLine> minor;
    for (const FieldDef& def : table->schema().fields) {
        const Data value = table->inheritedValue(*own, def);
        if ((value.isEmpty() && def.type != FieldType::Computed) || def.id == idOf(&ContainerFields::count) ||
            def.id == idOf(&ItemFields::price))
            continue;
        const bool isMinor = def.id == idOf(&ItemFields::weight) || def.id == idOf(&ItemFields::stack) || def.rare;
        addLines(snapshot, record / def.id, def, value, isMinor ? minor : lines);
    }
    std::ranges::stable_partition(lines, [](const CardLine& it) { return !it.value.isEmpty(); });
    lines.insert(lines.end(), minor.begin(), minor.end());
    return lines;
}

QString cardPrice(const Snapshot& snapshot, const Path& record) {
    const Result<Cell> price = snapshot.cell(record / &ItemFields::price);
    if (!price || price->value.isEmpty())
        return {};
    const RecordId currency(snapshot.value(record / &ItemFields::currency).text());
    return (shortValue(snapshot, record / &ItemFields::price, price->def, price->value) + u' ' +
            recordTitle(snapshot, {tables::currencies, currency}))
        .trimmed();
}

QString cardText(const Snapshot& snapshot, const Path& record) {
    QStringList texts{recordTitle(snapshot, record)};
    for (const CardLine& line : cardLines(snapshot, record))
        texts << line.label + (line.value.isEmpty() ? QString() : ": " + line.value);
    texts << snapshot.value(record / &ItemFields::description).text();
    return texts.join(u'\n');
}

} // namespace steelyard
