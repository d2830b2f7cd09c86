#pragma once

#include <QFrame>

namespace steelyard {

/// A rounded sheet that sets one part of a page off from the window.
class Card : public QFrame {
public:
    explicit Card(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A card with a title over its content.
Card* titledCard(const QString& title, QWidget* content);

} // namespace steelyard
