#include "model/game/recipes.h"

#include "model/game/gear_fields.h"
#include "model/game/loot_odds.h"

namespace steelyard {
namespace {

std::optional<Trade> tradeAt(Environment& environment, const RecordId& id, NumberField ItemFields::* price,
                             Trade::Kind kind) {
    const auto item = environment.record<ItemFields>(id);
    if (item[price].isEmpty())
        return std::nullopt;
    Trade trade{kind, item.path(), Amounts(), Amounts{Amount{item.path(), 1}}};
    addAmount(trade.takes, currencyOrMoney(environment, item[&ItemFields::currency]), item[price].number());
    if (kind == Trade::Kind::Sell)
        std::swap(trade.takes, trade.gives);
    return trade;
}

/// The best way to each item that a recipe or a timed loot table names.
class WayFinder {
public:
    WayFinder(Environment& environment, WayAim aim) : m_environment(environment), m_aim(aim) {}

    QHash<RecordId, WayPtr> ways;

    void findAll() {
        for (const RecordId& loot : m_environment.finishedMembers(tables::loot))
            offerDrops(loot);
        std::vector<Trade> recipes;
        for (const RecordId& id : builtInMembers(m_environment, tables::recipes))
            recipes.push_back(planRecipe(m_environment, id));
        // A way never holds its own item, so each round can only make ways one step deeper.
        bool hasChanged = true;
        for (std::size_t round = 0; hasChanged && round <= recipes.size(); ++round) {
            hasChanged = false;
            for (const Trade& recipe : recipes) {
                for (const auto& [output, count] : recipe.gives) {
                    if (output.table == tables::items && recipe.chance > 0)
                        hasChanged = offer(output.record, through(recipe, 1 / (count * recipe.chance))) || hasChanged;
                }
            }
        }
    }

    WayPtr bestWayTo(const RecordId& item) {
        if (ways.contains(item))
            return ways[item];
        ways.insert(item, nullptr);
        if (const std::optional<Trade> buying = buyingOf(m_environment, item))
            offer(item, through(*buying, 1));
        const auto record = m_environment.record<ItemFields>(item);
        if (const std::optional<double> seconds = record[&ItemFields::gatherTime].optional())
            offer(item, through({.kind = Trade::Kind::Gather, .source = record.path(), .seconds = *seconds}, 1));
        return ways[item];
    }

    Way through(const Trade& step, double times) {
        Way way{.step = step, .steps = times, .seconds = step.seconds * times};
        for (const auto& [resource, amount] : step.takes) {
            if (resource.table != tables::items)
                addAmount(way.cost, resource, amount * times);
            else
                way.parts.push_back({resource.record, amount * times, bestWayTo(resource.record)});
        }
        way.worth = worthOf(m_environment, way.cost);
        way.bought = step.kind == Trade::Kind::Buy ? way.worth : 0;
        for (const Way::Part& part : way.parts) {
            way.uses.insert(part.item);
            if (!way.lacks)
                way.lacks = part.way ? part.way->lacks : part.item;
            if (!part.way)
                continue;
            addAmounts(way.cost, part.way->cost, part.count);
            way.worth += part.way->worth * part.count;
            way.bought += part.way->bought * part.count;
            way.seconds += part.way->seconds * part.count;
            way.uses.unite(part.way->uses);
        }
        return way;
    }

private:
    void offerDrops(const RecordId& loot) {
        const StoredFormula time = m_environment.record<LootFields>(loot)[&LootFields::openingTime];
        if (time.isEmpty())
            return;
        Compiler compiler;
        const LootPlan plan = planLoot(compiler, m_environment, loot);
        const Trade opening{
            .kind = Trade::Kind::Gather, .source = Path{tables::loot, loot}, .seconds = fixedNumberOr(time, 0)};
        for (const RecordId& item : plan.items()) {
            if (const double count = LootOdds(plan, {tables::items, item}).meanCount(); count > 0)
                offer(item, through(opening, 1 / count));
        }
    }

    /// Lower is better.
    std::array<double, 3> rankOf(const Way& way) const {
        // Of those that lack something, the deepest shows what is really missing.
        const double lack = way.lacks ? 1 / static_cast<double>(way.uses.size()) : 0;
        return {lack, m_aim == WayAim::Gathering ? way.bought : way.worth, way.seconds};
    }

    bool isBetter(const Way& way, const Way& known) const {
        const std::array mine = rankOf(way);
        const std::array theirs = rankOf(known);
        for (std::size_t index = 0; index < mine.size(); ++index) {
            if (std::abs(mine[index] - theirs[index]) > 1e-12 * std::max(mine[index], theirs[index]))
                return mine[index] < theirs[index];
        }
        return false;
    }

    bool offer(const RecordId& item, Way way) {
        const WayPtr known = bestWayTo(item);
        const bool hasPrice = known && known->step.kind == Trade::Kind::Buy;
        if (way.uses.contains(item) || (m_aim == WayAim::Cheapest && way.step.kind == Trade::Kind::Gather && hasPrice))
            return false;
        if (known && !isBetter(way, *known))
            return false;
        ways[item] = std::make_shared<const Way>(std::move(way));
        return true;
    }

    Environment& m_environment;
    WayAim m_aim;
};

struct KnownWays final : Summary {
    QHash<RecordId, WayPtr> ways;
};

WayFinder finderFor(Environment& environment, WayAim aim) {
    const SummaryPtr known = environment.summary("ways " + QString::number(static_cast<int>(aim)), [&] {
        WayFinder finder(environment, aim);
        finder.findAll();
        auto found = std::make_shared<KnownWays>();
        found->ways = finder.ways;
        found->size = finder.ways.size() + 1;
        return found;
    });
    WayFinder finder(environment, aim);
    finder.ways = static_cast<const KnownWays&>(*known).ways;
    return finder;
}

} // namespace

Trade planRecipe(Environment& environment, const RecordId& recipe) {
    const auto record = environment.record<RecipeFields>(recipe);
    Trade trade{.source = record.path(),
                .takes = costOf(environment, record),
                .gives = fixedAmounts(record[&RecipeFields::outputs]),
                .chance = fixedNumberOr(record[&RecipeFields::chance], 1),
                .seconds = fixedNumberOr(record[&RecipeFields::time], 0)};
    addAmounts(trade.gives, fixedAmounts(record[&RecipeFields::gives]));
    return trade;
}

std::optional<Trade> buyingOf(Environment& environment, const RecordId& item) {
    if (environment.record<ItemFields>(item)[&ItemFields::notSold])
        return std::nullopt;
    return tradeAt(environment, item, &ItemFields::price, Trade::Kind::Buy);
}

std::optional<Trade> sellingOf(Environment& environment, const RecordId& item) {
    return tradeAt(environment, item, &ItemFields::sellPrice, Trade::Kind::Sell);
}

WayPtr wayTo(Environment& environment, const RecordId& item, WayAim aim) {
    return finderFor(environment, aim).bestWayTo(item);
}

Way wayOfRecipe(Environment& environment, const RecordId& recipe, WayAim aim) {
    return finderFor(environment, aim).through(planRecipe(environment, recipe), 1);
}

QString lackingCause(Environment& environment, const RecordId& item) {
    return Tr::tr("%1 cannot be had: give it a price, a time to gather, or a recipe")
        .arg(environment.title(tables::items, item));
}

} // namespace steelyard
