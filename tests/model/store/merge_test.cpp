#include "model/project/builtin_ids.h"
#include "model/project/rename.h"
#include "model/store/merge.h"
#include "model/store/text_form.h"
#include "tests/support/projects.h"

#include <random>

namespace steelyard::test {
namespace {

Snapshot mergeBase() {
    return project(
        R"({"@tables": {"items": {"fields": [{"id": "power", "label": "Power", "type": "number"}]}}, "tags": {"old": {}, "odd": {}},
        "items": {"axe": {"name": "Axe", "price": 1, "tags": ["old"]}, "bow": {"name": "Bow", "price": 2}, "club": {"name": "Club", "price": 3}, "dart": {"name": "Dart", "price": 4}},
        "loot": {"chest": {"entries": [{"item": "axe", "weight": 1}, {"item": "bow", "weight": 1}, {"item": "club", "weight": 1}]}, "crate": {"based_on": "chest"}}})");
}

Snapshot mergedFrom(const Snapshot& ours, const Snapshot& theirs) {
    return must(mergeProjects(mergeBase(), ours, theirs));
}

Snapshot mergedEdits(const QStringList& ours, const QStringList& theirs) {
    return mergedFrom(with(mergeBase(), ours), with(mergeBase(), theirs));
}

Snapshot renamedIn(const Snapshot& game, const QString& target, const QString& id) {
    const Path parsed = path(target);
    return must(
        rename(game, exists(game, parsed) ? parsed : Path{parsed.table, {}, FieldId(parsed.record.text())}, id));
}

QString placesOfConflicts(const Snapshot& game) {
    QStringList places;
    for (const Conflict& conflict : conflictsIn(game))
        places << conflict.place().text();
    return places.join(u' ');
}

Result<Snapshot> withTheirs(const Snapshot& game) {
    return resolveConflicts(game, conflictsIn(game), MergeSide::Theirs);
}

QString entriesOf(const Snapshot& game, const QString& loot = "chest") {
    QStringList entries;
    const Data list = game.value(path("loot." + loot + ".entries"));
    for (const Data& entry : list.list())
        entries << entry[u"item"].text() + QString::number(entry[u"weight"].integer());
    return entries.join(u' ');
}

TEST(Merging, AnEditFollowsItsEntryAndNeverLandsOnAnother) {
    const Snapshot shifted =
        mergedEdits({"loot.chest.entries[1]=", R"(loot.chest.entries[3]={"item": "dart", "weight": 1})"},
                    {"loot.chest.entries[2].weight=20"});
    EXPECT_EQ(entriesOf(shifted) + placesOfConflicts(shifted), "bow20 club1 dart1");
    const Snapshot replaced = mergedEdits({"loot.chest.entries[2].item=dart"}, {"loot.chest.entries[2].weight=20"});
    EXPECT_EQ(entriesOf(replaced), "axe1 dart1 club1");
    EXPECT_EQ(placesOfConflicts(replaced), "loot.chest.entries");
}

TEST(Merging, AnEntryWithAnotherCodeIsAnotherEntry) {
    const auto file = [](int code, int target, int value) {
        return json(QString(R"({"records": [{"id": "a", "traits": [{"code": %1, "target": %2, "value": %3}]}]})")
                        .arg(code)
                        .arg(target)
                        .arg(value));
    };
    EXPECT_EQ(mergeFiles(TableId("own"), file(22, 1, 1), file(22, 2, 1), file(22, 1, 9)), file(22, 2, 9));
    const Data replaced = mergeFiles(TableId("own"), file(22, 1, 1), file(41, 1, 1), file(22, 1, 9));
    EXPECT_EQ(replaced[u"records"], file(41, 1, 1)[u"records"]);
    EXPECT_EQ(replaced[u"conflicts"].list().size(), 1U);
}

TEST(Merging, KeepsWhatEachSideAddsToAList) {
    EXPECT_EQ(mergedEdits({"items.bow.tags=old"}, {"items.bow.tags=old, old, odd"}).value(path("items.bow.tags")),
              json(R"(["old", "old", "odd"])"));
    EXPECT_EQ(mergedEdits({"items.axe.tags=a, old"}, {"items.axe.tags=old, b"}).value(path("items.axe.tags")),
              json(R"(["a", "old", "b"])"));
    EXPECT_EQ(placesOfConflicts(mergedEdits({"items.axe.tags=a"}, {"items.axe.tags=b"})), "items.axe.tags[1]");
}

TEST(Merging, TakesAnInheritedListAsTheBase) {
    const Snapshot merged = mergedEdits({"loot.crate.entries[1].weight=5"}, {"loot.crate.entries[3]="});
    EXPECT_EQ(entriesOf(merged, "crate") + placesOfConflicts(merged), "axe5 bow1");
}

TEST(Merging, NumbersInAListGoByTheirPositions) {
    const auto merged = [](const char* ours, const char* theirs) {
        const auto file = [](const QString& list) {
            return json(R"({"records": [{"id": "a", "curve": )" + list + "}]}");
        };
        const Data result = mergeFiles(TableId("own"), file("[1, 1, 2]"), file(ours), file(theirs));
        return result[u"conflicts"].isEmpty() ? result[u"records"][u"1"][u"curve"] : Data("conflict");
    };
    EXPECT_EQ(merged("[1, 2, 2]", "[1, 1, 5]"), json("[1, 2, 5]"));
    EXPECT_EQ(merged("[1, 1, 2, 3]", "[0, 1, 2]"), json("[0, 1, 2, 3]"));
    EXPECT_EQ(merged("[1, 2]", "[1, 7, 2]"), Data("conflict"));
    EXPECT_EQ(merged("[0, 1, 1, 2]", "[1, 1, 5]"), Data("conflict"));
}

TEST(Merging, TheirSideOfAConflictFindsItsEntryLater) {
    const Snapshot merged = mergedEdits({"loot.chest.entries[2].weight=5"}, {"loot.chest.entries[2].weight=6"});
    EXPECT_EQ(entriesOf(must(withTheirs(with(merged, {"loot.chest.entries[1]="})))), "bow6 club1");
    EXPECT_EQ(entriesOf(must(withTheirs(renamedIn(merged, "loot.chest", "box"))), "box"), "axe1 bow6 club1");
    EXPECT_TRUE(
        mentions(refusal(withTheirs(with(merged, {"loot.chest.entries[2]="}))), "removed or replaced since the merge"));
}

TEST(Merging, FollowsRenamesIntoTheOtherSidesChanges) {
    const Snapshot renaming =
        renamedIn(renamedIn(renamedIn(mergeBase(), "items.power", "might"), "items.dart", "pin"), "tags.old", "aged");
    const Snapshot editing = project(
        R"({"formulas": {"f": {"text": "items.dart.power * 2"}}})",
        with(mergeBase(), {"items.dart.power=9", "items.bow.tags=old", R"(loot.chest.entries[4]={"item": "dart"})"}));
    for (const Snapshot& merged : {mergedFrom(renaming, editing), mergedFrom(editing, renaming)}) {
        EXPECT_EQ(problems(merged), "");
        EXPECT_EQ(texts("items.pin.might; f; loot.chest.entries[4].item; items.bow.tags[1]; count(items)", merged),
                  "9 18 pin aged 4");
    }
    const auto itemsOf = [](const Snapshot& game) { return toTextFiles(game).at(tables::items); };
    EXPECT_EQ(mergeFiles(tables::items, itemsOf(mergeBase()), itemsOf(renaming), itemsOf(editing))[u"records"][u"4"],
              json(R"({"id": "pin", "name": "Dart", "price": 4, "might": 9})"));
}

TEST(Merging, FollowsARenamedTableAndAnIdThatIsHandedOn) {
    const Snapshot base = project(
        R"({"@tables": {"own": {"label": "Own", "fields": [{"id": "n", "type": "number"}]}}, "own": {"a": {"n": 1}}})",
        mergeBase());
    const Snapshot ours =
        renamedIn(renamedIn(renamedIn(base, "own", "mine"), "items.bow", "old_bow"), "items.dart", "bow");
    const Snapshot merged =
        must(mergeProjects(base, ours, with(base, {"own.a.n=2", "items.bow.price=20", "items.dart.price=40"})));
    EXPECT_EQ(texts("mine.a.n; items.old_bow.price; items.bow.price", merged) + problems(merged), "2 20 40");
}

TEST(Merging, TakesNoReplacementForARename) {
    const Snapshot ours = project(R"({"items": {"pike": {"name": "Pike", "price": 4}}})",
                                  must(removeTarget(mergeBase(), path("items.dart"))));
    const Snapshot merged = mergedFrom(ours, with(mergeBase(), {"items.dart.price=9"}));
    EXPECT_EQ(text("items.pike.price", merged) + u' ' + placesOfConflicts(merged), "4 items.dart");
}

TEST(Merging, WhatCannotBeFollowedIsAConflict) {
    const Snapshot twice =
        mergedFrom(renamedIn(mergeBase(), "items.axe", "hatchet"), renamedIn(mergeBase(), "items.axe", "cleaver"));
    EXPECT_EQ(placesOfConflicts(twice), "items.hatchet.id");
    EXPECT_EQ(entriesOf(must(withTheirs(twice))) + problems(must(withTheirs(twice))), "cleaver1 bow1 club1");

    const Snapshot deleted = must(removeTarget(mergeBase(), path("items.dart")));
    const Snapshot renamed = renamedIn(mergeBase(), "items.dart", "pin");
    EXPECT_EQ(text("count(items)", must(withTheirs(mergedFrom(renamed, deleted)))), "3");
    EXPECT_EQ(text("count(items)", mergedFrom(deleted, renamed)), "3");
    EXPECT_EQ(text("items.pin.price", must(withTheirs(mergedFrom(deleted, renamed)))), "4");

    const Snapshot dropped = must(removeField(mergeBase(), tables::items, FieldId("power")));
    EXPECT_EQ(placesOfConflicts(mergedFrom(dropped, with(mergeBase(), {"items.axe.power=9"}))), "items.power");
}

TEST(Merging, ADeletedFieldThatTheOtherSideUsesStaysWholeUntilItIsSettled) {
    const Snapshot base = with(mergeBase(), {"items.axe.power=3"});
    const Snapshot dropped = must(removeField(base, tables::items, FieldId("power")));
    const Snapshot merged = must(mergeProjects(base, dropped, project(R"({"items": {"pike": {"power": 8}}})", base)));
    EXPECT_EQ(texts("items.axe.power; items.pike.power", must(withTheirs(merged))), "3 8");
    const Snapshot kept = must(resolveConflicts(merged, conflictsIn(merged), MergeSide::Ours));
    EXPECT_TRUE(sameContent(kept, project(R"({"items": {"pike": {}}})", dropped)));
}

TEST(Merging, ADisputedEntryLeavesTheOtherEditsOfItsListOnBothSides) {
    const Snapshot merged = mergedEdits({"loot.chest.entries[3].weight=4", "loot.chest.entries[2]="},
                                        {"loot.chest.entries[1].weight=30", "loot.chest.entries[2].weight=9"});
    EXPECT_EQ(entriesOf(merged), "axe30 club4");
    EXPECT_EQ(entriesOf(must(withTheirs(merged))), "axe30 bow9 club4");
}

TEST(Merging, FollowsIdsThatPassFromOneThingToAnother) {
    const Snapshot swapped =
        renamedIn(renamedIn(renamedIn(mergeBase(), "items.axe", "x"), "items.bow", "axe"), "items.x", "bow");
    const Snapshot edited = with(mergeBase(), {"items.axe.price=99"});
    EXPECT_TRUE(sameContent(mergedFrom(swapped, edited), with(swapped, {"items.bow.price=99"})));
    EXPECT_TRUE(sameContent(mergedFrom(swapped, swapped), swapped));

    const Snapshot closedUp = renamedIn(must(removeTarget(mergeBase(), path("items.dart"))), "items.club", "dart");
    const Snapshot merged = mergedFrom(closedUp, with(mergeBase(), {"items.dart.power=9", "items.club.price=7"}));
    EXPECT_EQ(texts("items.dart.name; items.dart.price; is_empty(items.dart.power)", merged), "Club 7 true");
    EXPECT_EQ(placesOfConflicts(merged), "items.dart_former");

    const Snapshot base = with(mergeBase(), {"items.axe.power=3"});
    const Snapshot reused = must(addField(renamedIn(base, "items.power", "might"), tables::items, {FieldId("power")}));
    EXPECT_EQ(texts("items.bow.might; is_empty(items.bow.power)",
                    must(mergeProjects(base, reused, with(base, {"items.bow.power=8"})))),
              "8 true");
}

TEST(Merging, OneEqualValueAtTheEndIsNoRename) {
    const Snapshot base = project(R"({"constants": {"crit": {"value": 2}}})");
    const Snapshot merged = must(mergeProjects(base, project(R"({"constants": {"pets": {"value": 2}}})"),
                                               with(base, {"constants.crit.value=3"})));
    EXPECT_EQ(text("pets", merged) + u' ' + placesOfConflicts(merged), "2 constants.crit");
}

TEST(Merging, AValueLeftUnderAnOldKeyTakesTheNewOnesPlace) {
    const Snapshot left =
        project(R"({"stats": {"defence": {}}, "characters": {"hero": {"stats": {"defence": 16, "armor": 20}}}})");
    EXPECT_EQ(must(renameLeftUses(left, path("stats.armor"), "defence")).value(path("characters.hero.stats")),
              json(R"({"defence": 20})"));
}

TEST(Merging, TwoNewOrdersOfRecordsAreAConflict) {
    const auto file = [](const QString& ids) {
        Data::List records;
        for (const QChar id : ids)
            records.push_back(Data().with("id", QString(id)));
        return Data().with("records", records);
    };
    EXPECT_EQ(mergeFiles(tables::tags, file("abcd"), file("abcde"), file("cab")), file("ceab"));
    const Snapshot merged =
        must(fromTextFiles({{tables::tags, mergeFiles(tables::tags, file("abc"), file("bac"), file("cba"))}}, {}));
    EXPECT_EQ(toTextFiles(must(withTheirs(merged))).at(tables::tags), file("cba"));
}

/// What a project says, under names that no rename changes: an item's name and a field's label.
using Facts = std::map<QString, Data>;

Facts factsOf(const Snapshot& game) {
    Facts facts;
    const Table& items = *game.table(tables::items);
    for (const RecordPtr& item : items.records()) {
        for (const auto& [field, value] : item->fields.map()) {
            const FieldDef* def = items.schema().field(FieldId(field));
            facts[items.titleOf(*item) + u'/' + (def ? def->label : "unknown " + field)] = value;
        }
    }
    const Data entries = game.value(path("loot.chest.entries"));
    for (const Data& entry : entries.list()) {
        const Record* item = items.find(RecordId(entry[u"item"].text()));
        facts["chest/" + (item ? items.titleOf(*item) : "missing " + entry[u"item"].text())] = entry[u"weight"];
    }
    return facts;
}

/// Every number and id that it makes is new, so that none can turn up by chance.
class RandomEditor {
public:
    explicit RandomEditor(unsigned seed) : m_random(seed) {}

    Snapshot edited(Snapshot game) {
        for (unsigned edits = 1 + m_random() % 4; edits > 0; --edits)
            game = step(game);
        return game;
    }

private:
    Snapshot step(const Snapshot& game) {
        const Table& items = *game.table(tables::items);
        const Path item{tables::items, items.records()[m_random() % items.records().size()]->id};
        const Path power{tables::items, {}, std::ranges::find(items.schema().fields, "Power", &FieldDef::label)->id};
        const Path chest = path("loot.chest.entries");
        Data::List entries = game.value(chest).list();
        const auto entry = entries.begin() + static_cast<std::ptrdiff_t>(m_random() % entries.size());
        const QString id = "new" + QString::number(++m_fresh);
        switch (m_random() % 10) {
        case 0:
            return must(setValue(game, item / "price", m_fresh));
        case 1:
            return must(setValue(game, item / power.field, m_fresh));
        case 2:
            return must(rename(game, item, id));
        case 9: {
            const Path other{tables::items, items.records().front()->id};
            const Snapshot aside = must(rename(game, item, id));
            return other == item ? aside
                                 : must(rename(must(rename(aside, other, item.record.text())),
                                               {tables::items, RecordId(id)}, other.record.text()));
        }
        case 3:
            return must(rename(game, power, id));
        case 4:
            return game.value(item / fields::name).text() == u"Dart" ? must(removeTarget(game, item)) : game;
        case 5:
            *entry = entry->with("weight", m_fresh);
            break;
        case 6:
            if (entries.size() > 1)
                entries.erase(entry);
            break;
        case 7:
            std::rotate(entries.begin(), entry, entry + 1);
            break;
        default:
            entries.insert(entry, Data::Map{{"item", id}, {"weight", m_fresh}});
            return must(
                setValue(must(addRecord(game, tables::items, RecordId(id), Data::Map{{"name", id}, {"price", 4}})),
                         chest, entries));
        }
        return must(setValue(game, chest, entries));
    }

    std::mt19937 m_random;
    int m_fresh = 100;
};

/// The items, by name, and the loot table that some conflict is about.
QStringList contestedIn(const Snapshot& merged) {
    QStringList names;
    for (const Conflict& conflict : conflictsIn(merged)) {
        const Path place = conflict.place();
        if (place.field != fields::id && !place.record.isEmpty())
            names << place.record.text() << merged.value(place.recordPath() / fields::name).text()
                  << conflict.theirs[u"name"].text();
    }
    return names;
}

TEST(Merging, EachSidesEditsAreInTheResultOrInAConflict) {
    int clean = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        RandomEditor editor(seed);
        const Snapshot ours = editor.edited(mergeBase());
        const Snapshot theirs = editor.edited(mergeBase());
        const Snapshot merged = mergedFrom(ours, theirs);
        std::array facts{factsOf(mergeBase()), factsOf(ours), factsOf(theirs), factsOf(merged)};
        Facts all;
        for (const Facts& some : facts)
            all.insert(some.begin(), some.end());
        const QStringList contested = contestedIn(merged);
        for (const auto& [fact, value] : all) {
            const auto [base, own, other, result] =
                std::array{facts[0][fact], facts[1][fact], facts[2][fact], facts[3][fact]};
            const bool isSettled = own == base || other == base || own == other;
            const bool isRight = isSettled && result == (own == base ? other : own);
            EXPECT_TRUE(isRight || (contested.contains(fact.section(u'/', 0, 0)) && (result == own || result == other)))
                << "seed " << seed << ": " << fact.toStdString();
        }
        clean += conflictsIn(merged).empty() ? 1 : 0;
    }
    EXPECT_GT(clean, 200);
}

} // namespace
} // namespace steelyard::test
