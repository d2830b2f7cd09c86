#include "views/editors/range_edit.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace steelyard {

RangeEdit::RangeEdit(QFormLayout* form) : QObject(form) {
    auto* row = new QHBoxLayout;
    const std::array labels{Tr::tr("From"), Tr::tr("to"), Tr::tr("step")};
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        m_lines[i] = new QLineEdit;
        m_lines[i]->setAccessibleName(labels[i]);
        if (i > 0)
            row->addWidget(plainLabel(labels[i]));
        row->addWidget(m_lines[i]);
        connect(m_lines[i], &QLineEdit::textChanged, this, &RangeEdit::changed);
    }
    form->addRow(labels.front(), row);
}

void RangeEdit::setRange(const NumberRange& range) {
    m_lines[0]->setText(numberText(range.min));
    m_lines[1]->setText(numberText(range.max));
    m_lines[2]->setText(numberText(range.step));
}

Data RangeEdit::addedTo(const Data& fields) const {
    const auto typed = [this](std::size_t i) { return parseTyped({.type = FieldType::Formula}, m_lines[i]->text()); };
    return fields.with("from", typed(0)).with("to", typed(1)).with("step", typed(2));
}

} // namespace steelyard
