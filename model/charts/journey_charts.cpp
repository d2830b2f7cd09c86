#include "model/charts/journey_charts.h"

#include "model/base/tr.h"

#include "model/charts/chart_kind.h"
#include "model/charts/economy_charts.h"
#include "model/charts/observed_marks.h"
#include "model/journeys/journey_study.h"
#include "model/journeys/journey_summary.h"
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
    case JourneyChart::Route:
    case JourneyChart::Levels:
    case JourneyChart::Hours:
    case JourneyChart::Kills:
    case JourneyChart::Money:
    case JourneyChart::Losses:
    case JourneyChart::Balance:
    case JourneyChart::Flows:
    case JourneyChart::Milestones:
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

std::pair<QString, QString> titleAndUnit(JourneyChart kind) {
    switch (kind) {
    case JourneyChart::Route:
        return {Tr::tr("Level along the route"), Tr::tr("Level")};
    case JourneyChart::Levels:
        return {Tr::tr("Level over the hours"), Tr::tr("Level")};
    case JourneyChart::Hours:
        return {Tr::tr("Hours for each level"), Tr::tr("Hours")};
    case JourneyChart::Kills:
        return {Tr::tr("Kills for each level"), Tr::tr("Kills")};
    case JourneyChart::XpRate:
        return {Tr::tr("XP an hour"), Tr::tr("XP an hour")};
    case JourneyChart::KillTime:
        return {Tr::tr("Time per kill"), Tr::tr("Seconds")};
    case JourneyChart::Deaths:
        return {Tr::tr("Deaths at each level"), Tr::tr("Deaths")};
    case JourneyChart::Money:
        return {Tr::tr("Money in and out"), Tr::tr("Money at each level")};
    case JourneyChart::Losses:
        return {Tr::tr("XP lost to each cap"), Tr::tr("Share of the XP")};
    case JourneyChart::Power:
        return {Tr::tr("Power at each level"), Tr::tr("Power")};
    case JourneyChart::Balance:
    case JourneyChart::Flows:
    case JourneyChart::Milestones:
        break;
    }
    return {};
}

ChartData byLevelChart(const std::vector<Course>& courses, JourneyChart kind, bool isOneJourney) {
    const auto [title, unit] = titleAndUnit(kind);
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

ChartData routeChart(const JourneyResult& result) {
    const auto [title, unit] = titleAndUnit(JourneyChart::Route);
    ChartData chart{
        .shape = ChartShape::Bars, .title = title, .xTitle = Tr::tr("Route"), .yTitle = unit, .stacked = true};
    chart.series = {ChartSeries{Tr::tr("On arrival")}, ChartSeries{Tr::tr("Gained by training")}};
    for (const StageResult& stage : result.stages) {
        if (!stage.hasFights || stage.reachedShare < 0.5)
            continue;
        const auto x = static_cast<double>(chart.categories.size());
        chart.series.front().points.push_back({x, stage.levelOnArrival});
        chart.series.back().points.push_back({x, std::max(0.0, stage.levelAtStart - stage.levelOnArrival)});
        chart.categories << stage.source.name;
    }
    return chart;
}

struct JourneyChartFields : FieldSet {
    ChoiceField<JourneyChart> shows =
        add(Field("shows", Tr::tr("Shows"))
                .options({{JourneyChart::Levels, "levels", Tr::tr("the level over the hours")},
                          {JourneyChart::Route, "route", Tr::tr("the level along the route")},
                          {JourneyChart::Hours, "hours", Tr::tr("hours for each level")},
                          {JourneyChart::Kills, "kills", Tr::tr("kills for each level")},
                          {JourneyChart::XpRate, "xp_rate", Tr::tr("XP an hour")},
                          {JourneyChart::KillTime, "kill_time", Tr::tr("the time per kill")},
                          {JourneyChart::Deaths, "deaths", Tr::tr("deaths at each level")},
                          {JourneyChart::Money, "money", Tr::tr("money in and out")},
                          {JourneyChart::Losses, "losses", Tr::tr("XP lost to each cap")},
                          {JourneyChart::Power, "power", Tr::tr("power at each level")},
                          {JourneyChart::Balance, "balance", Tr::tr("a currency's balance")},
                          {JourneyChart::Flows, "flows", Tr::tr("a currency's sources and sinks")},
                          {JourneyChart::Milestones, "milestones", Tr::tr("the time to each milestone")}})
                .formOnly());
    ReferenceField currency = add(currencyField().formOnly());
    ReferencesField journeys = add(referencesTo(tables::journeys, "journeys", Tr::tr("Journeys"),
                                                Tr::tr("Several stand side by side, as play styles.")));
    ReferencesField tracks = add(referencesTo(tables::tracks, "tracks", Tr::tr("Tracks"),
                                              Tr::tr("Empty means all for one journey, and the first for several.")));
};

Kind describeJourneys() {
    return {{"journey", Tr::tr("journeys")}, JourneyChartFields().defs()};
}

ChartData computeJourneys(const ChartRequest& request) {
    const auto chart = request.chart.as<JourneyChartFields>();
    Journeys played;
    for (const RecordId& id : chart[&JourneyChartFields::journeys].ids())
        played.push_back(orThrow(request.evaluator.run<JourneyStudy>(request.snapshot(), id)));
    if (chart[&JourneyChartFields::shows] >= JourneyChart::Balance && !played.empty())
        return orThrow(economyChart(played, chart[&JourneyChartFields::shows],
                                    currencyOrMoney(request.environment, chart[&JourneyChartFields::currency])));
    const std::vector<RecordId> tracks = chart[&JourneyChartFields::tracks].ids();
    ChartData data = orThrow(journeyChart(played, tracks, chart[&JourneyChartFields::shows]));
    for (std::size_t index = 0; index < played.size(); ++index) {
        const Path journey{tables::journeys, chart[&JourneyChartFields::journeys].ids()[index]};
        for (const RecordId& id : observationsOf(request.snapshot(), journey, request.evaluator.reads)) {
            const Result<Comparison> seen =
                compareObserved(*played[index], request.snapshot(), id, request.evaluator.reads);
            if (!seen || tracks.empty() || std::ranges::count(tracks, seen->track) > 0)
                addObserved(data, chart[&JourneyChartFields::shows], seen);
        }
    }
    return data;
}

} // namespace

Result<ChartData> journeyChart(const Journeys& journeys, const std::vector<RecordId>& tracks, JourneyChart kind) {
    const bool isOneJourney = journeys.size() == 1;
    std::vector<Course> courses;
    for (const auto& result : journeys) {
        for (std::size_t index = 0; index < result->tracks.size(); ++index) {
            const JourneyResult::Track& track = result->tracks[index];
            if (tracks.empty() ? !isOneJourney && index > 0 : std::ranges::count(tracks, track.id) == 0)
                continue;
            const QString ofJourney = tracks.size() > 1 ? result->name + ": " + track.name : result->name;
            courses.push_back({result.get(), index, isOneJourney ? track.name : ofJourney});
        }
    }
    if (courses.empty())
        return Failure{ErrorKind::BadValue, Tr::tr("choose a journey, and tracks that earn XP in it")};
    if (kind == JourneyChart::Levels)
        return levelsChart(courses, isOneJourney);
    ChartData chart =
        kind == JourneyChart::Route ? routeChart(*courses.front().result) : byLevelChart(courses, kind, isOneJourney);
    if (std::ranges::all_of(chart.series, isAllZero))
        return Failure{ErrorKind::NeverReached, Tr::tr("%1: there is nothing to show.").arg(chart.title)};
    return chart;
}

ChartKind journeyKind() {
    return {describeJourneys, computeJourneys};
}

} // namespace steelyard
