// Generated workbooks and databases, made and read again by Python's own libraries.
#include "model/base/json.h"
#include "tests/app/program.h"
#include "tests/model/links/random_edits.h"

#include <span>

namespace steelyard::test {
namespace {

class LinkedBinaryFile : public testing::Test {
protected:
    static constexpr int seedCount = 20;

    struct Trial {
        Bestiary bestiary;
        std::unique_ptr<LinkedGame> linked;
        Data before; ///< The file, as Python reads it.
        Data after;
    };

    static QString python(const QStringList& arguments) {
        const Finished run =
            runProgram("/usr/bin/python3", QStringList{sourcePath("tests/readers/tables.py")} + arguments);
        EXPECT_EQ(run.status, 0) << run.err.toStdString();
        return run.out;
    }

    std::vector<Trial> editAtRandom(const QString& suffix) const {
        std::vector<Trial> trials(seedCount);
        Data::List plans;
        QStringList originals;
        for (int seed = 0; seed < seedCount; ++seed) {
            Dice dice(seed);
            trials[seed].bestiary = randomBestiary(dice, 4 + dice.below(4));
            Data::List rows;
            for (const Creature& creature : trials[seed].bestiary.creatures)
                rows.push_back(fieldsOf(creature).with("id", creature.id));
            originals << scratch / (QString::number(seed) + suffix);
            plans.emplace_back(Data::Map{{"path", originals.back()}, {"seed", seed}, {"rows", rows}});
        }
        python({"make", scratch.write("plan.json", toJson(plans, JsonLayout::Compact))});

        QStringList edited;
        for (int seed = 0; seed < seedCount; ++seed) {
            trials[seed].linked = std::make_unique<LinkedGame>();
            edited << edit(trials[seed], seed, originals[seed], "own" + suffix);
        }
        const Data read = json(python(QStringList{"read"} + originals + edited));
        for (int seed = 0; seed < seedCount; ++seed) {
            trials[seed].before = read.list().at(seed);
            trials[seed].after = read.list().at(seedCount + seed);
        }
        return trials;
    }

    /// In the form that linesOf() has.
    static QString lineOf(const Data::List& cells) {
        QStringList texts;
        for (const Data& cell : std::span(cells).first(6))
            texts << shown(cell.isNumber() ? Data::fromNumber(cell.number()) : cell);
        return texts.join(u' ');
    }

    Scratch scratch;

private:
    static QString edit(Trial& trial, int seed, const QString& original, const QString& name) {
        SCOPED_TRACE(seed);
        LinkedGame& linked = *trial.linked;
        linked.link(linked.write(bytesOf(original), name));
        EXPECT_TRUE(linked.exported(name) == bytesOf(original));
        Dice dice(seed + 100);
        for (int round = 0; round < 2; ++round) {
            for (int edits = 0; edits < 3; ++edits)
                makeAnyEdit(dice, trial.bestiary, linked, false);
            linked.exported(name);
        }
        EXPECT_TRUE(must(linked.prepare()).changedFiles().empty());
        return linked.pathOf(name);
    }
};

TEST_F(LinkedBinaryFile, AWorkbookTakesAnyEditsAndKeepsItsFormulasStylesAndOtherSheets) {
    for (const Trial& trial : editAtRandom(".xlsx")) {
        QStringList lines;
        QStringList healthCells;
        const Data::List& rows = trial.after[u"own"].list();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Data::List cells(rows[row].list().end() - 7, rows[row].list().end());
            if (cells[1][u"value"].isNumber()) {
                Data::List values;
                std::ranges::transform(cells, std::back_inserter(values), [](const Data& it) { return it[u"value"]; });
                lines << lineOf(values);
                healthCells << cells[1][u"at"].text();
                EXPECT_EQ(values[6].text(), u'=' + healthCells.back() + "*2");
                EXPECT_EQ(cells[2][u"format"].text(), "0.00");
            } else {
                EXPECT_EQ(rows[row], trial.before[u"own"].list().at(row));
            }
        }
        lines.sort();
        ASSERT_EQ(lines, linesOf(trial.bestiary));
        const Data sum = trial.after[u"Plan"][u"2"][u"2"];
        EXPECT_EQ(sum[u"value"].text(), "=SUM(own!" + healthCells.front() + u':' + healthCells.back() + u')');
        EXPECT_EQ(sum[u"format"].text(), "#,##0");
    }
}

TEST_F(LinkedBinaryFile, ADatabaseTakesAnyEditsAndKeepsItsSchemaAndOtherTables) {
    for (const Trial& trial : editAtRandom(".db")) {
        QStringList lines;
        for (const Data& row : trial.after[u"own"].list())
            lines << lineOf(row.list());
        lines.sort();
        EXPECT_EQ(lines, linesOf(trial.bestiary));
        EXPECT_EQ(trial.after.with("own", {}), trial.before.with("own", {}));
    }
}

} // namespace
} // namespace steelyard::test
