#include "model/code/columns.h"

#include "model/code/translator.h"
#include "model/game/record_scope.h"
#include "model/project/binder.h"
#include "model/project/cell_formula.h"

namespace steelyard::code {
namespace {

/// The names of a cell's formula, where its row is one that the game passes.
class GivenRowScope final : public Scope {
public:
    GivenRowScope(Library& library, Path site, Term row)
        : m_library(library),
          m_site(std::move(site)),
          m_row(std::move(row)),
          m_project(library.environment(), Path{m_site.table}, &cellFormulaSite()) {}

    std::optional<Term> lookUp(Compiler& compiler, const QString& name) const override {
        Environment& environment = m_library.environment();
        const FieldDef* own = environment.fieldDef(m_site.table, FieldId(name));
        if (own && isOwnFieldInScope(environment.snapshot(), m_site, *own, {})) {
            const Column* other = m_library.workedColumn(m_site.table, *own);
            return other ? columnValue(compiler, m_library, *other, m_row) : compiler.member(m_row, name);
        }
        if (name == u"this")
            return m_row;
        const std::optional<Term> outside = m_project.lookUp(compiler, name);
        return outside ? outside : m_row.object()->member(compiler, name);
    }
    std::optional<Term> lookUpHiddenTable(const QString& name) const override {
        return m_project.lookUpHiddenTable(name);
    }
    std::optional<Term> lookUpTable(const QString& name) const override { return m_project.lookUpTable(name); }
    std::optional<Term> lookUpFunction(const QString& name) const override { return m_project.lookUpFunction(name); }
    bool mayReadResults() const override { return false; }
    Term vary(Compiler& compiler, const std::vector<Variation>& variations,
              const std::function<Term()>& body) const override {
        return m_project.vary(compiler, variations, body);
    }

private:
    Library& m_library;
    Path m_site;
    Term m_row;
    RecordScope m_project;
};

Path cellOf(const Column& column, const RecordId& record) {
    return {column.path.table, record, column.path.field};
}

/// The texts that a formula gives as they are, as in `if(level > 0, 10 / level, "-")`, from last to first.
void findGivenTexts(const Node& node, std::vector<Span>& spans) {
    if (node.kind == NodeKind::Text)
        spans.push_back(node.span);
    const QString callee = node.kind == NodeKind::Call ? node.children.front().text.toLower() : QString();
    for (std::size_t i = node.children.size(); i-- > 1;) {
        if (callee == u"if_error" || callee == u"if_missing" ||
            (callee == u"if" && (i % 2 == 0 || i + 1 == node.children.size())))
            findGivenTexts(node.children[i], spans);
    }
}

/// A typed language cannot give a number or a text, so such a column gives a number or nothing.
Expr valueOrNumber(Translator& t, const QString& source, const Site& site) {
    Result<Expr> value = Failure();
    Block block = t.captured([&] { value = catching([&] { return t.formula(source, site); }); });
    if (value) {
        for (Statement& statement : block)
            t.add(std::move(statement));
        return *value;
    }
    std::vector<Span> spans;
    findGivenTexts(orThrow(t.library().environment().snapshot().parse(source))->steps.back().value, spans);
    if (spans.empty())
        throw Failure(value.error());
    QString numeric = source;
    for (const Span& span : spans)
        numeric.replace(span.start, span.length, "empty");
    Expr number = t.formula(numeric, site);
    if (number.type.kind != Kind::Number)
        throw Failure(value.error());
    t.function().emptyIsText = true;
    return number;
}

/// As CellValues fits what a formula gives to its place.
Expr fittedToColumn(Translator& t, const FieldDef& def, Expr value) {
    if (value.type.emptyIsBlank && value.type.isText()) {
        value = t.orElse(std::move(value), [&] { return literal(def.type == FieldType::Text ? "" : "0", textType); });
    } else if (value.type.emptyIsBlank && def.type != FieldType::Text) {
        value = t.toNumber(std::move(value));
    }
    if (def.isNumeric() && value.type.isFlag())
        return t.converted(std::move(value), numberType);
    return def.type == FieldType::Boolean && value.type.isNumeric() ? t.toTruth(std::move(value)) : value;
}

Term fittedToColumn(Compiler& compiler, const FieldDef& def, Term value) {
    if (value.isBlank())
        value = def.type == FieldType::Text ? Term(QString()) : Term(0.0);
    if (def.isNumeric() && value.isBoolean())
        return compiler.apply(Op::Add, value, 0.0);
    return def.type == FieldType::Boolean && value.isNumeric() ? compiler.toTruth(value) : value;
}

} // namespace

bool hasColumnFormula(const FieldDef& def) {
    return !def.builtIn && !formulaBehind(def, def.defaultValue).isEmpty();
}

Column::Column(const Snapshot& snapshot, const TableId& table, const FieldDef& field)
    : path{table, {}, field.id}, def(&field), source(formulaBehind(field, field.defaultValue)) {
    const Table& rows = *snapshot.table(table);
    example = rows.records().front()->id;
    QHash<QString, std::size_t> groupOf;
    for (const RecordPtr& record : rows.records()) {
        QString own = formulaBehind(field, rows.value(*record, field));
        if (own == source)
            continue;
        if (isFrozenFormula(own))
            own.clear();
        if (!groupOf.contains(own)) {
            groupOf.insert(own, exceptions.size());
            exceptions.push_back({own, {}});
        }
        exceptions[groupOf[own]].records.push_back(record->id);
    }
}

Expr translateColumn(Translator& t, const Column& column, const Expr& record) {
    const auto byFormula = [&](const QString& source, const RecordId& example) {
        const Site site{cellOf(column, example), &cellFormulaSite(), record};
        try {
            return fittedToColumn(t, *column.def, valueOrNumber(t, source, site));
        } catch (Failure& failure) {
            if (failure.origin == site.path.text() && source == column.source)
                failure.origin = column.path.text();
            throw;
        }
    };
    const std::vector<Column::Exceptions>& exceptions = column.exceptions;
    Expr value = t.select(
        static_cast<int>(exceptions.size()), [&](int i) { return isAmong(t.asId(record), exceptions[i].records); },
        [&](std::size_t i) {
            if (i == exceptions.size())
                return byFormula(column.source, column.example);
            return exceptions[i].source.isEmpty() ? t.member(record, column.path.field.text())
                                                  : byFormula(exceptions[i].source, exceptions[i].records.front());
        });
    value.type.emptyIsBlank = column.def->emptyIsBlank && value.mayBeEmpty && !t.function().emptyIsText;
    return value;
}

Term columnValue(Compiler& compiler, Library& library, const Column& column, const Term& record) {
    const std::optional<QString> id = record.object() ? record.object()->id() : std::nullopt;
    if (!id)
        throw Failure();
    const auto own = std::ranges::find_if(column.exceptions, [&id](const Column::Exceptions& it) {
        return std::ranges::count(it.records, RecordId(*id)) > 0;
    });
    const bool isException = own != column.exceptions.end();
    if (isException && own->source.isEmpty())
        return compiler.member(record, column.path.field.text());
    const Path site = cellOf(column, isException ? own->records.front() : column.example);
    const std::shared_ptr<const Formula> formula =
        orThrow(library.environment().snapshot().parse(isException ? own->source : column.source));
    const GivenRowScope scope(library, site, record);
    const Term value = fittedToColumn(compiler, *column.def, compiler.inlineFormula(*formula, site.text(), scope));
    return value.isEmpty() && column.def->emptyIsBlank ? Value::blank() : value;
}

} // namespace steelyard::code
