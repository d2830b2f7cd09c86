#include "views/gear/upgrade_benches.h"

#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/game/loadout_edits.h"
#include "model/game/rules_query.h"
#include "model/game/shared_fields.h"
#include "model/inspection/sheet.h"
#include "model/project/builtin_ids.h"
#include "views/gear/container_strip.h"
#include "views/kit/display_text.h"
#include "views/kit/drop_target.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace steelyard {
namespace {

QTreeWidget* createList(const char* name, const QStringList& columns) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setHeaderLabels(columns);
    list->setAccessibleName(columns.front());
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return list;
}

QString joined(const Result<std::vector<Difference>>& differences) {
    QStringList texts;
    if (differences)
        std::ranges::transform(*differences, std::back_inserter(texts), &Difference::text);
    return differences ? texts.join(", ") : differences.error().cause;
}

} // namespace

ContainerBench::ContainerBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("This copy"), {tables::containers}),
      m_palette(new RecordPalette(workspace)),
      m_strip(new ContainerStrip(workspace,
                                 [this](const QString& label, const Edit& edit) { return attempt(label, edit); })),
      m_totals(createList("totals", {Tr::tr("Upgrade"), Tr::tr("Before and after")})) {
    auto* column = new QVBoxLayout;
    column->addWidget(m_strip);
    column->addWidget(m_totals, 1);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addLayout(column);
    setContent(columns, Tr::tr("Drag an upgrade here, or press Enter on it."));
    connect(m_palette, &RecordPalette::picked, this, &ContainerBench::fit);
    takeDroppedRecords(this, [this](const Path& upgrade) { fit(upgrade); });
}

void ContainerBench::refresh() {
    m_strip->showContainer(record().record);
    m_palette->offer(finishedRecords(snapshot(), tables::upgrades), [this](const Path& upgrade) {
        return static_cast<bool>(fitUpgrade(snapshot(), record().record, upgrade.record));
    });
    m_totals->clear();
    const RecordId item(snapshot().value(record() / &ContainerFields::item).text());
    const Data fitted = snapshot().value(record() / &ContainerFields::upgrades);
    std::vector<RecordId> earlier;
    for (const Data& id : fitted.list()) {
        const Path upgrade{tables::upgrades, RecordId(id.text())};
        const auto level =
            static_cast<int>(snapshot().value(record() / &ContainerFields::upgradeLevels / upgrade.record).integer());
        (new QTreeWidgetItem(m_totals, {recordTitle(snapshot(), upgrade),
                                        joined(upgradeDifferences(snapshot(), item, earlier, upgrade.record, level))}))
            ->setIcon(0, recordIcon(snapshot(), upgrade));
        earlier.push_back(upgrade.record);
    }
}

void ContainerBench::fit(const Path& upgrade) {
    if (upgrade.table == tables::upgrades) {
        attempt(Tr::tr("Fit %1 to %2").arg(recordTitle(snapshot(), upgrade), recordTitle(snapshot(), record())),
                [&](const Snapshot& now) { return fitUpgrade(now, record().record, upgrade.record); });
    }
}

UpgradeBench::UpgradeBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("What it fits"), {tables::upgrades}),
      m_items(createList("fits", {Tr::tr("Item"), Tr::tr("Before and after")})) {
    auto* column = new QVBoxLayout;
    column->addWidget(m_items);
    setContent(column,
               Tr::tr("Dice count as their mean, and a ladder as its top level. Double-click an item to open it."));
    connect(m_items, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        emit m_workspace.revealRequested({tables::items, RecordId(item->data(0, Qt::UserRole).toString())});
    });
}

void UpgradeBench::refresh() {
    constexpr int mostListed = 500;
    int fitting = 0;
    m_items->clear();
    const Cell modifiers = *snapshot().cell(record() / &SourceFields::modifiers);
    const QString forOwner = displayText(snapshot(), modifiers.def, modifiers.value);
    for (const Path& item : finishedRecords(snapshot(), tables::items)) {
        const auto refusals = askRules(snapshot(), [&](Compiler&, Environment& environment) {
            return fitRefusals(environment, Gear(environment, item.record), record().record);
        });
        if (!refusals || !refusals->isEmpty() || ++fitting > mostListed)
            continue;
        QStringList effects{joined(upgradeDifferences(snapshot(), item.record, {}, record().record)), forOwner};
        effects.removeAll(QString());
        auto* row = new QTreeWidgetItem(m_items, {recordTitle(snapshot(), item), effects.join("; ")});
        row->setIcon(0, recordIcon(snapshot(), item));
        row->setData(0, Qt::UserRole, item.record.text());
    }
    if (m_items->topLevelItemCount() == 0)
        say(Tr::tr("It fits no item. Give an item an upgrade slot with this upgrade's tag."));
    else if (fitting > mostListed)
        say(Tr::tr("It fits %1 items, of which the first %2 are listed.").arg(fitting).arg(mostListed));
    else
        advise();
}

} // namespace steelyard
