#include "model/import/record_condition.h"

#include "model/formula/lexer.h"
#include "model/inspection/column_values.h"
#include "model/project/builtin_ids.h"
#include "model/project/name_advice.h"
#include "model/project/typed_formula.h"
#include "model/simulation/evaluator.h"

namespace steelyard {
namespace {

/// Of `a.key` or `a["key"]`. Empty for any other index.
QString keyText(const Node& node) {
    if (node.kind == NodeKind::Member)
        return node.text;
    return node.children.back().kind == NodeKind::Text ? node.children.back().text : QString();
}

/// In a formula `stats.speed` is the stat's own record. Here it stands for what the grid shows in that column.
void findStatColumns(const Snapshot& snapshot, const Node& node, std::vector<const Node*>& found) {
    const bool isMember = node.kind == NodeKind::Member || node.kind == NodeKind::Index;
    const auto isStats = [](const Node& it) { return it.kind == NodeKind::Name && it.text == tables::stats.text(); };
    if (isMember && isStats(node.children.front()) && snapshot.record(tables::stats, RecordId(keyText(node))))
        found.push_back(&node);
    for (const Node& child : isMember ? std::span<const Node>() : node.children)
        findStatColumns(snapshot, child, found);
}

QString withStatColumns(const Snapshot& snapshot, const TableId& table, QString condition) {
    const ParsedFormula parsed = snapshot.parse(condition);
    if (!parsed || (table != tables::characters && table != tables::classes))
        return condition;
    std::vector<const Node*> found;
    for (const Step& step : (*parsed)->steps)
        findStatColumns(snapshot, step.value, found);
    std::ranges::sort(found, std::greater(), [](const Node* it) { return it->span.start; });
    for (const Node* node : found)
        condition.replace(node->span.start, node->span.length, "this" + memberText(keyText(*node)));
    return condition;
}

} // namespace

Result<std::vector<bool>> recordsWhere(const Snapshot& snapshot, const TableId& table, const QString& condition,
                                       const StopToken& stop) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    const FieldDef def{.type = FieldType::Computed};
    const FormulaSite site{{table}, &def};
    const Result<QString> typed = typedFormula(snapshot, site, condition);
    if (!typed)
        return Failure{typed.error().cause};
    const QString formula = withStatColumns(snapshot, table, *typed);
    if (const std::vector<Failure> errors = formulaErrors(snapshot, site, formula); !errors.empty())
        return Failure{formula == condition ? errors.front().textWithinField() : errors.front().cause};
    const std::vector<std::optional<Value>> values = columnValues(snapshot, table, formula, stop);
    const bool hasNoAnswer = std::ranges::none_of(values, [](const auto& it) { return it.has_value(); });
    Evaluator evaluator(std::make_shared<SimulationCache>(), {}, {1, stop});
    std::vector<bool> holds;
    for (const std::optional<Value>& value : values) {
        const Path record{table, snapshot.table(table)->records()[holds.size()]->id};
        holds.push_back(value && (value->isNumeric() ? value->number() != 0 : !value->isEmpty()));
        if (value)
            continue;
        const Result<Answer> answer =
            evaluator.evaluate(snapshot, {.formula = formula, .mayRoll = false, .subject = record});
        if (!answer && (hasNoAnswer || answer.error().kind != ErrorKind::BadValue))
            return Failure{record.text() + ": " + answer.error().cause};
    }
    return holds;
}

} // namespace steelyard
