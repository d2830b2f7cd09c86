#pragma once

#include "views/kit/workspace.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace steelyard {

class SliderRow;

/// The pinned numbers. A drag is only tried out until it is released, and is then one undo step.
class SliderPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SliderPanel(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void sliderAdded();

private:
    void sync();

    Workspace& m_workspace;
    QBoxLayout* m_column;
    QLabel* m_emptyHint;
    std::vector<SliderRow*> m_rows;
};

} // namespace steelyard
