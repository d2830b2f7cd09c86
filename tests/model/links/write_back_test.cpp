// What an edit does to a linked file.
#include "tests/support/linked_game.h"

namespace steelyard::test {
namespace {

/// The file after these assignments.
QString afterEdits(const QString& name, const QByteArray& bytes, const QStringList& assignments) {
    LinkedGame linked(name, bytes);
    linked.set(assignments);
    return QString::fromUtf8(linked.exported());
}

TEST(WriteBack, ANumberKeepsTheSpellingOfItsCell) {
    EXPECT_EQ(afterEdits("a.csv",
                         "id;chance;speed;price;bonus;hit\nrat;15%;2,50;1 200 g;+1;D6\nbat;5%;1,00;300 g;+2;D4\n",
                         {"own.rat.chance=0.175", "own.rat.speed=3", "own.rat.price=12000", "own.rat.bonus=4",
                          "own.rat.hit=1d8"}),
              "id;chance;speed;price;bonus;hit\nrat;17,5%;3,00;12 000 g;+4;D8\nbat;5%;1,00;300 g;+2;D4\n");
}

TEST(WriteBack, AValueKeepsItsType) {
    EXPECT_EQ(afterEdits("a.json",
                         R"([null,{"id":1,"cost":"30","speed":2.0,"up":null},{"id":2,"cost":"4","speed":1.5,"up":1}])",
                         {R"(own["1"].cost=31)", R"(own["1"].speed=3)"}),
              R"([null,{"id":1,"cost":"31","speed":3.0,"up":null},{"id":2,"cost":"4","speed":1.5,"up":1}])");
    EXPECT_EQ(afterEdits("a.yml", "- {id: a, mask: 0x1F, shown: yes}\n- {id: b, mask: 0x02, shown: no}\n",
                         {"own.a.mask=42", "own.a.shown=false"}),
              "- {id: a, mask: 0x2A, shown: no}\n- {id: b, mask: 0x02, shown: no}\n");
    EXPECT_EQ(afterEdits("a.cfg", "[orc]\n\nspeed=2.0\npos=Vector2(1, 2)\nxp={\n1: 10,\n2: 20\n}\n",
                         {"own.orc.speed=3", "own.orc.pos=Vector2(5, 2)", R"(own.orc.xp["2"]=25)"}),
              "[orc]\n\nspeed=3.0\npos=Vector2(5, 2)\nxp={\n1: 10,\n2: 25\n}\n");
}

TEST(WriteBack, UntouchedCellsAndKeysStayAsTheyAre) {
    EXPECT_EQ(afterEdits("a.tsv", "id\tcost\tnote\tlist\npike\t4\t6\" long \t104,105,106\naxe\t2\t-1 bite\tnone\n",
                         {"own.pike.cost=5"}),
              "id\tcost\tnote\tlist\npike\t5\t6\" long \t104,105,106\naxe\t2\t-1 bite\tnone\n");
    EXPECT_EQ(afterEdits("a.ini", "[tank]\nCost=1\nCost=2\nCrusher=yes\n[cart]\nCOST=9 ;cheap\n",
                         {"own.tank.Cost=3", "own.cart.Cost=8"}),
              "[tank]\nCost=1\nCost=3\nCrusher=yes\n[cart]\nCOST=8 ;cheap\n");
}

TEST(WriteBack, ColumnsOfBuiltInFieldsKeepTheFilesWords) {
    LinkedGame linked;
    linked.link(
        linked.write("name,rarity,tags,price\nLong Pike,Very Rare,\"Two-handed, Reach\",6\nClub,Common,Light,1\n",
                     "a.csv"),
        "items");
    linked.set({"items.long_pike.price=7", "items.club.rarity=very_rare"});
    EXPECT_EQ(linked.exported("a.csv"),
              "name,rarity,tags,price\nLong Pike,Very Rare,\"Two-handed, Reach\",7\nClub,Very Rare,Light,1\n");
}

TEST(WriteBack, AFileKeepsItsEncodingAndRefusesALetterThatItLacks) {
    LinkedGame linked("a.csv", "id;label;hp\na;\xa3uk;1\n", {.encoding = "windows-1250"});
    linked.set({"own.a.label=Łuk żelazny"});
    EXPECT_EQ(linked.exported(), "id;label;hp\na;\xa3uk \xbf"
                                 "elazny;1\n");
    linked.set({"own.a.label=Меч"});
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "windows-1250 lacks the character \"М\""));
}

TEST(WriteBack, ANewRecordTakesTheMannerOfItsNeighbour) {
    const std::vector<std::array<const char*, 3>> files{
        {"a.csv", "id; hp\r\n\"rat\"; 4", "id; hp\r\n\"rat\"; 4\r\n\"orc\"; 9"},
        {"a.json", "[\n\t{\"id\":\"rat\",\"hp\":4.0} // small\n]\n",
         "[\n\t{\"id\":\"rat\",\"hp\":4.0}, // small\n\t{\"id\":\"orc\",\"hp\":9.0}\n]\n"},
        {"a.ini", "[rat]\n  hp = 4\n", "[rat]\n  hp = 4\n\n[orc]\n  hp = 9\n"},
        {"a.yml", "foes:\n-   id: 'rat'\n    hp: 4\nend: 1\n",
         "foes:\n-   id: 'rat'\n    hp: 4\n-   id: 'orc'\n    hp: 9\nend: 1\n"},
        {"a.xml", "<a>\n <foe id='rat'>\n  <hp>4</hp>\n </foe>\n</a>",
         "<a>\n <foe id='rat'>\n  <hp>4</hp>\n </foe>\n <foe id='orc'>\n  <hp>9</hp>\n </foe>\n</a>"}};
    for (const auto& [name, before, after] : files) {
        LinkedGame linked(name, before);
        linked.add("own.orc", R"({"hp": 9})");
        EXPECT_EQ(QString(linked.exported()), after);
    }
}

TEST(WriteBack, DeletedDraftedAndRenamedRecordsLeaveAndAStrangersStay) {
    LinkedGame linked("a.ini", "[cheat]\nhp=1\n[secret]\nhp=2\n[old]\n; keep me\nhp=3\n[rat]\nhp=4\n");
    linked.write(linked.bytes() + "[theirs]\nhp=5\n");
    linked.remove("own.cheat");
    linked.set({"own.secret.draft=true"});
    linked.rename("own.old", "fresh");
    EXPECT_EQ(linked.exported(), "[fresh]\n; keep me\nhp=3\n[rat]\nhp=4\n[theirs]\nhp=5\n");
    linked.set({"own.secret.draft=false"});
    EXPECT_TRUE(linked.exported().contains("[secret]\nhp=2\n"));
}

TEST(WriteBack, ADeletedFieldLeavesAndARenamedOneKeepsItsColumn) {
    LinkedGame linked("a.csv", "id,hp,cost,note\nrat,4,1,x\nbat,6,2,y\n");
    linked.game = must(removeField(linked.game, TableId("own"), FieldId("cost")));
    linked.game = must(rename(linked.game, Path{TableId("own"), {}, FieldId("hp")}, "health"));
    linked.set({"own.bat.health=7"});
    EXPECT_EQ(linked.exported(), "id,hp,note\nrat,4,x\nbat,7,y\n");
}

TEST(WriteBack, AListByIdKeepsEachRecordAtItsPosition) {
    LinkedGame linked("a.json", "[\nnull,\n{\"id\":1,\"hp\":4},\n{\"id\":2,\"hp\":5}\n]");
    linked.remove(R"(own["1"])");
    linked.add(R"(own["4"])", R"({"hp": 9})");
    EXPECT_EQ(json(linked.exported()), json(R"([null, null, {"id": 2, "hp": 5}, null, {"id": 4, "hp": 9}])"));
    const Snapshot exported = linked.game;
    linked.rename(R"(own["2"])", "7");
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "cannot get another id"));
    linked.game = exported;
    linked.add("own.orc", "{}");
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "whose ids are whole numbers"));
}

TEST(WriteBack, RecordsInColumnsAndBlocksSideBySideAreEditedInPlace) {
    LinkedGame turned("a.csv", "id,rat,bat\nhp,4,6\ncost,1,2\n", {}, {.isTransposed = true});
    turned.set({"own.bat.hp=7"});
    turned.remove("own.rat");
    turned.add("own.orc", R"({"hp": 9, "cost": 3})");
    EXPECT_EQ(turned.exported(), "id,bat,orc\nhp,7,9\ncost,2,3\n");

    LinkedGame pair;
    pair.link(pair.write("Foes,,,Loot,\nid,hp,,id,price\nrat,4,,gem,50\nbat,6,,bone,1\n", "a.csv"));
    pair.set({"loot.bone.price=2"});
    pair.remove("foes.rat");
    EXPECT_EQ(pair.exported("a.csv"), "Foes,,,Loot,\nid,hp,,id,price\n,,,gem,50\nbat,6,,bone,2\n");
}

TEST(WriteBack, SettingsGoBackToTheirOwnLines) {
    LinkedGame linked;
    linked.link(linked.write("Player health,100\nCrit chance,5%\n", "a.csv"));
    linked.set({"constants.crit_chance.value=0.1"});
    EXPECT_EQ(linked.exported("a.csv"), "Player health,100\nCrit chance,10%\n");
}

TEST(WriteBack, AnAnchorsCopiesKeepTheirValues) {
    const QString text = afterEdits("a.yml", "- id: a\n  cost: &c 5\n- id: b\n  cost: *c\n", {"own.a.cost=6"});
    EXPECT_EQ(text, "- id: a\n  cost: &c 6\n- id: b\n  cost: 5\n");
}

TEST(WriteBack, AValueThatIsAtFaultOrDoesNotFitStopsTheExport) {
    LinkedGame linked("a.ini", "[rat]\nhp=4\nnote=small\n");
    const Snapshot clean = linked.game;
    linked.game = must(setValue(clean, path("own.rat.hp"), "many"));
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "own.rat.hp"));
    linked.game = must(setValue(clean, path("own.rat.note"), "two\nlines"));
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "cannot hold the line break"));
}

TEST(WriteBack, AnEditThatIsUndoneAfterAnExportIsWrittenToo) {
    LinkedGame linked("a.csv", "id,hp\nrat,4\nbat,6\n");
    const Snapshot before = linked.game;
    linked.set({"own.rat.hp=5"});
    linked.remove("own.bat");
    EXPECT_EQ(linked.exported(), "id,hp\nrat,5\n");
    linked.game = before;
    EXPECT_EQ(linked.exported(), "id,hp\nrat,4\nbat,6\n");
}

TEST(WriteBack, ARecordThatComesBackHasItsOwnTextAndPlaceAndItsNewValues) {
    const std::vector<std::pair<const char*, QByteArray>> files{
        {"a.csv", "id,hp,on\n\"a\", 1 ,\"true\"\nb,2,false\n"},
        {"a.json", "[\n  {\"id\":\"a\", /* why */ \"hp\":1, \"up\":null},\n  {\"id\": \"b\", \"hp\": 2}\n]\n"},
        {"a.ini", "[a]\nhp=1 ; why\nnote=Big ; nice\n\n[b]\nhp=2\nnote=\"x\"\n"},
        {"a.yml", "- id: a\n  hp: 1\n  trigger: !type:Damage\n    n: 5 # why\n- id: b\n  hp: 2\n"},
        {"a.xml",
         "<items>\n  <item id=\"a\" hp=\"1\"><drop n=\"3\">x</drop></item>\n  <item id=\"b\" hp=\"2\"/>\n</items>\n"}};
    for (const auto& [name, bytes] : files) {
        LinkedGame linked(name, bytes);
        const Snapshot whole = linked.game;
        linked.set({"own.a.draft=true"});
        EXPECT_FALSE(linked.exported().contains('1')) << name;
        linked.game = with(whole, {"own.a.hp=7"});
        EXPECT_EQ(QString(linked.exported()), QString(bytes).replace(u'1', u'7'));

        linked.remove("own.a");
        linked.remove("own.b");
        linked.exported();
        linked.game = whole;
        EXPECT_EQ(QString(linked.exported()).simplified().remove(u' '), QString(bytes).simplified().remove(u' '));
    }
}

TEST(WriteBack, ARecordComesBackToItsOwnFileOfAFolder) {
    LinkedGame linked;
    const QByteArray two = "rat:\n  hp: 1\nbat:\n  hp: 2\n";
    linked.write(two, "a.yml");
    linked.write("orc:\n  hp: 3\n", "b.yml");
    linked.link(linked.scratch / "game");
    const Snapshot whole = linked.game;
    linked.remove("game.orc");
    EXPECT_FALSE(linked.exported("b.yml").contains("orc"));
    linked.game = whole;
    EXPECT_EQ(linked.exported("b.yml"), "orc:\n  hp: 3\n");
    EXPECT_EQ(linked.bytes("a.yml"), two);
}

TEST(WriteBack, ARecordRenamedInOneLinkStaysOutOfTheTablesOtherLink) {
    LinkedGame linked("a.csv", "id,cost\na,1\n");
    linked.rename("exports.link", "first");
    linked.link(linked.write("id,cost\nc,2\n", "b.csv"), "own");
    linked.rename("own.c", "d");
    EXPECT_TRUE(must(prepared(linked.game, "first", linked.scratch / "game", linked.location)).changedFiles().empty());
    EXPECT_EQ(linked.exported("b.csv"), "id,cost\nd,2\n");
}

TEST(WriteBack, ACopyNeedsANameOfItsOwnWhereTheFileGoesByNames) {
    LinkedGame linked("a.csv", "Name,hp\nOrc,1\nElf,2\n");
    linked.add("own.troll", R"({"name": "Orc", "hp": 1})");
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "own.troll has the name \"Orc\""));
}

TEST(WriteBack, AFileOfOneRecordSaysThatItCannotTakeASecond) {
    LinkedGame linked("orc.json", R"({"hp": 5, "speed": 2})");
    linked.add("own.elf", R"({"hp": 3})");
    EXPECT_TRUE(mentions(must(linked.prepare()).warnings.join(u' '), "own.elf is not written"));
}

TEST(WriteBack, AFolderHasAFileForEachRecordAtAnyDepth) {
    LinkedGame linked;
    const auto asset = [](const QByteArray& name, const QByteArray& health) {
        return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: " + name +
               "\n  health: " + health + "\n  speed: 2\n";
    };
    linked.write(asset("Rat", "4"), "Rat.asset");
    linked.write(asset("Bat", "6"), "cave/Bat.asset");
    linked.write("guid: 1\n", "cave/Bat.asset.meta");
    linked.write(asset("Imp", "7"), "cave/Imp.asset");
    linked.link(linked.scratch / "game");
    linked.set({"game.Rat.health=5"});
    linked.rename("game.Bat", "Owl");
    linked.remove("game.Imp");
    linked.add("game.Orc", R"({"health": 4, "speed": 9})");

    EXPECT_EQ(linked.exported("Rat.asset"), asset("Rat", "5"));
    EXPECT_EQ(must(filesInside(linked.scratch / "game")),
              (QStringList{"Orc.asset", "Rat.asset", "cave/Owl.asset", "cave/Owl.asset.meta"}));
    EXPECT_EQ(linked.bytes("cave/Owl.asset"), asset("Owl", "6"));
    EXPECT_EQ(linked.bytes("Orc.asset"), asset("Orc", "4").replace("speed: 2", "speed: 9"));
    linked.add(R"(game["../up"])", "{}");
    EXPECT_TRUE(mentions(refusal(linked.prepare()), "cannot be the name of a file"));
}

} // namespace
} // namespace steelyard::test
