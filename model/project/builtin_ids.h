#pragma once

#include "model/project/ids.h"

/// The built-in tables that the engines read by name.
namespace steelyard::tables {

inline const TableId items{"items"};
inline const TableId upgrades{"upgrades"};
inline const TableId containers{"containers"};
inline const TableId inventories{"inventories"};
inline const TableId loot{"loot"};
inline const TableId classes{"classes"};
inline const TableId characters{"characters"};
inline const TableId abilities{"abilities"};
inline const TableId statuses{"statuses"};
inline const TableId perks{"perks"};
inline const TableId constants{"constants"};
inline const TableId formulas{"formulas"};
inline const TableId stats{"stats"};
inline const TableId damageTypes{"damage_types"};
inline const TableId itemKinds{"item_kinds"};
inline const TableId rarities{"rarities"};
inline const TableId bodies{"bodies"};
inline const TableId tags{"tags"};
inline const TableId slotKinds{"slots"}; // `slots` is a Qt keyword.
inline const TableId layers{"layers"};
inline const TableId variables{"variables"};
inline const TableId tracks{"tracks"};
inline const TableId fights{"fights"};
inline const TableId journeys{"journeys"};
inline const TableId charts{"charts"};
inline const TableId sliders{"sliders"};
inline const TableId goals{"goals"};
inline const TableId tunings{"tunings"};
inline const TableId searches{"searches"};
inline const TableId exports{"exports"};

/// Hidden tables. Keeping the designer's definitions and the project's name as records means that change sets,
/// history and storage know only records.
inline const TableId definitions{"@tables"};
inline const TableId project{"@project"};

} // namespace steelyard::tables

/// The fields that every record has, and those that this layer reads. The rest are declared in each table's FieldSet.
namespace steelyard::fields {

inline const FieldId id{"id"};
inline const FieldId name{"name"};
inline const FieldId notes{"notes"};
inline const FieldId draft{"draft"};
inline const FieldId basedOn{"based_on"};
inline const FieldId value{"value"};
inline const FieldId text{"text"};
inline const FieldId parameters{"parameters"};
inline const FieldId unit{"unit"};
inline const FieldId min{"min"};
inline const FieldId max{"max"};

} // namespace steelyard::fields
