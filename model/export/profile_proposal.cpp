#include "model/export/profile_proposal.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/export/profile.h"
#include "model/formula/lexer.h"
#include "model/import/import_columns.h"
#include "model/import/type_guess.h"
#include "model/project/builtin_ids.h"
#include "model/project/context_names.h"
#include "model/project/editing.h"

#include "model/export/export_fields.h"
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
    Proposer(const Snapshot& snapshot, const SourceFiles& file)
        : m_snapshot(snapshot), m_file(file), m_format(file.documents.begin()->second->options.format) {}

    Data::List parts(const SourceTable& source) const {
        const Table* table = likeliestTable(source);
        if (source.isKeyed && !table && !source.header.contains(fields::value.text()))
            return settingsParts(source);
        table = table ? table : m_snapshot.table(tables::items);
        const bool isIni = source.files.front().document->tree() &&
                           source.files.front().document->tree()->kind == Tree::Kind::Sections;
        const bool isAlone = isIni ? source.rows.size() == 1 && source.layout.prefix.isEmpty() &&
                                         !table->find(RecordId(source.rows[0].key))
                                   : source.layout.arrangement == Arrangement::Alone;
        const Result<ColumnPlans> plans = planColumns(m_snapshot, source, {source.layout, table->id()});
        const PlaceFinder places(m_snapshot, *table);
        Data::List keys;
        for (const FileKey& key : keysOf(source, source.rows, [&](qsizetype it) {
                 return !plans || plans->columns[it].use == ColumnUse::NewField;
             })) {
            const ColumnPlan plan = plans ? plans->columns[key.column] : ColumnPlan();
            QStringList place = plan.use == ColumnUse::NewField ? QStringList() : plan.place;
            if (key.levels.size() > 1)
                place = places.placeNamed(key.levels.back());
            else if (plan.use == ColumnUse::Id && !plans->ids.makesIds)
                place = {fields::id.text()};
            keys.push_back(keyEntry(key, place.isEmpty() ? QString() : formulaFor(m_snapshot, table->id(), place)));
        }
        QString section = sectionOf(source);
        if (isIni && (isAlone || !source.layout.prefix.isEmpty()))
            section = isAlone ? source.rows[0].key : source.layout.prefix + "{id}";
        const QFileInfo file(m_file.path);
        const char* layout = source.isKeyed ? "keyed" : "list";
        return {Data()
                    .with("file", isAlone ? "{id}." + file.suffix() : file.fileName())
                    .with("table", table->id().text())
                    .with("layout", isAlone ? "alone" : layout)
                    .with("section", section.isEmpty() ? Data() : section)
                    .with("keys", keys)};
    }

private:
    bool isTree() const { return m_format == u"json" || m_format == u"yaml"; }
    QString escaped(QString name) const { return isTree() ? name.replace(u'.', "\\.") : name; }

    QString sectionOf(const SourceTable& source) const {
        QStringList levels;
        for (const QString& level : source.layout.path)
            levels << escaped(level);
        return source.layout.area.sheet + levels.join(u'.');
    }

    /// The one that has the most of the file's records and keys. Null if the constants have more.
    const Table* likeliestTable(const SourceTable& source) const {
        const Table* best = nullptr;
        const auto isConstant = [this](const QString& it) { return !constantNamed(it).isEmpty(); };
        qsizetype bestScore = source.isKeyed ? std::ranges::count_if(source.header, isConstant) : 0;
        const TableId namesake = tableNamed(m_snapshot, source.layout.name);
        const Result<IdPlan> ids = chooseIds(source, {}, nullptr);
        for (const auto& table : m_snapshot.tables()) {
            if (table->records().empty() || table->schema().group == TableGroup::Hidden ||
                table->id() == tables::constants)
                continue;
            const PlaceFinder places(m_snapshot, *table);
            const auto isField = [&](const QString& it) {
                return it != source.header.value(ids->column) && !places.placeNamed(it).isEmpty();
            };
            const auto isKnown = [&](const SourceRow& row) {
                return table->find(RecordId(source.valueAt(row, ids->column).text())) != nullptr;
            };
            const qsizetype score = std::ranges::count_if(source.header, isField) +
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

    std::vector<FileKey> keysOf(const SourceTable& source, const std::vector<SourceRow>& rows,
                                const std::function<bool(qsizetype)>& opens) const {
        std::vector<FileKey> keys;
        for (qsizetype column = source.isKeyed ? 1 : 0; column < source.header.size(); ++column) {
            Data::List values;
            for (const SourceRow& row : rows) {
                if (const FileValue value = source.valueAt(row, column); !value.isBlank())
                    values.push_back(value.typed);
            }
            if (!values.empty() || rows.size() != 1)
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
            for (const FileKey& key : keysOf(source, {row}, [](qsizetype) { return true; }))
                keys.push_back(keyEntry(key, constantNamed(key.levels.back())));
            const bool isWholeFile = source.layout.arrangement == Arrangement::Alone;
            const QString section =
                (source.layout.path.isEmpty() ? source.layout.prefix : sectionOf(source) + u'.') + escaped(row.key);
            parts.push_back(Data()
                                .with("file", QFileInfo(m_file.path).fileName())
                                .with("section", isWholeFile ? Data() : section)
                                .with("keys", keys));
        }
        return parts;
    }

    const Snapshot& m_snapshot;
    const SourceFiles& m_file;
    QString m_format;
};

} // namespace

Result<Data> proposeProfile(const Snapshot& snapshot, const SourceFiles& file, const QString& location,
                            const SheetChoice& choice) {
    const FileDocument& document = *file.documents.begin()->second;
    const QString& format = document.options.format;
    if (file.isFolder || format == u"xml" || (document.tree() && document.tree()->kind == Tree::Kind::OneRecord) ||
        format == u"unity_asset")
        return fileFailure(file.path,
                           Tr::tr("this kind of file can only be linked; import it with a link (--make-profile)"));
    const Result<std::vector<BlockLayout>> blocks = findBlocks(file, choice);
    if (!blocks)
        return blocks.error();
    const Proposer proposer(snapshot, file);
    Data::List parts;
    DecimalMarks marks;
    bool isUnreal = false;
    for (const BlockLayout& block : *blocks) {
        const Result<SourceTable> table = block.isOptional ? SourceTable() : tableOf(file, block);
        if (!table)
            return fileFailure(file.path, table.error().text());
        if (!table->header.isEmpty())
            std::ranges::copy(proposer.parts(*table), std::back_inserter(parts));
        for (qsizetype column = 0; column < table->header.size(); ++column)
            marks.comma = marks.comma || marksIn(*table, column).comma;
        isUnreal = isUnreal || (format == u"csv" && table->header.startsWith("---"));
    }
    const auto only = [](bool applies, const Data& value) { return applies ? value : Data(); };
    const TextForm& form = document.text.form();
    const QString encoding = form.encoding == u"utf-16le" ? "utf-16" : form.encoding.toLower();
    const QChar separator = document.options.separator.value_or(u',');
    // A workbook is the designer's own work, with formulas and formats that such a profile would not keep.
    const bool isText = format != u"xlsx" && format != u"sqlite";
    const QString folder =
        QDir(folderOf({.folder = "."}, location)).relativeFilePath(QFileInfo(file.path).absolutePath());
    return Data()
        .with(fields::name.text(), QFileInfo(file.path).fileName())
        .with("format", isUnreal ? "unreal_csv" : format)
        .with("folder", only(isText, folder.isEmpty() ? "." : folder))
        .with("encoding",
              only(encoding != TextForm().encoding && commonEncodings().contains(encoding, Qt::CaseInsensitive),
                   encoding))
        .with("bom", only(form.hasBom && format != u"godot", true))
        .with("crlf", only(document.text.lineBreak() == u"\r\n", true))
        .with("decimal", only((format == u"csv" || format == u"ini") && marks.comma, "comma"))
        .with("separator", only(separator == u';' || (separator == u'\t' && document.text.all().contains(u'\t')),
                                separator == u';' ? "semicolon" : "tab"))
        .with("parts", parts);
}

} // namespace steelyard
