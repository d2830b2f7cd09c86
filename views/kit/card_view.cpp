#include "views/kit/card_view.h"

#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QDrag>
#include <QPainter>
#include <QStyledItemDelegate>

namespace steelyard {
namespace {

class CardDelegate final : public QStyledItemDelegate {
public:
    CardDelegate(const Workspace& workspace, CardView::PathOf pathOf, QObject* parent)
        : QStyledItemDelegate(parent), m_workspace(workspace), m_pathOf(std::move(pathOf)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {option.fontMetrics.height() * 14, option.fontMetrics.height() * 4 + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Snapshot& snapshot = m_workspace.snapshot();
        const Path record = m_pathOf(index);
        const QColor rarity = recordColour(snapshot, record);
        const QColor accent = rarity.isValid() ? rarity : mutedColour();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isDraft = snapshot.value(record / fields::draft).isTrue();
        const QRect card = option.rect.adjusted(3, 3, -3, -3);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(tinted(isSelected ? option.palette.highlight().color() : accent, isSelected ? 0.14 : 0.06));
        painter->setPen(QPen(isSelected ? option.palette.highlight().color() : tinted(accent, 0.55), isSelected ? 2 : 1,
                             isDraft ? Qt::DashLine : Qt::SolidLine));
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        recordIcon(snapshot, record).paint(painter, {card.left() + 8, card.center().y() - 17, 34, 34});
        if (std::ranges::any_of(m_workspace.problems(),
                                [&record](const Problem& it) { return record.contains(it.place); }))
            lineIcon("problem", errorColour()).paint(painter, {card.left() + 3, card.top() + 3, 14, 14});

        const int line = option.fontMetrics.height();
        QRect text = card.adjusted(50, 4, -6, -4);
        QFont font = option.font;
        font.setBold(true);
        painter->setFont(font);
        painter->setPen(option.palette.text().color());
        painter->drawText(text,
                          QFontMetrics(font).elidedText(recordTitle(snapshot, record), Qt::ElideRight, text.width()));
        font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.9);
        painter->setFont(font);
        painter->setPen(mutedColour());
        text.setTop(text.top() + line + 1);
        painter->drawText(text, Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(caption(record, isDraft), Qt::ElideRight, text.width()));
        text.setTop(text.top() + line);
        painter->drawText(
            text, Qt::TextWordWrap,
            QFontMetrics(font).elidedText(recordSummary(snapshot, record), Qt::ElideRight, text.width() * 17 / 10));
        painter->restore();
    }

private:
    /// The rarity is named as well as coloured.
    QString caption(const Path& record, bool isDraft) const {
        const Snapshot& snapshot = m_workspace.snapshot();
        QStringList words;
        if (isDraft)
            words << Tr::tr("Draft");
        for (const auto& [field, table] : {std::pair(idOf(&ItemFields::rarity), tables::rarities),
                                           std::pair(idOf(&ItemFields::kind), tables::itemKinds)})
            words << recordTitle(snapshot, {table, RecordId(snapshot.value(record / field).text())});
        words.removeAll(QString());
        return words.isEmpty() ? record.record.text() : words.join(" · ");
    }

    const Workspace& m_workspace;
    CardView::PathOf m_pathOf;
};

} // namespace

CardView::CardView(Workspace& workspace, const PathOf& pathOf, QWidget* parent)
    : QListView(parent), m_workspace(workspace), m_pathOf(pathOf) {
    setObjectName("cards");
    setAccessibleName(Tr::tr("Records"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setDragEnabled(true);
    setItemDelegate(new CardDelegate(workspace, pathOf, this));
    const auto takesPicture = [this](const QMimeData* mime, const QPoint& position) {
        return holdsPicture(mime) && m_workspace.snapshot().cell(m_pathOf(indexAt(position)) / &ItemFields::icon);
    };
    new DropTarget(viewport(), takesPicture, [this](const QMimeData* mime, const QPoint& position) {
        if (const Result<QString> picture = storedPicture(mime))
            m_workspace.setValue(m_pathOf(indexAt(position)) / &ItemFields::icon, *picture);
        else
            m_workspace.report(picture.error());
    });
}

bool CardView::suits(const TableId& table) {
    return table == tables::items || table == tables::containers || table == tables::upgrades ||
           table == tables::classes || table == tables::perks;
}

void CardView::startDrag(Qt::DropActions /*actions*/) {
    dragRecord(this, m_workspace.snapshot(), m_pathOf(currentIndex()).recordPath());
}

void dragRecord(QWidget* source, const Snapshot& snapshot, const Path& record) {
    auto* drag = new QDrag(source);
    drag->setMimeData(recordMime(record));
    drag->setPixmap(recordIcon(snapshot, record).pixmap(28, 28));
    drag->exec(Qt::CopyAction);
}

} // namespace steelyard
