#include "views/shell/welcome_page.h"

#include "model/base/tr.h"
#include "model/links/kit_link.h"
#include "model/project/builtin_ids.h"
#include "model/store/local_names.h"
#include "model/store/location.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QLabel>
#include <QScrollArea>

namespace steelyard {
namespace {

QBoxLayout* addColumn(QBoxLayout* row) {
    auto* holder = new QWidget;
    holder->setFixedWidth(450);
    row->addWidget(holder, 0, Qt::AlignTop);
    return new QVBoxLayout(holder);
}

QBoxLayout* addSection(QBoxLayout* parent, const QString& title) {
    auto* column = new QVBoxLayout;
    QLabel* heading = plainLabel(title);
    setBold(heading, 1.25);
    heading->setContentsMargins(0, 14, 0, 0);
    column->addWidget(heading);
    parent->addLayout(column);
    return column;
}

QAbstractButton* addChoice(QBoxLayout* column, const QString& icon, const QString& title, const QString& description) {
    auto* button = new QCommandLinkButton(withoutMnemonic(title), description);
    button->setIcon(lineIcon(icon, seriesColour(0)));
    button->setIconSize({22, 22});
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setFixedHeight(button->heightForWidth(430));
    column->addWidget(button);
    return button;
}

} // namespace

WelcomePage::WelcomePage(const QStringList& recentProjects, QWidget* parent) : QWidget(parent) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* columns = new QHBoxLayout;
    QBoxLayout* left = addColumn(columns);
    QBoxLayout* start = addSection(left, Tr::tr("Start"));
    QAbstractButton* fromSheet =
        addChoice(start, "table", Tr::tr("Start from my spreadsheet"),
                  Tr::tr("Your workbook comes in with its formulas, ready for a first fight."));
    fromSheet->setObjectName("fromSheet");
    connect(fromSheet, &QAbstractButton::clicked, this, &WelcomePage::spreadsheetRequested);
    QAbstractButton* fromGame = addChoice(start, "table-fights", Tr::tr("Open my %1 game").arg(kitNames()),
                                          Tr::tr("Choose its folder, or drop it on this window."));
    fromGame->setObjectName("fromGame");
    connect(fromGame, &QAbstractButton::clicked, this, &WelcomePage::gameRequested);
    connect(addChoice(start, "add", Tr::tr("New project"),
                      Tr::tr("Answer a few questions, and get a small working game to make your own.")),
            &QAbstractButton::clicked, this, &WelcomePage::newRequested);
    connect(addChoice(start, "import", Tr::tr("Start from your game's files"),
                      Tr::tr("Choose a data file, or drop it on this window.")),
            &QAbstractButton::clicked, this, &WelcomePage::importRequested);
    connect(addChoice(start, "open", Tr::tr("Open a project"), Tr::tr("A .steelyard file.")), &QAbstractButton::clicked,
            this, &WelcomePage::browseRequested);
    QBoxLayout* recent = addSection(left, Tr::tr("Recent"));
    for (const QString& path : recentProjects.mid(0, 3)) {
        const QString folder =
            fontMetrics().elidedText(QDir::toNativeSeparators(QFileInfo(path).path()), Qt::ElideMiddle, 340);
        connect(addChoice(recent, "history", QFileInfo(path).completeBaseName(), folder), &QAbstractButton::clicked,
                this, [this, path] { emit openRequested(path); });
    }
    if (recentProjects.isEmpty())
        recent->addWidget(hintLabel(Tr::tr("The projects that you open will be listed here.")));

    QBoxLayout* right = addColumn(columns);
    QBoxLayout* samples = addSection(right, Tr::tr("Samples"));
    samples->addWidget(hintLabel(Tr::tr("A sample opens as your own copy, so change anything.")));
    for (const QString& name : sampleNames()) {
        const Data about = readProject(sampleLocation(name))->about();
        QAbstractButton* button = addChoice(samples, "table-items", localName(about[fields::name.text()].text()),
                                            localName(about[fields::notes.text()].text()));
        button->setObjectName(sampleLocation(name));
        connect(button, &QAbstractButton::clicked, this, [this, name] { emit openRequested(sampleLocation(name)); });
    }

    QLabel* title = plainLabel("Steelyard");
    setBold(title, 2.6);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/app.svg").pixmap(52, 52));
    auto* heading = new QHBoxLayout;
    heading->addWidget(logo);
    heading->addWidget(title, 1);
    auto* page = new QVBoxLayout;
    page->addStretch(1);
    page->addLayout(heading);
    page->addWidget(hintLabel(Tr::tr(
        "Edit your game's numbers, watch fights and levelling change, and export the files that your game loads.")));
    page->addLayout(columns);
    page->addStretch(2);
    auto* scroll = new QScrollArea;
    scroll->setWidget(new QWidget);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setBackgroundRole(QPalette::Base);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(scroll);
    auto* centred = new QHBoxLayout(scroll->widget());
    centred->addStretch();
    centred->addLayout(page);
    centred->addStretch();
}

} // namespace steelyard
