#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/journeys/track_curve.h"

namespace steelyard {

void runCurve(Invocation& call) {
    Reading reading(call);
    QString id;
    QString levels = "100";
    call.positional("TRACK", Tr::tr("The track's id"), id);
    call.option("--levels", "N", Tr::tr("How many levels to list"), levels);
    call.parse();

    Environment environment(reading.snapshot());
    std::vector<CurvePoint> points;
    try {
        points = curvePoints(environment, RecordId(id), static_cast<int>(wholeNumber("--levels", levels, 1, 100'000)));
    } catch (const Failure& error) {
        reading.fail(error.text());
    }
    std::vector<QStringList> table{{Tr::tr("Level"), Tr::tr("XP to next level"), Tr::tr("XP so far")}};
    Data::List rows;
    for (const CurvePoint& point : points) {
        table.push_back(
            {numberText(point.level), numberText(point.xp) + (point.isSingle ? " *" : ""), numberText(point.total)});
        rows.emplace_back(Data::Map{{"level", Data::fromNumber(point.level)},
                                    {"xp", Data::fromNumber(point.xp)},
                                    {"total", Data::fromNumber(point.total)},
                                    {"single", point.isSingle}});
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"track", id}, {"levels", rows}});
    else
        printTable(table);
}

} // namespace steelyard
