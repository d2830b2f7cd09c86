// The rules of an opening, written once for the sampler and for exact odds.

#include "model/game/loot.h"

namespace steelyard {
namespace {

constexpr std::size_t mostLootOutcomes = 200'000;
constexpr double mostDropped = 1e9;

using LootEntry = LootPlan::Entry;
using LootOutcomes = std::vector<LootOutcome>;

/// What the tries so far add to its odds.
double riseOf(const LootEntry& entry, const LootState& state) {
    return entry.tries ? entry.risesBy * std::max(0, state[*entry.tries] + 2 - entry.risesFrom) : 0;
}

bool isDue(const LootEntry& entry, const LootState& state) {
    return entry.guarantee > 0 && state[*entry.tries] + 1 >= entry.guarantee;
}

/// The count stops where more tries would change nothing.
void countTry(const LootEntry& entry, bool hasCome, LootState& state) {
    if (!entry.tries)
        return;
    const bool goesOn = !isDue(entry, state) && riseOf(entry, state) < 1;
    state[*entry.tries] = hasCome ? 0 : state[*entry.tries] + (goesOn ? 1 : 0);
}

double weightLeft(const LootPlan::Table& table, const LootEntry& entry, const LootState& state) {
    if (entry.chance)
        return 0;
    if (table.repeats == Repeats::Allowed)
        return entry.weight;
    if (table.repeats == Repeats::NotInOpening)
        return state[entry.taken] > 0 ? 0 : entry.weight;
    return entry.weight - state[entry.taken];
}

void putBack(const LootPlan::Table& table, LootState& state) {
    for (const LootEntry& entry : table.entries)
        state[entry.taken] = 0;
}

/// The odds of each entry in the next draw. Down the list, an entry with rising odds takes its share of what is left,
/// and one that is due takes it all. The others divide the rest by weight.
std::vector<double> sharesOfDraw(const LootPlan::Table& table, const LootState& state) {
    double total = 0;
    double steady = 0;
    for (const LootEntry& entry : table.entries) {
        const double weight = weightLeft(table, entry, state);
        total += weight;
        steady += entry.risesBy > 0 ? 0 : weight;
    }
    std::vector<double> shares(table.entries.size());
    double left = 1;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        const LootEntry& entry = table.entries[index];
        const double weight = weightLeft(table, entry, state);
        if (entry.chance || (weight <= 0 && table.repeats != Repeats::Allowed))
            continue;
        if (isDue(entry, state)) {
            shares[index] = left;
            return shares;
        }
        if (entry.risesBy > 0)
            left -= shares[index] = std::min(left, weight / total + riseOf(entry, state));
    }
    for (std::size_t index = 0; steady > 0 && index < shares.size(); ++index) {
        if (table.entries[index].risesBy == 0)
            shares[index] = left * weightLeft(table, table.entries[index], state) / steady;
    }
    return shares;
}

bool comesBefore(const LootDrop& a, const LootDrop& b) {
    return std::tie(a.prize.record, a.prize.table, a.rolledAs, a.count) <
           std::tie(b.prize.record, b.prize.table, b.rolledAs, b.count);
}

/// With a chance it takes one branch of each choice, and with none it takes them all.
class Opening {
public:
    Opening(const LootPlan& plan, Chance* chance, RollKind kind) : m_plan(plan), m_chance(chance), m_kind(kind) {}

    LootOutcomes open(const LootPlan::Table& table, LootOutcome before, double times) {
        LootOutcomes ways{std::move(before)};
        const bool hasDraws = std::ranges::any_of(table.entries, [](const LootEntry& it) { return !it.chance; });
        for (int draw = 0; hasDraws && draw < table.draws; ++draw)
            step(ways, [&](LootOutcome& way, LootOutcomes& next) { drawFrom(table, way, times, next); });
        if (table.repeats == Repeats::NotInOpening || table.repeats == Repeats::Deck) {
            for (LootOutcome& way : ways)
                putBack(table, way.after);
        }
        for (const LootEntry& entry : table.entries) {
            if (entry.chance)
                step(ways, [&](LootOutcome& way, LootOutcomes& next) { tryAlone(entry, way, times, next); });
        }
        return ways;
    }

    static void merge(LootOutcomes& ways) {
        const auto isBefore = [](const LootOutcome& a, const LootOutcome& b) {
            return a.after != b.after ? a.after < b.after
                                      : std::ranges::lexicographical_compare(a.drops, b.drops, comesBefore);
        };
        std::map<std::reference_wrapper<const LootOutcome>, std::size_t, decltype(isBefore)> places(isBefore);
        LootOutcomes merged;
        merged.reserve(ways.size());
        for (LootOutcome& way : ways) {
            if (const auto known = places.find(way); known != places.end()) {
                merged[known->second].probability += way.probability;
                continue;
            }
            merged.push_back(std::move(way));
            places.emplace(merged.back(), merged.size() - 1);
        }
        ways = std::move(merged);
    }

private:
    template <typename Extend>
    void step(LootOutcomes& ways, const Extend& extend) {
        LootOutcomes next;
        for (LootOutcome& way : ways)
            extend(way, next);
        if (next.size() > 1)
            merge(next);
        ways = std::move(next);
    }

    template <typename Take>
    void branch(std::span<const double> shares, LootOutcome& way, const Take& take) {
        while (!shares.empty() && shares.back() <= 0)
            shares = shares.first(shares.size() - 1);
        if (m_chance) {
            const bool isCertain = std::ranges::count_if(shares, [](double share) { return share > 0; }) == 1;
            take(isCertain ? shares.size() - 1 : m_chance->among(m_kind, shares), std::move(way));
            return;
        }
        for (std::size_t index = 0; index < shares.size(); ++index) {
            if (shares[index] <= 0)
                continue;
            spend(1);
            take(index, LootOutcome{way.probability * shares[index], way.drops, way.after});
        }
    }

    void spend(double outcomes) {
        m_followed += outcomes;
        if (m_followed > mostLootOutcomes)
            throw tooManyLootStates();
    }

    void drawFrom(const LootPlan::Table& table, LootOutcome& way, double times, LootOutcomes& next) {
        const auto isLeft = [&](const LootEntry& entry) { return weightLeft(table, entry, way.after) > 0; };
        if (std::ranges::none_of(table.entries, isLeft)) {
            next.push_back(std::move(way));
            return;
        }
        branch(sharesOfDraw(table, way.after), way, [&](std::size_t index, LootOutcome taken) {
            const LootEntry& drawn = table.entries[index];
            for (const LootEntry& entry : table.entries) {
                if (!entry.chance)
                    countTry(entry, &entry == &drawn, taken.after);
            }
            if (table.repeats != Repeats::Allowed)
                ++taken.after[drawn.taken];
            const auto isGone = [&](const LootEntry& entry) { return weightLeft(table, entry, taken.after) <= 0; };
            if (table.repeats == Repeats::Box && std::ranges::all_of(table.entries, isGone))
                putBack(table, taken.after);
            give(drawn, std::move(taken), times, next);
        });
    }

    void tryAlone(const LootEntry& entry, LootOutcome& way, double times, LootOutcomes& next) {
        const double odds = isDue(entry, way.after) ? 1 : std::min(1.0, *entry.chance + riseOf(entry, way.after));
        branch(std::array{odds, 1 - odds}, way, [&](std::size_t index, LootOutcome taken) {
            countTry(entry, index == 0, taken.after);
            if (index == 0)
                give(entry, std::move(taken), times, next);
            else
                next.push_back(std::move(taken));
        });
    }

    void give(const LootEntry& entry, LootOutcome way, double times, LootOutcomes& next) {
        const int counts = static_cast<int>(entry.mostCount - entry.count) + 1;
        if (counts == 1 || m_chance) {
            const double more = counts == 1 ? 0 : m_chance->dice(m_kind, 1, counts) - 1;
            giveCount(entry, std::move(way), times * (entry.count + more), next);
            return;
        }
        spend(counts);
        way.probability /= counts;
        for (int more = 0; more < counts; ++more)
            giveCount(entry, way, times * (entry.count + more), next);
    }

    void giveCount(const LootEntry& entry, LootOutcome way, double count, LootOutcomes& next) {
        count = std::min(count, mostDropped);
        if (entry.table) {
            std::ranges::move(open(m_plan.tables[*entry.table], std::move(way), count), std::back_inserter(next));
            return;
        }
        if (entry.prize != Path()) {
            const LootDrop none{entry.prize, 0, entry.rolledAs};
            auto place = std::ranges::lower_bound(way.drops, none, comesBefore);
            if (place == way.drops.end() || place->prize != entry.prize || place->rolledAs != entry.rolledAs)
                place = way.drops.insert(place, none);
            place->count = m_plan.countsCopies ? place->count + count : 1;
        }
        next.push_back(std::move(way));
    }

    const LootPlan& m_plan;
    Chance* m_chance;
    RollKind m_kind;
    double m_followed = 0;
};

} // namespace

Failure tooManyLootStates() {
    return {ErrorKind::Limit, Tr::tr("this table can fall in too many ways for exact odds")};
}

void LootPlan::numberStates() {
    stateSize = 0;
    for (Table& table : tables) {
        for (Entry& entry : table.entries) {
            entry.tries = entry.hasPity() ? std::optional(stateSize++) : std::nullopt;
            entry.taken = table.repeats == Repeats::Allowed ? 0 : stateSize++;
        }
    }
}

std::vector<LootOutcome> LootPlan::outcomes(const LootState& state) const {
    LootOutcomes ways = Opening(*this, nullptr, {}).open(tables.back(), {.after = state}, 1);
    Opening::merge(ways);
    return ways;
}

std::vector<LootDrop> LootPlan::open(LootState& state, Chance& chance, RollKind kind) const {
    LootOutcomes ways = Opening(*this, &chance, kind).open(tables.back(), {.after = std::move(state)}, 1);
    state = std::move(ways.front().after);
    return std::move(ways.front().drops);
}

std::vector<Path> LootPlan::prizes() const {
    std::vector<Path> all;
    QSet<Path> seen{Path()};
    for (auto table = tables.rbegin(); table != tables.rend(); ++table) {
        for (const Entry& entry : table->entries) {
            if (!seen.contains(entry.prize))
                all.push_back(entry.prize);
            seen.insert(entry.prize);
        }
    }
    return all;
}

std::vector<RecordId> LootPlan::items() const {
    std::vector<RecordId> ids;
    for (const Path& prize : prizes()) {
        if (prize.table == tables::items)
            ids.push_back(prize.record);
    }
    return ids;
}

LootPlan LootPlan::narrowedTo(const std::vector<Path>& wanted) const {
    LootPlan narrow{.countsCopies = countsCopies};
    for (const Table& table : tables) {
        Table kept{.draws = table.draws, .repeats = table.repeats};
        Entry others;
        const auto isWanted = [&](const Entry& entry) {
            return entry.table ? !narrow.tables[*entry.table].entries.empty()
                               : std::ranges::count(wanted, entry.prize) > 0;
        };
        // Rising odds give way only to the entries above them.
        std::size_t deciding = table.repeats == Repeats::Allowed ? 0 : table.entries.size();
        for (std::size_t index = 0; index < table.entries.size(); ++index) {
            if (const Entry& entry = table.entries[index]; !entry.chance && isWanted(entry))
                deciding = std::max(deciding, entry.risesBy > 0 ? index : table.entries.size());
        }
        for (std::size_t index = 0; index < table.entries.size(); ++index) {
            Entry entry = table.entries[index];
            entry.rolledAs = {};
            if (isWanted(entry)) {
                kept.entries.push_back(entry);
            } else if (!entry.chance && index < deciding &&
                       (entry.hasPity() || table.repeats == Repeats::NotInOpening)) {
                // It still decides when the others come.
                kept.entries.push_back({.weight = entry.weight,
                                        .guarantee = entry.guarantee,
                                        .risesFrom = entry.risesFrom,
                                        .risesBy = entry.risesBy});
            } else if (!entry.chance) {
                others.weight += entry.weight;
            }
        }
        if (others.weight > 0)
            kept.entries.push_back(others);
        narrow.tables.push_back(std::ranges::any_of(table.entries, isWanted) ? std::move(kept) : Table());
    }
    narrow.numberStates();
    return narrow;
}

QHash<Path, qint64> openLoot(const LootPlan& plan, qint64 times, Seed seed) {
    QHash<Path, qint64> got;
    SampledChance chance(seed, 1);
    LootState state = plan.freshState();
    for (qint64 opened = 0; opened < times; ++opened) {
        for (const LootDrop& drop : plan.open(state, chance, {}))
            got[drop.prize] += static_cast<qint64>(drop.count);
    }
    return got;
}

} // namespace steelyard
