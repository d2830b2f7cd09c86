// RPG Maker games from the command line, and their formulas beside a real JavaScript engine.
#include "tests/app/program.h"
#include "tests/support/kit_game.h"

namespace steelyard::test {
namespace {

/// Brenna at level 1 as `a`, the rat as `b`, and what the engine makes of each of a file's formulas from the third on.
QStringList valuesInJavaScript(const KitGame& kit, qsizetype count) {
    const QString program = R"js(
        const battler = own => ({...own, hp: own.mhp, mp: own.mmp, hpRate: () => 1, isStateAffected: () => false,
                                 isActor: () => 'level' in own, elementRate: () => 1});
        const a = battler({mhp: 308, mmp: 14, atk: 30, def: 27, mat: 7, mdf: 10, agi: 14, luk: 14, level: 1});
        const b = battler({mhp: 205, mmp: 0, atk: 28, def: 12, mat: 5, mdf: 8, agi: 22, luk: 10});
        const v = Array(9).fill(0);
        Number.prototype.clamp = function(low, high) { return Math.min(Math.max(this, low), high); };
        for (const skill of require(process.argv[1]).slice(3, 3 + Number(process.argv[2])))
            console.log(Math.max(eval(skill.damage.formula), 0) || 0);)js";
    const Finished run = runProgram("node", {"-e", program, kit.folder() + "/Skills.json", QString::number(count)});
    EXPECT_EQ(run.status, 0) << run.err.toStdString();
    return run.out.trimmed().split(u'\n');
}

void expectSameAsJavaScript(const KitGame& kit, const QStringList& formulas) {
    const QStringList expected = valuesInJavaScript(kit, formulas.size());
    ASSERT_EQ(expected.size(), formulas.size());
    for (int index = 0; index < formulas.size(); ++index) {
        const QString asked = "between(characters.actor_1, characters.enemy_1, max(0, abilities.skill_%1.damage))";
        EXPECT_NEAR(number(asked.arg(index + 3), kit.game), expected[index].toDouble(), 1e-9)
            << qPrintable(formulas[index]);
    }
}

TEST(RpgMakerFormulas, MeanWhatTheyDoInJavaScript) {
    const QStringList scripts{"a.atk * .25 + b.def / 4e0 - -3",
                              "2 ** 3 ** 2 - a.mat ** 1.5",
                              "(-a.atk) ** 2 + 100 - -7 % 4",
                              "a.atk > b.def ? a.agi > b.agi ? 1 : 2 : 3",
                              "if (b.hp < b.mhp / 2) { 900 } else if (a.luk >= 14 && !b.isStateAffected(3)) 50; else 1",
                              "var x = a.atk * 2; if (a.hpRate() === 1) x *= 3; x - b.def // doubled",
                              "let n = 1, m = n + 1; n += m; n * 10 + m;",
                              "Math.max(1, Math.floor(Math.sqrt(a.mhp)), 3) + Math.pow(a.mat, 2) + Math.round(2.5)",
                              "(a.atk * 9).clamp(10, 200) + v[3] + (b.mp || 5) + (a.mp && 7)",
                              "100 + (a.atk > 20) * 5 - (a.atk == 20)",
                              "a.level * 10 + a.mhp - a.hp",
                              "b.level * 10 + 5",
                              "(b.level || 2) * 10 + 5",
                              "100 + Math.round(-2.5)",
                              "b.def - a.atk",
                              ""};
    KitGame kit;
    for (int index = 0; index < scripts.size(); ++index) {
        kit.edit(QString("Skills/%1/damage/type").arg(index + 3), "1");
        kit.edit(QString("Skills/%1/damage/formula").arg(index + 3), toJson(scripts[index], JsonLayout::Compact));
    }
    EXPECT_FALSE(problems(kit.open()).contains("its damage formula")) << qPrintable(problems(kit.game));
    expectSameAsJavaScript(kit, scripts);
}

TEST(RpgMakerFormulas, OursAreWrittenAsJavaScriptThatGivesTheSame) {
    const QStringList formulas{
        "1000 - attacker.atk ^ 2 / (target.def - 2) - (3 - 1)",
        "power = attacker.atk * 2\nresult = if(power > 50, power, 1) * bonus",
        "clamp(attacker.mhp.max - target.mhp, 10, 50) + mod(-7, 4) + round(2.5)",
        "if(not has_status(target, statuses.state_3) and attacker.luk, 10, attacker.agi > 1, 20, 30)",
        "(level_of(attacker) + level_of(target)) * 15% + 200 - 2 ^ 2 ^ 3 / 4",
        "100 + -attacker.mat ^ 2"};
    KitGame kit;
    kit.game = project(R"({"constants": {"bonus": {"value": 1.5}}})", kit.open());
    for (int index = 0; index < formulas.size(); ++index)
        kit.set({QString("abilities.skill_%1.damage=%2").arg(index + 3).arg(formulas[index])});
    kit.exported();
    expectSameAsJavaScript(kit, formulas);
}

TEST(RpgMakerCommands, AGameThatCannotBeReadLeavesNoProject) {
    const KitGame kit;
    kit.write("Troops.json", "[null, {");
    const Finished run = launch({"new", kit.location, "--from", kit.scratch / "game"});
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, "Troops.json"));
    EXPECT_FALSE(QFileInfo::exists(kit.location));
}

TEST(RpgMakerCommands, TheHardestTroopComesFirstAndThePartyCanBeChanged) {
    const KitGame kit;
    output({"new", kit.location, "--from", kit.scratch / "game"});
    const QStringList command{"difficulty", kit.location, "troop_6",
                              "troop_8",    "--levels",   "30",
                              "--json",     "--set",      "constants.auto_battle=0"};
    const Data hardest = json(output(command))[u"fights"][u"1"];
    // The oracle has 46.05% at level 30, and 54.84% at 31.
    EXPECT_EQ(hardest[u"fight"].text(), "troop_8");
    EXPECT_EQ(hardest[u"fair_level"].number(), 31);
    EXPECT_NEAR(hardest[u"levels"][u"1"][u"win_rate"].number(), 0.4605, 0.04);
    output({"party", kit.location, "actor_3"});
    EXPECT_TRUE(json(output(command))[u"fights"][u"1"][u"fair_level"].isEmpty());
}

TEST(Fenlight, HasOneUnfairTroopAndTheEnginesRulesAsTheyAreToday) {
    const Finished checked = launch({"check", "sample:fenlight"});
    EXPECT_EQ(checked.status, 1);
    EXPECT_EQ(checked.out.count("wanted 50% or more"), 1);
    EXPECT_TRUE(mentions(checked.out, "Stalker in the Reeds"));

    const Scratch scratch;
    output({"export", "sample:fenlight", "--profile", "game", "--out", scratch / "data"});
    const Snapshot opened = must(openGame(findGame(scratch / "data").value())).game;
    for (const RecordChange& change : diff(opened, sample("fenlight"))) {
        const bool isOwn = QStringList{"goals", "sliders", "exports", "@project"}.contains(change.table.text());
        EXPECT_TRUE(isOwn || (change.before && change.after && change.before->fields == change.after->fields))
            << qPrintable(change.table.text() + u'.' + (change.after ? change.after : change.before)->id.text());
    }
}

} // namespace
} // namespace steelyard::test
