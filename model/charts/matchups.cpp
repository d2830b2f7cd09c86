#include "model/charts/matchups.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/charts/series.h"
#include "model/charts/sweep.h"
#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_study.h"
#include "model/game/labels.h"
#include "model/game/program_builder.h"
#include "model/game/record_scope.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

/// A cell shows whole percents.
constexpr double cellPrecision = 0.015;

enum class AxisOf { Characters, Items, Upgrades, Classes, Perks, Levels, Number };

Field axisRecords(const TableId& table) {
    return referencesTo(table, table.text(), Tr::tr("These"), Tr::tr("Empty means all that are not drafts."))
        .selectedBy("of", {table.text()});
}

struct AxisFields : FieldSet {
    ChoiceField<AxisOf> of = add(Field("of", Tr::tr("One for each"))
                                     .options({{AxisOf::Characters, "characters", Tr::tr("character")},
                                               {AxisOf::Items, "items", Tr::tr("item")},
                                               {AxisOf::Upgrades, "upgrades", Tr::tr("upgrade")},
                                               {AxisOf::Classes, "classes", Tr::tr("class")},
                                               {AxisOf::Perks, "perks", Tr::tr("perk")},
                                               {AxisOf::Levels, "levels", Tr::tr("level")},
                                               {AxisOf::Number, "number", Tr::tr("value of a number")}}));
    ReferencesField characters = add(axisRecords(tables::characters));
    ReferencesField items = add(axisRecords(tables::items));
    ReferencesField upgrades = add(axisRecords(tables::upgrades));
    ReferencesField classes = add(axisRecords(tables::classes));
    ReferencesField perks = add(axisRecords(tables::perks));
    ReferencesField tracks =
        add(referencesTo(tables::tracks, "tracks", Tr::tr("Tracks"), Tr::tr("Empty means all of them."))
                .selectedBy("of", {"levels"}));
    FormulaField vary =
        add(Field("vary", Tr::tr("Vary"), Tr::tr("The path of a number that takes each value of the range in turn."))
                .selectedBy("of", {"number"}));
    FormulaField from = add(Field("from", Tr::tr("From")).byDefault(1).selectedBy("of", {"levels", "number"}));
    FormulaField to = add(Field("to", Tr::tr("To")).byDefault(10).selectedBy("of", {"levels", "number"}));
    FormulaField step = add(Field("step", Tr::tr("Step")).byDefault(1).selectedBy("of", {"levels", "number"}));
};

struct MatchupFields : FieldSet {
    static inline const TableId& table = tables::charts;

    Declared<StoredChoice> result =
        add(Field("result", Tr::tr("Result"), Tr::tr("The fight's result that each cell shows."))
                .options(plainFightFigures())
                .formOnly());
    GroupField<AxisFields> rows =
        add(Field("rows", Tr::tr("Rows"), Tr::tr("They change the first member of the first side.")).formOnly());
    GroupField<AxisFields> columns =
        add(Field("columns", Tr::tr("Columns"), Tr::tr("They change the first member of the second side.")).formOnly());
};

using StoredAxis = StoredGroup<AxisFields>;

/// The rows or the columns.
struct MatchupAxis {
    QString title;
    QStringList labels;
    std::function<void(FightVariant&, int index)> apply;
    bool variesNumber = false;
    bool isOfRecords = false;
};

MatchupAxis recordAxis(Environment& environment, const StoredAxis& axis, ReferencesField AxisFields::* chosen,
                       int side) {
    const TableId table = axis[chosen].def().element().table;
    std::vector<RecordId> ids = axis[chosen].ids();
    if (ids.empty())
        ids = environment.finishedMembers(table);
    if (ids.empty())
        axis.at(&AxisFields::of).fail(Tr::tr("the project has none of these"));
    MatchupAxis result{environment.snapshot().table(table)->schema().title()};
    for (const RecordId& id : ids)
        result.labels << environment.title(table, id);
    result.apply = [table, ids, side](FightVariant& variant, int index) { variant.put(side, {table, ids[index]}); };
    result.isOfRecords = true;
    return result;
}

std::vector<double> labelledRange(const StoredAxis& axis, MatchupAxis& labelled) {
    std::vector<double> values = steppedRange(axis[&AxisFields::from], axis[&AxisFields::to], axis[&AxisFields::step]);
    for (const double value : values)
        labelled.labels << roundedText(value);
    return values;
}

MatchupAxis levelAxis(const StoredAxis& axis, int side) {
    MatchupAxis result{Tr::tr("Level")};
    result.apply = [values = labelledRange(axis, result), side, tracks = axis[&AxisFields::tracks].ids()](
                       FightVariant& variant, int index) { variant.setLevel(side, tracks, values[index]); };
    return result;
}

MatchupAxis numberAxis(Environment& environment, const StoredAxis& axis) {
    MatchupAxis result{.variesNumber = true};
    const std::vector<double> values = labelledRange(axis, result);
    const Path place = numberNamedBy(environment, axis[&AxisFields::vary]);
    result.title = describePath(environment.snapshot(), place);
    result.apply = [values, place](FightVariant& variant, int index) {
        variant.set(place, Data::fromNumber(values[index]));
    };
    return result;
}

MatchupAxis readAxis(Environment& environment, const StoredAxis& axis, int side) {
    switch (axis[&AxisFields::of]) {
    case AxisOf::Characters:
        return recordAxis(environment, axis, &AxisFields::characters, side);
    case AxisOf::Items:
        return recordAxis(environment, axis, &AxisFields::items, side);
    case AxisOf::Upgrades:
        return recordAxis(environment, axis, &AxisFields::upgrades, side);
    case AxisOf::Classes:
        return recordAxis(environment, axis, &AxisFields::classes, side);
    case AxisOf::Perks:
        return recordAxis(environment, axis, &AxisFields::perks, side);
    case AxisOf::Levels:
        return levelAxis(axis, side);
    case AxisOf::Number:
        break;
    }
    return numberAxis(environment, axis);
}

class MatchupGrid {
public:
    MatchupGrid(Environment& environment, const RecordId& chart)
        : rows(readAxis(environment, environment.record<MatchupFields>(chart)[&MatchupFields::rows], 0)),
          columns(readAxis(environment, environment.record<MatchupFields>(chart)[&MatchupFields::columns], 1)),
          m_environment(environment),
          m_fight(environment.record<ChartFields>(chart)[&ChartFields::fight].id()) {
        while (rows.labels.size() * columns.labels.size() > maxMatchups) {
            const bool cutsRows = rows.labels.size() > columns.labels.size();
            if (MatchupAxis& longer = cutsRows ? rows : columns; longer.isOfRecords) {
                (cutsRows ? m_rowsLeftOut : m_columnsLeftOut).prepend(longer.labels.takeLast());
                continue;
            }
            environment.record<MatchupFields>(chart)[&MatchupFields::rows].fail(
                Tr::tr("a heat map has at most %1 cells; choose fewer rows or columns").arg(maxMatchups));
        }
    }

    MatchupAxis rows;
    MatchupAxis columns;

    /// Empty if every row and column is there.
    QString leftOut() const {
        QStringList sentences;
        if (!m_rowsLeftOut.isEmpty())
            sentences << Tr::tr("Rows left out: %1.").arg(firstOf(m_rowsLeftOut));
        if (!m_columnsLeftOut.isEmpty())
            sentences << Tr::tr("Columns left out: %1.").arg(firstOf(m_columnsLeftOut));
        if (!sentences.isEmpty())
            sentences.prepend(
                Tr::tr("A heat map has at most %1 cells; choose its records in the chart's form.").arg(maxMatchups));
        return sentences.join(u' ');
    }

    QString titleAt(int row, int column) const {
        const auto label = [](const MatchupAxis& axis, int index) {
            const bool isNumber = parseNumber(axis.labels[index]).has_value();
            return (isNumber ? axis.title + u' ' : QString()) + axis.labels[index];
        };
        return Tr::tr("%1 against %2").arg(label(rows, row), label(columns, column));
    }

    /// Cells that are given one title can share a plan.
    MatchupFight fightAt(int row, int column, const QString& title, ReadSet* reads) const {
        // A number changes first, so that the copies of the fight and of its characters have it.
        FightVariant numbers(m_environment.snapshot(), nullptr, {}, "numbers");
        const std::array cells{std::pair(&rows, row), std::pair(&columns, column)};
        for (const auto& [axis, index] : cells) {
            if (axis->variesNumber)
                axis->apply(numbers, index);
        }
        const bool variesNumber = rows.variesNumber || columns.variesNumber;
        FightVariant variant(variesNumber ? numbers.project() : m_environment.snapshot(), reads, m_fight, title);
        for (const auto& [axis, index] : cells) {
            if (!axis->variesNumber)
                axis->apply(variant, index);
        }
        return {variant.project(), variant.fight(), !variesNumber};
    }

private:
    Environment& m_environment;
    RecordId m_fight;
    QStringList m_rowsLeftOut;
    QStringList m_columnsLeftOut;
};

Kind describeMatchups() {
    Kind kind{{"matchups", Tr::tr("a heat map of matchups")}, MatchupFields().defs()};
    kind.fields.insert(kind.fields.begin(), sharedField(&ChartFields::fight));
    return kind;
}

Estimate measureCell(Evaluator& evaluator, const MatchupFight& cell, const FieldId& figure) {
    const auto result = orThrow(evaluator.run<FightStudy>(cell.project, cell.fight, cellPrecision));
    const std::optional<Estimate> estimate = fightEstimate(*result, figure);
    if (!estimate)
        throw Failure{ErrorKind::NeverReached, missingFigureCause(figure)};
    return *estimate;
}

ChartData computeMatchups(const ChartRequest& request) {
    Evaluator& evaluator = request.evaluator;
    const MatchupGrid grid(request.environment, request.chart.id());
    const FieldId shown(request.chart.as<MatchupFields>()[&MatchupFields::result].id());
    const Figure& figure = findFigure(fightFigures(), shown)->figure;
    ChartData data{.shape = ChartShape::HeatMap,
                   .xTitle = grid.columns.title,
                   .yTitle = grid.rows.title,
                   .percent = figure.isShare(),
                   .categories = grid.columns.labels,
                   .valueTitle = figure.label(),
                   .cellsAreFights = true,
                   .remark = grid.leftOut()};
    const qsizetype rows = grid.rows.labels.size();
    const qsizetype columns = grid.columns.labels.size();
    for (const QString& label : grid.rows.labels)
        data.series.push_back({label, std::vector<ChartPoint>(columns)});
    std::vector<QString> faults(rows * columns);
    evaluator.reportProgress(0);
    // Each record needs a plan of its own, so threads that work side by side take different ones.
    const bool goesDown = grid.rows.isOfRecords;
    evaluator.forEach(faults.size(), [&](Evaluator& own, qsizetype index) {
        const auto row = static_cast<int>(goesDown ? index % rows : index / columns);
        const auto column = static_cast<int>(goesDown ? index / rows : index % columns);
        const Result<Estimate> found = catching(
            [&] { return measureCell(own, grid.fightAt(row, column, request.chart.id().text(), own.reads), shown); });
        const auto x = static_cast<double>(column);
        data.series[row].points[column] =
            found ? ChartPoint{x, found->value, found->margin} : ChartPoint{.x = x, .note = found.error().text()};
        if (!found && found.error().kind != ErrorKind::NeverReached)
            faults[row * columns + column] = found.error().text();
    });
    for (const QString& fault : faults) {
        if (!fault.isEmpty() && !data.faults.contains(fault))
            data.faults << fault;
    }
    return data;
}

} // namespace

ChartKind matchupsKind() {
    return {describeMatchups, computeMatchups};
}

Result<MatchupFight> matchupAt(const Snapshot& snapshot, const RecordId& chart, int row, int column) {
    return catching([&] {
        Environment environment(snapshot);
        const MatchupGrid grid(environment, chart);
        if (row >= grid.rows.labels.size() || column >= grid.columns.labels.size())
            throw Failure{Tr::tr("the chart has no such cell")};
        return grid.fightAt(row, column, grid.titleAt(row, column), nullptr);
    });
}

} // namespace steelyard
