#pragma once

#include "model/project/snapshot.h"

#include <gtest/gtest.h>

#include <random>

namespace steelyard::test {

/// Puts values that do not belong there into a project, as a slip of the hand or a bad merge would. Other cases come
/// with --gtest_random_seed.
class Spoiler {
public:
    explicit Spoiler(unsigned seed) : m_random(seed + 1000 * static_cast<unsigned>(GTEST_FLAG_GET(random_seed))) {}

    /// In one record of every `rarity`.
    Snapshot spoil(const Snapshot& game, unsigned rarity) {
        ChangeSet changes;
        for (const auto& table : game.tables()) {
            const std::vector<FieldDef>& defs = table->schema().fields;
            for (const RecordPtr& record : table->records()) {
                if (table->schema().group == TableGroup::Hidden || m_random() % rarity != 0)
                    continue;
                const bool takesAnyField = m_random() % 2 == 0;
                const QString field = anyOf(defs).id.text();
                const Data fields = takesAnyField ? record->fields.with(field, wrongValue(record->id))
                                                  : spoilPart(record->fields, record->id);
                changes.push_back({table->id(), record, makeRecord(record->id, record->order, fields)});
            }
        }
        return game.with(changes);
    }

private:
    template <typename List>
    const List::value_type& anyOf(const List& list) {
        return list[m_random() % list.size()];
    }

    Data wrongValue(const RecordId& owner) {
        return anyOf(Data::List{"nonsense", "1 / 0", "1d6", "", owner.text(), -1, 0, 0.5, 1e300, true, Data::List{1},
                                Data::List{owner.text()}, Data::List{Data::Map{}}, Data::Map{{"nonsense", 1}}});
    }

    Data spoilPart(const Data& whole, const RecordId& owner) {
        const auto spoilt = [&](const Data& part) {
            return m_random() % 4 == 0 ? wrongValue(owner) : spoilPart(part, owner);
        };
        if (!whole.map().empty()) {
            const auto& [key, part] = anyOf(whole.map());
            return whole.with(key, m_random() % 8 == 0 ? Data() : spoilt(part));
        }
        if (Data::List entries = whole.list(); !entries.empty()) {
            Data& entry = entries[m_random() % entries.size()];
            entry = spoilt(entry);
            return entries;
        }
        return wrongValue(owner);
    }

    std::mt19937 m_random;
};

} // namespace steelyard::test
