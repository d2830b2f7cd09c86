#include "tests/window/screen_faults.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace steelyard::test {
namespace {

template <typename... Kinds>
bool isOneOf(const QWidget* widget) {
    return (qobject_cast<const Kinds*>(widget) || ...);
}

/// The parts of Qt's own controls are Qt's to answer for. A toolbar repeats the menus, which have keys.
bool isPartOfAControl(const QWidget* widget) {
    return isOneOf<QHeaderView, QScrollBar>(widget) || widget->inherits("QTableCornerButton") ||
           isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QToolBar, QAbstractItemView>(
               widget->parentWidget()) ||
           widget->objectName().startsWith(u"qt_");
}

bool isControl(const QWidget* widget) {
    return isOneOf<QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QAbstractSlider, QAbstractItemView>(
               widget) ||
           ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
            !isOneOf<QScrollArea, QTabBar, QTabWidget, QLabel>(widget));
}

QString wordsOn(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->text();
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    const bool showsOnlyIcon = button && !button->icon().isNull() &&
                               button->property("toolButtonStyle") == QVariant::fromValue(Qt::ToolButtonIconOnly);
    return button && !showsOnlyIcon ? button->text() : QString();
}

bool hasName(const QWidget* widget) {
    const auto labels = widget->parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly);
    return !widget->accessibleName().isEmpty() || !wordsOn(widget).isEmpty() ||
           std::ranges::count(labels, widget, &QLabel::buddy) > 0;
}

bool hasKeyboardRoute(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 ||
           std::ranges::any_of(widget->actions(), [](const QAction* action) { return !action->shortcut().isEmpty(); });
}

bool isCutOff(const QWidget* widget) {
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
        return tabs->count() > 0 && tabs->tabRect(tabs->count() - 1).right() > tabs->width();
    if (const auto* area = qobject_cast<const QScrollArea*>(widget))
        return area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
               area->horizontalScrollBar()->maximum() > 0;
    if (wordsOn(widget).isEmpty())
        return false;
    return widget->hasHeightForWidth() ? widget->heightForWidth(widget->width()) > widget->height() + 2
                                       : widget->sizeHint().width() > widget->width() + 2;
}

QString whereIs(const QWidget* widget) {
    QString place;
    for (const QWidget* it = widget; it && place.count(u'<') < 5; it = it->parentWidget())
        place += QString(it->metaObject()->className()).section("::", -1) + u' ' + it->objectName() + " < ";
    return place + u'"' + wordsOn(widget).left(60) + u'"';
}

} // namespace

QStringList screenFaults(const QWidget& window, QSize screen) {
    // A text that has just arrived is given its room one level of layouts at a time.
    for (int level = 0; level < 20; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList faults;
    if (window.size().expandedTo(screen) != screen)
        faults << "too large for the screen: " + whereIs(&window);
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || isPartOfAControl(widget))
            continue;
        if (isCutOff(widget))
            faults << "cut off: " + whereIs(widget);
        if (!isControl(widget))
            continue;
        if (!hasName(widget))
            faults << "no accessible name: " + whereIs(widget);
        if (isOneOf<QToolButton, QPushButton>(widget) && wordsOn(widget).isEmpty() && widget->toolTip().isEmpty())
            faults << "no tooltip: " + whereIs(widget);
        if (!hasKeyboardRoute(widget))
            faults << "no keyboard route: " + whereIs(widget);
    }
    return faults;
}

QStringList pathsInMessages(const QWidget& window, const Snapshot& project) {
    QStringList tables;
    for (const auto& table : project.tables())
        tables << QRegularExpression::escape(table->id().text());
    const QRegularExpression place("(^|[ (])(" + tables.join(u'|') + R"()\.\w+\.\w[\w.\[\]]*(: |, (line|column)))");
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* view = qobject_cast<const QAbstractItemView*>(widget);
        const QAbstractItemModel* rows = view && view->isVisible() ? view->model() : nullptr;
        for (int row = 0; rows && row < rows->rowCount(); ++row)
            texts << rows->index(row, 0).data().toString() + u' ' + rows->index(row, 1).data().toString() + " in " +
                         whereIs(widget);
        if (widget->isVisible())
            texts << wordsOn(widget) + u' ' + widget->accessibleDescription() + " in " + whereIs(widget);
    }
    return texts.filter(place);
}

} // namespace steelyard::test
