#pragma once

#include "model/base/tr.h"
#include "model/game/typed_values.h"
#include "model/project/builtin_ids.h"
#include "model/project/field_builder.h"

namespace steelyard {

using FlagField = Declared<bool>;
using TextField = Declared<QString>;
using NumberField = Declared<StoredNumber>;
using IntegerField = Declared<StoredInteger>;
using FormulaField = Declared<StoredFormula>;
using ReferenceField = Declared<StoredReference>;
using ReferencesField = Declared<StoredList<StoredReference>>;
template <typename Enum>
using ChoiceField = Declared<Enum>;
template <typename Element>
using MapField = Declared<StoredMap<Element>>;
template <typename Fields>
using GroupField = Declared<StoredGroup<Fields>>;
template <typename Fields>
using GroupsField = Declared<StoredList<StoredGroup<Fields>>>;

/// The fields of a built-in table or of a group inside one, each declared once as a member:
///
///     NumberField weight = add(Field("weight", Tr::tr("Weight")).atLeast(0));
///
/// The member's type gives the field its type, and decides what `item[&ItemFields::weight]` returns. Forms, validation
/// and exports follow from the definition. The members' order is the order shown.
/// A set's constructor is defined in a source file, so that its declarations are compiled only once.
class FieldSet {
public:
    /// Labelled in the language of the moment when the set was made.
    const std::vector<FieldDef>& defs() const { return m_defs; }
    template <typename Value>
    const FieldDef& defOf(const Declared<Value>& field) const {
        return *std::ranges::find(m_defs, field.id, &FieldDef::id);
    }

protected:
    class Addition {
    public:
        Addition(FieldSet& set, FieldDef def) : m_set(set), m_def(std::move(def)) {}

        template <typename Value>
        operator Declared<Value>() && {
            describeAs<Value>(m_def);
            return {m_set.m_defs.emplace_back(std::move(m_def)).id};
        }

    private:
        FieldSet& m_set;
        FieldDef m_def;
    };

    Addition add(FieldDef def) { return {*this, std::move(def)}; }

private:
    std::vector<FieldDef> m_defs;
};

template <typename Fields>
TableSchema builtInTable(TableGroup group, const QString& label, const QString& help) {
    return {Fields::table, label, help, group, true, Fields().defs()};
}

} // namespace steelyard
