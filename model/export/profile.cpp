#include "model/export/profile.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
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
    case KeyType::Any:
    case KeyType::Text:
    case KeyType::Boolean:
    case KeyType::Number:
    case KeyType::Int64:
        break;
    }
    return std::nullopt;
}

QChar characterOf(Separator separator) {
    switch (separator) {
    case Separator::Semicolon:
        return u';';
    case Separator::Tab:
        return u'\t';
    case Separator::Comma:
        break;
    }
    return u',';
}

Dialect readDialect(const StoredRecord<ExportFields>& profile) {
    const QString id = profile[&ExportFields::format].id();
    const ExportFormat* format =
        *std::ranges::find(exportFormats(), id, [](const ExportFormat* it) { return it->traits.id; });
    const FormatTraits& traits = format->traits;
    const StoredChoice encoding = profile[&ExportFields::encoding];
    return {.format = format,
            .encoding = encoding.id() == encoding.def().defaultValue.text() ? QString() : encoding.id(),
            .hasBom = profile[&ExportFields::bom],
            .hasCrLf = profile[&ExportFields::crlf],
            .hasDecimalComma = traits.takesDecimalComma && profile[&ExportFields::decimal] == WrittenDecimal::Comma,
            .separator = traits.takesSeparator ? characterOf(profile[&ExportFields::separator]) : u',',
            .guardsFormulas = traits.takesSeparator && !profile[&ExportFields::unguarded],
            .updatesFiles = traits.canUpdate && !profile[&ExportFields::anew]};
}

template <typename Fields>
RecordChoice readChoice(const StoredGroup<Fields>& stored) {
    return {stored.path(), TableId(stored[&Fields::records]), stored[&Fields::where].source()};
}

ProfileKey readKey(const StoredGroup<ProfileKeyFields>& stored) {
    using Fields = ProfileKeyFields;
    ProfileKey key{stored.path(), stored[&Fields::key], stored[&Fields::value].source(), stored[&Fields::type]};
    if (const auto range = rangeOf(key.type))
        std::tie(key.min, key.max) = *range;
    // A 64-bit key's limit may be a whole number that is too large to calculate with.
    if (const Data min = stored.at(&Fields::min).data(); min.isNumber())
        key.min = std::max(min.number(), key.min.value_or(min.number()));
    if (const Data max = stored.at(&Fields::max).data(); max.isNumber())
        key.max = std::min(max.number(), key.max.value_or(max.number()));
    key.letters = stored[&Fields::letters];
    key.hasDecimalComma = stored[&Fields::comma];
    key.entryText = stored[&Fields::entryText];
    key.entryKeys = stored.at(&Fields::entryKeys).data();
    key.ignoredIf = stored[&Fields::ignoredIf].source();
    key.into = stored[&Fields::into].source();
    key.back = stored[&Fields::back].source();
    return key;
}

/// Gives a part the file and the section that it has not named.
void addDefaultNames(ProfilePart& part, const FormatTraits& format) {
    const bool hasTable = !part.records.table.isEmpty();
    const QString ownName = hasTable ? part.records.table.text() : part.records.place.record.text();
    const bool isFileForEach = part.layout == Layout::Alone && hasTable && !format.hasSections();
    if (part.file.isEmpty())
        part.file = (isFileForEach ? "{id}" : ownName) + format.suffix;
    if (!part.section.isEmpty())
        return;
    if (format.hasSections() && hasTable)
        part.section = "{id}";
    else if (format.needsSectionName || (format.hasNoDictionaries && part.layout != Layout::Alone))
        part.section = ownName;
}

ProfilePart readPart(const StoredGroup<ProfilePartFields>& stored, const FormatTraits& format) {
    using Fields = ProfilePartFields;
    ProfilePart part{readChoice(stored), stored[&Fields::file], stored[&Fields::section], stored[&Fields::layout]};
    if (part.records.table.isEmpty())
        part.layout = Layout::Alone;
    addDefaultNames(part, format);
    for (const auto& key : stored[&Fields::keys].entries())
        part.keys.push_back(readKey(key));
    part.templateText = stored[&Fields::templateText];
    part.startFrom = stored[&Fields::startFrom].source();
    part.hasSubfolders = stored[&Fields::subfolders];
    part.block = stored[&Fields::block].data();
    return part;
}

Profile readWhole(const StoredRecord<ExportFields>& stored) {
    Profile profile{stored.path(), readDialect(stored), stored[&ExportFields::folder], stored[&ExportFields::schema]};
    profile.codeFile = stored[&ExportFields::file];
    if (profile.isCode())
        return profile;
    for (const auto& part : stored[&ExportFields::parts].entries())
        profile.parts.push_back(readPart(part, profile.dialect.format->traits));
    profile.original = stored[&ExportFields::original];
    for (const auto& choice : stored[&ExportFields::watched].entries())
        profile.watched.push_back(readChoice(choice));
    profile.link = stored[&ExportFields::link];
    profile.kit = profile.isLinked() ? stored[&ExportFields::kit] : QString();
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
    Environment environment(snapshot);
    Result<Profile> profile = catching([&] { return readWhole(environment.record<ExportFields>(id)); });
    if (!profile)
        return profile;
    for (const ProfilePart& part : profile->parts) {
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
    if (profile->parts.empty() && profile->kit.isEmpty() && !profile->isCode())
        return Failure{profile->place.text() + ": " + Tr::tr("the profile has no files yet")};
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
    const bool isStored = cell && cell->def.type != FieldType::Computed && !holdsCellFormula(cell->def, cell->value);
    return isStored ? std::optional(path) : std::nullopt;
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
