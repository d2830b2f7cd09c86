#pragma once

#include "views/kit/form_dialog.h"
#include "views/kit/workspace.h"

class QComboBox;
class QListWidget;

namespace steelyard {

class FormulaEditor;
class RecordCombo;

/// Defines a field of the designer's own: a column of a table, or a part of another field.
class FieldDialog : public FormDialog {
    Q_OBJECT

public:
    /// `def` has no id for a new field.
    FieldDialog(QWidget* parent, Workspace& workspace, TableId table, FieldDef def, bool isPart = false);

    FieldDef definition() const;

private:
    enum class Count { One, List, Map };

    void addPartsEditor();
    void editPart(int index);
    void showRelevantRows();
    FieldType type() const;

    Workspace& m_workspace;
    TableId m_table;
    FieldDef m_original;
    std::vector<FieldDef> m_parts;
    QLineEdit* m_label = nullptr;
    QLineEdit* m_id = nullptr;
    QComboBox* m_type;
    QComboBox* m_count;
    RecordCombo* m_keys;
    RecordCombo* m_target;
    FormulaEditor* m_formula;
    QLineEdit* m_options = nullptr;
    QLineEdit* m_unit = nullptr;
    QLineEdit* m_min = nullptr;
    QLineEdit* m_max = nullptr;
    QLineEdit* m_default = nullptr;
    QLineEdit* m_help = nullptr;
    QWidget* m_partsEditor = nullptr;
    QListWidget* m_partList = nullptr;
};

/// Adds a field, or given one, changes it.
void promptField(QWidget* parent, Workspace& workspace, const TableId& table, const FieldId& field = {});

} // namespace steelyard
