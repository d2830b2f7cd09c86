#include "model/charts/series.h"

#include "model/charts/sweep.h"
#include "model/game/content_objects.h"

namespace steelyard {

std::vector<Series> seriesOf(const ChartRequest& request) {
    const auto series = request.chart[&ChartFields::series];
    if (series.entries().empty())
        series.fail(Tr::tr("add a series to say what to draw"));
    return series.entries();
}

QString labelOf(const Series& series) {
    return series.at(&SeriesFields::label).isEmpty() ? series[&SeriesFields::formula].source()
                                                     : series[&SeriesFields::label];
}

Question questionOf(const ChartRequest& request, const StoredFormula& formula, const Term& x) {
    if (formula.isEmpty())
        formula.fail(Tr::tr("a value is needed here"));
    Question question{.formula = formula.source(), .site = formula.path(), .mayRoll = false};
    // As a term, a record would stay as it is in a variant of the project.
    if (const auto* record = dynamic_cast<const RecordObject*>(x.object()))
        question.records.emplace_back(request.chart[&ChartFields::variable], record->place());
    else
        question.variables.push_back({request.chart[&ChartFields::variable], x});
    return question;
}

Question questionOf(const ChartRequest& request, const Series& series, const Term& x) {
    return questionOf(request, series[&SeriesFields::formula], x);
}

std::vector<Term> membersOf(const ChartRequest& request) {
    const StoredFormula over = request.chart[&ChartFields::over];
    Compiler compiler(request.evaluator.execution().stop);
    const Term list = over.term(compiler);
    if (!list.object() || !list.object()->elements(compiler))
        over.fail(Tr::tr("a table or a list is needed here"));
    // A place of its own in a chart is how a draft is tried beside the rest.
    const auto* table = dynamic_cast<const TableObject*>(list.object());
    std::vector<Term> members = table ? table->withDrafts() : compiler.elements(list);
    if (const StoredFormula where = request.chart[&ChartFields::where]; !where.isEmpty()) {
        const QString variable = request.chart[&ChartFields::variable];
        std::erase_if(members, [&](const Term& member) {
            return where.numberTerm(compiler, {{variable, member}}).known()->number() == 0;
        });
    }
    if (members.size() > maxChartPoints)
        over.fail(Tr::tr("a chart has at most %1 points").arg(maxChartPoints));
    return members;
}

std::vector<double> steppedRange(const StoredFormula& from, const StoredFormula& to, const StoredFormula& step) {
    const double first = from.fixedNumber();
    const double last = to.fixedNumber();
    const Result<std::vector<double>> values = steppedValues(first, last, step.fixedNumber(), maxChartPoints);
    if (!values)
        (last < first ? to : step).fail(values.error().text());
    return *values;
}

ChartPoint PointEvaluator::point(const Snapshot& variant, const Question& question, double x) {
    const Result<Answer> answer = m_evaluator.evaluate(variant, question);
    if (answer && answer->value.isNumeric()) {
        m_hasPoint = true;
        return {x, answer->value.number(), answer->margin};
    }
    if (answer && answer->value.isEmpty())
        return {x};
    const Failure error =
        answer ? Failure{ErrorKind::BadValue, Tr::tr("a number is needed here"), question.site.text()} : answer.error();
    if (!m_firstError)
        m_firstError = error;
    if (error.kind != ErrorKind::NeverReached && !m_faults.contains(error.text()))
        m_faults << error.text();
    return {x};
}

ChartData PointEvaluator::finish(ChartData chart) const {
    if (m_firstError && !m_hasPoint)
        throw Failure(*m_firstError);
    chart.faults = m_faults;
    return chart;
}

} // namespace steelyard
