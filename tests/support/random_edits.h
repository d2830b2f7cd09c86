#pragma once

#include "model/game/number_range.h"
#include "model/project/editing.h"
#include "tests/support/spoiling.h"

namespace steelyard::test {

/// The same content, with nothing kept from earlier work.
inline Snapshot freshCopy(const Snapshot& game) {
    const Snapshot blank;
    return blank.with(diff(blank, game));
}

/// Edits a project as a designer might: mostly a number, and sometimes anything at all.
class RandomEditor {
public:
    explicit RandomEditor(unsigned seed) : m_random(seed), m_spoiler(seed) {}

    /// Often to 0 or 1, which a plan may fold away.
    Snapshot changeNumber(const Snapshot& game, const std::vector<Path>& numbers) {
        const Path& place = numbers[m_random() % numbers.size()];
        const double now = game.value(place).number();
        const std::array values{0.0, 1.0, now + 1, now - 1, now * 2, now / 2};
        const Result<Snapshot> changed = setValue(game, place, Data::fromNumber(values[m_random() % values.size()]));
        return changed ? *changed : game;
    }

    /// Spoils a value, deletes a record, or gives one a value or all the values of its neighbour.
    Snapshot changeAnything(const Snapshot& game) {
        std::vector<std::pair<const Table*, RecordPtr>> records;
        for (const auto& table : game.tables()) {
            for (const RecordPtr& record : table->records()) {
                if (table->schema().group != TableGroup::Hidden)
                    records.emplace_back(table.get(), record);
            }
        }
        const auto& [table, record] = records[m_random() % records.size()];
        const Record& other = *table->records()[m_random() % table->records().size()];
        const FieldId& field = table->schema().fields[m_random() % table->schema().fields.size()].id;
        const auto becoming = [&](const Data& fields) { return game.with({putRecord(*table, record->id, fields)}); };
        switch (m_random() % 6) {
        case 0:
            return m_spoiler.spoil(game, static_cast<unsigned>(records.size()));
        case 1:
            return game.with({{table->id(), record, nullptr}});
        case 2:
            return becoming(other.fields);
        case 3:
            return becoming(Data::Map{{fields::basedOn.text(), other.id.text()}});
        default:
            return becoming(record->fields.with(field.text(), other[field]));
        }
    }

private:
    std::mt19937 m_random;
    Spoiler m_spoiler;
};

inline std::vector<Path> allNumbers(const Snapshot& game) {
    std::vector<Path> numbers;
    for (const auto& table : game.tables()) {
        for (const RecordPtr& record : table->records()) {
            if (table->schema().group != TableGroup::Hidden)
                std::ranges::copy(numbersIn(game, {table->id(), record->id}), std::back_inserter(numbers));
        }
    }
    return numbers;
}

} // namespace steelyard::test
