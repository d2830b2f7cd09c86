#include "app/window/theme.h"

#include "views/kit/look.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace steelyard {
namespace {

struct ThemeColours {
    QRgb window, button, base, otherRow, text, faintText, highlight, link;
};

constexpr ThemeColours lightColours{.window = 0xefefef,
                                    .button = 0xefefef,
                                    .base = 0xffffff,
                                    .otherRow = 0xf7f7f7,
                                    .text = 0x000000,
                                    .faintText = 0x8c8c8c,
                                    .highlight = 0x2a78b0,
                                    .link = 0x0a58a8};
constexpr ThemeColours darkColours{.window = 0x323438,
                                   .button = 0x34373c,
                                   .base = 0x202226,
                                   .otherRow = 0x282a2e,
                                   .text = 0xe8e8e8,
                                   .faintText = 0x8a8d92,
                                   .highlight = 0x2a6ea0,
                                   .link = 0x7cc0f0};

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(QColor(colours.button), QColor(colours.window));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
    palette.setColor(QPalette::AlternateBase, colours.otherRow);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::LinkVisited, colours.link);
    return palette;
}

/// Fusion outlines a check box in a darker shade of the window, which cannot be seen on a dark one.
class ThemeStyle final : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDarkPalette())
            return;
        painter->save();
        painter->setPen(option->state.testFlag(State_HasFocus) ? darkColours.link : darkColours.faintText);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

Theme chosenTheme() {
    const QString name = QSettings().value("theme").toString();
    if (name == u"dark")
        return Theme::Dark;
    return name == u"light" ? Theme::Light : Theme::System;
}

void rememberTheme(Theme theme) {
    const std::map<Theme, QString> names{{Theme::System, "system"}, {Theme::Light, "light"}, {Theme::Dark, "dark"}};
    QSettings().setValue("theme", names.at(theme));
}

void useTheme(Theme theme) {
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemToolTips = QToolTip::palette();
    // Windows' own style draws light controls whatever the palette is.
    const bool hasOwnStyle = dynamic_cast<ThemeStyle*>(QApplication::style()) != nullptr;
    if (theme != Theme::System && !hasOwnStyle)
        QApplication::setStyle(new ThemeStyle);
    else if (theme == Theme::System && hasOwnStyle)
        QApplication::setStyle(systemStyle);
    // A palette with no colour set gives way to the system's.
    QPalette palette;
    palette.setResolveMask(0);
    if (theme != Theme::System)
        palette = paletteOf(theme == Theme::Dark ? darkColours : lightColours);
    QApplication::setPalette(palette);
    QToolTip::setPalette(theme == Theme::System ? systemToolTips : palette);
}

} // namespace steelyard
