#pragma once

#include "views/kit/bench.h"

class QTableWidget;

namespace steelyard {

/// The type matrix as a sheet: a row for each type of damage, a column for each type of defender, and the own-type
/// bonus.
class TypeMatrixBench final : public Bench {
public:
    explicit TypeMatrixBench(Workspace& workspace);

private:
    void refresh() override;
    /// Into all the selected cells.
    void fill(const QString& text);
    void paste();
    void takeFile();

    QTableWidget* m_table;
    std::vector<RecordId> m_types;
};

} // namespace steelyard
