#include "model/kits/rpgmaker/entry.h"

#include "model/project/builtin_ids.h"

namespace steelyard::rpgmaker {

const std::vector<SortFacts>& allSorts() {
    static const std::vector<SortFacts> all{{Sort::Actor, "actor", tables::characters, "Actors.json"},
                                            {Sort::Class, "class", tables::classes, "Classes.json"},
                                            {Sort::Skill, "skill", tables::abilities, "Skills.json"},
                                            {Sort::Item, "item", tables::items, "Items.json"},
                                            {Sort::Weapon, "weapon", tables::items, "Weapons.json"},
                                            {Sort::Armor, "armor", tables::items, "Armors.json"},
                                            {Sort::Enemy, "enemy", tables::characters, "Enemies.json"},
                                            {Sort::Troop, "troop", tables::fights, "Troops.json"},
                                            {Sort::State, "state", tables::statuses, "States.json"},
                                            {Sort::Map, "map", tables::areas, {}},
                                            {Sort::Element, "element", tables::damageTypes, "elements"},
                                            {Sort::SkillType, "skill_type", tables::tags, "skillTypes"},
                                            {Sort::WeaponType, "weapon_type", tables::tags, "weaponTypes"},
                                            {Sort::ArmorType, "armor_type", tables::tags, "armorTypes"},
                                            {Sort::Slot, "slot", tables::slotKinds, "equipTypes"},
                                            {Sort::Variable, "variable", tables::constants, "variables"},
                                            {Sort::Switch, "switch", tables::constants, "switches"}};
    return all;
}

const SortFacts& factsOf(Sort sort) {
    return *std::ranges::find(allSorts(), sort, &SortFacts::sort);
}

QString Entry::file() const {
    if (sort == Sort::Map)
        return QString::asprintf("Map%03d.json", number);
    return factsOf(sort).isName() ? QString() : factsOf(sort).source;
}

std::optional<int> numberIn(Sort sort, const QString& id) {
    const int number = QStringView(id).mid(factsOf(sort).prefix.size() + 1).toInt();
    return number > 0 && Entry{sort, number}.id() == id ? std::optional(number) : std::nullopt;
}

std::optional<Entry> entryAt(const Path& record) {
    for (const SortFacts& facts : allSorts()) {
        if (const auto number = facts.table == record.table ? numberIn(facts.sort, record.record.text()) : std::nullopt)
            return Entry{facts.sort, *number};
    }
    return std::nullopt;
}

} // namespace steelyard::rpgmaker
