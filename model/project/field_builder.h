#pragma once

#include "model/project/schema.h"

namespace steelyard {

/// Lets the built-in tables be declared a field a statement.
class Field {
public:
    Field(const QString& id, FieldType type, const QString& label = {}, const QString& help = {})
        : m_def{.id = FieldId(id), .type = type, .label = label, .help = help, .builtIn = true} {}

    /// For a FieldSet, which takes the type from the member that it declares, and for the element of a list or map.
    explicit Field(const QString& id = {}, const QString& label = {}, const QString& help = {})
        : Field(id, FieldType::Number, label, help) {}
    explicit Field(FieldDef def) : m_def(std::move(def)) {}

    operator FieldDef() const { return m_def; }

    Field& unit(const QString& text) { return set(m_def.unit, text); }
    Field& group(const QString& heading) { return set(m_def.group, heading); }
    Field& atLeast(double min) { return set(m_def.min, min); }
    Field& atMost(double max) { return set(m_def.max, max); }
    Field& byDefault(const Data& value) { return set(m_def.defaultValue, value); }
    Field& startingAs(const Data& value) { return set(m_def.startValue, value); }
    Field& to(const TableId& table) { return set(m_def.table, table); }
    Field& keyedBy(const TableId& table) { return set(m_def.keyTable, table); }
    Field& of(const FieldDef& element) { return set(m_def.parts, std::vector{element}); }
    Field& parts(const std::vector<FieldDef>& fields) { return set(m_def.parts, fields); }
    /// What one entry of a list is called.
    Field& each(const QString& label) {
        if (m_def.parts.empty())
            m_def.parts.push_back({.builtIn = true});
        return set(m_def.parts.front().label, label);
    }
    Field& multiline() { return set(m_def.multiline, true); }
    Field& formOnly() { return set(m_def.inGrid, false); }
    Field& inGrid() { return set(m_def.inGrid, true); }
    Field& rare() { return set(m_def.rare, true); }
    Field& exportedOnceSet() { return set(m_def.exportedOnceSet, true); }
    Field& byKind() { return set(m_def.byKind, true); }
    Field& shownAs(Presentation presentation) { return set(m_def.presentation, presentation); }
    Field& namingFieldOf(const TableId& table) { return set(m_def.fieldsOf, table); }
    Field& namingTable() { return set(m_def.namesTable, true); }
    Field& forRecordsOf(const QString& field) { return set(m_def.recordsFrom, FieldId(field)); }
    Field& taking(const QStringList& parameters) { return set(m_def.parameters, parameters); }
    Field& notInherited() { return set(m_def.inherited, false); }
    Field& sees(const std::vector<Context>& contexts) { return set(m_def.contexts, contexts); }
    Field& rolls() { return set(m_def.mayRoll, true); }
    Field& readsResults() { return set(m_def.readsResults, true); }
    Field& parametersFrom(const QString& field) { return set(m_def.parametersFrom, FieldId(field)); }
    Field& parameterList(const QString& field) { return set(m_def.parameterList, FieldId(field)); }
    Field& selectedBy(const QString& field, const QStringList& values = {}) {
        return set(m_def.selector, FieldId(field)).set(m_def.shownFor, values);
    }
    /// The first option is the default.
    Field& options(const std::vector<Option>& list) { return set(m_def.options, list).byDefault(list.front().id); }

private:
    template <typename Member, typename T>
    Field& set(Member& member, const T& value) {
        member = value;
        return *this;
    }

    FieldDef m_def;
};

inline Field referenceTo(const TableId& table, const QString& id = {}, const QString& label = {},
                         const QString& help = {}) {
    return Field(id, FieldType::Reference, label, help).to(table);
}

inline Field referencesTo(const TableId& table, const QString& id, const QString& label = {},
                          const QString& help = {}) {
    return Field(id, FieldType::List, label, help).of(referenceTo(table)).formOnly();
}

/// A number for each record of a table.
inline Field numbersBy(const TableId& table, const QString& id, const QString& label = {}, const QString& help = {}) {
    return Field(id, FieldType::Map, label, help).keyedBy(table).of(Field({}, FieldType::Number)).formOnly();
}

inline Field subRecord(const std::vector<FieldDef>& fields) {
    return Field({}, FieldType::SubRecord).parts(fields);
}

/// Adds the fields that every record has, around the table's own.
TableSchema withCommonFields(TableSchema schema);

/// One option of a choice that decides which other fields a record has, such as a chart's kind.
struct Kind {
    Option option;
    std::vector<FieldDef> fields;
};

/// The shared fields, each shown only for the kinds that list it, and with them the kinds' own. An own field comes
/// after the shared one that its kind lists before it.
std::vector<FieldDef> fieldsByKind(const FieldId& selector, const std::vector<FieldDef>& shared,
                                   const std::vector<Kind>& kinds);
std::vector<Option> optionsOf(const std::vector<Kind>& kinds);

} // namespace steelyard
