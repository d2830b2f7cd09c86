#pragma once

#include "model/analysis/chart_data.h"
#include "views/workspace.h"

#include <QFrame>

class QLabel;
class QMenu;

namespace steelyard {

class ChartPlot;

/// One chart record, kept current: first an estimate, then the settled result, and only when something that the
/// chart read has changed.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    enum class Role { Live, Preview };

    ChartCard(Workspace& workspace, RecordId chart, Role role, QWidget* parent = nullptr);

    const RecordId& chartId() const { return m_id; }
    /// A live card does this by itself. A preview is given a project that has the chart.
    void showProject(const Snapshot& snapshot);
    bool dependsOn(const Path& record) const;

signals:
    void redrawn();

private:
    struct Drawn {
        Evaluated<ChartData> chart;
        std::optional<ChartData> baseline;
        Dependencies dependencies;
        bool isSettled = false;
    };

    void recompute(const Snapshot& snapshot);
    void take(const Drawn& drawn);
    void fillMenu(QMenu& menu);
    void saveAs();

    Workspace& m_workspace;
    RecordId m_id;
    Role m_role;
    QLabel* m_title;
    QLabel* m_headline;
    QLabel* m_faults;
    ChartPlot* m_plot;
    LiveTask m_task;
    QTimer m_dimming;
    std::optional<Drawn> m_drawn;
    bool m_isCurrent = false;
};

} // namespace steelyard
