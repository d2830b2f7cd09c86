#include "views/editors/number_picker.h"

#include "model/base/tr.h"
#include "model/game/derived.h"
#include "model/game/labels.h"
#include "model/game/number_range.h"
#include "model/inspection/called_results.h"
#include "model/project/builtin_ids.h"
#include "views/kit/record_combo.h"

#include "model/simulation/figure.h"
#include <QFormLayout>

namespace steelyard {

NumberPicker::NumberPicker(Snapshot snapshot, QFormLayout* form, const QString& label)
    : QObject(form),
      m_snapshot(std::move(snapshot)),
      m_table(new RecordCombo),
      m_record(new RecordCombo),
      m_number(new RecordCombo) {
    m_table->setAccessibleName(Tr::tr("Table"));
    m_record->setAccessibleName(Tr::tr("Record"));
    m_number->setAccessibleName(label);
    auto* owner = new QHBoxLayout;
    owner->addWidget(m_table, 1);
    owner->addWidget(m_record, 1);
    form->addRow(label, owner);
    form->addRow(QString(), m_number);
    connect(m_table, &QComboBox::currentIndexChanged, this, &NumberPicker::listRecords);
    connect(m_record, &QComboBox::currentIndexChanged, this, &NumberPicker::listNumbers);
    connect(m_number, &QComboBox::currentIndexChanged, this, &NumberPicker::changed);
    m_table->offer(tablesWhere(m_snapshot, [this](const Table& table) {
        const bool isTool = table.schema().group == TableGroup::Studies && !table.schema().study;
        return !isTool && std::ranges::any_of(table.records(), [&](const RecordPtr& it) {
            return !numbersIn(m_snapshot, {table.id(), it->id}).empty();
        });
    }));
}

Path NumberPicker::number() const {
    const Result<Path> path = parsePath(m_number->currentId());
    return path ? *path : Path();
}

void NumberPicker::choose(const Path& number) {
    m_table->setCurrentId(number.table.text());
    m_record->setCurrentId(number.record.text());
    m_number->setCurrentId(number.text());
}

void NumberPicker::listRecords() {
    m_record->offer(m_snapshot, TableId(m_table->currentId()));
    listNumbers();
}

void NumberPicker::listNumbers() {
    std::vector<Option> numbers;
    for (const Path& number : numbersIn(m_snapshot, {TableId(m_table->currentId()), RecordId(m_record->currentId())}))
        numbers.push_back({number.text(), describePath(m_snapshot, number)});
    m_number->offer(numbers);
    emit changed();
}

std::vector<Option> tablesWhere(const Snapshot& snapshot, const std::function<bool(const Table&)>& test) {
    std::vector<Option> options;
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden && !table->records().empty() && test(*table))
            options.push_back({table->id().text(), table->schema().title()});
    }
    return options;
}

std::vector<Option> resultOptions(const Snapshot& snapshot, const Path& record) {
    std::vector<Option> options;
    const auto add = [&](const Path& path) { options.push_back({path.text(), describePath(snapshot, path)}); };
    const auto addFigures = [&add](const Table& study) {
        for (const RecordPtr& each : study.schema().study ? std::span(study.records()) : std::span<const RecordPtr>()) {
            for (const Option& figure : plainFigures(study.schema().derived))
                add({study.id(), each->id, FieldId(figure.id)});
        }
    };
    for (const auto& study : snapshot.tables()) {
        if (study->schema().group == TableGroup::Studies)
            addFigures(*study);
    }
    std::ranges::move(calledResults(snapshot), std::back_inserter(options));
    for (const auto& study : snapshot.tables()) {
        if (study->schema().group != TableGroup::Studies)
            addFigures(*study);
    }
    const Table* table = snapshot.table(record.table);
    for (const FieldDef& def : table ? table->schema().fields : std::vector<FieldDef>()) {
        if (def.type == FieldType::Computed)
            add(record / def.id);
    }
    for (const RecordPtr& stat : snapshot.table(tables::stats)->records()) {
        if (record.table == tables::characters)
            add(record / derived::sheet / stat->id);
    }
    return options;
}

} // namespace steelyard
