#include "views/kit/display_text.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/inspection/grid_columns.h"
#include "model/inspection/shown_values.h"
#include "model/project/cell_formula.h"
#include "model/project/typed_formula.h"
#include "model/project/value_text.h"
#include "views/kit/record_look.h"

#include <QLocale>

namespace steelyard {
namespace {

DecimalMark markFor(const QString& text) {
    return QLocale().decimalPoint() == u"," || !hasAmbiguousComma(text) ? DecimalMark::PointOrComma
                                                                        : DecimalMark::Point;
}

QString signedAmount(const QString& operation, double amount) {
    if (operation == u"multiply")
        return "×" + roundedText(amount);
    if (operation == u"divide")
        return "÷" + roundedText(1 + amount);
    const QString sign = amount < 0 ? "" : "+";
    return sign + (operation == u"percent" ? roundedText(amount * 100) + u'%' : roundedText(amount));
}

/// "+20% Damage", where the operation has a sign.
std::optional<QString> sentenceText(const Snapshot& snapshot, const FieldDef& def, const Data& value) {
    const Data& amount = value[u"amount"];
    const QString operation = value[u"operation"].text();
    if (def.presentation != Presentation::Sentence || !amount.isNumber() ||
        !QStringList{"", "add", "percent", "multiply", "divide"}.contains(operation))
        return std::nullopt;
    const QString text = signedAmount(operation, amount.number()) + u' ' +
                         displayText(snapshot, def.parts.front(), value[def.parts.front().id.text()]);
    return value[u"condition"].isEmpty() ? text : Tr::tr("%1 (sometimes)").arg(text);
}

QString compositeText(const Snapshot& snapshot, const FieldDef& def, const Data& value) {
    if (const std::optional<QString> sentence = sentenceText(snapshot, def, value))
        return *sentence;
    QStringList parts;
    if (def.type == FieldType::SubRecord) {
        for (const FieldDef& part : def.parts) {
            const Data& own = value[part.id.text()];
            parts << displayText(snapshot, part, own.isEmpty() && part.inGrid ? part.defaultValue : own);
        }
        parts.removeAll(QString());
        return parts.join(u' ');
    }
    for (const Data& entry : value.list())
        parts << displayText(snapshot, def.element(), entry);
    for (const auto& [key, entry] : value.map())
        parts << recordTitle(snapshot, {def.keyTable, RecordId(key)}) + ": " +
                     displayText(snapshot, def.element(), entry);
    return parts.join(def.element().isComposite() ? "; " : ", ");
}

} // namespace

QString displayText(const Snapshot& snapshot, const FieldDef& def, const Data& value) {
    if (value.isBoolean())
        return Value(value.isTrue()).displayText();
    if (isCellFormula(value))
        return "= " + value[cellFormulaKey].text().left(500).simplified();
    if (def.isComposite() && (value.isList() || value.isMap()))
        return compositeText(snapshot, def, value);
    if (def.type == FieldType::Reference && value.isText())
        return recordTitle(snapshot, {def.table, RecordId(value.text())});
    if (const Table* table = snapshot.table(def.fieldsOf); table && table->schema().field(FieldId(value.text())))
        return table->schema().field(FieldId(value.text()))->title();
    if (const auto option = std::ranges::find(def.options, value.text(), &Option::id); option != def.options.end())
        return option->label;
    return valueText(value).left(500).replace(u'\n', " ⏎ ").simplified();
}

QString placeText(const Snapshot& snapshot, const Path& place) {
    const QString table = describePath(snapshot, {place.table});
    return place.record.isEmpty() ? describePath(snapshot, place) : table + " › " + describePath(snapshot, place);
}

QString fieldHelp(const FieldDef& def) {
    QStringList lines{def.help};
    if (const QString formula = formulaBehind(def, def.defaultValue); !formula.isEmpty())
        lines << "= " + formula.left(500);
    if (def.min && def.max)
        lines << Tr::tr("From %1 to %2.").arg(numberText(*def.min), numberText(*def.max));
    else if (def.min || def.max)
        lines << (def.min ? Tr::tr("At least %1.") : Tr::tr("At most %1."))
                     .arg(numberText(def.min ? *def.min : *def.max));
    if (!def.id.isEmpty())
        lines << Tr::tr("In formulas: %1").arg(def.id.text());
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Data parseTyped(const FieldDef& def, const QString& text) {
    return parseValue(def, text, markFor(text));
}

Result<Data> parseTypedAt(const Snapshot& snapshot, const Path& path, const FieldDef& def, const QString& text) {
    const std::optional<Data> number = def.type == FieldType::Text ? std::nullopt : parseNumber(text, markFor(text));
    if (number && std::abs(number->number()) >= 1 && !text.contains(u'%') && formatAt(snapshot, path).contains(u'%'))
        return parseTyped(def, text.trimmed() + u'%');
    return typedValue(snapshot, path, def, text, markFor(text));
}

Data editedValue(const Snapshot& snapshot, const Path& path, const Data& value) {
    if (!value.isNumber() || !formatAt(snapshot, path).contains(u'%'))
        return value;
    return numberText(withoutNoise(value.number() * 100)) + u'%';
}

QString numberTextAt(const Snapshot& snapshot, const Path& path, const Value& value) {
    return answerText({value}, formatAt(snapshot, path));
}

} // namespace steelyard
