#include "views/kit/card_delegate.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace steelyard {
namespace {

constexpr int cardMargin = 4;
constexpr int cardPadding = 9;
constexpr std::size_t mostCardLines = 6;

int headingHeight(const QStyleOptionViewItem& option) {
    return 2 * option.fontMetrics.height() + 8;
}

int lineHeight(const QStyleOptionViewItem& option) {
    return option.fontMetrics.height() + 2;
}

/// The value has all the room that it needs, and the label the rest.
void paintPair(QPainter& painter, const QRect& line, const QString& label, const QColor& labelColour,
               const QString& value, const QColor& valueColour) {
    const int room = line.width() - (value.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(value) + 8);
    painter.setPen(labelColour);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(label, Qt::ElideRight, room));
    painter.setPen(valueColour);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, value);
}

/// The rarity is named as well as coloured.
QString cardCaption(const Snapshot& snapshot, const Path& record) {
    QStringList words;
    if (snapshot.value(record / fields::draft).isTrue())
        words << Tr::tr("Draft");
    for (const auto& [field, table] : {std::pair(idOf(&ItemFields::rarity), tables::rarities),
                                       std::pair(idOf(&ItemFields::kind), tables::itemKinds)})
        words << recordTitle(snapshot, {table, RecordId(snapshot.value(record / field).text())});
    words.removeAll(QString());
    return words.isEmpty() ? record.record.text() : words.join(" · ");
}

} // namespace

CardDelegate::CardDelegate(const Workspace& workspace, PathOf pathOf, QObject* parent)
    : QStyledItemDelegate(parent), m_workspace(workspace), m_pathOf(std::move(pathOf)) {}

const std::vector<CardLine>& CardDelegate::linesOf(const Path& record) const {
    if (std::exchange(m_linesSerial, m_workspace.snapshot().serial()) != m_workspace.snapshot().serial())
        m_lines.clear();
    if (!m_lines.contains(record))
        m_lines.insert(record, cardLines(m_workspace.snapshot(), record));
    return m_lines[record];
}

const GearPower* CardDelegate::powerOf(const Path& record) const {
    const auto found = m_workspace.findings().powers().constFind(record.record);
    return record.table == tables::items && found != m_workspace.findings().powers().constEnd() ? &*found : nullptr;
}

/// The room is kept from the start, so that the cards do not jump when the powers come.
bool CardDelegate::showsPower(const TableId& table) const {
    return table == tables::items && !m_workspace.snapshot().table(tables::fights)->records().empty();
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int rowsLookedAt = 24;
    const TableId table = m_pathOf(index).table;
    std::vector<std::size_t> counts{1};
    for (int row = 0; row < std::min(rowsLookedAt, index.model()->rowCount()); ++row)
        counts.push_back(linesOf(m_pathOf(index.siblingAtRow(row))).size());
    const auto lines = static_cast<int>(std::min(mostCardLines, std::ranges::max(counts)));
    const auto* view = static_cast<const QAbstractItemView*>(parent());
    const int width = view->maximumViewportSize().width() - view->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    return {width / std::max(1, width / (option.fontMetrics.height() * 13)),
            2 * (cardMargin + cardPadding) + headingHeight(option) + lines * lineHeight(option) +
                (showsPower(table) ? lineHeight(option) + 8 : 0)};
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Snapshot& snapshot = m_workspace.snapshot();
    const Path record = m_pathOf(index);
    const QColor rarity = recordColour(snapshot, record);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QRect card = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
    const QColor outline = rarity.isValid() ? tinted(rarity, 0.5) : hairlineColour();
    QLinearGradient fill(card.topLeft(), card.topLeft() + QPoint(0, 2 * headingHeight(option)));
    fill.setColorAt(0, tinted(rarity.isValid() ? rarity : accentColour(), rarity.isValid() ? 0.2 : 0.07));
    fill.setColorAt(1, option.palette.base().color());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(fill);
    painter->setPen(QPen(isSelected ? accentColour() : outline, isSelected ? 2 : 1,
                         snapshot.value(record / fields::draft).isTrue() ? Qt::DashLine : Qt::SolidLine));
    painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    QRect area = card.adjusted(cardPadding, cardPadding, -cardPadding, -cardPadding);
    paintHeading(*painter, option, {area.topLeft(), QSize(area.width(), headingHeight(option) - 6)}, record);
    area.setTop(area.top() + headingHeight(option));
    if (showsPower(record.table)) {
        area.setBottom(area.bottom() - lineHeight(option) - 8);
        if (const GearPower* power = powerOf(record))
            paintPower(*painter, option, {area.left(), area.bottom() + 4, area.width(), lineHeight(option) + 4},
                       *power);
    }
    paintLines(*painter, option, area, record);
    painter->restore();
}

void CardDelegate::paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                                const Path& record) const {
    const Snapshot& snapshot = m_workspace.snapshot();
    recordIcon(snapshot, record).paint(&painter, {area.topLeft(), QSize(area.height(), area.height())});
    if (std::ranges::any_of(m_workspace.problems(), [&record](const Problem& it) { return record.contains(it.place); }))
        lineIcon("problem", errorColour()).paint(&painter, {area.left() - 5, area.top() - 5, 14, 14});
    const QRect name(area.left() + area.height() + 8, area.top(), area.width() - area.height() - 8, area.height() / 2);
    QFont bold = option.font;
    bold.setBold(true);
    painter.setFont(bold);
    paintPair(painter, name, recordTitle(snapshot, record), option.palette.text().color(), {}, {});
    painter.setFont(captionFont(option.font));
    paintPair(painter, name.translated(0, name.height()), cardCaption(snapshot, record), mutedColour(),
              cardPrice(snapshot, record), warningColour());
}

void CardDelegate::paintLines(QPainter& painter, const QStyleOptionViewItem& option, QRect area,
                              const Path& record) const {
    const std::vector<CardLine>& lines = linesOf(record);
    const auto room = static_cast<std::size_t>(std::max(1, area.height() / lineHeight(option)));
    const std::size_t shown = lines.size() <= room ? lines.size() : room - 1;
    area.setHeight(lineHeight(option));
    painter.setFont(option.font);
    for (const CardLine& line : std::span(lines).first(shown)) {
        paintPair(painter, area, line.label, line.isBonus && line.value.isEmpty() ? accentColour() : mutedColour(),
                  line.value, line.isBonus ? accentColour() : option.palette.text().color());
        area.translate(0, area.height());
    }
    painter.setFont(captionFont(option.font));
    if (shown < lines.size())
        paintPair(painter, area, Tr::tr("… and %1 more").arg(lines.size() - shown), mutedColour(), {}, {});
}

void CardDelegate::paintPower(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                              const GearPower& power) {
    painter.setFont(captionFont(option.font));
    paintPair(painter, area.adjusted(0, 0, 0, -5),
              Tr::tr("Power %1").arg(marginText(power.power.value, power.power.margin, 3).section(u' ', 0, 0)),
              option.palette.text().color(),
              power.peers > 1 ? Tr::tr("#%1 of %2").arg(power.rank).arg(power.peers) : QString(), mutedColour());
    QRectF bar(area.left(), area.bottom() - 3, area.width(), 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hairlineColour());
    painter.drawRoundedRect(bar, 2, 2);
    const double share = power.most > power.least ? (power.power.value - power.least) / (power.most - power.least) : 0;
    bar.setWidth(std::max(4.0, bar.width() * share));
    painter.setBrush(accentColour());
    painter.drawRoundedRect(bar, 2, 2);
}

bool CardDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& index) {
    if (!index.isValid() || event->type() != QEvent::ToolTip)
        return false;
    const Snapshot& snapshot = m_workspace.snapshot();
    QString text = cardText(snapshot, m_pathOf(index));
    if (const GearPower* power = powerOf(m_pathOf(index)))
        text += "\n\n" + Tr::tr("Power %1: the damage that %2 deals with it to %3, before falling.")
                             .arg(marginText(power->power.value, power->power.margin, 3),
                                  recordTitle(snapshot, {tables::characters, power->trial.wearer}),
                                  recordTitle(snapshot, {tables::characters, power->trial.opponent}));
    QToolTip::showText(event->globalPos(), plainToolTip(text), view);
    return true;
}

} // namespace steelyard
