#include "model/formula/matching_rows.h"

#include "model/formula/sheet_values.h"

namespace steelyard {
namespace {

struct RowsByValue : Summary {
    std::vector<QString> ids;
    QHash<QString, std::vector<int>> byValue;
    bool isComplete = true; ///< False if a row's value fails or rolls.
};

/// The same for all values that may match each other.
QString matchKey(const Value& value) {
    const QString text = sheetText(value);
    const std::optional<double> number = sheetNumber(text);
    return number ? sheetText(*number) : text.toCaseFolded();
}

bool mentions(const Node& node, const QString& name) {
    return (node.kind == NodeKind::Name && node.text == name) ||
           std::ranges::any_of(node.children, [&](const Node& it) { return mentions(it, name); });
}

} // namespace

std::optional<std::vector<Term>> rowsThatMayMatch(Compiler& compiler, const Term& table, const QString& variable,
                                                  const Node& test) {
    if (test.kind == NodeKind::And)
        return rowsThatMayMatch(compiler, table, variable, test.children.front());
    const std::vector<Node>& parts = test.children;
    if (test.kind != NodeKind::Call || parts.size() != 3 || parts[0].text != u"matches" || !table.object() ||
        !table.object()->keepsSummaries() || !compiler.mayTakeShortCuts() ||
        compiler.scope().lookUpFunction(parts[0].text) || parts[1].kind != NodeKind::Member ||
        parts[1].children[0].kind != NodeKind::Name || parts[1].children[0].text != variable ||
        mentions(parts[2], variable))
        return std::nullopt;
    const std::optional<Value> sought = compiler.ifKnown([&] { return compiler.value(parts[2]); });
    const QString text = sought ? sheetText(sought->isEmpty() ? Value(0.0) : *sought) : QString();
    if (text.isEmpty() || QStringView(u"<>=").contains(text.front()) || hasWildcards(text))
        return std::nullopt;
    const QString& field = parts[1].text;
    const auto index = std::static_pointer_cast<const RowsByValue>(table.object()->summary("rows by " + field, [&] {
        auto made = std::make_shared<RowsByValue>();
        const int resultsBefore = compiler.resultsRead;
        for (const Term& row : compiler.elements(table)) {
            const std::optional<Value> value =
                compiler.ifKnown([&] { return compiler.settle(compiler.member(row, field)); });
            made->isComplete = made->isComplete && value;
            made->byValue[matchKey(value.value_or(Value()))].push_back(static_cast<int>(made->ids.size()));
            made->ids.push_back(row.known()->text());
        }
        made->size = made->ids.size();
        made->isReusable = compiler.resultsRead == resultsBefore;
        return made;
    }));
    if (!index->isComplete)
        return std::nullopt;
    std::vector<Term> rows;
    for (const int row : index->byValue.value(matchKey(text)))
        rows.push_back(compiler.member(table, index->ids[row]));
    return rows;
}

} // namespace steelyard
