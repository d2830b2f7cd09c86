#include "views/editors/condition_editor.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/game/shared_fields.h"
#include "model/project/builtin_ids.h"
#include "views/editors/formula_editor.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace steelyard {
namespace {

using Test = SimpleCondition::Test;

const QString formulaMode = QStringLiteral("formula");

QString testId(Test test) {
    return QString::number(static_cast<int>(test));
}

TableId tableTested(Test test) {
    if (test <= Test::Above)
        return tables::stats;
    return test <= Test::LacksTag ? tables::tags : tables::statuses;
}

} // namespace

ConditionEditor::ConditionEditor(Workspace& workspace, const Path& site, const FieldDef& def, QWidget* parent)
    : ValueEditor(parent),
      m_workspace(workspace),
      m_mode(new RecordCombo),
      m_record(new RecordCombo),
      m_test(new RecordCombo),
      m_amount(new QLineEdit),
      m_formula(new FormulaEditor(workspace, site, def, EditorHome::Form)) {
    const auto sees = [&def](Context context) { return std::ranges::count(def.contexts, context) > 0; };
    if (sees(Context::Owner) || !sees(Context::Attack))
        m_subjects = {{"owner", Tr::tr("the owner")}};
    if (sees(Context::Attack)) {
        if (sees(Context::Owner))
            m_subjects.push_back({"target", Tr::tr("the target")});
        m_subjects.insert(m_subjects.end(),
                          {{"attacker", Tr::tr("the attacker")}, {"defender", Tr::tr("the defender")}});
        m_usualSubjects = 2;
        m_phrases = {{"owner.enemies > 1", Tr::tr("there are several enemies")},
                     {"owner.allies == 0", Tr::tr("the owner stands alone")}};
        if (!sees(Context::Owner))
            m_phrases.clear();
    }
    if (sees(Context::Attack) && site.field != idOf(&SourceFields::priorities)) {
        m_subjects.insert(m_subjects.begin() + 2,
                          {{"weapon", Tr::tr("the weapon")}, {"ability", Tr::tr("the ability")}});
        m_usualSubjects = 4;
        m_phrases.insert(m_phrases.end(), {{"strike.crit", Tr::tr("the hit is critical")},
                                           {"not strike.crit", Tr::tr("the hit is not critical")},
                                           {"strike.blocked", Tr::tr("the attack was blocked")},
                                           {"not strike.secondary", Tr::tr("it is an attack, not secondary damage")}});
    }
    offerModes({});
    m_mode->setObjectName("mode");
    m_record->setAccessibleName(Tr::tr("What is tested"));
    m_test->setAccessibleName(Tr::tr("Comparison"));
    m_amount->setObjectName("amount");
    m_amount->setFixedWidth(48);
    m_amount->setAccessibleName(Tr::tr("Amount"));
    m_amount->setToolTip(Tr::tr("A number, or for a pool a share of its maximum, such as 30%."));
    hold(m_mode);
    auto* sentence = new QHBoxLayout;
    sentence->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{m_record, m_test, m_amount})
        sentence->addWidget(part);
    static_cast<QBoxLayout*>(layout())->addLayout(sentence);
    layout()->addWidget(m_formula);

    connect(m_mode, &QComboBox::activated, this, &ConditionEditor::chooseMode);
    connect(m_record, &QComboBox::activated, this, &ConditionEditor::commitSentence);
    connect(m_test, &QComboBox::activated, this, &ConditionEditor::commitSentence);
    connect(m_amount, &QLineEdit::editingFinished, this, [this] {
        if (m_amount->isModified())
            commitSentence();
    });
    connect(m_formula, &ValueEditor::typing, this, &ValueEditor::typing);
    connect(m_formula, &ValueEditor::committed, this, &ValueEditor::committed);
    connect(m_formula, &ValueEditor::finished, this, &ValueEditor::finished);
    connect(m_formula, &ValueEditor::abandoned, this, &ValueEditor::abandoned);
}

void ConditionEditor::offerModes(const QString& subject) {
    // A mode's id is the subject and the table that it tests.
    std::vector<Option> modes{{{}, Tr::tr("always")}};
    for (std::size_t index = 0; index < m_subjects.size(); ++index) {
        const QString& id = m_subjects[index].id;
        const QString& label = m_subjects[index].label;
        if (index >= m_usualSubjects && id != subject)
            continue;
        const bool isCharacter = id != u"weapon" && id != u"ability";
        if (isCharacter)
            modes.push_back({id + u'/' + tables::stats.text(), Tr::tr("%1: a stat").arg(label)});
        modes.push_back({id + u'/' + tables::tags.text(), Tr::tr("%1: a tag").arg(label)});
        if (isCharacter)
            modes.push_back({id + u'/' + tables::statuses.text(), Tr::tr("%1: a status").arg(label)});
    }
    modes.insert(modes.end(), m_phrases.begin(), m_phrases.end());
    modes.push_back({formulaMode, Tr::tr("a formula")});
    if (m_mode->count() != std::ssize(modes) || !subject.isEmpty())
        m_mode->offer(modes);
}

bool ConditionEditor::showsProblems() const {
    return !m_formula->isHidden() && m_formula->showsProblems();
}

void ConditionEditor::showValue(const Data& value, bool isOwn) {
    m_value = value;
    std::optional<SimpleCondition> simple = m_wantsFormula ? std::nullopt : parseSimpleCondition(value.text());
    if (simple && (std::ranges::count(m_subjects, simple->subject, &Option::id) == 0 ||
                   !m_workspace.snapshot().record(tableTested(simple->test), simple->record)))
        simple.reset();
    const bool isPhrase = !m_wantsFormula && std::ranges::count(m_phrases, value.text(), &Option::id) > 0;
    const bool isFormula = !simple && !isPhrase && (m_wantsFormula || !value.isEmpty());
    offerModes(simple ? simple->subject : QString());
    m_record->setVisible(simple.has_value());
    m_test->setVisible(simple.has_value());
    m_amount->setVisible(simple && simple->isComparison());
    m_formula->setVisible(isFormula);
    if (isFormula)
        m_formula->showValue(value, isOwn);
    if (simple)
        showSentence(*simple);
    else
        m_mode->setCurrentId(isFormula ? formulaMode : value.text());
}

void ConditionEditor::showSentence(const SimpleCondition& condition) {
    const TableId table = tableTested(condition.test);
    m_mode->setCurrentId(condition.subject + u'/' + table.text());
    m_record->offer(m_workspace.snapshot(), table);
    m_record->setCurrentId(condition.record.text());
    if (condition.isComparison()) {
        m_test->offer({{testId(Test::Below), Tr::tr("is below")},
                       {testId(Test::AtMost), Tr::tr("is at most")},
                       {testId(Test::AtLeast), Tr::tr("is at least")},
                       {testId(Test::Above), Tr::tr("is above")}});
    } else {
        const bool isTag = table == tables::tags;
        m_test->offer({{testId(isTag ? Test::HasTag : Test::HasStatus), Tr::tr("is there")},
                       {testId(isTag ? Test::LacksTag : Test::LacksStatus), Tr::tr("is not there")}});
    }
    m_test->setCurrentId(testId(condition.test));
    if (!m_amount->isModified())
        m_amount->setText(condition.amount);
}

void ConditionEditor::chooseMode() {
    const QString mode = m_mode->currentId();
    m_wantsFormula = mode == formulaMode;
    const Table* table = m_workspace.snapshot().table(TableId(mode.section(u'/', 1)));
    const std::optional<SimpleCondition> now = parseSimpleCondition(m_value.text());
    if (mode.isEmpty()) {
        emit committed({});
    } else if (std::ranges::count(m_phrases, mode, &Option::id) > 0) {
        emit committed(mode);
        showValue(mode, true);
    } else if (!table || (now && now->subject + u'/' + tableTested(now->test).text() == mode)) {
        showValue(m_value, true);
    } else if (table->records().empty()) {
        showValue(m_value, true);
        showFailure(
            window(),
            Tr::tr("There is nothing in %1 to choose yet. Add a record there first.").arg(table->schema().title()));
    } else {
        const Test membership = table->id() == tables::tags ? Test::HasTag : Test::HasStatus;
        const Test test = table->id() == tables::stats ? Test::Below : membership;
        emit committed(SimpleCondition{mode.section(u'/', 0, 0), test, table->records().front()->id, "10"}.formula());
    }
}

void ConditionEditor::commitSentence() {
    SimpleCondition condition{m_mode->currentId().section(u'/', 0, 0), static_cast<Test>(m_test->currentId().toInt()),
                              RecordId(m_record->currentId()), m_amount->text().remove(u' ').replace(u',', u'.')};
    m_amount->setModified(false);
    // Only a pool has a maximum to take a share of.
    const std::optional<Data> number = parseNumber(condition.amount);
    if (number && condition.amount.endsWith(u'%') &&
        m_workspace.snapshot().value({tables::stats, condition.record, idOf(&ItemFields::kind)}).text() == u"stat")
        condition.amount = numberText(number->number());
    emit committed(condition.formula());
}

} // namespace steelyard
