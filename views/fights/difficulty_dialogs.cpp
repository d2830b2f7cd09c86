#include "views/fights/difficulty_dialogs.h"

#include "model/balance/fight_tuning.h"
#include "model/game/labels.h"
#include "model/project/drafts.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

namespace steelyard {
namespace {

QListWidget* addTickList(FormDialog& dialog, const char* name, const QString& label) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(label);
    dialog.form()->addRow(label, list);
    return list;
}

void addTick(QListWidget& list, const Snapshot& snapshot, const Path& record, bool isTicked) {
    auto* item = new QListWidgetItem(describePath(snapshot, record), &list);
    item->setData(Qt::UserRole, record.record.text());
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
}

std::vector<RecordId> tickedIn(const QListWidget& list) {
    std::vector<RecordId> ids;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            ids.emplace_back(list.item(row)->data(Qt::UserRole).toString());
    }
    return ids;
}

QSpinBox* addNumber(FormDialog& dialog, const char* name, const QString& label, int lowest, int highest, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    dialog.form()->addRow(label, box);
    return box;
}

QString otherFightsOf(const Snapshot& snapshot, const RecordId& opponent, const RecordId& fight) {
    QStringList names;
    for (const RecordId& other : finishedRecords(snapshot.table(tables::fights))) {
        if (other != fight && std::ranges::count(opponentsIn(snapshot, other), opponent) > 0)
            names << describePath(snapshot, {tables::fights, other});
    }
    return names.isEmpty() ? Tr::tr("It is in no other fight.")
                           : Tr::tr("These fights change with it: %1.").arg(firstOf(names, 4));
}

} // namespace

void promptParty(QWidget* parent, Workspace& workspace) {
    const Snapshot& project = workspace.snapshot();
    FormDialog dialog(parent, Tr::tr("The party"), Tr::tr("Use it in every fight"));
    QListWidget* list = addTickList(dialog, "members", Tr::tr("Members"));
    list->setDragDropMode(QAbstractItemView::InternalMove);
    dialog.form()->addRow(hintLabel(Tr::tr("Tick who fights on the first side, and drag them into order.")));
    const std::vector<RecordId> party = sharedParty(project);
    std::set<RecordId> passedOver(party.begin(), party.end());
    for (const RecordId& fight : finishedRecords(project.table(tables::fights)))
        std::ranges::copy(opponentsIn(project, fight), std::inserter(passedOver, passedOver.end()));
    for (const RecordId& member : party)
        addTick(*list, project, {tables::characters, member}, true);
    for (const RecordId& other : finishedRecords(project.table(tables::characters))) {
        if (!passedOver.contains(other))
            addTick(*list, project, {tables::characters, other}, false);
    }
    dialog.run([&]() -> Result<void> {
        if (tickedIn(*list).empty())
            return Failure{Tr::tr("choose at least one member")};
        return workspace.document().apply(Tr::tr("Change the party"),
                                          [list](const Snapshot& now) { return withParty(now, tickedIn(*list)); });
    });
}

void promptFightTuning(QWidget* parent, Workspace& workspace, const RecordId& fight, const LevelRange& range,
                       int level) {
    constexpr int usualWinRate = 70;
    const Snapshot project = workspace.snapshot();
    const QString title = Tr::tr("Tune %1").arg(describePath(project, {tables::fights, fight}));
    FormDialog dialog(parent, title, Tr::tr("Find values"));
    QSpinBox* winRate = addNumber(dialog, "winRate", Tr::tr("The party should win"), 5, 95, usualWinRate);
    winRate->setSuffix("%");
    const QSpinBox* atLevel = addNumber(dialog, "level", Tr::tr("At level"), range.first, range.last, level);
    auto* opponent = new RecordCombo;
    opponent->setObjectName("opponent");
    std::vector<Option> options;
    for (const RecordId& id : opponentsIn(project, fight))
        options.push_back({id.text(), describePath(project, {tables::characters, id})});
    opponent->offer(options);
    dialog.form()->addRow(Tr::tr("By changing"), opponent);
    QListWidget* stats = addTickList(dialog, "stats", Tr::tr("Its stats"));
    QLabel* others = hintLabel();
    dialog.form()->addRow(others);
    const auto listStats = [&] {
        const RecordId chosen(opponent->currentId());
        stats->clear();
        for (const RecordId& stat : tunableStatsOf(project, chosen))
            addTick(*stats, project, {tables::stats, stat}, isUsuallyTuned(project, stat));
        others->setText(otherFightsOf(project, chosen, fight));
    };
    QObject::connect(opponent, &QComboBox::currentIndexChanged, &dialog, listStats);
    listStats();
    const auto addTuning = [&](const Snapshot& now) {
        return withFightTuning(now, {fight, atLevel->value(), winRate->value() / 100.0, RecordId(opponent->currentId()),
                                     tickedIn(*stats)});
    };
    if (dialog.run([&] { return workspace.document().apply(title, addTuning); }))
        emit workspace.searchRequested({tables::tunings, fightTuningId(fight)});
}

} // namespace steelyard
