#include "model/inspection/recipe_report.h"

namespace steelyard {
namespace {

QString howText(Environment& environment, const Way* way) {
    if (!way)
        return Tr::tr("cannot be had");
    const Path& source = way->step.source;
    if (way->step.kind == Trade::Kind::Buy)
        return Tr::tr("bought");
    if (source.table == tables::items)
        return Tr::tr("gathered");
    return (source.table == tables::loot ? Tr::tr("drops from %1") : Tr::tr("recipe: %1"))
        .arg(environment.title(source.table, source.record));
}

class TreeMaker {
public:
    explicit TreeMaker(Environment& environment) : m_environment(environment) {}

    RecipeNode nodeOf(const Path& record, const QString& title, const Way* way, double count) {
        // Materials that are shared at every step would double the tree each time.
        constexpr int mostNodes = 500;
        RecipeNode node{.record = record, .title = title, .how = howText(m_environment, way), .isLacking = !way};
        if (!way)
            return node;
        Amounts fee = way->step.kind == Trade::Kind::Craft ? way->step.takes : Amounts();
        std::erase_if(fee, [](const Amount& it) { return it.resource.table == tables::items; });
        QStringList terms;
        if (!fee.empty())
            terms << Tr::tr("fee %1").arg(amountsText(m_environment, fee));
        if (way->step.chance < 1)
            terms << Tr::tr("chance %1").arg(roundedText(way->step.chance * 100, 3) + u'%');
        node.terms = terms.join(", ");
        Amounts cost;
        addAmounts(cost, way->cost, count);
        QStringList total;
        if (!cost.empty() || way->seconds == 0)
            total << Tr::tr("costs %1").arg(amountsText(m_environment, cost));
        if (way->seconds > 0)
            total << durationText(way->seconds * count);
        node.total =
            way->lacks ? Tr::tr("lacks %1").arg(m_environment.title(tables::items, *way->lacks)) : total.join(", ");
        m_nodes += static_cast<int>(way->parts.size());
        if (m_nodes > mostNodes && !way->parts.empty()) {
            node.terms = Tr::tr("its materials are not shown");
            return node;
        }
        for (const Way::Part& part : way->parts) {
            const Path item{tables::items, part.item};
            node.parts.push_back(nodeOf(item, amountsText(m_environment, {Amount{item, part.count * count}}),
                                        part.way.get(), part.count * count));
        }
        return node;
    }

private:
    Environment& m_environment;
    int m_nodes = 0;
};

ItemCost itemCostOf(Environment& environment, const RecordId& item) {
    const WayPtr cheapest = wayTo(environment, item, WayAim::Cheapest);
    ItemCost row{
        .item = item, .name = environment.title(tables::items, item), .how = howText(environment, cheapest.get())};
    if (cheapest && cheapest->lacks) {
        row.how = Tr::tr("lacks %1").arg(environment.title(tables::items, *cheapest->lacks));
    } else if (cheapest) {
        row.cost = cheapest->worth;
        row.costText = amountsText(environment, cheapest->cost);
    }
    if (const WayPtr gathering = wayTo(environment, item, WayAim::Gathering);
        gathering && !gathering->lacks && gathering->seconds > 0)
        row.seconds = gathering->seconds;
    if (const std::optional<Trade> sale = sellingOf(environment, item))
        row.sale = amountsText(environment, sale->gives);
    return row;
}

} // namespace

std::vector<QStringList> RecipeReport::table() const {
    std::vector<QStringList> rows{QStringList{Tr::tr("Item"), Tr::tr("Cheapest cost"), Tr::tr("How"),
                                              Tr::tr("Time to gather"), Tr::tr("Sells for")}};
    for (const ItemCost& row : items)
        rows.push_back(
            {row.name, row.costText, row.how, row.seconds ? durationText(*row.seconds) : QString(), row.sale});
    return rows;
}

Result<RecipeReport> recipeReport(Evaluator& evaluator, const Snapshot& snapshot) {
    return catching([&] {
        Environment environment(snapshot, evaluator.reads);
        QSet<Path> named;
        for (const RecordId& id : builtInMembers(environment, tables::recipes)) {
            const Trade recipe = planRecipe(environment, id);
            for (const Amounts* amounts : {&recipe.takes, &recipe.gives})
                std::ranges::for_each(*amounts, [&named](const Amount& it) { named.insert(it.resource); });
        }
        RecipeReport report{.loops = findMoneyLoops(environment, evaluator.execution().stop)};
        for (const RecordId& item : environment.members(tables::items)) {
            if (named.contains({tables::items, item}))
                report.items.push_back(itemCostOf(environment, item));
        }
        return report;
    });
}

Result<RecipeNode> recipeTree(Evaluator& evaluator, const Snapshot& snapshot, const Path& record, WayAim aim) {
    return catching([&] {
        Environment environment(snapshot, evaluator.reads);
        if (record.table == tables::items) {
            const WayPtr way = wayTo(environment, record.record, aim);
            return TreeMaker(environment).nodeOf(record, environment.title(record.table, record.record), way.get(), 1);
        }
        const Way way = wayOfRecipe(environment, record.record, aim);
        const QString made = way.step.gives.empty() ? Tr::tr("nothing") : amountsText(environment, way.step.gives);
        return TreeMaker(environment).nodeOf(record, made, &way, 1);
    });
}

} // namespace steelyard
