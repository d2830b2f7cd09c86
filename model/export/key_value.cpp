#include "model/export/key_value.h"

#include "model/base/tr.h"
#include "model/export/text_pattern.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

Data inLetters(const Data& value, Letters letters) {
    if (letters == Letters::Same)
        return value;
    if (value.isText())
        return letters == Letters::Upper ? value.text().toUpper() : value.text().toLower();
    Data::List entries;
    for (const Data& entry : value.list())
        entries.push_back(inLetters(entry, letters));
    return value.isList() ? Data(entries) : value;
}

/// A pattern that is nothing but a name keeps the value's type.
Result<Data> filledEntry(const QString& pattern, const Data& names, Letters letters) {
    if (const QStringList used = namesInPattern(pattern); used.size() == 1 && pattern.size() == used.front().size() + 2)
        return inLetters(names[used.front()], letters);
    const Result<QString> text = fillPattern(pattern, [&](const QString& name) -> Result<QString> {
        if (names[name].isEmpty())
            return Failure{Tr::tr("an entry has nothing for {%1}").arg(name)};
        return flatText(inLetters(names[name], letters));
    });
    return text ? Result<Data>(*text) : text.error();
}

Result<Data> reshapedEntry(const ProfileKey& key, const QString& name, const Data& entry) {
    Data names = entry.isMap() ? entry : Data::Map{};
    names = names.with("key", names[u"key"].isEmpty() ? name : names[u"key"])
                .with("value", names[u"value"].isEmpty() ? entry : names[u"value"]);
    if (!key.entryText.isEmpty())
        return filledEntry(key.entryText, names, key.letters);
    Result<Data> record = Data(Data::Map{});
    for (const auto& [inner, pattern] : key.entryKeys.map()) {
        const Result<Data> value = filledEntry(pattern.text(), names, key.letters);
        if (record)
            record = value ? withNested(*record, keyLevels(inner), *value) : value;
    }
    return record;
}

Result<Data> reshaped(const ProfileKey& key, const Data& value) {
    if (!value.isList() && !value.isMap())
        return reshapedEntry(key, key.name, value);
    Data::Map named = value.map();
    for (const Data& entry : value.list())
        named.emplace_back(QString::number(named.size() + 1), entry);
    Data::List entries;
    for (const auto& [name, entry] : named) {
        const Result<Data> shaped = reshapedEntry(key, name, entry);
        if (!shaped)
            return shaped;
        entries.push_back(*shaped);
    }
    return Data(std::move(entries));
}

Result<Data> ofKeyType(const ProfileKey& key, const Data& value) {
    if (value.isList() || value.isMap()) {
        Data::Map entries = value.map();
        for (const Data& entry : value.list())
            entries.emplace_back(QString(), entry);
        Data::List list;
        for (auto& entry : entries) {
            const Result<Data> typed = ofKeyType(key, entry.second);
            if (!typed)
                return typed;
            list.push_back(entry.second = *typed);
        }
        return value.isList() ? Data(list) : Data(entries);
    }
    if (value.isEmpty() || (key.type == KeyType::Any && !value.isNumber()))
        return value;
    if (key.type == KeyType::Text)
        return Data(valueText(value));
    if (value.isText())
        return Failure{
            (key.type == KeyType::Boolean ? Tr::tr("\"%1\" is not true or false") : Tr::tr("\"%1\" is not a number"))
                .arg(value.text().left(60))};
    const Data number = value.isBoolean() ? Data(value.isTrue() ? 1 : 0) : value;
    if (key.type == KeyType::Boolean)
        return Data(number.number() != 0);
    if (key.min && number.number() < *key.min)
        return Failure{Tr::tr("%1 is below the lowest value allowed, %2").arg(valueText(number), numberText(*key.min))};
    if (key.max && number.number() > *key.max)
        return Failure{
            Tr::tr("%1 is above the highest value allowed, %2").arg(valueText(number), numberText(*key.max))};
    if (!key.isWhole())
        return key.type == KeyType::Any ? number : Data(number.number());
    const Data whole = number.isInteger() ? number : Data::fromNumber(number.number());
    if (!whole.isInteger())
        return Failure{Tr::tr("%1 is not a whole number; round it in the key's formula").arg(valueText(number))};
    return whole;
}

/// The names that one written entry was filled in from.
std::optional<Data> namesOfEntry(const ProfileKey& key, const Data& entry) {
    if (!key.entryText.isEmpty()) {
        const std::optional<Data> exact = matchPattern(key.entryText, flatText(entry));
        return exact ? exact : matchPattern(key.entryText, flatText(entry), PatternMarks::Any);
    }
    Data names = Data::Map{};
    for (const auto& [inner, pattern] : key.entryKeys.map()) {
        Data value = entry;
        for (const QString& level : keyLevels(inner))
            value = Data(value[level]);
        const std::optional<Data> found = value.isEmpty() ? Data() : matchPattern(pattern.text(), flatText(value));
        if (!found)
            return std::nullopt;
        for (const auto& [name, text] : found->map())
            names = names.with(name, pattern.text().size() == name.size() + 2 ? value : text);
    }
    return names;
}

} // namespace

Result<Data> toKeyValue(const ProfileKey& key, const Data& value) {
    Result<Data> typed = key.type == KeyType::Any && !key.min && !key.max ? value : ofKeyType(key, value);
    if (!typed || typed->isEmpty())
        return typed;
    return key.entryText.isEmpty() && key.entryKeys.isEmpty() ? inLetters(*typed, key.letters) : reshaped(key, *typed);
}

Result<Data> fromKeyEntries(const ProfileKey& key, const FieldDef& def, const Data& written) {
    Data::List list;
    Data::Map map;
    for (const Data& entry : written.isList() ? written.list() : Data::List{written}) {
        const std::optional<Data> names = namesOfEntry(key, entry);
        if (!names)
            return Failure{
                Tr::tr("\"%1\" does not have the form that the profile gives its entries").arg(flatText(entry)) +
                (key.entryText.isEmpty() ? QString() : ": " + key.entryText)};
        const bool isGroup =
            def.isComposite() && def.parts.front().type == FieldType::SubRecord && (*names)[u"value"].isEmpty();
        list.push_back(isGroup ? names->with("key", {}) : (*names)[u"value"]);
        map.emplace_back(flatText((*names)[u"key"]), list.back());
    }
    if (def.isComposite())
        return def.type == FieldType::List ? Data(list) : Data(map);
    return list.empty() ? Data() : list.front();
}

} // namespace steelyard
