#include "model/game/number_range.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/record_scope.h"
#include "model/game/rule_fields.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/value_check.h"

namespace steelyard {

double roundStep(double rough) {
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (rough <= factor * power * (1 + 1e-9))
            return withoutNoise(factor * power);
    }
    return withoutNoise(10 * power);
}

Data fallbackStat(const Snapshot& snapshot, const Path& path) {
    if ((path.table != tables::characters && path.table != tables::classes) ||
        path.field != idOf(&CharacterFields::stats) || path.keys.size() != 1)
        return {};
    const RecordId characterClass(snapshot.value(path.recordPath() / &CharacterFields::characterClass).text());
    const Data fromClass = snapshot.value({tables::classes, characterClass, idOf(&CharacterFields::stats), path.keys});
    return fromClass.isEmpty() ? snapshot.value({tables::stats, RecordId(path.keys.front()), idOf(&StatFields::base)})
                               : fromClass;
}

Data valueInEffect(const Snapshot& snapshot, const Path& path) {
    const Data value = snapshot.value(path);
    return value.isEmpty() ? fallbackStat(snapshot, path) : value;
}

NumberRange rangeAround(const Snapshot& snapshot, const Path& number, int steps) {
    const Result<Cell> cell = snapshot.cell(number);
    if (!cell)
        return {};
    const Data now = valueInEffect(snapshot, number);
    const double value = now.number();
    const double reach = value == 0 ? 10 : std::abs(value);
    const double low = std::max(value > 0 ? 0 : value - reach, cell->def.min.value_or(-HUGE_VAL));
    const double high = std::max(low + 1e-6, std::min(value + reach, cell->def.max.value_or(HUGE_VAL)));
    const bool isWhole = cell->def.type == FieldType::Integer || (now.isInteger() && reach > 2);
    const double step = std::max(roundStep((high - low) / steps), isWhole ? 1.0 : 0.0);
    const double first = withoutNoise(std::ceil(low / step) * step);
    return {first, std::max(first + step, withoutNoise(std::floor(high / step + 1e-9) * step)), step};
}

std::vector<Path> numbersIn(const Snapshot& snapshot, const Path& record) {
    std::vector<Path> numbers;
    const Table* table = snapshot.table(record.table);
    const Record* found = table ? table->find(record.record) : nullptr;
    if (!found)
        return numbers;
    for (const FieldDef& def : table->schema().fields) {
        if (record.table == tables::constants && def.builtIn && def.id != fields::value)
            continue;
        visitValue(record / def.id, table->specialise(*found, def), table->value(*found, def),
                   [&numbers](const Path& path, const FieldDef&, const Data& value) {
                       if (value.isNumber())
                           numbers.push_back(path);
                   });
    }
    for (const RecordPtr& stat : snapshot.table(tables::stats)->records()) {
        if (const Path path = record / &CharacterFields::stats / stat->id;
            snapshot.value(path).isEmpty() && fallbackStat(snapshot, path).isNumber())
            numbers.push_back(path);
    }
    return numbers;
}

} // namespace steelyard
