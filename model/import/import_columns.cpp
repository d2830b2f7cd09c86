#include "model/import/import_columns.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/game/character_fields.h"
#include "model/import/type_guess.h"
#include "model/import/usual_headings.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/definition.h"
#include "model/project/editing.h"

#include <QRegularExpression>

#include <numeric>

namespace steelyard {
namespace {

/// A heading that a person typed gives the same id in any letter case. A program's key stays as it is.
QString newFieldId(const SourceTable& source, qsizetype column) {
    static const QRegularExpression camelCase(R"(\p{Ll}\p{Lu})");
    const QString& heading = source.header[column];
    if (const QString title = idFromName(source.columns[column].title.left(40)); !title.isEmpty())
        return title;
    if (source.columns[column].isUnnamed)
        return idFromName("column " + heading);
    if (source.ignoresKeyCase && heading == heading.toUpper())
        return heading.toLower();
    if (!source.isGrid || (isPlainName(heading) && heading.contains(camelCase)))
        return heading;
    const QString id = isPlainName(heading) ? heading.toLower() : idFromName(nameAndUnit(heading).first);
    return id.isEmpty() ? "column" : id;
}

/// A built-in field whose name a column happens to share cannot hold a structure of another shape.
bool suitsBuiltIn(const FieldDef& def, const SourceTable& source, qsizetype column) {
    return source.grid() || source.allFilled(column, [&](const FileValue& cell) {
        const Data& value = cell.shape();
        if (!cell.isComposite())
            return true;
        const Data& first = value.list().empty() ? value : value.list().front();
        if (def.type != FieldType::List)
            return def.isComposite() || def.type == FieldType::Variant;
        const auto isKnown = [&def](const auto& entry) { return def.element().inside(entry.first) != nullptr; };
        return value.isList() &&
               (!first.isMap() || (def.element().isComposite() && std::ranges::all_of(first.map(), isKnown)));
    });
}

/// Formulas see a cell just as it is, so a column that they work with gets no reading of its own: `-` stays text.
FieldType exactTypeOf(const SourceTable& source, qsizetype column) {
    const auto all = [&](auto holds) {
        return source.allFilled(column, [&](const FileValue& it) { return std::invoke(holds, it.typed); });
    };
    if (source.columns[column].filledRows.empty())
        return FieldType::Any;
    if (all(&Data::isNumber))
        return FieldType::Number;
    if (all(&Data::isBoolean))
        return FieldType::Boolean;
    return all([](const Data& it) { return it.isText() || it.isEmpty(); }) ? FieldType::Text : FieldType::Any;
}

/// Whether a built-in field can hold such a column, so that formulas still find in it what the workbook has.
bool keepsExactly(const FieldDef& def, const SourceTable& source, qsizetype column) {
    const FieldType type = exactTypeOf(source, column);
    const bool hasFormulas = source.columns[column].hasFormulas;
    if (def.type == FieldType::Variant || (source.columns[column].filledRows.empty() && mayHoldCellFormula(def)))
        return !hasFormulas || def.type != FieldType::Text;
    if (def.type == FieldType::Reference || def.id == fields::name)
        return type == FieldType::Text && !hasFormulas;
    if (def.type == FieldType::Formula || def.isNumeric())
        return type == FieldType::Number && def.defaultValue.number() == 0;
    return def.type == type && def.id != fields::draft;
}

FieldDef retyped(FieldDef def, FieldType type) {
    def.parts = type == def.type ? def.parts : std::vector<FieldDef>();
    def.type = type;
    if (def.parts.empty() && (type == FieldType::List || type == FieldType::Map))
        def.parts = {{.type = FieldType::Text}};
    return def;
}

class ColumnPlanner {
public:
    ColumnPlanner(const Snapshot& snapshot, const SourceTable& source, const TableImport& request)
        : m_table(*snapshot.table(request.table)),
          m_source(source),
          m_request(request),
          m_places(snapshot, m_table),
          m_money(usualCurrency(snapshot)) {}

    Result<ColumnPlans> plan() {
        const QSet<QString> headings(m_source.header.begin(), m_source.header.end());
        for (const QString& heading : m_request.columns.keys()) {
            if (!headings.contains(heading))
                return Failure{
                    Tr::tr("there is no column \"%1\"; there are: %2").arg(heading, m_source.header.join(", "))};
        }
        const Result<IdPlan> ids = chooseIds(m_source, m_request.idColumn, &m_table);
        if (!ids)
            return ids.error();
        m_plans = {std::vector<ColumnPlan>(m_source.header.size()), *ids};
        m_plans.ids.allowsRepeats = ids->allowsRepeats || (m_source.formulas() && !m_request.idColumn);
        const qsizetype idColumn = isAlsoAField(*ids) ? -1 : ids->column;
        // Exact names and the designer's own choices claim their fields first.
        std::vector<qsizetype> order(m_source.header.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [this](qsizetype it) {
            return 2 * int{!choiceFor(it).field.isEmpty()} +
                   int{m_table.schema().field(FieldId(m_source.header[it])) != nullptr};
        });
        for (const qsizetype column : order) {
            if (const Result<void> status = column == idColumn ? Result<void>() : planColumn(column); !status)
                return status.error();
        }
        if (idColumn >= 0)
            m_plans.columns[idColumn].use = ColumnUse::Id;
        if (idColumn >= 0 && ids->isName && !m_taken.contains({fields::name.text()}))
            m_plans.columns[idColumn] = {ColumnUse::Id, {fields::name.text()}, *m_table.schema().field(fields::name)};
        chooseMarks();
        settleMixedColumns();
        return std::move(m_plans);
    }

private:
    ColumnChoice choiceFor(qsizetype column) const { return m_request.columns.value(m_source.header[column]); }

    /// An id is text and stays as it is, which will not do for a column of levels that formulas calculate with.
    bool isAlsoAField(const IdPlan& ids) const {
        if (ids.column < 0 || !m_source.columns[ids.column].isLive || m_table.id() == tables::constants)
            return false;
        const bool isText = exactTypeOf(m_source, ids.column) == FieldType::Text;
        QSet<QString> different;
        for (const int row : m_source.columns[ids.column].filledRows)
            different.insert(m_source.valueAt(m_source.rows[row], ids.column).text());
        const bool isHeadedId = !ids.isName && idColumnByHeading(m_source.header) == ids.column &&
                                different.size() == std::ssize(m_source.rows);
        const bool hasOtherName = std::ranges::any_of(m_source.header, [&](const QString& it) {
            return it != m_source.header[ids.column] && m_places.placeNamed(it) == QStringList{fields::name.text()};
        });
        return m_source.columns[ids.column].hasFormulas || (!isHeadedId && (!ids.isName || !isText || hasOtherName));
    }

    /// The field that an earlier import made for a column whose name was taken.
    QStringList earlierField(qsizetype column) const {
        const QString wanted = newFieldId(m_source, column);
        for (int number = 2;; ++number) {
            const FieldDef* made = m_table.schema().field(FieldId(wanted + u'_' + QString::number(number)));
            if (!made || (made->label == m_source.header[column] && !m_taken.contains({made->id.text()})))
                return made ? QStringList{made->id.text()} : QStringList();
        }
    }

    QStringList placeFor(qsizetype column, const ColumnChoice& choice) const {
        if (!choice.field.isEmpty())
            return m_table.schema().field(FieldId(choice.field)) ? QStringList{choice.field} : choice.field.split(u'.');
        if (QStringList earlier = earlierField(column); !earlier.isEmpty())
            return earlier;
        const QStringList place = m_places.placeNamed(m_source.columns[column].isUnnamed ? newFieldId(m_source, column)
                                                                                         : m_source.header[column]);
        const FieldDef* def = defAt(m_table, place);
        if (def && def->keyTable == tables::currencies && !m_money.isEmpty() &&
            m_source.allFilled(column, [](const FileValue& it) { return looksNumeric(it.text()); }))
            return place + QStringList{m_money.text()};
        // Beside the names of constants, a column may be headed anything and still hold their values.
        const bool isValue = m_table.id() == tables::constants && place.isEmpty() && column == m_plans.ids.column + 1 &&
                             !m_taken.contains({fields::value.text()}) &&
                             !m_source.header.contains(fields::value.text(), Qt::CaseInsensitive);
        return isValue ? QStringList{fields::value.text()} : place;
    }

    Result<void> planColumn(qsizetype column) {
        const QString& heading = m_source.header[column];
        const ColumnChoice choice = choiceFor(column);
        if (choice.isSkipped)
            return {};
        if (repeatsIds(column)) {
            m_plans.columns[column].use = ColumnUse::Id;
            return {};
        }
        const bool isChosen = !choice.field.isEmpty();
        const QStringList place = placeFor(column, choice);
        const FieldDef* def = choice.linksTo.isEmpty() ? columnDefAt(m_table, place) : nullptr;
        if (def && isChosen && m_taken.contains(place))
            return Failure{Tr::tr("two columns go to the field \"%1\"").arg(choice.field)};
        const SourceColumn& cells = m_source.columns[column];
        if (def && !def->builtIn && cells.hasFormulas && place.size() == 1 && !m_taken.contains(place) &&
            def->type != FieldType::Formula && def->type != exactTypeOf(m_source, column)) {
            // Its formulas decide what becomes of the field.
            m_taken.insert(place);
            m_plans.columns[column] = {ColumnUse::Field, place, openToOwnValues(*def), true};
            return {};
        }
        if (def && def->type == FieldType::Computed && !m_taken.contains(place)) {
            m_plans.notes << Tr::tr("\"%1\" is computed here, so the file's values for it are not used.").arg(heading);
            return {};
        }
        const bool isRetyped = def && choice.type && *choice.type != def->type;
        if (!def || m_taken.contains(place) ||
            (def->builtIn && !isChosen &&
             (isRetyped || choice.avoidsBuiltIn || !suitsBuiltIn(*def, m_source, column) ||
              (cells.isLive && !keepsExactly(*def, m_source, column))))) {
            planNewField(column, isChosen ? choice.field : newFieldId(m_source, column), choice);
            return {};
        }
        if (isRetyped && (def->builtIn || place.size() > 1))
            return Failure{Tr::tr("\"%1\" is built in, so it stays as it is").arg(place.join(u'.'))};
        m_taken.insert(place);
        m_plans.columns[column] = {ColumnUse::Field, place, isRetyped ? retyped(*def, *choice.type) : *def, isRetyped};
        if (FieldDef& planned = m_plans.columns[column].def;
            planned.unit.isEmpty() && (planned.isNumeric() || planned.type == FieldType::Formula))
            planned.unit = sharedUnit(m_source, column);
        return {};
    }

    /// A file that keeps its records by id often has the id inside each as well.
    bool repeatsIds(qsizetype column) const {
        return m_source.header[column] == fields::id.text() && m_source.isKeyed && m_plans.ids.column == 0 &&
               std::ranges::all_of(m_source.columns[column].filledRows, [&](int row) {
                   return m_source.valueAt(m_source.rows[row], column).text() == m_source.rows[row].key;
               });
    }

    void planNewField(qsizetype column, const QString& wanted, const ColumnChoice& choice) {
        const QString& heading = m_source.header[column];
        QString id = wanted;
        for (int number = 2; !checkNewFieldId(m_table, FieldId(id)) || m_taken.contains({id}); ++number)
            id = wanted + u'_' + QString::number(number);
        if (id != wanted)
            m_plans.notes
                << Tr::tr("The name \"%1\" is taken, so that column becomes the field \"%2\".").arg(wanted, id);
        const SourceColumn& cells = m_source.columns[column];
        const bool isExact = cells.isLive || choice.keepsCells || (m_source.formulas() && cells.filledRows.empty());
        const FieldGuess guess =
            isExact ? FieldGuess{FieldDef{.type = exactTypeOf(m_source, column)}} : guessField(m_source, column);
        FieldDef def = choice.type ? retyped(guess.def, *choice.type) : guess.def;
        if (!choice.linksTo.isEmpty())
            def = {.type = FieldType::Reference, .table = choice.linksTo};
        else if (!choice.type)
            m_guesses.emplace(column, guess);
        m_source.allFilled(column, [&def](const FileValue& value) {
            if (def.type == FieldType::Choice && std::ranges::count(def.options, value.text(), &Option::id) == 0)
                def.options.push_back({value.text(), value.text()});
            return def.type == FieldType::Choice;
        });
        def.id = FieldId(id);
        const auto [label, unit] =
            m_source.isGrid && id == wanted ? nameAndUnit(heading) : std::pair(heading, QString());
        def.label = label == id || (m_source.columns[column].isUnnamed && id == wanted) ? QString() : label;
        def.label = cells.title.isEmpty() ? def.label : cells.title;
        def.emptyIsBlank = m_source.formulas() && !def.isComposite() && def.type != FieldType::Reference;
        def.unit = def.unit.isEmpty() || !def.isNumeric() ? unit : def.unit;
        if (!choice.type && !isExact && def.type == FieldType::Text && !m_source.columns[column].filledRows.empty() &&
            m_source.allFilled(column, [](const FileValue& it) { return looksNumeric(it.typed.text()); }))
            m_plans.notes << Tr::tr("The numbers of \"%1\" are in quotes, so they stay text. To calculate with them, "
                                    "make the column a number (--type \"%1=number\").")
                                 .arg(heading);
        m_taken.insert({id});
        m_plans.columns[column] = {ColumnUse::NewField, {id}, def};
    }

    /// A column's own numbers decide its decimal mark, and failing that the whole table's.
    void chooseMarks() {
        for (qsizetype column = 0; column < m_source.header.size(); ++column) {
            ColumnPlan& plan = m_plans.columns[column];
            if (m_request.decimalMark)
                plan.marks = DecimalMarks::only(*m_request.decimalMark);
            else if (plan.use != ColumnUse::Skipped && plan.use != ColumnUse::Id && plan.def.type != FieldType::Text)
                plan.marks = marksIn(m_source, column);
            m_overall = {m_overall.comma || plan.marks.comma, m_overall.point || plan.marks.point};
        }
        for (ColumnPlan& plan : m_plans.columns) {
            if (!plan.marks.comma && !plan.marks.point)
                plan.marks = {m_overall.comma, m_overall.point, plan.marks.doubtsPoint && !m_overall.isSettled()};
        }
    }

    /// One or two words among a table's numbers are slips, to be listed. More show that the file mixes them on purpose.
    void settleMixedColumns() {
        constexpr qsizetype mostSlips = 2;
        qsizetype oddTexts = 0;
        bool hasCommaLists = false;
        for (const auto& [column, guess] : m_guesses) {
            oddTexts += guess.oddTexts.size();
            hasCommaLists = hasCommaLists || guess.holdsCommaLists;
        }
        const bool commasMakeLists = !m_request.decimalMark && (hasCommaLists || (!m_source.isGrid && m_overall.point));
        QStringList mixed;
        QStringList lists;
        for (const auto& [column, guess] : m_guesses) {
            FieldDef& def = m_plans.columns[column].def;
            if (guess.holdsCommaLists || (guess.hasCommas && commasMakeLists)) {
                def.type = guess.holdsCommaLists ? FieldType::Text : FieldType::Any;
                lists << m_source.header[column];
            } else if (!guess.oddTexts.isEmpty() &&
                       (oddTexts > mostSlips || !m_source.isGrid || m_source.grid()->kind == Grid::Kind::Workbook)) {
                def.type = FieldType::Any;
                mixed << m_source.header[column] + " (" + guess.oddTexts.front().left(30) + u')';
            }
        }
        if (!mixed.isEmpty())
            m_plans.notes << Tr::tr("These columns hold words among their numbers, and keep both: %1")
                                 .arg(mixed.mid(0, 20).join(", "));
        if (!lists.isEmpty())
            m_plans.notes << Tr::tr("Numbers with commas between them look like lists, and stay text (--type "
                                    "COLUMN=number makes them numbers): %1")
                                 .arg(lists.mid(0, 20).join(", "));
    }

    const Table& m_table;
    const SourceTable& m_source;
    const TableImport& m_request;
    PlaceFinder m_places;
    RecordId m_money;
    ColumnPlans m_plans;
    QSet<QStringList> m_taken;
    std::map<qsizetype, FieldGuess> m_guesses;
    DecimalMarks m_overall;
};

} // namespace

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

bool isListEntry(const Table& table, const QStringList& place) {
    const FieldDef* list = place.size() == 2 ? defAt(table, place.first(1)) : nullptr;
    return list && list->type == FieldType::List && !list->element().isComposite() && place.back().toInt() > 0;
}

const FieldDef* columnDefAt(const Table& table, const QStringList& place) {
    return isListEntry(table, place) ? &defAt(table, place.first(1))->element() : defAt(table, place);
}

Result<ColumnPlans> planColumns(const Snapshot& snapshot, const SourceTable& source, const TableImport& request) {
    if (source.header.isEmpty())
        return Failure{Tr::tr("the file holds no records")};
    return ColumnPlanner(snapshot, source, request).plan();
}

Result<Snapshot> withPlannedFields(const Snapshot& snapshot, const TableId& table, const ColumnPlans& plans) {
    std::vector<FieldDef> added;
    Result<Snapshot> now = snapshot;
    for (const ColumnPlan& column : plans.columns) {
        if (column.use == ColumnUse::NewField)
            added.push_back(column.def);
        else if (now && column.isRetyped)
            now = changeField(*now, table, column.def);
    }
    return now ? addFields(*now, table, added) : now;
}

PlaceFinder::PlaceFinder(const Snapshot& snapshot, const Table& table) : m_table(table) {
    const auto add = [this](const QString& name, const QStringList& place) {
        if (const QString loose = looseName(name); !loose.isEmpty() && !m_byLooseName.contains(loose))
            m_byLooseName.insert(loose, place);
    };
    for (const bool byLabel : {false, true}) {
        for (const FieldDef& def : table.schema().fields)
            add(byLabel ? def.label : def.id.text(), {def.id.text()});
    }
    for (const auto& [heading, place] : usualHeadings(table))
        add(heading, place);
    const FieldDef* stats = table.schema().field(idOf(&CharacterFields::stats));
    const Table* keys = stats ? snapshot.table(stats->keyTable) : nullptr;
    for (const RecordPtr& key : keys ? keys->records() : std::vector<RecordPtr>()) {
        for (const QString& name : {key->id.text(), keys->titleOf(*key)})
            add(name, {stats->id.text(), key->id.text()});
    }
}

QStringList PlaceFinder::placeNamed(const QString& heading) const {
    for (QStringList place : {QStringList{heading}, heading.split(u'.'), heading.toLower().split(u'.')}) {
        if (defAt(m_table, place))
            return place;
    }
    const QString loose = looseName(heading);
    if (isNameHeading(heading) && loose != u"title" && !m_byLooseName.contains(loose))
        return {fields::name.text()};
    return m_byLooseName.value(loose, m_byLooseName.value(looseName(nameAndUnit(heading).first)));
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
           table == tables::itemKinds || table == tables::stats || table == tables::slotKinds ||
           table == tables::currencies;
}

} // namespace steelyard
