#pragma once

#include "model/import/source_table.h"
#include "tests/support/fights.h"

namespace steelyard::test::elitemobs {

/// On the bench every skill, item and mob is at level 75, so these follow from the plugin's formulas.
constexpr double unit = 2.1875 * 32'768 / 3;
constexpr double playerHealth = 20 + 2 * 74;
constexpr double mobHit = playerHealth / 5;

/// Places in the fight, for a tester who has no allies.
constexpr int tester = 0;
constexpr int dummy = 1;

inline const QString threeDummies = "fights.bench.sides[2].members=dummy, dummy, dummy";
inline const QString mortalTester = "fights.bench.sides[1].unfailing=false";

inline QString setting(const QString& assignment) {
    return "fights.bench.settings." + assignment;
}

inline QString lasting(double seconds) {
    return QString("fights.bench.time_limit=%1").arg(seconds);
}

/// The sample with the fight `bench`: a minute in which neither side can fall. The tester holds the level 75 weapon of
/// a skill, or for armor a sword. The dummy has the health of ten elites, and strikes once a second in plain combat.
inline Snapshot bench(const QString& skill, const QStringList& changes = {}) {
    static const Snapshot game = with(project(R"({
        "abilities": {"wait": {"use_time": 100}},
        "containers": {"tested": {"item": "sword_75"}},
        "characters": {
            "tester": {"body": "player", "stats": {"gear_score": 75}, "equipment": {"main_hand": "tested"},
                "levels": {"swords": 75, "axes": 75, "bows": 75, "crossbows": 75, "tridents": 75, "hoes": 75,
                           "maces": 75, "spears": 75, "staves": 75, "wands": 75, "armor": 75, "class_level": 60}},
            "friend": {"body": "player", "stats": {"gear_score": 75}, "levels": {"armor": 75}},
            "dummy": {"body": "mob", "stats": {"mob_level": 75, "health_multiplier": 10, "damage_multiplier": 1},
                "priorities": [{"ability": "mob_melee"}]}},
        "fights": {"bench": {"clock": "seconds", "time_limit": 60, "sides": [
            {"members": ["tester"], "unfailing": true}, {"members": ["dummy"], "unfailing": true}]}}})",
                                              sample("elitemobs")),
                                      {"constants.mob_attack_time.value=1"});
    const QString weapon =
        QHash<QString, QString>{{"armor", "sword"}, {"staves", "staff"}}.value(skill, skill.chopped(1));
    return with(game, QStringList{"containers.tested.item=" + weapon + "_75"} + changes);
}

inline FightLog play(const QString& skill, const QStringList& changes = {}) {
    return replay(bench(skill, changes), "bench");
}

/// A bonus's id begins with its skill.
inline FightLog playBonus(const QString& bonus, const QStringList& changes = {}) {
    return play(bonus.section(u'_', 0, 0), QStringList{"characters.tester.ranks." + bonus + "=1"} + changes);
}

/// The events of a kind that come from records whose path, such as "perks.axes_wound", begins with `source`.
inline std::vector<LoggedEvent> eventsFrom(const FightLog& log, EventKind kind, const QString& source,
                                           int target = none) {
    std::vector<LoggedEvent> events = eventsOf(log, kind, target);
    std::erase_if(events, [&](const LoggedEvent& event) { return !event.subject.text().startsWith(source); });
    return events;
}

inline std::vector<double> amountsOf(const std::vector<LoggedEvent>& events) {
    std::vector<double> amounts;
    for (const LoggedEvent& event : events)
        amounts.push_back(event.amount);
    return amounts;
}

/// Whether a list begins with these values, to within the rounding of a hit to two decimals.
inline testing::AssertionResult beginsWith(const std::vector<double>& values, const std::vector<double>& expected) {
    if (values.size() < expected.size())
        return testing::AssertionFailure() << "only " << testing::PrintToString(values);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (std::abs(values[i] - expected[i]) > 1e-6 * std::max(10.0, std::abs(expected[i])))
            return testing::AssertionFailure() << "value " << i + 1 << " is " << values[i] << ", not " << expected[i];
    }
    return testing::AssertionSuccess();
}

/// The rows of a table in tests/data/elitemobs, by column name.
inline std::vector<QHash<QString, QString>> rowsOf(const QString& name) {
    const SourceTable table = largestOf(must(readBlocks(sourcePath("tests/data/elitemobs/" + name + ".csv"))));
    std::vector<QHash<QString, QString>> rows;
    for (const SourceRow& row : table.rows) {
        rows.emplace_back();
        for (qsizetype column = 0; column < table.header.size(); ++column)
            rows.back()[table.header[column]] = table.valueAt(row, column).text();
    }
    return rows;
}

} // namespace steelyard::test::elitemobs
