#include "model/analysis/chart_data.h"

#include "model/analysis/labels.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/editing.h"
#include "model/content/value_text.h"
#include "model/rules/program_builder.h"
#include "model/rules/record_scope.h"

namespace steelyard {
namespace {

class ChartComputer {
public:
    ChartComputer(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart)
        : m_evaluator(evaluator), m_environment(snapshot, evaluator.reads), m_id(chart) {}

    ChartData compute() {
        m_chart.title = m_environment.title(tables::charts, m_id);
        m_chart.percent = field("percent").data().isTrue();
        m_chart.logScale = field("log_scale").data().isTrue();
        const QString kind = field("kind").text();
        if (kind == u"fight_length")
            fightLength();
        else if (kind == u"odds")
            odds();
        else if (kind == u"bars")
            bars();
        else
            curve();
        if (m_chart.yTitle.isEmpty())
            m_chart.yTitle = m_chart.series.size() == 1 ? m_chart.series.front().label : Tr::tr("Value");
        for (const auto& [name, title] :
             {std::pair("x_title", &m_chart.xTitle), std::pair("y_title", &m_chart.yTitle)}) {
            if (!field(name).isEmpty())
                *title = field(name).text();
        }
        if (m_firstError && !m_hasPoint)
            throw FormulaError(*m_firstError);
        return std::move(m_chart);
    }

private:
    Stored field(const char* name) { return m_environment.field(tables::charts, m_id, name); }
    const Snapshot& snapshot() const { return m_environment.snapshot(); }

    std::vector<Stored> series() {
        std::vector<Stored> entries = field("series").entries();
        if (entries.empty())
            field("series").fail(Tr::tr("add a series to say what to draw"));
        return entries;
    }

    static QString labelOf(const Stored& series) {
        return series["label"].isEmpty() ? valueText(series["formula"].data()) : series["label"].text();
    }

    Question questionOf(const Stored& series, const Term& x) {
        const Stored formula = series["formula"];
        if (formula.isEmpty())
            formula.fail(Tr::tr("a value is needed here"));
        return {valueText(formula.data()), {{field("variable").text(), x}}, formula.path(), 0, false};
    }

    ChartPoint point(const Snapshot& variant, const Question& question, double x) {
        const Evaluated<Answer> answer = m_evaluator.evaluate(variant, question);
        if (answer && answer->value.isNumeric()) {
            m_hasPoint = true;
            return {x, answer->value.number(), answer->margin};
        }
        if (answer && answer->value.isEmpty())
            return {x};
        const FormulaError error =
            answer ? FormulaError{ErrorKind::BadValue, Tr::tr("a number is needed here"), question.site.text()}
                   : answer.error();
        if (!m_firstError)
            m_firstError = error;
        if (error.kind != ErrorKind::NeverReached && !m_chart.faults.contains(error.text()))
            m_chart.faults << error.text();
        return {x};
    }

    std::vector<double> range() {
        const double from = fixedNumber(field("from"));
        const double to = fixedNumber(field("to"));
        const double step = fixedNumber(field("step"));
        if (step <= 0)
            field("step").fail(Tr::tr("the step must be above 0"));
        if (to < from)
            field("to").fail(Tr::tr("the lower limit is above the upper one"));
        const double steps = std::floor((to - from) / step + 1e-9);
        if (steps >= maxChartPoints)
            field("step").fail(Tr::tr("a chart has at most %1 points; take a larger step").arg(maxChartPoints));
        std::vector<double> values;
        for (int i = 0; i <= static_cast<int>(steps); ++i)
            values.push_back(std::abs(from + i * step) < step * 1e-9 ? 0 : withoutNoise(from + i * step));
        return values;
    }

    std::optional<Path> variedPath() {
        const Stored vary = field("vary");
        if (vary.isEmpty())
            return std::nullopt;
        const Result<Path> path = parseNumberPath(snapshot(), valueText(vary.data()));
        if (!path)
            vary.fail(path.error().message);
        m_environment.field(path->table, path->record, path->field);
        m_chart.xTitle = describePath(snapshot(), *path);
        if (const Data now = snapshot().value(*path); now.isNumber())
            m_chart.currentX = now.number();
        return *path;
    }

    void curve() {
        m_chart.xTitle = field("variable").text();
        const std::optional<Path> varied = variedPath();
        const std::vector<Stored> entries = series();
        for (const Stored& entry : entries)
            m_chart.series.push_back({labelOf(entry)});
        const std::vector<double> values = range();
        for (const double x : values) {
            const Result<Snapshot> variant = varied ? setValue(snapshot(), *varied, Data::fromNumber(x)) : snapshot();
            if (!variant)
                field("vary").fail(variant.error().message);
            for (std::size_t i = 0; i < entries.size(); ++i)
                m_chart.series[i].points.push_back(point(*variant, questionOf(entries[i], x), x));
            m_evaluator.reportProgress(static_cast<double>(m_chart.series.front().points.size()) /
                                       static_cast<double>(values.size()));
        }
    }

    void bars() {
        m_chart.shape = ChartShape::Bars;
        const Stored over = field("over");
        if (over.isEmpty()) {
            ChartSeries& only = m_chart.series.emplace_back(Tr::tr("Value"));
            for (const Stored& entry : series()) {
                only.points.push_back(
                    point(snapshot(), questionOf(entry, {}), static_cast<double>(only.points.size())));
                m_chart.categories << labelOf(entry);
            }
            return;
        }
        Compiler compiler(m_evaluator.execution().stop);
        const Term list = over.term(compiler);
        if (!list.object() || !list.object()->elements(compiler))
            over.fail(Tr::tr("a table or a list is needed here"));
        std::vector<Term> members = compiler.elements(list);
        if (const Stored where = field("where"); !where.isEmpty()) {
            std::erase_if(members, [&](const Term& member) {
                return where.numberTerm(compiler, {{field("variable").text(), member}}).known()->number() == 0;
            });
        }
        if (members.size() > maxChartPoints)
            over.fail(Tr::tr("a chart has at most %1 points").arg(maxChartPoints));
        for (const Term& member : members) {
            const Result<Path> path = parsePath(member.object() ? member.object()->path() : QString());
            const bool isRecord = path && path->field.isEmpty();
            m_chart.categories << (isRecord ? m_environment.title(path->table, path->record)
                                            : member.known()->displayText());
            m_chart.xTitle = isRecord ? snapshot().table(path->table)->schema().title() : m_chart.xTitle;
        }
        for (const Stored& entry : series()) {
            ChartSeries& bars = m_chart.series.emplace_back(labelOf(entry));
            for (const Term& member : members)
                bars.points.push_back(
                    point(snapshot(), questionOf(entry, member), static_cast<double>(bars.points.size())));
        }
    }

    void histogram(const QString& xTitle, const QString& yTitle) {
        m_chart.shape = ChartShape::Histogram;
        m_chart.percent = true;
        m_chart.xTitle = xTitle;
        m_chart.yTitle = yTitle;
    }

    void odds() {
        histogram(Tr::tr("Result"), Tr::tr("Chance"));
        for (const Stored& entry : series()) {
            Question question = questionOf(entry, {});
            question.mayRoll = true;
            const Evaluated<std::vector<Outcome>> outcomes = m_evaluator.outcomes(snapshot(), question);
            if (!outcomes)
                throw FormulaError(outcomes.error());
            ChartSeries& bars = m_chart.series.emplace_back(labelOf(entry));
            double mean = 0;
            for (const Outcome& outcome : *outcomes) {
                bars.points.push_back({outcome.value, outcome.probability});
                mean += outcome.value * outcome.probability;
            }
            m_chart.headlines.push_back({Tr::tr("%1, mean").arg(bars.label), {mean}});
        }
    }

    void fightLength() {
        const auto fight = m_evaluator.fight(snapshot(), field("fight").reference());
        if (!fight)
            throw FormulaError(fight.error());
        const FightResult& result = **fight;
        histogram(Tr::tr("Length (rounds)"), Tr::tr("Share of fights"));
        m_chart.stacked = true;
        const QString& first = result.sideNames.front();
        m_chart.series = {{Tr::tr("Wins: %1").arg(first)}, {Tr::tr("Losses")}, {Tr::tr("Draw")}};
        for (const auto& [rounds, endings] : result.byRounds) {
            const std::array counts{endings.wins, endings.losses, endings.draws};
            for (std::size_t i = 0; i < counts.size(); ++i) {
                const Estimate share = result.rateOf(counts[i]);
                m_chart.series[i].points.push_back({static_cast<double>(rounds), share.value, share.margin});
            }
        }
        if (result.drawRate().value == 0)
            m_chart.series.pop_back();
        m_chart.headlines = {{Tr::tr("Win rate"), result.winRate(), true},
                             {Tr::tr("Mean length"), result.meanDuration()}};
    }

    Evaluator& m_evaluator;
    Environment m_environment;
    const RecordId& m_id;
    ChartData m_chart;
    std::optional<FormulaError> m_firstError;
    bool m_hasPoint = false;
};

} // namespace

Evaluated<ChartData> computeChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart) {
    try {
        return ChartComputer(evaluator, snapshot, chart).compute();
    } catch (const FormulaError& error) {
        return error;
    }
}

std::vector<QStringList> chartTable(const ChartData& chart) {
    std::map<double, QStringList> rows;
    QStringList header{chart.xTitle};
    for (const ChartSeries& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            QStringList& row = rows[point.x];
            row.resize(header.size());
            row << (point.y ? numberText(*point.y) : QString());
        }
        header << series.label;
    }
    std::vector<QStringList> table{header};
    for (auto& [x, row] : rows) {
        row.resize(header.size());
        row.front() = chart.shape == ChartShape::Bars ? chart.categories[static_cast<int>(x)] : numberText(x);
        table.push_back(row);
    }
    return table;
}

} // namespace steelyard
