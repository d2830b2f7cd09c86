#include "model/game/derived.h"

#include "model/game/character.h"
#include "model/game/container_state.h"
#include "model/game/content_objects.h"
#include "model/game/inventory.h"
#include "model/game/loot_odds.h"
#include "model/game/perks.h"

namespace steelyard {
namespace {

/// Where a derived value is being read.
struct DerivedSite {
    Compiler& compiler;
    Environment& environment;
    const Path& path;

    std::shared_ptr<const Character> character(StatDepth depth = StatDepth::Sheet) const {
        return std::make_shared<const Character>(environment, path.record, CharacterView{depth});
    }
    Term forEach(const TableId& table, std::function<Term(Compiler&, const RecordId&)> valueOf) const {
        return lendByRecord(environment, path.text(), table, std::move(valueOf));
    }
};

struct DerivedValue {
    TableId table;
    FieldDef def;
    std::function<Term(const DerivedSite&)> read;
};

enum class LootQuestion { Odds, MeanTries, MedianTries, Within };

class LootFunction final : public Object {
public:
    LootFunction(Environment& environment, Path path, LootQuestion question)
        : m_environment(environment), m_path(std::move(path)), m_question(question) {}

    QString path() const override { return m_path.text(); }
    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }
    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        if (arguments.size() != (takesTries() ? 2U : 1U) || !arguments.front().known() || !arguments.back().known() ||
            (takesTries() && !arguments.back().isNumeric()))
            failUsage(compiler);
        const RecordId item(arguments.front().known()->text());
        if (!m_environment.hasRecord(tables::items, item))
            compiler.fail(noSuchRecord(tables::items, item).text());
        const LootOdds odds(planLoot(compiler, m_environment, m_path.record));
        if (m_question == LootQuestion::Odds)
            return odds.longRunShare(item);
        const TriesToDrop tries = odds.triesUntil(item);
        if (takesTries())
            return tries.within(arguments.back().known()->number());
        if (!tries.everDrops())
            compiler.fail(Tr::tr("\"%1\" never drops from this table").arg(item.text()), ErrorKind::NeverReached);
        return m_question == LootQuestion::MeanTries ? tries.mean() : tries.quantile(0.5);
    }

private:
    bool takesTries() const { return m_question == LootQuestion::Within; }
    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(
            Tr::tr("write it as %1").arg(m_path.field.text() + (takesTries() ? "(items.ID, 10)" : "(items.ID)")));
    }

    Environment& m_environment;
    Path m_path;
    LootQuestion m_question;
};

Term statsOf(const DerivedSite& site, StatDepth depth) {
    return site.forEach(tables::stats, [character = site.character(depth)](Compiler& c, const RecordId& stat) {
        return *character->member(c, stat.text());
    });
}

Term totalResistsOf(const DerivedSite& site) {
    return site.forEach(tables::damageTypes, [character = site.character()](Compiler& c, const RecordId& type) {
        return character->resist(c, type);
    });
}

Term slotResistsOf(const DerivedSite& site) {
    return site.forEach(tables::slotKinds, [&environment = site.environment, character = site.character(),
                                            path = site.path](Compiler&, const RecordId& slot) {
        return lendByRecord(
            environment, (path / slot).text(), tables::damageTypes,
            [character, slot](Compiler& c, const RecordId& type) { return character->resist(c, type, slot); });
    });
}

Term partHealthOf(const DerivedSite& site) {
    return site.forEach(tables::slotKinds, [character = site.character()](Compiler& c, const RecordId& slot) {
        return character->partHealth(c, slot);
    });
}

Term pointsLeftOf(const DerivedSite& site) {
    return site.forEach(tables::tracks,
                        [&environment = site.environment, id = site.path.record](Compiler& c, const RecordId& track) {
                            const std::optional<double> points = pointsLeft(c, environment, id, track);
                            return points ? Term(*points) : Term();
                        });
}

Term allAbilitiesOf(const DerivedSite& site) {
    return recordList(site.environment, site.path.text(), tables::abilities,
                      site.character()->abilities(site.compiler));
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
    const auto loot = [](LootQuestion question) {
        return [question](const DerivedSite& site) {
            return makeObject<LootFunction>(site.environment, site.path, question);
        };
    };
    const FieldDef item = referenceTo(tables::items, "item");
    const TableId& characters = tables::characters;
    return {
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
         [](const DerivedSite& site) { return site.character()->weight(site.compiler); }},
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
        {tables::loot, number("odds", Tr::tr("Real odds")).parts({item}), loot(LootQuestion::Odds)},
        {tables::loot, number("mean_tries", Tr::tr("Mean tries")).parts({item}), loot(LootQuestion::MeanTries)},
        {tables::loot, number("median_tries", Tr::tr("Median tries")).parts({item}), loot(LootQuestion::MedianTries)},
        {tables::loot, number("within", Tr::tr("Odds within some tries")).parts({item, number("tries", {})}),
         loot(LootQuestion::Within)},
    };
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
