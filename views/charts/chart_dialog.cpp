#include "views/charts/chart_dialog.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/charts/chart_card.h"
#include "views/charts/chart_recipes.h"
#include "views/editors/number_picker.h"
#include "views/kit/form_dialog.h"
#include "views/kit/prompts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStackedWidget>

namespace steelyard {

void promptNewChart(QWidget* parent, Workspace& workspace, const Path& place) {
    FormDialog dialog(parent, Tr::tr("New chart"), Tr::tr("Add"));
    dialog.resize(900, 440);
    auto* kinds = new QComboBox;
    kinds->setObjectName("recipe");
    auto* pages = new QStackedWidget;
    auto* name = new QLineEdit;
    const RecordId draftId = unusedId(*workspace.snapshot().table(tables::charts), "draft");
    auto* preview = new ChartCard(workspace, draftId, ChartCard::Role::Preview);
    preview->setMinimumSize(440, 330);
    auto* choices = new QFormLayout;
    choices->addRow(Tr::tr("Kind"), kinds);
    choices->addRow(pages);
    choices->addRow(Tr::tr("Name"), name);
    auto* halves = new QHBoxLayout;
    halves->addLayout(choices, 2);
    halves->addWidget(preview, 3);
    dialog.form()->addRow(halves);

    const auto chart = [&] {
        const Data fields = static_cast<ChartRecipe*>(pages->currentWidget())->chart();
        name->setPlaceholderText(fields[fields::name.text()].text());
        return name->text().isEmpty() ? fields : fields.with(fields::name.text(), name->text());
    };
    // Several drop-downs may change together, and only their final state is worth drawing.
    QTimer redraw;
    redraw.setSingleShot(true);
    QObject::connect(&redraw, &QTimer::timeout, &dialog, [&] {
        if (const Result<Snapshot> draft = addRecord(workspace.snapshot(), tables::charts, draftId, chart()))
            preview->showProject(*draft);
    });
    const auto redrawSoon = [&redraw] { redraw.start(); };

    // A project with no fights or journeys has only its tables to chart.
    const Path start =
        place.record.isEmpty() && resultOptions(workspace.snapshot()).empty() ? workspace.selection() : place;
    bool started = start.record.isEmpty();
    for (ChartRecipe* recipe : createChartRecipes(workspace)) {
        if (!recipe->isAvailable()) {
            delete recipe;
            continue;
        }
        kinds->addItem(recipe->title());
        pages->addWidget(recipe);
        if (!started && recipe->startFrom(start)) {
            started = true;
            kinds->setCurrentIndex(kinds->count() - 1);
        }
        QObject::connect(recipe, &ChartRecipe::changed, &redraw, redrawSoon);
    }
    pages->setCurrentIndex(kinds->currentIndex());
    QObject::connect(kinds, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    QObject::connect(kinds, &QComboBox::currentIndexChanged, &redraw, redrawSoon);
    QObject::connect(name, &QLineEdit::textChanged, &redraw, redrawSoon);
    redrawSoon();

    dialog.run([&] {
        const Result<RecordId> id = addNamedRecord(workspace, tables::charts, chart());
        if (id)
            emit workspace.chartAdded(*id);
        return id ? Result<void>() : id.error();
    });
}

} // namespace steelyard
