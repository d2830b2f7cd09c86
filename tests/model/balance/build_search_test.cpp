#include "model/balance/build_search.h"
#include "tests/model/combat/arena.h"

#include <random>

namespace steelyard::test {
namespace {

struct Ware {
    int power = 0;
    int price = 0;
};

/// Three slots of five items each, which add to the damage of a strike.
class Armoury {
public:
    explicit Armoury(unsigned seed) {
        std::mt19937 random(seed);
        const QStringList kinds{"arm", "garb", "ward"};
        for (int slot = 0; slot < 3; ++slot) {
            m_wares[slot].emplace_back();
            for (int i = 0; i < 5; ++i) {
                const Ware ware = m_wares[slot].emplace_back(
                    Ware{static_cast<int>(random() % 30), 5 + static_cast<int>(random() % 60)});
                game = project(
                    QString(
                        R"({"items": {"%1%2": {"kind": "%1", "price": %3, "modifiers": [{"stat": "power", "amount": %4}]}}})")
                        .arg(kinds[slot])
                        .arg(i)
                        .arg(ware.price)
                        .arg(ware.power),
                    game);
            }
        }
    }

    int bestDamage() const {
        int best = 0;
        for (const Ware& a : m_wares[0]) {
            for (const Ware& b : m_wares[1]) {
                for (const Ware& c : m_wares[2])
                    best = a.price + b.price + c.price <= 80 ? std::max(best, a.power + b.power + c.power) : best;
            }
        }
        return 10 + best;
    }

    Snapshot game = arena(
        R"({"searches": {"s": {"fight": "f", "result": "damage_per_second", "slots": ["hand", "coat", "field"], "money": 80}}})",
        {"characters.b.stats.health=100000", limitOf(5)});

private:
    std::array<std::vector<Ware>, 3> m_wares;
};

BuildFindings searched(const Snapshot& game, const char* id, SearchEffort effort = {}) {
    Evaluator evaluator;
    return must(searchBuilds(evaluator, game, RecordId(id), effort));
}

const OptionStanding& standingOf(const BuildFindings& findings, const QString& record) {
    return findings.options.at(std::ranges::find(findings.options, path(record), &OptionStanding::record) -
                               findings.options.begin());
}

TEST(BuildSearch, FindsTheTrueBestWithinTheBudget) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        const Armoury armoury(seed);
        const BuildFindings all = searched(armoury.game, "s");
        EXPECT_TRUE(all.isComplete);
        EXPECT_DOUBLE_EQ(all.strongest.front().score.value, armoury.bestDamage()) << seed;
        EXPECT_LE(all.strongest.front().cost.money, 80);
    }
}

TEST(BuildSearch, ClimbsNearToTheBestOfASpaceThatIsTooLargeToTry) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        const Armoury armoury(seed);
        const auto legal = static_cast<std::size_t>(searched(armoury.game, "s").tried);
        const BuildFindings climbed = searched(armoury.game, "s", {.mostBuilds = legal * 3 / 4});
        EXPECT_FALSE(climbed.isComplete);
        EXPECT_GE(climbed.strongest.front().score.value, 0.9 * armoury.bestDamage()) << seed;
    }
}

TEST(BuildSearch, NamesWhatAllTheStrongestHaveAndWhatIsNeverWorthTaking) {
    const Snapshot game =
        project(R"({"items": {"relic": {"kind": "garb", "price": 1, "modifiers": [{"stat": "power", "amount": 500}]},
                                                "junk": {"kind": "arm", "price": 70, "modifiers": [{"stat": "power", "amount": -1}]}}})",
                Armoury(1).game);
    const BuildFindings findings = searched(game, "s");
    EXPECT_TRUE(standingOf(findings, "items.relic").isInAllStrongest);
    EXPECT_FALSE(standingOf(findings, "items.relic").isNeverWorthTaking);
    EXPECT_TRUE(standingOf(findings, "items.junk").isNeverWorthTaking);
}

} // namespace
} // namespace steelyard::test
