#include "views/kit/form_dialog.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/project/editing.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace steelyard {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent),
      m_form(new QFormLayout),
      m_refusal(hintLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setMinimumWidth(420);
    m_buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setTextColour(m_refusal, errorColour());
    m_refusal->setObjectName("refusal");
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_form, 1);
    column->addWidget(m_refusal);
}

QLineEdit* FormDialog::addLine(const QString& label, const QString& text) {
    auto* line = new QLineEdit(text);
    line->selectAll();
    m_form->addRow(label, line);
    return line;
}

std::pair<QLineEdit*, QLineEdit*> FormDialog::addNameAndId(const std::function<QString(const QString&)>& idFor) {
    QLineEdit* name = addLine(Tr::tr("Name"));
    QLineEdit* id = addLine(Tr::tr("Id"));
    name->setObjectName("name");
    id->setObjectName("id");
    id->setToolTip(Tr::tr("How formulas and the game's files refer to it. It can be renamed later."));
    connect(name, &QLineEdit::textChanged, id, [id, idFor](const QString& text) {
        if (!id->isModified() && id->isEnabled())
            id->setText(idFromName(text).isEmpty() ? QString() : idFor(idFromName(text)));
    });
    return {name, id};
}

bool FormDialog::run(std::function<Result<void>()> attempt) {
    m_attempt = std::move(attempt);
    // Added last, so that the cursor starts in the first field and Tab ends at the buttons.
    layout()->addWidget(m_buttons);
    return exec() == Accepted;
}

void FormDialog::accept() {
    if (const Result<void> status = m_attempt ? m_attempt() : Result<void>(); !status)
        m_refusal->setText(status.error().text());
    else
        QDialog::accept();
}

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label, const QString& text) {
    FormDialog dialog(parent, title, Tr::tr("OK"));
    const QLineEdit* line = dialog.addLine(label, text);
    const auto isGiven = [line] {
        return line->text().trimmed().isEmpty() ? Failure{Tr::tr("a value is needed here")} : Result<void>();
    };
    return dialog.run(isGiven) ? std::optional(line->text().trimmed()) : std::nullopt;
}

std::optional<QString> askRecord(QWidget* parent, const QString& title, const Snapshot& snapshot,
                                 const TableId& table) {
    FormDialog dialog(parent, title, Tr::tr("OK"));
    auto* combo = new RecordCombo;
    combo->offer(snapshot, table);
    dialog.form()->addRow(combo);
    const auto isChosen = [&] {
        const QString cause = Tr::tr("There is nothing in %1 to choose yet. Add a record there first.");
        return combo->currentId().isEmpty() ? Failure{cause.arg(describePath(snapshot, {table}))} : Result<void>();
    };
    return dialog.run(isChosen) ? std::optional(combo->currentId()) : std::nullopt;
}

} // namespace steelyard
