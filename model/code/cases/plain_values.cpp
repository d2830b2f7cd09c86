#include "model/code/cases/plain_values.h"

#include "model/game/content_objects.h"
#include "model/game/gear.h"

namespace steelyard::code {
namespace {

class PlainPool final : public Object {
public:
    PlainPool(Term current, Term max) : m_current(std::move(current)), m_max(std::move(max)) {}

    QString path() const override { return QStringLiteral("pool"); }
    std::optional<Term> settle(Compiler& /*compiler*/) const override { return m_current; }
    std::optional<Term> member(Compiler& /*compiler*/, const QString& name) const override {
        return name == u"max" ? std::optional(m_max) : std::nullopt;
    }

private:
    Term m_current;
    Term m_max;
};

class PlainStructure final : public Object {
public:
    PlainStructure(Environment& environment, const Structure& structure, QHash<QString, Term> parts, Term keys = {})
        : m_environment(environment), m_structure(structure), m_parts(std::move(parts)), m_keys(std::move(keys)) {}

    QString path() const override { return id() ? Path{m_structure.table, RecordId(*id())}.text() : m_structure.name; }

    std::optional<QString> id() const override {
        const Term id = isMap() ? Term() : m_parts.value(fields::id.text());
        return id.isEmpty() || m_structure.table.isEmpty() ? std::nullopt : std::optional(id.known()->text());
    }

    std::optional<std::vector<Term>> elements(Compiler& compiler) const override {
        return isMap() ? std::optional(compiler.elements(m_keys)) : std::nullopt;
    }

    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        const Member* member = find(isMap() ? QString() : name);
        if (!member)
            return std::nullopt;
        if (id() && name == fields::id.text())
            return *id();
        if (id() && std::ranges::count(member->ruledRecords, RecordId(*id())) > 0)
            return ruled(compiler, *member);
        Term given = m_parts.value(name);
        if (member->isPool)
            return makeObject<PlainPool>(given, companion(*member, Member::Role::PoolMax));
        if (member->type.structure && member->type.structure->sort == Structure::Sort::Map) {
            const auto* map = dynamic_cast<const PlainStructure*>(given.object());
            return makeObject<PlainStructure>(m_environment, *member->type.structure,
                                              map ? map->m_parts : QHash<QString, Term>(),
                                              companion(*member, Member::Role::Keys));
        }
        if (!given.isEmpty())
            return given;
        return member->fallback ? Term(*member->fallback) : termOf(m_environment, {}, member->type, {});
    }

private:
    bool isMap() const { return m_structure.sort == Structure::Sort::Map; }

    const Member* find(const QString& name) const {
        const auto found = std::ranges::find(m_structure.members, name, &Member::name);
        return found == m_structure.members.end() ? nullptr : &*found;
    }

    Term companion(const Member& of, Member::Role role) const {
        const auto found = std::ranges::find_if(m_structure.members,
                                                [&](const Member& it) { return it.of == &of && it.role == role; });
        return found == m_structure.members.end() ? Term() : m_parts.value(found->name);
    }

    Term ruled(Compiler& c, const Member& member) const {
        Term own = *RecordObject(m_environment, m_structure.table, RecordId(*id())).member(c, member.name);
        const std::vector<Term> changes = c.elements(companion(member, Member::Role::Changes));
        if (changes.empty())
            return own;
        const std::vector<Option>& options =
            declared<ItemChangeFields>().defOf(declared<ItemChangeFields>().operation).options;
        ChangedField changed{c.toNumber(own, {})};
        for (const Term& change : changes) {
            const QString operation = c.member(change, QStringLiteral("operation")).known()->text();
            changed.add(c, static_cast<ChangeOperation>(std::ranges::find(options, operation, &Option::id)->value),
                        c.member(change, QStringLiteral("amount")));
        }
        return changed.total(c);
    }

    Environment& m_environment;
    const Structure& m_structure;
    QHash<QString, Term> m_parts;
    Term m_keys;
};

} // namespace

Term termOf(Environment& environment, const Data& value, const Type& type, const NumberSource& number) {
    if (type.kind == Kind::List && !type.table.isEmpty())
        return makeObject<TableObject>(environment, type.table);
    if (type.kind == Kind::List) {
        std::vector<Term> entries;
        for (const Data& entry : value.list())
            entries.push_back(termOf(environment, entry, *type.element, number));
        return makeObject<ListObject>(QStringLiteral("list(…)"), std::move(entries));
    }
    if (value.isEmpty() && type.kind == Kind::Flag)
        return false;
    if (value.isEmpty())
        return type.emptyIsBlank ? Value::blank() : Value();
    if (value.isNumber())
        return number(value.number());
    if (value.isBoolean())
        return value.isTrue();
    if (value.isText())
        return type.kind == Kind::Id ? makeObject<RecordObject>(environment, type.table, RecordId(value.text()))
                                     : value.text();
    const Structure& structure = *type.structure;
    QHash<QString, Term> parts;
    for (const auto& [name, part] : value.map()) {
        const auto member = std::ranges::find(structure.members,
                                              structure.sort == Structure::Sort::Map ? QString() : name, &Member::name);
        parts.insert(name, termOf(environment, part, member->type, number));
    }
    return makeObject<PlainStructure>(environment, structure, std::move(parts));
}

std::vector<double> numbersIn(const Data& value) {
    std::vector<double> numbers;
    if (value.isNumber())
        numbers.push_back(value.number());
    for (const Data& entry : value.list())
        std::ranges::copy(numbersIn(entry), std::back_inserter(numbers));
    for (const auto& entry : value.map())
        std::ranges::copy(numbersIn(entry.second), std::back_inserter(numbers));
    return numbers;
}

Data withNumbers(const Data& value, std::span<const double>& numbers) {
    if (value.isNumber())
        return Data::fromNumber(std::exchange(numbers, numbers.subspan(1)).front());
    if (value.isList()) {
        Data::List entries;
        for (const Data& entry : value.list())
            entries.push_back(withNumbers(entry, numbers));
        return entries;
    }
    if (!value.isMap())
        return value;
    Data::Map entries;
    for (const auto& [key, entry] : value.map())
        entries.emplace_back(key, withNumbers(entry, numbers));
    return entries;
}

} // namespace steelyard::code
