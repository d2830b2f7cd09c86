#include "model/export/profile_import.h"

#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/export/key_value.h"
#include "model/export/profile_records.h"
#include "model/export/text_pattern.h"
#include "model/formats/ini.h"
#include "model/import/cell_reading.h"
#include "model/import/link_finder.h"
#include "model/import/source_table.h"
#include "model/project/builtin_ids.h"
#include "model/project/completed_value.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

#include <QDir>

namespace steelyard {
namespace {

constexpr int mostPasses = 8;

struct FoundFile {
    QString path;
    QString id; ///< From the file's name, if the profile puts one there.
};

struct FoundRecord {
    QString id;
    FileValue values;
};

QStringList namesIn(const QString& folder, bool wantsFiles, bool goesDeeper) {
    if (const Result<QStringList> all = wantsFiles && goesDeeper ? filesInside(folder) : Failure{})
        return *all;
    return QDir(folder).entryList(wantsFiles ? QDir::Files : QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

/// A single file stands for a part if its own name fits, or if the profile has no other.
std::vector<FoundFile> filesOf(const Profile& profile, const ProfilePart& part, const QString& path) {
    const QStringList levels = QString(part.file).replace(u'\\', u'/').split(u'/');
    if (!QFileInfo(path).isDir()) {
        const QStringList own = QFileInfo(path).absoluteFilePath().split(u'/');
        const bool isOnly =
            std::ranges::count(profile.parts, part.file, &ProfilePart::file) == std::ssize(profile.parts);
        const std::optional<Data> names =
            matchPattern(isOnly ? levels.back() : levels.join(u'/'),
                         isOnly ? own.back() : own.mid(own.size() - levels.size()).join(u'/'));
        if (names || isOnly)
            return {{path, names ? (*names)[u"id"].text() : QFileInfo(path).completeBaseName()}};
        return {};
    }
    std::vector<FoundFile> found{{path}};
    for (qsizetype depth = 0; depth < levels.size(); ++depth) {
        std::vector<FoundFile> deeper;
        for (const FoundFile& folder : found) {
            for (const QString& name : namesIn(folder.path, depth + 1 == levels.size(), part.hasSubfolders)) {
                const std::optional<Data> names = matchPattern(levels[depth], name.section(u'/', -1));
                if (names && !name.endsWith(u".schema.json"))
                    deeper.push_back({QDir(folder.path).filePath(name),
                                      (*names)[u"id"].isEmpty() ? folder.id : (*names)[u"id"].text()});
            }
        }
        found = std::move(deeper);
    }
    return found;
}

Result<std::vector<FoundRecord>> rowsIn(const SourceFiles& source, const ProfilePart& part, const QString& fileId) {
    std::vector<FoundRecord> records;
    const Result<std::vector<BlockLayout>> blocks = findBlocks(source);
    if (!blocks)
        return blocks.error();
    for (const BlockLayout& block : *blocks) {
        const Result<SourceTable> table =
            block.area.sheet.isEmpty() || block.area.sheet == part.section ? tableOf(source, block) : SourceTable();
        if (!table)
            return fileFailure(source.path, table.error().text());
        for (const SourceRow& row : table->rows) {
            Data::Map typed;
            Data::Map written;
            for (const SourceCell& cell : row.cells) {
                const FileValue value = table->value(row, cell);
                typed.emplace_back(table->header[cell.column], value.typed);
                written.emplace_back(table->header[cell.column], value.written);
            }
            records.push_back({part.layout == Layout::Alone ? fileId : QString(), FileValue{typed, written}});
        }
    }
    return records;
}

Result<std::vector<FoundRecord>> recordsIn(const SourceFiles& source, const ProfilePart& part,
                                           const FormatTraits& format, const QString& fileId) {
    const Tree* tree = source.documents.begin()->second->tree();
    if (!tree)
        return rowsIn(source, part, fileId);
    std::vector<FoundRecord> records;
    FileValue node = tree->valueOf(NodeId::Root);
    if (format.hasSections()) {
        for (const auto& [section, content] : node.entries()) {
            const std::optional<Data> names =
                section.compare(part.section, Qt::CaseInsensitive) == 0 ? Data() : matchPattern(part.section, section);
            if (names)
                records.push_back({(*names)[u"id"].isEmpty() ? fileId : (*names)[u"id"].text(), content});
        }
        return records;
    }
    for (const QString& level : keyLevels(part.section))
        node = node[level];
    if (format.hasNoDictionaries && part.layout == Layout::Keyed)
        node = fromKeyValueList(node);
    if (part.layout == Layout::Alone && format.rowKey.isEmpty())
        return std::vector<FoundRecord>{{fileId, node}};
    for (const auto& [id, content] : node.entries()) {
        if (!content.isBlank())
            records.push_back({id, content});
    }
    return records;
}

class ReverseRun {
public:
    ReverseRun(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile)
        : result{snapshot}, m_evaluator(evaluator), m_profile(profile), m_links(snapshot) {}

    ReadBack result;
    QStringList errors;

    void readFileOf(const ProfilePart& part, const FoundFile& found) {
        m_path = found.path;
        const Dialect& dialect = m_profile.dialect;
        const Result<SourceFiles> file = readSource(found.path,
                                                    {.format = dialect.format->traits.readAs,
                                                     .encoding = dialect.encoding,
                                                     .iniLiteralsSpanLines = false,
                                                     .csvHasGuards = dialect.guardsFormulas},
                                                    m_evaluator.execution().stop);
        const Result<std::vector<FoundRecord>> read =
            file ? recordsIn(*file, part, dialect.format->traits, found.id) : file.error();
        if (!read) {
            errors << read.error().text();
            return;
        }
        const std::vector<FoundRecord>& records = *read;
        if (records.empty() && part.layout == Layout::Alone)
            fail(Tr::tr("the section [%1] is missing").arg(part.section));
        const std::vector<ProfileKey> keys = keysOf(part);
        QHash<QString, std::set<std::size_t>> byName;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            for (const QString& name : {keys[i].name, keyLevels(keys[i].name).value(0)})
                byName[name.toCaseFolded()].insert(i);
        }
        for (const FoundRecord& record : records) {
            throwIfCancelled(m_evaluator.execution().stop);
            // A profile may have thousands of keys, of which each record has a few.
            std::set<std::size_t> mentioned;
            for (const auto& entry : record.values.shape().map())
                mentioned.merge(byName.value(entry.first.toCaseFolded()));
            std::vector<ProfileKey> own = record.values.shape().isMap() ? std::vector<ProfileKey>() : keys;
            for (const std::size_t index : mentioned)
                own.push_back(keys[index]);
            readRecord(part, own, record);
        }
    }

private:
    void fail(const QString& cause) { errors << fileFailure(m_path, cause).text(); }
    DecimalMarks marks() const { return DecimalMarks::only(m_profile.dialect.hasDecimalComma ? u',' : u'.'); }

    FileValue valueOf(const FileValue& record, const QString& key) const {
        const auto isThere = [](const FileValue& it) { return !it.typed.isEmpty() || !it.written.isEmpty(); };
        const auto step = [&](const FileValue& map, const QString& name) {
            if (isThere(map[name]) || m_profile.dialect.format->traits.isTree())
                return map[name];
            for (const auto& [other, value] : map.entries()) {
                if (other.compare(name, Qt::CaseInsensitive) == 0)
                    return value;
            }
            return FileValue();
        };
        FileValue found = record;
        for (const QString& level : isThere(step(record, key)) ? QStringList{key} : keyLevels(key))
            found = step(found, level);
        return found;
    }

    /// A part with no keys has one for each field.
    std::vector<ProfileKey> keysOf(const ProfilePart& part) const {
        std::vector<ProfileKey> keys = part.keys;
        const QString& rowKey = m_profile.dialect.format->traits.rowKey;
        const bool hasRowKey = !rowKey.isEmpty();
        if (const Table* table = result.after.table(part.records.table); table && keys.empty()) {
            keys.push_back({.name = fields::id.text(), .formula = "this.id"});
            for (const FieldDef& def : table->schema().fields) {
                if (def.type != FieldType::Computed)
                    keys.push_back({.name = hasRowKey && def.id == fields::name ? "display_name" : def.id.text(),
                                    .formula = formulaFor(result.after, table->id(), {def.id.text()})});
            }
            // A constant's value is read by its type.
            std::ranges::stable_partition(keys, [](const ProfileKey& it) { return it.name != fields::value.text(); });
        }
        if (hasRowKey)
            keys.push_back({.name = rowKey, .formula = "this.id"});
        return keys;
    }

    void readRecord(const ProfilePart& part, const std::vector<ProfileKey>& keys, const FoundRecord& record) {
        const TableId& table = part.records.table;
        QString id = record.id;
        for (const ProfileKey& key : keys) {
            const bool isId = key.formula.trimmed() == u"id" || key.formula.trimmed() == u"this.id";
            if (const QString written = isId ? valueOf(record.values, key.name).text() : QString();
                id.isEmpty() && !written.isEmpty())
                id = key.letters == Letters::Same ? written : m_links.linkedId(table, written);
        }
        if (!table.isEmpty() && id.isEmpty())
            return fail(Tr::tr("nothing says which record this is; give the profile a key whose value is id"));
        const Path subject = table.isEmpty() ? Path() : Path{table, RecordId(id)};
        const bool isNew = !table.isEmpty() && !result.after.record(table, subject.record);
        if (isNew)
            addSubject(part, subject);
        int changes = 0;
        std::vector<const ProfileKey*> computed;
        for (const ProfileKey& key : keys) {
            const FileValue value = valueOf(record.values, key.name);
            if (key.formula.isEmpty() || (value.typed.isEmpty() && value.written.isEmpty()))
                continue;
            const std::optional<Path> target =
                plainPlace(result.after, subject, key.into.isEmpty() ? key.formula : key.into);
            const Result<bool> changed =
                target && target->field != fields::id ? readKey(key, subject, *target, value, isNew) : false;
            // Later keys may be worked out from this one, so their faults would only be echoes.
            if (!changed)
                return fail(
                    Tr::tr("%1, key %2: %3").arg(id.isEmpty() ? part.file : id, key.name, changed.error().text()));
            changes += *changed ? 1 : 0;
            if (!target || !key.into.isEmpty())
                computed.push_back(&key);
        }
        result.added += isNew ? 1 : 0;
        if (!isNew)
            result.changed += table.isEmpty() ? changes : std::min(changes, 1);
        for (const ProfileKey* key : computed) {
            if (const FileValue value = valueOf(record.values, key->name); !isWrittenAs(*key, subject, value))
                result.notes << fileFailure(
                                    m_path,
                                    Tr::tr("%1 is worked out from other values, which do not give the file's %2")
                                        .arg(key->name, value.text()))
                                    .text();
        }
    }

    void addSubject(const ProfilePart& part, const Path& subject) {
        const Result<Value> base = part.startFrom.isEmpty()
                                       ? Value()
                                       : records().evaluate(part.startFrom, part.records.place / "start_from", {});
        if (!base)
            fail(base.error().text());
        result.after = *addRecord(result.after, subject.table, subject.record,
                                  Data().with(fields::basedOn.text(), base ? toData(*base) : Data()));
    }

    ProfileRecords records() const { return {m_evaluator, result.after, m_profile.dialect.format}; }

    bool isWrittenAs(const ProfileKey& key, const Path& subject, const FileValue& value) const {
        const Result<Data> now = records().value(key, subject);
        if (!now || now->isList() || now->isMap())
            return now && withoutEmptyEntries(*now) == value.guessed();
        FieldType type = now->isNumber() ? FieldType::Number : FieldType::Text;
        if (now->isBoolean())
            type = FieldType::Boolean;
        const Result<Data> read = readCell({.type = type}, value, marks());
        return read && valueText(*read) == valueText(*now);
    }

    /// Whether it changed anything.
    Result<bool> readKey(const ProfileKey& key, const Path& subject, const Path& target, const FileValue& value,
                         bool isNew) {
        const Cell cell = *result.after.cell(target);
        const bool isUntouchedBox = cell.def.type == FieldType::Boolean && cell.value.isEmpty();
        const bool isFirstValue = isNew && (!key.back.isEmpty() || isUntouchedBox);
        if (!isFirstValue && isWrittenAs(key, subject, value))
            return false;
        if (const Result<Data> number = readCell({.type = FieldType::Number}, value, marks());
            number && number->isNumber() && !cell.def.isComposite()) {
            if (const Result<Data> fits = toKeyValue(key, *number); !fits)
                return fits.error();
        }
        Result<Data> read = Data();
        if (!key.back.isEmpty()) {
            const Data raw = value.typed.isEmpty()
                                 ? numberBy(withoutIniComment(value.text()), marks()).value_or(value.text())
                                 : value.typed;
            Term given = raw.isNumber() ? Term(raw.number()) : Term(flatText(raw));
            if (raw.isBoolean())
                given = raw.isTrue();
            const Result<Value> back = records().evaluate(key.back, key.place / "back", subject, {{"read", given}});
            if (back && back->isEmpty())
                return Failure{Tr::tr("\"%1\" stands for nothing in this project").arg(value.text())};
            read = back ? readCell(cell.def, FileValue::ofTyped(toData(*back)), marks()) : back.error();
            if (read && read->isEmpty() && cell.def.type == FieldType::List)
                read = Data(Data::List());
        } else if (!key.entryText.isEmpty() || !key.entryKeys.isEmpty()) {
            read = fromKeyEntries(key, cell.def, value.guessed());
            read = read ? readCell(cell.def, FileValue::ofTyped(*read), marks()) : read;
        } else {
            read = readCell(cell.def, value, marks());
        }
        if (!read)
            return read.error();
        const Data linked = m_links.linked(cell.def, *read);
        if (const std::optional<QString> fault = valueFault(cell.def, linked))
            return Failure{*fault};
        if (completed(result.after, cell.def, linked) == completed(result.after, cell.def, cell.value))
            return false;
        const Result<Snapshot> after = setValue(result.after, target, linked);
        if (!after)
            return after.error();
        result.after = *after;
        return true;
    }

    Evaluator& m_evaluator;
    const Profile& m_profile;
    LinkFinder m_links;
    QString m_path;
};

} // namespace

QString ReadBack::summary() const {
    return Tr::tr("Files read: %1. Added: %2. Changed: %3.").arg(paths.size()).arg(added).arg(changed);
}

QString folderOfRead(const Profile& profile, const QString& path) {
    if (QFileInfo(path).isDir())
        return path;
    const auto part =
        std::ranges::find_if(profile.parts, [&](const ProfilePart& it) { return !filesOf(profile, it, path).empty(); });
    const qsizetype levels = part == profile.parts.end() ? 1 : QString(part->file).replace(u'\\', u'/').count(u'/') + 1;
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath() + QString("/..").repeated(levels));
}

Result<ReadBack> readBack(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile, const QString& path) {
    if (profile.dialect.format->traits.readAs.isEmpty())
        return Failure{profile.place.text() + ": " +
                       Tr::tr("%1 cannot be read back").arg(Tr::tr(profile.dialect.format->traits.label))};
    if (!QFileInfo::exists(path))
        return fileFailure(path, Tr::tr("there is no such file or folder"));
    QSet<QString> paths;
    QStringList patterns;
    const auto readAll = [&](ReverseRun& reader) {
        for (const ProfilePart& part : profile.parts) {
            patterns << part.file;
            for (const FoundFile& file : filesOf(profile, part, path)) {
                paths.insert(file.path);
                reader.readFileOf(part, file);
            }
        }
    };
    ReverseRun run(evaluator, snapshot, profile);
    readAll(run);
    // A record may inherit what a later file changes, and must then get its own file's value back.
    bool isSettled = run.result.added + run.result.changed == 0;
    for (int pass = 1; pass < mostPasses && !isSettled && run.errors.isEmpty(); ++pass) {
        ReverseRun again(evaluator, run.result.after, profile);
        readAll(again);
        isSettled = again.result.changed == 0;
        run.result.after = again.result.after;
        run.result.notes = again.result.notes;
        run.errors = again.errors;
    }
    patterns.removeDuplicates();
    if (paths.isEmpty())
        return fileFailure(path, Tr::tr("none of the profile's files is here: %1").arg(patterns.join(", ")));
    run.result.paths = paths.values();
    for (ProfilePart part : profile.parts) {
        const std::size_t read = filesOf(profile, part, path).size();
        part.hasSubfolders = part.file.contains(u'{');
        if (filesOf(profile, part, path).size() > read)
            run.result.notes << Tr::tr("%1: subfolders hold more such files. To read them too, tick \"Also in "
                                       "subfolders\" (subfolders) in the profile's part")
                                    .arg(part.file);
    }
    for (const Problem& problem : run.errors.isEmpty()
                                      ? findNewErrors(snapshot, run.result.after, evaluator.execution().stop)
                                      : std::vector<Problem>())
        run.errors << problem.text();
    return run.errors.isEmpty() ? Result(std::move(run.result)) : refusalFor(run.errors);
}

} // namespace steelyard
