#include "model/exchange/profile.h"

#include "model/base/tr.h"
#include "model/content/binder.h"
#include "model/content/builtin_ids.h"
#include "model/content/drafts.h"
#include "model/content/validation.h"
#include "model/content/value_text.h"
#include "model/formula/lexer.h"

#include <QDir>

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

class ProfileReader {
public:
    explicit ProfileReader(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    Profile profile(const Path& place) const {
        Profile profile{place, dialect(place), text(place / "folder"), isOn(place / "schema")};
        for (const Path& entry : entries(place / "parts"))
            profile.parts.push_back(part(entry, profile.dialect.format));
        profile.original = text(place / "original");
        for (const Path& entry : entries(place / "watched"))
            profile.watched.push_back(records(entry));
        return profile;
    }

private:
    QString text(const Path& place) const { return valueText(m_snapshot.value(place)); }
    bool isOn(const Path& place) const { return m_snapshot.value(place).isTrue(); }

    template <typename Enum>
    Enum choice(const Path& place) const {
        const Cell cell = *m_snapshot.cell(place);
        return static_cast<Enum>(std::ranges::find(cell.def.options, cell.value.text(), &Option::id) -
                                 cell.def.options.begin());
    }

    std::vector<Path> entries(const Path& list) const {
        std::vector<Path> places(m_snapshot.value(list).list().size());
        for (std::size_t i = 0; i < places.size(); ++i)
            places[i] = list.entry(i);
        return places;
    }

    Dialect dialect(const Path& place) const {
        const auto format = choice<FileFormat>(place / "format");
        const Result<Encoding> encoding = encodingFromName(text(place / "encoding"));
        const bool takesComma = format == FileFormat::Ini || format == FileFormat::PascalIni ||
                                format == FileFormat::Csv || format == FileFormat::Template;
        return {format,
                encoding ? std::optional(*encoding) : std::nullopt,
                isOn(place / "bom"),
                isOn(place / "crlf"),
                takesComma && text(place / "decimal") == u"comma",
                format == FileFormat::Csv ? QStringView(u",;\t")[choice<int>(place / "separator")] : u',',
                format == FileFormat::Csv && !isOn(place / "unguarded"),
                (isIniFormat(format) || format == FileFormat::Yaml) && !isOn(place / "anew")};
    }

    RecordChoice records(const Path& place) const {
        return {place, TableId(text(place / "table")), text(place / "where")};
    }

    ProfilePart part(const Path& place, FileFormat format) const {
        ProfilePart part{records(place), text(place / "file"), text(place / "section"),
                         choice<Layout>(place / "layout")};
        if (part.records.table.isEmpty())
            part.layout = Layout::Alone;
        const QString ownName = part.records.table.isEmpty() ? place.record.text() : part.records.table.text();
        if (part.file.isEmpty())
            part.file =
                (part.layout == Layout::Alone && !part.records.table.isEmpty() && !isIniFormat(format) ? "{id}"
                                                                                                       : ownName) +
                suffixOf(format);
        const bool needsName = format == FileFormat::Xlsx || format == FileFormat::Sqlite ||
                               (format == FileFormat::Unity && part.layout != Layout::Alone);
        if (part.section.isEmpty() && isIniFormat(format))
            part.section = part.records.table.isEmpty() ? (format == FileFormat::Godot ? QString() : ownName) : "{id}";
        else if (part.section.isEmpty() && needsName)
            part.section = ownName;
        for (const Path& entry : entries(place / "keys"))
            part.keys.push_back(key(entry));
        part.templateText = text(place / "template");
        part.startFrom = text(place / "start_from");
        return part;
    }

    ProfileKey key(const Path& place) const {
        ProfileKey key{place, text(place / "key"), text(place / "value"), choice<KeyType>(place / "type")};
        if (const auto range = rangeOf(key.type))
            std::tie(key.min, key.max) = *range;
        if (const Data min = m_snapshot.value(place / "min"); min.isNumber())
            key.min = std::max(min.number(), key.min.value_or(min.number()));
        if (const Data max = m_snapshot.value(place / "max"); max.isNumber())
            key.max = std::min(max.number(), key.max.value_or(max.number()));
        key.letters = choice<Letters>(place / "letters");
        key.entryText = text(place / "entry_text");
        key.entryKeys = m_snapshot.value(place / "entry_keys");
        key.ignoredIf = text(place / "ignored_if");
        key.into = text(place / "into");
        key.back = text(place / "back");
        return key;
    }

    const Snapshot& m_snapshot;
};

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

QString suffixOf(FileFormat format) {
    static const QStringList suffixes{".json", ".json", ".json", ".csv",  ".ini",    ".ini",
                                      ".cfg",  ".yml",  ".csv",  ".xlsx", ".sqlite", ".txt"};
    return suffixes[static_cast<int>(format)];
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
    Profile profile = ProfileReader(snapshot).profile({tables::exports, id});
    for (const ProfilePart& part : profile.parts) {
        if (part.records.table.isEmpty() && part.keys.empty() && part.templateText.isEmpty())
            return Failure{part.records.place.text() + ": " + Tr::tr("choose the records to write, or add keys")};
        for (const ProfileKey& key : part.keys) {
            if (key.name.isEmpty())
                return Failure{key.place.text() + ": " + Tr::tr("a key needs a name")};
            if (std::ranges::count(part.keys, key.name, &ProfileKey::name) > 1)
                return Failure{key.place.text() + ": " + Tr::tr("the key \"%1\" appears twice").arg(key.name)};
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

QString formulaFor(const Snapshot& snapshot, const TableId& table, const QStringList& place) {
    const FieldDef* def = snapshot.table(table)->schema().field(FieldId(place.front()));
    const bool standsAlone = isBareName(place.front()) && (!def || isOwnFieldInScope(snapshot, {table}, *def, {}));
    QString formula = standsAlone ? place.front() : "this" + memberText(place.front());
    for (const QString& key : place.mid(1))
        formula += memberText(key);
    return formula;
}

} // namespace steelyard
