#include "app/window/theme.h"

#include "app/window/theme_style.h"
#include "views/kit/look.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace steelyard {
namespace {

struct ThemeColours {
    QRgb window, button, base, otherRow, text, faintText, highlight, link;
};

constexpr ThemeColours lightColours{.window = 0xf2f4f8,
                                    .button = 0xffffff,
                                    .base = 0xffffff,
                                    .otherRow = 0xf7f9fc,
                                    .text = 0x18202c,
                                    .faintText = 0x848c99,
                                    .highlight = 0xd3e6f8,
                                    .link = 0x0b66b2};
constexpr ThemeColours darkColours{.window = 0x15181e,
                                   .button = 0x2a303a,
                                   .base = 0x1e222a,
                                   .otherRow = 0x232831,
                                   .text = 0xe4e8ee,
                                   .faintText = 0x7f8794,
                                   .highlight = 0x244463,
                                   .link = 0x6cb8f5};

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
    palette.setColor(QPalette::HighlightedText, colours.text);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::LinkVisited, colours.link);
    return palette;
}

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
    static const bool isSystemDark = isDarkPalette();
    if (!dynamic_cast<ThemeStyle*>(QApplication::style()))
        QApplication::setStyle(new ThemeStyle);
    const bool isDark = theme == Theme::System ? isSystemDark : theme == Theme::Dark;
    const QPalette palette = paletteOf(isDark ? darkColours : lightColours);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace steelyard
