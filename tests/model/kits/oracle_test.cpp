// Fenlight against the tables that RPG Maker MV made of it.
#include "tests/support/fights.h"
#include "tests/support/kit_game.h"
#include "tests/support/oracle.h"

namespace steelyard::test {
namespace {

TEST(RpgMakerOracle, EveryParameterAndTotalOfExperienceIsMatched) {
    const Snapshot game = KitGame().open();
    const std::vector<OracleRow> rows = oracleTable("rpgmaker/params");
    ASSERT_EQ(rows.size(), 120U);
    for (const OracleRow& row : rows) {
        const QString actor = "characters.actor_" + row["actor_id"];
        const Snapshot levelled = with(game, {actor + ".levels.level=" + row["level"]});
        for (const QString stat : {"mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"})
            EXPECT_EQ(text(actor + ".sheet." + stat, levelled), row[stat]) << qPrintable(actor + row["level"] + stat);
        EXPECT_EQ(text("total_exp(" + actor + ".class, " + row["level"] + u')', game), row["total_exp"]);
    }
}

TEST(RpgMakerOracle, EverySkillsDamageAndChancesAreMatched) {
    const Snapshot game = KitGame().open();
    const std::vector<OracleRow> rows = oracleTable("rpgmaker/damage");
    ASSERT_EQ(rows.size(), 255U);
    const std::map<QString, QString> formulas{{"formula_value", "max(0, @.damage) * if(heals(@), -1, 1)"},
                                              {"element_rate", "element_rate(@)"},
                                              {"damage", "plain_damage(@) * if(heals(@), -target.rec, 1)"},
                                              {"hit", "accuracy(@)"},
                                              {"evade", "evasion(@)"},
                                              {"crit", "crit_chance(@)"}};
    for (const OracleRow& row : rows) {
        for (const auto& [column, formula] : formulas) {
            const QString asked = QString("between(characters.%1_%2, characters.%3_%4, %5, %6)")
                                      .arg(row["user_kind"], row["user_id"], row["target_kind"], row["target_id"],
                                           QString(formula).replace(u'@', "abilities.skill_" + row["skill_id"]),
                                           row["level"].isEmpty() ? "1" : row["level"]);
            // The table is written with fewer digits than a double has.
            EXPECT_NEAR(number(asked, game), row[column].toDouble(), 1e-9) << qPrintable(asked);
        }
    }
}

TEST(RpgMakerOracle, EveryBattleIsWithinFourStandardErrors) {
    const Snapshot game = KitGame().open();
    const std::vector<OracleRow> rows = oracleTable("rpgmaker/battles");
    ASSERT_EQ(rows.size(), 16U);
    for (const OracleRow& row : rows) {
        ASSERT_EQ(row["party"], "1+2+3");
        QStringList changes{QString("constants.auto_battle.value=%1").arg(row["policy"] == "auto" ? 1 : 0)};
        for (const QString& actor : row["party"].split(u'+'))
            changes << "characters.actor_" + actor + ".levels.level=" + row["level"];
        const auto result = sampled(with(game, changes), "troop_" + row["troop_id"], 30'000);
        SCOPED_TRACE(qPrintable(row["troop"] + u' ' + row["level"] + u' ' + row["policy"]));
        EXPECT_NEAR(result->winRate().value, row["win_rate"].toDouble(), 4 * row["win_rate_se"].toDouble());
        EXPECT_NEAR(result->meanDuration().value, row["mean_turns"].toDouble(), 4 * row["mean_turns_se"].toDouble());
    }
}

} // namespace
} // namespace steelyard::test
