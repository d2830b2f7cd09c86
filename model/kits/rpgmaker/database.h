#pragma once

#include "model/kits/kit.h"
#include "model/kits/rpgmaker/entry.h"

#include <set>

namespace steelyard::rpgmaker {

inline const QString pluginsFile = QStringLiteral("../js/plugins.js");
inline const QString systemFile = QStringLiteral("System.json");
inline const QString mapListFile = QStringLiteral("MapInfos.json");
inline const QString commonEventsFile = QStringLiteral("CommonEvents.json");

/// Those that every game has.
QStringList databaseFiles();
/// A number of the game's JSON, or 0.
int intOf(const Data& value);
/// The entry at a position counted from 0, or an empty one.
const Data& entryOf(const Data& list, int position);

/// A game's files as JSON, with each value that the kit reads known to be of the right kind. Maps lack their tiles.
class Database {
public:
    /// Throws Failure, which names the file, and Cancelled.
    Database(const GameFiles& files, const StopToken& stop);

    /// By file.
    const std::map<QString, Data>& documents() const { return m_documents; }
    const Data& system() const { return m_documents.at(systemFile); }
    bool isMz() const { return system()[u"advanced"].isMap() || system()[u"battleSystem"].isNumber(); }
    bool hasGauges() const { return intOf(system()[u"battleSystem"]) > 0; }
    /// The names of those that are on. Nothing if their list cannot be read.
    const std::optional<QStringList>& plugins() const { return m_plugins; }
    /// Those that are listed and have no file.
    const std::vector<int>& missingMaps() const { return m_missingMaps; }

    /// One past the highest number.
    int count(Sort sort) const;
    bool has(const Entry& entry) const;
    /// Empty if there is none.
    const Data& operator[](const Entry& entry) const;
    QString nameOf(const Entry& entry) const;
    /// Whether a skill is someone's normal attack.
    bool isAttack(int skill) const { return m_attacks.contains(skill); }
    const std::set<int>& attacks() const { return m_attacks; }

    void put(const Entry& entry, const Data& record);
    void renameMap(int number, const QString& name);
    /// Adds records as the editor makes them, up to this one.
    void extendTo(const Entry& entry);

private:
    void findAttacks();

    std::map<QString, Data> m_documents;
    std::optional<QStringList> m_plugins;
    std::vector<int> m_missingMaps;
    std::set<int> m_attacks;
};

} // namespace steelyard::rpgmaker
