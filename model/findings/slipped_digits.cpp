// One number of an otherwise ordinary record that towers over its column, and would fit with a digit or two less.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"

#include <QRegularExpression>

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

/// An item's price, or a column that says what a unit costs. 0 if there is none.
double costOf(const Snapshot& snapshot, const Path& record) {
    static const QRegularExpression cost("cost|price|цена|стоимость", QRegularExpression::CaseInsensitiveOption);
    const std::vector<FieldDef>& defs = snapshot.table(record.table)->schema().fields;
    const auto def = std::ranges::find_if(defs, [](const FieldDef& it) {
        return it.isNumeric() && (it.builtIn ? it.id == idOf(&ItemFields::price) : it.title().contains(cost));
    });
    return def == defs.end() ? 0 : snapshot.value(record / def->id).number();
}

/// A boss, or a last weapon, leads in other numbers too.
bool isOtherwiseOrdinary(const RecordId& record, const std::map<QStringList, TypedColumn>& columns,
                         const TypedColumn& own) {
    int others = 0;
    for (const auto& [place, column] : columns) {
        const auto found = std::ranges::find(column, record, &TypedColumn::value_type::second);
        if (&column == &own || found == column.end())
            continue;
        ++others;
        if (found->first > column[column.size() / 4].first)
            return false;
    }
    return others > 0;
}

/// Where all have a cost, the first has to tower for its cost, and may lead in anything else.
bool towers(const Snapshot& snapshot, const TableId& table, const std::map<QStringList, TypedColumn>& columns,
            const TypedColumn& column) {
    const double lead = column[0].first / column[1].first;
    if (lead < std::sqrt(towersBy))
        return false;
    std::vector<double> forCost;
    for (const auto& [value, id] : column) {
        if (const double cost = costOf(snapshot, {table, id}); cost > 0)
            forCost.push_back(value / cost);
    }
    if (forCost.size() == column.size())
        return forCost.front() >= towersBy * std::ranges::max(std::span(forCost).subspan(1));
    return lead >= towersBy && isOtherwiseOrdinary(column.front().second, columns, column);
}

void findSlipsIn(Survey& survey, const TableId& table) {
    const std::map<QStringList, TypedColumn> columns = typedColumns(survey, table);
    for (const auto& [keys, column] : columns) {
        const auto& [highest, id] = column.front();
        const double next = column[1].first;
        const double lowest = column.back().first;
        const Path place{table, id, FieldId(keys.front()), keys.mid(1)};
        const double meant = highest / (highest / 10 > next ? 100 : 10);
        if (meant > next || meant < lowest || !towers(survey.snapshot, table, columns, column))
            continue;
        std::vector<EvidenceBar> bars;
        for (const auto& [value, each] : column | std::views::take(20))
            bars.push_back({survey.title({table, each}), Estimate{value}, each == id});
        const QString what = keys.size() > 1 ? survey.title({tables::stats, RecordId(keys.back())})
                                             : survey.title({table, {}, place.field}).section(" · ", 1);
        const double mended = survey.snapshot.value(place).isInteger() ? std::floor(meant) : withoutNoise(meant);
        survey.add({FindingKind::AboveTheField, place,
                    Tr::tr("%1 has %2 %3, where all the others have from %4 to %5: a digit too many?")
                        .arg(survey.title(place.recordPath()), what, numberText(highest), numberText(lowest),
                             numberText(next)),
                    barEvidence(what, bars), settingFix(Tr::tr("Set it to %1").arg(numberText(mended)), place, mended),
                    keys.back()});
    }
}

} // namespace

void findSlippedDigits(Survey& survey) {
    for (const TableId& table : {tables::characters, tables::abilities, tables::items})
        findSlipsIn(survey, table);
}

} // namespace steelyard
