#pragma once

#include "model/project/snapshot.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace steelyard {

/// A form with OK and Cancel. A refusal is shown in the dialog, which stays open with what was typed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    QFormLayout* form() const { return m_form; }
    QLineEdit* addLine(const QString& label, const QString& text = {});
    /// A name, and an id that follows it until the designer types one.
    std::pair<QLineEdit*, QLineEdit*> addNameAndId(const std::function<QString(const QString&)>& idFor);
    /// Shows the dialog until `attempt` succeeds or the designer cancels.
    bool run(std::function<Result<void>()> attempt);

    void accept() override;

private:
    QFormLayout* m_form;
    QLabel* m_refusal;
    QDialogButtonBox* m_buttons;
    std::function<Result<void>()> m_attempt;
};

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label, const QString& text = {});
std::optional<QString> askRecord(QWidget* parent, const QString& title, const Snapshot& snapshot, const TableId& table);

} // namespace steelyard
