#pragma once

#include "model/kits/held_record.h"
#include "model/kits/rpgmaker/database.h"

namespace steelyard::rpgmaker {

/// One of the project's records, to be written into the game's. A function that writes one takes the game's record,
/// and gives it with all the values that ours decides.
class Writer : public HeldRecord {
public:
    Writer(const Snapshot& project, const Database& database, const Entry& written)
        : HeldRecord(project, written.path()), game(database), entry(written) {}

    const Database& game;
    Entry entry;
    QStringList warnings;

    /// Of the record that a link names, which must be the game's and of this sort. 0 for none.
    int numberAt(const QString& place, Sort sort) const;
    /// The same for any of several sorts.
    Entry entryAt(const QString& place, const QString& id, std::initializer_list<Sort> sorts) const;
    Data withNames(const Data& record) const;
    /// Null unless the formula at a place is one expression.
    std::shared_ptr<const Formula> expressionAt(const QString& place) const;
};

/// `record` with these values.
Data overlaid(Data record, const Data::Map& values);

/// A list whose entries that `isHeld` become the wanted ones, in their order. Each keeps the other keys of the entry
/// that equals it, or else that has its `subject`, or else of `blank`. The rest of the list stays where it is.
Data withHeldEntries(const Data& list, const std::function<bool(const Data&)>& isHeld,
                     const std::vector<Data::Map>& wanted, const QStringList& subject, const Data::Map& blank = {});

} // namespace steelyard::rpgmaker
