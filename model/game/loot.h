#pragma once

#include "model/game/loot_fields.h"

namespace steelyard {

/// What a table remembers between openings: the tries since each entry with pity came, and what has left a box.
using LootState = std::vector<int>;

struct LootDrop {
    Path prize; ///< An item, a currency, or a row of a pool.
    double count = 0;
    RecordId rolledAs;

    bool operator==(const LootDrop&) const = default;
};

/// One way that an opening can go.
struct LootOutcome {
    double probability = 1;
    std::vector<LootDrop> drops;
    LootState after;
};

/// A loot table with the tables inside it. It needs no snapshot.
struct LootPlan {
    struct Entry {
        Path prize; ///< Empty for nothing, or for a table.
        std::optional<std::size_t> table;
        RecordId rolledAs;
        double weight = 0;
        std::optional<double> chance; ///< Of one that drops by itself.
        double count = 1;
        double mostCount = 1;
        int guarantee = 0; ///< 0 for none.
        int risesFrom = 2;
        double risesBy = 0;
        // Places in the state, which numberStates() gives out.
        std::optional<std::size_t> tries;
        std::size_t taken = 0;

        bool hasPity() const { return guarantee > 0 || risesBy > 0; }
    };
    struct Table {
        std::vector<Entry> entries;
        int draws = 1;
        Repeats repeats = Repeats::Allowed;
    };

    std::vector<Table> tables; ///< Each after those inside it, so the outermost is the last.
    std::size_t stateSize = 0;
    bool countsCopies = true; ///< Otherwise an outcome only says what came.

    void numberStates();
    LootState freshState() const { return LootState(stateSize); }

    /// Every way that an opening can go. Throws Failure if there are too many.
    std::vector<LootOutcome> outcomes(const LootState& state) const;
    std::vector<LootDrop> open(LootState& state, Chance& chance, RollKind kind) const;

    /// All that some entry names, in order.
    std::vector<Path> prizes() const;
    std::vector<RecordId> items() const;
    /// A plan with far fewer outcomes, in which these prizes come just as here, and nothing else does.
    LootPlan narrowedTo(const std::vector<Path>& wanted) const;
};

/// For exact odds that would take too long.
Failure tooManyLootStates();

/// Throws Failure.
LootPlan planLoot(Compiler& compiler, Environment& environment, const RecordId& loot);

/// How many of each prize some openings give, one after another.
QHash<Path, qint64> openLoot(const LootPlan& plan, qint64 times, Seed seed);

} // namespace steelyard
