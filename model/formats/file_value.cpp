#include "model/formats/file_value.h"

#include "model/base/json.h"
#include "model/base/number_text.h"

namespace steelyard {
namespace {

Data guessedFromText(const QString& text) {
    if (text.isEmpty())
        return {};
    if (text.compare(u"true", Qt::CaseInsensitive) == 0 || text.compare(u"false", Qt::CaseInsensitive) == 0)
        return text.size() == 4;
    const bool isCode = text.size() > 1 && text[0] == u'0' && text[1].isDigit();
    const bool isPlain = std::ranges::all_of(text, [](QChar c) { return c.isDigit() || c == u'.' || c == u'-'; });
    return isPlain && !isCode ? parseNumber(text).value_or(text) : text;
}

} // namespace

Spelling Spelling::of(const Data& value) {
    if (value.isEmpty())
        return {{}, ValueType::Null};
    if (value.isBoolean())
        return {flatText(value), value.isTrue() ? ValueType::True : ValueType::False};
    return {flatText(value), value.isNumber() ? ValueType::Number : ValueType::Text};
}

FileValue FileValue::of(const Spelling& spelling) {
    switch (spelling.type) {
    case ValueType::Untyped:
        return {{}, spelling.text};
    case ValueType::Text:
        return {spelling.text, spelling.text};
    case ValueType::Number:
        return {programNumber(spelling.text).value_or(spelling.text), spelling.text};
    case ValueType::True:
    case ValueType::False:
        return {spelling.type == ValueType::True, spelling.text};
    case ValueType::Null:
    case ValueType::Unknown:
        break;
    }
    return {};
}

QString FileValue::text() const {
    if (isComposite())
        return flatText(guessed());
    return written.isText() ? written.text() : flatText(typed);
}

FileValue FileValue::entryAt(std::size_t index) const {
    const auto nth = [](const Data& data, std::size_t i) {
        if (i < data.list().size())
            return data.list()[i];
        return i < data.map().size() ? data.map()[i].second : Data();
    };
    return {nth(typed, index), nth(written, index)};
}

std::vector<std::pair<QString, FileValue>> FileValue::entries() const {
    std::vector<std::pair<QString, FileValue>> found;
    for (std::size_t i = 0; i < shape().list().size() + shape().map().size(); ++i)
        found.emplace_back(shape().isMap() ? shape().map()[i].first : QString(), entryAt(i));
    return found;
}

Data FileValue::guessed() const {
    if (written.isEmpty())
        return typed;
    if (!isComposite())
        return typed.isEmpty() ? guessedFromText(written.text()) : typed;
    Data::List list;
    Data::Map map;
    for (const auto& [key, entry] : entries()) {
        if (shape().isList())
            list.push_back(entry.guessed());
        else
            map.emplace_back(key, entry.guessed());
    }
    return shape().isList() ? Data(std::move(list)) : Data(std::move(map));
}

std::optional<Data> programNumber(QStringView text) {
    if (const std::optional<Data> plain = text.endsWith(u'%') ? std::nullopt : parseNumber(text))
        return plain;
    const bool isNegative = text.startsWith(u'-');
    const QString digits = text.mid(isNegative || text.startsWith(u'+') ? 1 : 0).toString().remove(u'_');
    if (digits.isEmpty() || !digits.front().isDigit() || digits.endsWith(u'%'))
        return std::nullopt;
    if (!digits.startsWith(u"0x") && !digits.startsWith(u"0o"))
        return parseNumber(isNegative ? u'-' + digits : digits);
    bool isNumber = false;
    const qint64 number = digits.mid(2).toLongLong(&isNumber, digits[1] == u'x' ? 16 : 8);
    return isNumber && digits[2].isLetterOrNumber() ? std::optional<Data>(isNegative ? -number : number) : std::nullopt;
}

QString flatText(const Data& value, bool hasDecimalComma) {
    if (value.isEmpty() || value.isText())
        return value.text();
    QString text = QString::fromUtf8(toJson(withoutEmptyEntries(value), JsonLayout::Compact));
    return value.isNumber() && hasDecimalComma ? text.replace(u'.', u',') : text;
}

Data withoutEmptyEntries(const Data& data) {
    if (data.isList()) {
        Data::List entries;
        for (const Data& entry : data.list())
            entries.push_back(withoutEmptyEntries(entry));
        return entries;
    }
    if (!data.isMap())
        return data;
    Data::Map entries;
    for (const auto& [key, value] : data.map()) {
        if (!value.isEmpty())
            entries.emplace_back(key, withoutEmptyEntries(value));
    }
    return entries;
}

} // namespace steelyard
