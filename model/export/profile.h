#pragma once

#include "model/export/export_fields.h"
#include "model/export/format_list.h"
#include "model/export/output_block.h"
#include "model/formats/text_encoding.h"
#include "model/project/snapshot.h"

namespace steelyard {

struct ProfileKey {
    Path place;
    QString name;
    QString formula;
    KeyType type = KeyType::Any;
    std::optional<double> min; ///< The tighter of the type's limit and the designer's.
    std::optional<double> max;
    Letters letters = Letters::Same;
    bool hasDecimalComma = false; ///< In a linked file.
    QString entryText;
    Data entryKeys;
    QString ignoredIf;
    QString into;
    QString back;

    bool isWhole() const { return type >= KeyType::Byte; }
};

/// Some of a table's records.
struct RecordChoice {
    Path place;
    TableId table;
    QString where;
};

struct ProfilePart {
    RecordChoice records; ///< With no table, the keys are written once.
    QString file;
    QString section;
    Layout layout = Layout::List;
    std::vector<ProfileKey> keys;
    QString templateText;
    QString startFrom;
    bool hasSubfolders = false;
    Data block; ///< Where its records lie in a linked file.
};

struct Profile {
    Path place;
    Dialect dialect;
    QString folder;
    bool hasSchema = false;
    std::vector<ProfilePart> parts;
    QString original;
    std::vector<RecordChoice> watched;
    QString link; ///< The name under which its linked files are remembered.
    QString kit;  ///< If it has one, that says what its files are, and it has no parts.
    QString codeFile;

    bool isCode() const { return dialect.format->traits.isCode; }
    bool isLinked() const { return dialect.format == &linkedExport(); }
};

/// Fails, naming the place, if the record has an error.
Result<Profile> readProfile(const Snapshot& snapshot, const RecordId& id);
/// Those that are not drafts.
std::vector<RecordId> activeProfiles(const Snapshot& snapshot);
/// Where a profile's files go, for the project at `location`.
QString folderOf(const Profile& profile, const QString& location);

/// The stored place that a formula does nothing but name, as `damage` or `constants.gravity` do. Its field is `id` for
/// the subject's own id.
std::optional<Path> plainPlace(const Snapshot& snapshot, const Path& subject, const QString& formula);
/// The same for any record of a table: the field's id and the keys inside it, or `id`. Empty for any other formula.
QStringList ownPlace(const Snapshot& snapshot, const TableId& table, const QString& formula);
/// A formula that names a place inside a table's records.
QString formulaFor(const Snapshot& snapshot, const TableId& table, const QStringList& place);

} // namespace steelyard
