#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

QString endingKeyword(JourneyEnding ending) {
    static const QStringList keywords{"goal", "top_levels", "time_limit", "nothing_to_do", "kill_limit"};
    return keywords[static_cast<int>(ending)];
}

/// [level, kills, hours] for each level that the median player reaches.
std::vector<std::array<double, 3>> levelRows(const JourneyResult& result, std::size_t track) {
    std::vector<std::array<double, 3>> rows;
    double level = result.tracks[track].firstLevel + 1;
    while (const std::optional<double> hours = result.toReach(track, level, Measure::Hours)) {
        rows.push_back({level, *result.toReach(track, level, Measure::Kills), *hours});
        ++level;
    }
    return rows;
}

void printJourney(const JourneyResult& result) {
    printLine(Tr::tr("The journey ends after %1 hours and %2 kills, because %3.")
                  .arg(roundedText(result.length(Measure::Hours)), numberText(result.length(Measure::Kills)),
                       describeEnding(result.ending())));
    if (result.players.size() > 1)
        printLine(Tr::tr("These are the medians of %1 players.").arg(result.players.size()));
    if (result.unpaidKills() > 0)
        printLine(
            Tr::tr("Kills that paid nothing because of a reward limit: %1.").arg(numberText(result.unpaidKills())));
    const auto line = [](const QString& level, const QString& kills, const QString& hours) {
        printLine(level.rightJustified(8) + kills.rightJustified(12) + hours.rightJustified(12));
    };
    for (std::size_t track = 0; track < result.tracks.size(); ++track) {
        printLine(u'\n' + result.tracks[track].name);
        line(Tr::tr("Level"), Tr::tr("Kills"), Tr::tr("Hours"));
        for (const auto& [level, kills, hours] : levelRows(result, track))
            line(numberText(level), numberText(kills), QString::number(hours, 'f', 2));
    }
}

Data journeyJson(const QString& id, const JourneyResult& result) {
    Data::List tracks;
    for (std::size_t track = 0; track < result.tracks.size(); ++track) {
        Data::List levels;
        for (const auto& [level, kills, hours] : levelRows(result, track)) {
            levels.emplace_back(Data::Map{{"level", Data::fromNumber(level)},
                                          {"kills", Data::fromNumber(kills)},
                                          {"hours", Data::fromNumber(hours)}});
        }
        tracks.emplace_back(Data::Map{{"track", result.tracks[track].id.text()},
                                      {"final_level", Data::fromNumber(result.finalLevel(track))},
                                      {"levels", levels}});
    }
    return Data::Map{{"journey", id},
                     {"players", qint64{std::ssize(result.players)}},
                     {"ending", endingKeyword(result.ending())},
                     {"hours", Data::fromNumber(result.length(Measure::Hours))},
                     {"kills", Data::fromNumber(result.length(Measure::Kills))},
                     {"unpaid_kills", Data::fromNumber(result.unpaidKills())},
                     {"tracks", tracks}};
}

} // namespace

void runJourney(Invocation& call) {
    Reading reading(call);
    QString id;
    call.positional("ID", Tr::tr("The journey's id"), id);
    call.parse();
    const auto result = reading.require(reading.evaluator().journey(reading.snapshot(), RecordId(id)));
    if (reading.wantsJson())
        printJson(journeyJson(id, *result));
    else
        printJourney(*result);
}

} // namespace steelyard
