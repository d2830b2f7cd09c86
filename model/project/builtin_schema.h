#pragma once

#include "model/project/schema.h"

#include <span>

namespace steelyard {

/// The built-in tables in the order shown, labelled in the current language, without the fields that all share.
std::vector<TableSchema> gearTables();
std::vector<TableSchema> characterTables();
std::vector<TableSchema> ruleTables();
std::vector<TableSchema> studyTables();

// Those of them that only fights read.
TableSchema abilitiesTable();
TableSchema statusesTable();
TableSchema layersTable();
TableSchema variablesTable();
TableSchema fightsTable();
TableSchema journeysTable();

TableSchema exportsTable();
/// Those that the window offers. Any other can be named on the command line.
QStringList commonEncodings();
/// Goals, and the studies that look for a way to meet them.
std::vector<TableSchema> balanceTables();

/// Those of a study's results that are one number, for a drop-down.
std::vector<Option> plainResults(const TableSchema& study);

// Fields that several tables have.
FieldDef iconField();
FieldDef tagsField();
FieldDef modifiersField();
FieldDef resistsField();
FieldDef abilitiesField();
FieldDef triggersField();
FieldDef prioritiesField();

/// Adds the fields that every record has, around the table's own.
TableSchema withCommonFields(TableSchema schema);

/// The names that a context lends, described as fields so that renaming and completion can follow them.
const std::vector<FieldDef>& contextNames(Context context);
/// What a formula may meet when it is written with no one caller in mind.
const std::vector<Context>& callerContexts();
const FieldDef* findContextName(std::span<const Context> contexts, const QString& name);

} // namespace steelyard
