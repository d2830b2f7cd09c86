#include "views/exchange/column_choices.h"

#include "model/base/tr.h"
#include "model/project/definition.h"
#include "model/project/editing.h"
#include "views/kit/look.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>

namespace steelyard {
namespace {

// The entries of a column's drop-down that are not places in the table.
const QString asIdEntry = QStringLiteral("\nid");
const QString skipEntry = QStringLiteral("\nskip");

QComboBox* narrowCombo(const QString& name) {
    auto* combo = new QComboBox;
    combo->setAccessibleName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMaxVisibleItems(25);
    ignoreWheelUnlessFocused(combo);
    return combo;
}

} // namespace

QComboBox* createTargetChoice(const ImportedColumn& column, const Snapshot& snapshot, const TableId& target) {
    const ColumnPlan& planned = column.plan;
    const QString& heading = column.heading;
    QComboBox* combo = narrowCombo(Tr::tr("Goes to") + ": " + heading);
    combo->setObjectName("field " + heading);
    const Table* table = snapshot.table(target);
    QString fresh = planned.use == ColumnUse::NewField ? planned.place.front() : idFromName(heading);
    if (fresh.isEmpty())
        fresh = "column";
    while (planned.use != ColumnUse::NewField && table && !checkNewFieldId(*table, FieldId(fresh)))
        fresh += "_2";
    combo->addItem(Tr::tr("the id"), asIdEntry);
    combo->addItem(Tr::tr("leave out"), skipEntry);
    combo->addItem(Tr::tr("new: %1").arg(fresh), fresh);
    const Table newTable(*extendSchema({}, {}));
    for (const FieldDef& def : (table ? *table : newTable).schema().fields) {
        if (def.type != FieldType::Computed)
            combo->addItem(def.title(), def.id.text());
        if (def.type != FieldType::Map || def.keyTable.isEmpty() || !isMadeOnDemand(def.keyTable))
            continue;
        const Table& keys = *snapshot.table(def.keyTable);
        for (const RecordPtr& key : keys.records())
            combo->addItem(def.title() + ": " + keys.titleOf(*key), def.id.text() + u'.' + key->id.text());
        if (const RecordId added(idFromName(heading)); !added.isEmpty() && !keys.find(added))
            combo->addItem(def.title() + ": " + Tr::tr("new: %1").arg(added.text()),
                           def.id.text() + u'.' + added.text());
    }
    QString current = planned.use == ColumnUse::Id ? asIdEntry : planned.place.join(u'.');
    if (planned.use == ColumnUse::Skipped)
        current = skipEntry;
    if (combo->findData(current) < 0)
        combo->addItem(current, current);
    combo->setCurrentIndex(combo->findData(current));
    combo->setToolTip(plainToolTip(combo->currentText()));
    combo->view()->setMinimumWidth(260);
    QObject::connect(combo, &QComboBox::activated, combo,
                     [combo, heading, wasId = planned.use == ColumnUse::Id, change = column.change] {
                         const QString chosen = combo->currentData().toString();
                         change([&](TableImport& sheet) {
                             // If the column of the ids goes elsewhere, the rows are numbered until another is chosen.
                             if (chosen == asIdEntry || wasId)
                                 sheet.idColumn = chosen == asIdEntry ? heading : numberedRows;
                             sheet.columns[heading] = {
                                 chosen.startsWith(u'\n') ? QString() : chosen, {}, chosen == skipEntry};
                         });
                     });
    return combo;
}

QComboBox* createTypeChoice(const ImportedColumn& column) {
    using enum FieldType;
    const ColumnPlan& planned = column.plan;
    const QString& heading = column.heading;
    const FieldType current = planned.use == ColumnUse::Id || planned.def.type == Variant ? Text : planned.def.type;
    QComboBox* combo = narrowCombo(Tr::tr("Type") + ": " + heading);
    combo->setObjectName("type " + heading);
    for (const FieldType type : {Number, Integer, Text, Boolean, FieldType::Formula, Choice, List, current}) {
        if (combo->findData(static_cast<int>(type)) < 0)
            combo->addItem(typeLabel(type), static_cast<int>(type));
    }
    combo->setCurrentIndex(planned.use == ColumnUse::Skipped ? -1 : combo->findData(static_cast<int>(current)));
    combo->setEnabled(planned.use == ColumnUse::NewField || (planned.use == ColumnUse::Field && !planned.def.builtIn));
    combo->view()->setMinimumWidth(220);
    QObject::connect(combo, &QComboBox::activated, combo, [combo, heading, change = column.change] {
        change([&](TableImport& sheet) {
            sheet.columns[heading].type = static_cast<FieldType>(combo->currentData().toInt());
        });
    });
    return combo;
}

} // namespace steelyard
