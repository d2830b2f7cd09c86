#include "model/balance/build_search.h"
#include "tests/model/fights/arena.h"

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

TEST(BuildSearch, AnUpgradeCostsTheClimbToItsTopLevel) {
    const Snapshot game = arena(R"({"upgrades": {"u": {"price": 5, "ladder": [{"chance": 0.25, "price": 10}]}},
        "searches": {"s": {"fight": "f", "upgrades": ["u"]}}})");
    EXPECT_EQ(BuildSpace(game, RecordId("s")).choices().at(0).options.at(0).money, 45);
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

/// Four slots with items that give 2 to 8 power, and one piece each that gives 1, and 20 more while `bonus` holds.
Snapshot wardrobe(const QStringList& pieces, const QString& bonus, const QString& more = {}) {
    Snapshot game = arena(
        R"({"tags": {"royal": {}}, "searches": {"s": {"fight": "f", "result": "damage_per_second", "slots": ["s0", "s1", "s2", "s3"]}}})",
        {"characters.b.stats.health=100000", limitOf(2)});
    for (int slot = 0; slot < 4; ++slot) {
        game = project(
            QString(
                R"({"slots": {"s%1": {}}, "item_kinds": {"k%1": {"slots": ["s%1"]}}, "items": {"%2": {"kind": "k%1", %4
            "modifiers": [{"stat": "power", "amount": 1}, {"stat": "power", "amount": 20, "condition": "%3"}]}}})")
                .arg(QString::number(slot), pieces[slot], bonus, more),
            game);
        for (int power = 2; power <= 8; ++power)
            game = project(
                QString(R"({"items": {"plain%1%2": {"kind": "k%1", "modifiers": [{"stat": "power", "amount": %2}]}}})")
                    .arg(slot)
                    .arg(power),
                game);
    }
    return game;
}

TEST(BuildSearch, FindsASetBonusHoweverTheRuleKnowsItsPieces) {
    const QStringList unlike{"crown", "mail", "gauntlet", "boot"};
    for (const Snapshot& game :
         {wardrobe({"set_a", "set_b", "set_c", "set_d"}, "count(contains(i.id, 'set_') for i in owner.items) >= 3"),
          wardrobe(unlike, "count(has_tag(i, 'royal') for i in owner.items) == 4", R"("tags": ["royal"],)"),
          wardrobe(unlike, "count(i == items.crown or i == items.mail or i == items.gauntlet or i == items.boot for i "
                           "in owner.items) == 4")}) {
        const BuildFindings findings = searched(game, "s", {.mostBuilds = 200});
        EXPECT_FALSE(findings.isComplete);
        EXPECT_EQ(findings.strongest.front().score.value, 10 + 4 * 21);
    }
}

TEST(BuildSearch, FindsPartOfASetBesideTheBestOfTheRest) {
    const Snapshot game =
        wardrobe({"set_a", "set_b", "set_c", "set_d"}, "count(contains(i.id, 'set_') for i in owner.items) >= 2");
    EXPECT_EQ(searched(with(game, {"items.set_c.modifiers[2].amount=0", "items.set_d.modifiers[2].amount=0"}), "s",
                       {.mostBuilds = 400})
                  .strongest.front()
                  .score.value,
              10 + 2 * 21 + 2 * 8);
}

TEST(BuildSearch, RulesNothingOutUnlessEveryBuildGaveAResult) {
    const Snapshot game =
        project(R"({"items": {"junk": {"kind": "arm", "price": 1, "modifiers": [{"stat": "power", "amount": -1}]}}})",
                Armoury(1).game);
    const BuildFindings climbed = searched(game, "s", {.mostBuilds = 10});
    EXPECT_EQ(standingOf(climbed, "items.junk").verdict(), "in none of the best found");
    EXPECT_FALSE(climbed.summary().join(u' ').contains("Never"));

    const BuildFindings failing =
        searched(with(game, {"abilities.strike.effects[1].amount=10 + owner.power + 0 / (owner.power + 1)"}), "s");
    EXPECT_FALSE(standingOf(failing, "items.junk").isNeverWorthTaking);
    EXPECT_TRUE(mentions(failing.summary().front(), "Builds that gave no result"));
}

} // namespace
} // namespace steelyard::test
