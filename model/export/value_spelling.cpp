#include "model/base/number_text.h"
#include "model/export/value_writer.h"
#include "model/formats/format.h"
#include "model/import/unreal_text.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// By moving the point, since multiplying would add noise.
QString timesHundred(const QString& digits) {
    const QString fraction = digits.section(u'.', 1).leftJustified(2, u'0');
    const std::optional<Data> moved =
        parseNumber(digits.section(u'.', 0, 0) + fraction.left(2) + u'.' + fraction.mid(2) + u'0');
    return moved ? valueText(*moved) : digits;
}

QString inGroups(QString whole, QChar separator) {
    for (qsizetype at = whole.size() - 3; at > (whole.startsWith(u'-') ? 1 : 0); at -= 3)
        whole.insert(at, separator);
    return whole;
}

QString diceLike(QString dice, const QString& model) {
    static const QRegularExpression die("(\\d*)([dDкКдД])");
    static const QRegularExpression single("\\A1d");
    const QRegularExpressionMatch match = die.match(model);
    if (match.capturedLength(1) == 0)
        dice.replace(single, "d");
    static const QRegularExpression letter("d(?=\\d)");
    return dice.replace(letter, match.captured(2));
}

/// What stands between the entries of `a, b`.
QString separatorIn(const QString& list) {
    static const QRegularExpression strong(R"( ?[;|\n] ?)");
    static const QRegularExpression comma(", ?");
    const QString found = (list.contains(strong) ? strong : comma).match(list).captured();
    return found.isEmpty() ? "," : found;
}

} // namespace

QString numberLike(const Data& number, const QString& model, DecimalMarks marks) {
    static const QRegularExpression hexadecimal(R"(\A0x([0-9a-fA-F]+)\z)");
    static const QRegularExpression parts(
        R"(\A(\p{Sc}\s*)?([-+−]?)([.,]?\d(?:[\d.,'’\x{a0}\x{202f}\x{2009}]| (?=\d))*)(?:[eE][-+]?\d+)?(.*)\z)",
        QRegularExpression::DotMatchesEverythingOption);
    const Data exact = number.isInteger() ? number : Data::fromNumber(number.number());
    if (const QRegularExpressionMatch match = hexadecimal.match(model);
        match.hasMatch() && exact.isInteger() && exact.integer() >= 0) {
        const QString digits = QString::number(exact.integer(), 16).rightJustified(match.capturedLength(1), u'0');
        return "0x" + (model == model.toLower() ? digits : digits.toUpper());
    }
    const QRegularExpressionMatch match = parts.match(model);
    const QString old = match.captured(3);
    const bool isComma = old.contains(u',') || old.contains(u'.')
                             ? numberWith(old, u',') && (marks.comma || !numberWith(old, u'.'))
                             : marks.comma && !marks.point;
    const QChar mark = isComma ? u',' : u'.';
    const QString plain = valueText(exact);
    if (plain.contains(u'e') || !match.hasMatch())
        return QString(plain).replace(u'.', mark);
    const QString digits = match.captured(4).trimmed().startsWith(u'%') ? timesHundred(plain) : plain;
    const QString oldWhole = old.section(mark, 0, 0);
    const auto* const separator = std::ranges::find_if_not(oldWhole, [](QChar c) { return c.isDigit(); });
    QString whole =
        separator == oldWhole.end() ? digits.section(u'.', 0, 0) : inGroups(digits.section(u'.', 0, 0), *separator);
    // Zeros at the end show a fixed number of decimals. Other decimals show only that it is no integer.
    const QString oldFraction = old.section(mark, 1);
    const bool isReal = !oldFraction.isEmpty() || match.capturedStart(4) > match.capturedEnd(3);
    const QString fraction =
        digits.section(u'.', 1).leftJustified(oldFraction.endsWith(u'0') ? oldFraction.size() : int{isReal}, u'0');
    if (oldWhole.isEmpty() && (whole == u"0" || whole == u"-0"))
        whole.chop(1);
    const QString sign = match.captured(2) == u"+" && !whole.startsWith(u'-') ? "+" : "";
    return match.captured(1) + sign + whole + (fraction.isEmpty() ? QString() : mark + fraction) + match.captured(4);
}

QString booleanLike(bool value, const QString& model) {
    static const std::vector<std::pair<QString, QString>> words{
        {"true", "false"}, {"yes", "no"},      {"on", "off"},      {"y", "n"},      {"1", "0"},
        {"да", "нет"},     {"истина", "ложь"}, {"wahr", "falsch"}, {"vrai", "faux"}};
    for (const auto& [yes, no] : words) {
        if (model.toLower() != yes && model.toLower() != no)
            continue;
        const QString& word = value ? yes : no;
        if (model == model.toLower())
            return word;
        return model == model.toUpper() ? word.toUpper() : word.front().toUpper() + word.mid(1);
    }
    return {};
}

Data withMapsAsPairs(const FieldDef& def, const Data& value) {
    Data::List list;
    Data::Map map;
    for (const Data& entry : value.list())
        list.push_back(withMapsAsPairs(def.type == FieldType::List ? def.element() : def, entry));
    for (const auto& [key, entry] : value.map()) {
        map.emplace_back(key, def.inside(key) ? withMapsAsPairs(*def.inside(key), entry) : entry);
        list.emplace_back(Data::List{key, map.back().second});
    }
    if (value.isMap() && def.type != FieldType::Map)
        return map;
    return value.isList() || value.isMap() ? Data(std::move(list)) : value;
}

std::vector<Spelling> ValueWriter::spellText(const FieldDef& def, const QString& text, const Spelling& model) const {
    QStringList texts;
    // A file that calls records by their names gets a name.
    const Table* table = def.type == FieldType::Reference ? m_snapshot.table(def.table) : nullptr;
    if (table && table->find(RecordId(text)) && !model.isBlank() && !table->find(RecordId(model.text)))
        texts << table->titleOf(*table->find(RecordId(text)));
    if (def.type == FieldType::Formula && diceOf(text) == text && diceOf(model.text))
        texts << diceLike(text, model.text);
    std::vector<Spelling> spellings;
    for (const QString& each : texts << text) {
        if (model.type == ValueType::Number && guessedValue(each).isNumber())
            spellings.push_back({each, ValueType::Number});
        spellings.push_back(
            {each, model.type == ValueType::Untyped && !model.isBlank() ? ValueType::Untyped : ValueType::Text});
    }
    return spellings;
}

std::vector<Spelling> ValueWriter::spellComposite(const FieldDef& def, const Data& value, const QString& model,
                                                  DecimalMarks marks) {
    QStringList texts;
    const bool isJson = model.startsWith(u'[') || model.startsWith(u'{');
    if (const Result<DocumentPtr> json = isJson ? readDocument({}, model.toUtf8(), {.format = "json"}) : Failure{}) {
        const Tree& tree = *(*json)->tree();
        TreeEdits edits;
        patch(tree, NodeId::Root, def, read(def, tree.valueOf(NodeId::Root), marks), value, marks, edits);
        if (const Result<QByteArray> patched = tree.edited(edits))
            texts << QString::fromUtf8(*patched);
    } else if (model.startsWith(u'(')) {
        texts << toUnrealText(withMapsAsPairs(def, value));
    } else if (def.type == FieldType::List || def.type == FieldType::Map) {
        const QString separator = separatorIn(model);
        static const QRegularExpression sign(" ?[:=] ?");
        const QStringList old = model.split(separator.trimmed().isEmpty() ? separator : separator.trimmed());
        const auto entryText = [&](const Data& entry) {
            const auto kept = std::ranges::find_if(old, [&](const QString& it) {
                return meansTheSame(read(def.element(), {{}, it.trimmed()}, marks), entry);
            });
            return kept != old.end()
                       ? kept->trimmed()
                       : spell(def.element(), entry, {old.front().section(sign, -1).trimmed()}, marks, false).text;
        };
        QStringList entries;
        for (const Data& entry : value.list())
            entries << entryText(entry);
        for (const auto& [key, entry] : value.map())
            entries << key + (model.contains(sign) ? sign.match(model).captured() : ": ") + entryText(entry);
        texts << entries.join(separator);
    }
    std::vector<Spelling> spellings;
    for (const QString& text : texts << flatText(value))
        spellings.push_back({text});
    return spellings;
}

Spelling ValueWriter::spell(const FieldDef& def, const Data& value, const Spelling& model, DecimalMarks marks,
                            bool statesTypes) {
    const bool hasModel = !model.isBlank() && model.type != ValueType::Unknown;
    const bool isUntyped = hasModel ? model.type == ValueType::Untyped : !statesTypes;
    const auto asModel = [&](const QString& text, ValueType type) {
        if (isUntyped)
            return Spelling{text};
        return Spelling{text, hasModel && model.type == ValueType::Text && def.type != FieldType::Any ? ValueType::Text
                                                                                                      : type};
    };
    std::vector<Spelling> candidates;
    if (value.isNumber()) {
        const bool keepsQuotes = model.type != ValueType::Text || looksNumeric(model.text);
        const Spelling like =
            asModel(numberLike(value, hasModel ? model.text : QString(), isUntyped ? marks : DecimalMarks()),
                    ValueType::Number);
        // Beside a word such as "none" a number is not in quotes, and a word that follows a number is not its unit.
        if (keepsQuotes)
            candidates.push_back(like);
        candidates.push_back({numberLike(value, {}, isUntyped ? marks : DecimalMarks()),
                              isUntyped ? ValueType::Untyped : ValueType::Number});
        if (!hasModel && statesTypes)
            candidates = {Spelling::of(value)};
    } else if (value.isBoolean()) {
        if (const QString word = booleanLike(value.isTrue(), model.text); !word.isEmpty())
            candidates.push_back(
                asModel(word, model.type == ValueType::Number ? ValueType::Number : Spelling::of(value).type));
        candidates.push_back({flatText(value), isUntyped ? ValueType::Untyped : Spelling::of(value).type});
    } else if (value.isText()) {
        candidates = spellText(def, value.text(), model);
    } else if (!value.isEmpty()) {
        candidates = spellComposite(def, value, model.text, marks);
    } else {
        return Spelling::of(value);
    }
    const auto readsBack = [&](const Spelling& it) { return meansTheSame(read(def, FileValue::of(it), marks), value); };
    const auto fitting = std::ranges::find_if(candidates, readsBack);
    return fitting == candidates.end() ? candidates.back() : *fitting;
}

} // namespace steelyard
