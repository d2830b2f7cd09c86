// What a journey's players earned, spent and reached.
#pragma once

#include "model/journeys/journey_result.h"

namespace steelyard {

/// When a player came to something. Nothing if it never did.
using PlayerMoment = std::function<std::optional<Moment>(const PlayerHistory&)>;

/// With its margin, and large ones with no fraction.
QString amountText(const std::optional<Estimate>& amount);

PlayerFigure holdingFigure(ResourceId resource, double Holding::* part);
/// Of the nth that is bought or made, or of a level of a ladder.
PlayerMoment momentOfBuying(const JourneyResult& result, OfferId offer, double count);
PlayerMoment momentOfUnlock(const QString& name);
PlayerFigure calendarSeconds(const PlayerMoment& moment);
PlayerFigure playedHours(const PlayerMoment& moment);

/// Those that some player has earned or spent.
std::vector<ResourceId> resourcesInUse(const JourneyResult& result);

struct ResourceFlow {
    NamedRecord source;
    bool isIn = false;
    Estimate amount; ///< The mean of the players, so that they add up.
};
/// The largest source first, and the largest sink last.
std::vector<ResourceFlow> flowsOf(const JourneyResult& result, ResourceId resource);

struct Milestone {
    QString name;
    PlayerMoment moment;
};
/// Its unlocks, the first of each purchase and recipe, each reset, and the levels of its ladders.
std::vector<Milestone> milestonesOf(const JourneyResult& result);

struct EconomyNote {
    enum class Kind { PilesUp, LostToCap, Lacking, NobodyBuys };

    Kind kind = Kind::PilesUp;
    QString text;
    Path place;
};
std::vector<EconomyNote> economyNotes(const JourneyResult& result);

using Journeys = std::vector<std::shared_ptr<const JourneyResult>>;

// These have a header.
std::vector<QStringList> resourceTable(const JourneyResult& result);
std::vector<QStringList> offerTable(const JourneyResult& result);
/// With a column for each journey, in the order in which the first comes to them.
std::vector<QStringList> milestoneTable(const Journeys& journeys);

} // namespace steelyard
