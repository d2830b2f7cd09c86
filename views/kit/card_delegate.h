#pragma once

#include "views/kit/card_lines.h"
#include "views/kit/workspace.h"

#include <QStyledItemDelegate>

namespace steelyard {

/// Draws a record as a game's tooltip: its name and rarity, its numbers in a column, and its power among its kind.
class CardDelegate final : public QStyledItemDelegate {
public:
    using PathOf = std::function<Path(const QModelIndex&)>;

    CardDelegate(const Workspace& workspace, PathOf pathOf, QObject* parent);

    /// All the cards of a table are one size, and fill the view's width.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    const std::vector<CardLine>& linesOf(const Path& record) const;
    const GearPower* powerOf(const Path& record) const;
    bool showsPower(const TableId& table) const;
    void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                      const Path& record) const;
    void paintLines(QPainter& painter, const QStyleOptionViewItem& option, QRect area, const Path& record) const;
    static void paintPower(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                           const GearPower& power);

    const Workspace& m_workspace;
    PathOf m_pathOf;
    mutable QHash<Path, std::vector<CardLine>> m_lines;
    mutable std::int64_t m_linesSerial = 0;
};

} // namespace steelyard
