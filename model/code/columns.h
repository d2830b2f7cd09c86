// A column that one formula fills, as a function of a record. Throws Failure.
#pragma once

#include "model/code/code_tree.h"
#include "model/game/environment.h"

namespace steelyard::code {

class Library;
class Translator;

bool hasColumnFormula(const FieldDef& def);

struct Column {
    /// Records that share a formula, or with no `source`, that hold a value of their own.
    struct Exceptions {
        QString source;
        std::vector<RecordId> records;
    };

    Column(const Snapshot& snapshot, const TableId& table, const FieldDef& field);

    Path path; ///< With no record.
    const FieldDef* def;
    QString source;
    RecordId example;
    std::vector<Exceptions> exceptions;
};

/// The other formula columns that it reads are worked out too, so the record needs only what is typed in.
Expr translateColumn(Translator& translator, const Column& column, const Expr& record);

/// The same by Steelyard's evaluator, for the self-test.
Term columnValue(Compiler& compiler, Library& library, const Column& column, const Term& record);

} // namespace steelyard::code
