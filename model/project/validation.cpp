#include "model/project/validation.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/name_advice.h"
#include "model/project/value_check.h"

namespace steelyard {
namespace {

class Validator {
public:
    explicit Validator(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    std::vector<Problem> problems;

    void checkValue(const Path& path, const FieldDef& def, const Data& value) {
        if (const std::optional<QString> fault = valueFault(def, value)) {
            problems.push_back({Severity::Error, path, *fault});
        } else if (holdsCellFormula(def, value)) {
            checkFormula(path, cellFormulaSite(), formulaBehind(def, value));
        } else if (def.type == FieldType::Reference && value.isText()) {
            checkReference(path, def.table, RecordId(value.text()));
        } else if (!def.fieldsOf.isEmpty() && value.isText()) {
            if (!m_snapshot.table(def.fieldsOf)->schema().field(FieldId(value.text())))
                problems.push_back({Severity::Error, path, noSuchField(def.fieldsOf, FieldId(value.text())).text()});
        } else if (def.namesTable && value.isText()) {
            if (!m_snapshot.table(TableId(value.text())))
                problems.push_back({Severity::Error, path, noSuchTable(TableId(value.text())).text()});
        } else if (def.type == FieldType::Formula && value.isText()) {
            checkFormula(path, def, value.text());
        } else if (def.type == FieldType::Computed && !value.isEmpty()) {
            problems.push_back(
                {Severity::Warning, path, Tr::tr("the field is computed, so this stored value is not used")});
        } else if (def.isComposite()) {
            for (const auto& entry : value.map())
                checkKey(path, def, entry.first);
        }
    }

    void checkFormula(const Path& path, const FieldDef& def, const QString& source) {
        for (const Failure& error : formulaErrors(m_snapshot, {path, &def}, source))
            problems.push_back({Severity::Error, path, error.textWithinField()});
    }

    void checkDefinition(const Path& path, const FieldDef& def) {
        for (const TableId& table : {def.table, def.keyTable}) {
            if (!table.isEmpty() && !m_snapshot.table(table))
                problems.push_back({Severity::Error, path, noSuchTable(table).text()});
        }
        if (def.type == FieldType::Computed)
            checkFormula(path, def, def.formula);
        checkValue(path, def, def.defaultValue);
        for (const FieldDef& part : def.parts)
            checkDefinition(path, part);
    }

    void checkParameters(const Path& path, const Data& names) {
        for (const Data& name : names.list()) {
            if (name.isText() && (!isBareName(name.text()) || std::ranges::count(names.list(), name) > 1)) {
                const QString message = Tr::tr("\"%1\" cannot be a parameter: each needs a plain name of its own");
                problems.push_back({Severity::Error, path, message.arg(name.text())});
                return;
            }
        }
    }

    void reportUnknownField(const Path& path) {
        problems.push_back({Severity::Warning, path, Tr::tr("there is no such field; the value is kept but not used")});
    }

private:
    void checkReference(const Path& path, const TableId& table, const RecordId& id) {
        if (!m_snapshot.record(table, id))
            problems.push_back({Severity::Error, path, noSuchRecord(table, id).text()});
    }

    void checkKey(const Path& path, const FieldDef& def, const QString& key) {
        if (!def.inside(key))
            reportUnknownField(path / key);
        else if (!def.keyTable.isEmpty())
            checkReference(path / key, def.keyTable, RecordId(key));
    }

    const Snapshot& m_snapshot;
};

} // namespace

Problem toProblem(const Failure& error, const Path& fallback) {
    const Result<Path> origin = parsePath(error.origin);
    return {Severity::Error, origin ? *origin : fallback, error.textWithinField(), error.kind == ErrorKind::Outdated};
}

std::vector<Problem> validateRecord(const Snapshot& snapshot, const Table& table, const Record& record) {
    Validator validator(snapshot);
    const Path path{table.id(), record.id};
    visitRecord(table, record, [&validator](const Path& place, const FieldDef& def, const Data& value) {
        validator.checkValue(place, def, value);
    });
    for (const auto& entry : record.fields.map()) {
        if (!table.schema().field(FieldId(entry.first)))
            validator.reportUnknownField(path / entry.first);
    }
    if (table.id() == tables::formulas)
        validator.checkParameters(path / fields::parameters, record[fields::parameters]);
    // A missing parent is reported as a broken reference, by the record that names it.
    const QString fault = table.lineageFault(record);
    if (!fault.isEmpty() && table.find(RecordId((*table.lineage(record).back())[fields::basedOn].text())))
        validator.problems.push_back({Severity::Error, path / fields::basedOn, fault});
    return std::move(validator.problems);
}

std::vector<Problem> validateValue(const Snapshot& snapshot, const Path& path, const FieldDef& def, const Data& value) {
    Validator validator(snapshot);
    visitValue(path, def, value, [&validator](const Path& place, const FieldDef& inner, const Data& part) {
        validator.checkValue(place, inner, part);
    });
    return std::move(validator.problems);
}

std::vector<Problem> validateDefinitions(const Snapshot& snapshot, const Table& table) {
    Validator validator(snapshot);
    for (const FieldDef& def : table.schema().fields) {
        if (!def.builtIn)
            validator.checkDefinition({table.id(), {}, def.id}, def);
    }
    return std::move(validator.problems);
}

} // namespace steelyard
