#include "model/game/plan_inputs.h"

#include "model/project/value_check.h"

namespace steelyard {

Value PlanInputs::add(const Path& place, double number) {
    auto step = m_steps.constFind(place);
    if (step == m_steps.constEnd())
        step = m_steps.insert(place, m_trace.addNumber(number));
    return TracedNumber{number, &m_trace, *step};
}

/// False unless the two values differ only in numbers that fit their fields.
bool PlanInputs::takeNumbers(const Path& place, const FieldDef& def, const Data& before, const Data& now,
                             NumberTrace::Values& values) const {
    if (before.isNumber() && now.isNumber()) {
        if (!before.isExactNumber() || !now.isExactNumber() || valueFault(def, before) || valueFault(def, now))
            return false;
        if (const auto step = m_steps.constFind(place); step != m_steps.constEnd())
            values[static_cast<std::size_t>(*step)] = now.number();
        return true;
    }
    const auto takePart = [&](const QString& key, const Data& old, const Data& changed) {
        const FieldDef* inner = def.inside(key);
        return old.isIdenticalTo(changed) || (inner && takeNumbers(place / key, *inner, old, changed, values));
    };
    if (before.isList() && now.isList()) {
        int position = 0;
        return std::ranges::equal(before.list(), now.list(), [&](const Data& old, const Data& changed) {
            return takePart(QString::number(++position), old, changed);
        });
    }
    const auto takeEntry = [&](const auto& old, const auto& changed) {
        return old.first == changed.first && takePart(old.first, old.second, changed.second);
    };
    return before.isMap() && now.isMap() && std::ranges::equal(before.map(), now.map(), takeEntry);
}

std::optional<NumberTrace::Values> PlanInputs::valuesFor(const Snapshot& snapshot,
                                                         const Dependencies& dependencies) const {
    NumberTrace::Values changed;
    const auto isNewNumber = [&](const Read& read, const Data& before, const Data& now) {
        const Table& table = *snapshot.table(read.table);
        const Record* record = table.find(read.record);
        const FieldDef* def = table.schema().field(read.field);
        if (!record || !def || m_fixed.contains(read))
            return false;
        if (changed.empty())
            changed = values();
        const Path place{read.table, read.record, read.field};
        if (def->type == FieldType::Variant)
            return takeNumbers(place, table.specialise(*record, *def), before, now, changed);
        return takeNumbers(place, *def, before, now, changed);
    };
    if (!dependencies.holdIn(snapshot, isNewNumber))
        return std::nullopt;
    return changed.empty() ? values() : m_trace.recalculated(std::move(changed));
}

} // namespace steelyard
