#include "model/analysis/matchups.h"

#include "model/analysis/fight_figures.h"
#include "model/analysis/labels.h"
#include "model/analysis/sweep.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "model/rules/program_builder.h"
#include "model/rules/record_scope.h"

namespace steelyard {
namespace {

/// A cell shows whole percents.
constexpr double cellPrecision = 0.015;

/// The rows or the columns.
struct MatchupAxis {
    QString title;
    QStringList labels;
    std::function<void(Stage&, int index)> apply;
    bool variesNumber = false;
    bool isOfRecords = false;
};

MatchupAxis recordAxis(Environment& environment, const Stored& axis, int side) {
    const TableId table(axis["of"].text());
    std::vector<RecordId> ids = axis[table.text()].references();
    if (ids.empty()) {
        ids = environment.members(table);
        std::erase_if(ids,
                      [&](const RecordId& id) { return environment.field(table, id, fields::draft).data().isTrue(); });
    }
    if (ids.empty())
        axis["of"].fail(Tr::tr("the project has none of these"));
    MatchupAxis result{environment.snapshot().table(table)->schema().title()};
    for (const RecordId& id : ids)
        result.labels << environment.title(table, id);
    result.apply = [table, ids, side](Stage& stage, int index) { stage.cast(side, {table, ids[index]}); };
    result.isOfRecords = true;
    return result;
}

MatchupAxis readAxis(Environment& environment, const Stored& axis, int side) {
    const QString of = axis["of"].text();
    if (of != u"levels" && of != u"number")
        return recordAxis(environment, axis, side);
    const std::vector<double> values = steppedRange(axis["from"], axis["to"], axis["step"]);
    MatchupAxis result{Tr::tr("Level")};
    for (const double value : values)
        result.labels << roundedText(value);
    if (of == u"levels") {
        result.apply = [values, side, tracks = axis["tracks"].references()](Stage& stage, int index) {
            stage.setLevel(side, tracks, values[index]);
        };
        return result;
    }
    const Result<Path> path = parseNumberPath(environment.snapshot(), valueText(axis["vary"].data()));
    if (!path)
        axis["vary"].fail(path.error().text());
    result.title = describePath(environment.snapshot(), *path);
    result.variesNumber = true;
    result.apply = [values, place = *path](Stage& stage, int index) {
        stage.set(place, Data::fromNumber(values[index]));
    };
    return result;
}

class MatchupGrid {
public:
    MatchupGrid(Environment& environment, const RecordId& chart)
        : rows(readAxis(environment, environment.field(tables::charts, chart, "rows"), 0)),
          columns(readAxis(environment, environment.field(tables::charts, chart, "columns"), 1)),
          m_environment(environment),
          m_fight(environment.field(tables::charts, chart, "fight").reference()) {
        while (rows.labels.size() * columns.labels.size() > maxMatchups) {
            const bool cutsRows = rows.labels.size() > columns.labels.size();
            if (MatchupAxis& longer = cutsRows ? rows : columns; longer.isOfRecords) {
                (cutsRows ? m_rowsLeftOut : m_columnsLeftOut).prepend(longer.labels.takeLast());
                continue;
            }
            environment.field(tables::charts, chart, "rows")
                .fail(Tr::tr("a heat map has at most %1 cells; choose fewer rows or columns").arg(maxMatchups));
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

    StagedFight stage(int row, int column) const {
        // A number changes first, so that the copies of the fight and of its characters have it.
        Stage numbers(m_environment.snapshot(), nullptr, {}, "numbers");
        const std::array cells{std::pair(&rows, row), std::pair(&columns, column)};
        for (const auto& [axis, index] : cells) {
            if (axis->variesNumber)
                axis->apply(numbers, index);
        }
        const bool variesNumber = rows.variesNumber || columns.variesNumber;
        const auto label = [](const MatchupAxis& axis, int index) {
            const bool isNumber = parseNumber(axis.labels[index]).has_value();
            return (isNumber ? axis.title + u' ' : QString()) + axis.labels[index];
        };
        Stage stage(variesNumber ? numbers.project() : m_environment.snapshot(), m_environment.reads(), m_fight,
                    Tr::tr("%1 against %2").arg(label(rows, row), label(columns, column)));
        for (const auto& [axis, index] : cells) {
            if (!axis->variesNumber)
                axis->apply(stage, index);
        }
        return {stage.project(), stage.fight(), !variesNumber};
    }

private:
    Environment& m_environment;
    RecordId m_fight;
    QStringList m_rowsLeftOut;
    QStringList m_columnsLeftOut;
};

} // namespace

std::vector<double> steppedRange(const Stored& from, const Stored& to, const Stored& step) {
    const double first = fixedNumber(from);
    const double last = fixedNumber(to);
    const Result<std::vector<double>> values = steppedValues(first, last, fixedNumber(step), maxChartPoints);
    if (!values)
        (last < first ? to : step).fail(values.error().text());
    return *values;
}

ChartData matchupChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart) {
    Environment environment(snapshot, evaluator.reads);
    const MatchupGrid grid(environment, chart);
    const FieldId shown(environment.field(tables::charts, chart, "result").text());
    const FieldDef& def = *snapshot.table(tables::fights)->schema().derivedField(shown);
    ChartData data{.shape = ChartShape::HeatMap,
                   .xTitle = grid.columns.title,
                   .yTitle = grid.rows.title,
                   .percent = def.unit == u"%",
                   .categories = grid.columns.labels,
                   .valueTitle = def.label,
                   .cellsAreFights = true,
                   .remark = grid.leftOut()};
    const qsizetype cells = grid.rows.labels.size() * grid.columns.labels.size();
    qsizetype done = 0;
    for (int row = 0; row < grid.rows.labels.size(); ++row) {
        ChartSeries& series = data.series.emplace_back(grid.rows.labels[row]);
        for (int column = 0; column < grid.columns.labels.size(); ++column) {
            evaluator.reportProgress(static_cast<double>(done++) / static_cast<double>(cells));
            ChartPoint& point = series.points.emplace_back(column);
            try {
                const StagedFight staged = grid.stage(row, column);
                const auto result = evaluator.fight(staged.project, staged.fight, cellPrecision);
                if (!result)
                    throw Failure(result.error());
                if (const std::optional<Estimate> estimate = fightEstimate(**result, shown))
                    point = {point.x, estimate->value, estimate->margin};
                else
                    point.note = missingFigureCause(shown);
            } catch (const Failure& error) {
                point.note = error.text();
                if (error.kind != ErrorKind::NeverReached && !data.faults.contains(point.note))
                    data.faults << point.note;
            }
        }
    }
    return data;
}

Result<StagedFight> matchupAt(const Snapshot& snapshot, const RecordId& chart, int row, int column) {
    try {
        Environment environment(snapshot);
        const MatchupGrid grid(environment, chart);
        if (row >= grid.rows.labels.size() || column >= grid.columns.labels.size())
            return Failure{ErrorKind::BadValue, Tr::tr("the chart has no such cell")};
        return grid.stage(row, column);
    } catch (const Failure& error) {
        return error;
    }
}

} // namespace steelyard
