#include "views/fights/sides_bench.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/character_fields.h"
#include "model/game/shared_fields.h"
#include "model/project/builtin_ids.h"
#include "views/editors/inspector.h"
#include "views/kit/card_view.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"

#include "model/fights/study/fight_study.h"
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace steelyard {
namespace {

class MemberList final : public QListWidget {
public:
    std::function<void()> drag;

private:
    void startDrag(Qt::DropActions /*actions*/) override { drag(); }
};

void changeMembers(Data& side, const std::function<void(Data::List&)>& change) {
    Data::List members = side[u"members"].list();
    change(members);
    side = side.with("members", members);
}

} // namespace

SidesBench::SidesBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Sides"), {tables::fights}),
      m_palette(new RecordPalette(workspace)),
      m_row(new QVBoxLayout),
      m_whose(plainLabel()),
      m_priorities(new Inspector(workspace, idOf(&SourceFields::priorities))),
      m_result(workspace, [this](const auto&) { showWinRates(); }, [](bool) {}) {
    auto* addSide = new QToolButton;
    addSide->setObjectName("addSide");
    addSide->setText(Tr::tr("Add a side"));
    auto* middle = new QVBoxLayout;
    middle->addLayout(m_row, 1);
    middle->addWidget(addSide);
    m_row->setSpacing(2);
    setBold(m_whose);
    m_whose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* right = new QVBoxLayout;
    right->setSpacing(0);
    right->addWidget(m_whose);
    right->addWidget(m_priorities);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addLayout(middle, 2);
    columns->addLayout(right, 3);
    setContent(columns,
               Tr::tr("Drag characters to a side, or press Enter on them. Delete takes one out, and Alt with the "
                      "arrow keys moves it."));
    followPreviews();

    connect(m_palette, &RecordPalette::picked, this, [this](const Path& character) {
        placeMember(character.record, {m_current.side, m_boxes[m_current.side].members->count()});
    });
    connect(addSide, &QToolButton::clicked, this, [this] {
        Data::List changed = sides();
        m_current = {static_cast<int>(changed.size()), 0};
        changed.emplace_back(Data::Map());
        store(Tr::tr("Add a side"), changed);
    });
}

/// Two at least, so that there is always somewhere to drop.
Data::List SidesBench::sides() const {
    Data::List all = snapshot().value(record() / &FightFields::sides).list();
    all.resize(std::max<std::size_t>(all.size(), 2), Data::Map());
    return all;
}

void SidesBench::addSideBox() {
    const int side = static_cast<int>(m_boxes.size());
    auto* members = new MemberList;
    m_boxes.push_back({new QWidget, plainLabel(), members});
    members->setObjectName("side " + QString::number(side + 1));
    members->setDragEnabled(true);
    members->setIconSize({18, 18});
    members->setMinimumHeight(2 * fontMetrics().height());
    members->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* title = m_boxes.back().title;
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBold(title);
    QToolButton* remove = iconButton("close", Tr::tr("Remove this side"));
    remove->setVisible(side >= 2);
    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(remove);
    auto* column = new QVBoxLayout(m_boxes.back().box);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addLayout(top);
    column->addWidget(members);
    m_row->addWidget(m_boxes.back().box);

    const auto characterAt = [members](int row) { return RecordId(members->item(row)->data(Qt::UserRole).toString()); };
    members->drag = [this, members, side, characterAt] {
        const ScopedValue dragging(m_dragged, MemberPlace{side, members->currentRow()});
        dragRecord(this, snapshot(), {tables::characters, characterAt(members->currentRow())});
    };
    new DropTarget(
        members->viewport(),
        [](const QMimeData* mime, const QPoint&) {
            return draggedRecord(mime) && draggedRecord(mime)->table == tables::characters;
        },
        [this, members, side](const QMimeData* mime, const QPoint& position) {
            const int row = members->indexAt(position).row();
            placeMember(draggedRecord(mime)->record, {side, row < 0 ? members->count() : row}, m_dragged);
        });
    const auto select = [this, members, side] {
        m_current = {side, std::max(0, members->currentRow())};
        for (const SideBox& other : m_boxes) {
            if (other.members != members)
                other.members->clearSelection();
        }
        showPriorities();
    };
    connect(members, &QListWidget::currentRowChanged, this, select);
    connect(members, &QListWidget::pressed, this, select);
    connect(qApp, &QApplication::focusChanged, members, [members, select](QWidget*, QWidget* now) {
        if (now == members)
            select();
    });
    connect(members, &QListWidget::itemActivated, this, [this, members, characterAt] {
        emit m_workspace.revealRequested({tables::characters, characterAt(members->currentRow())});
    });
    connect(remove, &QToolButton::clicked, this, [this, side] {
        Data::List changed = sides();
        changed.erase(changed.begin() + side);
        store(Tr::tr("Remove this side"), changed);
    });
    const auto onKey = [this, members](const QKeySequence& keys, const std::function<void()>& act) {
        members->addAction(QString(), keys, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    onKey(QKeySequence::Delete, [this] { removeMember(); });
    onKey(Qt::ALT | Qt::Key_Up, [this] { move(-1, 0); });
    onKey(Qt::ALT | Qt::Key_Down, [this] { move(1, 0); });
    onKey(Qt::ALT | Qt::Key_Left, [this] { move(0, -1); });
    onKey(Qt::ALT | Qt::Key_Right, [this] { move(0, 1); });
}

void SidesBench::refresh() {
    const Data::List all = sides();
    const bool isNewFight = std::exchange(m_fight, record().record) != record().record;
    if (isNewFight || m_current.side >= std::ssize(all))
        m_current = {};
    m_palette->offer(finishedRecords(snapshot(), tables::characters));
    while (m_boxes.size() < all.size())
        addSideBox();
    for (int side = 0; side < std::ssize(m_boxes); ++side) {
        QListWidget* list = m_boxes[side].members;
        const QSignalBlocker quiet(list);
        m_boxes[side].box->setVisible(side < std::ssize(all));
        list->clear();
        for (const Data& id : side < std::ssize(all) ? all[side][u"members"].list() : Data::List()) {
            const Path character{tables::characters, RecordId(id.text())};
            const Data& active = all[side][fieldKey(&SideFields::active)];
            const bool waits = active.isNumber() && list->count() >= active.number();
            const QString name = recordTitle(snapshot(), character);
            (new QListWidgetItem(recordIcon(snapshot(), character), waits ? Tr::tr("%1 (waits)").arg(name) : name,
                                 list))
                ->setData(Qt::UserRole, id.text());
        }
        if (side == m_current.side)
            list->setCurrentRow(m_current.member = std::max(0, std::min(m_current.member, list->count() - 1)));
    }
    showPriorities();
    if (isNewFight || !m_result.holdsIn(m_workspace.shown())) {
        m_result.start(m_workspace.shown(), std::nullopt,
                       [fight = m_fight](Evaluator& evaluator, const Snapshot& project) {
                           return evaluator.run<FightStudy>(project, fight);
                       });
    }
    showWinRates();
}

void SidesBench::showWinRates() {
    const Data::List all = sides();
    const bool isKnown = m_result.isCurrent() && m_result.last()->now;
    const FightResult* result = isKnown ? m_result.last()->now->get() : nullptr;
    for (int side = 0; side < std::min(std::ssize(all), std::ssize(m_boxes)); ++side) {
        const QString own = all[side][u"name"].text();
        QString name = own.isEmpty() ? Tr::tr("Side %1").arg(side + 1) : own;
        if (const std::size_t waves = all[side][fieldKey(&SideFields::waves)].list().size(); waves > 0)
            name = Tr::tr("%1, wave 1 of %2").arg(name, QString::number(waves + 1));
        const bool hasRate = result && side < result->sideNames.size();
        m_boxes[side].title->setText(
            hasRate ? Tr::tr("%1: win rate %2").arg(name, percentText(result->winRate(side).value)) : name);
        m_boxes[side].members->setAccessibleName(name);
    }
    if (m_result.isCurrent() && !result)
        say(m_result.last()->now.error().cause, true);
    else if (result && !result->explanations().isEmpty())
        say(result->explanations().join(u' '));
    else if (result)
        advise();
}

void SidesBench::showPriorities() {
    const QListWidgetItem* item = m_boxes[m_current.side].members->item(m_current.member);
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

void SidesBench::store(const QString& label, const Data::List& changed) {
    attempt(label, [&](const Snapshot& now) { return setValue(now, record() / &FightFields::sides, changed); });
}

void SidesBench::placeMember(const RecordId& character, MemberPlace to, const std::optional<MemberPlace>& from) {
    Data::List changed = sides();
    if (from)
        changeMembers(changed[from->side], [&](Data::List& members) { members.erase(members.begin() + from->member); });
    changeMembers(changed[to.side], [&](Data::List& members) {
        to.member = std::clamp(to.member, 0, static_cast<int>(members.size()));
        members.insert(members.begin() + to.member, character.text());
    });
    m_current = to;
    store(Tr::tr("Put %1 on side %2")
              .arg(recordTitle(snapshot(), {tables::characters, character}), QString::number(to.side + 1)),
          changed);
}

void SidesBench::move(int by, int sideBy) {
    const QListWidgetItem* item = m_boxes[m_current.side].members->item(m_current.member);
    const int side = m_current.side + sideBy;
    if (!item || side < 0 || side >= std::ssize(sides()))
        return;
    const MemberPlace from = m_current;
    const RecordId character(item->data(Qt::UserRole).toString());
    m_boxes[side].members->setFocus();
    placeMember(character, {side, from.member + by}, from);
}

void SidesBench::removeMember() {
    const QListWidgetItem* item = m_boxes[m_current.side].members->item(m_current.member);
    if (!item)
        return;
    Data::List changed = sides();
    changeMembers(changed[m_current.side], [this](Data::List& members) {
        if (m_current.member < std::ssize(members))
            members.erase(members.begin() + m_current.member);
    });
    store(Tr::tr("Take out %1").arg(item->text()), changed);
}

} // namespace steelyard
