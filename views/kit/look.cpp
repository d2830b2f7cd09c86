#include "views/kit/look.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolButton>

#include <array>

namespace steelyard {
namespace {

/// Draws an SVG whose strokes are `currentColor`, so that one file serves both palettes at any scale.
class LineIconEngine final : public QIconEngine {
public:
    LineIconEngine(QByteArray svg, const QColor& colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine* clone() const override { return new LineIconEngine(m_svg, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        QColor colour = m_colour.isValid() ? m_colour : palette.color(QPalette::Text);
        if (mode == QIcon::Disabled)
            colour = palette.color(QPalette::Disabled, QPalette::Text);
        else if (mode == QIcon::Selected)
            colour = palette.color(QPalette::HighlightedText);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    QByteArray m_svg;
    QColor m_colour;
};

class WheelGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

QColor mixed(const QColor& base, const QColor& colour, double share) {
    const auto mix = [share](float a, float b) { return static_cast<float>(a + (b - a) * share); };
    return QColor::fromRgbF(mix(base.redF(), colour.redF()), mix(base.greenF(), colour.greenF()),
                            mix(base.blueF(), colour.blueF()));
}

} // namespace

bool isDarkPalette() {
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor errorColour() {
    return isDarkPalette() ? QColor(0xff, 0x8a, 0x80) : QColor(0xc0, 0x20, 0x20);
}

QColor warningColour() {
    return isDarkPalette() ? QColor(0xff, 0xc1, 0x4d) : QColor(0x9a, 0x62, 0x00);
}

QColor mutedColour() {
    return tinted(QApplication::palette().color(QPalette::Text), 0.68);
}

QColor accentColour() {
    return QApplication::palette().color(QPalette::Link);
}

QColor goodColour() {
    return isDarkPalette() ? QColor(0x4f, 0xd1, 0xa5) : QColor(0x0a, 0x7d, 0x5a);
}

QColor hairlineColour() {
    return tinted(QApplication::palette().color(QPalette::Text), isDarkPalette() ? 0.17 : 0.13);
}

QColor tinted(const QColor& colour, double share) {
    return mixed(QApplication::palette().color(QPalette::Base), colour, share);
}

QColor seriesColour(int index) {
    static constexpr std::array<QRgb, 7> light{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x555555};
    static constexpr std::array<QRgb, 7> dark{0x56b4e9, 0xe69f00, 0x2bc59a, 0xcc79a7, 0xf0e442, 0xd55e00, 0xbbbbbb};
    return (isDarkPalette() ? dark : light)[static_cast<std::size_t>(index) % light.size()];
}

QIcon lineIcon(const QString& name, const QColor& colour) {
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new LineIconEngine(file.readAll(), colour)) : QIcon();
}

QLabel* pageTitle(const QString& text) {
    QLabel* label = plainLabel(text);
    setBold(label, 1.35);
    return label;
}

QLabel* sectionTitle(const QString& text) {
    QLabel* label = plainLabel(text);
    setBold(label, 1.1);
    return label;
}

QFont captionFont(QFont body) {
    body.setPointSizeF(body.pointSizeF() * 0.9);
    return body;
}

void makePrimary(QWidget* button) {
    QPalette colours = button->palette();
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
        colours.setColor(group, QPalette::Button, accentColour());
        colours.setColor(group, QPalette::ButtonText, colours.color(QPalette::Active, QPalette::Base));
    }
    button->setPalette(colours);
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setWordWrap(true);
    // An explicit minimum lets a long path be cut off instead of widening the panel.
    label->setMinimumWidth(40);
    setTextColour(label, mutedColour());
    return label;
}

void setTextColour(QWidget* widget, const QColor& colour) {
    QPalette palette = widget->palette();
    palette.setColor(QPalette::WindowText, colour);
    palette.setColor(QPalette::Text, colour);
    palette.setColor(QPalette::ButtonText, colour);
    widget->setPalette(palette);
}

void setBold(QWidget* widget, double scale) {
    QFont font = widget->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    widget->setFont(font);
}

QString plainToolTip(const QString& text) {
    constexpr int longestUnwrapped = 90;
    const bool wraps =
        std::ranges::any_of(text.split(u'\n'), [](const QString& line) { return line.size() > longestUnwrapped; });
    const QString paragraph = wraps ? "<p>" : "<p style='white-space: pre'>";
    return text.trimmed().isEmpty() ? QString()
                                    : paragraph + text.trimmed().toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', "&&");
}

QToolButton* iconButton(const QString& icon, const QString& name, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setIcon(lineIcon(icon));
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

QToolButton* addToolButton(QBoxLayout* line, const QString& icon, const QString& name, ButtonLook look,
                           const std::function<void()>& action) {
    QToolButton* button = iconButton(icon, name);
    button->setObjectName(name);
    button->setText(name);
    button->setToolButtonStyle(look == ButtonLook::Labelled ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    line->addWidget(button);
    if (action)
        QObject::connect(button, &QToolButton::clicked, button, action);
    return button;
}

void showFailure(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, QApplication::applicationName(), {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message.front().isLower() && !message.section(u' ', 0, 0).contains(u'.')
                     ? message.front().toUpper() + message.mid(1)
                     : message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void ignoreWheelUnlessFocused(QWidget* widget) {
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new WheelGuard(widget));
}

} // namespace steelyard
