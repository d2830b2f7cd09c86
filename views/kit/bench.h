#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QLabel;

namespace steelyard {

/// A view for working on the selected record of certain tables. It is refreshed only while it can be seen.
class Bench : public QWidget {
    Q_OBJECT

public:
    Bench(Workspace& workspace, QString title, std::vector<TableId> tables);

    const QString& title() const { return m_title; }
    bool serves(const TableId& table) const {
        return std::ranges::count(m_tables, table) > 0 && snapshot().builtIn(table);
    }

    bool showsWholeTable() const { return !m_needsRecord; }
    /// Whether a place in a record is best edited here.
    virtual bool edits(const Path& /*place*/) const { return false; }

protected:
    /// Called only while `record()` exists, unless the bench shows its whole table.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    const Snapshot& snapshot() const { return m_workspace.snapshot(); }
    const Path& record() const { return m_record; }
    /// Puts `content` above the line that advises and gives reasons.
    void setContent(QLayout* content, const QString& advice);
    /// Also refreshes it while a value is being typed or dragged.
    void followPreviews();
    void showWholeTable() { m_needsRecord = false; }
    /// Makes an edit. A refusal is shown on that line, not in a dialog.
    bool attempt(const QString& label, const Edit& edit);
    void say(const QString& text, bool isRefusal = false);
    void advise() { say(m_advice); }

    Workspace& m_workspace;

private:
    void follow();

    QString m_title;
    QString m_advice;
    std::vector<TableId> m_tables;
    Path m_record;
    QWidget* m_content;
    QLabel* m_line;
    QTimer m_following;
    bool m_needsRecord = true;
};

} // namespace steelyard
