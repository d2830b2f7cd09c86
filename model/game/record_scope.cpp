#include "model/game/record_scope.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/builtins.h"
#include "model/formula/lexer.h"
#include "model/game/content_objects.h"
#include "model/game/growth.h"
#include "model/game/row_names.h"
#include "model/game/table_rows.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/context_names.h"
#include "model/project/editing.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

Data dataFor(const FieldDef& def, const Value& value) {
    return value.isNumeric() ? toData(value) : parseValue(def, value.text());
}

} // namespace

std::optional<Term> RecordScope::lookUpOwn(Compiler& compiler, const QString& name) const {
    if (m_site.record.isEmpty())
        return std::nullopt;
    const FieldDef* own = m_environment.fieldDef(m_site.table, FieldId(name));
    // A table, a constant or a formula of the same name may hide it, also only while it is not set.
    if (own && own->builtIn) {
        const bool hasTable = m_environment.hasTable(TableId(name));
        const bool hasConstant = m_environment.hasRecord(tables::constants, RecordId(name));
        if ((m_environment.hasRecord(tables::formulas, RecordId(name)) || hasConstant || hasTable) &&
            m_environment.reads())
            m_environment.reads()->add(Read::Kind::Field, m_site.table, m_site.record, own->id);
    }
    if (own && isOwnFieldInScope(m_environment.snapshot(), m_site, *own, contexts()))
        return RecordObject(m_environment, m_site.table, m_site.record).member(compiler, name);
    if (name == u"this")
        return makeObject<RecordObject>(m_environment, m_site.table, m_site.record);
    return std::nullopt;
}

std::optional<Term> RecordScope::lookUp(Compiler& compiler, const QString& name) const {
    if (std::optional<Term> own = lookUpOwn(compiler, name))
        return own;
    const bool isContextName = findContextName(contexts(), name) != nullptr;
    if (const Term* lent = isContextName ? m_environment.lent(name) : nullptr) {
        if (m_environment.taken)
            m_environment.taken->insert(lent->object());
        return *lent;
    }
    if (RecordId constant(name); m_environment.hasRecord(tables::constants, constant))
        return makeObject<RecordObject>(m_environment, tables::constants, std::move(constant));
    if (const std::optional<Term> formula = lookUpFunction(name))
        return formula->object()->call(compiler, {});
    if (m_environment.hasTable(TableId(name)) && !(isContextName && lookUpHiddenTable(name)))
        return makeObject<TableObject>(m_environment, TableId(name));
    if (name == fields::id.text() && !m_site.record.isEmpty())
        return m_site.record.text();
    if (!m_site.record.isEmpty() && !isContextName && fields::isOfPlace(FieldId(name)))
        return memberOfPlace(m_environment, m_site, FieldId(name));
    if (isContextName)
        compiler.fail(Tr::tr("\"%1\" has a value only while a simulation runs").arg(name), ErrorKind::MissingContext);
    if (m_site.record.isEmpty() || !seesRowNames(m_def) || builtinConstant(name))
        return std::nullopt;
    return rowName(compiler, m_environment, m_site.recordPath(), name);
}

std::optional<Term> RecordScope::lookUpHiddenTable(const QString& name) const {
    if (!m_environment.hasTable(TableId(name)))
        return std::nullopt;
    // What would hide it is noted as read.
    m_environment.fieldDef(m_site.table, FieldId(name));
    if (!isHiddenTable(m_environment.snapshot(), m_site, name, contexts()))
        return std::nullopt;
    return makeObject<TableObject>(m_environment, TableId(name));
}

std::optional<Term> RecordScope::lookUpTable(const QString& name) const {
    if (!m_environment.hasTable(TableId(name)))
        return std::nullopt;
    return makeObject<TableObject>(m_environment, TableId(name));
}

std::optional<Term> RecordScope::lookUpFunction(const QString& name) const {
    if (!m_environment.hasRecord(tables::formulas, RecordId(name)))
        return std::nullopt;
    return makeObject<RecordObject>(m_environment, tables::formulas, RecordId(name));
}

Term RecordScope::vary(Compiler& compiler, const std::vector<Variation>& variations,
                       const std::function<Term()>& body) const {
    if (!mayReadResults())
        compiler.fail(resultsForbiddenCause());
    Snapshot variant = m_environment.snapshot();
    for (const Variation& variation : variations) {
        const Object* owner = variation.owner.object();
        const Result<Path> path =
            parseNumberPath(variant, owner ? owner->path() + memberText(variation.key) : variation.key);
        if (!path)
            compiler.fail(path.error().text());
        m_environment.hasRecord(path->table, path->record);
        m_environment.fieldDef(path->table, path->field);
        const Result<Snapshot> changed = setValue(variant, *path, dataFor(variant.cell(*path)->def, variation.value));
        if (!changed)
            compiler.fail(changed.error().text());
        variant = *changed;
    }
    return m_environment.withSnapshot(std::move(variant), body);
}

std::optional<Term> RecordScope::between(Compiler& compiler, const std::array<Term, 2>& parties, const Term& level,
                                         const std::function<Term()>& body) const {
    std::vector<RecordId> ids;
    for (const Term& party : parties) {
        const auto* record = dynamic_cast<const RecordObject*>(party.object());
        if (!record || record->place().table != tables::characters || !level.known())
            return std::nullopt;
        ids.push_back(record->place().record);
    }
    const Term attacker = makeObject<Character>(m_environment, ids.front());
    const Term target = makeObject<Character>(m_environment, ids.back());
    const Compiler::Bindings names{
        {"owner", attacker}, {"attacker", attacker}, {"target", target}, {"defender", target}};
    // The named formulas that it calls find them lent, and its own text finds them as locals.
    const ScopedValue lending(m_environment.context, names);
    std::function<Term()> work = body;
    for (const auto& name : names)
        work = [&compiler, &name, inner = work] { return compiler.withLocal(name.name, name.term, inner); };
    if (level.isEmpty())
        return work();
    if (!mayReadResults())
        compiler.fail(resultsForbiddenCause());
    return m_environment.withSnapshot(withLevel(m_environment, ids, level.known()->number()), work);
}

Result<Path> parseNumberPath(const Snapshot& snapshot, const QString& text) {
    Result<Path> path = parsePath(text);
    if (!path)
        return path;
    if (path->record.isEmpty() && snapshot.record(tables::constants, RecordId(path->table.text())))
        *path = {tables::constants, RecordId(path->table.text())};
    if (path->table == tables::constants && !path->record.isEmpty() && path->field.isEmpty())
        path->field = fields::value;
    const Result<Cell> cell = snapshot.cell(*path);
    if (!cell)
        return cell.error();
    const FieldDef* top = snapshot.table(path->table)->schema().field(path->field);
    if (top && !top->keyTable.isEmpty() && !path->keys.isEmpty() &&
        !snapshot.record(top->keyTable, RecordId(path->keys.front())))
        return noSuchRecord(top->keyTable, RecordId(path->keys.front()));
    return path;
}

Path numberNamedBy(Environment& environment, const StoredFormula& path) {
    const QString text = path.source();
    // What decides where the path leads is noted too, also if it leads nowhere.
    if (const Result<Path> typed = parsePath(text)) {
        environment.hasRecord(tables::constants, RecordId(typed->table.text()));
        environment.hasRecord(typed->table, typed->record);
        const FieldDef* def = environment.fieldDef(typed->table, typed->field);
        if (def && !def->keyTable.isEmpty() && !typed->keys.isEmpty())
            environment.hasRecord(def->keyTable, RecordId(typed->keys.front()));
        if (environment.reads())
            environment.reads()->add(Read::Kind::Field, typed->table, typed->record, typed->field);
    }
    const Result<Path> found = parseNumberPath(environment.snapshot(), text);
    if (!found)
        path.fail(found.error().text());
    return *found;
}

} // namespace steelyard
