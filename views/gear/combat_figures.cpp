#include "views/gear/combat_figures.h"

#include "model/base/tr.h"
#include "model/fights/study/fight_summary.h"
#include "model/project/builtin_ids.h"
#include "views/kit/figure_tiles.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QBoxLayout>
#include <QLabel>

namespace steelyard {

CombatFigures::CombatFigures(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_tiles(new FigureTiles),
      m_opponent(new RecordCombo),
      m_own(
          workspace, [this](const auto&) { present(); }, [](bool) {}),
      m_tried(workspace, [this](const auto&) { present(); }, [](bool) {}) {
    m_opponent->setObjectName("against");
    m_opponent->setAccessibleName(Tr::tr("In a duel with"));
    m_opponent->setFixedWidth(170);
    auto* against = new QVBoxLayout;
    against->setSpacing(2);
    against->addWidget(hintLabel(m_opponent->accessibleName()));
    against->addWidget(m_opponent);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_tiles, 1);
    row->addLayout(against);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_opponent, &QComboBox::activated, this, [this] {
        m_trial.opponent = RecordId(m_opponent->currentId());
        m_own.invalidate();
        follow(m_trial.subject.record);
    });
    connect(&workspace, &Workspace::shownChanged, this, [this] {
        if (isVisible())
            follow(m_trial.subject.record);
    });
    present();
}

void CombatFigures::start(LiveResult<PeerComparison>& result, const Snapshot& snapshot,
                          const std::optional<Snapshot>& before) {
    result.start(snapshot, before, [trial = m_trial](Evaluator& evaluator, const Snapshot& project) {
        return tryAlone(evaluator, project, trial);
    });
}

void CombatFigures::follow(const RecordId& character) {
    const Snapshot& snapshot = m_workspace.shown();
    if (!snapshot.record(tables::characters, m_trial.opponent))
        m_trial.opponent = {};
    const Path subject{tables::characters, character};
    if (std::exchange(m_trial.subject, subject) != subject || !m_own.holdsIn(snapshot))
        start(m_own, snapshot, m_workspace.baseline());
}

void CombatFigures::tryOut(const std::optional<Snapshot>& variant) {
    m_isTrying = variant.has_value();
    if (variant)
        start(m_tried, *variant, m_workspace.snapshot());
    else
        present();
}

void CombatFigures::present() {
    const auto& last = m_isTrying && m_tried.isCurrent() ? m_tried.last() : m_own.last();
    const PeerComparison* duel = last && last->now ? &*last->now : nullptr;
    const PeerFigures now = duel ? duel->peers.front() : PeerFigures();
    const PeerFigures before = last && last->baseline ? last->baseline->peers.front() : PeerFigures();
    const Clock clock = duel ? duel->clock : Clock::Turns;
    const QString fault = last && !last->now ? last->now.error().text() : now.fault;
    const auto unless = [&](const QString& absence) { return duel && fault.isEmpty() ? absence : QString(); };
    constexpr FigureTiles::Good more = FigureTiles::Good::Higher;
    m_tiles->showTiles({FigureTiles::Tile{clock == Clock::Turns ? Tr::tr("Damage a round") : Tr::tr("Damage a second"),
                                          now.damage, false, before.damage, more, unless(Tr::tr("kills at once"))},
                        FigureTiles::Tile{Tr::tr("Survives for (%1)").arg(durationUnit(clock)), now.survival, false,
                                          before.survival, more, unless(Tr::tr("does not fall"))},
                        FigureTiles::Tile{Tr::tr("Win rate"), now.winRate, true, before.winRate, more,
                                          fault.isEmpty() ? QString() : Tr::tr("cannot be tried")}});
    m_tiles->setToolTip(plainToolTip(m_workspace.inWords(fault)));
    m_opponent->offer(m_workspace.snapshot(), tables::characters);
    m_opponent->setCurrentId((duel ? duel->trial : m_trial).opponent.text());
}

} // namespace steelyard
