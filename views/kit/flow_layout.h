#pragma once

#include <QLayout>

namespace steelyard {

/// Puts widgets in a row, and starts another when the row is full.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr, int gap = 4);
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {40, m_items.isEmpty() ? 0 : m_items.front()->sizeHint().height()}; }
    QSize minimumSize() const override { return sizeHint(); }
    void setGeometry(const QRect& area) override;

private:
    /// Gives the height that it takes.
    int flow(const QRect& area, bool place) const;

    QList<QLayoutItem*> m_items;
};

} // namespace steelyard
