// The sample's rules against the battles of another simulator.
#include "tests/model/fights/arena.h"
#include "tests/support/oracle.h"

#include "model/fights/study/attack_recipe.h"
#include "model/fights/tiers/tier_list_study.h"
#include "model/import/matrix_cells.h"
#include "model/store/presets.h"

namespace steelyard::test {
namespace {

double fractionIn(const QString& text) {
    return text.section(u'/', 0, 0).toDouble() / text.section(u'/', 1).toDouble();
}

Snapshot withTypesAndMoves() {
    Snapshot game = sample("creatures");
    std::vector<QStringList> chart;
    for (const OracleRow& row : oracleTable("creatures/type_chart"))
        chart.push_back({"their " + row["move_type"], "their " + row["defender_type"], row["multiplier"]});
    game = must(pasteMatrix(game, chart));
    for (const QStringList& row : chart)
        game = with(game, {"damage_types." + idFromName(row[0]) + ".own_bonus=1.5"});
    game = with(game, {"damage_types.their_fire.immunities=burn", "damage_types.their_electric.immunities=paralysis"});
    for (const OracleRow& row : oracleTable("creatures/moves")) {
        Data::List effects{Data::Map{{"do", "attack"}}};
        if (!row["drain"].isEmpty())
            effects.push_back(game.value(path("abilities.sap.effects[2]")));
        if (!row["status"].isEmpty())
            effects.emplace_back(Data::Map{{"do", "apply"},
                                           {"status", row["status"] == "brn" ? "burn" : "paralysis"},
                                           {"chance", row["status_chance"].toDouble() / 100}});
        if (!row["recoil"].isEmpty())
            effects.push_back(game.value(path("abilities.headlong.effects[2]")));
        Data move = Data::Map{{"rule", "move"},
                              {"damage_type", "their_" + row["type"].toLower()},
                              {"category", row["category"].toLower()},
                              {"effects", effects}};
        for (const char* column : {"power", "accuracy", "priority", "crit_one_in"})
            move = move.with(column, row[column].toInt());
        for (const char* column : {"recoil", "drain"})
            move = move.with(column, row[column].isEmpty() ? Data() : fractionIn(row[column]));
        game = must(addRecord(game, tables::abilities, RecordId(row["move"]), move));
    }
    return game;
}

/// A fighter's id is its battle, its side and its species. The stats in the table are final, and the sample grows them.
Snapshot theirGame() {
    Snapshot game = withTypesAndMoves();
    QHash<QString, std::array<Data::List, 2>> members;
    for (const OracleRow& row : oracleTable("creatures/fighters")) {
        Data::List types{"their_" + row["type1"].toLower()};
        if (!row["type2"].isEmpty())
            types.emplace_back("their_" + row["type2"].toLower());
        Data::Map stats{{"health", row["hp"].toInt() - 75}};
        for (const auto& [stat, column] :
             {std::pair("attack", "atk"), std::pair("defence", "def"), std::pair("special_attack", "spa"),
              std::pair("special_defence", "spd"), std::pair("speed", "spe")})
            stats.emplace_back(stat, row[column].toInt() - 20);
        const QString id = row["battle"] + row["side"] + row["species"];
        game = must(addRecord(game, tables::characters, RecordId(id),
                              Data::Map{{"stats", stats},
                                        {"types", types},
                                        {"levels", Data::Map{{"level", 50}}},
                                        {"abilities", Data::List{row["move"]}}}));
        members[row["battle"]][row["side"].toInt() - 1].emplace_back(id);
    }
    for (const auto& [battle, sides] : members.asKeyValueRange()) {
        const Data team = game.value(path("fights.league.sides[1]"));
        game = must(addRecord(
            game, tables::fights, RecordId(battle),
            Data::Map{{"based_on", "duel"},
                      {"sides", Data::List{team.with("members", sides[0]), team.with("members", sides[1])}}}));
    }
    return game;
}

TEST(Creatures, AllEightBattlesAgreeWithinFourStandardErrors) {
    const Snapshot game = theirGame();
    const std::vector<OracleRow> battles = oracleTable("creatures/battles");
    ASSERT_EQ(battles.size(), 8U);
    for (const OracleRow& row : battles) {
        const auto result = must(Evaluator().run<FightStudy>(game, RecordId(row["battle"])));
        EXPECT_NEAR(result->winRate().value, row["win_rate"].toDouble(), 4 * row["win_rate_se"].toDouble())
            << qPrintable(row["battle"]);
        EXPECT_NEAR(result->meanDuration().value, row["mean_turns"].toDouble(), 4 * row["mean_turns_se"].toDouble())
            << qPrintable(row["battle"]);
        EXPECT_LT(result->drawRate().value, 1e-9);
    }
}

TEST(Creatures, EveryDamageRollIsTheSimulatorsOwn) {
    const Snapshot game = theirGame();
    const QString rule = game.value(path("formulas.move.text")).text();
    int compared = 0;
    for (const OracleRow& row : oracleTable("creatures/damage")) {
        const QString user = row["battle"] + row["side"] + row["user"];
        const QString target = row["battle"] + (row["side"] == "1" ? "2" : "1") + row["target"];
        const Snapshot blow =
            with(game, {QString(R"(fights.duel.sides=[{"members": ["%1"]}, {"members": ["%2"]}])").arg(user, target),
                        "fights.duel.time_limit=1", "characters." + target + ".harmless=true",
                        "abilities." + row["move"] + ".accuracy=100",
                        "characters." + user + ".statuses.burn=" + row["user_burned"]});
        for (int roll = 85; roll <= 100; ++roll) {
            const QString fixed = QString(rule)
                                      .replace("84 + 1d16", QString::number(roll))
                                      .replace("1 / ability.crit_one_in", row["crit"]);
            const Numbers damage = damageTo(replay(must(setValue(blow, path("formulas.move.text"), fixed)), "duel"), 1);
            EXPECT_EQ(damage.empty() ? 0 : damage.front(), row["roll_" + QString::number(roll)].toDouble())
                << qPrintable(user + u' ' + target) << roll;
            ++compared;
        }
    }
    EXPECT_EQ(compared, 110 * 16);
}

TEST(Creatures, OneIsTooStrongAndASliderMendsThat) {
    const auto above = [](const Snapshot& game) {
        const auto list = must(Evaluator(std::make_shared<SimulationCache>(), {.runs = 300})
                                   .run<TierListStudy>(game, RecordId("creatures")));
        return std::ranges::count_if(list->records, [](const RankedRecord& it) { return it.winRate.value > 0.6; });
    };
    EXPECT_EQ(above(sample("creatures")), 1);
    EXPECT_EQ(above(with(sample("creatures"), {"characters.stormowl.stats.special_attack=75"})), 0);
}

TEST(Creatures, ItsRuleIsAPresetAndANewProjectCanStartFromIt) {
    const Snapshot game = must(gameFromAnswers("Mine", {{"game", "creatures"}}));
    EXPECT_EQ(problems(game), "");
    EXPECT_EQ(game.table(tables::characters)->records().size(), 3U);
    EXPECT_EQ(recipeOf(game.value(path("formulas.move.text")).text())->shape, DamageShape::ByLevel);
    EXPECT_GT(number("fights.skill.win_rate", game), 0.8);
    EXPECT_TRUE(
        mentions(refusal(gameFromAnswers("Mine", {{"game", "creatures"}, {"clock", "seconds"}})), "do not apply"));
}

} // namespace
} // namespace steelyard::test
