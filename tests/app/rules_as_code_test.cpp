#include "tests/app/generated_code.h"
#include "tests/support/oracle.h"

namespace steelyard::test {
namespace {

class SampleCode : public testing::TestWithParam<QString> {};

TEST_P(SampleCode, LeavesNothingOutAndPassesItsSelfTestInEveryLanguage) {
    const Snapshot game = sample(GetParam());
    for (const QString& language : codeLanguages) {
        const Scratch scratch;
        EXPECT_EQ(writeCode(game, language, scratch / "").join(u'\n'), "");
        EXPECT_TRUE(passesSelfTest(language, scratch / ""));
        QStringList tested;
        for (const Data functions = casesIn(language, scratch / ""); const Data& function : functions.list())
            tested << function[u"from"].text();
        for (const RecordPtr& formula : game.table(TableId("formulas"))->records())
            EXPECT_TRUE(tested.contains("formulas." + formula->id.text())) << formula->id.text().toStdString();
    }
}

TEST_P(SampleCode, TablesFillTheirClasses) {
    const Scratch scratch;
    const Snapshot game = sample(GetParam());
    writeCode(game, "csharp", scratch / "");
    ExportRequest request{.destination = scratch / "game.json"};
    for (const auto& table : game.tables()) {
        if (table->schema().group != TableGroup::Hidden && table->schema().group != TableGroup::Studies)
            request.tables.push_back(table->id());
    }
    must(writeOutput(must(prepareExport(game, request))));
    const QString count = shell(QString("mcs -r:System.Runtime.Serialization -out:read.exe RulesTables.cs '%1' && mono "
                                        "read.exe RulesTables+WholeTables game.json")
                                    .arg(sourcePath("tests/readers/FromJson.cs")),
                                scratch / "");
    EXPECT_GT(count.toInt(), 100);
}

INSTANTIATE_TEST_SUITE_P(Every, SampleCode,
                         testing::Values("starter", "creatures", "shooter", "spice", "idle", "elitemobs", "fenlight"),
                         [](const auto& it) { return it.param.toStdString(); });

TEST(RulesAsCode, ReproduceEveryRowOfThePluginsOwnResults) {
    struct Column {
        QString table, name, function;
        QStringList arguments;
        double tolerance;
    };
    QStringList calls;
    std::vector<std::pair<double, double>> wanted;
    for (const Column& column : std::initializer_list<Column>{
             {"xp_to_next", "xp_to_next", "xp_to_next", {"level"}, 0},
             {"xp_to_next", "xp_to_next", "swords_xp", {"level"}, 0},
             {"boss_multiplier", "xp_multiplier", "boss_xp_multiplier", {"health_mult", "damage_mult"}, 1e-12},
             {"kill_xp", "weapon_xp", "kill_xp", {"mob_level", "health_mult", "damage_mult", "damage_share"}, 0},
             {"kill_xp", "armor_xp", "armor_xp", {"weapon_xp"}, 0},
             {"mob_health", "health", "mob_health", {"level"}, 1e-12},
             {"offense",
              "damage_per_hit",
              "hit_damage",
              {"speed_factor", "weapon_skill", "weapon_level", "mob_level"},
              1e-12},
             {"defense",
              "damage_taken",
              "damage_taken",
              {"armor_skill", "gear_score", "mob_level", "damage_mult"},
              1e-12}}) {
        for (const OracleRow& row : oracleTable("elitemobs/" + column.table)) {
            QStringList arguments;
            for (const QString& name : column.arguments)
                arguments << row[name];
            calls << column.function + u'(' + arguments.join(", ") + u')';
            wanted.emplace_back(row[column.name].toDouble(), column.tolerance);
        }
    }
    ASSERT_GT(calls.size(), 500);
    for (const QString& language : codeLanguages) {
        const Scratch scratch;
        output({"export", "sample:elitemobs", "--format", language, "--out", scratch / ""});
        const QStringList results = resultsOf(calls, language, scratch);
        ASSERT_EQ(results.size(), calls.size()) << results.value(0).toStdString();
        for (qsizetype i = 0; i < calls.size(); ++i)
            EXPECT_NEAR(results[i].toDouble(), wanted[i].first, wanted[i].second * std::abs(wanted[i].first))
                << (language + u' ' + calls[i]).toStdString();
    }
}

Snapshot withFormulas(const QList<std::array<QString, 3>>& formulas, const Snapshot& base = {}) {
    Snapshot game = base;
    for (const auto& [id, parameters, text] : formulas) {
        Data::List names;
        for (const QString& name : parameters.split(u' ', Qt::SkipEmptyParts))
            names.emplace_back(name);
        game = must(
            addRecord(game, TableId("formulas"), RecordId(id), Data().with("parameters", names).with("text", text)));
    }
    return game;
}

TEST(RulesAsCode, HaveOurRoundingRemainderPowerAndDivision) {
    const Snapshot game = withFormulas({{"rounded", "x", "round(x)"},
                                        {"rest", "a b", "mod(a, b)"},
                                        {"power", "x", "-x ^ 2 + 2 ^ x ^ 2"},
                                        {"share", "a b", "a / b + 1 / 2"},
                                        {"big", "a b", "floor(a) * floor(b)"},
                                        {"cents", "x", "floor(x, 2)"},
                                        {"digits", "x", "floor(log10(x))"}});
    for (const QString& language : codeLanguages) {
        const Scratch scratch;
        writeCode(game, language, scratch / "");
        QList<double> results;
        for (const QString& line :
             resultsOf({"rounded(2.5)", "rounded(-2.5)", "rest(-7, 3)", "rest(7, -3)", "power(3)", "share(7, 2)",
                        "big(2000000000, 20000000000)", "cents(4.35)", "digits(1000)"},
                       language, scratch))
            results << line.toDouble();
        EXPECT_EQ(results, (QList<double>{3, -3, 2, -2, 503, 4, 4e19, 4.35, 3})) << language.toStdString();
    }
}

TEST(RulesAsCode, NumbersThatCompilersMisreadKeepEveryBit) {
    // The difference is exact, so an error in the last bit becomes a large one.
    const Snapshot game = project(R"({"formulas": {"rest": {"parameters": ["x"], "text": "(76.460839 - x) * 1e14"}}})");
    for (const QString& language : codeLanguages) {
        const Scratch scratch;
        writeCode(game, language, scratch / "");
        EXPECT_NEAR(resultsOf({"rest(76.0)"}, language, scratch).front().toDouble(), (76.460839 - 76) * 1e14, 0.1)
            << language.toStdString();
    }
}

TEST(RulesAsCode, AnAttackTakesPlainTablesAndTheGamesRolls) {
    const Scratch scratch;
    writeCode(sample("starter"), "lua", scratch / "");
    // A 20, which rolls the sword's die twice: an 8 and a 1, each with the upgrade's 2.
    scratch.write("play.lua", R"(
        local rules, rolls = dofile("rules.lua"), {0, 0.99, 0.99}
        local sword = {id = "longsword", damage_changes = {{operation = "add", amount = 2}}}
        local blow = rules.attack_steps({attacker = {attack = 0, damage_bonus = 3}, defender = {armor = 30}, weapon = sword,
                                         random = function() return table.remove(rolls) end})
        print(blow.roll, blow.hit, blow.crit, blow.damage == 16, #rolls)
        print(rules.health_stacked(10, {{operation = "percent", amount = 0.25, stacks = 2}, {operation = "add", amount = 2}}) == 18))");
    EXPECT_EQ(shell("lua5.4 play.lua", scratch / ""), "20\ttrue\ttrue\ttrue\t0\ntrue");
}

TEST(RulesAsCode, TheCasesStandOnEachEdgeAndCatchASlipThere) {
    const Snapshot game =
        withFormulas({{"bonus", "level", "if(level >= 37, min(level * 3, 500), 0)"}, {"half", "x", "round(x / 4)"}});
    const Scratch scratch;
    writeCode(game, "lua", scratch / "");
    QSet<double> levels;
    for (const Data functions = casesIn("lua", scratch / ""); const Data& each : functions[u"1"][u"cases"].list())
        levels << each[u"arguments"][u"1"].number();
    EXPECT_TRUE(levels.contains(QSet<double>{36, 37, 38, 166, 167}));
    const QByteArray rules = bytesOf(scratch / "rules.lua");
    for (const auto& [right, wrong] :
         {std::pair(">= 37", "> 37"), std::pair("500", "501"), std::pair("whole >= 0.5", "whole > 0.5")}) {
        ASSERT_TRUE(rules.contains(right));
        scratch.write("rules.lua", QByteArray(rules).replace(right, wrong));
        EXPECT_TRUE(mentions(selfTestOutput("lua", scratch / ""), ", wanted ")) << wrong;
        EXPECT_EQ(runProgram("lua5.4", {"rules_selftest.lua"}, scratch / "").status, 1);
    }
}

TEST(RulesAsCode, TheSelfTestsOfCSharpAndGodotCanFail) {
    const Snapshot game = withFormulas({{"bonus", "level", "level * 37 + 1d6"}});
    for (const auto& [language, file] : {std::pair("csharp", "Rules.cs"), std::pair("gdscript", "rules.gd")}) {
        const Scratch scratch;
        writeCode(game, language, scratch / "");
        scratch.write(file, bytesOf(scratch / file).replace("37", "38"));
        EXPECT_TRUE(mentions(selfTestOutput(language, scratch / ""), "bonus, case 1: got "));
    }
}

TEST(RulesAsCode, NoNameOrNoteBreaksOutOrClashes) {
    const QString evil = "a\"\\'\n]]--[[ */ </summary> {{tests}} %1 \r\u2028\u0085\u202e os.exit(3) #endif\n\tpass \\";
    Snapshot game = project(
        R"({"@tables": {"Класс": {"label": "k", "fields": [{"id": "end", "type": "number"}, {"id": "word", "type": "text"},
        {"id": "max hp", "type": "number"}, {"id": "Класс", "type": "number"}, {"id": "size", "type": "number"}]}},
        "Класс": {"a b": {"end": 1, "max hp": 2, "Класс": 3, "size": 4}, "nil": {"end": 5, "max hp": 6, "Класс": 7, "size": 8}},
        "constants": {"class": {"value": 2}, "Constants": {"value": 3}, "words": {"type": "text", "value": "x"}}, "stats": {"2 hit points": {}, "new": {}}})");
    for (const char* place : {"constants.words.value", "constants.class.notes", "constants.class.name",
                              R"(["Класс"].nil.word)", R"(stats.new.notes)"})
        game = must(setValue(
            game, place[0] == '[' ? Path{TableId("Класс"), RecordId("nil"), FieldId("word")} : path(place), evil));
    QList<std::array<QString, 3>> formulas{
        {"урон", "сила сила_ uron 力", "# */ ]] \\\nкрит = сила * 2\nкрит + сила_ + uron + 力"},
        {"uron", "", "урон(1, 2, 3, 4) + class + Constants"},
        {"any id, at all", "x", "x"},
        {"reads", "key", R"(r = Класс[key]
                            r.end + r["max hp"] + r.Класс + r.size + (r.word == words) + (concat(words, "\"\\") == key))"},
        {"again", "again", "first = again * uron\nagain = again + 1\nuron = 2\nfirst + again + uron"}};
    const QStringList names =
        QString(
            "end function local nil then class static double string null this new base var func match self "
            "range print str PI Vector2 Node int rules constants tables ids context math ipairs error Math List Rules "
            "Context Modifier Round Floor _round _floor _ get free call ToString Main value await type")
            .split(u' ');
    for (const QString& name : names) {
        const QString others = name == u"class" ? "Constants" : "class";
        formulas.push_back(
            {name, name,
             QString("%1 = round(%1 / 3) + floor(%1) + %2 + 1d4\nsum(%1 for %1 in list(%1, 2))").arg(name, others)});
    }
    game = withFormulas(formulas, game);
    game = must(setValue(game, path("formulas.uron.notes"), evil));
    for (const QString& language : codeLanguages) {
        const Scratch scratch;
        EXPECT_EQ(writeCode(game, language, scratch / "").join(u'\n'), "");
        EXPECT_TRUE(passesSelfTest(language, scratch / ""));
        if (language == u"lua") {
            scratch.write(
                "ids.lua",
                R"(local r = dofile("rules.lua") print(r["урон"](1, 2, 3, 4), r["any id, at all"](5), r["end"] ~= nil))");
            EXPECT_EQ(shell("lua5.1 ids.lua", scratch / ""), "11\t5\ttrue");
        }
    }
}

TEST(RulesAsCode, WhatCannotBeCodeIsNamedAndLeftOutWithItsCallers) {
    const Snapshot game = withFormulas({{"edge", "", "fights.duel.win_rate - 0.5"},
                                        {"twice", "", "2 * edge"},
                                        {"label", "x", R"(format(x, "0.0%"))"},
                                        {"fixed", "", R"(format(0.5, "0%"))"}},
                                       sample("starter"));
    const Scratch scratch;
    const QStringList warnings = writeCode(game, "lua", scratch / "");
    ASSERT_EQ(warnings.size(), 3);
    EXPECT_EQ(warnings[0], "formulas.edge is left out: it reads a simulation's result");
    EXPECT_TRUE(mentions(warnings[1], "formulas.twice is left out: formulas.edge.text: it reads"));
    EXPECT_TRUE(mentions(warnings[2],
                         "formulas.label is left out: format() can be exported only where its arguments never vary"));
    EXPECT_TRUE(mentions(bytesOf(scratch / "rules.lua"), "-- - formulas.edge\n"));
    EXPECT_EQ(shell(R"(lua5.4 -e 'r = dofile("rules.lua") print(r.edge, r.twice, r.fixed())')", scratch / ""),
              "nil\tnil\t50%");
}

TEST(RulesAsCode, ABrokenFormulaOrTheGamesOwnFileStopsTheExport) {
    const Scratch scratch;
    EXPECT_TRUE(mentions(refusal(codeOf(withFormulas({{"slip", "level", "levle + 1"}}), "lua", scratch / "")),
                         "formulas.slip.text"));
    scratch.write("rules_selftest.lua", "-- mine");
    const Finished run = launch({"export", "sample:starter", "--format", "lua", "--out", scratch / "rules.lua"});
    EXPECT_TRUE(mentions(run.err, "rules_selftest.lua: Steelyard did not write this file"));
    EXPECT_FALSE(QFile::exists(scratch / "rules.lua"));
}

TEST(RulesAsCode, AProfileWritesThemAndCheckSaysWhenTheyHaveDrifted) {
    const Scratch scratch;
    const QString script = R"(steelyard new game --from sample:starter >/dev/null
        steelyard add game exports.code format=csharp file=Balance >/dev/null
        steelyard export game --profile code --out src; ls src | xargs
        LANGUAGE=ru steelyard export game --profile code --out src --check >/dev/null
        sed -i 's/$/\r/' src/Balance.cs; steelyard export game --profile code --out src --check
        steelyard set game 'tracks.level.curve=90 * level ^ 2' >/dev/null
        steelyard export game --profile code --out src --check || echo $?)";
    EXPECT_EQ(shell(script, scratch / ""),
              "Balance.cs BalanceCases.json BalanceSelfTest.cs BalanceTables.cs\nThe files are current.\n"
              "out of date: src/Balance.cs\nout of date: src/BalanceSelfTest.cs\n"
              "out of date: src/BalanceCases.json\n1");
}

TEST(RulesAsCode, AProfileAsksBeforeItReplacesAnEditAndRemovesItsFormerFiles) {
    const Scratch scratch;
    const QString script = R"(steelyard new game --from sample:starter >/dev/null
        steelyard add game exports.code format=lua file=old >/dev/null
        steelyard export game --profile code --out src; echo '-- mine' >> src/old.lua
        (steelyard export game --profile code --out src 2>&1 || true) | grep -c 'changed since.*-- mine'; tail -1 src/old.lua
        steelyard export game --profile code --out src --force >/dev/null 2>&1
        steelyard set game exports.code.file=scripts/new >/dev/null
        steelyard export game --profile code --out src >/dev/null; find src -type f | LC_ALL=C sort | xargs)";
    EXPECT_EQ(shell(script, scratch / ""),
              "1\n-- mine\nsrc/scripts/new.lua src/scripts/new_cases.json src/scripts/new_selftest.lua");
}

Snapshot towers() {
    return project(R"json({"@tables": {"towers": {"label": "t", "fields": [
        {"id": "cost", "type": "number"}, {"id": "hit", "type": "number", "blanks": true}, {"id": "delay", "type": "number"},
        {"id": "rate", "type": "computed", "formula": "hit / delay"},
        {"id": "worth", "type": "computed", "formula": "if_error(cost / rate, \"-\")"},
        {"id": "double", "type": "computed", "formula": "if_error(worth * 2, -1)"},
        {"id": "shown", "type": "computed", "formula": "is_empty(worth)"},
        {"id": "sells", "type": "any", "default": {"@formula": "cost / 2"}},
        {"id": "so_far", "type": "computed", "formula": "default(above.so_far, 0) + cost"},
        {"id": "share", "type": "computed", "formula": "if(same(cost, \"-\") or compare(cost, \"x\") > 0, 0, cost / length(\"four\"))"},
        {"id": "letters", "type": "computed", "formula": "cost + length(concat(hit))"},
        {"id": "next", "type": "computed", "formula": "so_far + sells"}]}},
        "towers": {"bow": {"cost": 60, "hit": 9, "delay": 2}, "wall": {"cost": 10, "delay": 0, "sells": 1},
                   "gun": {"cost": 200, "hit": 5, "delay": 0.5, "sells": {"@formula": "cost - hit"}}},
        "perks": {"tough": {"cost": 1}}})json");
}

TEST(RulesAsCode, FormulaColumnsAreFunctionsOfARecord) {
    for (const QString& language : codeLanguages) {
        const Scratch scratch;
        EXPECT_EQ(
            writeCode(towers(), language, scratch / "").filter("left out").join(u'\n'),
            "towers.shown is left out: \"towers.worth\" holds values of different kinds, such as numbers and text\n"
            "towers.so_far is left out: it reads the row above or below\n"
            "towers.letters is left out: length() can be exported only where its arguments never vary");
        EXPECT_TRUE(passesSelfTest(language, scratch / ""));
    }
    const Scratch scratch;
    writeCode(towers(), "lua", scratch / "");
    scratch.write("play.lua", R"(local r = dofile("rules.lua")
        local new, idle = {id = "new", cost = 90, hit = 6, delay = 2, so_far = 7}, {cost = 5, delay = 0}
        print(r.towers_worth(new), r.towers_double(new), r.towers_next(new), r.towers_worth(idle), r.towers_double(idle))
        print(r.towers_sells{id = "wall", cost = 50, sells = 1}, r.towers_sells{id = "gun", cost = 50, hit = 8}, r.towers_share(new)))");
    EXPECT_EQ(shell("lua5.1 play.lua", scratch / ""), "30\t60\t52\tnil\t-1\n1\t42\t22.5");
}

TEST(RulesAsCode, AWorkbooksColumnsPassTheirSelfTest) {
    const Scratch scratch;
    output({"start", scratch / "game.steelyard", sourcePath("tests/data/workbooks/functions.xlsx")});
    const Snapshot game = must(readProject(scratch / "game.steelyard"));
    for (const QString& language : codeLanguages) {
        writeCode(game, language, scratch / "");
        EXPECT_TRUE(passesSelfTest(language, scratch / ""));
    }
    EXPECT_TRUE(mentions(bytesOf(scratch / "rules.lua"), "Formula columns"));
}

TEST(RulesAsCode, ParametersAreTakenForWhatTheirUseSuggests) {
    const Scratch scratch;
    writeCode(
        withFormulas({{"upgrade", "tower n", "tower.cost * 2 ^ n"}, {"cost_of", "key", "towers[key].cost"}}, towers()),
        "lua", scratch / "");
    EXPECT_TRUE(mentions(bytesOf(scratch / "rules.lua"), "-- Takes tower: <tower>; n: a number"));
    EXPECT_EQ(shell(R"(lua5.1 -e 'print(dofile("rules.lua").cost_of("gun"))')", scratch / ""), "200");
}

TEST(RulesAsCode, ABadCellThatNoRuleReadsKeepsBackOnlyTheClasses) {
    const Scratch scratch;
    const QStringList warnings = writeCode(towers(), "csharp", scratch / "");
    EXPECT_TRUE(mentions(warnings.front(),
                         "RulesTables.cs is not written, since the tables cannot be exported: towers.wall.rate"));
    EXPECT_EQ(writeCode(Snapshot(), "lua", scratch / "").join(u' '),
              "the project has no formulas, curves or stats yet, so the code has no functions");
}

TEST(RulesAsCode, AUnityProfilesFileFillsItsClass) {
    const Scratch scratch;
    const Snapshot game =
        project(R"({"exports": {"unity": {"format": "unity", "parts": [{"table": "characters", "file": "cast.json"},
        {"table": "items", "file": "cast.json", "layout": "keyed", "keys": [{"key": "class", "value": "name"},
         {"key": "cost.gold", "value": "default(price, 0) + 0", "type": "int32"}]}]}}})",
                sample("starter"));
    written(game, "unity", scratch / "");
    writeCode(game, "csharp", scratch / "");
    EXPECT_TRUE(mentions(bytesOf(scratch / "RulesTables.cs"), "public int gold;"));
    EXPECT_GT(shell(QString("mcs -r:System.Runtime.Serialization -out:read.exe RulesTables.cs '%1' && mono read.exe "
                            "RulesTables+CastFile cast.json")
                        .arg(sourcePath("tests/readers/FromJson.cs")),
                    scratch / "")
                  .toInt(),
              40);
}

TEST(RulesAsCode, CurvesOfEveryKindAndLookUpsFollowTheEngine) {
    Snapshot game = project(
        R"({"@tables": {"bands": {"label": "b", "fields": [{"id": "from", "type": "number"}, {"id": "rate", "type": "number"}]},
                                            "levels": {"label": "l", "fields": [{"id": "xp", "type": "number"}]}},
        "bands": {"low": {"name": "Лёгкий", "from": 1, "rate": 0.1}, "mid": {"name": "Mid", "from": 10, "rate": 0.35}, "high": {"from": 30},
                  "sketch": {"from": 20, "rate": 9, "draft": true}},
        "levels": {"1": {"xp": 10}, "2": {"xp": 35}, "3": {"xp": 90}},
        "constants": {"luck": {"type": "formula", "value": "1d6 + 1"}},
        "tracks": {"level": {"curve": "10 * level", "max_level": 20, "xp": {"3": 7, "5": 99}}, "rank": {"xp": {"1": 5, "2": 8}}},
        "stats": {"a": {"level_growth": {"by": "add", "amount": "base / 10", "whole": true}, "min": 1, "max": "owner.b"},
                  "b": {"level_growth": {"by": "percent", "amount": 0.07}, "stacking": "base * compound * multiply + add"},
                  "c": {"level_growth": {"by": "compound", "amount": 0.07}}, "d": {"level_growth": {"by": "curve", "amount": 90, "bend": 1.5}},
                  "e": {"level_growth": {"by": "table", "values": {"2": 4, "9": 30, "40": 31}}},
                  "f": {"level_growth": {"by": "formula", "amount": "base + level ^ 2"}}},
        "purchases": {"farm": {"price": 15, "growth": 1.15, "step": 2, "rounding": "up"}}})");
    game = withFormulas(
        {{"step", "x", R"(default(lookup_step(bands, "from", x, "rate"), -1))"},
         {"line", "x", R"(interpolate(levels, "id", x, "xp"))"},
         {"numbered", "n", R"(levels[n].xp + lookup(levels, "id", n, "xp"))"},
         {"named", "band", R"(if_missing(find_row(bands, "name", band).from, -1))"},
         {"sorted", "x",
          R"(if_error(find_row(bands, "from", x, "sorted").rate * 2, 0) + position(list(1, 5, 9), x, "above"))"},
         {"lucky", "", "luck - luck"},
         {"beats", "bonus dc",
          "odds(max(d for d in 2d20) + bonus >= dc) + mean(4d6kh3 * bonus + chance(0.3) * uniform(0, dc))"}},
        game);
    for (const QString& language : codeLanguages) {
        const Scratch scratch;
        EXPECT_EQ(writeCode(game, language, scratch / "").join(u'\n'), "");
        EXPECT_TRUE(passesSelfTest(language, scratch / ""));
        EXPECT_EQ(
            resultsOf({"step(25)", "line(2.5)", "level_xp(5)", "farm_price(2)", "e_at_level(0, 9)"}, language, scratch)
                .join(u' ')
                .replace("0.34999999999999998", "0.35"),
            "0.35 62.5 99 26 30");
    }
}

} // namespace
} // namespace steelyard::test
