#include "model/kits/same_meaning.h"

#include "model/base/number_text.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"
#include "model/simulation/evaluator.h"

namespace steelyard {
namespace {

constexpr int comparedDigits = 10;

QString comparedNumber(double number) {
    return QString::number(number + 0.0, 'g', comparedDigits);
}

/// A value at a place of one project.
struct Placed {
    const Snapshot& project;
    Path path;
    const FieldDef& def;
    Data value;

    Placed operator[](const QString& key) const { return {project, path / key, *def.inside(key), value[key]}; }
    QStringList keys() const {
        QStringList all;
        for (std::size_t position = 1; position <= value.list().size(); ++position)
            all << QString::number(position);
        for (const auto& entry : isCellFormula(value) ? Data::Map() : value.map())
            all << entry.first;
        all.removeIf([this](const QString& key) { return !def.inside(key); });
        return all;
    }
};

QString meaningOfNode(const Placed& placed, const Formula& formula, const Node& node) {
    if (node.kind == NodeKind::Number)
        return comparedNumber(node.number);
    if (const std::optional<Value> fixed = fixedValueAt(placed.project, placed.path, formula.textOf(node)))
        return fixed->isNumeric() ? comparedNumber(fixed->number()) : fixed->text();
    if (node.children.empty())
        return formula.textOf(node);
    QStringList parts;
    for (const Node& child : node.children)
        parts << meaningOfNode(placed, formula, child);
    if (node.kind == NodeKind::Operator && (node.op == Op::Add || node.op == Op::Multiply))
        parts.sort();
    return QString::number(static_cast<int>(node.kind)) + u'.' + QString::number(static_cast<int>(node.op)) +
           node.text + u'(' + parts.join(u',') + u')';
}

QString meaningOfPlain(const Placed& placed) {
    Data value = placed.value;
    if (isCellFormula(value)) {
        const Result<Answer> answer = Evaluator().valueAt(placed.project, placed.path);
        value = answer ? toData(answer->value) : value;
    }
    if (value.isNumber())
        return comparedNumber(value.number());
    if (value == Data(false))
        return {};
    const ParsedFormula parsed =
        placed.def.type == FieldType::Formula && value.isText() ? placed.project.parse(value.text()) : Failure{};
    if (!parsed || (*parsed)->steps.size() > 1)
        return valueText(value);
    return meaningOfNode(placed, **parsed, (*parsed)->steps.front().value);
}

/// What an empty one stands for, where its field has no default to say so.
QString meaningOfNothing(const Placed& placed) {
    static const QStringList ones{"chance", "repeats", "targets", "stacks", "weight", "condition", "usable_when"};
    if (!placed.def.defaultValue.isEmpty() && !placed.def.id.isEmpty())
        return meaningOfPlain({placed.project, placed.path, placed.def, placed.def.defaultValue});
    if (placed.def.builtIn && placed.def.type == FieldType::Formula && ones.contains(placed.def.id.text()))
        return QStringLiteral("1");
    return placed.def.isNumeric() || placed.def.type == FieldType::Formula ? QStringLiteral("0") : QString();
}

/// Empty if it says nothing.
QString meaningOf(const Placed& placed) {
    if (placed.value.isEmpty())
        return {};
    if (!placed.def.isComposite()) {
        const QString meaning = meaningOfPlain(placed);
        return meaning == meaningOfNothing(placed) ? QString() : meaning;
    }
    QStringList parts;
    for (const QString& key : placed.keys()) {
        const QString meaning = meaningOf(placed[key]);
        if (placed.def.type == FieldType::List || !meaning.isEmpty())
            parts << (placed.def.type == FieldType::List ? QString() : key + u'=') + meaning;
    }
    parts.sort();
    return parts.isEmpty() ? QString() : u'{' + parts.join(u';') + u'}';
}

Problem cannotHold(const Path& place, const Data& nearest) {
    return {Severity::Error, place,
            nearest.isEmpty() || nearest == Data(Data::List())
                ? Tr::tr("the game's files have no place for this")
                : Tr::tr("the game's files cannot hold this; the nearest that they can is %1").arg(valueText(nearest))};
}

Problem firstDifference(const Placed& ours, const Placed& theirs);

Problem differenceOfLists(const Placed& ours, const Placed& theirs) {
    QStringList own = ours.keys();
    QStringList other = theirs.keys();
    own.removeIf([&](const QString& key) {
        const QString meaning = meaningOf(ours[key]);
        const auto twin = std::ranges::find(other, meaning, [&](const QString& it) { return meaningOf(theirs[it]); });
        if (twin == other.end())
            return false;
        other.erase(twin);
        return true;
    });
    if (own.isEmpty())
        return {Severity::Error, ours.path,
                Tr::tr("the game would also have %1").arg(valueText(theirs[other.front()].value))};
    // An entry that has no counterpart at all is named as a whole.
    if (own.size() > other.size())
        return cannotHold(ours[own.back()].path, {});
    return firstDifference(ours[own.front()], theirs[other.front()]);
}

Problem firstDifference(const Placed& ours, const Placed& theirs) {
    if (ours.def.type == FieldType::List)
        return differenceOfLists(ours, theirs);
    for (const QString& key : ours.def.isComposite() ? ours.keys() + theirs.keys() : QStringList()) {
        if (meaningOf(ours[key]) != meaningOf(theirs[key]))
            return firstDifference(ours[key], theirs[key]);
    }
    return cannotHold(ours.path, theirs.value);
}

Placed placedIn(const Snapshot& project, const Path& field) {
    const Table& table = *project.table(field.table);
    const FieldDef& def = *table.schema().field(field.field);
    return {project, field, def, table.inheritedValue(*table.find(field.record), def)};
}

} // namespace

std::optional<Value> fixedValueAt(const Snapshot& project, const Path& place, const QString& formula) {
    const Result<Answer> answer = Evaluator().evaluate(project, {.formula = formula, .site = place, .mayRoll = false});
    return answer ? std::optional(answer->value) : std::nullopt;
}

std::optional<Problem> differenceInMeaning(const Snapshot& project, const Snapshot& game, const Path& field) {
    const Placed ours = placedIn(project, field);
    // The project's rules and constants give both their meaning.
    const Placed theirs{project, field, ours.def, placedIn(game, field).value};
    if (ours.value == theirs.value || meaningOf(ours) == meaningOf(theirs))
        return std::nullopt;
    return firstDifference(ours, theirs);
}

} // namespace steelyard
