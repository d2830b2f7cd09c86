#include "model/import/cell_reading.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/formats/ini.h"
#include "model/import/unreal_text.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

bool isOneOf(QStringView text, std::initializer_list<QStringView> words) {
    return std::ranges::any_of(words,
                               [text](QStringView word) { return word.compare(text, Qt::CaseInsensitive) == 0; });
}

/// `text` without the separators between groups of three digits, if it has that form with this decimal mark.
std::optional<QString> ungrouped(QStringView text, QChar decimal) {
    static const QRegularExpression grouped(
        R"(^[-+−]?[1-9]\d{0,2}([,. '’\x{a0}\x{202f}\x{2009}])\d{3}(?:\1\d{3})*([.,]\d+)?\s?%?$)");
    const auto isSeparator = [decimal](QChar c) { return !c.isLetterOrNumber() && c != decimal && c != u'-'; };
    if (text.size() < 5 || std::ranges::none_of(text, isSeparator))
        return std::nullopt;
    const QRegularExpressionMatch match = grouped.match(text.toString());
    const QString fraction = match.captured(2);
    if (!match.hasMatch() || match.captured(1) == decimal || (!fraction.isEmpty() && fraction.front() != decimal))
        return std::nullopt;
    return text.toString().remove(match.captured(1));
}

bool hasMark(QStringView text) {
    return text.contains(u',') || text.contains(u'.');
}

QStringView withoutUnit(QStringView text, const QString& unit) {
    if (unit.isEmpty() || unit == u"%" || (!text.startsWith(unit) && !text.endsWith(unit)))
        return text;
    return (text.startsWith(unit) ? text.mid(unit.size()) : text.chopped(unit.size())).trimmed();
}

Result<Data> readNumberCell(const FieldDef& def, QStringView text, DecimalMarks marks) {
    const QStringView bare = withoutUnit(withoutIniComment(text.trimmed()), def.unit);
    if (text.trimmed().isEmpty() || isPlaceholder(bare))
        return Data();
    if (const std::optional<Data> number = numberBy(bare, marks))
        return def.type == FieldType::Integer && !number->isInteger() ? Data::fromNumber(number->number()) : *number;
    if (looksNumeric(bare)) {
        return Failure{
            Tr::tr("\"%1\" is ambiguous: its mark may stand for decimals or for thousands. Choose the decimal "
                   "mark (--decimal comma or --decimal point)")
                .arg(bare)};
    }
    return Data(def.type == FieldType::Formula ? diceOf(bare).value_or(text.toString()) : text.toString());
}

Result<Data> conformed(const FieldDef& def, const FileValue& value, DecimalMarks marks) {
    if (def.type == FieldType::List && value.shape().isList()) {
        // A long list is copied only if its field reads it differently.
        const Data::List& given = value.shape().list();
        Data::List entries;
        for (std::size_t i = 0; i < given.size(); ++i) {
            const Result<Data> read = readCell(def.element(), value.entryAt(i), marks);
            if (!read)
                return read;
            if (entries.empty() && *read != given[i])
                entries = given;
            if (!entries.empty())
                entries[i] = *read;
        }
        return entries.empty() ? value.shape() : Data(std::move(entries));
    }
    const FileValue map = def.type == FieldType::List ? value : fromKeyValueList(value);
    if (!map.shape().isMap() || def.type == FieldType::List)
        return value.guessed();
    Data::Map entries;
    for (const auto& [key, entry] : map.entries()) {
        const Result<Data> read = def.inside(key) ? readCell(*def.inside(key), entry, marks) : entry.guessed();
        if (!read)
            return read;
        entries.emplace_back(key, *read);
    }
    return Data(std::move(entries));
}

/// JSON, Unreal's brackets, or entries between commas or semicolons: `a, b` and `fire: 5; cold: 2`.
Result<Data> readCompositeCell(const FieldDef& def, const QString& text, DecimalMarks marks) {
    if (text.trimmed().isEmpty())
        return Data();
    if (const Result<Data> json = parseJson(text.toUtf8()); json && (json->isList() || json->isMap()))
        return conformed(def, FileValue::ofTyped(*json), marks);
    if (const std::optional<Data> unreal = parseUnrealText(text))
        return conformed(def, FileValue::ofTyped(*unreal), marks);
    if (def.type == FieldType::SubRecord || def.element().isComposite())
        return Data(text);
    static const QRegularExpression strong(R"([;|\n])");
    static const QRegularExpression sign("[:=]");
    Data::List list;
    Data::Map map;
    for (const QString& part : text.contains(strong) ? text.split(strong) : text.split(u',')) {
        const QString entry = part.trimmed();
        if (const qsizetype at = entry.indexOf(sign); at > 0 && def.type == FieldType::Map)
            map.emplace_back(entry.left(at).trimmed(), entry.mid(at + 1).trimmed());
        else if (!entry.isEmpty())
            list.emplace_back(entry);
    }
    // A map whose entries start as 1 holds counts, so `2 Ore + Wood` will do.
    if (def.type == FieldType::Map && !list.empty() && (def.element().startValue != Data(1) || looksNumeric(text)))
        return Data(text);
    for (const Data& entry : def.type == FieldType::Map ? list : Data::List()) {
        for (const QString& part : entry.text().split(" + ")) {
            const auto readings = countedNames(part.trimmed());
            map.push_back(readings.empty() ? std::pair(part.trimmed(), Data(1)) : readings.front());
        }
    }
    return conformed(def, FileValue::ofTyped(def.type == FieldType::Map ? Data(map) : Data(list)), marks);
}

} // namespace

void DecimalMarks::add(const FileValue& value) {
    // Only a mark that has not been met yet can tell anything new.
    const QString text = value.written.text();
    if (!value.typed.isEmpty() || (!text.contains(u',') && (point || !text.contains(u'.'))))
        return;
    const bool asComma = numberWith(text, u',').has_value();
    const bool asPoint = numberWith(text, u'.').has_value();
    comma = comma || (asComma && !asPoint);
    point = point || (asPoint && !asComma);
}

std::optional<Data> numberWith(QStringView text, QChar decimal) {
    const std::optional<QString> joined = ungrouped(text, decimal);
    const QStringView digits = joined ? *joined : text;
    if (decimal == u',' && digits.contains(u'.'))
        return std::nullopt;
    return parseNumber(digits, decimal == u',' ? DecimalMark::PointOrComma : DecimalMark::Point);
}

std::optional<Data> numberBy(QStringView text, DecimalMarks marks) {
    std::optional<Data> asPoint = numberWith(text, u'.');
    if (!hasMark(text) || (asPoint && !marks.comma && !marks.doubtsPoint && !text.contains(u',')))
        return asPoint;
    std::optional<Data> asComma = numberWith(text, u',');
    if (!asPoint || !asComma)
        return asPoint ? asPoint : asComma;
    if (!marks.isSettled())
        return text.contains(u',') || marks.doubtsPoint ? std::nullopt : asPoint;
    return marks.comma ? asComma : asPoint;
}

bool looksNumeric(QStringView text) {
    if (text.size() > 1 && text[0] == u'0' && text[1].isDigit())
        return false;
    return numberWith(text, u'.') || (hasMark(text) && numberWith(text, u','));
}

QString unitOf(const QString& text) {
    // A number with a plus sign and a word, as in "+2 bite", is a phrase.
    static const QRegularExpression withUnit(
        R"(\A(?:(\p{Sc})\s*[-\d].*|(?!\+).*\d(?:\s*(\p{Sc})|\s+(\p{L}[\p{L}./]{0,7})))\z)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = withUnit.match(text);
    const QString unit = match.captured(1) + match.captured(2) + match.captured(3);
    return !unit.isEmpty() && looksNumeric(withoutUnit(text, unit)) ? unit : QString();
}

bool isPlaceholder(QStringView text) {
    return text.size() <= 4 && !text.isEmpty() && !text.front().isDigit() &&
           isOneOf(text, {u"-", u"--", u"–", u"—", u"n/a", u"na", u"#n/a", u"null", u"none", u"nan", u"н/д"});
}

std::optional<bool> booleanOf(QStringView text) {
    text = withoutIniComment(text.trimmed());
    if (isOneOf(text, {u"true", u"yes", u"on", u"y", u"1", u"да", u"истина", u"wahr", u"vrai", u"✓", u"✔"}))
        return true;
    if (isOneOf(text, {u"false", u"no", u"off", u"n", u"0", u"нет", u"ложь", u"falsch", u"faux"}))
        return false;
    return std::nullopt;
}

std::optional<QString> diceOf(QStringView text) {
    static const QString rule = R"(!?(?:(?:[kK][hHlL]?|[dD][hHlL])\d*|[cC][sS]>=?\d+)?)";
    static const QRegularExpression dice(R"(\A(?:\d+\s*[-+]\s*)?\d*[dDкКдД]\d+)" + rule +
                                         R"((?:\s*[-+−*]\s*(?:\d*[dDкКдД]\d+)" + rule + R"(|\d+))*\z)");
    static const QRegularExpression letter("[DкКдД]");
    static const QRegularExpression loneDie(R"((?<![\d!])d)");
    const auto isDie = [](QChar c) { return QStringView(u"dDкКдД").contains(c); };
    if (text.size() > 40 || std::ranges::none_of(text, [](QChar c) { return c.isDigit(); }) ||
        std::ranges::none_of(text, isDie) || !dice.match(text.toString()).hasMatch())
        return std::nullopt;
    return text.toString().replace(letter, "d").replace(loneDie, "1d");
}

std::vector<std::pair<QString, Data>> countedNames(const QString& text) {
    static const QRegularExpression leading(R"(\A(?<count>\d+(?:\.\d+)?)\s*(?:[×*]|[xх](?=\s))?\s*(?<name>.+)\z)");
    static const QRegularExpression trailing(R"(\A(?<name>.+?)\s*(?:[×*:]|\s[xх]|\()\s*(?<count>\d+(?:\.\d+)?)\)?\z)");
    std::vector<std::pair<QString, Data>> readings;
    for (const QRegularExpression* form : {&trailing, &leading}) {
        if (const QRegularExpressionMatch match = form->match(text); match.hasMatch())
            readings.emplace_back(match.captured("name"), parseNumber(match.captured("count")).value_or(Data()));
    }
    return readings;
}

Data guessedValue(const QString& text) {
    const std::optional<Data> number = parseNumber(text);
    return number && (valueText(*number) == text || flatText(*number) == text) ? *number : text;
}

FileValue fromKeyValueList(const FileValue& list) {
    Data::Map typed;
    Data::Map written;
    for (const auto& entry : list.entries()) {
        const FileValue& pair = entry.second;
        const bool isUnreal = pair.shape().list().size() == 2;
        const FileValue key = pair[isUnreal ? "1" : "key"];
        const FileValue value = pair[isUnreal ? "2" : "value"];
        if ((!isUnreal && pair.shape().map().size() != 2) || key.isBlank() || key.isComposite() ||
            value.shape().isEmpty())
            return list;
        typed.emplace_back(key.text(), value.typed);
        written.emplace_back(key.text(), value.written);
    }
    return list.shape().isList() ? FileValue{std::move(typed), std::move(written)} : list;
}

Result<Data> readCell(const FieldDef& def, const FileValue& value, DecimalMarks marks) {
    if (value.isComposite())
        return def.isComposite() ? conformed(def, value, marks) : value.guessed();
    if (value.isBlank())
        return Data();
    const Data& typed = value.typed;
    const auto written = [&value] { return value.text(); };
    switch (def.type) {
    case FieldType::Integer:
        if (!typed.isNumber())
            return readNumberCell(def, written(), marks);
        return typed.isInteger() ? typed : Data::fromNumber(typed.number());
    case FieldType::Number:
    case FieldType::Formula:
        if (typed.isNumber() || (typed.isBoolean() && def.type == FieldType::Formula))
            return typed;
        return readNumberCell(def, written(), marks);
    case FieldType::Boolean: {
        const std::optional<bool> flag = typed.isBoolean() ? typed.isTrue() : booleanOf(written());
        if (flag)
            return Data(*flag);
        return isPlaceholder(written()) ? Data() : Data(written());
    }
    case FieldType::Choice:
        for (const bool byLabel : {false, true}) {
            for (const Option& option : def.options) {
                if (byLabel ? isOneOf(written(), {option.id, option.label}) : option.id == written())
                    return Data(option.id);
            }
        }
        return Data(written());
    case FieldType::Any:
        if (typed.isEmpty() && !written().contains(u',') && looksNumeric(written()))
            return numberWith(written(), u'.').value_or(written());
        return typed.isEmpty() ? parseValue(def, written()) : typed;
    case FieldType::Reference:
        return isPlaceholder(written()) ? Data() : Data(written());
    default:
        return def.isComposite() ? readCompositeCell(def, written(), marks) : Data(written());
    }
}

} // namespace steelyard
