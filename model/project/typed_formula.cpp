#include "model/project/typed_formula.h"

#include "model/base/tr.h"
#include "model/project/cell_formula.h"
#include "model/project/editing.h"
#include "model/project/name_advice.h"
#include "model/project/references.h"
#include "model/project/typed_excel.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

bool startsAsExcel(const QString& text) {
    return QStringView(text).trimmed().startsWith(u'=');
}

bool isWordy(const FieldDef& def) {
    return def.type == FieldType::Text || def.type == FieldType::Any;
}

bool binds(const Snapshot& snapshot, const FormulaSite& site, const Result<QString>& source) {
    return source && bindFormula(snapshot, site, *source).errors.empty();
}

Result<Data> withTypedFormulas(const Snapshot& snapshot, const Path& path, const FieldDef& def, const Data& value) {
    if (def.type == FieldType::Formula && value.isText()) {
        const Result<QString> formula = typedFormula(snapshot, {path, &def}, value.text());
        return formula ? Result(startsAsExcel(value.text()) ? parseValue(def, *formula) : Data(*formula))
                       : formula.error();
    }
    Data::List entries = def.type == FieldType::List ? value.list() : Data::List();
    Data::Map parts = def.isComposite() ? value.map() : Data::Map();
    for (std::size_t i = 0; i < entries.size() + parts.size(); ++i) {
        const FieldDef* inner = parts.empty() ? &def.element() : def.inside(parts[i].first);
        Data& part = parts.empty() ? entries[i] : parts[i].second;
        const Result<Data> typed =
            inner ? withTypedFormulas(snapshot, parts.empty() ? path.entry(i) : path / parts[i].first, *inner, part)
                  : part;
        if (!typed)
            return typed.error();
        part = *typed;
    }
    if (!parts.empty())
        return Data(parts);
    return entries.empty() ? value : entries;
}

/// Those of its column whose own value is the same, and itself.
std::vector<Path> cellsLike(const Snapshot& snapshot, const Path& cell) {
    const Data value = storedAt(snapshot, cell);
    std::vector<Path> cells;
    for (const RecordPtr& record : snapshot.table(cell.table)->records()) {
        if (Path other{cell.table, record->id, cell.field, cell.keys}; storedAt(snapshot, other) == value)
            cells.push_back(std::move(other));
    }
    return cells;
}

/// What steers the program itself is read before any formula can be.
bool takesCellFormula(const Snapshot& snapshot, const Path& path, const FieldDef& def) {
    const Table* table = snapshot.table(path.table);
    const bool isLimit = path.table == tables::constants && (path.field == fields::min || path.field == fields::max);
    return table && table->schema().group != TableGroup::Studies && mayHoldCellFormula(def) &&
           path.field != fields::draft && !isLimit;
}

} // namespace

Result<QString> inOwnLanguage(const Snapshot& snapshot, const FormulaSite& site, const QString& typed) {
    if (!startsAsExcel(typed))
        return typed;
    const QString source = typed.trimmed().mid(1).trimmed();
    Result<QString> translated = translateTypedExcel(snapshot, site, source);
    // What Excel cannot read may be in our words, unless it has one that the two understand differently.
    static const QRegularExpression differing(R"(\^|\b(floor|log)\s*\()", QRegularExpression::CaseInsensitiveOption);
    if (translated || parseTypedExcel(source) || !snapshot.parse(source))
        return translated;
    if (!source.contains(differing))
        return source;
    return Failure{ErrorKind::Mistake,
                   Tr::tr("Excel would not read this (%1); leave out the = to write in Steelyard's own words")
                       .arg(translated.error().cause)};
}

Result<QString> typedFormula(const Snapshot& snapshot, const FormulaSite& site, const QString& typed) {
    const auto read = [&](const QString& text) {
        const Result<QString> source = inOwnLanguage(snapshot, site, text);
        return source ? Result(respelt(snapshot, site, *source)) : source;
    };
    Result<QString> asTyped = read(typed);
    if (binds(snapshot, site, asTyped))
        return asTyped;
    Result<QString> joined = read(withTitlesJoined(snapshot, site, typed));
    const auto parses = [&](const Result<QString>& source) { return source && snapshot.parse(*source); };
    return binds(snapshot, site, joined) || (parses(joined) && !parses(asTyped)) ? joined : asTyped;
}

bool startsCellFormula(const FieldDef& def, const QString& text) {
    return startsAsExcel(text) && mayHoldCellFormula(def) && def.type != FieldType::Formula &&
           (!isWordy(def) || def.emptyIsBlank);
}

Result<Data> typedValue(const Snapshot& snapshot, const Path& path, const FieldDef& def, const QString& text,
                        DecimalMark mark) {
    const Data plain = parseValue(def, text, mark);
    const bool holdsFormula = plain.isText() && holdsCellFormula(def, snapshot.value(path));
    if ((!holdsFormula && !startsCellFormula(def, text)) || !takesCellFormula(snapshot, path, def))
        return withTypedFormulas(snapshot, path, def, plain);
    const FormulaSite site{path, &cellFormulaSite()};
    const Result<QString> formula = typedFormula(snapshot, site, text);
    if (!binds(snapshot, site, formula) && def.type == FieldType::Formula)
        return withTypedFormulas(snapshot, path, def, plain);
    if (isWordy(def) && !(startsAsExcel(text) ? static_cast<bool>(formula) : binds(snapshot, site, formula)))
        return plain;
    return formula ? Result(cellFormula(*formula)) : formula.error();
}

bool hasColumnsFormula(const Snapshot& snapshot, const Path& cell) {
    const Result<Cell> found = snapshot.cell(cell);
    if (!found || formulaBehind(found->def, found->value).isEmpty())
        return false;
    if (found->isOwn && found->def.type != FieldType::Computed)
        return cell.table != tables::constants && found->value != cellFormula(emptyCellFormula) &&
               cellsLike(snapshot, cell).size() > 1;
    return found->def.type == FieldType::Computed || found->value == found->def.defaultValue;
}

Result<Snapshot> setColumnFormula(const Snapshot& snapshot, const Path& field, const QString& typed) {
    const Result<QString> formula = typedFormula(snapshot, {Path{field.table}, &cellFormulaSite()}, typed);
    if (!formula)
        return formula.error();
    if (const Result<Cell> cell = snapshot.cell(field); cell && cell->isOwn && isCellFormula(cell->value)) {
        std::vector<std::pair<Path, Data>> values;
        for (const Path& twin : cellsLike(snapshot, field))
            values.emplace_back(twin, formula->isEmpty() ? Data() : cellFormula(*formula));
        return setValues(snapshot, values);
    }
    if (const Result<void> own = checkOwnField(snapshot, field.table, field.field); !own)
        return own.error();
    FieldDef def = *snapshot.table(field.table)->schema().field(field.field);
    if (def.type == FieldType::Computed)
        def.formula = *formula;
    else
        def.defaultValue = formula->isEmpty() ? Data() : cellFormula(*formula);
    return changeField(snapshot, field.table, def);
}

Snapshot withCellsOpened(const Snapshot& snapshot, const Path& field) {
    const Table* table = snapshot.table(field.table);
    const FieldDef* def = table ? table->schema().field(field.field) : nullptr;
    if (!def || def->type != FieldType::Computed)
        return snapshot;
    return withFieldsReplaced(snapshot, field.table, {openToOwnValues(*def)});
}

} // namespace steelyard
