#pragma once

#include <QFrame>
#include <QPointer>

class QLabel;
class QPushButton;

namespace steelyard {

struct TourStop {
    QWidget* part;
    QString text;
};

/// A note that moves from one part of the window to the next, and frames each. The window can be used meanwhile. It
/// deletes itself at the end.
class Tour : public QFrame {
    Q_OBJECT

public:
    /// The parts are inside `parent`.
    Tour(QWidget* parent, std::vector<TourStop> stops);
    ~Tour() override;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void advance();
    void place();

    std::vector<TourStop> m_stops;
    std::size_t m_current = 0;
    QPointer<QFrame> m_outline;
    QLabel* m_text;
    QLabel* m_count;
    QPushButton* m_next;
};

} // namespace steelyard
