#include "model/journeys/economy_result.h"

#include "model/game/labels.h"
#include "model/simulation/figure.h"

namespace steelyard {
namespace {

/// A resource piles up if more than this share of all that the median player had is left.
constexpr double pilingShare = 0.5;
constexpr double wastedShare = 0.1;

std::vector<OfferId> wishedOffers(const JourneyResult& result) {
    std::vector<OfferId> offers;
    for (const PlannedWish& wish : result.plan->economy.wishes) {
        if (std::ranges::count(offers, wish.offer) == 0)
            offers.push_back(wish.offer);
    }
    return offers;
}

QString momentText(const JourneyResult& result, const PlayerMoment& moment) {
    const std::optional<Estimate> seconds = result.estimate(calendarSeconds(moment));
    if (seconds)
        return seconds->value == 0 && seconds->margin == 0 ? Tr::tr("at once")
                                                           : durationText(seconds->value, seconds->margin);
    const auto reached =
        std::ranges::count_if(result.players, [&moment](const PlayerHistory& it) { return moment(it).has_value(); });
    return reached == 0
               ? Tr::tr("never")
               : Tr::tr("only %1 of players")
                     .arg(percentText(static_cast<double>(reached) / static_cast<double>(result.players.size()), 0));
}

/// The journey itself for money that has no record.
Path placeOfResource(const JourneyResult& result, ResourceId id) {
    const Path& own = result.plan->economy[id].source.path;
    return own == Path() ? result.plan->economy.sources.front().path : own;
}

bool isNeeded(const JourneyPlan& plan, ResourceId id) {
    const auto isIn = [id](const Bill& bill) { return std::ranges::count(bill, id, &Charge::resource) > 0; };
    const auto isForWish = [&](const PlannedWish& wish) {
        const PlannedOffer& offer = plan.economy[wish.offer];
        const auto* climb = std::get_if<PlannedClimb>(&offer.kind);
        const auto* craft = std::get_if<PlannedCraft>(&offer.kind);
        return isIn(offer.cost) || (climb && std::ranges::any_of(climb->costs, isIn)) ||
               (craft && std::ranges::any_of(craft->materials, [id](const PlannedMaterial& it) {
                    return it.resource == id && it.yield == 0;
                }));
    };
    const auto isForTry = [&](const PlannedActivity& it) {
        return isIn(it.materials) || std::ranges::count(it.costs, id, &RuledBill::value_type::first) > 0;
    };
    return std::ranges::any_of(plan.economy.wishes, isForWish) || std::ranges::any_of(plan.activities, isForTry);
}

void addLack(const JourneyResult& result, ResourceId id, std::vector<EconomyNote>& notes) {
    const PlannedResource& resource = result.plan->economy[id];
    const auto hasNone = [&](const PlayerHistory& it) { return resource.start + it.holdings[placeOf(id)].earned == 0; };
    if (result.median([id](const PlayerHistory& it) { return it.holdings[placeOf(id)].hasHeldUpRepairs ? 1 : 0; }) > 0)
        notes.push_back({EconomyNote::Kind::Lacking,
                         Tr::tr("The player runs short of %1 for repairs.").arg(resource.source.name),
                         placeOfResource(result, id)});
    else if (isNeeded(*result.plan, id) && std::ranges::all_of(result.players, hasNone))
        notes.push_back({EconomyNote::Kind::Lacking,
                         Tr::tr("%1 is needed, but no player gets any.").arg(resource.source.name),
                         placeOfResource(result, id)});
}

void addResourceNotes(const JourneyResult& result, ResourceId id, std::vector<EconomyNote>& notes) {
    const PlannedResource& resource = result.plan->economy[id];
    const Path place = placeOfResource(result, id);
    const auto shareOf = [&](const std::function<Ratio(const Holding&)>& partsOf) {
        return result.median([&](const PlayerHistory& player) {
            const Ratio parts = partsOf(player.holdings[placeOf(id)]);
            return parts.below > 0 ? parts.above / parts.below : 0;
        });
    };
    const double unspent = shareOf([&](const Holding& it) { return Ratio{it.left, resource.start + it.earned}; });
    const double wasted = shareOf([](const Holding& it) { return Ratio{it.lostToCap, it.lostToCap + it.earned}; });
    // Holding it is the point of a currency that raises incomes.
    if (unspent > pilingShare && resource.boost.empty())
        notes.push_back(
            {EconomyNote::Kind::PilesUp,
             (unspent > 1 - 1e-9
                  ? Tr::tr("%1 piles up: nothing is spent, and %2 is left at the end.").arg(resource.source.name)
                  : Tr::tr("%1 piles up: %2 of it is never spent, and %3 is left at the end.")
                        .arg(resource.source.name, percentText(unspent, 0)))
                 .arg(amountText(result.estimate(holdingFigure(id, &Holding::left)))),
             place});
    if (wasted > wastedShare)
        notes.push_back(
            {EconomyNote::Kind::LostToCap,
             Tr::tr("%1: %2 of what would come is lost to its cap.").arg(resource.source.name, percentText(wasted, 0)),
             place});
}

} // namespace

QString amountText(const std::optional<Estimate>& amount) {
    return amount ? marginText(amount->value, amount->margin) : QStringLiteral("—");
}

PlayerFigure holdingFigure(ResourceId resource, double Holding::* part) {
    return [resource, part](const PlayerHistory& player) { return player.holdings[placeOf(resource)].*part; };
}

PlayerMoment momentOfBuying(const JourneyResult& result, OfferId offer, double count) {
    const PlannedOffer& planned = result.plan->economy[offer];
    const double more = std::ceil(count) - (planned.purchase() ? 0 : planned.start);
    return [offer, more](const PlayerHistory& player) -> std::optional<Moment> {
        const std::vector<Moment>& moments = player.offers[placeOf(offer)].moments;
        if (more > static_cast<double>(moments.size()))
            return std::nullopt;
        return more < 1 ? Moment{} : moments[static_cast<std::size_t>(more) - 1];
    };
}

PlayerMoment momentOfUnlock(const QString& name) {
    return [name](const PlayerHistory& player) {
        const auto found = std::ranges::find(player.unlocks, name, &std::pair<QString, Moment>::first);
        return found == player.unlocks.end() ? std::nullopt : std::optional(found->second);
    };
}

PlayerFigure calendarSeconds(const PlayerMoment& moment) {
    return [moment](const PlayerHistory& player) {
        const std::optional<Moment> when = moment(player);
        return when ? std::optional(toSeconds(when->calendar)) : std::nullopt;
    };
}

PlayerFigure playedHours(const PlayerMoment& moment) {
    return [moment](const PlayerHistory& player) {
        const std::optional<Moment> when = moment(player);
        return when ? std::optional(toHours(when->time)) : std::nullopt;
    };
}

std::vector<ResourceId> resourcesInUse(const JourneyResult& result) {
    std::vector<ResourceId> used;
    for (std::size_t index = 0; index < result.plan->economy.resources.size(); ++index) {
        if (std::ranges::any_of(result.players, [index](const PlayerHistory& it) {
                return it.holdings[index].earned != 0 || it.holdings[index].spent != 0;
            }))
            used.push_back(static_cast<ResourceId>(index));
    }
    return used;
}

std::vector<ResourceFlow> flowsOf(const JourneyResult& result, ResourceId resource) {
    const EconomyPlan& economy = result.plan->economy;
    std::vector<ResourceFlow> flows;
    for (std::size_t source = 0; source < economy.sources.size(); ++source) {
        for (const bool isIn : {true, false}) {
            const std::size_t place = (source * economy.resources.size() + placeOf(resource)) * 2 + (isIn ? 0 : 1);
            if (std::ranges::any_of(result.players, [place](const PlayerHistory& it) { return it.flows[place] != 0; }))
                flows.push_back({economy.sources[source], isIn,
                                 result.mean([place](const PlayerHistory& it) { return it.flows[place]; })});
        }
    }
    std::ranges::stable_sort(flows, std::greater(),
                             [](const ResourceFlow& it) { return it.isIn ? it.amount.value : -it.amount.value; });
    return flows;
}

std::vector<Milestone> milestonesOf(const JourneyResult& result) {
    constexpr std::size_t mostResets = 10;
    std::vector<Milestone> milestones;
    for (const auto& [name, rule] : result.plan->unlocks)
        milestones.push_back({name, momentOfUnlock(name)});
    for (const OfferId id : wishedOffers(result)) {
        const PlannedOffer& offer = result.plan->economy[id];
        std::size_t most = 0;
        for (const PlayerHistory& player : result.players)
            most = std::max(most, player.offers[placeOf(id)].moments.size());
        const bool isLadder = std::holds_alternative<PlannedClimb>(offer.kind);
        const bool isReset =
            offer.purchase() && offer.purchase()->resetsOffers.size() + offer.purchase()->resetsResources.size() > 0;
        if (!isLadder && !isReset)
            milestones.push_back({offer.source.name, momentOfBuying(result, id, 1)});
        const std::size_t shown = isLadder ? most : std::min(most, isReset ? mostResets : 0);
        for (std::size_t nth = 1; nth <= shown; ++nth) {
            const double count = static_cast<double>(nth) + (isLadder ? offer.start : 0);
            milestones.push_back(
                {offer.source.name + (isLadder ? " +" : " ") + numberText(count), momentOfBuying(result, id, count)});
        }
    }
    std::vector<std::pair<double, Milestone>> timed;
    for (Milestone& milestone : milestones) {
        const std::optional<Estimate> seconds = result.estimate(calendarSeconds(milestone.moment));
        timed.emplace_back(seconds ? seconds->value : HUGE_VAL, std::move(milestone));
    }
    std::ranges::stable_sort(timed, {}, &std::pair<double, Milestone>::first);
    std::ranges::transform(timed, milestones.begin(), &std::pair<double, Milestone>::second);
    return milestones;
}

std::vector<EconomyNote> economyNotes(const JourneyResult& result) {
    std::vector<EconomyNote> notes;
    for (const ResourceId resource : resourcesInUse(result))
        addResourceNotes(result, resource, notes);
    for (std::size_t index = 0; index < result.plan->economy.resources.size(); ++index)
        addLack(result, static_cast<ResourceId>(index), notes);
    std::vector<NamedRecord> unsold;
    for (const OfferId offer : wishedOffers(result)) {
        if (std::ranges::all_of(result.players,
                                [offer](const PlayerHistory& it) { return it.offers[placeOf(offer)].bought == 0; }))
            unsold.push_back(result.plan->economy[offer].source);
    }
    std::ranges::copy_if(result.wares, std::back_inserter(unsold), [&result](const NamedRecord& ware) {
        return std::ranges::none_of(result.players,
                                    [&ware](const PlayerHistory& it) { return contains(it.wares, ware.path.record); });
    });
    if (constexpr std::size_t mostApart = 4; unsold.size() > mostApart) {
        QStringList names;
        std::ranges::transform(unsold, std::back_inserter(names), &NamedRecord::name);
        unsold = {NamedRecord{unsold.front().path, firstOf(names)}};
    }
    for (const NamedRecord& thing : unsold)
        notes.push_back({EconomyNote::Kind::NobodyBuys,
                         (thing.path.table == tables::recipes ? Tr::tr("Nobody makes %1.") : Tr::tr("Nobody buys %1."))
                             .arg(thing.name),
                         thing.path});
    return notes;
}

std::vector<QStringList> resourceTable(const JourneyResult& result) {
    std::vector<QStringList> rows{QStringList{Tr::tr("Currency or material"), Tr::tr("At the start"), Tr::tr("Earned"),
                                              Tr::tr("Spent"), Tr::tr("Left", "over"), Tr::tr("Lost to the cap")}};
    for (const ResourceId id : resourcesInUse(result)) {
        const PlannedResource& resource = result.plan->economy[id];
        QStringList& row = rows.emplace_back(QStringList{resource.source.name, amountText(Estimate{resource.start})});
        for (const auto part : {&Holding::earned, &Holding::spent, &Holding::left, &Holding::lostToCap})
            row << amountText(result.estimate(holdingFigure(id, part)));
    }
    return rows;
}

std::vector<QStringList> offerTable(const JourneyResult& result) {
    std::vector<QStringList> rows{QStringList{Tr::tr("Purchase"), Tr::tr("Times bought"), Tr::tr("At the end")}};
    for (const OfferId id : wishedOffers(result)) {
        QStringList& row = rows.emplace_back(QStringList{result.plan->economy[id].source.name});
        for (const auto part : {&OfferHistory::bought, &OfferHistory::owned})
            row << amountText(
                result.estimate([id, part](const PlayerHistory& it) { return it.offers[placeOf(id)].*part; }));
    }
    return rows;
}

std::vector<QStringList> milestoneTable(const Journeys& journeys) {
    std::vector<QStringList> rows{QStringList{Tr::tr("Milestone")}};
    for (const auto& result : journeys) {
        rows.front() << (journeys.size() == 1 ? Tr::tr("Reached after") : result->name);
        for (const Milestone& milestone : milestonesOf(*result)) {
            auto row = std::ranges::find_if(rows.begin() + 1, rows.end(),
                                            [&](const QStringList& it) { return it.front() == milestone.name; });
            row = row == rows.end() ? rows.insert(row, {milestone.name}) : row;
            row->resize(rows.front().size());
            row->back() = momentText(*result, milestone.moment);
        }
    }
    for (QStringList& row : rows)
        row.resize(rows.front().size());
    return rows;
}

} // namespace steelyard
