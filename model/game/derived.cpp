#include "model/game/derived.h"

#include "model/game/character.h"
#include "model/game/container_state.h"
#include "model/game/content_objects.h"
#include "model/game/derived_value.h"
#include "model/game/inventory.h"
#include "model/game/perks.h"

namespace steelyard {
namespace {

std::shared_ptr<const Character> characterAt(const DerivedSite& site, StatDepth depth = StatDepth::Sheet) {
    return std::make_shared<const Character>(site.environment, site.path.record, CharacterView{depth});
}

Term lendEach(const DerivedSite& site, const TableId& table, std::function<Term(Compiler&, const RecordId&)> valueOf) {
    return lendByRecord(site.environment, site.path.text(), table, std::move(valueOf));
}

Term statsOf(const DerivedSite& site, StatDepth depth) {
    return lendEach(site, tables::stats, [character = characterAt(site, depth)](Compiler& c, const RecordId& stat) {
        return *character->member(c, stat.text());
    });
}

Term totalResistsOf(const DerivedSite& site) {
    return lendEach(site, tables::damageTypes, [character = characterAt(site)](Compiler& c, const RecordId& type) {
        return character->resist(c, type);
    });
}

Term slotResistsOf(const DerivedSite& site) {
    return lendEach(site, tables::slotKinds,
                    [&environment = site.environment, character = characterAt(site),
                     path = site.path](Compiler&, const RecordId& slot) {
                        return lendByRecord(environment, (path / slot).text(), tables::damageTypes,
                                            [character, slot](Compiler& c, const RecordId& type) {
                                                return character->resist(c, type, slot);
                                            });
                    });
}

Term partHealthOf(const DerivedSite& site) {
    return lendEach(site, tables::slotKinds, [character = characterAt(site)](Compiler& c, const RecordId& slot) {
        return character->partHealth(c, slot);
    });
}

Term pointsLeftOf(const DerivedSite& site) {
    return lendEach(site, tables::tracks,
                    [&environment = site.environment, id = site.path.record](Compiler& c, const RecordId& track) {
                        const std::optional<double> points = pointsLeft(c, environment, id, track);
                        return points ? Term(*points) : Term();
                    });
}

Term allAbilitiesOf(const DerivedSite& site) {
    return recordList(site.environment, site.path.text(), tables::abilities,
                      characterAt(site)->abilities(site.compiler));
}

std::vector<DerivedValue> listDerivedValues() {
    const auto number = [](const QString& id, const QString& label) { return Field(id, FieldType::Number, label); };
    const auto gauge = [](GaugeKind kind) {
        return DerivedValue{tables::items, gaugeField(kind), [kind](const DerivedSite& site) {
                                return ContainerState::read(site.compiler, site.environment,
                                                            Gear(site.environment, site.path.record))
                                    .gauge(kind)
                                    .now;
                            }};
    };
    const auto load = [](const DerivedSite& site) {
        return inventoryLoad(site.compiler, site.environment, site.path.record);
    };
    const TableId& characters = tables::characters;
    std::vector<DerivedValue> all{
        {characters, numbersBy(tables::stats, derived::natural.text(), Tr::tr("Stats with class")),
         [](const DerivedSite& site) { return statsOf(site, StatDepth::Natural); }},
        {characters, numbersBy(tables::stats, derived::sheet.text(), Tr::tr("Final stats")),
         [](const DerivedSite& site) { return statsOf(site, StatDepth::Sheet); }},
        {characters, numbersBy(tables::damageTypes, derived::totalResists.text(), Tr::tr("Resists")), totalResistsOf},
        {characters,
         numbersBy(tables::slotKinds, derived::slotResists.text(), Tr::tr("Resists by slot"))
             .of(numbersBy(tables::damageTypes, {})),
         slotResistsOf},
        {characters, numbersBy(tables::slotKinds, derived::partHealth.text(), Tr::tr("Health of body parts")),
         partHealthOf},
        {characters, numbersBy(tables::tracks, derived::pointsLeft.text(), Tr::tr("Points left")), pointsLeftOf},
        {characters, referencesTo(tables::abilities, "all_abilities", Tr::tr("Abilities")), allAbilitiesOf},
        {characters, number(derived::totalWeight.text(), Tr::tr("Weight carried")),
         [](const DerivedSite& site) { return characterAt(site)->weight(site.compiler); }},
        gauge(GaugeKind::Ammo),
        gauge(GaugeKind::Durability),
        gauge(GaugeKind::Shield),
        {tables::containers, referenceTo(tables::items, "total", Tr::tr("With upgrades")),
         [](const DerivedSite& site) {
             return makeObject<Gear>(Gear::inContainer(site.environment, site.path.record));
         }},
        {tables::inventories, number("places_used", Tr::tr("Places used")),
         [load](const DerivedSite& site) { return load(site).places; }},
        {tables::inventories, number(derived::totalWeight.text(), Tr::tr("Weight")),
         [load](const DerivedSite& site) { return load(site).weight; }},
    };
    std::ranges::move(economyValues(), std::back_inserter(all));
    return all;
}

} // namespace

void addDerivedFields(std::vector<TableSchema>& schemas) {
    for (DerivedValue& value : listDerivedValues())
        std::ranges::find(schemas, value.table, &TableSchema::id)->derived.push_back(std::move(value.def));
}

Term derivedValue(Compiler& compiler, Environment& environment, const Path& path) {
    static const std::vector<DerivedValue> all = listDerivedValues();
    const auto found = std::ranges::find_if(
        all, [&path](const DerivedValue& it) { return it.table == path.table && it.def.id == path.field; });
    return found->read({compiler, environment, path});
}

} // namespace steelyard
