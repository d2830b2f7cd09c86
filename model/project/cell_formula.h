// Where a plain value belongs, a record or a field's default may hold a formula that gives it, as a spreadsheet's cell
// does. It is stored as {"@formula": "attack * 2"}, and everything that reads the place gets its value.
#pragma once

#include "model/project/schema.h"

namespace steelyard {

inline const QString cellFormulaKey = QStringLiteral("@formula");

inline Data cellFormula(const QString& source) {
    return Data::Map{{cellFormulaKey, source}};
}

inline bool isCellFormula(const Data& value) {
    return value.isMap() && value.map().size() == 1 && value.map().front().first == cellFormulaKey &&
           value.map().front().second.isText();
}

inline bool hasCellFormulaInside(const Data& value) {
    return isCellFormula(value) || std::ranges::any_of(value.list(), hasCellFormulaInside) ||
           std::ranges::any_of(value.map(), hasCellFormulaInside, &Data::Map::value_type::second);
}

inline bool mayHoldCellFormula(const FieldDef& def) {
    const bool isPlainText = def.type == FieldType::Text && !def.namesTable && def.fieldsOf.isEmpty();
    return def.isNumeric() || isPlainText || def.type == FieldType::Boolean || def.type == FieldType::Formula ||
           def.type == FieldType::Any;
}

inline bool holdsCellFormula(const FieldDef& def, const Data& value) {
    return isCellFormula(value) && mayHoldCellFormula(def);
}

/// The formula that gives a place its value: a computed field's, or its own. Empty if there is none.
inline QString formulaBehind(const FieldDef& def, const Data& value) {
    if (def.type == FieldType::Computed)
        return def.formula;
    return holdsCellFormula(def, value) ? value[cellFormulaKey].text() : QString();
}

/// The field as one in which any record may have a value or a formula of its own. A computed field's formula stays
/// as its default.
inline FieldDef openToOwnValues(FieldDef def) {
    if (std::exchange(def.type, FieldType::Any) == FieldType::Computed)
        def.defaultValue = cellFormula(std::exchange(def.formula, {}));
    def.parts.clear();
    return def;
}

/// What such a formula may do: it has no dice, no simulation's names and no results.
inline const FieldDef& cellFormulaSite() {
    static const FieldDef site{.type = FieldType::Computed};
    return site;
}

/// Whether it only keeps the value that a workbook saved.
inline bool isFrozenFormula(const QString& source) {
    return source.startsWith(u"frozen(");
}

/// For a cell that is to stay empty in a column whose default is a formula.
inline const QString emptyCellFormula = QStringLiteral("empty");

} // namespace steelyard
