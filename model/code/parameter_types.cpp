#include "model/code/parameter_types.h"

#include "model/formula/builtins.h"
#include "model/game/rule_fields.h"
#include "model/project/context_names.h"
#include "model/project/shape.h"

namespace steelyard::code {
namespace {

/// Gathers how one name is used.
class Usage {
public:
    Usage(Library& library, QString name, int depth = 0)
        : m_library(library), m_snapshot(library.environment().snapshot()), m_name(std::move(name)), m_depth(depth) {}

    void inFormula(const RecordId& formula) {
        constexpr int deepest = 8;
        const ParsedFormula parsed =
            m_snapshot.parse(m_snapshot.value(Path{tables::formulas, formula, fields::text}).text());
        if (!parsed || m_depth > deepest)
            return;
        for (const Step& step : (*parsed)->steps) {
            inNode(step.value);
            if (step.name == m_name)
                break;
        }
    }

    void inNode(const Node& node) {
        for (std::size_t index = 0; index < node.children.size(); ++index) {
            const Node& part = node.children[index];
            if (part.kind == NodeKind::Name && part.text == m_name)
                note(node, index);
            else
                inNode(part);
        }
    }

    Type type() const {
        if (m_element)
            return Type::listOf(*m_element);
        if (!m_members.isEmpty())
            return Type::of(structureWithMembers());
        if (m_isNumber)
            return numberType;
        return m_like.value_or(m_isCondition ? flagType : numberType);
    }

    bool isOnlyKey() const { return m_isKey && m_members.isEmpty(); }

private:
    void note(const Node& parent, std::size_t index) {
        const auto& parts = parent.children;
        const bool isEquality =
            parent.kind == NodeKind::Operator && (parent.op == Op::Equal || parent.op == Op::NotEqual);
        if (parent.kind == NodeKind::Member) {
            m_members << parent.text;
        } else if (parent.kind == NodeKind::Index && index == 1) {
            m_isKey = true;
            noteLike(keyTypeOf(parts[0]));
        } else if (parent.kind == NodeKind::Index) {
            parts[1].kind == NodeKind::Text ? void(m_members << parts[1].text) : void(m_element = numberType);
        } else if (parent.kind == NodeKind::Each && index == 1) {
            Usage entry(m_library, parent.text, m_depth + 1);
            entry.inNode(parent);
            m_element = entry.type();
        } else if (isEquality) {
            noteLike(typeOf(parts[1 - index]));
        } else if (parent.kind == NodeKind::Call && index > 0) {
            noteArgument(parts.front().text, Arguments(parts).subspan(1), index - 1);
        } else if (parent.kind == NodeKind::Operator && parent.op != Op::Not) {
            m_isNumber = true;
        } else {
            m_isCondition = m_isCondition || parent.kind != NodeKind::Each || index == 2;
        }
    }

    void noteArgument(const QString& callee, Arguments arguments, std::size_t index) {
        if (m_snapshot.record(tables::formulas, RecordId(callee))) {
            const Data names = m_snapshot.value(Path{tables::formulas, RecordId(callee), fields::parameters});
            if (index < names.list().size()) {
                const QString own = std::exchange(m_name, names.list()[index].text());
                ++m_depth;
                inFormula(RecordId(callee));
                --m_depth;
                m_name = own;
            }
            return;
        }
        const Builtin* builtin = findBuiltin(callee);
        const QString name = builtin ? builtin->name : QString();
        const BuiltinFamily family = builtin ? builtin->family : BuiltinFamily::Plain;
        if (family == BuiltinFamily::Tag || family == BuiltinFamily::Status)
            index == 0 ? void(m_members << (family == BuiltinFamily::Tag ? "tags" : "statuses")) : noteLike(textType);
        else if (name == u"if")
            m_isCondition = m_isCondition || (index % 2 == 0 && index + 1 < arguments.size());
        else if (index == 2 && (name == u"lookup" || name == u"find_row"))
            noteLike(arguments[1].text == fields::id.text() ? keyTypeOf(arguments[0])
                                                            : typeOfField(arguments[1].text, arguments[0].text));
        else if ((name == u"same" || name == u"default") && arguments.size() == 2)
            noteLike(typeOf(arguments[1 - index]));
        else if (name == u"lower" || name == u"contains" || name == u"concat")
            noteLike(textType);
        else if ((family == BuiltinFamily::Aggregate && arguments.size() == 1) || (name == u"entry" && index == 0))
            m_element = numberType;
        else
            m_isNumber = m_isNumber || (family != BuiltinFamily::Choice && name != u"is_empty");
    }

    void noteLike(const std::optional<Type>& type) { m_like = m_like ? m_like : type; }

    std::optional<Type> typeOf(const Node& node) const {
        if (node.kind == NodeKind::Text)
            return textType;
        if (node.kind == NodeKind::Name && builtinConstant(node.text).value_or(Value()).isBoolean())
            return flagType;
        if (node.kind == NodeKind::Name)
            return m_snapshot.value(Path{tables::constants, RecordId(node.text)} / &ConstantFields::type) ==
                           Data("text")
                       ? std::optional(textType)
                       : std::nullopt;
        if (node.kind != NodeKind::Member)
            return std::nullopt;
        const TableId table(node.children[0].text);
        return m_snapshot.record(table, RecordId(node.text)) ? Type::idOf(table) : typeOfField(node.text, {});
    }

    /// With no such table, of any table's field that has the name.
    std::optional<Type> typeOfField(const QString& field, const QString& tableName) const {
        for (const auto& table : m_snapshot.tables()) {
            const bool isMeant =
                m_snapshot.table(TableId(tableName)) ? table->id().text() == tableName : !table->records().empty();
            const FieldDef* def = isMeant ? table->schema().field(FieldId(field)) : nullptr;
            if (def && def->type == FieldType::Reference)
                return Type::idOf(def->table);
            if (def)
                return def->type == FieldType::Text || def->type == FieldType::Choice ? textType : numberType;
        }
        return field == fields::id.text() ? std::optional(textType) : std::nullopt;
    }

    /// A table whose records are numbered, and a list, take numbers.
    Type keyTypeOf(const Node& owner) const {
        const auto isNumbered = [](const RecordPtr& it) { return Value(it->id.text()).spelledNumber().has_value(); };
        if (const Table* table = owner.kind == NodeKind::Name ? m_snapshot.table(TableId(owner.text)) : nullptr)
            return std::ranges::all_of(table->records(), isNumbered) ? numberType : Type::idOf(table->id());
        const auto isList = [&owner](const auto& table) {
            const FieldDef* def = table->schema().field(FieldId(owner.text));
            return def && def->type == FieldType::List && !table->records().empty();
        };
        const bool isPosition = owner.kind == NodeKind::Member ? std::ranges::any_of(m_snapshot.tables(), isList)
                                                               : !findContextName(callerContexts(), owner.text);
        return isPosition ? numberType : textType;
    }

    Structure* structureWithMembers() const {
        const auto hasAll = [this](const Shape& shape) {
            return std::ranges::all_of(
                m_members, [&](const QString& it) { return memberShape(m_snapshot, shape, it).has_value(); });
        };
        // The table that it is named after comes first, and then one whose records have values there.
        const auto likeness = [&](const Table& table) {
            const auto isFilled = [&table](const QString& field) {
                return std::ranges::any_of(table.records(),
                                           [&](const RecordPtr& it) { return !(*it)[FieldId(field)].isEmpty(); });
            };
            const QString id = table.id().text();
            const bool isNamesake = m_name.size() > 2 && id.size() <= m_name.size() + 2 &&
                                    id.startsWith(m_name.chopped(1), Qt::CaseInsensitive);
            return std::tuple(isNamesake, std::ranges::count_if(m_members, isFilled), !table.schema().builtIn);
        };
        const Table* best = nullptr;
        for (const auto& table : m_snapshot.tables()) {
            if (!table->records().empty() && table->schema().group != TableGroup::Hidden &&
                hasAll({Shape::Kind::Record, table->id()}) && (!best || likeness(*table) > likeness(*best)))
                best = table.get();
        }
        Structures& structures = m_library.structures();
        const bool isNamed = best && best->id() != tables::characters && std::get<0>(likeness(*best));
        if (!isNamed && hasAll(Shape::ofField(*findContextName(callerContexts(), "owner"))) &&
            !structures.fighter()->examples.empty())
            return structures.fighter();
        return best ? structures.record(best->id()) : structures.open(m_name);
    }

    Library& m_library;
    const Snapshot& m_snapshot;
    QString m_name;
    int m_depth;
    QStringList m_members;
    std::optional<Type> m_element;
    std::optional<Type> m_like;
    bool m_isKey = false;
    bool m_isNumber = false;
    bool m_isCondition = false;
};

} // namespace

bool isOnlyKey(Library& library, const RecordId& formula, std::size_t parameter) {
    const std::vector<QString> names =
        library.environment().record<NamedFormulaFields>(formula)[&NamedFormulaFields::parameters].entries();
    if (parameter >= names.size())
        return false;
    Usage usage(library, names[parameter]);
    usage.inFormula(formula);
    return usage.isOnlyKey();
}

std::vector<Type> guessParameterTypes(Library& library, const RecordId& formula) {
    std::vector<Type> types;
    for (const QString& name :
         library.environment().record<NamedFormulaFields>(formula)[&NamedFormulaFields::parameters].entries()) {
        Usage usage(library, name);
        usage.inFormula(formula);
        types.push_back(usage.type());
    }
    return types;
}

} // namespace steelyard::code
