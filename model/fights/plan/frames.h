#pragma once

// Where a fight keeps the numbers that its formulas read.

#include "model/formula/program.h"

namespace steelyard {

/// In place of a position in a list.
constexpr int none = -1;

template <typename List, typename Key, typename Projection = std::identity>
int positionOf(const List& list, const Key& key, Projection projection = {}) {
    const auto found = std::ranges::find(list, key, projection);
    return found == list.end() ? none : static_cast<int>(found - list.begin());
}

/// A record that a fight names, by its place in `FightPlan::subjects`.
enum class Subject : std::int32_t { None };

enum class ItemPlace { Gone, Packed, Worn };

// The frames that a fight's programs read: three fighters, the attack under way, and the fight itself.
constexpr Frame ownerFrame{0};
constexpr Frame otherFrame{1};
constexpr Frame recipientFrame{2};
constexpr Frame strikeFrame{3};
constexpr Frame fightFrame{4};

/// The start of every fighter's frame. Stocks follow the pools; parts, statuses, items and uses differ by type of
/// fighter.
namespace inFighter {
constexpr int allies = 0;
constexpr int enemies = 1;
constexpr int pool(int index) {
    return 2 + 2 * index;
}
constexpr int poolMax(int index) {
    return pool(index) + 1;
}
} // namespace inFighter

namespace inPart {
constexpr int health = 0;
constexpr int works = 1;
constexpr int size = 2;
} // namespace inPart

namespace inItem {
constexpr int works = 0;
constexpr int worn = 1;
constexpr int firstGauge = 2; ///< In the order of GaugeKind.
constexpr int size = 5;
} // namespace inItem

/// The amounts of each damage type follow, then the untyped amount, then the project's variables.
namespace inStrike {
constexpr int weapon = 0; ///< One of the attacker's items.
constexpr int ability = 1;
constexpr int number = 2;
constexpr int defence = 3; ///< From here on it is the attack's outcome.
constexpr int part = 4;
constexpr int hit = 5;
constexpr int crit = 6;
constexpr int blocked = 7;
constexpr int secondary = 8;
constexpr int raw = 9;
constexpr int damage = 10;
constexpr int dealt = 11;
constexpr int effectiveness = 12;
constexpr int ownType = 13;
constexpr int ended = 14; ///< A bit for each of the defender's brittle statuses that its damage has ended.
constexpr int firstAmount = 15;
} // namespace inStrike

/// The clock, and what the layer at work reads.
namespace inFight {
constexpr int time = 0;
constexpr int round = 1;
constexpr int damage = 2;
constexpr int resist = 3;
constexpr int stopped = 4;
constexpr int share = 5;
constexpr int type = 6;
constexpr int item = 7;
constexpr int size = 8;
} // namespace inFight

/// Each actor has a stream for each of these, so that a change to one kind of roll leaves the others as they were.
namespace rolls {
constexpr RollKind attack{0};
constexpr RollKind formula{8};
constexpr RollKind trigger{16};
constexpr RollKind target{24};
constexpr RollKind part{25};
constexpr RollKind order{26};
constexpr RollKind loot{27};
constexpr RollKind effect{28};
constexpr RollKind choice{29};
constexpr RollKind status{30};
constexpr RollKind surprise{31};
} // namespace rolls

} // namespace steelyard
