#pragma once

#include "model/kits/rpgmaker/database.h"

namespace steelyard::rpgmaker {

/// Turns a game's records into ours. An unnamed one is read only once something links to it.
class Reader {
public:
    explicit Reader(const Database& database) : game(database) {}

    const Database& game;

    /// The id, or nothing if the game has no such record.
    Data link(Sort sort, int number);
    Data link(Sort sort, const Data& number) { return link(sort, intOf(number)); }
    /// One that has been linked to and not handed out before.
    std::optional<Entry> nextLinked();

    void add(const Path& record, const Data& fields) { m_records[record.table][record.record] = fields; }
    /// The same, in the place of its number.
    void add(const Entry& entry, const Data& fields) { m_entries[entry] = fields; }
    const std::map<Entry, Data>& entries() const { return m_entries; }

    /// Lists something that is not simulated. With no record it may touch every result. Those with one id are one.
    void addCaveat(const QString& id, const QString& text, const std::optional<Path>& touched);
    /// About one of the game's records, whose name goes before the text.
    void addCaveat(const Entry& entry, const QString& topic, const QString& text);
    /// The name, or failing that the id.
    QString titleOf(const Entry& entry) const;

    /// `rules` with all that has been added.
    Snapshot finished(const Snapshot& rules) const;

private:
    std::set<Entry> m_linked;
    std::vector<Entry> m_unread;
    std::map<Entry, Data> m_entries;
    std::map<TableId, std::map<RecordId, Data>> m_records;
    std::vector<std::pair<RecordId, Data>> m_caveats;
    QHash<RecordId, std::size_t> m_caveatPlaces;
};

/// With no empty value, empty text, false, or list or map with nothing in it.
Data compact(Data::Map fields);
/// A list field with one more entry, unless that is empty or, for a link, there already.
Data withEntry(const Data& fields, const QString& field, const Data& entry);
/// Without the noise that binary arithmetic leaves.
Data tidyNumber(double value);
/// A chance above 1, which the editor allows, is kept as a formula. One of 1 is left out.
Data chanceOf(double value);
/// Its name, and its note as our notes.
Data::Map namesOf(const Data& record);

} // namespace steelyard::rpgmaker
