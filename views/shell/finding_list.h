#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QToolButton;

namespace steelyard {

class ChartTile;

/// The findings, beside the chart of the selected one and what can be done about it.
class FindingList : public QWidget {
    Q_OBJECT

public:
    explicit FindingList(Workspace& workspace, QWidget* parent = nullptr);

    bool isEmpty() const { return m_shown.empty(); }

signals:
    void filled();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void showStatus(qsizetype accepted, qsizetype unlisted);
    const Finding* current() const;
    void showCurrent();
    void applyFix();
    void toggleAccepted();

    Workspace& m_workspace;
    std::vector<Finding> m_shown;
    QLabel* m_status;
    QToolButton* m_accepted;
    QListWidget* m_list;
    QWidget* m_evidence;
    ChartTile* m_chart;
    QPushButton* m_open;
    QPushButton* m_fix;
    QPushButton* m_accept;
};

} // namespace steelyard
