#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace steelyard {

/// Stands where there is nothing yet: what belongs there, and the next step.
class EmptyState : public QWidget {
public:
    explicit EmptyState(QWidget* parent = nullptr);

    void explain(const QIcon& icon, const QString& title, const QString& text);
    /// The first is the one to take.
    QPushButton* addStep(const QString& text, const std::function<void()>& step);

private:
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_text;
    QBoxLayout* m_steps;
};

} // namespace steelyard
