#include "model/exchange/profile_proposal.h"

#include "model/content/builtin_ids.h"
#include "model/content/editing.h"
#include "model/exchange/cell_reading.h"
#include "model/exchange/profile.h"
#include "model/formula/lexer.h"

#include <QDir>

namespace steelyard {
namespace {

struct FileKey {
    QStringList levels;
    qsizetype column = 0;
    bool isReal = false; ///< Written as 1.0 even where it is whole.
};

void addFileKeys(std::vector<FileKey>& keys, const FileKey& key, const Data::List& values, bool opensMaps) {
    const auto all = [&values](auto fits) { return !values.empty() && std::ranges::all_of(values, fits); };
    QStringList inner;
    for (const Data& value : opensMaps&& all(&Data::isMap) ? values : Data::List()) {
        for (const auto& entry : value.map())
            inner << entry.first;
    }
    inner.removeDuplicates();
    if (inner.isEmpty())
        keys.push_back({key.levels, key.column, all([](const Data& it) { return it.isNumber() && !it.isInteger(); })});
    for (const QString& name : inner) {
        Data::List parts;
        for (const Data& value : values) {
            if (!value[name].isEmpty())
                parts.push_back(value[name]);
        }
        addFileKeys(keys, {key.levels + QStringList{name}, key.column}, parts, true);
    }
}

class Proposer {
public:
    Proposer(const Snapshot& snapshot, const SourceFile& file) : m_snapshot(snapshot), m_file(file) {}

    QString format() const {
        const SourceTable& first = m_file.tables.front();
        switch (m_file.format) {
        case SourceFormat::Csv:
            return first.header.startsWith("---") ? "unreal_csv" : "csv";
        case SourceFormat::Xlsx:
            return "xlsx";
        case SourceFormat::Sqlite:
            return "sqlite";
        case SourceFormat::Yaml:
            return "yaml";
        case SourceFormat::Ini:
            return m_file.path.endsWith(u".cfg") && quotesAllText() ? "godot" : "ini";
        case SourceFormat::Json:
            break;
        }
        return "json";
    }

    Data::List parts(const SourceTable& source, const TableReport* imported) const {
        const Table* table = imported ? m_snapshot.table(imported->table) : likeliestTable(source);
        if (source.isKeyed && (!table || table->id() == tables::constants) &&
            !source.header.contains(fields::value.text()))
            return settingsParts(source);
        table = table ? table : m_snapshot.table(tables::items);
        const bool isIni = m_file.format == SourceFormat::Ini;
        const bool isAlone = source.isKeyed && source.rows.size() == 1 && source.name.isEmpty() &&
                             (isIni ? !table->find(RecordId(source.rows[0].cells[0]))
                                    : m_file.tree.shape()[source.rows[0].cells[0]].isEmpty());
        const QFileInfo file(m_file.path);
        const Result<ColumnPlans> plans =
            imported ? imported->plans : planColumns(m_snapshot, source, {0, table->id()});
        Data::List keys;
        for (const FileKey& key : keysOf(source, [&](qsizetype it) {
                 return !imported && (!plans || plans->columns[it].use == ColumnUse::NewField);
             })) {
            const ColumnPlan plan = plans ? plans->columns[key.column] : ColumnPlan();
            const bool isNamed = plan.use == ColumnUse::Id && plans->makesIdsFromNames;
            const QStringList place = key.levels.size() > 1 ? placeNamed(m_snapshot, *table, key.levels.back())
                                      : plan.use == ColumnUse::Id && !isNamed       ? QStringList{fields::id.text()}
                                      : plan.use != ColumnUse::NewField || imported ? plan.place
                                                                                    : QStringList();
            keys.push_back(keyEntry(key, place.isEmpty() ? QString() : formulaFor(m_snapshot, table->id(), place)));
        }
        const QString section = isIni ? (isAlone                 ? source.rows[0].cells[0]
                                         : source.name.isEmpty() ? QString()
                                                                 : source.name + ".{id}")
                                      : escaped(source.name);
        return {Data()
                    .with("file", isAlone ? "{id}." + file.suffix() : file.fileName())
                    .with("table", table->id().text())
                    .with("layout", isAlone          ? "alone"
                                    : source.isKeyed ? "keyed"
                                                     : "list")
                    .with("section", section.isEmpty() ? Data() : section)
                    .with("keys", keys)};
    }

private:
    bool isTree() const { return m_file.format == SourceFormat::Json || m_file.format == SourceFormat::Yaml; }
    QString escaped(QString name) const { return isTree() ? name.replace(u'.', "\\.") : name; }

    bool quotesAllText() const {
        for (const auto& section : m_file.tree.entries()) {
            for (const auto& [key, value] : section.second.entries()) {
                if (value.typed.isEmpty() && !looksNumeric(value.written.text()) && !booleanOf(value.written.text()) &&
                    !value.written.text().endsWith(u')'))
                    return false;
            }
        }
        return true;
    }

    /// The one that has the most of the file's records and keys. Null if the constants have more.
    const Table* likeliestTable(const SourceTable& source) const {
        const Table* best = nullptr;
        qsizetype bestScore =
            source.isKeyed ? std::ranges::count_if(source.header,
                                                   [this](const QString& it) { return !constantNamed(it).isEmpty(); })
                           : 0;
        const TableId namesake =
            tableNamed(m_snapshot, source.name.isEmpty() ? QFileInfo(m_file.path).completeBaseName() : source.name);
        for (const auto& table : m_snapshot.tables()) {
            const Result<ColumnPlans> plans =
                table->records().empty() || table->schema().group == TableGroup::Hidden ||
                        table->id() == tables::constants
                    ? Failure{}
                    : planColumns(m_snapshot, {source.name, source.header, {}, source.isGrid, source.isKeyed},
                                  {0, table->id()});
            if (!plans)
                continue;
            const auto isKnown = [&](const SourceRow& row) {
                return table->find(RecordId(row.textAt(plans->idColumn))) != nullptr;
            };
            const qsizetype score = std::ranges::count(plans->columns, ColumnUse::Field, &ColumnPlan::use) +
                                    3 * std::ranges::count_if(source.rows, isKnown) + (table->id() == namesake ? 3 : 0);
            if (score > bestScore) {
                best = table.get();
                bestScore = score;
            }
        }
        return best;
    }

    QString constantNamed(const QString& name) const {
        for (const RecordPtr& constant : m_snapshot.table(tables::constants)->records()) {
            if (!name.isEmpty() && idFromName(constant->id.text()).remove(u'_') == idFromName(name).remove(u'_'))
                return Path{tables::constants, constant->id}.text();
        }
        return {};
    }

    std::vector<FileKey> keysOf(const SourceTable& source, const std::function<bool(qsizetype)>& opens) const {
        std::vector<FileKey> keys;
        for (qsizetype column = source.isKeyed ? 1 : 0; column < source.header.size(); ++column) {
            Data::List values;
            for (const SourceRow& row : source.rows) {
                if (!row.isBlankAt(column))
                    values.push_back(row.typedAt(column));
            }
            if (!values.empty() || source.rows.size() != 1)
                addFileKeys(keys, {{source.header[column]}, column}, values, opens(column));
        }
        return keys;
    }

    Data keyEntry(const FileKey& key, const QString& formula) const {
        QStringList levels;
        for (const QString& level : key.levels)
            levels << escaped(level);
        return Data()
            .with("key", levels.join(u'.'))
            .with("value", formula.isEmpty() ? Data() : formula)
            .with("type", isTree() && key.isReal ? Data("number") : Data());
    }

    Data::List settingsParts(const SourceTable& source) const {
        Data::List parts;
        for (const SourceRow& row : source.rows) {
            Data::List keys;
            for (const FileKey& key : keysOf({{}, source.header, {row}, false, true}, [](qsizetype) { return true; }))
                keys.push_back(keyEntry(key, constantNamed(key.levels.back())));
            const bool isWholeFile = source.name.isEmpty() && m_file.tree.shape()[row.cells[0]].isEmpty();
            const QString section =
                (source.name.isEmpty() ? QString() : escaped(source.name) + u'.') + escaped(row.cells[0]);
            parts.push_back(Data()
                                .with("file", QFileInfo(m_file.path).fileName())
                                .with("section", isWholeFile ? Data() : section)
                                .with("keys", keys));
        }
        return parts;
    }

    const Snapshot& m_snapshot;
    const SourceFile& m_file;
};

} // namespace

Data proposeProfile(const Snapshot& snapshot, const SourceFile& file, const QString& location,
                    const std::vector<TableReport>& imported) {
    const Proposer proposer(snapshot, file);
    Data::List parts;
    for (std::size_t i = 0; i < file.tables.size(); ++i) {
        const auto report = std::ranges::find(imported, i, &TableReport::source);
        if (!file.tables[i].header.isEmpty() && (imported.empty() || report != imported.end()))
            std::ranges::copy(proposer.parts(file.tables[i], report == imported.end() ? nullptr : &*report),
                              std::back_inserter(parts));
    }
    const SourceTable& first = file.tables.front();
    const bool isText = file.format != SourceFormat::Xlsx && file.format != SourceFormat::Sqlite;
    const bool takesComma = file.format == SourceFormat::Csv || file.format == SourceFormat::Ini;
    const auto only = [](bool applies, const Data& value) { return applies ? value : Data(); };
    // A workbook is the designer's own work, with formulas and formats that an export would not keep.
    const QString folder =
        QDir(folderOf({.folder = "."}, location)).relativeFilePath(QFileInfo(file.path).absolutePath());
    return Data()
        .with(fields::name.text(), QFileInfo(file.path).fileName())
        .with("format", proposer.format())
        .with("folder", only(isText, folder.isEmpty() ? "." : folder))
        .with("encoding", only(file.form.encoding != Encoding::Utf8 && file.form.encoding != Encoding::Utf16BigEndian,
                               encodingName(file.form.encoding)))
        .with("bom", only(file.form.hasBom, true))
        .with("crlf", only(file.form.hasCrLf, true))
        .with("decimal", only(takesComma && marksIn(first).comma, "comma"))
        .with("separator", only(first.separator == u';' || (first.separator == u'\t' && first.header.size() > 1),
                                first.separator == u';' ? "semicolon" : "tab"))
        .with("parts", parts);
}

} // namespace steelyard
