// What the engines get when they read a declared field. Each type offers only what its field can do.
#pragma once

#include "model/game/environment.h"
#include "model/project/value_text.h"

namespace steelyard {

/// A field of a FieldSet. Reading it gives a `Value`.
template <typename Value>
struct Declared {
    FieldId id;
};

/// The declarations of one table or group, for reading. Their labels may be in any language.
template <typename Fields>
const Fields& declared() {
    static const Fields fields;
    return fields;
}

template <typename Value, typename Fields>
const FieldId& idOf(Declared<Value> Fields::* field) {
    return (declared<Fields>().*field).id;
}

template <typename Value, typename Fields>
Path operator/(const Path& path, Declared<Value> Fields::* field) {
    return path / idOf(field);
}

/// The field's key in stored data.
template <typename Value, typename Fields>
const QString& fieldKey(Declared<Value> Fields::* field) {
    return idOf(field).text();
}

/// What a choice stores for one of its values.
template <typename Enum, typename Fields>
QString optionId(Declared<Enum> Fields::* field, Enum value) {
    const std::vector<Option>& options = declared<Fields>().defOf(declared<Fields>().*field).options;
    return std::ranges::find(options, static_cast<int>(value), &Option::value)->id;
}

/// Gives a definition the type, and the parts, that decode as a `Value`.
template <typename Value>
void describeAs(FieldDef& def) {
    if constexpr (std::is_same_v<Value, bool>)
        def.type = FieldType::Boolean;
    else if constexpr (std::is_same_v<Value, QString>)
        def.type = FieldType::Text;
    else if constexpr (std::is_enum_v<Value>)
        def.type = FieldType::Choice;
    else
        Value::describe(def);
}

/// Of the option that a choice holds, or else of its default.
int optionValue(const Stored& choice);

template <typename Value>
Value decodeAs(const Stored& stored) {
    if constexpr (std::is_same_v<Value, bool>)
        return stored.isTrue();
    else if constexpr (std::is_same_v<Value, QString>)
        return stored.text();
    else if constexpr (std::is_enum_v<Value>)
        return static_cast<Value>(optionValue(stored));
    else
        return Value(stored);
}

class TypedValue : protected Stored {
public:
    explicit TypedValue(const Stored& stored) : Stored(stored) {}

    using Stored::def;
    using Stored::fail;
    using Stored::isEmpty;
    using Stored::key;
    using Stored::path;
    const Stored& untyped() const { return *this; }
};

class StoredNumber : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) { def.type = FieldType::Number; }

    using Stored::number;
    using Stored::term;
    using Stored::tracedNumber;
    std::optional<double> optional() const { return isEmpty() ? std::nullopt : std::optional(number()); }
};

class StoredInteger : public StoredNumber {
public:
    using StoredNumber::StoredNumber;
    static void describe(FieldDef& def) { def.type = FieldType::Integer; }
};

class StoredFormula : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) { def.type = FieldType::Formula; }

    using Stored::conditionTerm;
    using Stored::fixedNumber;
    using Stored::isNumber;
    using Stored::numberTerm;
    using Stored::term;
    using Stored::tracedNumber;
    double fixedNumber(const StopToken& stop = {}) const;
    /// As it is typed.
    QString source() const { return valueText(data()); }
};

class StoredReference : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) { def.type = FieldType::Reference; }

    /// Fails unless the record exists.
    const RecordId& id() const { return reference(); }
    /// The same, but it may be empty.
    RecordId optionalId() const { return isEmpty() ? RecordId() : id(); }
    /// For comparing, where a broken reference is no obstacle.
    RecordId uncheckedId() const { return RecordId(text()); }
    bool is(const RecordId& record) const { return text() == record.text(); }
};

/// A choice among options that no enum lists, such as the kinds of effect.
class StoredChoice : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) { def.type = FieldType::Choice; }

    QString id() const { return text(); }
};

/// Whatever a file held.
class StoredAny : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) { def.type = FieldType::Any; }

    using Stored::data;
};

/// One of several types, picked by another field.
class StoredVariant : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) { def.type = FieldType::Variant; }
};

template <typename Element, FieldType Type>
class StoredCollection : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) {
        def.type = Type;
        if (def.parts.empty())
            def.parts.push_back({.builtIn = true});
        describeAs<Element>(def.parts.front());
    }

    using Stored::hasEntries;
    std::vector<Element> entries() const {
        std::vector<Element> all;
        for (const Stored& entry : Stored::entries())
            all.push_back(decodeAs<Element>(entry));
        return all;
    }
    std::vector<RecordId> ids() const
        requires std::is_same_v<Element, StoredReference>
    {
        return references();
    }
    /// Empty if it is not set.
    Element operator[](const QString& name) const { return decodeAs<Element>(Stored::operator[](name)); }
    Element operator[](const RecordId& record) const { return (*this)[record.text()]; }
};

template <typename Element>
using StoredList = StoredCollection<Element, FieldType::List>;
template <typename Element>
using StoredMap = StoredCollection<Element, FieldType::Map>;

/// A sub-record, such as one modifier.
template <typename Fields>
class StoredGroup : public TypedValue {
public:
    using TypedValue::TypedValue;
    static void describe(FieldDef& def) {
        def.type = FieldType::SubRecord;
        def.parts = Fields().defs();
    }

    template <typename Value>
    Value operator[](Declared<Value> Fields::* field) const {
        return decodeAs<Value>(at(field));
    }
    /// For naming a flag or a choice in an error.
    template <typename Value>
    Stored at(Declared<Value> Fields::* field) const {
        return Stored::operator[](idOf(field).text());
    }
    /// To read the fields that only one kind has.
    template <typename OwnFields>
    StoredGroup<OwnFields> as() const {
        return StoredGroup<OwnFields>(untyped());
    }
};

template <typename Value, typename Fields>
Stored builtInField(Environment& environment, const TableId& table, const RecordId& record,
                    Declared<Value> Fields::* field) {
    const Stored stored = environment.field(table, record, idOf(field));
    if (stored.def().builtIn)
        return stored;
    return environment.displacedField({table, record}, declared<Fields>().defOf(declared<Fields>().*field));
}

/// A record of a built-in table. Reading a field throws Failure if the record is missing or the value is faulty.
template <typename Fields>
class StoredRecord {
public:
    StoredRecord(Environment& environment, TableId table, RecordId id)
        : m_environment(&environment), m_table(std::move(table)), m_id(std::move(id)) {}
    StoredRecord(Environment& environment, const Path& record)
        : StoredRecord(environment, record.table, record.record) {}

    const RecordId& id() const { return m_id; }
    Path path() const { return {m_table, m_id}; }
    QString title() const { return m_environment->title(m_table, m_id); }
    bool isDraft() const { return m_environment->isDraft(m_table, m_id); }

    template <typename Value>
    Value operator[](Declared<Value> Fields::* field) const {
        return decodeAs<Value>(at(field));
    }
    /// For naming a flag or a choice in an error.
    template <typename Value>
    Stored at(Declared<Value> Fields::* field) const {
        return builtInField(*m_environment, m_table, m_id, field);
    }
    /// To read the fields that only one kind has.
    template <typename OwnFields>
    StoredRecord<OwnFields> as() const {
        return {*m_environment, m_table, m_id};
    }

private:
    Environment* m_environment;
    TableId m_table;
    RecordId m_id;
};

} // namespace steelyard
