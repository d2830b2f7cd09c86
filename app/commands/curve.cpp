#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/import/curve_cells.h"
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

void runSetCurve(Invocation& call) {
    Writing writing(call);
    QString id;
    QString path;
    QString sheet;
    QString holds;
    call.positional("TRACK", Tr::tr("The track's id"), id);
    call.positional("FILE", Tr::tr("A CSV file or a workbook with a column of XP, and perhaps the levels before it"),
                    path);
    call.option("--sheet", "NAME", Tr::tr("The sheet of a workbook that has several"), sheet);
    call.option("--holds", "next|total", Tr::tr("The XP to the next level or so far, if its heading does not say"),
                holds);
    call.parse();
    CurvePaste how;
    if (!holds.isEmpty())
        how.meaning =
            choiceNamed<XpMeaning>("--holds", holds, {{"next", XpMeaning::ToNextLevel}, {"total", XpMeaning::Total}});
    writing.apply(Tr::tr("Paste into %1").arg(id), [&](const Snapshot& now) -> Result<Snapshot> {
        const Result<Snapshot> pasted = pasteCurve(now, RecordId(id), require(cellsOfSheet(path, sheet)), how);
        return pasted ? pasted : Failure{path + ": " + pasted.error().text()};
    });
}

} // namespace steelyard
