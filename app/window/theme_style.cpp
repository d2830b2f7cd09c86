#include "app/window/theme_style.h"

#include "views/kit/look.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QStyleOption>

namespace steelyard {
namespace {

void paintBox(QPainter& painter, const QRectF& area, const QBrush& fill, const QColor& line = {}, double radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(line.isValid() ? QPen(line) : QPen(Qt::NoPen));
    painter.drawRoundedRect(line.isValid() ? area.adjusted(0.5, 0.5, -0.5, -0.5) : area, radius, radius);
    painter.restore();
}

/// `points` are measured from the middle of `area`.
void paintStroke(QPainter& painter, const QRectF& area, const QPolygonF& points, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(area.center()));
    painter.restore();
}

bool isIn(const QStyleOption& option, QStyle::StateFlag state) {
    return option.state.testFlag(state);
}

QColor outlineOf(const QStyleOption& option) {
    if (!isIn(option, QStyle::State_Enabled))
        return hairlineColour();
    if (isIn(option, QStyle::State_HasFocus))
        return accentColour();
    return tinted(option.palette.text().color(), isIn(option, QStyle::State_MouseOver) ? 0.45 : 0.24);
}

/// A veil that darkens a light surface, and lightens a dark one.
QColor veil(int strength) {
    return isDarkPalette() ? QColor(255, 255, 255, strength) : QColor(20, 40, 80, strength);
}

void paintButton(const QStyleOption& option, QPainter& painter, bool isFlat) {
    if (isIn(option, QStyle::State_On))
        paintBox(painter, option.rect, option.palette.highlight());
    else if (!isFlat)
        paintBox(painter, option.rect, option.palette.button(), outlineOf(option));
    if (isIn(option, QStyle::State_Sunken) ||
        (isIn(option, QStyle::State_MouseOver) && isIn(option, QStyle::State_Enabled)))
        paintBox(painter, option.rect, veil(isIn(option, QStyle::State_Sunken) ? 36 : 18));
}

void paintCheckBox(const QStyleOption& option, QPainter& painter) {
    const bool isTicked = !isIn(option, QStyle::State_Off);
    const QColor ink = isIn(option, QStyle::State_Enabled) ? accentColour() : mutedColour();
    paintBox(painter, option.rect, isTicked ? QBrush(ink) : option.palette.base(),
             isIn(option, QStyle::State_HasFocus) || isTicked ? ink : tinted(option.palette.text().color(), 0.5), 3);
    if (isTicked)
        paintStroke(painter, option.rect,
                    isIn(option, QStyle::State_On) ? QPolygonF{{-3.5, 0}, {-1, 2.7}, {3.5, -2.7}}
                                                   : QPolygonF{{-3, 0}, {3, 0}},
                    option.palette.base().color());
}

void paintTab(const QStyleOption& option, QPainter& painter) {
    if (isIn(option, QStyle::State_MouseOver))
        paintBox(painter, option.rect.adjusted(1, 2, -1, -3), veil(14));
    if (isIn(option, QStyle::State_Selected))
        paintBox(painter, QRectF(option.rect.left() + 6, option.rect.bottom() - 2, option.rect.width() - 12, 3),
                 accentColour(), {}, 1.5);
}

void paintHeader(const QStyleOption& option, QPainter& painter) {
    painter.fillRect(option.rect, option.palette.alternateBase());
    painter.fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), hairlineColour());
    painter.fillRect(QRect(option.rect.topRight(), option.rect.bottomRight()), hairlineColour());
}

} // namespace

void ThemeStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == PE_PanelButtonCommand) {
        paintButton(*option, *painter, button && button->features.testFlag(QStyleOptionButton::Flat));
    } else if (element == PE_PanelButtonTool) {
        paintButton(*option, *painter, isIn(*option, State_AutoRaise));
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        paintBox(*painter, option->rect, option->palette.base(), outlineOf(*option));
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        paintCheckBox(*option, *painter);
    } else if (element == PE_Frame) {
        const bool isTypedIn =
            widget && widget->testAttribute(Qt::WA_InputMethodEnabled) && widget->inherits("QPlainTextEdit");
        paintBox(*painter, option->rect, Qt::NoBrush, isTypedIn ? outlineOf(*option) : hairlineColour());
    } else if (element == PE_FrameFocusRect) {
        if (isIn(*option, State_KeyboardFocusChange))
            paintBox(*painter, option->rect, Qt::NoBrush, accentColour(), 3);
    } else if (element == PE_FrameTabBarBase) {
        painter->fillRect(QRect(option->rect.bottomLeft(), option->rect.bottomRight()), hairlineColour());
    } else if (element == PE_IndicatorToolBarSeparator) {
        painter->fillRect(QRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10),
                          hairlineColour());
    } else if (element != PE_FrameTabWidget && element != PE_FrameStatusBarItem &&
               element != PE_PanelScrollAreaCorner) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ThemeStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_TabBarTabShape) {
        paintTab(*option, *painter);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        paintHeader(*option, *painter);
    } else if (element == CE_Splitter) {
        if (isIn(*option, State_MouseOver))
            paintBox(*painter, option->rect, veil(24), {}, 2);
    } else if (element == CE_MenuBarItem && item) {
        if (isIn(*option, State_Selected))
            paintBox(*painter, option->rect, option->palette.highlight());
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette,
                     isIn(*option, State_Enabled), item->text, QPalette::WindowText);
    } else if (element == CE_ProgressBarGroove) {
        paintBox(*painter, option->rect, hairlineColour());
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
               bar && element == CE_ProgressBarContents) {
        // With nothing to measure yet, all of it is faintly lit.
        QRectF done = option->rect;
        done.setWidth(done.width() *
                      (bar->maximum > 0 ? static_cast<double>(std::max(0, bar->progress)) / bar->maximum : 1));
        paintBox(*painter, done, tinted(accentColour(), bar->maximum > 0 ? 0.6 : 0.3));
    } else if (element != CE_ToolBar && element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void ThemeStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                    const QWidget* widget) const {
    const auto part = [&](SubControl which) { return QRectF(subControlRect(control, option, which, widget)); };
    if (control == CC_ComboBox) {
        paintBox(*painter, option->rect, option->palette.base(), outlineOf(*option));
        paintStroke(*painter, part(SC_ComboBoxArrow), {{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}, mutedColour());
    } else if (control == CC_SpinBox) {
        paintBox(*painter, option->rect, option->palette.base(), outlineOf(*option));
        paintStroke(*painter, part(SC_SpinBoxUp), {{-3, 2}, {0, -1}, {3, 2}}, mutedColour());
        paintStroke(*painter, part(SC_SpinBoxDown), {{-3, -2}, {0, 1}, {3, -2}}, mutedColour());
    } else if (control == CC_ScrollBar) {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(
            widget && widget->parentWidget() ? widget->parentWidget()->parentWidget() : nullptr);
        painter->fillRect(option->rect, option->palette.brush(area && area->viewport()->autoFillBackground()
                                                                  ? area->viewport()->backgroundRole()
                                                                  : QPalette::Window));
        paintBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                 veil(isIn(*option, State_MouseOver) ? 120 : 64), {}, 3);
    } else if (control == CC_Slider) {
        const QRectF handle = part(SC_SliderHandle);
        QRectF groove(option->rect.left() + 2, handle.center().y() - 2, option->rect.width() - 4, 4);
        paintBox(*painter, groove, veil(40), {}, 2);
        groove.setRight(handle.center().x());
        const QColor ink = isIn(*option, State_Enabled) ? accentColour() : mutedColour();
        paintBox(*painter, groove, ink, {}, 2);
        paintBox(*painter, QRectF(handle.center() - QPointF(7, 7), QSizeF(14, 14)),
                 isIn(*option, State_HasFocus) ? QBrush(ink) : option->palette.base(), ink, 7);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int ThemeStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_ScrollBarExtent)
        return 12;
    if (metric == PM_SplitterWidth)
        return 6;
    return metric == PM_TabBarTabShiftVertical ? 0 : QProxyStyle::pixelMetric(metric, option, widget);
}

int ThemeStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* returned) const {
    if (hint == SH_Table_GridLineColor)
        return static_cast<int>(tinted(mutedColour(), 0.14).rgba());
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
}

QSize ThemeStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                   const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton)
        return usual + QSize(8, 2);
    if (type == CT_MenuBarItem)
        return usual + QSize(2, 10);
    return type == CT_ItemViewItem || type == CT_TabBarTab ? usual + QSize(0, 3) : usual;
}

} // namespace steelyard
