#pragma once

#include "views/kit/live_result.h"
#include "views/plots/chart_tile.h"

namespace steelyard {

/// One chart record, kept current. Out of sight it passes over previews, and makes do with an estimate, which tells
/// what it depends on.
class ChartCard : public ChartTile {
    Q_OBJECT

public:
    enum class Role { Live, Preview };

    ChartCard(Workspace& workspace, RecordId chart, Role role, QWidget* parent = nullptr);

    const RecordId& chartId() const { return m_id; }
    /// A live card does this by itself. A preview is given a project that has the chart.
    void showProject(const Snapshot& project);
    bool dependsOn(const Path& place) const;
    /// False while what it shows belongs to an earlier edit.
    bool isCurrent() const { return m_result.isCurrent(); }

signals:
    void redrawn();

private:
    bool isInSight() const;
    void paintEvent(QPaintEvent* event) override;
    /// A key chart is in no stored project.
    Snapshot withOwnChart(const Snapshot& project) const;
    void recompute(const Snapshot& project);
    void setStopped(bool stopped);
    void fillMenu(QMenu& menu) override;
    void openMatchup(int row, int column);

    RecordId m_id;
    Role m_role;
    bool m_isPostponed = false;
    bool m_isStopped = false;
    LiveResult<ChartData> m_result;
};

} // namespace steelyard
