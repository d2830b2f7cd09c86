// Maps, as areas.

#include "model/kits/rpgmaker/records.h"

#include "model/kits/rpgmaker/map_events.h"
#include "model/project/editing.h"

namespace steelyard::rpgmaker {
namespace {

bool canBeMet(const Database& game, const Data& encounter) {
    return !enemiesIn(game, intOf(encounter[u"troopId"])).empty() && !startingParty(game).empty();
}

/// Each of ours is the ware in the same place of the map's shops.
Data withWaresWritten(const Writer& writer, Data map) {
    const std::vector<ShopWare> wares = eventsOf(writer.game, writer.entry.number).wares;
    const QStringList places = writer.entries("shop");
    if (places.size() != std::ssize(wares))
        writer.refuse("shop", Tr::tr("a ware is a part of an event, so add or remove it in RPG Maker"));
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QString& place = places[index];
        const Entry item =
            writer.entryAt(place + "/item", writer.text(place + "/item"), {Sort::Item, Sort::Weapon, Sort::Armor});
        const std::optional<int> price = writer.value(place + "/price").isEmpty()
                                             ? std::nullopt
                                             : std::optional(intOf(writer.whole(place + "/price")));
        const ShopWare& old = wares[index];
        if (item == old.item && price == old.price)
            continue;
        if (old.place.isEmpty())
            writer.refuse(place, Tr::tr("this ware is in a common event, so change it in RPG Maker"));
        int position = 0;
        for (const int value : {kindOfGoods(item.sort, 0), item.number, price ? 1 : 0, price.value_or(0)})
            map = replacedAt(map, old.place + QStringList{QString::number(++position)}, value);
    }
    return map;
}

} // namespace

Data readMap(Reader& reader, const Entry& entry) {
    const Data& map = reader.game[entry];
    Data::List encounters;
    for (const Data& encounter : map[u"encounterList"].list()) {
        if (canBeMet(reader.game, encounter))
            encounters.emplace_back(Data::Map{{"fight", reader.link(Sort::Troop, encounter[u"troopId"])},
                                              {"weight", std::max(0, intOf(encounter[u"weight"]))}});
    }
    Data::List shop;
    for (const ShopWare& ware : eventsOf(reader.game, entry.number).wares)
        shop.push_back(compact(
            {{"item", reader.link(ware.item.sort, ware.item.number)}, {"price", ware.price ? *ware.price : Data()}}));
    return compact({{"name", reader.game.nameOf(entry)},
                    {"encounters", encounters},
                    {"steps", std::max(1, intOf(map[u"encounterStep"]))},
                    {"shop", shop}});
}

Data writeMap(Writer& writer, const Data& record) {
    writer.vouchFor("notes");
    std::vector<Data::Map> encounters;
    for (const QString& place : writer.entries("encounters"))
        encounters.push_back(
            {{"troopId", writer.entryAt(place + "/fight", writer.text(place + "/fight"), {Sort::Troop}).number},
             {"weight", writer.whole(place + "/weight", 1)}});
    const auto isHeld = [&writer](const Data& encounter) { return canBeMet(writer.game, encounter); };
    return overlaid(withWaresWritten(writer, record),
                    {{"encounterStep", writer.whole("steps", 1, 1)},
                     {"encounterList", withHeldEntries(record[u"encounterList"], isHeld, encounters, {"troopId"},
                                                       {{"regionSet", Data::List()}})}});
}

} // namespace steelyard::rpgmaker
