#pragma once

#include "model/export/profile.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

/// Which stored values reach a profile's files.
struct Reach {
    QSet<QString> places;  ///< Written as they are, with all that lies inside them.
    ReadSet reads;         ///< Read by a formula.
    QSet<QString> ignored; ///< Written to a key that the game ignores.
};

/// Works out the values of a profile's keys. Its functions throw Cancelled.
class ProfileRecords {
public:
    ProfileRecords(Evaluator& evaluator, Snapshot snapshot, const ExportFormat* format)
        : m_evaluator(evaluator), m_snapshot(std::move(snapshot)), m_format(format) {}

    Reach reach;

    /// With no table, a single empty path.
    Result<std::vector<Path>> subjects(const RecordChoice& choice);
    /// By the keys' whole names, dots and all. A key with no formula is left out.
    Result<Data> values(const ProfilePart& part, const Path& subject);
    Result<Data> value(const ProfileKey& key, const Path& subject);
    /// A formula of the profile's, stored at `site`.
    Result<Value> evaluate(const QString& formula, const Path& site, const Path& subject,
                           Compiler::Bindings variables = {});

private:
    /// The positions of a part's keys, by the field without which they are empty. The others are under no name.
    using KeysByField = QHash<QString, std::vector<std::size_t>>;

    std::vector<std::size_t> keysToWrite(const ProfilePart& part, const Path& subject);
    Result<Data> storedValue(const Path& place);
    Result<Data> allFields(const Path& subject);

    Evaluator& m_evaluator;
    Snapshot m_snapshot;
    const ExportFormat* m_format;
    std::map<const ProfilePart*, KeysByField> m_keysByField;
};

/// A warning for each number that differs from `original` and does not reach the game.
Result<QStringList> unexportedEdits(ProfileRecords& records, const Profile& profile, const Snapshot& snapshot,
                                    const Snapshot& original);

} // namespace steelyard
