#include "views/journeys/kill_bench.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/form_parts.h"
#include "views/kit/place_tree.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace steelyard {

class AwardTree final : public PlaceTree {
public:
    explicit AwardTree(Workspace& workspace) : PlaceTree(workspace, {Tr::tr("Step"), Tr::tr("Value")}, {}) {
        setObjectName("awards");
        showAsExplanation();
    }

    void present(const std::vector<KillReward::Award>& awards) {
        clearRows();
        // Those that gain something come first, and open.
        for (const bool gains : {true, false}) {
            for (const KillReward::Award& award : awards) {
                if ((award.xp != 0) != gains)
                    continue;
                Explanation steps = award.steps;
                steps.label = awardText(award);
                addExplanation(nullptr, steps, gains || awards.size() == 1 ? 0 : 1);
                QFont bold = font();
                bold.setBold(true);
                for (const int column : {0, 1})
                    topLevelItem(topLevelItemCount() - 1)->setFont(column, bold);
            }
        }
    }
};

KillBench::KillBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("One kill"), {tables::journeys}),
      m_activity(new RecordCombo),
      m_inputs(new QScrollArea),
      m_awards(new AwardTree(workspace)),
      m_result(
          workspace, [this](const auto& delivered) { present(delivered.now); },
          [this](bool stale) { m_awards->setEnabled(!stale); }) {
    m_activity->setObjectName("activity");
    m_activity->setAccessibleName(Tr::tr("Activity"));
    m_inputs->setWidgetResizable(true);
    m_inputs->setFrameShape(QFrame::NoFrame);
    auto* reset = new QPushButton(Tr::tr("Reset"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_activity, 1);
    top->addWidget(reset);
    auto* left = new QVBoxLayout;
    left->addLayout(top);
    left->addWidget(m_inputs);
    auto* columns = new QHBoxLayout;
    columns->addLayout(left, 2);
    columns->addWidget(m_awards, 3);
    setContent(columns, Tr::tr("What one kill gives, before any reward limit. Nothing that you try here is stored."));
    followPreviews();

    connect(m_activity, &QComboBox::activated, this, [this](int index) {
        m_question.activity = static_cast<std::size_t>(index);
        m_question.values.clear();
        ask();
    });
    connect(reset, &QPushButton::clicked, this, [this] {
        m_question = {m_question.journey, m_question.activity};
        m_inputsShown.clear();
        ask();
    });
}

void KillBench::refresh() {
    std::vector<Option> activities;
    const Data stored = snapshot().value(record() / "activities");
    for (const Data& activity : stored.list()) {
        const QString number = QString::number(activities.size() + 1);
        activities.push_back(
            {number, activity[u"name"].isEmpty() ? Tr::tr("Activity %1").arg(number) : activity[u"name"].text()});
    }
    if (m_question.journey != record().record || m_question.activity >= activities.size()) {
        m_question = {record().record};
        m_inputsShown.clear();
        m_result.invalidate();
    }
    m_activity->offer(activities);
    m_activity->setCurrentIndex(static_cast<int>(m_question.activity));
    if (!m_result.holdsIn(m_workspace.shown()))
        ask();
}

void KillBench::ask() {
    m_result.start(m_workspace.shown(), std::nullopt,
                   [question = m_question](Evaluator& evaluator, const Snapshot& project) {
                       return killReward(evaluator, project, question);
                   });
}

void KillBench::present(const Result<KillReward>& reward) {
    m_awards->present(reward ? reward->awards : std::vector<KillReward::Award>());
    if (!reward) {
        say(reward.error().text(), true);
        return;
    }
    advise();
    QStringList shape{QString::number(m_question.activity)};
    for (const KillReward::Input& input : reward->inputs)
        shape << input.name + u' ' + input.record.table.text() + (input.value.isBoolean() ? "?" : "");
    for (const auto& [track, level] : reward->levels)
        shape << track.text();
    if (std::exchange(m_inputsShown, shape) != shape)
        buildInputs(*reward);
    for (const auto& update : m_updates)
        update(*reward);
}

void KillBench::buildInputs(const KillReward& reward) {
    m_updates.clear();
    auto* page = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(page);
    column->setContentsMargins(0, 0, 4, 0);
    QFormLayout* form = addForm(column);
    column->addStretch();
    for (const KillReward::Input& input : reward.inputs) {
        QWidget* editor = inputFor(input);
        editor->setObjectName("value " + input.name);
        editor->setAccessibleName(input.name);
        form->addRow(fieldLabel(QString(input.name).replace(u'_', u' '), input.name), editor);
    }
    if (!snapshot().value(record() / "character").isEmpty())
        form->addRow(Tr::tr("Perks"), perkChooser());
    QLabel* heading = plainLabel(Tr::tr("Levels"));
    setBold(heading);
    form->addRow(heading);
    for (const RecordPtr& track : snapshot().table(tables::tracks)->records()) {
        if (!reward.levels.contains(track->id))
            continue;
        auto* box = new QSpinBox;
        box->setObjectName("level " + track->id.text());
        box->setAccessibleName(recordTitle(snapshot(), {tables::tracks, track->id}));
        box->setRange(0, static_cast<int>(maxTrackLevel));
        box->setValue(static_cast<int>(reward.levels.at(track->id)));
        ignoreWheelUnlessFocused(box);
        form->addRow(fieldLabel(box->accessibleName(), {}), box);
        connect(box, &QSpinBox::valueChanged, this, [this, id = track->id](int level) {
            m_question.levels[id] = level;
            ask();
        });
    }
    if (QWidget* old = m_inputs->takeWidget())
        old->deleteLater();
    m_inputs->setWidget(page);
}

QWidget* KillBench::inputFor(const KillReward::Input& input) {
    const QString name = input.name;
    const auto choose = [this, name](const Data& formula) {
        if (formula.isEmpty())
            m_question.values.erase(name);
        else
            m_question.values[name] = formula;
        ask();
    };
    const auto follow = [this, name](const std::function<void(const KillReward::Input&)>& update) {
        m_updates.emplace_back([name, update](const KillReward& reward) {
            update(*std::ranges::find(reward.inputs, name, &KillReward::Input::name));
        });
    };
    if (input.value.isBoolean()) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [choose](bool isOn) { choose(isOn ? "true" : "false"); });
        follow([box](const KillReward::Input& now) { box->setChecked(now.value.number() != 0); });
        return box;
    }
    if (const TableId table = input.record.table; !table.isEmpty()) {
        auto* combo = new RecordCombo;
        combo->offer(snapshot(), table);
        connect(combo, &QComboBox::activated, this,
                [choose, combo, table] { choose(Path{table, RecordId(combo->currentId())}.text()); });
        follow([combo](const KillReward::Input& now) { combo->setCurrentId(now.record.record.text()); });
        return combo;
    }
    // Empty, it follows the journey's own formula, whose value it shows greyed.
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::textEdited, this, [choose, isText = input.value.isText()](const QString& text) {
        const bool needsQuotes = isText && !text.isEmpty() && !text.contains(u'"');
        choose(needsQuotes ? Data(u'"' + text + u'"') : parseTyped({.type = FieldType::Formula}, text));
    });
    follow([line](const KillReward::Input& now) { line->setPlaceholderText(now.value.displayText()); });
    return line;
}

QWidget* KillBench::perkChooser() {
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    button->setObjectName("perks");
    button->setMenu(menu);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHash<QString, QMenu*> byTrack{{QString(), menu}};
    for (const Path& perk : finishedRecords(snapshot(), tables::perks)) {
        const QString track = snapshot().value(perk / "track").text();
        if (!byTrack.contains(track))
            byTrack[track] = menu->addMenu(withoutMnemonic(recordTitle(snapshot(), {tables::tracks, RecordId(track)})));
        QAction* action =
            byTrack[track]->addAction(withoutMnemonic(recordTitle(snapshot(), perk)), this, [this, perk](bool isOn) {
                if (isOn)
                    m_question.ranks[perk.record] = 1;
                else
                    m_question.ranks.erase(perk.record);
                ask();
            });
        action->setCheckable(true);
        action->setChecked(m_question.ranks.contains(perk.record));
    }
    m_updates.emplace_back([this, button](const KillReward&) {
        QStringList names;
        for (const auto& [perk, ranks] : m_question.ranks)
            names << recordTitle(snapshot(), {tables::perks, perk});
        button->setText(names.isEmpty() ? Tr::tr("the player's own") : withoutMnemonic("+ " + names.join(", ")));
    });
    return button;
}

} // namespace steelyard
