#include "model/charts/sensitivity.h"
#include "model/charts/series.h"

namespace steelyard {

namespace {

Kind describeTornado() {
    return {{"tornado", Tr::tr("which numbers move a result most")},
            {sharedField(&ChartFields::series), sharedField(&ChartFields::share)}};
}

ChartData computeTornado(const ChartRequest& request) {
    const Series result = seriesOf(request).front();
    const double share = request.chart[&ChartFields::share].number();
    const Sensitivity found =
        orThrow(findSensitivity(request.evaluator, request.snapshot(), questionOf(request, result), {}, share));
    return tornadoChart(found, labelOf(result), request.chart[&ChartFields::percent]);
}

} // namespace

ChartKind tornadoKind() {
    return {describeTornado, computeTornado};
}

} // namespace steelyard
