#include "model/project/cell_formula.h"
#include "model/store/text_form.h"
#include "tests/support/linked_game.h"
#include "tests/support/workbooks.h"

namespace steelyard::test {
namespace {

const QString functionsBook = sourcePath("tests/data/workbooks/functions.xlsx");

ImportOutcome wholeImport(const QString& file, const Snapshot& game = {}) {
    const SourceFiles source = must(readSource(file));
    return planImport(game, source, requestFor(game, source));
}

QString formulaOf(const Snapshot& game, const QString& place) {
    const Cell cell = must(game.cell(path(place)));
    return formulaBehind(cell.def, cell.value);
}

TEST(WorkbookFormulas, AllAreLiveAndEqualWhatLibreOfficeSaved) {
    const ImportOutcome outcome = wholeImport(functionsBook);
    EXPECT_EQ(outcome.formulas.agreeing, 128) << outcome.formulas.notes().join(u'\n').toStdString();
    EXPECT_EQ(outcome.formulas.total(), 128);
    EXPECT_EQ(problems(must(outcome.after)), "");
}

TEST(WorkbookFormulas, ReadAsAPersonWouldWriteThem) {
    const Snapshot game = must(wholeImport(functionsBook).after);
    EXPECT_EQ(formulaOf(game, "units.knight.power"), "attack * growth + bonus");
    EXPECT_EQ(formulaOf(game, "units.golem.power"), "attack * 2");
    EXPECT_EQ(formulaOf(game, "units.monk.running"), "above.running + health");
    EXPECT_EQ(formulaOf(game, "units.monk.share"), "health / sum(r.health for r in units)");
    EXPECT_EQ(must(game.cell(path("units.monk.share"))).def.type, FieldType::Computed);
    EXPECT_EQ(game.table(TableId("units"))->schema().formats.value("share"), "0.0%");
    EXPECT_EQ(number("with(growth = 2, units.archer.power)", game), 30);
}

TEST(WorkbookFormulas, FollowRenamesAndSurviveTheTextForm) {
    Snapshot game = must(rename(must(wholeImport(functionsBook).after), path("constants.growth"), "rate"));
    game = must(rename(game, {TableId("units"), {}, FieldId("attack")}, "might"));
    EXPECT_EQ(formulaOf(game, "units.knight.power"), "might * rate + bonus");
    EXPECT_EQ(formulaOf(game, "units.golem.power"), "might * 2");
    EXPECT_TRUE(sameContent(must(fromTextFiles(toTextFiles(game), {})), game));
}

TEST(WorkbookFormulas, AfterAnEditTheWorkbookSavesWhatLibreOfficeWorksOut) {
    LinkedGame linked;
    linked.link(linked.write(bytesOf(functionsBook), "b.xlsx"));
    EXPECT_TRUE(linked.exported("b.xlsx") == bytesOf(functionsBook));
    linked.set({"constants.growth.value=1.3", "constants.threshold.value=85", "constants.favourite.value=Monk",
                "units.knight.role=Magic", "units.knight.health=233", "units.knight.attack=16",
                "units.knight.bonus=", "units.archer.bonus=8"});
    linked.exported("b.xlsx");
    const Data before = savedValues(functionsBook);
    const Data ours = savedValues(linked.pathOf("b.xlsx"));
    const Data expected = savedValues(sourcePath("tests/data/workbooks/functions-changed.xlsx"));
    EXPECT_EQ(ours.map().size(), expected.map().size());
    int moved = 0;
    for (const auto& [place, value] : expected.map()) {
        moved += int{before[place] != value};
        if (value.isNumber() && ours[place].isNumber())
            EXPECT_NEAR(ours[place].number(), value.number(), 1e-11 * std::abs(value.number())) << place.toStdString();
        else
            EXPECT_EQ(ours[place], value) << place.toStdString();
    }
    EXPECT_GT(moved, 80);
    // Its formulas are all still there.
    EXPECT_EQ(wholeImport(linked.pathOf("b.xlsx")).formulas.agreeing, 128);
}

TEST(WorkbookFormulas, ImportingAgainChangesNothing) {
    const Snapshot once = must(wholeImport(functionsBook).after);
    EXPECT_TRUE(sameContent(must(wholeImport(functionsBook, once).after), once));
}

TEST(WorkbookFormulas, NewerFunctionsAndFormulasWithNoSavedValueAreLive) {
    const Scratch scratch;
    const ImportOutcome outcome = wholeImport(scratch.write(
        "b.xlsx",
        workbook(
            {{"Ores", "Name|Worth", "Tin|4", "Iron|9", "Gold|30"},
             {"Bars", "Name|Ore|Price|Grade|Twice",
              R"(Thin|iron|=_xlfn.XLOOKUP(B2,Ores!A:A,Ores!B:B,0)*2→18|=_xlfn.IFS(C2>50,"high",C2>0,"low",TRUE,"none")→low|=C2*2)",
              R"(Rich|Gold|=_xlfn.XLOOKUP(B3,Ores!A:A,Ores!B:B,0)*2→60|=_xlfn.IFS(C3>50,"high",C3>0,"low",TRUE,"none")→high|=C3*2)",
              R"(Fake|Clay|=_xlfn.XLOOKUP(B4,Ores!A:A,Ores!B:B,0)*2→0|=_xlfn.IFS(C4>50,"high",C4>0,"low",TRUE,"none")→none|=C4*2)"}})));
    EXPECT_EQ(outcome.formulas.agreeing, 6);
    EXPECT_EQ(outcome.formulas.unchecked, 3);
    EXPECT_EQ(texts("bars.*.twice; bars.thin.grade", with(must(outcome.after), {"ores.iron.worth=40"})),
              "160 120 0 high");
}

TEST(WorkbookFormulas, OneThatIsUntranslatedOrDiffersIsFrozenUntilItsInputChanges) {
    const Scratch scratch;
    const ImportOutcome outcome =
        wholeImport(scratch.write("b.xlsx", workbook({{"Own", "Name|Size|Odd|Wrong|Next|Far",
                                                       "A|1|=BESSELJ(B2,1)→0.44|=B2*2→2|=C2+1→1.44|=[1]Other!A1→7",
                                                       "B|2|=BESSELJ(B3,1)→0.58|=B3*2→5|=C3+1→1.58|=[1]Other!A2→8",
                                                       "C|3|=BESSELJ(B4,1)→0.34|=B4*2→6|=C4+1→1.34|=[1]Other!A3→9"}})));
    EXPECT_EQ(outcome.formulas.agreeing, 5);
    EXPECT_EQ(outcome.formulas.frozen.size(), 7U);
    const QString notes = outcome.formulas.notes().join(u'\n');
    for (const char* part : {"BESSELJ", "Own!D3", "another workbook"})
        EXPECT_TRUE(mentions(notes, part));
    const Snapshot game = must(outcome.after);
    EXPECT_EQ(texts("own.b.odd; own.b.wrong; own.b.next; own.b.far", game), "0.58 5 1.58 8");
    EXPECT_EQ(problems(game), "");

    const Snapshot edited = with(game, {"own.b.size=9"});
    EXPECT_TRUE(mentions(problems(edited), "own.b.odd"));
    EXPECT_TRUE(mentions(problems(edited), "own.b.wrong"));
    EXPECT_TRUE(mentions(text("if_error(own.b.next, 0)", edited), "has changed"));
    EXPECT_EQ(text("own.a.odd", edited), "0.44");
}

TEST(WorkbookFormulas, AFrozenCellWhoseInputChangedKeepsNoSavedValue) {
    LinkedGame linked;
    linked.link(linked.write(workbook({{"Own", "Name|Size|Odd|Twice", "A|1|=BESSELJ(B2,1)→0.44|=B2*2→2",
                                        "B|2|=BESSELJ(B3,1)→0.58|=B3*2→4"}}),
                             "b.xlsx"));
    linked.set({"own.b.size=5"});
    linked.exported("b.xlsx");
    const Data saved = savedValues(linked.pathOf("b.xlsx"));
    EXPECT_EQ(saved[u"Own!C3"], Data());
    EXPECT_EQ(saved[u"Own!C2"], Data(0.44));
    EXPECT_EQ(saved[u"Own!D3"], Data(10));
}

TEST(WorkbookFormulas, ARefreshTakesNewFormulasAndRowsAndKeepsTheDesignersOwn) {
    LinkedGame linked;
    linked.link(linked.write(workbook({{"Own", "Name|Size|Twice|Next", "A|1|=B2*2→2|=B2+1→2", "B|2|=B3*2→4|=B3+1→3"}}),
                             "b.xlsx"));
    FieldDef next = must(linked.game.cell(path("own.a.next"))).def;
    next.formula = "size + 100";
    linked.game = must(changeField(linked.game, TableId("own"), next));
    linked.write(workbook({{"Own", "Name|Size|Twice|Next", "A|1|=B2*3→3|=B2+1→2", "B|2|=B3*3→6|=B3+1→3",
                            "C|5|=B4*3→15|=B4+1→6"}}),
                 "b.xlsx");
    EXPECT_TRUE(linked.refresh().conflicts.empty());
    EXPECT_EQ(texts("own.*.twice; own.a.next; own.b.next", linked.game), "3 6 15 101 102");
}

TEST(WorkbookFormulas, ARefreshTakesARowThatRepeatsAName) {
    LinkedGame linked;
    QStringList sheet{"Own", "Name|Size|Twice", "A|1|=B2*2→2", "B|2|=B3*2→4"};
    linked.link(linked.write(workbook({sheet}), "b.xlsx"));
    linked.write(workbook({sheet << "A|7|=B4*2→14"}), "b.xlsx");
    EXPECT_EQ(linked.refresh().added, 1);
    EXPECT_EQ(texts("own.*.twice", linked.game), "2 4 14");
}

TEST(WorkbookFormulas, AWordAmongNumbersDoesNotStopAWorkbookWithNone) {
    const Scratch scratch;
    const QString file =
        scratch.write("b.xlsx", workbook({{"Own", "Name|Mass", "A|1", "B|2", "C|3", "D|4", "E|5", "F|?????"}}));
    EXPECT_EQ(texts("own.e.mass; own.f.mass", must(wholeImport(file).after)), "5 ?????");
}

TEST(WorkbookFormulas, ALoneCellIsAConstantNamedAfterItsLabel) {
    const Scratch scratch;
    const Snapshot game =
        must(wholeImport(scratch.write("b.xlsx", workbook({{"Calc", "Base damage:|20", "", "|||Crit bonus", "|||1.5",
                                                            "", "Big hit|=B1*D4→30"}})))
                 .after);
    EXPECT_EQ(formulaOf(game, "constants.big_hit.value"), "base_damage * crit_bonus");
}

TEST(WorkbookFormulas, AChainOfAnyLengthIsWorkedOut) {
    QStringList rows{"Own", "Level|Total", "1|1"};
    for (int level = 2; level <= 5000; ++level)
        rows << QString("%1|=B%1+A%2→%3").arg(level).arg(level + 1).arg(level * (level + 1) / 2);
    const Scratch scratch;
    const ImportOutcome outcome = wholeImport(scratch.write("b.xlsx", workbook({rows})));
    EXPECT_EQ(outcome.formulas.agreeing, 4999);
    EXPECT_EQ(number("own[5000].total", with(must(outcome.after), {R"(own["1"].total=11)"})), 12'502'510);
}

} // namespace
} // namespace steelyard::test
