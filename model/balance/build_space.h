#pragma once

#include "model/fights/study/fight_variant.h"

namespace steelyard {

/// For each choice of a space, which of its options is taken: 0 for none, else the option's place from 1.
using BuildPicks = std::vector<int>;

struct BuildOption {
    Path record; ///< An item, an upgrade or a perk.
    QString title;
    int ranks = 1;
    double money = 0;
    double points = 0;
};

/// A slot with the items that can go there, an upgrade, or a perk with its ranks.
struct BuildChoice {
    RecordId slot;
    RecordId track;
    std::vector<BuildOption> options;
    bool hasMoreRanks = false;
};

struct BuildCost {
    double money = 0;
    double points = 0;

    auto operator<=>(const BuildCost&) const = default;
};

/// The builds that one search may try. It can be shared between threads. Its functions throw Failure.
class BuildSpace {
public:
    BuildSpace(const Snapshot& snapshot, const RecordId& search);

    const std::vector<BuildChoice>& choices() const { return m_choices; }
    std::vector<const BuildOption*> optionsOf(const BuildPicks& picks) const;
    BuildCost costOf(const BuildPicks& picks) const;
    /// The quick part of being legal: the budget, and how many perks a track allows.
    bool isAffordable(const BuildPicks& picks) const;
    /// The perks whose highest ranks are left out, although the budget may allow them.
    QStringList cutPerks() const;
    /// Every affordable build. Nothing if there are more than `most`.
    std::optional<std::vector<BuildPicks>> all(std::size_t most) const;
    /// The fight with its lead so built. Null if the rules do not allow it.
    std::unique_ptr<FightVariant> variantWith(const BuildPicks& picks) const;

private:
    void addSlots(Environment& environment, const RecordId& search);
    void addPerks(Environment& environment, const RecordId& search);
    std::unique_ptr<FightVariant> bareVariant() const;
    QSet<QString> faultsOf(FightVariant& variant) const;
    bool extend(BuildPicks& picks, std::size_t from, std::size_t most, std::vector<BuildPicks>& found) const;

    Snapshot m_snapshot;
    RecordId m_fight;
    RecordId m_character;
    std::optional<double> m_money;
    std::optional<double> m_points;
    std::vector<BuildChoice> m_choices;
    QHash<RecordId, double> m_mostPerks;
    QHash<RecordId, double> m_pointsByTrack;
    QSet<QString> m_givenFaults; ///< What is wrong with the character whatever is chosen.
};

} // namespace steelyard
