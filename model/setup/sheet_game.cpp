#include "model/setup/sheet_game.h"

#include "model/formula/lexer.h"
#include "model/game/character_fields.h"
#include "model/game/rule_fields.h"
#include "model/import/matrix_cells.h"
#include "model/links/new_link.h"
#include "model/store/location.h"

#include "model/setup/sheet_links.h"

namespace steelyard {
namespace {

const RecordId levelTrack(fields::level.text());

qsizetype columnWith(const SheetTable& table, ColumnRole role) {
    const auto found = std::ranges::find(table.columns, role, &SheetColumn::role);
    return found == table.columns.end() ? -1 : found - table.columns.begin();
}

/// Whether its cells can be the matrix's own, and stay linked. `½` and `×2` can only be copied.
bool isPlainMatrix(const SheetTable& table) {
    const auto isPlain = [&table](const SheetColumn& it) {
        return it.isNumeric || table.source->columns[&it - table.columns.data()].filledRows.empty();
    };
    return table.role == TableRole::TypeMatrix && table.columns.size() > 2 && table.columns.front().isText &&
           std::ranges::all_of(std::span(table.columns).subspan(1), isPlain);
}

/// Turns roles into an import's choices, and makes what those refer to. Throws Failure.
class RolePlanner {
public:
    RolePlanner(const SourceFiles& source, const std::vector<SheetTable>& tables)
        : m_game(setAbout({}, fields::name, source.ownName())) {
        for (const SheetTable& table : tables)
            m_request.tables.push_back({table.import.block, targetOf(table)});
        for (std::size_t i = 0; i < tables.size(); ++i) {
            if (isPlainMatrix(tables[i]))
                chooseForMatrix(tables[i], m_request.tables[i]);
            for (qsizetype column = 0; column < std::ssize(tables[i].columns) && !isPlainMatrix(tables[i]); ++column)
                choose(tables[i], column, m_request.tables[i]);
        }
    }

    const Snapshot& game() const { return m_game; }
    const ImportRequest& request() const { return m_request; }

private:
    TableId targetOf(const SheetTable& table) {
        static const std::map<TableRole, TableId> builtIn{{TableRole::Characters, tables::characters},
                                                          {TableRole::Abilities, tables::abilities},
                                                          {TableRole::Items, tables::items},
                                                          {TableRole::Constants, tables::constants}};
        if (builtIn.contains(table.role) || isPlainMatrix(table))
            return isPlainMatrix(table) ? tables::damageTypes : builtIn.at(table.role);
        const QString wanted = table.import.table.text() + (m_game.builtIn(table.import.table) ? "_sheet" : "");
        TableId id(wanted);
        for (int number = 2; !checkNewTableId(m_game, id); ++number)
            id = TableId(wanted + u'_' + QString::number(number));
        m_game = orThrow(addTable(m_game, id, table.import.block.name));
        return id;
    }

    void chooseForMatrix(const SheetTable& table, TableImport& import) {
        const SourceTable& source = *table.source;
        QSet<RecordId> taken;
        const Table& types = *m_game.table(tables::damageTypes);
        const std::vector<RecordId> ids = idsOf(source, orThrow(chooseIds(source, {}, &types)), types, taken).ids;
        for (qsizetype column = 1; column < source.header.size(); ++column) {
            const auto row = std::ranges::find(source.rows, looseName(source.header[column]), [&](const SourceRow& it) {
                return looseName(source.valueAt(it, 0).text());
            });
            // A column of totals is no type.
            if (row != source.rows.end() || !source.columns[column].hasFormulas)
                import.columns[source.header[column]].field =
                    fieldKey(&DamageTypeFields::against) + u'.' +
                    (row == source.rows.end() ? idFromName(source.header[column])
                                              : ids[row - source.rows.begin()].text());
        }
    }

    QString statFor(const QString& heading, bool isHealth) {
        if (isHealth && !m_health.isEmpty())
            return m_health;
        const auto [name, unit] = nameAndUnit(heading);
        const QString id = statIdFor(heading).text();
        Data fields = Data().with(fields::name.text(), name).with(fields::unit.text(), unit.isEmpty() ? Data() : unit);
        fields = isHealth ? fields.with(fieldKey(&StatFields::kind), optionId(&StatFields::kind, StatKind::VitalPool))
                          : fields.with(fieldKey(&StatFields::base), 0);
        if (isHealth || !m_game.record(tables::stats, RecordId(id)))
            m_game = m_game.with({putRecord(*m_game.table(tables::stats), RecordId(id), fields)});
        m_health = isHealth ? id : m_health;
        return id;
    }

    /// A lone column holds the whole list, unless formulas read it as one name.
    static QString entryFor(const SheetTable& table, qsizetype column, const QString& list) {
        const ColumnRole role = table.columns[column].role;
        const auto before = std::ranges::count(std::span(table.columns).first(column), role, &SheetColumn::role);
        const bool isAlone = std::ranges::count(table.columns, role, &SheetColumn::role) == 1;
        return isAlone && (table.columns[column].holdsLists || !table.source->columns[column].isLive)
                   ? list
                   : list + u'.' + QString::number(before + 1);
    }

    void choose(const SheetTable& table, qsizetype column, TableImport& import) {
        const QString& heading = table.source->header[column];
        const ColumnRole role = table.columns[column].role;
        if (role == ColumnRole::Level && !m_game.record(tables::tracks, levelTrack))
            m_game = orThrow(
                addRecord(m_game, tables::tracks, levelTrack, Data().with(fields::name.text(), Tr::tr("Level"))));
        QString field;
        if (role == ColumnRole::Health || role == ColumnRole::Stat)
            field = fields::stats.text() + u'.' +
                    statFor(table.columns[column].sameAs.isEmpty() ? heading : table.columns[column].sameAs,
                            role == ColumnRole::Health);
        else if (role == ColumnRole::Level && table.role == TableRole::Characters)
            field = fieldKey(&CharacterFields::levels) + u'.' + levelTrack.text();
        else if (role == ColumnRole::Types)
            field = entryFor(table, column, fieldKey(&CharacterFields::types));
        else if (role == ColumnRole::Abilities)
            field = entryFor(table, column, fieldKey(&CharacterFields::abilities));
        else if (role == ColumnRole::DamageType)
            field = fieldKey(&AbilityFields::damageType);
        else if (role == ColumnRole::Uses)
            field = fieldKey(&AbilityFields::uses);
        if (!field.isEmpty())
            import.columns[heading].field = field;
        else if (role == ColumnRole::Link)
            import.columns[heading].linksTo = m_request.tables[table.columns[column].linksTo].table;
    }

    Snapshot m_game;
    ImportRequest m_request{.keepsFaults = true};
    QString m_health;
};

Snapshot withMatrixCopied(const Snapshot& game, const SourceTable& source) {
    std::vector<QStringList> cells{source.header};
    for (const SourceRow& row : source.rows) {
        QStringList& texts = cells.emplace_back();
        for (qsizetype column = 0; column < source.header.size(); ++column)
            texts << source.valueAt(row, column).text();
    }
    const Result<Snapshot> pasted = pasteMatrix(game, cells);
    if (!pasted)
        throw Failure{source.layout.name + ": " + pasted.error().text()};
    return *pasted;
}

/// The curve reads the table, so it follows the table's formulas and edits.
Snapshot withCurveFrom(const Snapshot& game, const SheetTable& table, const TableReport& report) {
    const qsizetype levels = columnWith(table, ColumnRole::Level);
    const qsizetype toNext = columnWith(table, ColumnRole::XpToNext);
    const qsizetype amounts = toNext >= 0 ? toNext : columnWith(table, ColumnRole::TotalXp);
    if (levels < 0 || amounts < 0 || report.plans.columns[amounts].place.isEmpty())
        throw Failure{table.import.block.name + ": " +
                      Tr::tr("an XP curve needs a column for the level, and one for the XP")};
    const QStringList& key = report.plans.columns[levels].place;
    const QString& field = report.plans.columns[amounts].place.front();
    const bool isHidden = game.record(tables::constants, RecordId(report.table.text())) ||
                          game.table(tables::tracks)->schema().field(FieldId(report.table.text())) ||
                          report.table.text() == levelTrack.text();
    const QString rows = isHidden ? "table(" + quotedText(report.table.text()) + u')' : report.table.text();
    const auto at = [&](const QString& level) {
        return key.isEmpty()
                   ? rows + u'[' + level + u']' + memberText(field)
                   : "lookup(" + QStringList{rows, quotedText(key.front()), level, quotedText(field)}.join(", ") + u')';
    };
    std::vector<double> numbers;
    table.source->allFilled(levels, [&numbers](const FileValue& cell) {
        numbers.push_back(cell.text().toDouble());
        return true;
    });
    const Path track{tables::tracks, levelTrack};
    return orThrow(setValues(
        game, {{track / &TrackFields::curve, toNext >= 0 ? at("level") : at("level + 1") + " - " + at("level")},
               {track / &TrackFields::startLevel, Data::fromNumber(std::ranges::min(numbers))},
               {track / &TrackFields::maxLevel, Data::fromNumber(std::ranges::max(numbers))}}));
}

} // namespace

ImportOutcome importByRoles(const SourceFiles& source, const std::vector<SheetTable>& tables,
                            const Execution& execution) {
    ImportOutcome outcome{Snapshot()};
    outcome.after = catching([&] {
        const RolePlanner planner(source, tables);
        outcome = planImport(planner.game(), source, planner.request(), execution);
        Snapshot game = orThrow(outcome.after);
        for (std::size_t i = 0; i < tables.size(); ++i) {
            game = withColumnsAtWork(game, tables[i], outcome.tables[i]);
            if (tables[i].role == TableRole::XpCurve)
                game = withCurveFrom(game, tables[i], outcome.tables[i]);
            if (tables[i].role != TableRole::TypeMatrix || isPlainMatrix(tables[i]))
                continue;
            game = withMatrixCopied(game, *tables[i].source);
            outcome.tables[i].notes
                << Tr::tr("%1 is not a square of plain numbers, so the type matrix is a copy of it, and is not linked.")
                       .arg(tables[i].import.block.name);
        }
        return withCampsTagged(game, tables, outcome.tables);
    });
    return outcome;
}

Result<QString> createLinkedProject(const QString& location, const Snapshot& game, const SourceFiles& source,
                                    const std::vector<TableReport>& reports) {
    const QString name = idFromName(source.ownName());
    const Result<NewLink> link =
        linkImport(game, source, reports, RecordId(name.isEmpty() ? "profile" : name), location);
    Result<void> status = createProject(location, link ? link->after : game);
    if (status && link)
        status = rememberAll(location, link->memories);
    if (!status)
        return status.error();
    return link ? QString() : link.error().text();
}

} // namespace steelyard
