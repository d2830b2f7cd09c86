#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace steelyard {

/// A line across the top of the window with one thing to do about it. It is hidden until it has something to say.
class NoticeBar : public QWidget {
public:
    explicit NoticeBar(const QString& name);

protected:
    void offer(const QString& text, const QColor& colour, const QString& action, std::function<void()> act);

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_act;
};

} // namespace steelyard
