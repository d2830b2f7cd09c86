#include "views/gear/skill_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character.h"
#include "model/game/character_fields.h"
#include "model/game/perks.h"
#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"
#include "views/gear/tree_page.h"
#include "views/kit/card_lines.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

namespace steelyard {

SkillBench::SkillBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Skill tree"), {tables::characters, tables::classes}),
      m_characters(new RecordCombo),
      m_addCharacter(new QPushButton(Tr::tr("Add a character of this class"))),
      m_tracks(new RecordCombo),
      m_level(new QSpinBox),
      m_points(plainLabel()),
      m_tree(new QScrollArea) {
    m_characters->setAccessibleName(Tr::tr("Try it on"));
    m_characters->setToolTip(Tr::tr("Try it on"));
    m_tracks->setAccessibleName(Tr::tr("Track"));
    for (RecordCombo* combo : {m_characters, m_tracks}) {
        combo->setFixedWidth(170);
        connect(combo, &QComboBox::activated, this, &SkillBench::refresh);
    }
    m_level->setObjectName("level");
    m_level->setAccessibleName(Tr::tr("Level"));
    m_level->setRange(0, 1'000'000);
    m_level->setPrefix(Tr::tr("Level") + u' ');
    m_level->setKeyboardTracking(false);
    m_points->setObjectName("points");
    setBold(m_points);
    m_tree->setWidgetResizable(true);
    auto* top = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_characters, m_addCharacter, m_tracks, m_level, m_points})
        top->addWidget(part);
    top->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(m_tree);
    setContent(column, Tr::tr("Click a perk to add a rank. Right-click it, or press the minus key, to take one back."));

    connect(m_addCharacter, &QPushButton::clicked, this, &SkillBench::addCharacter);
    connect(m_level, &QSpinBox::valueChanged, this, [this](int level) {
        m_workspace.setValue(
            Path{tables::characters, character(), idOf(&CharacterFields::levels)} / m_tracks->currentId(), level);
    });
}

RecordId SkillBench::character() const {
    return record().table == tables::characters ? record().record : RecordId(m_characters->currentId());
}

RecordId SkillBench::characterClass() const {
    return record().table == tables::classes
               ? record().record
               : RecordId(snapshot().value(record() / &CharacterFields::characterClass).text());
}

void SkillBench::listCharacters() {
    const bool isClass = record().table == tables::classes;
    const QString chosen = m_characters->currentId();
    std::vector<Option> options;
    const Table& characters = *snapshot().table(tables::characters);
    for (const RecordPtr& each : characters.records()) {
        if (isClass && characters.value(*each, idOf(&CharacterFields::characterClass)).text() == record().record.text())
            options.push_back({each->id.text(), characters.titleOf(*each)});
    }
    m_characters->offer(options);
    m_characters->setCurrentId(
        std::ranges::count(options, chosen, &Option::id) > 0 || options.empty() ? chosen : options.front().id);
    if (options.empty())
        m_characters->setCurrentId({});
    m_characters->setVisible(!options.empty());
    m_addCharacter->setVisible(isClass && options.empty());
}

/// Gives the perks of the chosen track.
std::vector<RecordId> SkillBench::listTracks(const std::vector<RecordId>& perks) {
    const auto trackOf = [this](const RecordId& perk) {
        return snapshot().value({tables::perks, perk, FieldId("track")}).text();
    };
    const QString chosen = m_tracks->currentId();
    std::vector<Option> options;
    for (const RecordId& perk : perks) {
        if (const QString track = trackOf(perk); std::ranges::count(options, track, &Option::id) == 0)
            options.push_back({track, track.isEmpty() ? Tr::tr("Perks with no track")
                                                      : recordTitle(snapshot(), {tables::tracks, RecordId(track)})});
    }
    std::ranges::stable_partition(options, [](const Option& it) { return !it.id.isEmpty(); });
    m_tracks->offer(options);
    if (std::ranges::count(options, chosen, &Option::id) > 0)
        m_tracks->setCurrentId(chosen);
    // Another character opens on a track in which it has ranks.
    if (std::exchange(m_shownFor, character()) != character()) {
        const Data ranks = snapshot().value(Path{tables::characters, character()} / &CharacterFields::ranks);
        if (const auto taken =
                std::ranges::find_if(perks, [&ranks](const RecordId& it) { return ranks[it.text()].integer() > 0; });
            taken != perks.end())
            m_tracks->setCurrentId(trackOf(*taken));
    }
    m_tracks->setVisible(options.size() > 1);
    std::vector<RecordId> shown;
    std::ranges::copy_if(perks, std::back_inserter(shown),
                         [&](const RecordId& perk) { return trackOf(perk) == m_tracks->currentId(); });
    return shown;
}

void SkillBench::refresh() {
    listCharacters();
    auto perks = askRules(
        snapshot(), [this](Compiler&, Environment& environment) { return perksOpenTo(environment, characterClass()); });
    if (!perks) {
        say(perks.error().text(), true);
        return;
    }
    std::erase_if(*perks, [this](const RecordId& perk) {
        return snapshot().value({tables::perks, perk, fields::draft}).isTrue();
    });
    showTree(listTracks(*perks));
    if (perks->empty())
        say(Tr::tr("There are no perks yet. Add some in Perks."));

    const RecordId track(m_tracks->currentId());
    const auto standing = askRules(snapshot(), [&](Compiler& compiler, Environment& environment) {
        return std::pair(Character(environment, character()).level(track),
                         pointsLeft(compiler, environment, character(), track));
    });
    const QSignalBlocker quiet(m_level);
    m_level->setVisible(static_cast<bool>(standing));
    m_level->setValue(standing ? static_cast<int>(standing->first) : 0);
    const std::optional<double> points = standing ? standing->second : std::nullopt;
    const Data most = snapshot().value({tables::tracks, track, FieldId("max_perks")});
    const QString limit = most.isEmpty() ? QString() : Tr::tr("Perks at once: %1").arg(most.integer());
    m_points->setText(points ? Tr::tr("Points left: %1").arg(roundedText(*points)) : limit);
    setTextColour(m_points, points < 0 && points ? warningColour() : palette().color(QPalette::Text));
}

void SkillBench::showTree(const std::vector<RecordId>& perks) {
    std::vector<TreePage::Node> nodes;
    QHash<RecordId, QWidget*> buttons;
    for (const RecordId& perk : perks) {
        const Path path{tables::perks, perk};
        TreePage::Node& node = nodes.emplace_back(buttons[perk] = perkButton(perk),
                                                  snapshot().value(path / &PerkFields::unlockLevel).integer());
        node.isTaken =
            snapshot().value(Path{tables::characters, character()} / &CharacterFields::ranks / perk).integer() > 0;
        const Data needed = snapshot().value(path / &PerkFields::requiredRanks);
        for (const auto& entry : needed.map()) {
            if (const auto earlier = std::ranges::find(perks, RecordId(entry.first)); earlier != perks.end())
                node.needs.push_back(earlier - perks.begin());
        }
    }
    auto* page = new TreePage(m_tracks->count() > 1 ? m_tracks->currentText() : recordTitle(snapshot(), record()),
                              std::move(nodes));
    const int scrolled = m_tree->verticalScrollBar()->value();
    if (QWidget* old = m_tree->takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_tree->setWidget(page);
    QTimer::singleShot(0, page, [this, scrolled] { m_tree->verticalScrollBar()->setValue(scrolled); });
    if (QWidget* focused = buttons.value(std::exchange(m_focused, {})))
        focused->setFocus();
}

QWidget* SkillBench::perkButton(const RecordId& perk) {
    const Path path{tables::perks, perk};
    const qint64 ranks =
        snapshot().value(Path{tables::characters, character(), idOf(&CharacterFields::ranks)} / perk).integer();
    const Data most = snapshot().value(path / "max_ranks");
    const auto refusals = askRules(snapshot(), [&](Compiler&, Environment& environment) {
        return rankRefusals(environment, character(), perk, static_cast<double>(std::max<qint64>(ranks, 1)));
    });
    const bool isLocked = refusals && !refusals->isEmpty();
    const QString name = recordTitle(snapshot(), path);
    // The trunk shows the levels of the others.
    const qint64 level = snapshot().value(path / &PerkFields::unlockLevel).integer();
    const bool showsLevel = level > 1 && !snapshot().value(path / &PerkFields::requiredRanks).map().empty();
    const QString when = showsLevel ? " · " + Tr::tr("level %1").arg(level) : QString();
    auto* button = new QPushButton(recordIcon(snapshot(), path),
                                   withoutMnemonic(name) + u'\n' + QString::number(ranks) +
                                       (most.isEmpty() ? QString() : " / " + QString::number(most.integer())) + when);
    button->setObjectName("perk " + perk.text());
    button->setIconSize({22, 22});
    button->setMinimumWidth(120);
    button->setToolTip(
        plainToolTip(QStringList{cardText(snapshot(), path), snapshot().value(path / fields::notes).text(),
                                 isLocked ? refusals->join("; ") : QString()}
                         .join(u'\n')));
    if (isLocked)
        setTextColour(button, ranks > 0 ? errorColour() : mutedColour());
    if (ranks > 0) {
        QPalette colours = button->palette();
        colours.setColor(QPalette::Button, tinted(accentColour(), 0.25));
        button->setPalette(colours);
    }
    connect(button, &QPushButton::clicked, this, [this, perk] { changeRanks(perk, 1); });
    QAction* less = button->addAction(Tr::tr("Take a rank back"), QKeySequence(Qt::Key_Minus), this,
                                      [this, perk] { changeRanks(perk, -1); });
    less->setShortcutContext(Qt::WidgetShortcut);
    less->setEnabled(ranks > 0);
    button->addAction(Tr::tr("Go to it"), this, [this, path] { emit m_workspace.revealRequested(path); });
    button->setContextMenuPolicy(Qt::ActionsContextMenu);
    return button;
}

void SkillBench::changeRanks(const RecordId& perk, int by) {
    if (character().isEmpty()) {
        say(Tr::tr("Ranks belong to a character. Add one of this class first."), true);
        return;
    }
    const qint64 ranks =
        snapshot().value(Path{tables::characters, character(), idOf(&CharacterFields::ranks)} / perk).integer() + by;
    const QString label = recordTitle(snapshot(), {tables::characters, character()}) + " · " +
                          recordTitle(snapshot(), {tables::perks, perk}) + " = " + QString::number(ranks);
    if (attempt(label, [&](const Snapshot& now) { return setRanks(now, character(), perk, ranks); }))
        m_focused = perk;
}

void SkillBench::addCharacter() {
    const QString name = recordTitle(snapshot(), record());
    attempt(Tr::tr("Add %1").arg(name), [&](const Snapshot& now) {
        return addRecord(now, tables::characters, unusedId(*now.table(tables::characters), record().record.text()),
                         Data::Map{{fields::name.text(), name},
                                   {idOf(&CharacterFields::characterClass).text(), record().record.text()}});
    });
}

} // namespace steelyard
