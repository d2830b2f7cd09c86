#include "app/commands/commands.h"
#include "app/commands/economy_output.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/journeys/journey_figures.h"
#include "model/journeys/journey_study.h"
#include "model/journeys/journey_summary.h"
#include "model/simulation/figure.h"

namespace steelyard {
namespace {

QString endingKeyword(JourneyEnding ending) {
    switch (ending) {
    case JourneyEnding::GoalReached:
        return "goal";
    case JourneyEnding::RouteDone:
        return "route_done";
    case JourneyEnding::TopLevels:
        return "top_levels";
    case JourneyEnding::TimeUp:
        return "time_up";
    case JourneyEnding::TimeLimit:
        return "time_limit";
    case JourneyEnding::NothingToDo:
        return "nothing_to_do";
    case JourneyEnding::KillLimit:
        return "kill_limit";
    case JourneyEnding::NoProgress:
        return "no_progress";
    case JourneyEnding::NeverWins:
        return "never_wins";
    }
    return {};
}

/// The levels that the median player reaches.
std::vector<double> levelsReached(const JourneyResult& result, std::size_t track) {
    std::vector<double> levels;
    const double first = result.tracks[track].firstLevel;
    const auto count = static_cast<int>(result.finalLevel(track) - first);
    for (int gained = 1; gained <= count; ++gained)
        levels.push_back(first + gained);
    return levels;
}

void printLevels(const JourneyResult& result, std::size_t track) {
    const auto text = [](const std::optional<double>& value) {
        return value ? QString::number(*value, 'f', 2) : QStringLiteral("—");
    };
    const bool isCrowd = result.players.size() > 1;
    std::vector<QStringList> table{{Tr::tr("Level"), Tr::tr("Kills"), Tr::tr("Hours")}};
    if (isCrowd)
        table.front() << "±" << "P10" << "P90";
    if (result.hasSessions)
        table.front() << Tr::tr("Days");
    if (result.hasPower)
        table.front() << Tr::tr("Power");
    for (const double level : levelsReached(result, track)) {
        QStringList row{numberText(level), numberText(*result.toReach(track, level, Measure::Kills)),
                        text(result.toReach(track, level, Measure::Hours))};
        if (isCrowd)
            row << text(result.estimate(result.reaching(track, level, Measure::Hours))->margin)
                << text(result.toReach(track, level, Measure::Hours, 0.1))
                << text(result.toReach(track, level, Measure::Hours, 0.9));
        if (result.hasSessions)
            row << text(result.toReach(track, level, Measure::Days));
        if (result.hasPower)
            row << estimateText(result.powerAt(track, level), false);
        table.push_back(row);
    }
    if (table.size() == 1)
        return;
    printLine(u'\n' + result.tracks[track].name);
    printTable(table);
}

void printStages(const JourneyResult& result) {
    std::vector<QStringList> table{
        {Tr::tr("Stage"), Tr::tr("Hours"), Tr::tr("Level on arrival"), Tr::tr("Level when ready"), Tr::tr("Deaths")}};
    for (const StageResult& stage : result.stages) {
        if (stage.hasFights && stage.reachedShare >= 0.5)
            table.push_back({stage.source.name, QString::number(stage.hours, 'f', 2), numberText(stage.levelOnArrival),
                             numberText(stage.levelAtStart), numberText(stage.deaths)});
    }
    printLine({});
    printTable(table);
}

Data stagesJson(const JourneyResult& result) {
    Data::List stages;
    for (const StageResult& stage : result.stages) {
        const auto ifReached = [&stage](double value) {
            return stage.reachedShare > 0 ? Data::fromNumber(value) : Data();
        };
        stages.emplace_back(Data::Map{{"stage", stage.source.path.text()},
                                      {"name", stage.source.name},
                                      {"reached", Data::fromNumber(stage.reachedShare)},
                                      {"passed", Data::fromNumber(stage.passedShare)},
                                      {"hours", ifReached(stage.hours)},
                                      {"level_on_arrival", ifReached(stage.levelOnArrival)},
                                      {"level_when_ready", ifReached(stage.levelAtStart)},
                                      {"training_hours", ifReached(stage.trainingHours)},
                                      {"deaths", ifReached(stage.deaths)}});
    }
    return stages;
}

void printJourney(const Journeys& played) {
    const JourneyResult& result = *played.front();
    std::ranges::for_each(journeySummary(result), printLine);
    for (const Wall& wall : result.walls)
        printLine(Tr::tr("Wall: %1").arg(result.describe(wall)) + " (" + wall.place.text() + u')');
    printEconomy(played);
    if (!result.stages.empty())
        printStages(result);
    for (std::size_t track = 0; track < result.tracks.size(); ++track)
        printLevels(result, track);
    // Marks are in hours of play, which say little of a journey on the calendar.
    if (result.marks.empty() || result.tracks.empty())
        return;
    std::vector<QStringList> table{{Tr::tr("Hours"), Tr::tr("Unlocks")}};
    for (const TimelineMark& mark : result.marks)
        table.push_back({QString::number(mark.hours, 'f', 2), mark.name});
    printLine({});
    printTable(table);
}

Data trackJson(const JourneyResult& result, std::size_t track) {
    const auto orNull = [](const std::optional<double>& value) { return value ? Data::fromNumber(*value) : Data(); };
    Data::List levels;
    for (const double level : levelsReached(result, track)) {
        const Estimate hours = *result.estimate(result.reaching(track, level, Measure::Hours));
        const std::optional<Estimate> power = result.powerAt(track, level);
        levels.emplace_back(Data::Map{{"level", Data::fromNumber(level)},
                                      {"kills", orNull(result.toReach(track, level, Measure::Kills))},
                                      {"hours", orNull(result.toReach(track, level, Measure::Hours))},
                                      {"hours_p10", orNull(result.toReach(track, level, Measure::Hours, 0.1))},
                                      {"hours_p90", orNull(result.toReach(track, level, Measure::Hours, 0.9))},
                                      {"days", orNull(result.toReach(track, level, Measure::Days))},
                                      {"hours_margin", Data::fromNumber(hours.margin)},
                                      {"power", power ? Data::fromNumber(power->value) : Data()}});
    }
    return Data::Map{{"track", result.tracks[track].id.text()},
                     {"final_level", Data::fromNumber(result.finalLevel(track))},
                     {"levels", levels}};
}

Data journeyJson(const QString& id, const JourneyResult& result) {
    Data::Map object{{"journey", id},
                     {"players", qint64{std::ssize(result.players)}},
                     {"ending", endingKeyword(result.ending())},
                     {"cause", result.endingCause()}};
    Data::Map margins;
    for (const char* name : {"hours", "kills", "days", "deaths", "money", "money_in", "money_out", "xp_lost"}) {
        const Estimate figure = journeyFigure(result, FieldId(name));
        object.emplace_back(name, Data::fromNumber(figure.value));
        margins.emplace_back(name, Data::fromNumber(figure.margin));
    }
    object.emplace_back("margins", margins);
    Data::List tracks;
    for (std::size_t track = 0; track < result.tracks.size(); ++track)
        tracks.push_back(trackJson(result, track));
    Data::List walls;
    for (const Wall& wall : result.walls) {
        walls.emplace_back(Data::Map{{"track", result.tracks[wall.track].id.text()},
                                     {"level", Data::fromNumber(wall.level)},
                                     {"hours", Data::fromNumber(wall.hours)},
                                     {"slowdown", wall.slowdown == 0 ? Data() : wall.slowdown},
                                     {"cause", wall.cause},
                                     {"rule", wall.place.text()}});
    }
    Data::List unlocks;
    for (const TimelineMark& mark : result.marks) {
        unlocks.emplace_back(
            Data::Map{{"hours", Data::fromNumber(mark.hours)},
                      {"name", mark.name},
                      {"kind", QStringList{"unlock", "milestone", "gear"}[static_cast<int>(mark.kind)]}});
    }
    const double unpaid =
        result.median([](const PlayerHistory& player) { return static_cast<double>(player.unpaidKills); });
    object.insert(object.end(), {{"unpaid_kills", Data::fromNumber(unpaid)},
                                 {"tracks", tracks},
                                 {"walls", walls},
                                 {"unlocks", unlocks},
                                 {"stages", stagesJson(result)},
                                 {"economy", economyJson(result)},
                                 {"caveats", Data::List(result.caveats.begin(), result.caveats.end())}});
    return object;
}

} // namespace

void runJourney(Invocation& call) {
    Reading reading(call);
    QString id;
    call.positional("ID", Tr::tr("The journey's id"), id);
    QStringList others;
    call.options("--beside", "ID", Tr::tr("Another kind of player, for the table of milestones"), others);
    call.parse();
    reading.omitCaveats();
    const auto result = reading.require(reading.evaluator().run<JourneyStudy>(reading.snapshot(), RecordId(id)));
    Journeys played{result};
    for (const QString& other : others)
        played.push_back(reading.require(reading.evaluator().run<JourneyStudy>(reading.snapshot(), RecordId(other))));
    if (reading.wantsJson())
        printJson(journeyJson(id, *result));
    else
        printJourney(played);
}

} // namespace steelyard
