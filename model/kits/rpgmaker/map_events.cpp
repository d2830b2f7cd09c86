#include "model/kits/rpgmaker/map_events.h"

#include "model/kits/rpgmaker/records.h"

namespace steelyard::rpgmaker {
namespace {

enum class Command : int {
    CommonEvent = 117,
    Gold = 125,
    Items = 126,
    Weapons = 127,
    Armors = 128,
    PartyMember = 129,
    Transfer = 201,
    Battle = 301,
    Shop = 302,
    Experience = 315,
    Level = 316,
    Parameter = 317,
    Skill = 318,
    FurtherWare = 605,
};

class EventReader {
public:
    explicit EventReader(const Database& game) : m_game(game) {}

    MapEvents read(int map) {
        const Data::List& events = m_game[{Sort::Map, map}][u"events"].list();
        for (std::size_t event = 0; event < events.size(); ++event) {
            const Data::List& pages = events[event][u"pages"].list();
            for (std::size_t page = 0; page < pages.size(); ++page)
                readList(pages[page][u"list"],
                         {"events", QString::number(event + 1), "pages", QString::number(page + 1), "list"});
        }
        // The list grows as they call one another.
        for (std::size_t next = 0; next < m_called.size();)
            readList(entryOf(m_game.documents().at(commonEventsFile), m_called[next++])[u"list"], {});
        return std::move(m_found);
    }

private:
    static void addOnce(std::vector<int>& numbers, int number) {
        if (std::ranges::count(numbers, number) == 0)
            numbers.push_back(number);
    }

    void addWare(const Data& parameters, QStringList place) {
        const std::optional<Sort> sort = goodsOfKind(intOf(entryOf(parameters, 0)), 0);
        const Entry item{sort.value_or(Sort::Item), intOf(entryOf(parameters, 1))};
        const bool hasOwnPrice = intOf(entryOf(parameters, 2)) != 0;
        if (sort && m_game.has(item))
            m_found.wares.push_back(
                {item, hasOwnPrice ? std::optional(std::max(0, intOf(entryOf(parameters, 3)))) : std::nullopt,
                 std::move(place)});
    }

    void readList(const Data& list, const QStringList& place) {
        for (std::size_t index = 0; index < list.list().size(); ++index) {
            const Data& parameters = list.list()[index][u"parameters"];
            const int first = intOf(entryOf(parameters, 0));
            const int second = intOf(entryOf(parameters, 1));
            switch (static_cast<Command>(intOf(list.list()[index][u"code"]))) {
            case Command::CommonEvent:
                addOnce(m_called, first);
                break;
            case Command::PartyMember:
                if (second == 0)
                    addOnce(m_found.recruits, first);
                break;
            // With 0 first they name the map or the troop, and otherwise a variable that holds it.
            case Command::Transfer:
                if (first == 0)
                    addOnce(m_found.exits, second);
                break;
            case Command::Battle:
                if (const bool mayBeLost = entryOf(parameters, 3).isTrue(); first == 0 && !mayBeLost)
                    addOnce(m_found.battles, second);
                break;
            case Command::Shop:
            case Command::FurtherWare:
                addWare(parameters,
                        place.isEmpty() ? place : place + QStringList{QString::number(index + 1), "parameters"});
                break;
            case Command::Gold:
            case Command::Items:
            case Command::Weapons:
            case Command::Armors:
            case Command::Experience:
            case Command::Level:
            case Command::Parameter:
            case Command::Skill:
                m_found.givesThings = true;
                break;
            }
        }
    }

    const Database& m_game;
    MapEvents m_found;
    std::vector<int> m_called;
};

} // namespace

MapEvents eventsOf(const Database& game, int map) {
    return EventReader(game).read(map);
}

} // namespace steelyard::rpgmaker
