#pragma once

#include "views/kit/workspace.h"

#include <QTableWidget>

namespace steelyard {

/// The keys of one part of an export profile, each with drop-downs for its value and its type.
class KeyTable final : public QTableWidget {
public:
    explicit KeyTable(Workspace& workspace, QWidget* parent = nullptr);

    void showPart(const Path& part);
    /// Empty if no key is selected.
    Path currentKey() const;
    void addKey();
    /// A key for each field that some record of the part's table sets and no key has yet.
    void addFields();

private:
    void store(const QTableWidgetItem* cell);

    Workspace& m_workspace;
    Path m_part;
};

} // namespace steelyard
