#include "model/economy/affix_odds.h"

#include "model/base/cancel.h"

namespace steelyard {
namespace {

using BySide = std::array<double, 2>;

/// Groups that are drawn alike, so that only their number matters.
struct GroupClass {
    BySide weight{};
    BySide goodWeight{}; ///< The part that does not spoil the wanted roll.
    int size = 0;
    bool isWanted = false;
    BySide drawn{}; ///< How many of them an item has, on average.
};

class AffixDraws {
public:
    AffixDraws(const AffixPool& pool, const WantedRoll& wanted) : m_pool(pool), m_missing(std::ssize(wanted.groups)) {
        std::vector<GroupClass> groups(pool.groups);
        for (const std::size_t group : wanted.groups)
            groups[group].isWanted = true;
        for (std::size_t index = 0; index < pool.affixes.size(); ++index) {
            const PlannedAffix& affix = pool.affixes[index];
            GroupClass& group = groups[affix.group];
            const auto side = static_cast<std::size_t>(affix.side);
            group.weight[side] += affix.weight;
            group.goodWeight[side] +=
                group.isWanted ? affix.weight * wanted.goodValues[index] / affix.values : affix.weight;
        }
        for (const GroupClass& group : groups) {
            auto same = std::ranges::find_if(classes, [&](const GroupClass& it) {
                return !it.isWanted && !group.isWanted && it.weight == group.weight;
            });
            same = same == classes.end() ? classes.insert(same, group) : same;
            ++same->size;
            classOfGroup.push_back(same - classes.begin());
        }
    }

    std::vector<GroupClass> classes;
    std::vector<std::size_t> classOfGroup;
    double wantedOdds = 0;

    bool follow(const StopToken& stop) {
        constexpr std::size_t mostMoves = 3'000'000;
        States states{{QByteArray(std::ssize(classes) + 1, 0), 1}};
        std::size_t moves = 0;
        for (int draw = 1; draw <= m_pool.most; ++draw) {
            moves += states.size() * classes.size();
            if (moves > mostMoves)
                return false;
            States next;
            for (const auto& [state, probability] : states) {
                throwIfCancelled(stop);
                drawFrom(state, probability, draw, next);
            }
            states = std::move(next);
        }
        return true;
    }

private:
    /// By how many of each class have been drawn, and last how many prefixes.
    using States = std::map<QByteArray, double>;

    void drawFrom(const QByteArray& state, double probability, int draw, States& next) {
        const double getsThisFar = std::min(1.0, (m_pool.most - draw + 1.0) / (m_pool.most - m_pool.fewest + 1));
        const std::array hasRoom{state.back() < m_pool.mostOnSide[0], draw - 1 - state.back() < m_pool.mostOnSide[1]};
        double total = 0;
        qsizetype missing = m_missing;
        for (qsizetype index = 0; index < std::ssize(classes); ++index) {
            const GroupClass& each = classes[index];
            total +=
                (each.size - state[index]) * ((hasRoom[0] ? each.weight[0] : 0) + (hasRoom[1] ? each.weight[1] : 0));
            missing -= each.isWanted ? state[index] : 0;
        }
        for (qsizetype index = 0; total > 0 && index < std::ssize(classes); ++index) {
            GroupClass& each = classes[index];
            for (std::size_t side = 0; side < hasRoom.size(); ++side) {
                const double share =
                    hasRoom[side] ? probability * (each.size - state[index]) * each.goodWeight[side] / total : 0;
                const qsizetype stillMissing = missing - (each.isWanted ? 1 : 0);
                each.drawn[side] += share * getsThisFar;
                if (each.isWanted && stillMissing == 0) {
                    wantedOdds += share * getsThisFar;
                } else if (share > 0 && std::max<qsizetype>(1, stillMissing) <= m_pool.most - draw) {
                    QByteArray after = state;
                    ++after[index];
                    after.back() = static_cast<char>(state.back() + (side == 0 ? 1 : 0));
                    next[after] += share;
                }
            }
        }
    }

    const AffixPool& m_pool;
    qsizetype m_missing;
};

} // namespace

bool WantedRoll::isMetBy(const AffixPool& pool, const std::vector<RolledAffix>& roll) const {
    const auto isGood = [&](const RolledAffix& rolled) {
        const auto affix = std::ranges::find(pool.affixes, rolled.affix, &PlannedAffix::id);
        const int good = goodValues[affix - pool.affixes.begin()];
        return good > 0 && rolled.value >= affix->valueAt(affix->values - good);
    };
    return std::ranges::count_if(roll, isGood) == std::ssize(groups);
}

std::optional<std::vector<double>> oddsOfAffixes(const AffixPool& pool, const StopToken& stop) {
    AffixDraws draws(pool, {});
    if (!draws.follow(stop))
        return std::nullopt;
    std::vector<double> odds;
    for (const PlannedAffix& affix : pool.affixes) {
        const GroupClass& own = draws.classes[draws.classOfGroup[affix.group]];
        const auto side = static_cast<std::size_t>(affix.side);
        odds.push_back(own.drawn[side] / own.size * affix.weight / own.weight[side]);
    }
    return odds;
}

std::optional<double> oddsOfRoll(const AffixPool& pool, const WantedRoll& wanted, const StopToken& stop) {
    AffixDraws draws(pool, wanted);
    return draws.follow(stop) ? std::optional(draws.wantedOdds) : std::nullopt;
}

} // namespace steelyard
