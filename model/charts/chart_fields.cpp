#include "model/charts/chart_fields.h"

namespace steelyard {

SeriesFields::SeriesFields() = default;
ChartFields::ChartFields() = default;
SliderFields::SliderFields() = default;

TableSchema sharedChartTable() {
    return builtInTable<ChartFields>(TableGroup::Studies, Tr::tr("Charts"),
                                     Tr::tr("Charts redraw whenever something that they read changes."));
}

TableSchema slidersTable() {
    return builtInTable<SliderFields>(TableGroup::Studies, Tr::tr("Sliders"),
                                      Tr::tr("The numbers that are pinned beside the charts."));
}

} // namespace steelyard
