#include "model/charts/sliders.h"

#include "model/charts/chart_fields.h"
#include "model/game/number_range.h"
#include "model/game/record_scope.h"
#include "model/project/editing.h"

namespace steelyard {

Result<Snapshot> pinSlider(const Snapshot& snapshot, const Path& number) {
    if (!valueInEffect(snapshot, number).isNumber())
        return Failure{Tr::tr("%1 does not hold a plain number").arg(number.text())};
    const Table& sliders = *snapshot.table(tables::sliders);
    for (const RecordPtr& slider : sliders.records()) {
        const Result<Path> target =
            parseNumberPath(snapshot, sliders.value(*slider, idOf(&SliderFields::target)).text());
        if (target && *target == number)
            return snapshot;
    }
    const NumberRange range = rangeAround(snapshot, number, 200);
    return addRecord(snapshot, tables::sliders, unusedId(sliders, idFromName(number.text())),
                     Data::Map{{idOf(&SliderFields::target).text(), number.text()},
                               {idOf(&SliderFields::min).text(), Data::fromNumber(range.min)},
                               {idOf(&SliderFields::max).text(), Data::fromNumber(range.max)},
                               {idOf(&SliderFields::step).text(), Data::fromNumber(range.step)}});
}

} // namespace steelyard
