#include "model/exchange/profile_import.h"

#include "model/analysis/problems.h"
#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/value_check.h"
#include "model/content/value_text.h"
#include "model/exchange/cell_reading.h"
#include "model/exchange/game_data.h"
#include "model/exchange/ini.h"
#include "model/exchange/json_dialects.h"
#include "model/exchange/key_value.h"
#include "model/exchange/links.h"
#include "model/exchange/profile_records.h"
#include "model/exchange/source_file.h"
#include "model/exchange/text_pattern.h"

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
    SourceTree values;
};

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
            const QDir::Filters kind = depth + 1 < levels.size() ? QDir::Dirs | QDir::NoDotAndDotDot : QDir::Files;
            for (const QFileInfo& entry : QDir(folder.path).entryInfoList(kind, QDir::Name)) {
                const std::optional<Data> names = matchPattern(levels[depth], entry.fileName());
                if (names && !entry.fileName().endsWith(u".schema.json"))
                    deeper.push_back(
                        {entry.filePath(), (*names)[u"id"].isEmpty() ? folder.id : (*names)[u"id"].text()});
            }
        }
        found = std::move(deeper);
    }
    return found;
}

SourceTree rowAsRecord(const SourceTable& table, const SourceRow& row) {
    Data::Map typed;
    Data::Map written;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        typed.emplace_back(table.header[column], row.typedAt(column));
        written.emplace_back(table.header[column], row.cells[column]);
    }
    return {typed, written};
}

std::vector<FoundRecord> recordsIn(const SourceFile& file, const ProfilePart& part, FileFormat format,
                                   const QString& fileId) {
    std::vector<FoundRecord> records;
    if (isIniFormat(format)) {
        for (const auto& [section, content] : file.tree.entries()) {
            const std::optional<Data> names =
                section.compare(part.section, Qt::CaseInsensitive) == 0 ? Data() : matchPattern(part.section, section);
            if (names)
                records.push_back(
                    {(*names)[u"id"].isEmpty() ? fileId : (*names)[u"id"].text(), nestedIniKeys(content)});
        }
    } else if (isTreeFormat(format)) {
        SourceTree node = file.tree;
        for (const QString& level : keyLevels(part.section))
            node = node[level];
        if (format == FileFormat::Unity && part.layout == Layout::Keyed)
            node = {fromKeyValueList(node.typed)};
        if (part.layout == Layout::Alone && format != FileFormat::UnrealJson)
            return {{fileId, node}};
        for (const auto& [id, content] : node.entries())
            records.push_back({id, content});
    } else {
        for (const SourceTable& table : file.tables) {
            for (std::size_t i = 0; (table.name.isEmpty() || table.name == part.section) && i < table.rows.size(); ++i)
                records.push_back(
                    {part.layout == Layout::Alone ? fileId : QString(), rowAsRecord(table, table.rows[i])});
        }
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
        const Result<SourceFile> file =
            readSourceFile(found.path,
                           {.encoding = dialect.encoding >= Encoding::Windows1251 ? dialect.encoding : std::nullopt,
                            .iniLiteralsSpanLines = dialect.format == FileFormat::Godot,
                            .csvHasGuards = dialect.guardsFormulas},
                           m_evaluator.execution().stop, sourceFormatOf(dialect.format));
        if (!file) {
            errors << file.error().message;
            return;
        }
        const std::vector<FoundRecord> records = recordsIn(*file, part, dialect.format, found.id);
        if (records.empty() && part.layout == Layout::Alone)
            fail(Tr::tr("the section [%1] is missing").arg(part.section));
        for (const FoundRecord& record : records) {
            throwIfCancelled(m_evaluator.execution().stop);
            readRecord(part, record);
        }
    }

private:
    static SourceFormat sourceFormatOf(FileFormat format) {
        return format == FileFormat::Yaml ? SourceFormat::Yaml
               : isTreeFormat(format)     ? SourceFormat::Json
               : isIniFormat(format)      ? SourceFormat::Ini
                                          : SourceFormat::Csv;
    }

    void fail(const QString& cause) { errors << fileFailure(m_path, cause).message; }
    DecimalMarks marks() const { return DecimalMarks::only(m_profile.dialect.hasDecimalComma ? u',' : u'.'); }
    static QString textOf(const SourceTree& value) {
        return value.written.isText() ? value.written.text() : flatText(value.typed);
    }

    SourceTree valueOf(const SourceTree& record, const QString& key) const {
        const auto isThere = [](const SourceTree& it) { return !it.typed.isEmpty() || !it.written.isEmpty(); };
        const auto step = [&](const SourceTree& map, const QString& name) {
            if (isThere(map[name]) || isTreeFormat(m_profile.dialect.format))
                return map[name];
            for (const auto& [other, value] : map.entries()) {
                if (other.compare(name, Qt::CaseInsensitive) == 0)
                    return value;
            }
            return SourceTree();
        };
        SourceTree found = record;
        for (const QString& level : isThere(step(record, key)) ? QStringList{key} : keyLevels(key))
            found = step(found, level);
        return found;
    }

    /// A part with no keys has one for each field.
    std::vector<ProfileKey> keysOf(const ProfilePart& part) const {
        std::vector<ProfileKey> keys = part.keys;
        const FileFormat format = m_profile.dialect.format;
        const bool isUnreal = format == FileFormat::UnrealJson || format == FileFormat::UnrealCsv;
        if (const Table* table = result.after.table(part.records.table); table && keys.empty()) {
            keys.push_back({.name = fields::id.text(), .formula = "this.id"});
            for (const FieldDef& def : table->schema().fields) {
                if (def.type != FieldType::Computed)
                    keys.push_back({.name = isUnreal && def.id == fields::name ? "display_name" : def.id.text(),
                                    .formula = formulaFor(result.after, table->id(), {def.id.text()})});
            }
            // A constant's value is read by its type.
            std::ranges::stable_partition(keys, [](const ProfileKey& it) { return it.name != fields::value.text(); });
        }
        if (isUnreal)
            keys.push_back({.name = format == FileFormat::UnrealCsv ? "---" : "Name", .formula = "this.id"});
        return keys;
    }

    void readRecord(const ProfilePart& part, const FoundRecord& record) {
        const std::vector<ProfileKey> keys = keysOf(part);
        const TableId& table = part.records.table;
        QString id = record.id;
        for (const ProfileKey& key : keys) {
            const bool isId = key.formula.trimmed() == u"id" || key.formula.trimmed() == u"this.id";
            if (const QString written = isId ? textOf(valueOf(record.values, key.name)) : QString();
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
            const SourceTree value = valueOf(record.values, key.name);
            if (key.formula.isEmpty() || (value.typed.isEmpty() && value.written.isEmpty()))
                continue;
            const std::optional<Path> target =
                plainPlace(result.after, subject, key.into.isEmpty() ? key.formula : key.into);
            const Result<bool> changed =
                target && target->field != fields::id ? readKey(key, subject, *target, value, isNew) : false;
            // Later keys may be worked out from this one, so their faults would only be echoes.
            if (!changed)
                return fail(
                    Tr::tr("%1, key %2: %3").arg(id.isEmpty() ? part.file : id, key.name, changed.error().message));
            changes += *changed ? 1 : 0;
            if (!target || !key.into.isEmpty())
                computed.push_back(&key);
        }
        result.added += isNew ? 1 : 0;
        result.changed += isNew ? 0 : table.isEmpty() ? changes : std::min(changes, 1);
        for (const ProfileKey* key : computed) {
            if (const SourceTree value = valueOf(record.values, key->name); !isWrittenAs(*key, subject, value))
                result.notes << fileFailure(
                                    m_path,
                                    Tr::tr("%1 is worked out from other values, which do not give the file's %2")
                                        .arg(key->name, textOf(value)))
                                    .message;
        }
    }

    void addSubject(const ProfilePart& part, const Path& subject) {
        const Result<Value> base = part.startFrom.isEmpty()
                                       ? Value()
                                       : records().evaluate(part.startFrom, part.records.place / "start_from", {});
        if (!base)
            fail(base.error().message);
        result.after = *addRecord(result.after, subject.table, subject.record,
                                  Data().with(fields::basedOn.text(), base ? toData(*base) : Data()));
    }

    ProfileRecords records() const { return {m_evaluator, result.after, m_profile.dialect.format}; }

    bool isWrittenAs(const ProfileKey& key, const Path& subject, const SourceTree& value) const {
        const Result<Data> now = records().value(key, subject);
        if (!now || now->isList() || now->isMap())
            return now && withoutEmptyEntries(*now) == value.typed;
        const FieldType type = now->isBoolean()  ? FieldType::Boolean
                               : now->isNumber() ? FieldType::Number
                                                 : FieldType::Text;
        const Result<Data> read = readCell({.type = type}, value.written.text(), value.typed, marks());
        return read && valueText(*read) == valueText(*now);
    }

    /// Whether it changed anything.
    Result<bool> readKey(const ProfileKey& key, const Path& subject, const Path& target, const SourceTree& value,
                         bool isNew) {
        const Cell cell = *result.after.cell(target);
        const bool isUntouchedBox = cell.def.type == FieldType::Boolean && cell.value.isEmpty();
        const bool isFirstValue = isNew && (!key.back.isEmpty() || isUntouchedBox);
        if (!isFirstValue && isWrittenAs(key, subject, value))
            return false;
        if (const Result<Data> number =
                readCell({.type = FieldType::Number}, value.written.text(), value.typed, marks());
            number && number->isNumber() && !cell.def.isComposite()) {
            if (const Result<Data> fits = toKeyValue(key, *number); !fits)
                return fits.error();
        }
        Result<Data> read = Data();
        if (!key.back.isEmpty()) {
            const Data raw = value.typed.isEmpty()
                                 ? numberBy(withoutIniComment(textOf(value)), marks()).value_or(textOf(value))
                                 : value.typed;
            const Term given = raw.isNumber()    ? Term(raw.number())
                               : raw.isBoolean() ? Term(raw.isTrue())
                                                 : Term(flatText(raw));
            const Result<Value> back = records().evaluate(key.back, key.place / "back", subject, {{"read", given}});
            if (back && back->isEmpty())
                return Failure{Tr::tr("\"%1\" stands for nothing in this project").arg(textOf(value))};
            read = back ? readCell(cell.def, {}, toData(*back), marks()) : back.error();
            if (read && read->isEmpty() && cell.def.type == FieldType::List)
                read = Data(Data::List());
        } else if (!key.entryText.isEmpty() || !key.entryKeys.isEmpty()) {
            read = fromKeyEntries(key, cell.def, value.shape());
            read = read ? readCell(cell.def, {}, *read, marks()) : read;
        } else {
            read = readCell(cell.def, value.written.text(), value.typed, marks());
        }
        if (!read)
            return read.error();
        const Data linked = m_links.linked(cell.def, *read);
        if (const std::optional<QString> fault = valueFault(cell.def, linked))
            return Failure{*fault};
        if (completed(cell.def, linked) == completed(cell.def, cell.value))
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
    return Tr::tr("Files read: %1. Added: %2. Changed: %3.").arg(files).arg(added).arg(changed);
}

Result<ReadBack> readBack(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile, const QString& path) {
    if (profile.dialect.format == FileFormat::Template)
        return Failure{profile.place.text() + ": " + Tr::tr("text from a template cannot be read back")};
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
    run.result.files = static_cast<int>(paths.size());
    for (const Problem& problem : run.errors.isEmpty()
                                      ? findNewErrors(snapshot, run.result.after, evaluator.execution().stop)
                                      : std::vector<Problem>())
        run.errors << problem.text();
    return run.errors.isEmpty() ? Result(std::move(run.result)) : refusalFor(run.errors);
}

} // namespace steelyard
