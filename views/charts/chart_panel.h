#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QScrollArea;

namespace steelyard {

class ChartCard;
class EmptyState;

/// The project's charts, narrowed to those that depend on the selected record, and the choice of their baseline.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartPanel(Workspace& workspace, QWidget* parent = nullptr);

signals:
    /// A slider has moved some chart.
    void wanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void syncCards();
    void arrange();
    std::vector<ChartCard*> cardsToShow() const;
    void listBaselines();
    void chooseBaseline(int index);

    Workspace& m_workspace;
    Snapshot m_asOpened;
    QLabel* m_scope;
    QCheckBox* m_showAll;
    QComboBox* m_baselines;
    QScrollArea* m_scroll;
    QGridLayout* m_grid;
    EmptyState* m_emptyHint;
    std::vector<ChartCard*> m_cards;
    std::vector<ChartCard*> m_arranged;
    Path m_subject;    ///< The record that was last selected, or moved by a slider.
    RecordId m_newest; ///< A chart that was just added comes first until the selection moves.
    int m_columns = 0;
};

} // namespace steelyard
