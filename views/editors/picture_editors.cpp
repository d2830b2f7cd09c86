#include "views/editors/picture_editors.h"

#include "model/base/tr.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QGridLayout>
#include <QMenu>
#include <QPointer>
#include <QToolButton>
#include <QWidgetAction>

namespace steelyard {

IconEditor::IconEditor(QWidget* parent) : ValueEditor(parent), m_button(new QToolButton) {
    hold(m_button);
    m_button->setIconSize({22, 22});
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setText(Tr::tr("Choose…"));
    connect(m_button, &QToolButton::clicked, this, &IconEditor::showChoices);
    new DropTarget(
        this, [](const QMimeData* mime, const QPoint&) { return holdsPicture(mime); },
        [this](const QMimeData* mime, const QPoint&) { takePicture(storedPicture(mime)); });
}

void IconEditor::showValue(const Data& value, bool /*isOwn*/) {
    m_value = value;
    m_button->setIcon(storedIcon(value.text()));
}

void IconEditor::showChoices() {
    constexpr int columns = 7;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* icons = new QWidget;
    auto* grid = new QGridLayout(icons);
    grid->setSpacing(0);
    for (const QString& name : builtinIconNames()) {
        QToolButton* choice = iconButton("game/" + name, name);
        choice->setIconSize({24, 24});
        connect(choice, &QToolButton::clicked, this, [this, menu, name] {
            menu->close();
            emit committed(name);
        });
        grid->addWidget(choice, grid->count() / columns, grid->count() % columns);
    }
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(icons);
    menu->addAction(holder);
    menu->addAction(
        Tr::tr("A picture from a file…"), this,
        [this] {
            const QPointer alive(this);
            const QString file = QFileDialog::getOpenFileName(window(), {}, {},
                                                              Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.bmp *.svg)");
            if (alive && !file.isEmpty())
                takePicture(storedPicture(file));
        },
        Qt::QueuedConnection);
    menu->addAction(Tr::tr("Clear"), this, [this] { emit committed({}); });
    menu->popup(m_button->mapToGlobal(m_button->rect().bottomLeft()));
}

void IconEditor::takePicture(const Result<QString>& picture) {
    if (picture)
        emit committed(*picture);
    else
        showFailure(window(), picture.error().text());
}

ColourEditor::ColourEditor(QWidget* parent) : ValueEditor(parent), m_button(new QToolButton) {
    hold(m_button);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setText(Tr::tr("Choose…"));
    connect(m_button, &QToolButton::clicked, this, [this] {
        const QPointer alive(this);
        const QColor colour = QColorDialog::getColor(QColor::fromString(m_value.text()), window());
        if (alive && colour.isValid())
            emit committed(colour.name());
    });
}

void ColourEditor::showValue(const Data& value, bool /*isOwn*/) {
    m_value = value;
    QPixmap swatch(16, 16);
    swatch.fill(value.isEmpty() ? Qt::transparent : QColor::fromString(value.text()));
    m_button->setIcon(swatch);
}

} // namespace steelyard
