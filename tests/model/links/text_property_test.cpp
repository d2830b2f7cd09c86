// Generated files of each text format, with odd layout, comments and spellings.
#include "model/formats/text_encoding.h"
#include "tests/model/links/random_edits.h"

namespace steelyard::test {
namespace {

/// STEELYARD_SEEDS asks for a longer search.
unsigned seedCount() {
    return std::max(qEnvironmentVariableIntValue("STEELYARD_SEEDS"), 12);
}

QString decoded(const QByteArray& bytes) {
    return must(decodeText(bytes)).text;
}

class LinkedTextFile : public testing::TestWithParam<FileWriter> {
protected:
    static void forEachSeed(const std::function<void(Dice&, Bestiary&, LinkedGame&)>& check) {
        for (unsigned seed = 0; seed < seedCount() && !HasFailure(); ++seed) {
            Dice dice(seed);
            Bestiary bestiary = randomBestiary(dice, GetParam().holdsOneRecord ? 1 : 3 + dice.below(5));
            const QByteArray bytes = GetParam().write(bestiary);
            SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + decoded(bytes).toStdString());
            try {
                LinkedGame linked(GetParam().fileName, bytes);
                check(dice, bestiary, linked);
            } catch (const std::runtime_error& error) {
                ADD_FAILURE() << error.what();
            }
        }
    }

    static QStringList linesOfText(const QByteArray& bytes) {
        return withPlainLineBreaks(decoded(bytes)).remove(u',').split(u'\n', Qt::SkipEmptyParts);
    }
};

TEST_P(LinkedTextFile, ComesBackByteForByteWithNoEdit) {
    forEachSeed([](Dice&, const Bestiary& bestiary, const LinkedGame& linked) {
        EXPECT_EQ(linesOf(linked.game), linesOf(bestiary));
        EXPECT_TRUE(must(linked.prepare()).changedFiles().empty());
        QFile::remove(linked.pathOf());
        EXPECT_EQ(linked.exported(), GetParam().write(bestiary));
    });
}

TEST_P(LinkedTextFile, ChangedValuesKeepTheirSpellingAndNothingElseMoves) {
    forEachSeed([](Dice& dice, Bestiary& bestiary, LinkedGame& linked) {
        for (int round = 0; round < 2; ++round) {
            for (int edits = 1 + dice.below(3); edits > 0; --edits)
                changeAValue(dice, bestiary, linked);
            const QByteArray bytes = linked.exported();
            EXPECT_TRUE(bytes == GetParam().write(bestiary)) << decoded(bytes).toStdString() << "\nis not\n"
                                                             << decoded(GetParam().write(bestiary)).toStdString();
        }
    });
}

TEST_P(LinkedTextFile, AnyEditsReadBackAndTheOtherRecordsKeepTheirLines) {
    forEachSeed([](Dice& dice, Bestiary& bestiary, LinkedGame& linked) {
        Bestiary untouched = bestiary;
        for (int round = 0; round < 3; ++round) {
            const QString id = makeAnyEdit(dice, bestiary, linked, GetParam().holdsOneRecord);
            std::erase_if(untouched.creatures, [&id](const Creature& it) { return it.id == id; });
            const QByteArray bytes = linked.exported();
            SCOPED_TRACE(decoded(bytes).toStdString());
            EXPECT_EQ(linesOf(must(imported({}, linked.pathOf(), "own"))), linesOf(bestiary));
            EXPECT_TRUE(must(linked.prepare()).changedFiles().empty());

            // Each line of the file without the edited records is still there, in order, but for a list's commas.
            const QStringList now = linesOfText(bytes);
            qsizetype position = 0;
            for (const QString& line :
                 untouched.creatures.empty() ? QStringList() : linesOfText(GetParam().write(untouched))) {
                position = now.indexOf(line, position) + 1;
                ASSERT_GT(position, 0) << line.toStdString();
            }
        }
    });
}

TEST_P(LinkedTextFile, SeveralEditsAtOnceReadBack) {
    forEachSeed([](Dice& dice, Bestiary& bestiary, LinkedGame& linked) {
        for (int edits = 0; edits < 6; ++edits)
            makeAnyEdit(dice, bestiary, linked, GetParam().holdsOneRecord);
        SCOPED_TRACE(decoded(linked.exported()).toStdString());
        EXPECT_EQ(linesOf(must(imported({}, linked.pathOf(), "own"))), linesOf(bestiary));
    });
}

TEST_P(LinkedTextFile, EditsOnBothSidesEndUpOnBoth) {
    forEachSeed([](Dice& dice, Bestiary& bestiary, LinkedGame& linked) {
        Bestiary theirs = bestiary;
        theirs.creatures.back().quarters = bestiary.creatures.back().quarters = 401;
        if (!GetParam().holdsOneRecord) {
            for (Bestiary* side : {&theirs, &bestiary}) {
                Dice same(bestiary.seed);
                side->creatures.erase(side->creatures.begin() + 1);
                side->creatures.insert(side->creatures.begin(), randomCreature(same, "theirs"));
            }
        }
        linked.write(GetParam().write(theirs));
        Creature& ours = bestiary.creatures.back();
        ours.health += 1;
        linked.set({"own." + ours.id + ".health=" + QString::number(ours.health)});

        if (dice.oneIn(2))
            linked.exported();
        EXPECT_TRUE(linked.refresh().conflicts.empty());
        EXPECT_EQ(linesOf(linked.game), linesOf(bestiary));
        EXPECT_EQ(decoded(linked.exported()), decoded(GetParam().write(bestiary)));
    });
}

INSTANTIATE_TEST_SUITE_P(Formats, LinkedTextFile, testing::ValuesIn(textFileWriters()),
                         [](const auto& writer) { return writer.param.name.toStdString(); });

} // namespace
} // namespace steelyard::test
