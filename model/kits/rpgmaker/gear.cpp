// Weapons and armour.

#include "model/kits/rpgmaker/records.h"

#include "model/kits/rpgmaker/traits.h"

namespace steelyard::rpgmaker {
namespace {

constexpr std::array goods{Sort::Item, Sort::Weapon, Sort::Armor};

} // namespace

Data readGear(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    const bool isWeapon = entry.sort == Sort::Weapon;
    const int slot = intOf(record[u"etypeId"]);
    const QString armorKind =
        slot > 1 && reader.game.has({Sort::Slot, slot}) ? "armor_" + QString::number(slot) : "unworn";
    Data::List modifiers;
    for (int parameter = 0; parameter < parameterIds.size(); ++parameter) {
        if (const int bonus = intOf(entryOf(record[u"params"], parameter)); bonus != 0)
            modifiers.emplace_back(Data::Map{{"stat", parameterIds[parameter]}, {"amount", bonus}});
    }
    Data::Map fields = namesOf(record);
    fields.insert(fields.end(), {{"kind", isWeapon ? "weapon" : armorKind},
                                 {"gear_type", isWeapon ? reader.link(Sort::WeaponType, record[u"wtypeId"])
                                                        : reader.link(Sort::ArmorType, record[u"atypeId"])},
                                 {"price", std::max(0, intOf(record[u"price"]))},
                                 {"modifiers", modifiers},
                                 {"description", record[u"description"]}});
    return withTraitsRead(reader, entry, compact(std::move(fields)));
}

Data writeGear(Writer& writer, const Data& record) {
    writer.vouchFor("tags");
    const Data changed = overlaid(withTraitsWritten(writer, writer.withNames(record)),
                                  {{"price", writer.whole("price")}, {"description", writer.text("description")}});
    if (writer.entry.sort == Sort::Weapon)
        return changed.with("wtypeId", writer.numberAt("gear_type", Sort::WeaponType));
    const std::optional<int> slot = numberIn(Sort::Armor, writer.text("kind"));
    return overlaid(changed, {{"atypeId", writer.numberAt("gear_type", Sort::ArmorType)},
                              {"etypeId", slot ? Data(*slot) : record[u"etypeId"]}});
}

std::optional<Sort> goodsOfKind(int kind, int first) {
    return kind >= first && kind - first < std::ssize(goods) ? std::optional(goods[kind - first]) : std::nullopt;
}

int kindOfGoods(Sort sort, int first) {
    return first + static_cast<int>(std::ranges::find(goods, sort) - goods.begin());
}

} // namespace steelyard::rpgmaker
