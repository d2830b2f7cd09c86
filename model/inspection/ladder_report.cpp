#include "model/inspection/ladder_report.h"

namespace steelyard {
namespace {

LadderReport::Spread spreadOf(const Wait& wait) {
    return {wait.mean, wait.quantile(0.5), wait.quantile(0.9), wait.isRounded};
}

QString ladderNumber(double value, bool isRounded = false) {
    if (!std::isfinite(value))
        return Tr::tr("never");
    const QString text = roundedText(value < 1000 ? value : std::round(value), isRounded ? 3 : 4);
    return isRounded ? u'≈' + text : text;
}

} // namespace

std::vector<QStringList> LadderReport::table() const {
    const bool canBreak = std::ranges::any_of(levels, [](const Level& it) { return it.breaks > 0; });
    std::vector<QStringList> rows{QStringList{Tr::tr("Level"), Tr::tr("Mean tries"), Tr::tr("Median"), "P90"}};
    for (const QString& name : resourceNames)
        rows.front() << name << Tr::tr("Median") << "P90";
    if (canBreak)
        rows.front() << Tr::tr("Items broken");
    for (const Level& level : levels) {
        QStringList row{u'+' + QString::number(rows.size())};
        const auto add = [&row](const Spread& spread) {
            row << ladderNumber(spread.mean) << ladderNumber(spread.median, spread.isRounded)
                << ladderNumber(spread.p90, spread.isRounded);
        };
        add(level.tries);
        std::ranges::for_each(level.costs, add);
        if (canBreak)
            row << ladderNumber(level.breaks);
        rows.push_back(row);
    }
    return rows;
}

ChartData LadderReport::triesChart() const {
    ChartData chart{ChartShape::Lines, Tr::tr("Tries to reach each level"), Tr::tr("Level"), Tr::tr("Tries")};
    for (const auto& [label, part] :
         {std::pair(Tr::tr("Mean"), &Spread::mean), std::pair(Tr::tr("Median"), &Spread::median),
          std::pair(QStringLiteral("P90"), &Spread::p90)}) {
        ChartSeries& line = chart.series.emplace_back(label);
        for (const Level& level : levels) {
            if (const double tries = level.tries.*part; std::isfinite(tries))
                line.points.push_back({static_cast<double>(line.points.size() + 1), tries});
        }
    }
    const std::vector<ChartPoint>& means = chart.series.front().points;
    chart.logScale = !means.empty() && *means.back().y > 300 * *means.front().y;
    chart.method = Method::Exact;
    return chart;
}

Result<LadderReport> ladderReport(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& upgrade) {
    return catching([&] {
        const StopToken& stop = evaluator.execution().stop;
        Environment environment(snapshot, evaluator.reads);
        const Ladder ladder = planLadder(environment, upgrade);
        LadderReport report{ladder.resources(ladder.top())};
        for (const Path& resource : report.resources)
            report.resourceNames << resourceTitle(environment, resource);
        for (int level = 1; level <= ladder.top(); ++level) {
            LadderReport::Level row{.tries = spreadOf(ladder.tries(level, stop)), .breaks = ladder.meanBreaks(level)};
            for (const Path& resource : report.resources)
                row.costs.push_back(spreadOf(ladder.cost(level, resource, stop)));
            report.levels.push_back(std::move(row));
        }
        return report;
    });
}

} // namespace steelyard
