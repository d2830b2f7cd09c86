#include "model/code/rule_book.h"

#include "model/base/cancel.h"
#include "model/code/built_in_rules.h"
#include "model/code/parameter_types.h"
#include "model/code/translator.h"
#include "model/formula/lexer.h"
#include "model/game/amounts.h"
#include "model/game/content_objects.h"
#include "model/project/cell_formula.h"
#include "model/project/references.h"
#include "model/project/value_check.h"

namespace steelyard::code {
namespace {

bool namesAny(const QString& source, const QSet<QString>& names) {
    return source.contains(u'(') && std::ranges::any_of(tokenize(source), [&names](const Token& it) {
               return it.kind == TokenKind::Name && names.contains(it.text);
           });
}

/// What tells a version from the others, as a word for its name. Numbers of every sort count alike.
QString sortOf(const Type& type) {
    if (type.structure && type.structure->sort != Structure::Sort::Record)
        return type.structure->name;
    if (type.kind == Kind::List)
        return sortOf(*type.element) + " list";
    return type.kind == Kind::Text ? QStringLiteral("text") : type.recordTable().text();
}

QStringList sortsOf(const Function& function) {
    QStringList sorts;
    for (const Variable* parameter : function.parameters)
        sorts << sortOf(parameter->type);
    return sorts;
}

/// How many of its parameters a plain number would not fit.
std::ptrdiff_t oddParameters(const Function* function) {
    return std::ranges::count_if(function->parameters, [](const Variable* it) {
        return it->type.kind == Kind::Nothing || it->type.isFlag() || it->type.emptyIsBlank;
    });
}

} // namespace

RuleBook::RuleBook(const Snapshot& snapshot, const Abilities& abilities, const StopToken& stop)
    : m_environment(snapshot), m_library(m_environment, abilities, stop) {
    const std::vector<RecordId> formulas = builtInMembers(m_environment, tables::formulas);
    std::vector<RecordId> withParameters;
    for (const RecordId& id : formulas) {
        requireSound(textOfFormula(id));
        if (m_environment.record<NamedFormulaFields>(id)[&NamedFormulaFields::parameters].hasEntries())
            withParameters.push_back(id);
        else
            attempt({tables::formulas, id}, [&] { m_library.formula(id, {}); });
    }
    std::vector<const Function*> others;
    for (BuiltInRule& rule : builtInRules(m_environment)) {
        const Path origin = rule.head.origin;
        requireSound(origin);
        attempt(origin, [&] { others.push_back(&m_library.add(std::move(rule.head), rule.write)); });
    }
    for (const auto& table : snapshot.tables()) {
        for (const FieldDef& def : table->schema().fields) {
            if (!hasColumnFormula(def) || table->records().empty())
                continue;
            const Column& column = m_library.column(table->id(), def);
            attempt(column.path, [&] { others.push_back(&m_library.function(column)); });
        }
    }
    learnFromCallers(withParameters);
    guessTheRest(withParameters);
    for (const RecordId& id : formulas)
        addVersions(id);
    for (const Function* function : others)
        add(*function);
    for (const Function& function : m_library.functions()) {
        if (m_needs.functions.contains(&function))
            add(function);
    }
    std::ranges::stable_sort(m_functions, {}, &Function::group);
}

/// A broken formula stops the export, so that a slip in typing does not take a function from the game.
void RuleBook::requireSound(const Path& formula) {
    const Result<Cell> cell = m_environment.snapshot().cell(formula);
    if (!cell || cell->def.type != FieldType::Formula || !cell->value.isText())
        return;
    for (const Failure& error :
         bindFormula(m_environment.snapshot(), {formula, &cell->def}, cell->value.text()).errors) {
        if (error.cause != resultsForbiddenCause())
            throw Failure(error);
    }
}

void RuleBook::attempt(const Path& place, const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        const bool isOwn = place.record.isEmpty() ? failure.origin == place.text()
                                                  : failure.origin.startsWith(place.recordPath().text() + u'.');
        const bool isElsewhere = !failure.origin.isEmpty() && !isOwn;
        m_leftOut.push_back({place, isElsewhere ? failure.origin + ": " + failure.cause : failure.cause});
    }
}

/// What a formula takes is told by the rest of the project: by the triggers, conditions and columns that call it.
void RuleBook::learnFromCallers(const std::vector<RecordId>& formulas) {
    QSet<QString> names;
    for (const RecordId& id : formulas)
        names.insert(id.text());
    QSet<QString> seen;
    const auto learn = [&](const Path& path, const FieldDef& def, const QString& source) {
        const QString key = path.table.text() + u'\n' + source;
        if (def.readsResults || !def.parameters.isEmpty() || seen.contains(key) || !namesAny(source, names))
            return;
        seen.insert(key);
        Function scratch;
        std::ignore = catching([&] { return Translator(scratch, m_library).formula(source, {path, &def}); });
    };
    for (const auto& table : names.isEmpty() ? std::vector<Snapshot::TablePtr>() : m_environment.snapshot().tables()) {
        if (table->id() == tables::formulas || table->schema().group == TableGroup::Hidden || table->records().empty())
            continue;
        for (const FieldDef& def : table->schema().fields) {
            if (def.type == FieldType::Computed)
                learn({table->id(), table->records().front()->id, def.id}, def, def.formula);
        }
        for (const RecordPtr& record : table->records()) {
            visitRecord(*table, *record, [&](const Path& path, const FieldDef& def, const Data& value) {
                if (def.type == FieldType::Formula && value.isText())
                    learn(path, def, value.text());
                else if (holdsCellFormula(def, value))
                    learn(path, cellFormulaSite(), formulaBehind(def, value));
            });
        }
    }
}

void RuleBook::guessTheRest(std::vector<RecordId> formulas) {
    const auto isKnown = [this](const RecordId& id) { return !m_library.versionsOf(id).empty(); };
    std::map<RecordId, QSet<QString>> called;
    for (const RecordId& id : formulas) {
        for (const Token& token : tokenize(m_environment.snapshot().value(textOfFormula(id)).text()))
            called[id].insert(token.text);
    }
    for (std::erase_if(formulas, isKnown); !formulas.empty(); std::erase_if(formulas, isKnown)) {
        // A caller goes first, since it tells what the others take.
        auto next = std::ranges::find_if(formulas, [&](const RecordId& id) {
            return std::ranges::none_of(
                formulas, [&](const RecordId& other) { return other != id && called[other].contains(id.text()); });
        });
        const RecordId id = *(next = next == formulas.end() ? formulas.begin() : next);
        formulas.erase(next);
        attempt({tables::formulas, id}, [&] { m_library.formula(id, guessParameterTypes(m_library, id)); });
    }
}

void RuleBook::addVersions(const RecordId& formula) {
    std::vector<Function*> versions = m_library.versionsOf(formula);
    if (versions.empty())
        return;
    // Callers that pass a flag or a blank must not keep the game from passing any number.
    std::vector<Type> general;
    const std::vector<Type> guessed = guessParameterTypes(m_library, formula);
    for (const Variable* parameter : (*std::ranges::min_element(versions, {}, oddParameters))->parameters) {
        const Type& type = parameter->type;
        general.push_back(type.isNumeric() && guessed[general.size()].isNumeric() ? guessed[general.size()] : type);
        if (type.kind == Kind::Nothing)
            general.back() = guessed[general.size() - 1];
        else if (type.kind == Kind::Number)
            general.back() = numberType;
    }
    const Result<Function*> widest = catching([&] { return &m_library.formula(formula, general); });
    const Function* first = widest ? *widest : versions.front();
    add(*first);
    if (const Function* steps = m_library.stepsOf(formula))
        add(*steps);
    std::set<QStringList> taken{sortsOf(*first)};
    for (Function* version : m_library.versionsOf(formula)) {
        QStringList own = sortsOf(*version);
        if (oddParameters(version) <= oddParameters(first) && taken.insert(own).second)
            add(*version);
        for (qsizetype i = own.size(); i-- > 0;) {
            if (own[i] == sortsOf(*first)[i] || own[i].isEmpty())
                own.removeAt(i);
        }
        if (!own.isEmpty())
            version->name = formula.text() + "_for_" + own.join(u'_').replace(u' ', u'_');
    }
}

void RuleBook::add(const Function& function) {
    if (std::ranges::count(m_functions, &function) > 0)
        return;
    m_functions.push_back(&function);
    m_needs.add(function.needs);
}

Data::List RuleBook::idsOf(const TableId& table) {
    Data::List ids;
    for (const RecordId& id : m_environment.finishedMembers(table))
        ids.emplace_back(id.text());
    return ids;
}

Data::Map RuleBook::rowsOf(const TableId& table) {
    std::vector<RecordId> ids = m_environment.members(table);
    const auto isDraft = [&](const Path& it) { return it.table == table && m_environment.isDraft(table, it.record); };
    if (ids.size() != m_environment.finishedMembers(table).size()) {
        QSet<RecordId> named;
        for (const Mention& mention : allMentions(m_environment.snapshot(), isDraft)) {
            if (!m_environment.isDraft(mention.where.table, mention.where.record))
                named.insert(mention.target.record);
        }
        std::erase_if(ids, [&](const RecordId& id) { return isDraft({table, id}) && !named.contains(id); });
    }
    const Type row = Type::of(m_library.structures().record(table));
    Data::Map rows;
    for (const RecordId& id : ids) {
        throwIfCancelled(m_library.stop());
        rows.emplace_back(
            id.text(), m_library.structures().plain(makeObject<RecordObject>(m_environment, table, id), row, m_needs));
    }
    return rows;
}

} // namespace steelyard::code
