#include "views/editors/result_picker.h"

#include "model/base/tr.h"
#include "model/project/value_text.h"
#include "views/editors/formula_editor.h"
#include "views/kit/record_combo.h"

#include <QFormLayout>

namespace steelyard {

ResultPicker::ResultPicker(Workspace& workspace, QFormLayout* form, const QString& label, const Snapshot& draft,
                           const Path& site)
    : QObject(form),
      m_choice(new RecordCombo),
      m_formula(new FormulaEditor(workspace, site, draft.cell(site)->def, EditorHome::Form)) {
    m_choice->setObjectName("result");
    m_formula->setObjectName("formula");
    m_formula->setDraft(draft, site);
    form->addRow(label, m_choice);
    form->addRow(Tr::tr("Formula"), m_formula);
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        m_formula->setText(m_choice->currentId());
        emit changed();
    });
    connect(m_formula, &ValueEditor::typing, this, &ResultPicker::changed);
}

void ResultPicker::offer(std::vector<Option> options, bool keepsChoice) {
    const QString old = formula();
    const bool stays = keepsChoice && !old.isEmpty() &&
                       (old != m_choice->currentId() || std::ranges::count(options, old, &Option::id) > 0);
    m_choice->offer(std::move(options));
    choose(stays ? old : m_choice->currentId());
}

void ResultPicker::choose(const QString& formula) {
    m_choice->setCurrentId(formula);
    m_formula->setText(formula);
    emit changed();
}

void ResultPicker::setDraft(const Snapshot& draft, const Path& site) {
    m_formula->setDraft(draft, site);
}

QString ResultPicker::formula() const {
    return valueText(m_formula->value());
}

QString ResultPicker::label() const {
    return m_choice->currentIndex() >= 0 && formula() == m_choice->currentId() ? m_choice->currentText()
                                                                               : formula().simplified();
}

} // namespace steelyard
