#pragma once

#include "model/charts/chart_data.h"
#include "views/kit/card.h"
#include "views/kit/workspace.h"

class QLabel;
class QMenu;
class QToolButton;

namespace steelyard {

class ChartPlot;

/// A chart under its title and headline, with a menu that copies and saves it.
class ChartTile : public Card {
    Q_OBJECT

public:
    explicit ChartTile(Workspace& workspace, QWidget* parent = nullptr);

    void draw(const Result<ChartData>& chart, const std::optional<ChartData>& baseline);
    void setTitle(const QString& title, const QString& help = {});
    void setStale(bool stale);

protected:
    virtual void fillMenu(QMenu& menu);

    Workspace& m_workspace;
    ChartPlot* m_plot;
    QLabel* m_headline;
    QToolButton* m_menuButton;

private:
    QLabel* m_title;
    QLabel* m_faults;
    QLabel* m_remark;
    QLabel* m_method;
    std::optional<ChartData> m_chart;
    std::optional<ChartData> m_baseline;
};

/// Copy as a picture, copy as data, and save. They are disabled if there is no chart.
void addChartOutputs(QMenu& menu, Workspace& workspace, const std::optional<ChartData>& chart,
                     const std::optional<ChartData>& baseline);

} // namespace steelyard
