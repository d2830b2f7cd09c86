#pragma once

#include "model/import/list_cells.h"
#include "views/kit/workspace.h"

#include <QWidget>

class QHBoxLayout;
class QTableWidget;

namespace steelyard {

/// The entries of a list as a grid that takes typing and pasting, with its buttons above it.
class ListGrid : public QWidget {
    Q_OBJECT

public:
    using Attempt = std::function<bool(const QString& label, const Edit&)>;

    /// `attempt` makes an edit, and shows a refusal.
    ListGrid(Workspace& workspace, const QString& title, Attempt attempt);

    /// For a bench's own buttons, at the left.
    QHBoxLayout* buttons() const { return m_buttons; }
    QTableWidget* table() const { return m_table; }
    void showList(const ListLayout& layout);
    /// Empty if no row is current.
    Path currentEntry() const;
    /// Once the grid has it.
    void goTo(const Path& entry, bool startsEditing = false);

signals:
    void noticed(const QString& message);

private:
    class Delegate;

    void type(int row, int column, const QString& text);
    void preview(int row, int column, const QString& text);
    void paste(const std::vector<QStringList>& block, std::optional<CellPlace> corner);
    void pasteClipboard();
    void copy(bool isWhole);
    void clearCells();
    void removeRows();

    Workspace& m_workspace;
    Attempt m_attempt;
    QHBoxLayout* m_buttons;
    QTableWidget* m_table;
    ListLayout m_layout;
    std::vector<Path> m_rows;
    std::vector<QStringList> m_cells; ///< With the header.
};

} // namespace steelyard
