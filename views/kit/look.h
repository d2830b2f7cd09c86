#pragma once

#include <QColor>
#include <QIcon>
#include <QString>

#include <functional>

class QBoxLayout;
class QLabel;
class QToolButton;
class QWidget;

namespace steelyard {

// Colours follow the system's light or dark palette.
bool isDarkPalette();
QColor errorColour();
QColor warningColour();
QColor mutedColour();
QColor accentColour();
QColor goodColour();
/// Of the lines between things.
QColor hairlineColour();
/// The window's base colour with a little of `colour` in it.
QColor tinted(const QColor& colour, double share = 0.16);
/// Okabe and Ito's palette, which colour-blind readers can tell apart.
QColor seriesColour(int index);

/// One of the built-in line icons, in the palette's text colour unless another is given.
QIcon lineIcon(const QString& name, const QColor& colour = {});

// Type comes in four sizes: a page's title, a section's, the body, and captions.
QLabel* pageTitle(const QString& text = {});
QLabel* sectionTitle(const QString& text = {});
QFont captionFont(QFont body);
/// The room between the parts of a page, and around them.
constexpr int pageGap = 10;

/// A label that never takes its text for HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, wrapped and in the muted colour.
QLabel* hintLabel(const QString& text = {}, QWidget* parent = nullptr);
void setTextColour(QWidget* widget, const QColor& colour);
void setBold(QWidget* widget, double scale = 1);
/// Qt takes a tooltip for HTML if it looks like it, so users' text goes through here.
QString plainToolTip(const QString& text);
/// Text for a menu entry or a button, where & would mark a shortcut.
QString withoutMnemonic(QString text);

/// The one that a page leads to, in the accent colour.
void makePrimary(QWidget* button);

/// A flat button that shows only its icon. `name` is its tooltip and what a screen reader says.
QToolButton* iconButton(const QString& icon, const QString& name, QWidget* parent = nullptr);

enum class ButtonLook { Icon, Labelled };
/// Such a button at the end of a line, which does `action`, if there is one.
QToolButton* addToolButton(QBoxLayout* line, const QString& icon, const QString& name, ButtonLook look,
                           const std::function<void()>& action);

void showFailure(QWidget* parent, const QString& message);

/// Keeps the wheel from changing a control that the designer is only scrolling past.
void ignoreWheelUnlessFocused(QWidget* widget);

} // namespace steelyard
