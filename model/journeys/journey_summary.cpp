#include "model/journeys/journey_summary.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/journeys/journey_figures.h"
#include "model/project/builtin_ids.h"
#include "model/simulation/caveats.h"

namespace steelyard {

namespace {

Explanation trackExplanation(const JourneyResult& result, std::size_t index) {
    const JourneyResult::Track& track = result.tracks[index];
    const Path record{tables::tracks, track.id};
    Explanation levels{track.name, Tr::tr("level %1").arg(numberText(result.finalLevel(index))), record.text()};
    for (std::size_t gained = 1; gained <= maxExplainedParts; ++gained) {
        const double level = track.firstLevel + static_cast<double>(gained);
        const std::optional<double> hours = result.toReach(index, level, Measure::Hours);
        const std::optional<double> kills = result.toReach(index, level, Measure::Kills);
        if (!hours || !kills)
            break;
        levels.parts.push_back({Tr::tr("level %1").arg(numberText(level)),
                                Tr::tr("hours: %1, kills: %2").arg(roundedText(*hours, 3), numberText(*kills))});
    }
    return levels;
}

QStringList methodLines(const JourneyResult& result) {
    QStringList lines;
    if (const double unpaid =
            result.median([](const PlayerHistory& it) { return static_cast<double>(it.unpaidKills); });
        unpaid > 0)
        lines << Tr::tr("Kills that paid nothing because of a reward limit: %1.").arg(numberText(unpaid));
    if (result.players.size() > 1)
        lines << Tr::tr("These are the medians of %1 players; ± gives the 95% interval.").arg(result.players.size());
    if (!result.replays.empty())
        lines
            << Tr::tr("It includes the error of the fights that are sampled, from %1 runs each.").arg(result.fightRuns);
    if (!result.caveats.isEmpty())
        lines << caveatSentence(result.caveats);
    return lines;
}

} // namespace

QStringList journeySummary(const JourneyResult& result) {
    const auto figure = [&result](const FieldId& name) { return journeyFigure(result, name); };
    const auto text = [&figure](const FieldId& name) {
        const Estimate found = figure(name);
        return marginText(found.value, found.margin, 3);
    };
    QStringList lines{Tr::tr("The journey ends after %1 hours and %2 kills, because %3.")
                          .arg(text(figures::hours), text(figures::kills), result.endingCause())};
    if (result.plan->hasLength) {
        const QString length =
            durationText(result.median([](const PlayerHistory& it) { return toSeconds(it.end.calendar); }));
        lines = {result.activities.empty()
                     ? Tr::tr("The journey ends after %1, because %2.").arg(length, result.endingCause())
                     : Tr::tr("The journey ends after %1 and %2 kills, because %3.")
                           .arg(length, text(figures::kills), result.endingCause())};
    } else if (result.hasSessions) {
        lines << Tr::tr("Days played: %1.").arg(estimateText(figure(figures::days), false));
    }
    if (figure(figures::deaths).value > 0)
        lines << Tr::tr("Deaths: %1.").arg(text(figures::deaths));
    if (result.plan->economy.resourceIds.size() == 1 &&
        (figure(figures::moneyIn).value != 0 || figure(figures::moneyOut).value != 0))
        lines << Tr::tr("Money: %1 earned, %2 spent.").arg(text(figures::moneyIn), text(figures::moneyOut));
    return lines + methodLines(result);
}

std::vector<std::pair<FieldId, QString>> leadingJourneyFigures(const JourneyResult& result) {
    std::vector<std::pair<FieldId, QString>> leading{
        {figures::hours, Tr::tr("Hours played")},   {figures::days, Tr::tr("Days")},
        {figures::kills, Tr::tr("Kills")},          {figures::deaths, Tr::tr("Deaths")},
        {figures::moneyIn, Tr::tr("Money earned")}, {figures::moneyOut, Tr::tr("Money spent")}};
    std::erase_if(leading, [&result](const auto& it) {
        return journeyFigure(result, it.first).value == 0 || (it.first == figures::days && !result.hasSessions);
    });
    leading.resize(std::min<std::size_t>(leading.size(), 5));
    return leading;
}

QStringList journeyRemarks(const JourneyResult& result) {
    return QStringList{Tr::tr("The journey ends because %1.").arg(result.endingCause())} + methodLines(result);
}

std::vector<Explanation> journeyExplanation(const JourneyResult& result) {
    std::vector<Explanation> parts;
    parts.push_back({Tr::tr("Players simulated"), QString::number(result.players.size())});
    parts.push_back({Tr::tr("Ends: %1").arg(result.endingCause())});
    for (std::size_t track = 0; track < result.tracks.size(); ++track)
        parts.push_back(trackExplanation(result, track));
    return parts;
}

QString flowTitle(Flow flow) {
    switch (flow) {
    case Flow::Kills:
        return Tr::tr("Kills");
    case Flow::Sales:
        return Tr::tr("Sales");
    case Flow::Income:
        return Tr::tr("Income");
    case Flow::Logins:
        return Tr::tr("Login rewards");
    case Flow::Gifts:
        return Tr::tr("From purchases");
    case Flow::Purchases:
        return Tr::tr("Purchases");
    case Flow::Resets:
        return Tr::tr("Resets");
    case Flow::Costs:
        return Tr::tr("Costs");
    case Flow::Deaths:
        return Tr::tr("Deaths");
    case Flow::Repairs:
        return Tr::tr("Repairs");
    case Flow::Supplies:
        return Tr::tr("Supplies");
    case Flow::Shop:
        return Tr::tr("Shop");
    }
    return {};
}

} // namespace steelyard
