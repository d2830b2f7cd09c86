// One number of an otherwise ordinary record that towers over its column, and would fit with a digit less.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"

#include <ranges>

namespace steelyard {
namespace {

constexpr std::size_t fewestInColumn = 8;
constexpr double towersBy = 3;

/// The numbers above 0 that records have typed at one place, the highest first.
using TypedColumn = std::vector<std::pair<double, RecordId>>;

/// By the field, and for a stat its id too.
std::map<QStringList, TypedColumn> typedColumns(const Survey& survey, const TableId& id) {
    std::map<QStringList, TypedColumn> columns;
    const Table& table = *survey.snapshot.table(id);
    for (const RecordId& each : survey.records(id)) {
        const auto note = [&](const QStringList& place, const Data& value) {
            if (value.number() > 0)
                columns[place].emplace_back(value.number(), each);
        };
        for (const auto& [field, value] : table.find(each)->fields.map()) {
            const FieldDef* def = table.schema().field(FieldId(field));
            if (def && (def->builtIn ? def->id == idOf(&ItemFields::damage) : id != tables::characters))
                note({field}, value);
            for (const auto& [stat, amount] :
                 def && def->builtIn && def->id == idOf(&CharacterFields::stats) ? value.map() : Data::Map())
                note({field, stat}, amount);
        }
    }
    for (auto& [place, column] : columns)
        std::ranges::stable_sort(column, std::greater(), &TypedColumn::value_type::first);
    std::erase_if(columns, [](const auto& it) { return it.second.size() < fewestInColumn; });
    return columns;
}

/// A boss, or a last weapon, leads in other numbers too, or costs the most.
bool isOtherwiseOrdinary(const Survey& survey, const Path& record, const std::map<QStringList, TypedColumn>& columns,
                         const TypedColumn& own) {
    int others = 0;
    for (const auto& [place, column] : columns) {
        const auto found = std::ranges::find(column, record.record, &TypedColumn::value_type::second);
        if (&column == &own || found == column.end())
            continue;
        ++others;
        if (found->first > column[column.size() / 4].first)
            return false;
    }
    const double price = survey.snapshot.value(record / &ItemFields::price).number();
    const auto isDearer = [&](const auto& it) {
        return survey.snapshot.value(Path{record.table, it.second} / &ItemFields::price).number() > price;
    };
    return price > 0 ? 4 * std::ranges::count_if(own, isDearer) >= std::ssize(own) : others > 0;
}

void findSlipsIn(Survey& survey, const TableId& table) {
    const std::map<QStringList, TypedColumn> columns = typedColumns(survey, table);
    for (const auto& [keys, column] : columns) {
        const auto& [highest, id] = column.front();
        const double next = column[1].first;
        const double lowest = column.back().first;
        const Path place{table, id, FieldId(keys.front()), keys.mid(1)};
        if (highest < towersBy * next || highest / 10 > next || highest / 10 < lowest ||
            !isOtherwiseOrdinary(survey, place.recordPath(), columns, column))
            continue;
        std::vector<EvidenceBar> bars;
        for (const auto& [value, each] : column | std::views::take(20))
            bars.push_back({survey.title({table, each}), Estimate{value}, each == id});
        const QString what = keys.size() > 1 ? survey.title({tables::stats, RecordId(keys.back())})
                                             : survey.title({table, {}, place.field}).section(" · ", 1);
        const double tenth =
            survey.snapshot.value(place).isInteger() ? std::floor(highest / 10) : withoutNoise(highest / 10);
        survey.add(
            {FindingKind::AboveTheField, place,
             Tr::tr(
                 "%1 has %2 %3, where all the others have from %4 to %5, and is ordinary otherwise: a digit too many?")
                 .arg(survey.title(place.recordPath()), what, numberText(highest), numberText(lowest),
                      numberText(next)),
             barEvidence(what, bars), settingFix(Tr::tr("Set it to %1").arg(numberText(tenth)), place, tenth),
             keys.back()});
    }
}

} // namespace

void findSlippedDigits(Survey& survey) {
    for (const TableId& table : {tables::characters, tables::abilities, tables::items})
        findSlipsIn(survey, table);
}

} // namespace steelyard
