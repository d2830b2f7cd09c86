#pragma once

#include "model/project/ids.h"

/// The built-in tables that the engines read by name.
namespace steelyard::tables {

inline const TableId items{QStringLiteral("items")};
inline const TableId upgrades{QStringLiteral("upgrades")};
inline const TableId containers{QStringLiteral("containers")};
inline const TableId inventories{QStringLiteral("inventories")};
inline const TableId loot{QStringLiteral("loot")};
inline const TableId affixes{QStringLiteral("affixes")};
inline const TableId randomGear{QStringLiteral("random_gear")};
inline const TableId currencies{QStringLiteral("currencies")};
inline const TableId purchases{QStringLiteral("purchases")};
inline const TableId recipes{QStringLiteral("recipes")};
inline const TableId areas{QStringLiteral("areas")};
inline const TableId classes{QStringLiteral("classes")};
inline const TableId characters{QStringLiteral("characters")};
inline const TableId abilities{QStringLiteral("abilities")};
inline const TableId statuses{QStringLiteral("statuses")};
inline const TableId perks{QStringLiteral("perks")};
inline const TableId constants{QStringLiteral("constants")};
inline const TableId formulas{QStringLiteral("formulas")};
inline const TableId stats{QStringLiteral("stats")};
inline const TableId damageTypes{QStringLiteral("damage_types")};
inline const TableId itemKinds{QStringLiteral("item_kinds")};
inline const TableId rarities{QStringLiteral("rarities")};
inline const TableId bodies{QStringLiteral("bodies")};
inline const TableId tags{QStringLiteral("tags")};
inline const TableId slotKinds{QStringLiteral("slots")}; // `slots` is a Qt keyword.
inline const TableId layers{QStringLiteral("layers")};
inline const TableId variables{QStringLiteral("variables")};
inline const TableId tracks{QStringLiteral("tracks")};
inline const TableId caveats{QStringLiteral("caveats")};
inline const TableId fights{QStringLiteral("fights")};
inline const TableId tierLists{QStringLiteral("tier_lists")};
inline const TableId journeys{QStringLiteral("journeys")};
inline const TableId observations{QStringLiteral("observations")};
inline const TableId charts{QStringLiteral("charts")};
inline const TableId sliders{QStringLiteral("sliders")};
inline const TableId goals{QStringLiteral("goals")};
inline const TableId tunings{QStringLiteral("tunings")};
inline const TableId searches{QStringLiteral("searches")};
inline const TableId exports{QStringLiteral("exports")};

/// Hidden tables. Keeping the designer's definitions and the project's name as records means that change sets,
/// history and storage know only records.
inline const TableId definitions{QStringLiteral("@tables")};
inline const TableId project{QStringLiteral("@project")};

} // namespace steelyard::tables

/// The fields that every record has, and those that this layer reads. The rest are declared in each table's FieldSet.
namespace steelyard::fields {

inline const FieldId id{QStringLiteral("id")};
inline const FieldId name{QStringLiteral("name")};
inline const FieldId notes{QStringLiteral("notes")};
inline const FieldId draft{QStringLiteral("draft")};
inline const FieldId basedOn{QStringLiteral("based_on")};
inline const FieldId value{QStringLiteral("value")};
inline const FieldId text{QStringLiteral("text")};
inline const FieldId parameters{QStringLiteral("parameters")};
inline const FieldId unit{QStringLiteral("unit")};
inline const FieldId format{QStringLiteral("format")};
inline const FieldId min{QStringLiteral("min")};
inline const FieldId max{QStringLiteral("max")};
inline const FieldId stats{QStringLiteral("stats")};
/// A character's level on the main track, unless a field or a stat has the name.
inline const FieldId level{QStringLiteral("level")};

// What every record has by its place in its table, unless a field has the name.
inline const FieldId rowNumber{QStringLiteral("row_number")};
inline const FieldId above{QStringLiteral("above")};
inline const FieldId below{QStringLiteral("below")};

inline bool isOfPlace(const FieldId& field) {
    return field == rowNumber || field == above || field == below;
}

} // namespace steelyard::fields
