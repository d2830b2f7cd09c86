#include "model/rules/derived.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/character.h"
#include "model/rules/content_objects.h"
#include "model/rules/inventory.h"
#include "model/rules/loot_odds.h"
#include "model/rules/perks.h"

namespace steelyard {
namespace {

class LootFunction final : public Object {
public:
    LootFunction(Environment& environment, Path path) : m_environment(environment), m_path(std::move(path)) {}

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
        if (m_path.field.text() == u"odds")
            return odds.longRunShare(item);
        const TriesToDrop tries = odds.triesUntil(item);
        if (takesTries())
            return tries.within(arguments.back().known()->number());
        if (!tries.everDrops())
            compiler.fail(Tr::tr("\"%1\" never drops from this table").arg(item.text()), ErrorKind::NeverReached);
        return m_path.field.text() == u"mean_tries" ? tries.mean() : tries.quantile(0.5);
    }

private:
    bool takesTries() const { return m_path.field.text() == u"within"; }
    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(
            Tr::tr("write it as %1").arg(m_path.field.text() + (takesTries() ? "(items.ID, 10)" : "(items.ID)")));
    }

    Environment& m_environment;
    Path m_path;
};

Term characterValue(Compiler& compiler, Environment& environment, const Path& path) {
    const QString& name = path.field.text();
    const auto character = std::make_shared<const Character>(
        environment, path.record, Outlook{path.field == fields::natural ? StatDepth::Natural : StatDepth::Sheet});
    const auto each = [&](const TableId& table, std::function<Term(Compiler&, const RecordId&)> valueOf) {
        return lendByRecord(environment, path.text(), table, std::move(valueOf));
    };
    if (name == u"total_weight")
        return character->weight(compiler);
    if (name == u"all_abilities")
        return recordList(environment, path.text(), tables::abilities, character->abilities(compiler));
    if (name == u"total_resists")
        return each(tables::damageTypes,
                    [character](Compiler& c, const RecordId& type) { return character->resist(c, type); });
    if (name == u"part_health")
        return each(tables::slotKinds,
                    [character](Compiler& c, const RecordId& slot) { return character->partHealth(c, slot); });
    if (name == u"points_left") {
        return each(tables::tracks, [&environment, id = path.record](Compiler& c, const RecordId& track) {
            const std::optional<double> points = pointsLeft(c, environment, id, track);
            return points ? Term(*points) : Term();
        });
    }
    if (name == u"slot_resists") {
        return each(tables::slotKinds, [&environment, character, path](Compiler&, const RecordId& slot) {
            return lendByRecord(
                environment, (path / slot).text(), tables::damageTypes,
                [character, slot](Compiler& c, const RecordId& type) { return character->resist(c, type, slot); });
        });
    }
    return each(tables::stats,
                [character](Compiler& c, const RecordId& stat) { return *character->member(c, stat.text()); });
}

} // namespace

Term derivedValue(Compiler& compiler, Environment& environment, const Path& path) {
    if (path.table == tables::characters)
        return characterValue(compiler, environment, path);
    if (path.table == tables::items)
        return *Gear(environment, path.record).member(compiler, path.field.text());
    if (path.table == tables::containers)
        return makeObject<Gear>(Gear::inContainer(environment, path.record));
    if (path.table == tables::loot)
        return makeObject<LootFunction>(environment, path);
    const InventoryLoad load = inventoryLoad(compiler, environment, path.record);
    return path.field.text() == u"places_used" ? load.places : load.weight;
}

} // namespace steelyard
