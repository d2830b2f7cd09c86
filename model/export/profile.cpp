#include "model/export/profile.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/project/validation.h"
#include "model/project/value_text.h"

#include <QDir>
#include <QSet>

#include <cfloat>

namespace steelyard {
namespace {

std::optional<std::pair<double, double>> rangeOf(KeyType type) {
    switch (type) {
    case KeyType::Float:
        return std::pair(-FLT_MAX, FLT_MAX);
    case KeyType::Byte:
        return std::pair(0, UINT8_MAX);
    case KeyType::Int8:
        return std::pair(INT8_MIN, INT8_MAX);
    case KeyType::Word:
        return std::pair(0, UINT16_MAX);
    case KeyType::Int16:
        return std::pair(INT16_MIN, INT16_MAX);
    case KeyType::UInt32:
        return std::pair(0, UINT32_MAX);
    case KeyType::Int32:
        return std::pair(INT32_MIN, INT32_MAX);
    default:
        return std::nullopt;
    }
}

/// A record's or a sub-record's values, with their defaults.
class ProfileValues {
public:
    ProfileValues(Path at, const std::vector<FieldDef>& defs, Data values)
        : place(std::move(at)), m_defs(defs), m_values(std::move(values)) {}

    const Path place;

    Data value(const char* key) const {
        return m_values[QString(key)].isEmpty() ? def(key).defaultValue : m_values[QString(key)];
    }
    QString text(const char* key) const { return valueText(value(key)); }
    bool isOn(const char* key) const { return value(key).isTrue(); }

    template <typename Enum>
    Enum choice(const char* key) const {
        const std::vector<Option>& options = def(key).options;
        return static_cast<Enum>(std::ranges::find(options, text(key), &Option::id) - options.begin());
    }

    std::vector<ProfileValues> entries(const char* key) const {
        std::vector<ProfileValues> found;
        for (const Data& entry : m_values[QString(key)].list())
            found.emplace_back((place / key).entry(found.size()), def(key).element().parts, entry);
        return found;
    }

private:
    const FieldDef& def(const char* key) const {
        return *std::ranges::find_if(m_defs, [key](const FieldDef& it) { return it.id.text() == QLatin1String(key); });
    }

    const std::vector<FieldDef>& m_defs;
    Data m_values;
};

Dialect readDialect(const ProfileValues& values) {
    const auto format = values.choice<FileFormat>("format");
    const bool takesComma = format == FileFormat::Ini || format == FileFormat::PascalIni || format == FileFormat::Csv ||
                            format == FileFormat::Template;
    return {format,
            values.choice<int>("encoding") == 0 ? QString() : values.text("encoding"),
            values.isOn("bom"),
            values.isOn("crlf"),
            takesComma && values.text("decimal") == u"comma",
            format == FileFormat::Csv ? QStringView(u",;\t")[values.choice<int>("separator")] : u',',
            format == FileFormat::Csv && !values.isOn("unguarded"),
            (isIniFormat(format) || format == FileFormat::Yaml) && !values.isOn("anew")};
}

RecordChoice readChoice(const ProfileValues& values) {
    return {values.place, TableId(values.text("table")), values.text("where")};
}

ProfileKey readKey(const ProfileValues& values) {
    ProfileKey key{values.place, values.text("key"), values.text("value"), values.choice<KeyType>("type")};
    if (const auto range = rangeOf(key.type))
        std::tie(key.min, key.max) = *range;
    if (const Data min = values.value("min"); min.isNumber())
        key.min = std::max(min.number(), key.min.value_or(min.number()));
    if (const Data max = values.value("max"); max.isNumber())
        key.max = std::min(max.number(), key.max.value_or(max.number()));
    key.letters = values.choice<Letters>("letters");
    key.hasDecimalComma = values.isOn("comma");
    key.entryText = values.text("entry_text");
    key.entryKeys = values.value("entry_keys");
    key.ignoredIf = values.text("ignored_if");
    key.into = values.text("into");
    key.back = values.text("back");
    return key;
}

ProfilePart readPart(const ProfileValues& values, FileFormat format) {
    ProfilePart part{readChoice(values), values.text("file"), values.text("section"), values.choice<Layout>("layout")};
    const bool hasTable = !part.records.table.isEmpty();
    if (!hasTable)
        part.layout = Layout::Alone;
    const QString ownName = hasTable ? part.records.table.text() : values.place.record.text();
    if (part.file.isEmpty())
        part.file =
            (part.layout == Layout::Alone && hasTable && !isIniFormat(format) ? "{id}" : ownName) + suffixOf(format);
    const bool needsName = format == FileFormat::Xlsx || format == FileFormat::Sqlite ||
                           (format == FileFormat::Unity && part.layout != Layout::Alone) ||
                           (isIniFormat(format) && format != FileFormat::Godot);
    if (part.section.isEmpty() && isIniFormat(format) && hasTable)
        part.section = "{id}";
    else if (part.section.isEmpty() && needsName)
        part.section = ownName;
    for (const ProfileValues& entry : values.entries("keys"))
        part.keys.push_back(readKey(entry));
    part.templateText = values.text("template");
    part.startFrom = values.text("start_from");
    part.hasSubfolders = values.isOn("subfolders");
    part.block = values.value("block");
    return part;
}

Profile readWhole(const Table& table, const Record& record) {
    Data::Map fields;
    for (const FieldDef& def : table.schema().fields)
        fields.emplace_back(def.id.text(), table.value(record, def));
    const ProfileValues values({table.id(), record.id}, table.schema().fields, fields);
    Profile profile{values.place, readDialect(values), values.text("folder"), values.isOn("schema")};
    for (const ProfileValues& entry : values.entries("parts"))
        profile.parts.push_back(readPart(entry, profile.dialect.format));
    profile.original = values.text("original");
    for (const ProfileValues& entry : values.entries("watched"))
        profile.watched.push_back(readChoice(entry));
    profile.link = values.text("link");
    return profile;
}

/// `a.b["c"]` as its names. Empty for anything else.
QStringList nameChain(const Node& node) {
    if (node.kind == NodeKind::Name)
        return {node.text};
    const bool hasPlainKey = node.kind == NodeKind::Index &&
                             (node.children[1].kind == NodeKind::Text || node.children[1].kind == NodeKind::Number);
    QStringList chain = node.kind == NodeKind::Member || hasPlainKey ? nameChain(node.children[0]) : QStringList();
    const Node& key = hasPlainKey ? node.children[1] : node;
    if (!chain.isEmpty())
        chain << (key.kind == NodeKind::Number ? numberText(key.number) : key.text);
    return chain;
}

} // namespace

bool isTreeFormat(FileFormat format) {
    return format == FileFormat::Json || format == FileFormat::Unity || format == FileFormat::UnrealJson ||
           format == FileFormat::Yaml;
}

bool isIniFormat(FileFormat format) {
    return format == FileFormat::Ini || format == FileFormat::PascalIni || format == FileFormat::Godot;
}

bool isUnrealFormat(FileFormat format) {
    return format == FileFormat::UnrealJson || format == FileFormat::UnrealCsv;
}

QString suffixOf(FileFormat format) {
    static const QStringList suffixes{".json", ".json", ".json", ".csv",  ".ini",    ".ini",
                                      ".cfg",  ".yml",  ".csv",  ".xlsx", ".sqlite", ".txt"};
    return suffixes.value(static_cast<int>(format));
}

Result<Profile> readProfile(const Snapshot& snapshot, const RecordId& id) {
    const Table* table = snapshot.builtIn(tables::exports);
    const Record* record = table ? table->find(id) : nullptr;
    if (!record)
        return noSuchRecord(tables::exports, id);
    for (const Record* source : table->lineage(*record)) {
        for (const Problem& problem : validateRecord(snapshot, *table, *source)) {
            if (problem.severity == Severity::Error)
                return Failure{problem.text()};
        }
    }
    Profile profile = readWhole(*table, *record);
    for (const ProfilePart& part : profile.parts) {
        if (part.records.table.isEmpty() && part.keys.empty() && part.templateText.isEmpty())
            return Failure{part.records.place.text() + ": " + Tr::tr("choose the records to write, or add keys")};
        QSet<QString> names;
        for (const ProfileKey& key : part.keys) {
            if (key.name.isEmpty())
                return Failure{key.place.text() + ": " + Tr::tr("a key needs a name")};
            if (names.contains(key.name))
                return Failure{key.place.text() + ": " + Tr::tr("the key \"%1\" appears twice").arg(key.name)};
            names.insert(key.name);
        }
    }
    if (profile.parts.empty())
        return Failure{profile.place.text() + ": " + Tr::tr("the profile has no files yet")};
    return profile;
}

std::vector<RecordId> activeProfiles(const Snapshot& snapshot) {
    return finishedRecords(snapshot.builtIn(tables::exports));
}

QString folderOf(const Profile& profile, const QString& location) {
    const QDir beside = QFileInfo(QDir::cleanPath(QFileInfo(location).absoluteFilePath())).dir();
    return QDir::cleanPath(beside.absoluteFilePath(QDir::fromNativeSeparators(profile.folder)));
}

std::optional<Path> plainPlace(const Snapshot& snapshot, const Path& subject, const QString& formula) {
    const ParsedFormula parsed = snapshot.parse(formula);
    QStringList chain =
        parsed && (*parsed)->steps.size() == 1 ? nameChain((*parsed)->steps.front().value) : QStringList();
    if (chain.isEmpty())
        return std::nullopt;
    // In the order in which a formula looks for a name.
    const QString head = chain.takeFirst();
    const Table* table = snapshot.table(subject.table);
    const FieldDef* own = table ? table->schema().field(FieldId(head)) : nullptr;
    Path path;
    if (own && isOwnFieldInScope(snapshot, subject, *own, {}))
        path = {subject.table, subject.record, own->id};
    else if (table && head == u"this")
        path = subject;
    else if (snapshot.record(tables::constants, RecordId(head)))
        path = {tables::constants, RecordId(head)};
    else if (snapshot.table(TableId(head)) && !snapshot.record(tables::formulas, RecordId(head)))
        path = {TableId(head)};
    else if (table && head == fields::id.text() && !snapshot.record(tables::formulas, RecordId(head)))
        path = {subject.table, subject.record, fields::id};
    for (const QString& key : chain)
        path = path / key;
    if (path.table == tables::constants && !path.record.isEmpty() && path.field.isEmpty())
        path.field = fields::value;
    if (table && path == Path{subject.table, subject.record, fields::id})
        return path;
    const Result<Cell> cell = snapshot.cell(path);
    return cell && cell->def.type != FieldType::Computed ? std::optional(path) : std::nullopt;
}

QStringList ownPlace(const Snapshot& snapshot, const TableId& table, const QString& formula) {
    const ParsedFormula parsed = snapshot.parse(formula);
    QStringList chain =
        parsed && (*parsed)->steps.size() == 1 ? nameChain((*parsed)->steps.front().value) : QStringList();
    const FieldDef* own = snapshot.table(table)->schema().field(FieldId(chain.value(0)));
    if (own && isOwnFieldInScope(snapshot, {table}, *own, {}))
        return chain;
    if (chain.value(0) == u"this")
        return chain.mid(1);
    return chain == QStringList{fields::id.text()} ? chain : QStringList();
}

QString formulaFor(const Snapshot& snapshot, const TableId& table, const QStringList& place) {
    const FieldDef* def = snapshot.table(table)->schema().field(FieldId(place.front()));
    const bool standsAlone = isBareName(place.front()) && (!def || isOwnFieldInScope(snapshot, {table}, *def, {}));
    QString formula = standsAlone ? place.front() : "this" + memberText(place.front());
    for (const QString& key : place.mid(1))
        formula += memberText(key);
    return formula;
}

} // namespace steelyard
