#include "model/analysis/chart_data.h"

#include "model/analysis/fight_charts.h"
#include "model/analysis/journey_charts.h"
#include "model/analysis/labels.h"
#include "model/analysis/matchups.h"
#include "model/analysis/number_range.h"
#include "model/analysis/sensitivity.h"
#include "model/analysis/sweep.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/value_text.h"
#include "model/rules/content_objects.h"
#include "model/rules/record_scope.h"

namespace steelyard {
namespace {

class ChartComputer {
public:
    ChartComputer(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart)
        : m_evaluator(evaluator), m_environment(snapshot, evaluator.reads), m_id(chart) {}

    ChartData compute() {
        const QString kind = field("kind").text();
        if (const std::optional<FightChart> ofFight = fightChartNamed(kind))
            fight(*ofFight);
        else if (kind == u"matchups")
            m_chart = matchupChart(m_evaluator, snapshot(), m_id);
        else if (kind == u"journey")
            journeys();
        else if (kind == u"sweep")
            grid();
        else if (kind == u"tornado")
            tornado();
        else if (kind == u"odds")
            odds();
        else if (kind == u"bars")
            bars();
        else
            curve();
        m_chart.title = m_environment.title(tables::charts, m_id);
        m_chart.percent = m_chart.percent || field("percent").data().isTrue();
        m_chart.logScale = field("log_scale").data().isTrue();
        if (m_chart.yTitle.isEmpty())
            m_chart.yTitle = m_chart.series.size() == 1 ? m_chart.series.front().label : Tr::tr("Value");
        for (const auto& [name, title] :
             {std::pair("x_title", &m_chart.xTitle), std::pair("y_title", &m_chart.yTitle)}) {
            if (!field(name).isEmpty())
                *title = field(name).text();
        }
        if (m_firstError && !m_hasPoint)
            throw Failure(*m_firstError);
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
        const Result<Answer> answer = m_evaluator.evaluate(variant, question);
        if (answer && answer->value.isNumeric()) {
            m_hasPoint = true;
            return {x, answer->value.number(), answer->margin};
        }
        if (answer && answer->value.isEmpty())
            return {x};
        const Failure error =
            answer ? Failure{ErrorKind::BadValue, Tr::tr("a number is needed here"), question.site.text()}
                   : answer.error();
        if (!m_firstError)
            m_firstError = error;
        if (error.kind != ErrorKind::NeverReached && !m_chart.faults.contains(error.text()))
            m_chart.faults << error.text();
        return {x};
    }

    Path numberNamedBy(const Stored& vary) {
        const Result<Path> path = parseNumberPath(snapshot(), valueText(vary.data()));
        if (!path)
            vary.fail(vary.isEmpty() ? Tr::tr("a value is needed here") : path.error().text());
        m_environment.field(path->table, path->record, path->field);
        return *path;
    }

    std::optional<Path> variedPath() {
        if (field("vary").isEmpty())
            return std::nullopt;
        Path path = numberNamedBy(field("vary"));
        m_chart.xTitle = describePath(snapshot(), path);
        if (const Data now = valueInEffect(snapshot(), path); now.isNumber())
            m_chart.currentX = now.number();
        return path;
    }

    void grid() {
        const Stored second = field("second");
        const Sweep sweep{{sweepAxis(snapshot(), numberNamedBy(field("vary")),
                                     steppedRange(field("from"), field("to"), field("step"))),
                           sweepAxis(snapshot(), numberNamedBy(second["vary"]),
                                     steppedRange(second["from"], second["to"], second["step"]))},
                          {questionOf(series().front(), {})},
                          isShareFormula(snapshot(), valueText(series().front()["formula"].data()))};
        if (sweep.size() > maxMatchups)
            second.fail(Tr::tr("a heat map has at most %1 cells; choose fewer rows or columns").arg(maxMatchups));
        m_chart = sweepChart(sweep, runSweep(m_evaluator, snapshot(), sweep));
        m_chart.valueTitle = labelOf(series().front());
    }

    void tornado() {
        const Stored result = series().front();
        const Result<Sensitivity> found =
            findSensitivity(m_evaluator, snapshot(), questionOf(result, {}), {}, field("share").number());
        if (!found)
            throw Failure(found.error());
        m_chart = tornadoChart(*found, labelOf(result), field("percent").data().isTrue());
    }

    void curve() {
        m_chart.xTitle = field("variable").text();
        const std::optional<Path> varied = variedPath();
        const std::vector<Stored> entries = series();
        for (const Stored& entry : entries)
            m_chart.series.push_back({labelOf(entry)});
        const std::vector<double> values = steppedRange(field("from"), field("to"), field("step"));
        for (const double x : values) {
            const Result<Snapshot> variant = varied ? setValue(snapshot(), *varied, Data::fromNumber(x)) : snapshot();
            if (!variant)
                field("vary").fail(variant.error().text());
            for (std::size_t i = 0; i < entries.size(); ++i)
                m_chart.series[i].points.push_back(point(*variant, questionOf(entries[i], x), x));
            m_evaluator.reportProgress(static_cast<double>(m_chart.series.front().points.size()) /
                                       static_cast<double>(values.size()));
        }
        m_chart.percent = field("percent").data().isTrue();
        if (varied)
            markBreakpoints(m_chart);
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
        // A bar of its own is how a draft is tried beside the rest.
        const auto* table = dynamic_cast<const TableObject*>(list.object());
        std::vector<Term> members = table ? table->withDrafts() : compiler.elements(list);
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

    void odds() {
        m_chart = {ChartShape::Histogram, {}, Tr::tr("Result"), Tr::tr("Chance"), true};
        for (const Stored& entry : series()) {
            Question question = questionOf(entry, {});
            question.mayRoll = true;
            const Result<std::vector<Outcome>> outcomes = m_evaluator.outcomes(snapshot(), question);
            if (!outcomes)
                throw Failure(outcomes.error());
            ChartSeries& bars = m_chart.series.emplace_back(labelOf(entry));
            double mean = 0;
            for (const Outcome& outcome : *outcomes) {
                bars.points.push_back({outcome.value, outcome.probability});
                mean += outcome.value * outcome.probability;
            }
            m_chart.headlines.push_back({Tr::tr("%1, mean").arg(bars.label), {mean}});
        }
    }

    void fight(FightChart kind) {
        const Result<ChartData> chart = fightChart(m_evaluator, snapshot(), field("fight").reference(), kind);
        if (!chart)
            throw Failure(chart.error());
        m_chart = *chart;
    }

    void journeys() {
        Journeys played;
        for (const RecordId& id : field("journeys").references()) {
            const auto journey = m_evaluator.journey(snapshot(), id);
            if (!journey)
                throw Failure(journey.error());
            played.push_back(*journey);
        }
        const Result<ChartData> chart =
            journeyChart(played, field("tracks").references(), choiceOf<JourneyChart>(field("shows")));
        if (!chart)
            throw Failure(chart.error());
        m_chart = *chart;
    }

    Evaluator& m_evaluator;
    Environment m_environment;
    const RecordId& m_id;
    ChartData m_chart;
    std::optional<Failure> m_firstError;
    bool m_hasPoint = false;
};

} // namespace

Result<ChartData> computeChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart) {
    try {
        evaluator.takeMethod();
        ChartData data = ChartComputer(evaluator, snapshot, chart).compute();
        data.method = std::max(data.method, evaluator.takeMethod());
        return data;
    } catch (const Failure& error) {
        return error;
    }
}

Snapshot withChartsOf(const Snapshot& baseline, const Snapshot& now) {
    ChangeSet charts;
    for (const RecordPtr& chart : now.table(tables::charts)->records())
        charts.push_back({tables::charts, nullptr, chart});
    return baseline.with(charts);
}

std::vector<QStringList> chartTable(const ChartData& chart) {
    std::map<double, QStringList> rows;
    QStringList header{chart.xTitle};
    for (const ChartSeries& series : chart.series) {
        bool hasBand = false;
        for (const ChartPoint& point : series.points) {
            QStringList& row = rows[point.x];
            row.resize(header.size());
            row << (point.y ? numberText(*point.y) : QString());
            if (point.band)
                row << numberText(point.band->first) << numberText(point.band->second);
            hasBand = hasBand || point.band;
        }
        header << series.label;
        if (hasBand)
            header << series.label + ", P10" << series.label + ", P90";
    }
    std::vector<QStringList> table{header};
    for (auto& [x, row] : rows) {
        row.resize(header.size());
        row.front() = chart.categories.isEmpty() ? numberText(x) : chart.categories[static_cast<int>(x)];
        table.push_back(row);
    }
    if (chart.shape != ChartShape::HeatMap)
        return table;
    // As it is drawn: a row for each series.
    std::vector<QStringList> turned(header.size());
    for (const QStringList& row : table) {
        for (qsizetype column = 0; column < row.size(); ++column)
            turned[column] << row[column];
    }
    turned.front().front() = chart.yTitle;
    return turned;
}

} // namespace steelyard
