#include "model/charts/chart_list.h"

#include "model/charts/chart_kind.h"

namespace steelyard {

ChartKind curveKind();
ChartKind barsKind();
ChartKind dotsKind();
ChartKind oddsKind();
ChartKind fightWinsKind();
ChartKind fightLengthKind();
ChartKind fightHealthKind();
ChartKind fightDamageKind();
ChartKind fightLevelsKind();
ChartKind matchupsKind();
ChartKind tierListKind();
ChartKind journeyKind();
ChartKind gearPowerKind();
ChartKind sweepKind();
ChartKind tornadoKind();

namespace {

/// In the order shown. The first is the default.
const std::vector<ChartKind>& chartKinds() {
    static const std::vector<ChartKind> all{curveKind(),       barsKind(),        dotsKind(),        oddsKind(),
                                            fightWinsKind(),   fightLengthKind(), fightHealthKind(), fightDamageKind(),
                                            fightLevelsKind(), matchupsKind(),    tierListKind(),    journeyKind(),
                                            gearPowerKind(),   sweepKind(),       tornadoKind()};
    return all;
}

const ChartKind& chartKindOf(const StoredChoice& kind) {
    static const QHash<QString, const ChartKind*> byId = [] {
        QHash<QString, const ChartKind*> kinds;
        for (const ChartKind& each : chartKinds())
            kinds.insert(each.describe().option.id, &each);
        return kinds;
    }();
    return *byId.value(kind.id(), &chartKinds().front());
}

void applyAxes(const StoredRecord<ChartFields>& chart, ChartData& data) {
    data.percent = data.percent || chart[&ChartFields::percent];
    data.logScale = chart[&ChartFields::logScale];
    if (data.yTitle.isEmpty())
        data.yTitle = data.series.size() == 1 ? data.series.front().label : Tr::tr("Value");
    if (!chart.at(&ChartFields::xTitle).isEmpty())
        data.xTitle = chart[&ChartFields::xTitle];
    if (!chart.at(&ChartFields::yTitle).isEmpty())
        data.yTitle = chart[&ChartFields::yTitle];
}

} // namespace

TableSchema chartsTable() {
    std::vector<Kind> kinds;
    for (const ChartKind& kind : chartKinds())
        kinds.push_back(kind.describe());
    TableSchema schema = sharedChartTable();
    const FieldDef selector = Field(schema.fields.front()).options(optionsOf(kinds));
    schema.fields = fieldsByKind(selector.id, {schema.fields.begin() + 1, schema.fields.end()}, kinds);
    schema.fields.insert(schema.fields.begin(), selector);
    return schema;
}

Result<ChartData> computeChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart) {
    return catching([&] {
        evaluator.takeMethod();
        Environment environment(snapshot, evaluator.reads);
        const auto record = environment.record<ChartFields>(chart);
        ChartData data;
        const QStringList caveats = evaluator.caveatsDuring(
            [&] { data = chartKindOf(record[&ChartFields::kind]).compute({evaluator, environment, record}); });
        data.title = record.title();
        data.method = std::max(data.method, evaluator.takeMethod());
        data.remark = (data.remark + u' ' + caveatSentence(caveats)).trimmed();
        applyAxes(record, data);
        return data;
    });
}

} // namespace steelyard
