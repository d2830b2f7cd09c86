#pragma once

#include "views/editors/value_editor.h"

class QBoxLayout;
class QFormLayout;
class QLabel;
class QToolButton;

namespace steelyard {

/// The fields of one record, generated from the schema. It is built for the record's present structure; when that
/// changes, its owner makes a new one.
class RecordForm : public QWidget {
    Q_OBJECT

public:
    /// With `only`, it shows just that field; `record` may also be a sub-record. `unfolded` is a rare field to show
    /// although it is empty.
    RecordForm(Workspace& workspace, Path record, const FieldId& only = {}, Path unfolded = {},
               QWidget* parent = nullptr);

    const Path& record() const { return m_record; }
    /// Whether the record still has the lists, keys and fields that the form was built for.
    bool fits() const;
    void refresh();
    /// The editor at a path, or the nearest one inside it, or the button that adds to it. Null if there is none.
    QWidget* editorFor(const Path& path) const;
    /// The place whose editor has the focus; empty if none has.
    Path focusedPlace() const;

signals:
    /// A rare field has been picked from a card's menu.
    void fieldWanted(const steelyard::Path& place);

private:
    /// One place that the form shows.
    struct Row {
        Path path;
        ValueEditor* editor = nullptr;
        QLabel* computed = nullptr;
        QLabel* problem = nullptr;
    };

    void addFields(QBoxLayout* column, const Path& owner, const std::vector<FieldDef>& defs);
    void addField(QFormLayout* form, const Path& path, const QString& label);
    QWidget* plainValue(const Path& path, const FieldDef& def, QWidget* trailing = nullptr);
    void addStructure(QFormLayout* form, const Path& path, const Cell& cell, const QString& label);
    void addMapEntries(QFormLayout* form, const Path& path, const Cell& cell);
    QWidget* chips(const Path& path, const Cell& cell);
    QWidget* sentenceCard(const Path& path, const FieldDef& def, QWidget* controls);
    QWidget* ruleCard(const Path& path, const FieldDef& def, QWidget* controls);
    /// Null if the card shows all that it can.
    QToolButton* moreButton(const Path& path, const FieldDef& def);
    void addMoreButton(QBoxLayout* column, const Path& path, const FieldDef& def);
    QWidget* subRecordCard(const Path& path, const FieldDef& def, QWidget* controls);
    QWidget* entryControls(const Path& entry, bool canMove);
    QWidget* addButton(const Path& path, const FieldDef& def);
    void addValue(QFormLayout* form, const Path& path, const FieldDef& def, const QString& label,
                  QWidget* trailing = nullptr);
    QWidget* valueMenuButton(const Path& path, QWidget* editor);
    QLabel* watchProblem(Row row);
    void refreshRow(const Row& row);

    Workspace& m_workspace;
    Path m_record;
    Path m_unfolded;
    QStringList m_structure;
    std::vector<Row> m_rows;
};

} // namespace steelyard
