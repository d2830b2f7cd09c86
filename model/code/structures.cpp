#include "model/code/structures.h"

#include "model/base/scoped_value.h"
#include "model/code/lent_examples.h"
#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/game/record_scope.h"
#include "model/project/context_names.h"
#include "model/project/shape.h"

namespace steelyard::code {
namespace {

using Sort = Structure::Sort;

/// A fighter has these for every key, and the game may leave out those that are 0.
bool countsFromZero(const Structure& owner, const QString& map) {
    const bool isLent = owner.sort == Sort::Fighter || owner.sort == Sort::Lent;
    return isLent && (QStringList{"statuses", "ranks", "resists", "stock", "amounts"}.contains(map) ||
                      (owner.sort == Sort::Lent && findJourneyCount(map)));
}

const FieldDef* gatheredLinks(const Snapshot& snapshot, const QString& name) {
    for (const TableId& table : {tables::characters, tables::classes, tables::items, tables::statuses, tables::perks,
                                 tables::bodies, tables::upgrades}) {
        const FieldDef* def = snapshot.table(table)->schema().field(FieldId(name));
        def = def && def->type == FieldType::List ? &def->element() : def;
        if (def && def->type == FieldType::Reference)
            return def;
    }
    return nullptr;
}

} // namespace

void cannotExport(const QString& cause) {
    throw Failure{ErrorKind::Limit, cause};
}

Structures::Structures(Environment& environment)
    : m_environment(environment), m_context(add({Sort::Context, "context"})) {}

Structure* Structures::fighter() {
    Structure*& known = m_shared["fighter"];
    if (!known) {
        known = add({Sort::Fighter, "fighter", tables::characters, findContextName(callerContexts(), "owner")});
        for (const RecordId& id : m_environment.finishedMembers(tables::characters))
            known->examples.push_back(makeObject<Character>(m_environment, id));
        known->members.push_back({known, fields::id.text(), Type::idOf(tables::characters)});
    }
    return known;
}

Structure* Structures::record(const TableId& table) {
    Structure*& known = m_shared["table " + table.text()];
    if (!known) {
        known = add({Sort::Record, table.text(), table});
        for (const RecordId& id : m_environment.finishedMembers(table))
            known->examples.push_back(makeObject<RecordObject>(m_environment, table, id));
        known->members.push_back({known, fields::id.text(), Type::idOf(table)});
    }
    return known;
}

Structure* Structures::modifier() {
    Structure*& known = m_shared["modifier"];
    if (!known) {
        known = made("modifier");
        known->members = {{known, "operation", textType}, {known, "amount", numberType}, {known, "stacks", numberType}};
    }
    return known;
}

Structure* Structures::open(const QString& name) {
    Structure*& known = m_shared["open " + name];
    return known ? known : known = add({Sort::Lent, name});
}

Structure* Structures::lent(const FieldDef& def) {
    const bool isMap = def.type == FieldType::Map && !def.keyTable.isEmpty();
    return add({isMap ? Sort::Map : Sort::Lent, def.id.text(), def.keyTable, &def,
                lentExamples(m_environment, def.id.text())});
}

const Member* Structures::member(Structure& structure, const QString& name, const Type& guess) {
    const auto isIt = [&name](const Member& it) { return it.name == name && it.role == Member::Role::Plain; };
    if (const auto found = std::ranges::find_if(structure.members, isIt); found != structure.members.end())
        return &*found;
    std::optional<Member> described = describe(structure, name, guess);
    return described ? &structure.members.emplace_back(std::move(*described)) : nullptr;
}

const Member* Structures::companion(const Member& of, Member::Role role) {
    Structure& owner = *of.owner;
    for (const Member& known : owner.members) {
        if (known.of == &of && known.role == role)
            return &known;
    }
    Member made{&owner, of.name + "_max", numberType, role, &of};
    if (role == Member::Role::Keys) {
        const TableId& table = of.type.structure->table;
        made = {&owner, of.name + "_keys", Type::listOf(table.isEmpty() ? textType : Type::idOf(table)), role, &of};
    } else if (role == Member::Role::Changes) {
        made = {&owner, of.name + "_changes", Type::listOf(Type::of(modifier())), role, &of};
    }
    while (owner.sort != Sort::Lent && defOf(owner, made.name))
        made.name += u'_';
    return &owner.members.emplace_back(made);
}

/// Null for a member that no field describes, and nothing if there is no such member.
std::optional<const FieldDef*> Structures::defOf(const Structure& structure, const QString& name) {
    const Snapshot& snapshot = m_environment.snapshot();
    const auto ifAny = [](const FieldDef* def) { return def ? std::optional(def) : std::nullopt; };
    switch (structure.sort) {
    case Sort::Context:
        return ifAny(findContextName(callerContexts(), name));
    case Sort::Map:
        return &structure.def->element();
    case Sort::Group:
        return ifAny(structure.def->part(name));
    case Sort::Lent:
        if (structure.def && structure.def->type == FieldType::SubRecord)
            return snapshot.record(structure.table, RecordId(name)) ? nullptr : ifAny(structure.def->part(name));
        return structure.name == u"journey" && lentRecordTable(snapshot, Shape::ofField(*structure.def), name).isEmpty()
                   ? memberShape(snapshot, Shape::ofField(*structure.def), name)->shape.def
                   : nullptr;
    case Sort::Fighter:
        if (snapshot.record(tables::stats, RecordId(name)))
            return nullptr;
        if (const FieldDef* part = structure.def->part(name))
            return part;
        break;
    case Sort::Record:
        if (const FieldDef* derived = snapshot.table(structure.table)->schema().derivedField(FieldId(name));
            derived && !m_environment.fieldDef(structure.table, FieldId(name)))
            return derived;
        break;
    case Sort::Made:
        return std::nullopt;
    }
    if (const FieldDef* def = m_environment.fieldDef(structure.table, FieldId(name)))
        return def;
    const bool isOfRow = rowNameShape(snapshot, structure.table, name) ||
                         (structure.sort == Sort::Record && fields::isOfPlace(FieldId(name)));
    return isOfRow ? std::optional<const FieldDef*>(nullptr) : std::nullopt;
}

std::optional<Member> Structures::describe(Structure& structure, const QString& name, const Type& guess) {
    const std::optional<const FieldDef*> found = defOf(structure, name);
    if (!found)
        return std::nullopt;
    const FieldDef* def = *found;
    const Snapshot& snapshot = m_environment.snapshot();
    const bool isRecord = structure.sort == Sort::Record || structure.sort == Sort::Fighter;
    const auto typed = [&](const Type& type) { return Member{&structure, name, type}; };
    if (def && def->readsResults)
        cannotExport(Tr::tr("it reads a simulation's result"));
    if (structure.sort == Sort::Context) {
        if (def->type == FieldType::Reference)
            return typed(def->table == tables::tracks ? Type::idOf(def->table) : Type::of(record(def->table)));
        return typed(Type::of(Shape::ofField(*def).isFighter() ? fighter() : lent(*def)));
    }
    if (structure.sort == Sort::Record && !def && (name == fields::above.text() || name == fields::below.text()))
        cannotExport(Tr::tr("it reads the row above or below"));
    if (structure.sort == Sort::Fighter && def && def == structure.def->part("items"))
        return typed(Type::listOf(Type::of(record(tables::items))));
    if (structure.name == u"fighter all") {
        const FieldDef* link = gatheredLinks(snapshot, name);
        return link ? std::optional(typed(Type::listOf(Type::idOf(link->table)))) : std::nullopt;
    }
    if (const TableId table = structure.sort == Sort::Lent && structure.def
                                  ? lentRecordTable(snapshot, Shape::ofField(*structure.def), name)
                                  : TableId();
        !table.isEmpty())
        return typed(Type::idOf(table));

    Member member = typed({});
    std::vector<Term> values;
    const bool mayBeRule = def && (def->type == FieldType::Formula || def->type == FieldType::Variant);
    for (const Term& example : structure.examples) {
        for (const QString& key : structure.sort == Sort::Map ? keysOf(structure, example) : QStringList{name}) {
            const Result<Term> value = read(example, key);
            const bool varies = value ? value->live() != nullptr : value.error().kind == ErrorKind::MissingContext;
            if (mayBeRule && varies && !isRecord)
                cannotExport(Tr::tr("%1 depends on chance or on a fight").arg(example.object()->path() + u'.' + key));
            if (mayBeRule && varies)
                member.ruledRecords.emplace_back(*example.object()->id());
            else if (value && value->known())
                values.push_back(*value);
        }
    }
    const bool isStat = structure.sort == Sort::Fighter && snapshot.record(tables::stats, RecordId(name));
    member.isPool = isStat && statKind(m_environment, RecordId(name)) != StatKind::Plain;
    member.type = isStat ? numberType : typeOf(def, values, (structure.name + u' ' + name).trimmed(), guess);
    if (structure.sort == Sort::Lent && structure.table == tables::variables && (!def || name == u"number"))
        member.fallback = values.empty() ? 0 : values.front().known()->number();
    if (member.type.structure && countsFromZero(structure, name))
        member.type.structure->members.push_back({.owner = member.type.structure, .type = numberType, .fallback = 0.0});
    return member;
}

Type Structures::typeOf(const FieldDef* def, const std::vector<Term>& values, const QString& name, const Type& guess) {
    switch (def ? def->type : FieldType::Any) {
    case FieldType::Boolean:
        if (!def->emptyIsBlank)
            return flagType;
        break;
    case FieldType::Text:
    case FieldType::Choice:
        return textType;
    case FieldType::Reference:
        return Type::idOf(def->table);
    case FieldType::List:
        return Type::listOf(typeOf(&def->element(), elementsOf(values), name, guess));
    case FieldType::Map:
        return Type::of(add({name == u"fighter all" ? Sort::Lent : Sort::Map, name, def->keyTable, def, values}));
    case FieldType::SubRecord:
        return Type::of(add({Sort::Group, name, {}, def, values}));
    default:
        break;
    }
    std::optional<Type> all = Type();
    for (const Term& value : values) {
        const std::optional<Type> own = typeOf(value);
        all = all && own ? joined(*all, *own) : std::nullopt;
    }
    if (!all)
        cannotExport(Tr::tr("\"%1\" holds values of different kinds, such as numbers and text").arg(name));
    all->emptyIsBlank = all->emptyIsBlank || (def && def->emptyIsBlank);
    if (all->isFlag() && all->emptyIsBlank)
        return {.kind = Kind::Number, .emptyIsBlank = true};
    return all->kind == Kind::Nothing ? *joined(*all, guess) : *all;
}

std::optional<Type> Structures::typeOf(const Term& term) {
    if (term.isEmpty())
        return Type{.emptyIsBlank = term.isBlank()};
    if (term.isNumeric())
        return term.isBoolean() ? flagType : numberType;
    const Object* object = term.object();
    if (!object)
        return textType;
    if (const Result<Path> path = object->id() ? parsePath(object->path()) : Failure{})
        return Type::idOf(path->table);
    if (dynamic_cast<const TableObject*>(object))
        return Type::wholeTable(TableId(object->path()));
    Compiler compiler;
    const std::optional<std::vector<Term>> entries = object->elements(compiler);
    if (!entries || object->text().startsWith(u'{'))
        return std::nullopt;
    std::optional<Type> all;
    for (const Term& entry : *entries) {
        const std::optional<Type> own = entry.known() ? typeOf(entry) : std::nullopt;
        all = own ? joined(all.value_or(*own), *own) : own;
        if (!all)
            return std::nullopt;
    }
    return Type::listOf(all.value_or(Type()));
}

std::vector<Term> Structures::elementsOf(const std::vector<Term>& lists) {
    std::vector<Term> all;
    for (const Term& list : lists) {
        Compiler compiler;
        compiler.mayRoll = true;
        const RecordScope scope(m_environment);
        // A list that fails spoils only what reads it.
        std::ignore = catching([&] {
            return compiler.within(scope, [&] {
                std::ranges::copy_if(compiler.elements(list), std::back_inserter(all), &Term::known);
                return Term();
            });
        });
    }
    return all;
}

QStringList Structures::keysOf(const Structure& map, const Term& example) {
    QStringList keys;
    if (dynamic_cast<const CompositeObject*>(example.object())) {
        for (const Term& key : elementsOf({example}))
            keys << key.known()->text();
    } else {
        for (const RecordId& id : m_environment.members(map.table))
            keys << id.text();
    }
    return keys;
}

Result<Term> Structures::read(const Term& owner, const QString& name) {
    Compiler compiler;
    compiler.mayRoll = true;
    const RecordScope scope(m_environment);
    return catching(
        [&] { return compiler.within(scope, [&] { return compiler.settle(compiler.member(owner, name)); }); });
}

Data Structures::plain(const Term& term, const Type& type, const Needs& needs) {
    if (!term.known() || term.isEmpty())
        return {};
    const Value& value = *term.known();
    switch (type.kind) {
    case Kind::Nothing:
        return {};
    case Kind::Number:
        return value.isNumeric() ? Data::fromNumber(value.number()) : Data();
    case Kind::Flag:
    case Kind::MaybeFlag:
        return value.isNumeric() ? Data(value.number() != 0) : Data();
    case Kind::Text:
    case Kind::Id:
        return value.text();
    case Kind::List: {
        Data::List entries;
        for (const Term& entry : elementsOf({term}))
            entries.push_back(plain(entry, *type.element, needs));
        return entries;
    }
    case Kind::Structure:
        break;
    }
    Structure& structure = *type.structure;
    if (structure.sort == Sort::Map)
        return plainMap(term, structure, needs);
    Data::Map members;
    if (!type.recordTable().isEmpty() && term.object() && term.object()->id())
        members.emplace_back(fields::id.text(), *term.object()->id());
    for (const Member& each : structure.members) {
        const bool isId = !members.empty() && each.name == members.front().first;
        if (Data part = needs.members.contains(&each) && !isId ? plainMember(term, each, needs) : Data();
            !part.isEmpty())
            members.emplace_back(each.name, std::move(part));
    }
    return members;
}

Data Structures::plainMember(const Term& owner, const Member& member, const Needs& needs) {
    if (member.role == Member::Role::Changes || !owner.object())
        return {};
    // At rest a pool is full, so its value is also its maximum.
    const Result<Term> value = read(owner, member.of ? member.of->name : member.name);
    return value ? plain(*value, member.type, needs) : Data();
}

Data Structures::plainMap(const Term& term, Structure& map, const Needs& needs) {
    const auto entry =
        std::ranges::find_if(map.members, [&needs](const Member& it) { return needs.members.contains(&it); });
    Data::Map entries;
    if (entry == map.members.end())
        return entries;
    const auto named = needs.keys.find(&*entry);
    const QStringList outright = named == needs.keys.end() ? QStringList() : named->second;
    for (const QString& key : needs.anyKeys.contains(&*entry) ? keysOf(map, term) : outright) {
        const Result<Term> value = read(term, key);
        Data part = value ? plain(*value, entry->type, needs) : Data();
        const bool goesWithoutSaying = entry->fallback == part.number() && !outright.contains(key);
        if (!part.isEmpty() && !goesWithoutSaying)
            entries.emplace_back(key, std::move(part));
    }
    return entries;
}

} // namespace steelyard::code
