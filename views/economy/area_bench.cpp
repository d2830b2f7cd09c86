#include "views/economy/area_bench.h"

#include "model/catalogue/starting_fields.h"
#include "model/journeys/journey_fields.h"
#include "views/economy/list_grid.h"
#include "views/kit/drop_target.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/kit/prompts.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>
#include <QToolButton>

namespace steelyard {

AreaBench::AreaBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Encounters"), {tables::areas}),
      m_palette(new RecordPalette(workspace)),
      m_grid(new ListGrid(workspace, title(),
                          [this](const QString& label, const Edit& edit) { return attempt(label, edit); })) {
    showWholeTable();
    m_grid->table()->setObjectName("encounters");
    addToolButton(m_grid->buttons(), "table-journeys", Tr::tr("Journey through them…"), ButtonLook::Labelled, [this] {
        addJourney();
    })->setObjectName("journeyThrough");
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addWidget(m_grid, 1);
    setContent(columns, Tr::tr("Double-click an enemy or a fight to add it to the selected area. Or paste rows of "
                               "area, enemy or group, levels and chance."));
    connect(m_grid, &ListGrid::noticed, this, [this](const QString& message) { say(message); });
    connect(m_palette, &RecordPalette::picked, this, &AreaBench::addEncounter);
    const auto isWelcome = [](const QMimeData* mime, const QPoint&) {
        const std::optional<Path> thing = draggedRecord(mime);
        return thing && (thing->table == tables::characters || thing->table == tables::fights);
    };
    new DropTarget(m_grid->table()->viewport(), isWelcome,
                   [this](const QMimeData* mime, const QPoint&) { addEncounter(*draggedRecord(mime)); });
}

bool AreaBench::edits(const Path& place) const {
    return place.field == idOf(&AreaFields::encounters);
}

void AreaBench::refresh() {
    std::vector<Path> things = finishedRecords(snapshot(), tables::characters);
    std::ranges::copy(finishedRecords(snapshot(), tables::fights), std::back_inserter(things));
    m_palette->offer(std::move(things));
    m_grid->showList(encountersLayout());
    if (std::exchange(m_area, record().record) == record().record)
        return;
    m_grid->table()->clearSelection();
    const std::vector<Path> rows = listRows(snapshot(), encountersLayout());
    if (const auto first = std::ranges::find(rows, m_area, &Path::record); first != rows.end())
        m_grid->table()->scrollToItem(m_grid->table()->item(static_cast<int>(first - rows.begin()), 0),
                                      QAbstractItemView::PositionAtTop);
}

void AreaBench::addEncounter(const Path& enemy) {
    if (!snapshot().record(tables::areas, m_area)) {
        say(Tr::tr("Select a record above, or add one."), true);
        return;
    }
    const Path list = Path{tables::areas, m_area} / &AreaFields::encounters;
    const Path entry = list.entry(snapshot().value(list).list().size());
    const Data encounter = enemy.table == tables::fights
                               ? Data::Map{{fieldKey(&EncounterFields::fight), enemy.record.text()}}
                               : Data::Map{{fieldKey(&EncounterFields::enemies), Data::List{enemy.record.text()}}};
    if (attempt(Tr::tr("Add %1").arg(recordTitle(snapshot(), enemy)),
                [&](const Snapshot& now) { return setValue(now, entry, encounter); }))
        m_grid->goTo(entry);
}

void AreaBench::addJourney() {
    Data::List route;
    for (const Path& area : finishedRecords(snapshot(), tables::areas))
        route.emplace_back(Data::Map{{fieldKey(&StageFields::area), area.record.text()}});
    FormDialog dialog(window(), Tr::tr("A journey through the areas"), Tr::tr("Add"));
    const QLineEdit* name = dialog.addLine(Tr::tr("Name"), Tr::tr("Through the areas"));
    auto* player = new RecordCombo;
    player->offer(snapshot(), tables::characters);
    dialog.form()->addRow(Tr::tr("Player"), player);
    dialog.form()->addRow(hintLabel(
        Tr::tr("The route takes the areas in the order of their table. Its form has the times, which are assumed.")));
    std::optional<RecordId> added;
    dialog.run([&]() -> Result<void> {
        if (route.empty() || player->currentId().isEmpty())
            return Failure{Tr::tr("A journey needs an area, and a character to be the player.")};
        constexpr int secondsBetweenFights = 30;
        const Data activity = Data::Map{{fieldKey(&ActivityFields::name), title()},
                                        {fieldKey(&ActivityFields::route), route},
                                        {fieldKey(&ActivityFields::killTime), secondsBetweenFights}};
        const Result<RecordId> id = addNamedRecord(
            m_workspace, tables::journeys,
            startingFields(snapshot(), tables::journeys)
                .with(fields::name.text(), name->text())
                .with(fieldKey(&JourneyFields::character), player->currentId())
                .with(fieldKey(&JourneyFields::gearPolicy), optionId(&JourneyFields::gearPolicy, GearPolicy::Best))
                .with(fieldKey(&JourneyFields::activities), Data::List{activity}));
        added = id ? std::optional(*id) : std::nullopt;
        return id ? Result<void>() : id.error();
    });
    if (added)
        emit m_workspace.revealRequested({tables::journeys, *added});
}

} // namespace steelyard
