// Where a journey slows down or stops.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/charts/journey_charts.h"
#include "model/findings/finders.h"
#include "model/journeys/journey_study.h"

namespace steelyard {

void findJourneyWalls(Survey& survey) {
    // Several journeys over one game mostly meet the same walls.
    QSet<QString> told;
    for (const RecordId& id : survey.records(tables::journeys)) {
        const Path journey{tables::journeys, id};
        survey.attempt(journey, [&] {
            const auto result = orThrow(survey.evaluator.run<JourneyStudy>(survey.snapshot, id));
            for (const Wall& wall : result->walls) {
                const std::vector<RecordId> track =
                    wall.isOnRoute ? std::vector<RecordId>() : std::vector{result->tracks[wall.track].id};
                const QString detail =
                    wall.isOnRoute ? wall.place.lastId() : track.front().text() + u' ' + numberText(wall.level);
                if (told.contains(detail) || survey.hasFound(wall.place))
                    continue;
                told << detail;
                const JourneyChart usual = wall.slowdown == 0 ? JourneyChart::Levels : JourneyChart::Hours;
                const Result<ChartData> chart =
                    journeyChart({result}, track, wall.isOnRoute ? JourneyChart::Route : usual);
                survey.add({FindingKind::Wall, journey,
                            (wall.isOnRoute ? Tr::tr("The journey \"%1\" meets a wall at %2")
                                            : Tr::tr("In the journey \"%1\", %2"))
                                .arg(result->name, result->describe(wall)),
                            [drawn = chart ? *chart : ChartData()] { return drawn; }, std::nullopt, detail});
            }
        });
    }
}

} // namespace steelyard
