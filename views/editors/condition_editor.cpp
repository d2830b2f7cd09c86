#include "views/editors/condition_editor.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "views/editors/formula_editor.h"
#include "views/editors/record_combo.h"
#include "views/look.h"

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
    return test <= Test::Above ? tables::stats : test <= Test::LacksTag ? tables::tags : tables::statuses;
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
    if (std::ranges::count(def.contexts, Context::Attack) > 0)
        m_subjects = {{"attacker", Tr::tr("it")}, {"defender", Tr::tr("the target")}};
    else
        m_subjects = {{"owner", Tr::tr("the owner")}};
    // A mode's id is the subject and the table that it tests.
    std::vector<Option> modes{{{}, Tr::tr("always")}};
    for (const Option& subject : m_subjects) {
        modes.push_back({subject.id + u'/' + tables::stats.text(), Tr::tr("%1: a stat").arg(subject.label)});
        modes.push_back({subject.id + u'/' + tables::tags.text(), Tr::tr("%1: a tag").arg(subject.label)});
        modes.push_back({subject.id + u'/' + tables::statuses.text(), Tr::tr("%1: a status").arg(subject.label)});
    }
    modes.push_back({formulaMode, Tr::tr("a formula")});
    m_mode->offer(modes);
    m_mode->setObjectName("mode");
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

bool ConditionEditor::showsProblems() const {
    return !m_formula->isHidden() && m_formula->showsProblems();
}

void ConditionEditor::showValue(const Data& value, bool isOwn) {
    m_value = value;
    std::optional<SimpleCondition> simple = m_wantsFormula ? std::nullopt : parseSimpleCondition(value.text());
    if (simple && (std::ranges::count(m_subjects, simple->subject, &Option::id) == 0 ||
                   !m_workspace.snapshot().record(tableTested(simple->test), simple->record)))
        simple.reset();
    const bool isFormula = !simple && (m_wantsFormula || !value.isEmpty());
    m_record->setVisible(simple.has_value());
    m_test->setVisible(simple.has_value());
    m_amount->setVisible(simple && simple->isComparison());
    m_formula->setVisible(isFormula);
    if (isFormula)
        m_formula->showValue(value, isOwn);
    if (simple)
        showSentence(*simple);
    else
        m_mode->setCurrentId(isFormula ? formulaMode : QString());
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
    } else if (!table || (now && now->subject + u'/' + tableTested(now->test).text() == mode)) {
        showValue(m_value, true);
    } else if (table->records().empty()) {
        showValue(m_value, true);
        showFailure(
            window(),
            Tr::tr("There is nothing in %1 to choose yet. Add a record there first.").arg(table->schema().title()));
    } else {
        const Test test = table->id() == tables::stats  ? Test::Below
                          : table->id() == tables::tags ? Test::HasTag
                                                        : Test::HasStatus;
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
        m_workspace.snapshot().value({tables::stats, condition.record, fields::kind}).text() == u"stat")
        condition.amount = numberText(number->number());
    emit committed(condition.formula());
}

} // namespace steelyard
