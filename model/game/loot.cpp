#include "model/game/loot.h"

#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

constexpr std::size_t maxLootPaths = 100'000;
constexpr std::size_t maxLootDepth = 20;

class LootPlanner {
public:
    LootPlanner(Compiler& compiler, Environment& environment) : m_compiler(compiler), m_environment(environment) {}

    LootPlan plan;

    /// A table that is reached in two ways is planned once, so its guarantees count all of its draws.
    std::size_t add(const RecordId& loot) {
        if (const auto known = m_planned.constFind(loot); known != m_planned.constEnd())
            return *known;
        const auto stored = m_environment.record<LootFields>(loot)[&LootFields::entries];
        m_chain.push_back(stored.path().recordPath().text());
        std::vector<LootPlan::Entry> entries;
        std::size_t paths = 0;
        for (const auto& entry : stored.entries()) {
            entries.push_back(planEntry(entry));
            paths += entries.back().table ? m_paths[*entries.back().table] : 1;
        }
        if (paths > maxLootPaths)
            stored.fail(Tr::tr("this table has more than %1 outcomes").arg(maxLootPaths));
        if (!entries.empty() && std::ranges::none_of(entries, [](const LootPlan::Entry& it) { return it.weight > 0; }))
            stored.fail(Tr::tr("at least one entry needs a chance above 0"));
        m_chain.pop_back();
        m_paths.push_back(std::max<std::size_t>(paths, 1));
        plan.tables.push_back(std::move(entries));
        return m_planned[loot] = plan.tables.size() - 1;
    }

private:
    LootPlan::Entry planEntry(const StoredGroup<LootEntryFields>& stored) {
        LootPlan::Entry entry{.weight = stored[&LootEntryFields::weight].fixedNumber(m_compiler),
                              .count = static_cast<qint64>(stored[&LootEntryFields::count].number())};
        if (entry.weight < 0)
            stored[&LootEntryFields::weight].fail(Tr::tr("it cannot be negative"));
        if (const auto guarantee = stored[&LootEntryFields::guarantee]; !guarantee.isEmpty()) {
            entry.guarantee = static_cast<int>(guarantee.number());
            entry.counter = plan.counters++;
        }
        const auto nested = stored[&LootEntryFields::nested];
        if (!stored[&LootEntryFields::item].isEmpty()) {
            entry.item = stored[&LootEntryFields::item].id();
            if (!nested.isEmpty())
                nested.fail(Tr::tr("an entry has an item or a table, not both"));
        } else if (!nested.isEmpty()) {
            if (const auto again = std::ranges::find(m_chain, Path{tables::loot, nested.id()}.text());
                again != m_chain.end())
                nested.fail(cycleCause({again, m_chain.end()}));
            if (m_chain.size() == maxLootDepth)
                nested.fail(Tr::tr("loot tables nest more than %1 deep").arg(maxLootDepth));
            entry.table = add(nested.id());
        }
        return entry;
    }

    Compiler& m_compiler;
    Environment& m_environment;
    QHash<RecordId, std::size_t> m_planned;
    std::vector<std::size_t> m_paths;
    std::vector<QString> m_chain;
};

void addDraws(const LootPlan& plan, std::size_t table, const LootDraw& soFar, std::vector<LootDraw>& draws) {
    const std::vector<LootPlan::Entry>& entries = plan.tables[table];
    if (entries.empty())
        draws.push_back(soFar);
    const auto due = std::ranges::find_if(
        entries, [&](const auto& it) { return it.guarantee > 0 && soFar.after[it.counter] + 1 >= it.guarantee; });
    double total = 0;
    for (const LootPlan::Entry& entry : entries)
        total += entry.weight;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const double guaranteed = entry == due ? 1 : 0;
        const double share = due == entries.end() ? entry->weight / total : guaranteed;
        if (share == 0)
            continue;
        LootDraw draw{soFar.probability * share, entry->item, soFar.count * entry->count, soFar.entry, soFar.after};
        draw.count = std::min<qint64>(draw.count, 1'000'000'000);
        if (table + 1 == plan.tables.size())
            draw.entry = entry - entries.begin();
        for (const LootPlan::Entry& other : entries) {
            if (other.guarantee > 0)
                draw.after[other.counter] =
                    &other == &*entry ? 0 : std::min(draw.after[other.counter] + 1, other.guarantee - 1);
        }
        if (entry->table)
            addDraws(plan, *entry->table, draw, draws);
        else
            draws.push_back(std::move(draw));
    }
}

} // namespace

std::vector<LootDraw> LootPlan::draws(const PityCounters& pity) const {
    std::vector<LootDraw> all;
    addDraws(*this, tables.size() - 1, {.count = 1, .after = pity}, all);
    return all;
}

std::vector<RecordId> LootPlan::items() const {
    std::vector<RecordId> ids;
    for (auto table = tables.rbegin(); table != tables.rend(); ++table) {
        for (const Entry& entry : *table) {
            if (!entry.item.isEmpty() && std::ranges::count(ids, entry.item) == 0)
                ids.push_back(entry.item);
        }
    }
    return ids;
}

LootPlan planLoot(Compiler& compiler, Environment& environment, const RecordId& loot) {
    LootPlanner planner(compiler, environment);
    planner.add(loot);
    return std::move(planner.plan);
}

QHash<RecordId, qint64> openLoot(const LootPlan& plan, qint64 times, Seed seed) {
    QHash<RecordId, qint64> got;
    SampledChance chance(seed, 1);
    PityCounters pity(plan.counters);
    for (qint64 opened = 0; opened < times; ++opened) {
        const std::vector<LootDraw> draws = plan.draws(pity);
        double left = chance.uniform({}, 0, 1);
        const auto drawn = std::find_if(draws.begin(), draws.end() - 1,
                                        [&left](const LootDraw& it) { return (left -= it.probability) < 0; });
        got[drawn->item] += drawn->item.isEmpty() ? 1 : drawn->count;
        pity = drawn->after;
    }
    return got;
}

} // namespace steelyard
