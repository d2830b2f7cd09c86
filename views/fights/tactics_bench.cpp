#include "views/fights/tactics_bench.h"

#include "model/balance/fight_tuning.h"
#include "model/base/tr.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/character_fields.h"
#include "views/editors/inspector.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace steelyard {

TacticsBench::TacticsBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Tactics"), {tables::fights}),
      m_fighters(new QListWidget),
      m_whose(sectionTitle()),
      m_priorities(new Inspector(workspace, idOf(&SourceFields::priorities))) {
    m_fighters->setObjectName("fighters");
    m_fighters->setAccessibleName(Tr::tr("Characters"));
    m_fighters->setFixedWidth(220);
    m_fighters->setIconSize({18, 18});
    m_fighters->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_whose->setWordWrap(true);
    m_priorities->setMaximumWidth(640);
    auto* right = new QVBoxLayout;
    right->addWidget(m_whose);
    right->addWidget(m_priorities, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(pageGap);
    columns->addWidget(m_fighters);
    columns->addLayout(right, 100);
    columns->addStretch(1);
    setContent(columns, Tr::tr("A character takes the first line that it can. Its list holds in all its fights."));
    connect(m_fighters, &QListWidget::currentRowChanged, this, &TacticsBench::showPriorities);
    connect(m_fighters, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        emit m_workspace.revealRequested({tables::characters, RecordId(item->data(Qt::UserRole).toString())});
    });
}

void TacticsBench::refresh() {
    const Data party = snapshot().value((record() / &FightFields::sides).entry(0) / &SideFields::members);
    QStringList ids;
    for (const Data& member : party.list())
        ids << member.text();
    for (const RecordId& opponent : opponentsIn(snapshot(), record().record))
        ids << opponent.text();
    ids.removeDuplicates();
    const QString chosen =
        m_fighters->currentItem() ? m_fighters->currentItem()->data(Qt::UserRole).toString() : QString();
    const QSignalBlocker quiet(m_fighters);
    m_fighters->clear();
    for (const QString& id : ids) {
        const Path character{tables::characters, RecordId(id)};
        (new QListWidgetItem(recordIcon(snapshot(), character), recordTitle(snapshot(), character), m_fighters))
            ->setData(Qt::UserRole, id);
    }
    m_fighters->setCurrentRow(static_cast<int>(std::max<qsizetype>(0, ids.indexOf(chosen))));
    showPriorities();
}

void TacticsBench::showPriorities() {
    const QListWidgetItem* item = m_fighters->currentItem();
    const Path character{tables::characters, RecordId(item ? item->data(Qt::UserRole).toString() : QString())};
    const Path characterClass{tables::classes,
                              RecordId(snapshot().value(character / &CharacterFields::characterClass).text())};
    const Data ownBody = snapshot().value(character / &CharacterFields::body);
    const Path body{
        tables::bodies,
        RecordId((ownBody.isEmpty() ? snapshot().value(characterClass / &CharacterFields::body) : ownBody).text())};
    Path holder = character;
    for (const Path& each : {body, characterClass, character}) {
        if (!snapshot().value(each / &SourceFields::priorities).list().empty())
            holder = each;
    }
    const QString name = item ? recordTitle(snapshot(), character) : QString();
    const bool hasList = !snapshot().value(holder / &SourceFields::priorities).list().empty();
    if (item && !hasList && !snapshot().value(character / &CharacterFields::harmless).isTrue())
        m_whose->setText(Tr::tr("%1 uses the best of its abilities").arg(name));
    else
        m_whose->setText(
            holder == character ? name : Tr::tr("%1, by the list of %2").arg(name, recordTitle(snapshot(), holder)));
    m_priorities->showRecord(holder);
}

} // namespace steelyard
