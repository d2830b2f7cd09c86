#include "model/kits/rpgmaker/playthrough.h"

#include "model/base/files.h"
#include "model/game/labels.h"
#include "model/kits/rpgmaker/map_events.h"
#include "model/kits/rpgmaker/records.h"
#include "model/kits/rpgmaker/rules.h"

#include <QDir>

#include <ranges>

namespace steelyard::rpgmaker {
namespace {

const Path playthrough{tables::journeys, RecordId(QStringLiteral("playthrough"))};

/// An area or a battle on the route.
struct Stop {
    Entry entry;
    std::optional<double> reward; ///< The experience for a fight there. Nothing for a place with only a shop.
};

double rewardOf(const Database& game, int troop) {
    double experience = 0;
    for (const int enemy : enemiesIn(game, troop))
        experience += game[{Sort::Enemy, enemy}][u"exp"].number();
    return experience;
}

std::optional<double> meanRewardOn(const Database& game, int map) {
    double sum = 0;
    double weights = 0;
    for (const Data& encounter : game[{Sort::Map, map}][u"encounterList"].list()) {
        const int troop = intOf(encounter[u"troopId"]);
        const double weight = enemiesIn(game, troop).empty() ? 0 : std::max(0, intOf(encounter[u"weight"]));
        sum += weight * rewardOf(game, troop);
        weights += weight;
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

class RouteFinder {
public:
    RouteFinder(const Database& game, QString folder) : m_game(game), m_folder(std::move(folder)) {}

    std::vector<Stop> stops;
    std::vector<int> recruits;
    bool eventsGiveThings = false;

    /// Outwards from the start, and then the maps that no event names.
    void find() {
        walkFrom(intOf(m_game.system()[u"startMapId"]), true);
        // A map may be missing only if the game has a way through its maps, which passes it by.
        if (m_walked <= 1 && !m_game.missingMaps().empty())
            refuseMissing({Sort::Map, m_game.missingMaps().front()});
        for (int map = 1; map < m_game.count(Sort::Map); ++map)
            walkFrom(map, false);
        // A shop comes before the first fights that lie beyond it.
        double least = HUGE_VAL;
        std::vector<std::pair<double, Stop>> ranked;
        for (const Stop& stop : stops | std::views::reverse) {
            least = std::min(least, stop.reward.value_or(HUGE_VAL));
            ranked.emplace_back(stop.reward.value_or(least), stop);
        }
        std::ranges::reverse(ranked);
        std::ranges::stable_sort(ranked, {}, &std::pair<double, Stop>::first);
        std::ranges::copy(ranked | std::views::values, stops.begin());
    }

private:
    [[noreturn]] void refuseMissing(const Entry& map) const {
        throw fileFailure(QDir(m_folder).filePath(map.file()), Tr::tr("there is no such file or folder"));
    }

    void walkFrom(int start, bool isOnTheWay) {
        std::vector<int> queue{start};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Entry map{Sort::Map, queue[next]};
            if (!m_seen.insert(map).second)
                continue;
            if (isOnTheWay && std::ranges::count(m_game.missingMaps(), map.number) > 0)
                refuseMissing(map);
            ++m_walked;
            if (m_game.has(map))
                std::ranges::copy(visit(map).exits, std::back_inserter(queue));
        }
    }

    MapEvents visit(const Entry& map) {
        MapEvents events = eventsOf(m_game, map.number);
        const std::optional<double> reward = meanRewardOn(m_game, map.number);
        if (reward || !events.wares.empty())
            stops.push_back({map, reward});
        for (const int number : events.battles) {
            if (const Entry troop{Sort::Troop, number};
                !enemiesIn(m_game, number).empty() && m_seen.insert(troop).second)
                stops.push_back({troop, rewardOf(m_game, number)});
        }
        recruits.insert(recruits.end(), events.recruits.begin(), events.recruits.end());
        eventsGiveThings = eventsGiveThings || events.givesThings;
        return events;
    }

    const Database& m_game;
    QString m_folder;
    std::set<Entry> m_seen;
    int m_walked = 0;
};

/// Those that change the rewards, the encounters or what may be worn, where the journey does not follow them.
bool hasTraitsOfTheRoad(const Database& game, int actor) {
    constexpr int lockSlot = 53;
    constexpr int partyAbility = 64;
    constexpr int multipliedRate = 23;
    const auto isOne = [](const Data& trait) {
        const int code = intOf(trait[u"code"]);
        return code == lockSlot || code == partyAbility ||
               (code == multipliedRate && multipliedRateIds.value(intOf(trait[u"dataId"])) == u"exr" &&
                trait[u"value"].number() != 1);
    };
    const Data& record = game[{Sort::Actor, actor}];
    return std::ranges::any_of(record[u"traits"].list(), isOne) ||
           std::ranges::any_of(game[{Sort::Class, intOf(record[u"classId"])}][u"traits"].list(), isOne);
}

void addCaveatsOfRoute(Reader& reader, const RouteFinder& route, const std::vector<int>& party, const Path& journey) {
    QStringList recruits;
    for (const int actor : route.recruits) {
        if (std::ranges::count(party, actor) == 0 && reader.game.has({Sort::Actor, actor}))
            recruits << reader.titleOf({Sort::Actor, actor});
    }
    recruits.removeDuplicates();
    if (!recruits.isEmpty())
        reader.addCaveat("recruits", Tr::tr("the actors who join the party by events: %1").arg(firstOf(recruits, 4)),
                         journey);
    for (const int map : reader.game.missingMaps()) {
        const Entry missing{Sort::Map, map};
        reader.addCaveat(missing.id() + "_missing",
                         reader.titleOf(missing) + ": " + Tr::tr("%1 is missing").arg(missing.file()), journey);
    }
    if (journey.record.isEmpty())
        return;
    if (route.eventsGiveThings)
        reader.addCaveat("gifts", Tr::tr("the gold, items, levels and skills that events give"), journey);
    for (const int actor : party) {
        if (const Entry member{Sort::Actor, actor}; hasTraitsOfTheRoad(reader.game, actor))
            reader.addCaveat(
                member.id() + "_on_the_road",
                reader.titleOf(member) + ": " + Tr::tr("its traits for rewards, encounters and locked gear"), journey);
    }
}

} // namespace

void addPlaythrough(Reader& reader, const QString& folder) {
    RouteFinder route(reader.game, folder);
    route.find();
    const std::vector<int> party = startingParty(reader.game);
    const bool hasFights =
        !party.empty() && std::ranges::any_of(route.stops, [](const Stop& it) { return it.reward.has_value(); });
    addCaveatsOfRoute(reader, route, party, hasFights ? playthrough : Path());
    Data::List stages;
    for (const auto& [entry, reward] : route.stops)
        stages.emplace_back(
            Data::Map{{entry.sort == Sort::Map ? "area" : "fight", reader.link(entry.sort, entry.number)}});
    if (!hasFights)
        return;
    Data::List companions;
    for (const int actor : party | std::views::drop(1))
        companions.push_back(reader.link(Sort::Actor, actor));
    const Path chart{tables::charts, RecordId(QStringLiteral("whole_route"))};
    reader.add(chart, studyRecord(chart));
    const Data journey = studyRecord(playthrough);
    reader.add(
        playthrough,
        overlaid(journey, compact({{"character", reader.link(Sort::Actor, party.front())},
                                   {"companions", companions},
                                   {"activities", Data::List{journey[u"activities"][u"1"].with("route", stages)}}})
                              .map()));
}

} // namespace steelyard::rpgmaker
