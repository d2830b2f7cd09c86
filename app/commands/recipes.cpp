#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/inspection/recipe_report.h"

namespace steelyard {
namespace {

void printRecipeNode(const RecipeNode& node, qsizetype depth) {
    printLine(QString(2 * depth, u' ') + node.title + ": " + node.how +
              (node.terms.isEmpty() ? QString() : ", " + node.terms) +
              (node.total.isEmpty() ? QString() : "; " + node.total));
    for (const RecipeNode& part : node.parts)
        printRecipeNode(part, depth + 1);
}

Data recipeNodeJson(const RecipeNode& node) {
    Data::List parts;
    std::ranges::transform(node.parts, std::back_inserter(parts), recipeNodeJson);
    return Data::Map{{"record", node.record.text()}, {"title", node.title}, {"how", node.how},
                     {"terms", node.terms},          {"total", node.total}, {"parts", parts}};
}

Data recipesJson(const RecipeReport& report) {
    const auto orNull = [](const std::optional<double>& value) { return value ? Data::fromNumber(*value) : Data(); };
    Data::List items;
    for (const ItemCost& row : report.items)
        items.emplace_back(Data::Map{{"item", row.item.text()},
                                     {"cheapest_cost", orNull(row.cost)},
                                     {"how", row.how},
                                     {"time_to_gather", orNull(row.seconds)}});
    Data::List loops;
    for (const MoneyLoop& loop : report.loops)
        loops.emplace_back(Data::Map{{"place", loop.place.text()},
                                     {"cost", Data::fromNumber(loop.cost)},
                                     {"takings", Data::fromNumber(loop.takings)},
                                     {"text", loop.sentence}});
    return Data::Map{{"items", items}, {"loops", loops}};
}

} // namespace

void runRecipes(Invocation& call) {
    Reading reading(call);
    QString subject;
    bool gathers = false;
    call.positional("PATH", Tr::tr("An item or a recipe, to print its tree"), subject, Need::Optional);
    call.flag("--gather", Tr::tr("The tree that buys least, in place of the cheapest"), gathers);
    call.parse();
    Evaluator evaluator = reading.evaluator();
    if (!subject.isEmpty()) {
        const Path path = reading.require(parsePath(subject));
        if ((path.table != tables::items && path.table != tables::recipes) || path.record.isEmpty() ||
            !path.field.isEmpty())
            refuse(Tr::tr("write it as %1").arg("items.ID, recipes.ID"));
        const RecipeNode tree = reading.require(
            recipeTree(evaluator, reading.snapshot(), path, gathers ? WayAim::Gathering : WayAim::Cheapest));
        if (reading.wantsJson())
            printJson(recipeNodeJson(tree));
        else
            printRecipeNode(tree, 0);
        return;
    }
    const RecipeReport report = reading.require(recipeReport(evaluator, reading.snapshot()));
    if (reading.wantsJson()) {
        printJson(recipesJson(report));
        return;
    }
    printTable(report.table());
    for (const MoneyLoop& loop : report.loops)
        printLine(loop.sentence + " (" + loop.place.text() + u')');
}

} // namespace steelyard
