#include "model/exchange/import_columns.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/definition.h"
#include "model/content/editing.h"
#include "model/exchange/cell_reading.h"
#include "model/exchange/type_guess.h"
#include "model/formula/lexer.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

QString looseName(const QString& name) {
    return idFromName(name).remove(u'_');
}

/// "Weight, kg" and "Weight (kg)" as a name and a unit.
std::pair<QString, QString> nameAndUnit(const QString& heading) {
    static const QRegularExpression withUnit(R"(\A(.*\S)\s*(?:, ([^,]{1,12})|[(\[]([^()\[\]]{1,12})[)\]])\z)");
    const QRegularExpressionMatch match = withUnit.match(heading);
    return match.hasMatch() ? std::pair(match.captured(1), match.captured(2) + match.captured(3))
                            : std::pair(heading, QString());
}

const FieldDef* defAt(const Table& table, const QStringList& place) {
    const FieldDef* def = place.isEmpty() ? nullptr : table.schema().field(FieldId(place.front()));
    for (qsizetype i = 1; def && i < place.size(); ++i)
        def = def->type == FieldType::List ? nullptr : def->inside(place[i]);
    return def;
}

QStringList placeLooselyNamed(const Snapshot& snapshot, const Table& table, const QString& name) {
    const QString loose = looseName(name);
    for (const bool byLabel : {false, true}) {
        for (const FieldDef& def : table.schema().fields) {
            if (!loose.isEmpty() && looseName(byLabel ? def.label : def.id.text()) == loose)
                return {def.id.text()};
        }
    }
    const FieldDef* stats = table.schema().field(fields::stats);
    const Table* keys = stats ? snapshot.table(stats->keyTable) : nullptr;
    for (std::size_t i = 0; keys && !loose.isEmpty() && i < keys->records().size(); ++i) {
        const Record& key = *keys->records()[i];
        if (looseName(key.id.text()) == loose || looseName(keys->titleOf(key)) == loose)
            return {stats->id.text(), key.id.text()};
    }
    return {};
}

bool isNameHeading(const QString& heading) {
    return QStringList{"name", "title", "название", "имя", "наименование"}.contains(looseName(heading));
}

Result<qsizetype> findIdColumn(const SourceTable& source, const std::optional<QString>& given) {
    const auto named = [&source](const QString& name) -> qsizetype {
        const auto isLike = [&](const QString& it) { return it.compare(name, Qt::CaseInsensitive) == 0; };
        const auto like = std::ranges::find_if(source.header, isLike);
        return source.header.contains(name)  ? source.header.indexOf(name)
               : like == source.header.end() ? -1
                                             : like - source.header.begin();
    };
    if (given && (named(*given) >= 0 || !source.isKeyed)) {
        if (named(*given) >= 0)
            return named(*given);
        return Failure{Tr::tr("there is no column \"%1\"; there are: %2").arg(*given, source.header.join(", "))};
    }
    if (source.isKeyed)
        return 0;
    for (const char* name : {"id", "---", "uid", "ид", "key", "index", "identifier", "slug", "code", "код"}) {
        if (named(name) >= 0)
            return named(name);
    }
    const auto name = std::ranges::find_if(source.header, isNameHeading);
    return name == source.header.end() ? 0 : name - source.header.begin();
}

/// A heading that a person typed gives the same id in any letter case. A program's key stays as it is.
QString newFieldId(const SourceTable& source, const QString& heading) {
    static const QRegularExpression camelCase(R"(\p{Ll}\p{Lu})");
    if (source.ignoresKeyCase && !heading.isEmpty() && heading == heading.toUpper())
        return heading.toLower();
    if (!heading.isEmpty() && (!source.isGrid || (isPlainName(heading) && heading.contains(camelCase))))
        return heading;
    const QString id = isPlainName(heading) ? heading.toLower() : idFromName(nameAndUnit(heading).first);
    return id.isEmpty() ? "column" : id;
}

/// A built-in field whose name a column happens to share cannot hold a structure of another shape.
bool suitsBuiltIn(const FieldDef& def, const SourceTable& source, qsizetype column) {
    return std::ranges::all_of(source.rows, [&](const SourceRow& row) {
        const Data& value = row.typedAt(column);
        if (!value.isList() && !value.isMap())
            return true;
        const Data& first = value.list().empty() ? value : value.list().front();
        if (def.type != FieldType::List)
            return def.isComposite() || def.type == FieldType::Variant;
        const auto isKnown = [&def](const auto& entry) { return def.element().inside(entry.first) != nullptr; };
        return value.isList() &&
               (!first.isMap() || (def.element().isComposite() && std::ranges::all_of(first.map(), isKnown)));
    });
}

class ColumnPlanner {
public:
    ColumnPlanner(const Snapshot& snapshot, const SourceTable& source, const TableImport& request)
        : m_snapshot(snapshot), m_table(*snapshot.table(request.table)), m_source(source), m_request(request) {}

    Result<ColumnPlans> plan() {
        for (const QString& heading : m_request.columns.keys()) {
            if (!m_source.header.contains(heading))
                return Failure{
                    Tr::tr("there is no column \"%1\"; there are: %2").arg(heading, m_source.header.join(", "))};
        }
        const Result<qsizetype> idColumn = findIdColumn(m_source, m_request.idColumn);
        if (!idColumn)
            return idColumn.error();
        const QString& idHeading = m_source.header[*idColumn];
        const bool idIsName =
            isNameHeading(idHeading) || (!m_request.idColumn && m_source.isGrid && holdsNames(*idColumn));
        m_plans = {std::vector<ColumnPlan>(m_source.header.size()), *idColumn,
                   idIsName && !m_request.idColumn && holdsNames(*idColumn)};
        m_plans.columns[*idColumn].use = ColumnUse::Id;
        // Exact names and the designer's own choices claim their fields first.
        std::vector<qsizetype> order(m_source.header.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [this](qsizetype it) {
            return 2 * int{!choiceFor(it).field.isEmpty()} +
                   int{m_table.schema().field(FieldId(m_source.header[it])) != nullptr};
        });
        for (const qsizetype column : order) {
            if (const Status status = column == *idColumn ? Status() : planColumn(column); !status)
                return status.error();
        }
        if (idIsName && !m_taken.contains({fields::name.text()}))
            m_plans.columns[*idColumn] = {ColumnUse::Id, {fields::name.text()}, *m_table.schema().field(fields::name)};
        return std::move(m_plans);
    }

private:
    ColumnChoice choiceFor(qsizetype column) const { return m_request.columns.value(m_source.header[column]); }

    /// "Great Axe" is a name; `great_axe` is an id already.
    bool holdsNames(qsizetype column) const {
        const QString& heading = m_source.header[column];
        const bool isIdHeading = heading.isEmpty() || heading == u"---" || looseName(heading).endsWith(u"id") ||
                                 looseName(heading) == u"key";
        return m_source.isGrid && !isIdHeading && std::ranges::any_of(m_source.rows, [&](const SourceRow& row) {
                   const QString& cell = row.cells[column];
                   return cell.contains(u' ') || (!cell.isEmpty() && cell.front().isUpper());
               });
    }

    Status planColumn(qsizetype column) {
        const QString& heading = m_source.header[column];
        const ColumnChoice choice = choiceFor(column);
        if (choice.isSkipped || repeatsIds(column))
            return {};
        if (m_source.header.count(heading) > 1)
            return Failure{Tr::tr("two columns are named \"%1\"").arg(heading)};
        const bool isChosen = !choice.field.isEmpty();
        QStringList place = !isChosen                                       ? placeNamed(m_snapshot, m_table, heading)
                            : m_table.schema().field(FieldId(choice.field)) ? QStringList{choice.field}
                                                                            : choice.field.split(u'.');
        const FieldDef* def = defAt(m_table, place);
        if (def && isChosen && m_taken.contains(place))
            return Failure{Tr::tr("two columns go to the field \"%1\"").arg(choice.field)};
        if (def && def->type == FieldType::Computed) {
            m_plans.notes << Tr::tr("\"%1\" is computed here, so the file's values for it are not used.").arg(heading);
            return {};
        }
        const bool isRetyped = def && choice.type && *choice.type != def->type;
        if (!def || m_taken.contains(place) ||
            (def->builtIn && !isChosen && (isRetyped || !suitsBuiltIn(*def, m_source, column))))
            return planNewField(column, isChosen ? choice.field : newFieldId(m_source, heading), choice);
        if (isRetyped && (def->builtIn || place.size() > 1))
            return Failure{Tr::tr("\"%1\" is built in, so it stays as it is").arg(place.join(u'.'))};
        m_taken.insert(place);
        m_plans.columns[column] = {ColumnUse::Field, place, isRetyped ? retyped(*def, *choice.type) : *def, isRetyped};
        if (FieldDef& planned = m_plans.columns[column].def;
            planned.unit.isEmpty() && (planned.isNumeric() || planned.type == FieldType::Formula))
            planned.unit = sharedUnit(m_source, column);
        return {};
    }

    static FieldDef retyped(FieldDef def, FieldType type) {
        def.parts = type == def.type ? def.parts : std::vector<FieldDef>();
        def.type = type;
        if (def.parts.empty() && (type == FieldType::List || type == FieldType::Map))
            def.parts = {{.type = FieldType::Text}};
        return def;
    }

    /// A file that keeps its records by id often has the id inside each as well.
    bool repeatsIds(qsizetype column) const {
        return (m_source.header[column] == fields::id.text() || m_source.header[column].isEmpty()) &&
               m_source.isKeyed && std::ranges::all_of(m_source.rows, [&](const SourceRow& row) {
                   return row.isBlankAt(column) || row.textAt(column) == row.textAt(m_plans.idColumn);
               });
    }

    Status planNewField(qsizetype column, const QString& wanted, const ColumnChoice& choice) {
        const QString& heading = m_source.header[column];
        QString id = wanted;
        for (int number = 2; !checkNewFieldId(m_table, FieldId(id)) || m_taken.contains({id}); ++number) {
            id = wanted + u'_' + QString::number(number);
            // An earlier import of the same file has made this field already.
            if (const FieldDef* made = m_table.schema().field(FieldId(id));
                made && made->label == heading && !m_taken.contains({id})) {
                m_taken.insert({id});
                m_plans.columns[column] = {ColumnUse::Field, {id}, *made};
                return {};
            }
        }
        if (id != wanted)
            m_plans.notes
                << Tr::tr("The name \"%1\" is taken, so that column becomes the field \"%2\".").arg(wanted, id);
        FieldDef def = guessField(m_source, column);
        if (choice.type)
            def = retyped(def, *choice.type);
        for (const SourceRow& row : def.type == FieldType::Choice ? m_source.rows : std::vector<SourceRow>()) {
            const QString option = row.textAt(column);
            if (!option.isEmpty() && std::ranges::count(def.options, option, &Option::id) == 0)
                def.options.push_back({option, option});
        }
        def.id = FieldId(id);
        const auto [label, unit] =
            m_source.isGrid && id == wanted ? nameAndUnit(heading) : std::pair(heading, QString());
        def.label = label == id ? QString() : label;
        def.unit = def.unit.isEmpty() || !def.isNumeric() ? unit : def.unit;
        const auto isQuotedNumber = [column](const SourceRow& row) {
            return row.isBlankAt(column) || looksNumeric(row.typedAt(column).text());
        };
        if (!choice.type && def.type == FieldType::Text && std::ranges::all_of(m_source.rows, isQuotedNumber) &&
            std::ranges::any_of(m_source.rows, [column](const SourceRow& row) { return !row.isBlankAt(column); }))
            m_plans.notes << Tr::tr("The numbers of \"%1\" are in quotes, so they stay text. To calculate with them, "
                                    "make the column a number (--type \"%1=number\").")
                                 .arg(heading);
        m_taken.insert({id});
        m_plans.columns[column] = {ColumnUse::NewField, {id}, def};
        return {};
    }

    const Snapshot& m_snapshot;
    const Table& m_table;
    const SourceTable& m_source;
    const TableImport& m_request;
    ColumnPlans m_plans;
    QSet<QStringList> m_taken;
};

} // namespace

Result<ColumnPlans> planColumns(const Snapshot& snapshot, const SourceTable& source, const TableImport& request) {
    if (source.header.isEmpty())
        return Failure{Tr::tr("the file holds no records")};
    return ColumnPlanner(snapshot, source, request).plan();
}

QStringList placeNamed(const Snapshot& snapshot, const Table& table, const QString& heading) {
    for (QStringList place : {QStringList{heading}, heading.split(u'.'), heading.toLower().split(u'.')}) {
        if (defAt(table, place))
            return place;
    }
    if (isNameHeading(heading) && looseName(heading) != u"title" &&
        placeLooselyNamed(snapshot, table, heading).isEmpty())
        return {fields::name.text()};
    const QStringList whole = placeLooselyNamed(snapshot, table, heading);
    return whole.isEmpty() ? placeLooselyNamed(snapshot, table, nameAndUnit(heading).first) : whole;
}

TableId tableNamed(const Snapshot& snapshot, const QString& name) {
    for (const auto& table : snapshot.tables()) {
        const TableSchema& schema = table->schema();
        const bool isLike =
            looseName(schema.id.text()) == looseName(name) || looseName(schema.title()) == looseName(name);
        if (schema.group != TableGroup::Hidden && isLike)
            return schema.id;
    }
    const QString id = idFromName(name);
    return TableId(checkTableId(TableId(id)) ? id : "table_" + id.left(40));
}

bool isMadeOnDemand(const TableId& table) {
    return table == tables::tags || table == tables::rarities || table == tables::damageTypes ||
           table == tables::itemKinds || table == tables::stats || table == tables::slotKinds;
}

} // namespace steelyard
