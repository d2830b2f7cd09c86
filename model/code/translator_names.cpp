// What names and members stand for. The order of look-up is RecordScope's.

#include "model/code/translator.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/game/content_objects.h"
#include "model/game/record_scope.h"
#include "model/project/binder.h"
#include "model/project/cell_formula.h"
#include "model/project/context_names.h"

namespace steelyard::code {
namespace {

const Expr* findIn(const Names& names, const QString& name) {
    const auto found = std::find_if(names.rbegin(), names.rend(), [&name](const auto& it) { return it.first == name; });
    return found == names.rend() ? nullptr : &found->second;
}

} // namespace

const Expr* Translator::local(const QString& name) const {
    return findIn(m_frame->locals, name);
}

Expr Translator::owner(const Node& node) {
    const Site& site = m_frame->site;
    const bool isHidden = node.kind == NodeKind::Name && site.def && !local(node.text) &&
                          isHiddenTable(m_library.environment().snapshot(), site.path, node.text, site.def->contexts);
    return isHidden ? table(TableId(node.text)) : value(node);
}

Expr Translator::name(const Node& node) {
    if (const Expr* found = local(node.text))
        return *found;
    const std::optional<Value> builtIn = builtinConstant(node.text);
    if (m_frame->site.def) {
        if (Expr found = projectName(node); found.form != Expr::Form::Missing || found.known)
            return found;
    }
    if (!builtIn)
        cannotExport(unknownNameCause(node.text));
    return literal(toData(*builtIn), *m_structures.typeOf(*builtIn));
}

/// Missing if the project has no such name.
Expr Translator::projectName(const Node& node) {
    const QString& name = node.text;
    Environment& environment = m_library.environment();
    const Site& site = m_frame->site;
    const bool hasRecord = !site.path.record.isEmpty();
    const FieldDef* own = hasRecord ? environment.fieldDef(site.path.table, FieldId(name)) : nullptr;
    if (own && isOwnFieldInScope(environment.snapshot(), site.path, *own, site.def->contexts)) {
        const bool isColumn = site.def == &cellFormulaSite() && site.record;
        const Column* other = isColumn ? m_library.workedColumn(site.path.table, *own) : nullptr;
        return other ? callColumn(*other, *site.record, &node == m_operand) : member(ownRecord(), name);
    }
    if (hasRecord && name == u"this")
        return ownRecord();
    if (findContextName(site.def->contexts, name))
        return lent(name);
    if (environment.hasRecord(tables::constants, RecordId(name)))
        return member(table(tables::constants), name);
    if (environment.hasRecord(tables::formulas, RecordId(name)))
        return callFormula(RecordId(name), {});
    if (environment.hasTable(TableId(name)))
        return table(TableId(name));
    const bool isOfRow = name == fields::id.text() || fields::isOfPlace(FieldId(name)) ||
                         (seesRowNames(site.def) && !builtinConstant(name) &&
                          rowNameShape(environment.snapshot(), site.path.table, name));
    return hasRecord && isOfRow ? member(ownRecord(), name) : Expr{Expr::Form::Missing};
}

Expr Translator::ownRecord() {
    const Site& site = m_frame->site;
    if (site.record)
        return *site.record;
    return *fixedValue(makeObject<RecordObject>(m_library.environment(), site.path.table, site.path.record), {});
}

Expr Translator::lent(const QString& name) {
    if (const Expr* given = findIn(m_frame->lent, name))
        return *given;
    const Member* member = m_structures.member(*m_structures.context(), name);
    if (!member)
        cannotExport(Tr::tr("the code has no \"%1\"").arg(name));
    auto found = std::ranges::find(m_lent, member, &decltype(m_lent)::value_type::first);
    if (found == m_lent.end()) {
        context();
        const bool isOptional = member->type.structure && member->type.structure->sort == Structure::Sort::Record;
        Variable* variable = addVariable(name, member->type, isOptional);
        variable->isTemporary = false;
        found = m_lent.emplace(found, member, variable);
    }
    return valueOf(found->second);
}

Expr Translator::table(const TableId& id) {
    Expr ids{Expr::Form::Ids, Type::wholeTable(id)};
    ids.known = makeObject<TableObject>(m_library.environment(), id);
    ids.path = id.text();
    return ids;
}

/// Nothing for a value that has no plain form, such as a character's sheet.
std::optional<Expr> Translator::fixedValue(const Term& term, const QString& path, const QString& about) {
    const std::optional<Type> type = m_structures.typeOf(term);
    if (!type)
        return std::nullopt;
    if (type->kind == Kind::List && !type->table.isEmpty())
        return table(type->table);
    const Data data = m_structures.plain(term, *type, {});
    Expr result = literal(data, *type);
    if (!path.isEmpty() && type->kind != Kind::Nothing) {
        result.form = Expr::Form::Constant;
        result.constant = &m_library.constant({path, about, *type, data});
    }
    result.known = term;
    result.path = type->kind == Kind::Id ? term.object()->path() : path;
    return result;
}

/// Nothing unless it is the same at every call. One with no plain form is Missing.
std::optional<Expr> Translator::knownMember(const Expr& owner, const QString& name) {
    Environment& environment = m_library.environment();
    const RecordScope scope(environment, m_frame->site.path, m_frame->site.def);
    Compiler compiler(m_library.stop());
    const Result<Term> term = catching(
        [&] { return compiler.within(scope, [&] { return compiler.settle(compiler.member(*owner.known, name)); }); });
    const bool isConstant =
        owner.type == Type::wholeTable(tables::constants) && environment.hasRecord(tables::constants, RecordId(name));
    if (!term || !term->known())
        return isConstant ? std::optional(call(m_library.constantFormula(RecordId(name)), {})) : std::nullopt;
    const QString path = owner.path + memberText(name);
    std::optional<Expr> plain;
    if (isConstant)
        plain = fixedValue(*term, name, aboutRecord(environment, {tables::constants, RecordId(name)}));
    else if (owner.type.kind == Kind::List && !owner.type.table.isEmpty())
        plain = fixedValue(*term, {});
    else
        plain = fixedValue(*term, QString(path).replace(u'.', u' '), path);
    if (!plain)
        plain = Expr{.form = Expr::Form::Missing, .type = Type::listOf({}), .known = *term};
    if (plain->type.kind != Kind::Id)
        plain->path = path;
    return plain;
}

Expr Translator::member(Expr owner, Expr key) {
    std::optional<Expr> known;
    if (owner.known && key.known && owner.known->object() && !key.known->isEmpty() && !key.rolls)
        known = knownMember(owner, key.known->known()->text());
    if (!known)
        return memberOfValue(std::move(owner), std::move(key));
    if (known->form != Expr::Form::Missing)
        return std::move(*known);
    // What is read from it may yet be constant, and otherwise it comes from its table.
    Result<Expr> fromTable = catching([&] { return memberOfValue(std::move(owner), std::move(key)); });
    if (!fromTable) {
        known->name = fromTable.error().cause;
        return std::move(*known);
    }
    fromTable->known = known->known;
    fromTable->path = known->path;
    return std::move(*fromTable);
}

Expr Translator::memberOfValue(Expr owner, Expr key) {
    const Type type = owner.type;
    const std::optional<QString> name = key.known ? std::optional(key.known->known()->text()) : std::nullopt;
    if (owner.form == Expr::Form::Missing)
        cannotExport(owner.name);
    if (owner.known && owner.known->isEmpty())
        throw Failure(Tr::tr("%1 is empty").arg(owner.path));
    if (isCatchingAll() && owner.mayBeEmpty && !type.recordTable().isEmpty()) {
        Expr record = held("record", std::move(owner));
        Expr isMissing = emptiness(record);
        record.mayBeEmpty = false;
        key = held("key", std::move(key));
        return choose([&] { return isMissing; }, [&] { return caught(); }, [&] { return memberOfValue(record, key); });
    }
    if (type.kind == Kind::List && !type.table.isEmpty()) {
        if (name || type.table == tables::constants)
            throw Failure{name ? ErrorKind::BadValue : ErrorKind::Limit,
                          unknownMemberCause(type.table.text(), name.value_or("[…]"))};
        return tableRow(type.table, std::move(key));
    }
    if (type.kind == Kind::List)
        return listEntry(std::move(owner), std::move(key));
    if (isCatchingAll() && !name)
        cannotCatch("[…]");
    if (name == u"max" && owner.form == Expr::Form::Member && owner.members.front()->isPool)
        return memberOf(std::move(owner.parts.front()),
                        m_structures.companion(*owner.members.front(), Member::Role::PoolMax));
    if (type.kind == Kind::Id && name == fields::id.text())
        return owner;
    if (type.kind != Kind::Id && type.kind != Kind::Structure) {
        throw Failure{name == u"max" ? ErrorKind::Limit : ErrorKind::BadValue,
                      Tr::tr("only a record has parts such as \"%1\"").arg(name.value_or("[…]"))};
    }
    owner = asStructure(std::move(owner));
    if (owner.type.structure->sort == Structure::Sort::Map)
        return mapEntry(std::move(owner), name ? literal(*name, textType) : std::move(key));
    return name ? structureMember(std::move(owner), *name) : memberByKey(std::move(owner), std::move(key));
}

Expr Translator::tableRow(const TableId& table, Expr key) {
    Expr id = key.type.isNumeric() ? toText(std::move(key)) : asId(std::move(key));
    id.type = Type::idOf(table);
    if (!isCatchingAll())
        return id;
    id = held("id", std::move(id));
    Expr sought = id;
    sought.mayBeEmpty = true;
    return choose([&] { return emptiness(asStructure(sought)); }, [&] { return caught(); }, [&] { return id; });
}

Expr Translator::listEntry(Expr list, Expr key) {
    const Type element = *list.type.element;
    if (element.kind == Kind::Nothing || !key.type.isNumeric())
        throw Failure(Tr::tr("a list's entries go by their numbers"));
    const auto entryAt = [&](Expr position) {
        Expr entry = helper("entry", element, {list, std::move(position)});
        entry.mayBeEmpty = element.emptyIsBlank;
        return entry;
    };
    if (!isCatchingAll())
        return entryAt(toNumber(std::move(key)));
    list = held("entries", std::move(list));
    const Expr position = held("position", toNumber(std::move(key)));
    const Expr isInside = both(operation(Op::GreaterOrEqual, position, numberLiteral(1)),
                               operation(Op::LessOrEqual, position, helper("length", numberType, {list})));
    Expr isThere = position.knownNumber() && *position.knownNumber() == std::floor(*position.knownNumber())
                       ? isInside
                       : both(isInside, operation(Op::Equal, position, operation(Op::Floor, position)));
    return choose([&] { return isThere; }, [&] { return entryAt(position); }, [&] { return caught(); });
}

Expr Translator::structureMember(Expr owner, const QString& name) {
    Structure& structure = *owner.type.structure;
    const Member* found = m_structures.member(structure, name, guess);
    if (!found)
        throw Failure(unknownMemberCause(structure.name, name));
    if (found->ruledRecords.empty())
        return memberOf(std::move(owner), found);
    if (guard.failed)
        cannotCatch(name);
    return call(m_library.ruledField(*found), {std::move(owner)});
}

Expr Translator::memberByKey(Expr owner, Expr key) {
    Structure& structure = *owner.type.structure;
    const Snapshot& snapshot = m_library.environment().snapshot();
    TableId keyTable = key.type.recordTable();
    if (keyTable.isEmpty() && structure.sort == Structure::Sort::Fighter)
        keyTable = tables::stats;
    QStringList names;
    if (!keyTable.isEmpty()) {
        for (const RecordPtr& record : snapshot.table(keyTable)->records())
            names << record->id.text();
    } else if (structure.sort == Structure::Sort::Record) {
        for (const FieldDef& def : snapshot.table(structure.table)->schema().fields)
            names << (def.isNumeric() || !def.builtIn ? def.id.text() : QString());
    }
    Expr read{Expr::Form::MemberByKey, numberType, {std::move(owner), toText(std::move(key))}};
    for (const QString& name : names) {
        const Member* each = name.isEmpty() ? nullptr : m_structures.member(structure, name);
        if (each && (!each->ruledRecords.empty() || each->fallback))
            cannotExport(Tr::tr("%1 depends on chance or on a fight").arg(structure.name + u'.' + name));
        if (each && each->type.kind == Kind::Number) {
            read.members.push_back(each);
            read.type.emptyIsBlank = read.type.emptyIsBlank || each->type.emptyIsBlank;
        }
    }
    if (read.members.empty())
        cannotExport(
            Tr::tr("it picks a field by a name that varies, which the code can do only among fields of numbers"));
    read.mayBeEmpty = true;
    read.rolls = std::ranges::any_of(read.parts, &Expr::rolls);
    return read;
}

Expr Translator::mapEntry(Expr map, Expr key) {
    const Member* entries = m_structures.entries(*map.type.structure);
    key = key.type.isNumeric() ? toText(std::move(key)) : converted(std::move(key), textType);
    Expr entry{Expr::Form::Entry, entries->type, {std::move(map), std::move(key)}};
    entry.members = {entries};
    entry.mayBeEmpty = true;
    entry.rolls = std::ranges::any_of(entry.parts, &Expr::rolls);
    if (entries->type.kind == Kind::List)
        return helper("list", entries->type, {std::move(entry)});
    if (entries->type.kind == Kind::Flag) {
        entry.type.kind = Kind::MaybeFlag;
        return converted(std::move(entry), flagType);
    }
    return entries->fallback ? orElse(std::move(entry), [&] { return numberLiteral(*entries->fallback); }) : entry;
}

} // namespace steelyard::code
