#pragma once

#include <QTabWidget>

class QToolButton;

namespace steelyard {

/// Tabs under something else, which can be shut down to their titles or, if allowed, take all the height.
class Drawer : public QTabWidget {
    Q_OBJECT

public:
    enum class Opening { Shut, Half, Full };

    explicit Drawer(Opening widest, QWidget* parent = nullptr);

    Opening opening() const { return m_opening; }
    void setOpening(Opening opening);
    /// Brings a tab to the front, and opens if it is shut.
    void open(int tab);
    /// One step up or down, as the designer has chosen.
    void step(int by);

signals:
    void openingChanged();
    void openingChosen();

private:
    Opening m_widest;
    Opening m_opening = Opening::Half;
    QToolButton* m_raise;
    QToolButton* m_lower;
};

} // namespace steelyard
