#pragma once

#include "model/charts/chart_kind.h"

namespace steelyard {

// For the kinds of chart that draw formulas.

using Series = StoredGroup<SeriesFields>;

/// Throws Failure if there are none.
std::vector<Series> seriesOf(const ChartRequest& request);

QString labelOf(const Series& series);
/// What the chart goes over, as far as its condition holds.
std::vector<Term> membersOf(const ChartRequest& request);

/// With `x` as the chart's variable. Throws Failure.
Question questionOf(const ChartRequest& request, const Series& series, const Term& x = {});
Question questionOf(const ChartRequest& request, const StoredFormula& formula, const Term& x);

/// The values from `from` to `to` by `step`. Throws Failure.
std::vector<double> steppedRange(const StoredFormula& from, const StoredFormula& to, const StoredFormula& step);

/// Evaluates a chart's points. One that fails is a gap.
class PointEvaluator {
public:
    explicit PointEvaluator(Evaluator& evaluator) : m_evaluator(evaluator) {}

    ChartPoint point(const Snapshot& variant, const Question& question, double x);

    /// Adds the faults to the chart. Throws the first if no point has a value.
    ChartData finish(ChartData chart) const;

private:
    Evaluator& m_evaluator;
    QStringList m_faults;
    std::optional<Failure> m_firstError;
    bool m_hasPoint = false;
};

} // namespace steelyard
