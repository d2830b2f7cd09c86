#include "model/charts/series.h"
#include "model/game/content_objects.h"

namespace steelyard {

namespace {

struct BarFields : FieldSet {
    FormulaField over =
        add(Field("over", Tr::tr("A bar for each of"), Tr::tr("A table or list. Empty means a bar for each series."))
                .formOnly());
    FormulaField where =
        add(Field("where", Tr::tr("Only if"), Tr::tr("A condition that picks which of them get a bar."))
                .parametersFrom("variable")
                .parameterList("over")
                .formOnly());
};

Kind describeBars() {
    const BarFields own;
    return {{"bars", Tr::tr("bars")},
            {sharedField(&ChartFields::series), own.defOf(own.over), own.defOf(own.where),
             sharedField(&ChartFields::variable)}};
}

std::vector<Term> barMembers(const ChartRequest& request) {
    const StoredFormula over = request.chart.as<BarFields>()[&BarFields::over];
    Compiler compiler(request.evaluator.execution().stop);
    const Term list = over.term(compiler);
    if (!list.object() || !list.object()->elements(compiler))
        over.fail(Tr::tr("a table or a list is needed here"));
    // A bar of its own is how a draft is tried beside the rest.
    const auto* table = dynamic_cast<const TableObject*>(list.object());
    std::vector<Term> members = table ? table->withDrafts() : compiler.elements(list);
    if (const StoredFormula where = request.chart.as<BarFields>()[&BarFields::where]; !where.isEmpty()) {
        const QString variable = request.chart[&ChartFields::variable];
        std::erase_if(members, [&](const Term& member) {
            return where.numberTerm(compiler, {{variable, member}}).known()->number() == 0;
        });
    }
    if (members.size() > maxChartPoints)
        over.fail(Tr::tr("a chart has at most %1 points").arg(maxChartPoints));
    return members;
}

ChartData barForEachSeries(const ChartRequest& request) {
    ChartData chart{ChartShape::Bars};
    PointEvaluator points(request.evaluator);
    ChartSeries& only = chart.series.emplace_back(Tr::tr("Value"));
    for (const Series& series : seriesOf(request)) {
        only.points.push_back(
            points.point(request.snapshot(), questionOf(request, series), static_cast<double>(only.points.size())));
        chart.categories << labelOf(series);
    }
    return points.finish(std::move(chart));
}

ChartData computeBars(const ChartRequest& request) {
    if (request.chart.as<BarFields>()[&BarFields::over].isEmpty())
        return barForEachSeries(request);
    ChartData chart{ChartShape::Bars};
    const std::vector<Term> members = barMembers(request);
    for (const Term& member : members) {
        const Result<Path> path = parsePath(member.object() ? member.object()->path() : QString());
        if (path && path->field.isEmpty()) {
            chart.categories << request.environment.title(path->table, path->record);
            chart.xTitle = request.snapshot().table(path->table)->schema().title();
        } else {
            chart.categories << member.known()->displayText();
        }
    }
    PointEvaluator points(request.evaluator);
    for (const Series& series : seriesOf(request)) {
        ChartSeries& bars = chart.series.emplace_back(labelOf(series));
        for (const Term& member : members)
            bars.points.push_back(points.point(request.snapshot(), questionOf(request, series, member),
                                               static_cast<double>(bars.points.size())));
    }
    return points.finish(std::move(chart));
}

} // namespace

ChartKind barsKind() {
    return {describeBars, computeBars};
}

} // namespace steelyard
