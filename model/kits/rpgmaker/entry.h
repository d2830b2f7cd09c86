#pragma once

#include "model/project/path.h"

namespace steelyard::rpgmaker {

enum class Sort {
    // Each of these has a file of its own.
    Actor,
    Class,
    Skill,
    Item,
    Weapon,
    Armor,
    Enemy,
    Troop,
    State,
    Map,
    // These are only names, in lists of System.json.
    Element,
    SkillType,
    WeaponType,
    ArmorType,
    Slot,
    Variable,
    Switch,
};

struct SortFacts {
    Sort sort = Sort::Actor;
    QString prefix; ///< Of its records' ids.
    TableId table;
    QString source; ///< Its file, or its list in System.json.

    bool isListFile() const { return sort < Sort::Map; }
    bool isName() const { return sort > Sort::Map; }
};

const std::vector<SortFacts>& allSorts();
const SortFacts& factsOf(Sort sort);

/// One of the game's records, by the editor's number.
struct Entry {
    Sort sort = Sort::Actor;
    int number = 0;

    QString id() const { return factsOf(sort).prefix + u'_' + QString::number(number); }
    Path path() const { return {factsOf(sort).table, RecordId(id())}; }
    /// Empty for a name.
    QString file() const;

    auto operator<=>(const Entry&) const = default;
};

/// Nothing unless the id is one that Entry::id() gives.
std::optional<int> numberIn(Sort sort, const QString& id);
std::optional<Entry> entryAt(const Path& record);

/// In the order of the editor's numbers. They are the ids of stats.
inline const QStringList parameterIds{"mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"};
inline const QStringList addedRateIds{"hit", "eva", "cri", "cev", "mev", "mrf", "cnt", "hrg", "mrg", "trg"};
inline const QStringList multipliedRateIds{"tgr", "grd", "rec", "pha", "mcr", "tcr", "pdr", "mdr", "fdr", "exr"};

constexpr int attackSkill = 1;
constexpr int deathState = 1;

/// The status that raises or lowers a parameter by a step.
inline QString stepStatus(const QString& parameter, bool isUp) {
    return parameter + (isUp ? "_up" : "_down");
}

} // namespace steelyard::rpgmaker
