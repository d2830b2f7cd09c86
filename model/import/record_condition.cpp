#include "model/import/record_condition.h"

#include "model/formula/lexer.h"
#include "model/inspection/column_values.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/simulation/evaluator.h"

namespace steelyard {
namespace {

/// Of `a.key` or `a["key"]`. Empty for any other index.
QString keyText(const Node& node) {
    if (node.kind == NodeKind::Member)
        return node.text;
    return node.children.back().kind == NodeKind::Text ? node.children.back().text : QString();
}

struct NamedStat {
    Span span;
    RecordId stat;
};

/// `unknown` are the places of the names that mean nothing else.
void findStats(const Node& node, const std::vector<Failure>& unknown, std::vector<NamedStat>& found) {
    const bool isMember = node.kind == NodeKind::Member || node.kind == NodeKind::Index;
    const auto isStats = [](const Node& it) { return it.kind == NodeKind::Name && it.text == tables::stats.text(); };
    if (isMember && isStats(node.children.front())) {
        found.push_back({node.span, RecordId(keyText(node))});
    } else if (node.kind == NodeKind::Name && std::ranges::count(unknown, node.focus, &Failure::span) > 0) {
        found.push_back({node.span, RecordId(node.text)});
    } else if (!isMember) {
        for (const Node& child : node.children)
            findStats(child, unknown, found);
    }
}

/// In a formula `stats.speed` is the stat's own record. Here it stands for what the grid shows in that column.
QString withStatColumns(const Snapshot& snapshot, const FormulaSite& site, QString condition) {
    const ParsedFormula parsed = snapshot.parse(condition);
    const bool isCharacter = site.path.table == tables::characters;
    if (!parsed || (!isCharacter && site.path.table != tables::classes))
        return condition;
    std::vector<NamedStat> found;
    for (const Step& step : (*parsed)->steps)
        findStats(step.value, bindFormula(snapshot, site, condition).errors, found);
    std::ranges::sort(found, std::greater(), [](const NamedStat& it) { return it.span.start; });
    for (const auto& [span, stat] : found) {
        const QString key = memberText(stat.text());
        const QString base = "stats" + key + ".base";
        const QString fallback =
            isCharacter ? "if(is_empty(this.class), " + base + ", default(this.class.stats" + key + ", " + base + "))"
                        : base;
        if (snapshot.record(tables::stats, stat))
            condition.replace(span.start, span.length, "default(this.stats" + key + ", " + fallback + u')');
    }
    return condition;
}

} // namespace

Result<std::vector<bool>> recordsWhere(const Snapshot& snapshot, const TableId& table, const QString& condition,
                                       const std::stop_token& stop) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    const FieldDef def{.type = FieldType::Computed};
    const FormulaSite site{{table}, &def};
    const QString formula = withStatColumns(snapshot, site, condition);
    if (const Binding binding = bindFormula(snapshot, site, formula); !binding.errors.empty())
        return Failure{formula == condition ? binding.errors.front().textWithinField() : binding.errors.front().cause};
    const std::vector<std::optional<Value>> values = columnValues(snapshot, table, formula, stop);
    const bool hasNoAnswer = std::ranges::none_of(values, &std::optional<Value>::has_value);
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
