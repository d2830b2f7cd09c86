#include "model/code/library.h"

#include "model/base/scoped_value.h"
#include "model/code/parameter_types.h"
#include "model/code/translator.h"
#include "model/game/content_objects.h"
#include "model/game/gear_fields.h"
#include "model/project/binder.h"

namespace steelyard::code {
namespace {

bool isChangedByUpgrades(const Snapshot& snapshot, const QString& field) {
    const auto names = [&field](const Data& it) { return it[fieldKey(&ItemChangeFields::field)].text() == field; };
    const auto changes = [&names](const RecordPtr& it) {
        return names(it->fields) || std::ranges::any_of(it->fields[fieldKey(&UpgradeFields::changes)].list(), names);
    };
    return std::ranges::any_of(snapshot.table(tables::upgrades)->records(), changes) ||
           std::ranges::any_of(snapshot.table(tables::affixes)->records(), changes);
}

} // namespace

Path textOfFormula(const RecordId& id) {
    return Path{tables::formulas, id} / &NamedFormulaFields::text;
}

Stored storedAt(Environment& environment, const Path& path) {
    Stored stored = environment.field(path.table, path.record, path.field);
    for (const QString& key : path.keys)
        stored = stored[key];
    return stored;
}

QString aboutRecord(Environment& environment, const Path& record) {
    const QString title = environment.title(record.table, record.record);
    const QString notes = environment.snapshot().value(record / fields::notes).text();
    return ((title == record.record.text() ? QString() : title) + u'\n' + notes).trimmed();
}

Function& Library::add(Function head, const Write& write) {
    std::list<Function> made;
    Translator translator(made.emplace_back(std::move(head)), *this);
    translator.finish(write(translator));
    m_functions.splice(m_functions.end(), made);
    return m_functions.back();
}

void Library::refuseCycle(const QString& key) const {
    constexpr std::size_t deepestCalls = 60;
    if (std::ranges::count(m_underWay, key) > 0)
        cannotExport(cycleCause(m_underWay));
    if (m_underWay.size() > deepestCalls)
        cannotExport(Tr::tr("formulas lead into one another more than %1 deep").arg(deepestCalls));
}

Function& Library::once(const QString& key, const std::function<Function&()>& make) {
    if (!m_others.contains(key)) {
        refuseCycle(key);
        const ScopedValue restoring(m_underWay, m_underWay);
        m_underWay.push_back(key);
        Result<Function*> made = catching([&] { return &make(); });
        m_others.emplace(key, std::move(made));
    }
    return *orThrow(m_others.at(key));
}

Function& Library::formula(const RecordId& id, const std::vector<Type>& arguments) {
    // A record is passed as a structure if the formula reads its fields, and otherwise by its id.
    std::vector<Type> types = arguments;
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (types[i].kind == Kind::Id && !isOnlyKey(*this, id, i))
            types[i] = Type::of(m_structures.record(types[i].table));
    }
    const Function& wide = *orThrow(version(id, types).function);
    for (Type& type : types) {
        const auto isField = [&type](const Member* it) {
            return it->owner == type.structure && it->name != fields::id.text();
        };
        if (type.structure && type.structure->sort == Structure::Sort::Record &&
            std::ranges::none_of(wide.needs.members, isField))
            type = Type::idOf(type.structure->table);
    }
    Version& narrow = version(id, types);
    narrow.isUsed = true;
    return *orThrow(narrow.function);
}

Library::Version& Library::version(const RecordId& id, const std::vector<Type>& parameters) {
    std::deque<Version>& known = m_versions[id];
    if (const auto found = std::ranges::find(known, parameters, &Version::parameters); found != known.end())
        return *found;
    const QString name = textOfFormula(id).text();
    refuseCycle(name);
    const ScopedValue restoring(m_underWay, m_underWay);
    m_underWay.push_back(name);
    Result<Function*> made = catching([&] { return &translate(id, parameters); });
    return known.emplace_back(parameters, std::move(made));
}

Function Library::headOf(const RecordId& formula) const {
    const Path record{tables::formulas, formula};
    const auto oracle = [&environment = m_environment, formula](Compiler& compiler, std::span<const Term> arguments,
                                                                Compiler::Bindings& steps) {
        const auto stored = environment.record<NamedFormulaFields>(formula);
        Compiler::Bindings parameters;
        for (const QString& name : stored[&NamedFormulaFields::parameters].entries())
            parameters.push_back({name, arguments[parameters.size()]});
        return stored[&NamedFormulaFields::text].term(compiler, std::move(parameters), &steps);
    };
    return {.name = formula.text(), .about = aboutRecord(m_environment, record), .origin = record, .oracle = oracle};
}

Function& Library::translate(const RecordId& id, const std::vector<Type>& parameters) {
    const Site site = siteOf(storedAt(m_environment, textOfFormula(id)));
    const QStringList names = parametersOf(m_environment.snapshot(), {site.path, site.def});
    if (std::ssize(parameters) != names.size())
        cannotExport(Tr::tr("write it as %1").arg(id.text() + u'(' + names.join(", ") + u')'));
    return add(headOf(id), [&](Translator& t) {
        if (const Function* steps = stepsOf(id)) {
            t.function().about = steps->about;
            return memberOf(t.call(*steps, {}), &steps->result.structure->members.back());
        }
        Names given;
        for (const Type& type : parameters)
            given.emplace_back(names[std::ssize(given)], t.addParameter(names[std::ssize(given)], type));
        return t.formula(storedAt(m_environment, site.path), std::move(given));
    });
}

std::vector<Function*> Library::versionsOf(const RecordId& id) const {
    std::vector<Function*> versions;
    for (const Version& each : m_versions.contains(id) ? m_versions.at(id) : std::deque<Version>()) {
        if (each.isUsed && each.function)
            versions.push_back(*each.function);
    }
    return versions;
}

Function* Library::stepsOf(const RecordId& id) {
    const Site site = siteOf(storedAt(m_environment, textOfFormula(id)));
    const QString source = sourceOf(storedAt(m_environment, site.path));
    const std::shared_ptr<const Formula> parsed = orThrow(m_environment.snapshot().parse(source));
    const auto tellsOutcome = [](const Step& it) {
        return it.name == u"hit" || it.name == u"crit" || it.name == u"blocked";
    };
    if (!parametersOf(m_environment.snapshot(), {site.path, site.def}).isEmpty() ||
        std::ranges::none_of(parsed->steps, tellsOutcome))
        return nullptr;
    return &once("steps of " + id.text(), [&]() -> Function& {
        Function head = headOf(id);
        head.name += "_steps";
        if (std::ranges::count(parsed->steps, QStringLiteral("hit"), &Step::name) > 0)
            head.about += "\nIts damage is worked out also for a miss: deal it only if the step `hit` is true.";
        return add(std::move(head), [&](Translator& t) {
            Names steps;
            const Expr last = t.formula(source, site, {}, {}, &steps);
            QString lastName = "result";
            while (std::ranges::count(steps, lastName, &Names::value_type::first) > 0)
                lastName += u'_';
            if (parsed->steps.back().name.isEmpty())
                steps.emplace_back(lastName, last);
            if (!last.type.isScalar())
                cannotExport(Tr::tr("%1 is not a number").arg(steps.back().first));
            Structure* structure = m_structures.made(id.text() + " steps");
            Expr made{Expr::Form::Made, Type::of(structure)};
            for (const auto& [name, value] : steps) {
                if (!value.type.isScalar())
                    continue;
                made.members.push_back(&structure->members.emplace_back(structure, name, value.type));
                made.parts.push_back(value);
            }
            return made;
        });
    });
}

Function& Library::constantFormula(const RecordId& id) {
    const Path path = Path{tables::constants, id} / &ConstantFields::value;
    return once(path.text(), [&]() -> Function& {
        const Stored stored = storedAt(m_environment, path);
        const auto oracle = [stored](Compiler& compiler, std::span<const Term>, Compiler::Bindings&) {
            return stored.term(compiler);
        };
        // Any other constant is here because it fails.
        if (Compiler compiler; stored.def().type != FieldType::Formula)
            stored.term(compiler);
        return add({Function::Group::Fields, id.text(), aboutRecord(m_environment, path.recordPath()),
                    path.recordPath(), oracle},
                   [&](Translator& t) { return t.formula(stored); });
    });
}

Function& Library::ruledField(const Member& member) {
    Structure& structure = *member.owner;
    const QString name = structure.name + u'_' + member.name;
    std::vector<std::pair<QString, std::vector<RecordId>>> groups;
    QHash<QString, std::size_t> groupOf;
    const auto pathOf = [&](const RecordId& id) { return Path{structure.table, id, FieldId(member.name)}; };
    const auto write = [&](Translator& t) {
        Expr record = t.addParameter("record", Type::of(&structure));
        record.mayBeEmpty = false;
        Expr id = t.held("id", t.asId(record));
        id.mayBeEmpty = false;
        const auto test = [&](int group) { return isAmong(id, groups[group].second); };
        const bool mayChange =
            structure.table == tables::items && isChangedByUpgrades(m_environment.snapshot(), member.name);
        return t.select(static_cast<int>(groups.size()), test, [&](std::size_t group) {
            if (group == groups.size())
                return memberOf(record, &member);
            Site site = siteOf(storedAt(m_environment, pathOf(groups[group].second.front())));
            if (groups[group].second.size() > 1)
                site.record = id;
            Expr value = t.formula(groups[group].first, site);
            if (!mayChange)
                return value;
            return helper("changed", numberType,
                          {t.toNumber(std::move(value)),
                           memberOf(record, m_structures.companion(member, Member::Role::Changes))});
        });
    };
    return once("field " + name, [&]() -> Function& {
        for (const RecordId& id : member.ruledRecords) {
            const QString source = sourceOf(storedAt(m_environment, pathOf(id)));
            if (!groupOf.contains(source)) {
                groupOf.insert(source, groups.size());
                groups.push_back({source, {}});
            }
            groups[groupOf[source]].second.push_back(id);
        }
        const auto oracle = [field = member.name](Compiler& compiler, std::span<const Term> arguments,
                                                  Compiler::Bindings&) {
            return compiler.member(arguments.front(), field);
        };
        const QString about =
            QString("\"%1\" where it is dice or a formula, by the record's id. Any other record gives its own.")
                .arg(member.name);
        return add({Function::Group::Fields, name, about, Path{structure.table, {}, FieldId(member.name)}, oracle},
                   write);
    });
}

const Column& Library::column(const TableId& table, const FieldDef& def) {
    return m_columns.try_emplace(&def, m_environment.snapshot(), table, def).first->second;
}

Function& Library::function(const Column& column) {
    return once(column.path.text(), [&]() -> Function& {
        const auto oracle = [this, &column](Compiler& compiler, std::span<const Term> arguments, Compiler::Bindings&) {
            return columnValue(compiler, *this, column, arguments.front());
        };
        const QString name = column.path.table.text() + u'_' + column.path.field.text();
        const QString about = (column.def->title() + u'\n' + column.def->help).trimmed();
        return add({Function::Group::Columns, name, about, column.path, oracle}, [&](Translator& t) {
            Expr record = t.addParameter("record", Type::of(m_structures.record(column.path.table)));
            record.mayBeEmpty = false;
            return translateColumn(t, column, record);
        });
    });
}

const Column* Library::workedColumn(const TableId& table, const FieldDef& def) {
    if (!hasColumnFormula(def))
        return nullptr;
    const Column& found = column(table, def);
    refuseCycle(found.path.text());
    return catching([&] { return &function(found); }) ? &found : nullptr;
}

Function& Library::helperFormula(const QString& name, const QStringList& parameters, const QString& text, int lists) {
    return once("helper " + name, [&]() -> Function& {
        return add({Function::Group::Helpers, name}, [&](Translator& t) {
            Names given;
            for (const QString& parameter : parameters) {
                const Type type = std::ssize(given) < lists ? Type::listOf(numberType) : numberType;
                Expr& number = given.emplace_back(parameter, t.addParameter(parameter, type)).second;
                number.mayBeEmpty = number.variable->mayBeEmpty = false;
            }
            return t.glue(text, std::move(given));
        });
    });
}

const Constant& Library::constant(const Constant& wanted) {
    for (const Constant* known : m_constantsByName.values(wanted.name)) {
        if (known->about == wanted.about && known->type == wanted.type && known->value == wanted.value)
            return *known;
    }
    return **m_constantsByName.insert(wanted.name, &m_constants.emplace_back(wanted));
}

} // namespace steelyard::code
