#include "model/base/scoped_value.h"
#include "model/game/amounts.h"
#include "model/game/content_objects.h"
#include "model/game/loot.h"
#include "model/game/record_scope.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

constexpr std::size_t maxLootPaths = 100'000;
constexpr std::size_t maxLootDepth = 20;
constexpr double maxLootCount = 1e6;

/// Sheets of drops write a chance as `1/128` or `1 in 128`.
std::optional<double> fractionIn(const QString& text) {
    static const QRegularExpression fraction(R"(\A\s*(\d+(?:\.\d+)?)\s*(?:/|in|из)\s*([1-9]\d*(?:\.\d+)?)\s*\z)");
    const QRegularExpressionMatch match = fraction.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toDouble() / match.captured(2).toDouble()) : std::nullopt;
}

class LootPlanner {
public:
    LootPlanner(Compiler& compiler, Environment& environment) : m_compiler(compiler), m_environment(environment) {}

    LootPlan plan;

    /// A table that is reached in two ways is planned once, so its guarantees count all of its draws.
    std::size_t add(const RecordId& loot) {
        if (const auto known = m_planned.constFind(loot); known != m_planned.constEnd())
            return *known;
        const auto record = m_environment.record<LootFields>(loot);
        const auto stored = record[&LootFields::entries];
        m_chain.push_back(record.path().text());
        LootPlan::Table table{.draws = static_cast<int>(record[&LootFields::draws].optional().value_or(1)),
                              .repeats = record[&LootFields::repeats]};
        for (const auto& entry : stored.entries())
            table.entries.push_back(planEntry(entry));
        addPool(record, table);
        m_chain.pop_back();

        const auto drawn = [&table](const auto& test) {
            return std::ranges::any_of(table.entries, [&](const auto& it) { return !it.chance && test(it.weight); });
        };
        if (drawn([](double) { return true; }) && !drawn([](double weight) { return weight > 0; }))
            stored.fail(Tr::tr("at least one entry needs a weight above 0"));
        if (table.repeats >= Repeats::Deck &&
            drawn([](double weight) { return weight != std::floor(weight) || weight > 1e9; }))
            stored.fail(Tr::tr("in a deck or a box, each entry's weight is the whole number of its copies"));
        const std::size_t index = m_planned[loot] = addTable(std::move(table));
        if (m_paths[index] > maxLootPaths)
            stored.fail(Tr::tr("this table has more than %1 outcomes").arg(maxLootPaths));
        return index;
    }

private:
    std::size_t addTable(LootPlan::Table table) {
        std::size_t paths = 0;
        std::size_t deepest = 1;
        for (const LootPlan::Entry& entry : table.entries) {
            paths += entry.table ? m_paths[*entry.table] : 1;
            deepest = std::max(deepest, entry.table ? m_paths[*entry.table] : 1);
        }
        m_paths.push_back(std::max(paths, deepest * table.draws));
        plan.tables.push_back(std::move(table));
        return plan.tables.size() - 1;
    }

    LootPlan::Entry planEntry(const StoredGroup<LootEntryFields>& stored) {
        LootPlan::Entry entry{.rolledAs = stored[&LootEntryFields::rolledAs].optionalId(),
                              .weight = stored[&LootEntryFields::weight].fixedNumber(m_compiler),
                              .count = stored[&LootEntryFields::count].number(),
                              .guarantee = static_cast<int>(stored[&LootEntryFields::guarantee].optional().value_or(0)),
                              .risesFrom = static_cast<int>(stored[&LootEntryFields::risesFrom].optional().value_or(2)),
                              .risesBy = fixedNumberOr(stored[&LootEntryFields::risesBy], 0)};
        entry.mostCount = stored[&LootEntryFields::mostCount].optional().value_or(entry.count);
        if (entry.weight < 0)
            stored[&LootEntryFields::weight].fail(Tr::tr("it cannot be negative"));
        if (entry.mostCount < entry.count)
            stored[&LootEntryFields::mostCount].fail(Tr::tr("the lower limit is above the upper one"));
        if (const StoredFormula chance = stored[&LootEntryFields::chance]; !chance.isEmpty())
            entry.chance = fixedNumberOr(chance, 0);
        planPrize(stored, entry);
        if (const StoredReference featured = stored[&LootEntryFields::featured]; !featured.isEmpty()) {
            const double odds = fixedNumberOr(stored[&LootEntryFields::featuredChance], 0.5);
            const LootPlan::Entry won{.prize = Path{tables::items, featured.id()}, .weight = odds, .guarantee = 2};
            const LootPlan::Entry lost{std::exchange(entry.prize, {}), entry.table, entry.rolledAs, 1 - odds};
            entry.table = addTable({std::vector{won, lost}});
        }
        return entry;
    }

    void planPrize(const StoredGroup<LootEntryFields>& stored, LootPlan::Entry& entry) {
        const StoredReference item = stored[&LootEntryFields::item];
        const StoredReference nested = stored[&LootEntryFields::nested];
        const StoredReference currency = stored[&LootEntryFields::currency];
        if (!item.isEmpty() && !nested.isEmpty())
            nested.fail(Tr::tr("an entry has an item or a table, not both"));
        if (!currency.isEmpty() && (!item.isEmpty() || !nested.isEmpty()))
            currency.fail(Tr::tr("an entry with a currency has no item or table"));
        if (!entry.rolledAs.isEmpty() && item.isEmpty())
            stored[&LootEntryFields::rolledAs].fail(Tr::tr("only an entry with an item can be rolled"));
        if (!item.isEmpty())
            entry.prize = {tables::items, item.id()};
        if (!currency.isEmpty())
            entry.prize = {tables::currencies, currency.id()};
        if (nested.isEmpty())
            return;
        if (const auto again = std::ranges::find(m_chain, Path{tables::loot, nested.id()}.text());
            again != m_chain.end())
            nested.fail(cycleCause({again, m_chain.end()}));
        if (m_chain.size() == maxLootDepth)
            nested.fail(Tr::tr("loot tables nest more than %1 deep").arg(maxLootDepth));
        entry.table = add(nested.id());
    }

    /// The formula sees the row's fields.
    Term valueFor(const Path& row, const StoredFormula& formula) {
        const QString origin = formula.path().text();
        const ParsedFormula parsed = m_environment.snapshot().parse(formula.source());
        if (!parsed)
            formula.fail(parsed.error().textWithinField());
        const ScopedValue fixed(m_compiler.mayRoll, false);
        return m_compiler.inlineFormula(**parsed, origin, RecordScope(m_environment, row, &formula.def()));
    }

    /// A row with an empty cell counts as 0.
    double numberFor(const Path& row, const StoredFormula& formula, double most) {
        const Term term = formula.isEmpty() ? 1.0 : valueFor(row, formula);
        if (term.isEmpty() || term.isBlank())
            return 0;
        double number = -1;
        if (term.known())
            number = term.isNumeric() ? term.known()->number() : fractionIn(term.known()->text()).value_or(-1);
        if (number < 0 || number > most)
            formula.fail((most == 1 ? Tr::tr("%1 has no chance from 0 to 100% here")
                                    : Tr::tr("%1 needs a number of 0 or more here"))
                             .arg(row.text()));
        return number;
    }

    Path prizeFor(const Path& row, const StoredFormula& column) {
        const Term term =
            column.isEmpty() ? makeObject<RecordObject>(m_environment, row.table, row.record) : valueFor(row, column);
        if (const auto* record = dynamic_cast<const RecordObject*>(term.object()))
            return record->place();
        if (term.isEmpty() || term.isBlank())
            return {};
        const RecordId item(term.known() ? term.known()->text() : QString());
        if (!m_environment.hasRecord(tables::items, item))
            column.fail(row.text() + ": " + noSuchRecord(tables::items, item).text());
        return {tables::items, item};
    }

    void addPool(const StoredRecord<LootFields>& record, LootPlan::Table& table) {
        const TableId pool(record[&LootFields::pool]);
        if (pool.isEmpty())
            return;
        if (!m_environment.hasTable(pool))
            record.at(&LootFields::pool).fail(noSuchTable(pool).text());
        for (const RecordId& id : m_environment.finishedMembers(pool)) {
            const Path row{pool, id};
            if (numberFor(row, record[&LootFields::poolWhere], HUGE_VAL) == 0)
                continue;
            LootPlan::Entry entry;
            if (const StoredFormula chance = record[&LootFields::poolChance]; !chance.isEmpty())
                entry.chance = numberFor(row, chance, 1);
            else
                entry.weight = numberFor(row, record[&LootFields::poolWeight], HUGE_VAL);
            if (entry.chance.value_or(entry.weight) == 0)
                continue;
            entry.count = std::max(1.0, std::round(numberFor(row, record[&LootFields::poolCount], maxLootCount)));
            entry.mostCount =
                std::max(entry.count, std::round(numberFor(row, record[&LootFields::poolMostCount], maxLootCount)));
            entry.prize = prizeFor(row, record[&LootFields::poolItem]);
            table.entries.push_back(std::move(entry));
        }
    }

    Compiler& m_compiler;
    Environment& m_environment;
    QHash<RecordId, std::size_t> m_planned;
    std::vector<std::size_t> m_paths;
    std::vector<QString> m_chain;
};

} // namespace

LootPlan planLoot(Compiler& compiler, Environment& environment, const RecordId& loot) {
    LootPlanner planner(compiler, environment);
    planner.add(loot);
    planner.plan.numberStates();
    return std::move(planner.plan);
}

} // namespace steelyard
