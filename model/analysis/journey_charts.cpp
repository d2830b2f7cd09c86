#include "model/analysis/journey_charts.h"

#include "model/analysis/journey_figures.h"
#include "model/base/tr.h"

#include <set>

namespace steelyard {
namespace {

constexpr int timePoints = 200;
constexpr std::size_t mostLevelPoints = 1000;

/// One track of one journey.
struct Course {
    const JourneyResult* result = nullptr;
    std::size_t index = 0;
    QString label;

    const JourneyResult::Track& track() const { return result->tracks[index]; }
};

/// The median, in a band from P10 to P90 if the players differ.
ChartPoint spreadAt(const Course& course, double x, const std::function<std::optional<double>(double share)>& valueAt,
                    double ceiling) {
    ChartPoint point{x, valueAt(0.5)};
    if (point.y && course.result->players.size() > 1)
        point.band = {valueAt(0.1).value_or(*point.y), valueAt(0.9).value_or(std::max(ceiling, *point.y))};
    return point;
}

void markWalls(ChartData& chart, const Course& course, bool byHours) {
    for (const Wall& wall : course.result->walls) {
        if (wall.track == course.index)
            chart.marks.push_back(
                {byHours ? wall.hours : wall.level, course.result->describe(wall), ChartMark::Kind::Wall});
    }
}

ChartData levelsChart(const std::vector<Course>& courses, bool isOneJourney) {
    ChartData chart{ChartShape::Lines, Tr::tr("Level over the hours"), Tr::tr("Hours"), Tr::tr("Level")};
    double end = 0;
    for (const Course& course : courses)
        end = std::max(end, course.result->length(Measure::Hours));
    for (const Course& course : courses) {
        const JourneyResult& result = *course.result;
        std::set<double> times{result.length(Measure::Hours)};
        for (int step = 0; step < timePoints; ++step)
            times.insert(end * step / timePoints);
        ChartSeries& line = chart.series.emplace_back(course.label);
        for (const double hours : times) {
            const auto level = [&](double share) {
                return result.levelAfter(course.index, hours, Measure::Hours, share);
            };
            line.points.push_back(spreadAt(course, hours, level, result.finalLevel(course.index)));
        }
        markWalls(chart, course, true);
    }
    for (const TimelineMark& mark : isOneJourney ? courses.front().result->marks : std::vector<TimelineMark>()) {
        if (!mark.track || std::ranges::count(courses, *mark.track, &Course::index) > 0)
            chart.marks.push_back(
                {mark.hours, mark.name,
                 mark.kind == TimelineMark::Kind::Unlock ? ChartMark::Kind::Major : ChartMark::Kind::Minor});
    }
    if (isOneJourney)
        chart.headlines = {
            {Tr::tr("Hours played"), *courses.front().result->estimate(JourneyResult::atEnd(Measure::Hours))}};
    return chart;
}

/// A point for each level that most players get through, and with `more`, for the one at which they end.
ChartSeries byLevel(const Course& course, const QString& label, const std::function<ChartPoint(double level)>& pointAt,
                    std::size_t more = 0) {
    const JourneyResult::Track& track = course.track();
    const auto count = static_cast<std::size_t>(course.result->finalLevel(course.index) - track.firstLevel) + more;
    ChartSeries series{label};
    for (std::size_t index = 0; index < count; index += count / mostLevelPoints + 1)
        series.points.push_back(pointAt(track.firstLevel + static_cast<double>(index)));
    return series;
}

/// Whether the player spends time at the last level, instead of ending on reaching it.
bool isCutShort(const Course& course) {
    return course.result->ending() > JourneyEnding::TopLevels;
}

ChartPoint meanPoint(const Course& course, double level, const std::function<Ratio(const LevelTally&)>& partsOf) {
    const auto index = static_cast<std::size_t>(level - course.track().firstLevel);
    const std::optional<Estimate> mean = course.result->mean(course.index, index, partsOf);
    return mean ? ChartPoint{level, mean->value, mean->margin} : ChartPoint{level};
}

ChartPoint levelPoint(const Course& course, JourneyChart kind, double level) {
    switch (kind) {
    case JourneyChart::XpRate:
        return meanPoint(course, level,
                         [](const LevelTally& it) { return Ratio{it.ledger.xp * 3600, it.ledger.seconds}; });
    case JourneyChart::KillTime:
        return meanPoint(course, level, [](const LevelTally& it) {
            return Ratio{it.ledger.seconds - it.ledger.failedSeconds, it.ledger.kills};
        });
    case JourneyChart::Deaths:
        return meanPoint(course, level, [](const LevelTally& it) { return Ratio{it.ledger.deaths, it.arrivals}; });
    case JourneyChart::Power:
        return meanPoint(course, level, [](const LevelTally& it) { return Ratio{it.power, it.arrivals}; });
    default:
        break;
    }
    const Measure measure = kind == JourneyChart::Hours ? Measure::Hours : Measure::Kills;
    return spreadAt(
        course, level, [&](double share) { return course.result->toPass(course.index, level, measure, share); }, 0);
}

bool isAllZero(const ChartSeries& series) {
    return std::ranges::all_of(series.points, [](const ChartPoint& point) { return point.y.value_or(0) == 0; });
}

void addParts(ChartData& chart, const Course& course, JourneyChart kind, bool isAlone) {
    const bool isMoney = kind == JourneyChart::Money;
    for (std::size_t part = 0; part < (isMoney ? flowCount : course.result->caps.size()); ++part) {
        const auto flow = static_cast<Flow>(part);
        const QString name = isMoney ? flowTitle(flow) : course.result->caps[part].name;
        const auto partsOf = [&](const LevelTally& tally) {
            const Ledger& spent = tally.ledger;
            if (isMoney)
                return Ratio{(isIncome(flow) ? 1 : -1) * spent.money[part], tally.arrivals};
            return Ratio{spent.lost[part], spent.xp + spent.lost.sum()};
        };
        ChartSeries series = byLevel(
            course, isAlone ? name : course.label + ": " + name,
            [&](double level) { return meanPoint(course, level, partsOf); }, isMoney && isCutShort(course) ? 1 : 0);
        if (!isAllZero(series))
            chart.series.push_back(std::move(series));
    }
}

ChartData byLevelChart(const std::vector<Course>& courses, JourneyChart kind, bool isOneJourney) {
    const std::array<std::pair<QString, QString>, 8> titles{
        {{Tr::tr("Hours for each level"), Tr::tr("Hours")},
         {Tr::tr("Kills for each level"), Tr::tr("Kills")},
         {Tr::tr("XP an hour"), Tr::tr("XP an hour")},
         {Tr::tr("Time per kill"), Tr::tr("Seconds")},
         {Tr::tr("Deaths at each level"), Tr::tr("Deaths")},
         {Tr::tr("Money in and out"), Tr::tr("Money at each level")},
         {Tr::tr("XP lost to each cap"), Tr::tr("Share of the XP")},
         {Tr::tr("Power at each level"), Tr::tr("Power")}}};
    const auto& [title, unit] = titles[static_cast<std::size_t>(kind) - 1];
    ChartData chart{ChartShape::Lines, title, Tr::tr("Level"), unit, kind == JourneyChart::Losses};
    // These are the player's, not a track's, so one track's levels are enough to lay them out on.
    const bool isOfPlayer = kind == JourneyChart::KillTime || kind == JourneyChart::Deaths ||
                            kind == JourneyChart::Money || kind == JourneyChart::Power;
    const std::span shown = std::span(courses).first(isOfPlayer && isOneJourney ? 1 : courses.size());
    if (shown.size() == 1 && shown.front().result->tracks.size() > 1)
        chart.xTitle = Tr::tr("Level of %1").arg(shown.front().track().name);
    for (const Course& course : shown) {
        if (kind == JourneyChart::Money || kind == JourneyChart::Losses) {
            addParts(chart, course, kind, shown.size() == 1);
            continue;
        }
        const auto pointAt = [&](double level) { return levelPoint(course, kind, level); };
        chart.series.push_back(
            byLevel(course, isOfPlayer && isOneJourney ? title : course.label, pointAt,
                    kind == JourneyChart::Power || (kind == JourneyChart::Deaths && isCutShort(course)) ? 1 : 0));
        if (kind == JourneyChart::Hours)
            markWalls(chart, course, false);
    }
    return chart;
}

} // namespace

Result<ChartData> journeyChart(const Journeys& journeys, const std::vector<RecordId>& tracks, JourneyChart kind) {
    const bool isOneJourney = journeys.size() == 1;
    std::vector<Course> courses;
    for (const auto& result : journeys) {
        for (std::size_t index = 0; index < result->tracks.size(); ++index) {
            const JourneyResult::Track& track = result->tracks[index];
            if (tracks.empty() ? isOneJourney || index == 0 : std::ranges::count(tracks, track.id) > 0)
                courses.push_back({result.get(), index,
                                   isOneJourney        ? track.name
                                   : tracks.size() > 1 ? result->name + ": " + track.name
                                                       : result->name});
        }
    }
    if (courses.empty())
        return Failure{ErrorKind::BadValue, Tr::tr("choose a journey, and tracks that earn XP in it")};
    if (kind == JourneyChart::Levels)
        return levelsChart(courses, isOneJourney);
    ChartData chart = byLevelChart(courses, kind, isOneJourney);
    if (std::ranges::all_of(chart.series, isAllZero))
        return Failure{ErrorKind::NeverReached, Tr::tr("%1: there is nothing to show.").arg(chart.title)};
    return chart;
}

} // namespace steelyard
