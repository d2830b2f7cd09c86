#pragma once

#include "model/charts/chart_data.h"
#include "model/charts/chart_fields.h"

namespace steelyard {

/// A chart, while it is being worked out.
struct ChartRequest {
    Evaluator& evaluator;
    Environment& environment;
    StoredRecord<ChartFields> chart;

    const Snapshot& snapshot() const { return environment.snapshot(); }
};

/// One kind of chart. Each is listed in chart_list.cpp.
struct ChartKind {
    /// Its id, its label, and the fields that its form shows.
    Kind (*describe)();
    /// Throws Failure if the chart as a whole is at fault, and Cancelled.
    ChartData (*compute)(const ChartRequest&);
};

/// For describe(): one of the fields that several kinds have. Only its id matters.
template <typename Value>
FieldDef sharedField(Declared<Value> ChartFields::* field) {
    return {idOf(field)};
}

} // namespace steelyard
