#include "views/shell/welcome_page.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/links/kit_link.h"
#include "model/store/location.h"
#include "views/kit/look.h"
#include "views/shell/sample_button.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace steelyard {
namespace {

constexpr int startWidth = 370;
constexpr int samplesAcross = 4;

QBoxLayout* addColumn(QBoxLayout* row, int width) {
    auto* holder = new QWidget;
    holder->setFixedWidth(width);
    row->addWidget(holder, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, pageGap, 0);
    return column;
}

QBoxLayout* addSection(QBoxLayout* parent, const QString& title) {
    auto* column = new QVBoxLayout;
    QLabel* heading = sectionTitle(title);
    heading->setContentsMargins(0, 14, 0, 0);
    column->setSpacing(3);
    column->addWidget(heading);
    parent->addLayout(column);
    return column;
}

QAbstractButton* addChoice(QBoxLayout* column, const QString& icon, const QString& title, const QString& description) {
    auto* button = new QCommandLinkButton(withoutMnemonic(title), description);
    button->setIcon(lineIcon(icon, accentColour()));
    button->setIconSize({22, 22});
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setFixedHeight(button->heightForWidth(startWidth - 20));
    column->addWidget(button);
    return button;
}

/// The simplest first.
QStringList samplesInOrder() {
    const Data::List order = readJsonFile(":/presets/welcome.json")->list();
    QStringList names = sampleNames();
    std::ranges::stable_sort(
        names, {}, [&order](const QString& it) { return std::ranges::find(order, Data(it)) - order.begin(); });
    return names;
}

} // namespace

WelcomePage::WelcomePage(const QStringList& recentProjects, QWidget* parent) : QWidget(parent) {
    auto* columns = new QHBoxLayout;
    QBoxLayout* left = addColumn(columns, startWidth);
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
        const QString folder = fontMetrics().elidedText(QDir::toNativeSeparators(QFileInfo(path).path()),
                                                        Qt::ElideMiddle, startWidth - 80);
        connect(addChoice(recent, "history", QFileInfo(path).completeBaseName(), folder), &QAbstractButton::clicked,
                this, [this, path] { emit openRequested(path); });
    }
    if (recentProjects.isEmpty())
        recent->addWidget(hintLabel(Tr::tr("The projects that you open will be listed here.")));

    auto* right = new QVBoxLayout;
    columns->addLayout(right);
    QBoxLayout* samples = addSection(right, Tr::tr("Samples"));
    samples->addWidget(hintLabel(Tr::tr("A sample opens as your own copy, so change anything.")));
    auto* pictures = new QGridLayout;
    pictures->setSpacing(pageGap);
    samples->addLayout(pictures);
    right->addStretch();
    for (const QString& name : samplesInOrder()) {
        auto* button = new SampleButton(name);
        pictures->addWidget(button, pictures->count() / samplesAcross, pictures->count() % samplesAcross);
        connect(button, &QAbstractButton::clicked, this, [this, name] { emit openRequested(sampleLocation(name)); });
    }

    QLabel* title = plainLabel("Steelyard");
    setBold(title, 2.2);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/app.svg").pixmap(44, 44));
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
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(scroll);
    auto* centred = new QHBoxLayout(scroll->widget());
    centred->addStretch();
    centred->addLayout(page);
    centred->addStretch();
}

} // namespace steelyard
