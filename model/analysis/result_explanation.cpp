#include "model/analysis/result_explanation.h"

#include "model/analysis/fight_figures.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

Explanation sideExplanation(const FightResult& result, int side, const std::vector<FigureRow>& rows) {
    Explanation wins{Tr::tr("Wins: %1").arg(result.sideNames[side]), estimateText(result.winRate(side), true)};
    for (const int group : result.groupsOnSide(side)) {
        const Path character{tables::characters, result.groups[group].character};
        Explanation fighters{groupTitle(result, group), {}, character.text()};
        for (const FigureRow& row : rows) {
            if (const std::optional<Estimate>& figure = row.byGroup[group]; figure && figure->value != 0)
                fighters.parts.push_back({row.label, estimateText(figure, row.isShare), row.subject.text()});
        }
        wins.parts.push_back(std::move(fighters));
    }
    return wins;
}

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
                                Tr::tr("hours: %1, kills: %2").arg(roundedText(*hours, 4), numberText(*kills))});
    }
    return levels;
}

} // namespace

std::vector<Explanation> fightExplanation(const FightResult& result) {
    std::vector<Explanation> parts;
    parts.push_back({Tr::tr("Method"), result.isExact || result.isSolved
                                           ? Tr::tr("exact")
                                           : Tr::tr("sampled from %1 runs").arg(result.runs)});
    const std::vector<FigureRow> rows = figureRows(result);
    for (int side = 0; side < result.sideNames.size(); ++side)
        parts.push_back(sideExplanation(result, side, rows));
    parts.push_back({Tr::tr("Draw"), estimateText(result.drawRate(), true)});
    parts.push_back(
        {Tr::tr("Mean length (%1)").arg(durationUnit(result.clock)), estimateText(result.meanDuration(), false)});
    return parts;
}

std::vector<Explanation> journeyExplanation(const JourneyResult& result) {
    std::vector<Explanation> parts;
    parts.push_back({Tr::tr("Players simulated"), QString::number(result.players.size())});
    parts.push_back({Tr::tr("Ends: %1").arg(result.endingCause())});
    for (std::size_t track = 0; track < result.tracks.size(); ++track)
        parts.push_back(trackExplanation(result, track));
    return parts;
}

} // namespace steelyard
