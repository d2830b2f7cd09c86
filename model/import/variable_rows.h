#pragma once

#include "model/formula/compiler.h"
#include "model/project/snapshot.h"

namespace steelyard {

struct VariableRow {
    int line = 0;
    Compiler::Bindings variables;
};

/// Reads a CSV file as values for the names that `formulas` use. A name that means nothing else also finds a column
/// whose header differs in letter case or spaces.
Result<std::vector<VariableRow>> readVariableRows(const QString& path, const Snapshot& snapshot,
                                                  const QStringList& formulas, const QString& encoding = {});

} // namespace steelyard
