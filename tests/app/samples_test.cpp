#include "tests/support/projects.h"

#include "model/charts/chart_data.h"
#include "model/charts/chart_list.h"
#include "model/import/source_table.h"
#include "model/store/location.h"
#include "tests/app/program.h"

namespace steelyard::test {
namespace {

struct OracleColumn {
    const char* file;
    const char* column;
    const char* formula;
    double tolerance;
};

TEST(EliteMobs, ReproducesEveryRowOfThePluginsOwnResults) {
    for (const auto& [name, column, formula, tolerance] : std::initializer_list<OracleColumn>{
             {"xp_to_next", "xp_to_next", "xp_to_next(level)", 0},
             {"boss_multiplier", "xp_multiplier", "boss_xp_multiplier(health_mult, damage_mult)", 1e-12},
             {"kill_xp", "weapon_xp", "kill_xp(mob_level, health_mult, damage_mult, damage_share)", 0},
             {"kill_xp", "armor_xp", "armor_xp(weapon_xp)", 0},
             {"mob_health", "health", "mob_health(level)", 1e-12},
             {"offense", "damage_per_hit", "hit_damage(speed_factor, weapon_skill, weapon_level, mob_level)", 1e-12},
             {"defense", "damage_taken", "damage_taken(armor_skill, gear_score, mob_level, damage_mult)", 1e-12}}) {
        const QString file = sourcePath(QString("tests/data/elitemobs/%1.csv").arg(name));
        const SourceTable oracle = largestOf(must(readBlocks(file)));
        const QStringList lines = output({"eval", "sample:elitemobs", formula, "--rows", file}).split(u'\n');
        ASSERT_EQ(lines.size(), bytesOf(file).count('\n') - 1) << name;
        for (qsizetype row = 0; row < lines.size(); ++row) {
            const double expected = oracle.valueAt(oracle.rows[row], oracle.header.indexOf(column)).text().toDouble();
            EXPECT_NEAR(lines[row].toDouble(), expected, tolerance * std::abs(expected))
                << formula << ", row " << row + 1;
        }
    }
}

QString forEachRow(const QByteArray& rows, const QStringList& arguments) {
    const Scratch scratch;
    return output(QStringList{"eval", "sample:elitemobs", "--rows", scratch.write("rows.csv", rows)} + arguments)
        .replace(u'\t', u' ')
        .replace(u'\n', ", ");
}

TEST(EliteMobs, ReproducesTheManualsThreeTables) {
    EXPECT_EQ(forEachRow("n\n1\n10\n25\n50\n100", {"kill_xp(n, 1, 1, 1)"}), "1, 100, 625, 2500, 10000");
    EXPECT_EQ(forEachRow("h,d\n1,1\n3,1.2\n7,1.4\n40,1.5", {"round(boss_xp_multiplier(h, d), 2)"}),
              "1, 1.99, 3.41, 9.83");
    EXPECT_EQ(forEachRow("n\n10\n25\n50\n75\n100", {"xp_to_next(n)", "ceil(xp_to_next(n) / mob_xp(n))"}),
              "8500 85, 132812 213, 1062500 425, 3585937 638, 8500000 850");
}

TEST(EliteMobs, ReproducesTheSwordGrindTable) {
    const QString kills = "journeys.sword_grind.kills_to(tracks.swords, n)";
    const QString hours = "journeys.sword_grind.hours_to(tracks.swords, n)";
    EXPECT_EQ(forEachRow("n\n10\n50\n100", {kills, "--set", "constants.enableFarmingProtection.value=false"}),
              "383, 10415, 42078");
    EXPECT_EQ(forEachRow("n\n10\n50\n100", {kills, "round(" + hours + ", 2)",
                                            "journeys.sword_grind.level_at(tracks.armor, " + hours + u')'}),
              "2093 11.63 7, 61054 339.19 38, 343753 1909.74 76");
}

TEST(Starter, AMillionDuelsMatchTheExactRateOnOneThreadAndOnTwo) {
    const QStringList command{"eval", "sample:starter", "fights.duel.win_rate", "--runs", "1000000", "--threads"};
    const QString digits = output(command + QStringList{"1"});
    EXPECT_EQ(output(command + QStringList{"2"}), digits);
    EXPECT_NEAR(digits.toDouble(), 0.715291, 3 * std::sqrt(0.715291 * 0.284709 / 1e6));
}

TEST(Samples, EachExportsInBothFormatsAndEachCharacterHasASheet) {
    const Scratch scratch;
    for (const QString& name : sampleNames()) {
        for (const QString format : {"json", "ini"})
            output({"export", sampleLocation(name), "--format", format, "--out", scratch / (name + u'.' + format)});
        const Data characters = json(bytesOf(scratch / (name + ".json")))[u"characters"];
        for (const Data& character : characters.list())
            EXPECT_FALSE(json(output({"sheet", sampleLocation(name), character[u"id"].text(), "--json"}))[u"stats"]
                             .map()
                             .empty());
    }
}

TEST(Samples, EveryChartDrawsWithoutFaults) {
    int charts = 0;
    for (const QString& name : sampleNames()) {
        const Snapshot game = sample(name);
        Evaluator evaluator(std::make_shared<SimulationCache>(), {.effort = Effort::Glance});
        for (const RecordPtr& chart : game.table(TableId("charts"))->records()) {
            EXPECT_EQ(must(computeChart(evaluator, game, chart->id)).faults.join(u'\n'), "")
                << chart->id.text().toStdString();
            ++charts;
        }
    }
    EXPECT_GT(charts, 0);
}

} // namespace
} // namespace steelyard::test
