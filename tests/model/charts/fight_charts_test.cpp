#include "model/charts/chart_list.h"
#include "model/charts/fight_charts.h"
#include "model/charts/matchups.h"
#include "model/charts/peers.h"
#include "model/project/references.h"
#include "model/project/rename.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

const QString rack = R"({
    "items": {"knife": {"kind": "arm", "damage": 10, "upgrade_slots": ["edge"]}, "axe": {"kind": "arm", "damage": 25, "two_handed": true},
              "wand": {"kind": "arm", "damage": 99, "requirements": {"mana": 5}}, "tonic": {"effects": [{"do": "restore", "amount": 60}]}},
    "tags": {"edge": {}}, "tracks": {"rank": {"curve": 1}},
    "upgrades": {"hone": {"slot_tag": "edge", "changes": [{"field": "damage", "amount": 10}]}},
    "classes": {"brute": {"stats": {"power": 40}}, "weakling": {"stats": {"power": -5}}},
    "containers": {"knife": {"item": "knife"}},
    "abilities": {"strike": {"slot": "hand", "effects": [{"do": "attack", "amount": "weapon.damage + owner.power"}]},
                  "bite": {"effects": [{"do": "attack", "amount": "20 * owner.levels.rank"}]}},
    "characters": {"a": {"equipment": {"hand": "knife"}, "priorities": [{"ability": "strike"}]}, "b": {"priorities": [{"ability": "bite"}]}},
    "charts": {"map": {"kind": "matchups", "fight": "f", "rows": {"of": "items", "items": ["knife", "axe", "wand"]},
                       "columns": {"of": "levels", "from": 1, "to": 2}}}})";

QString cellsOf(const Snapshot& game) {
    Evaluator evaluator;
    QStringList rows;
    for (const QStringList& row : chartTable(must(computeChart(evaluator, game, RecordId("map")))))
        rows << row.join(u' ');
    return rows.mid(1).join(", ");
}

TEST(BarCharts, ARecordFollowsAVariantOfTheProject) {
    const Snapshot game = arena(
        R"x({"constants": {"might": {"value": 1}}, "charts": {"map": {"kind": "bars", "over": "list(characters.a)",
        "series": [{"formula": "with(constants.might.value = 5, x.sheet.power)"}]}}})x",
        {"characters.a.stats.power=might * 2"});
    EXPECT_EQ(cellsOf(game), "a 10");
}

TEST(FightResults, AreReadBySideByCharacterAndBySource) {
    const Snapshot game = arena(rack);
    EXPECT_EQ(text("fights.f.side[2].win_rate", game), "1");
    EXPECT_EQ(text("fights.f.side[2].hits_to_kill", game), "5");
    EXPECT_EQ(text("fights.f.character.b.health_left", game), "0.5");
    EXPECT_EQ(text("fights.f.damage_per_second", game), "10");
    EXPECT_EQ(text("fights.f.damage_by(abilities.bite)", game), "100");
    EXPECT_EQ(text("fights.f.side[1].damage_by(abilities.bite)", game), "0");
    EXPECT_TRUE(mentions(text("fights.f.hits_to_kill", game), "they fell nobody"));
    EXPECT_TRUE(mentions(text("fights.f.damage_by", game), "write it as damage_by(abilities.ID)"));
}

TEST(FightResults, IntervalsHoldTheTruthNineteenTimesInTwenty) {
    const Snapshot game = arena("{}", {limitOf(3), "abilities.strike.effects[1].amount=if(chance(50%), 34, 0)"});
    int rates = 0;
    int means = 0;
    constexpr int seeds = 300;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const auto result = sampled(game, "f", 640, 1, Seed{seed});
        const auto [low, high] = result->intervalOf(result->winsBySide[0]);
        const Estimate dealt = *result->measure(GroupMeasure::DamageDealt, {0});
        rates += low <= 0.125 && 0.125 <= high ? 1 : 0;
        means += std::abs(dealt.value - 51) <= dealt.margin ? 1 : 0;
    }
    EXPECT_NEAR(rates, 0.95 * seeds, 12);
    EXPECT_NEAR(means, 0.95 * seeds, 12);
}

TEST(FightResults, PercentilesOfLengthFollowTheClosedForm) {
    // The first hit fells, at one chance in five: 0.8^3 is 0.51, 0.8^10 is 0.107 and 0.8^11 is 0.086.
    const Snapshot game = arena("{}", {"abilities.strike.effects[1].amount=if(chance(20%), 100, 0)"});
    EXPECT_EQ(figure(game, "f", "p10_duration", 40'000), 1);
    EXPECT_EQ(figure(game, "f", "median_duration", 40'000), 4);
    EXPECT_EQ(figure(game, "f", "p90_duration", 40'000), 11);
}

TEST(FightResults, ARenameCarriesThroughThem) {
    const Snapshot game =
        arena(rack, {"charts.map.kind=curve",
                     R"x(charts.map.series=[{"formula": "fights.f.character.b.damage_by(abilities.bite)"}])x"});
    EXPECT_EQ(must(rename(game, path("characters.b"), "wolf")).value(path("charts.map.series[1].formula")).text(),
              "fights.f.character.wolf.damage_by(abilities.bite)");
}

TEST(FightCharts, ShowHealthOverTimeAndDamageBySource) {
    Evaluator evaluator;
    const auto table = [&](FightChart kind) {
        return chartTable(must(fightChart(evaluator, arena(rack), RecordId("f"), kind)));
    };
    EXPECT_EQ(table(FightChart::Health).at(3).join(u' '), "2 0.6 0.6 0.6 0.8 0.8 0.8");
    EXPECT_EQ(table(FightChart::Damage),
              (std::vector<QStringList>{{"Source", "a", "b"}, {"bite", "0", "100"}, {"strike", "50", "0"}}));
}

TEST(Matchups, EachCellIsTheFightWithItsRowAndColumn) {
    const Snapshot game = arena(rack);
    EXPECT_EQ(cellsOf(game), "knife 0 0, axe 1 0, wand  ");
    EXPECT_EQ(cellsOf(with(game, {"charts.map.result=mean_duration", R"(charts.map.rows={"of": "classes"})"})),
              "brute 2 2, weakling 5 3");
    EXPECT_EQ(
        cellsOf(with(
            game,
            {"charts.map.result=damage_dealt", R"(charts.map.rows={"of": "upgrades"})",
             R"(charts.map.columns={"of": "number", "vary": "characters.b.stats.health", "from": 30, "to": 50, "step": 20})"})),
        "hone 40 60");
    EXPECT_EQ(
        cellsOf(with(game, {R"(charts.map.rows={"of": "characters"})", R"(charts.map.columns={"of": "characters"})"})),
        "a 1 0, b 1 1");
    const MatchupFight cell = must(matchupAt(game, RecordId("map"), 1, 0));
    EXPECT_EQ(damageTo(replay(cell.project, cell.fight.text()), 1), Numbers(4, 25));
}

TEST(Matchups, AWeaponWithNoKindTakesThePlaceOfTheWeapon) {
    EXPECT_EQ(cellsOf(arena(rack, {"items.axe.kind="})), "knife 0 0, axe 1 0, wand  ");
}

TEST(Matchups, AMapFollowsTheCharactersThatItCopies) {
    const Snapshot game = arena(rack);
    ReadSet reads;
    Evaluator evaluator;
    evaluator.reads = &reads;
    must(computeChart(evaluator, game, RecordId("map")));
    EXPECT_FALSE(Dependencies(game, reads).holdIn(with(game, {"characters.a.stats.power=1"})));
    EXPECT_FALSE(Dependencies(game, reads).holdIn(with(game, {"items.axe.damage=1"})));
    EXPECT_TRUE(Dependencies(game, reads).holdIn(with(game, {"upgrades.hone.price=1"})));
}

QString peersOf(const Snapshot& game, const QString& record) {
    Evaluator evaluator;
    QStringList rows;
    const auto text = [](const std::optional<Estimate>& figure) {
        return figure ? QString::number(figure->value) : "-";
    };
    for (const PeerFigures& peer : must(comparePeers(evaluator, game, {path(record)})).peers)
        rows << QStringList{peer.name, text(peer.damage), text(peer.timeToKill), text(peer.survival)}.join(u' ');
    return rows.join(", ");
}

TEST(Peers, EachKindOfRecordIsMeasuredWithNoSetUp) {
    const Snapshot game = arena(rack);
    EXPECT_EQ(peersOf(game, "items.axe"), "Without it 10 10 5, knife 10 10 5, axe 25 4 5");
    EXPECT_EQ(peersOf(game, "items.tonic"), "Without it 10 10 5, tonic 9.09091 11 8");
    EXPECT_EQ(peersOf(with(game, {"containers.knife.upgrades=hone"}), "upgrades.hone"),
              "Without it 10 10 5, hone 20 5 5");
    EXPECT_EQ(peersOf(game, "classes.brute"), "brute 50 2 5, weakling 5 20 5");
    EXPECT_EQ(peersOf(game, "characters.a"), "a 10 10 5, b 20 5 5");
}

TEST(Peers, AProjectWithNoFightsOrAbilitiesStillComparesItsWeapons) {
    const Snapshot game = must(removeRecords(arena(rack, {"characters.a.priorities=", "characters.b.priorities="}),
                                             TableId("fights"), {RecordId("f")}));
    EXPECT_EQ(peersOf(game, "items.axe"), "Without it 10 10 -, knife 10 10 -, axe 25 4 -");
    Evaluator evaluator;
    EXPECT_TRUE(
        mentions(must(comparePeers(evaluator, game, {path("items.wand")})).peers.back().fault, "a cannot equip wand"));
}

TEST(UnreadFields, AreTheOwnNumbersThatNoFormulaMentions) {
    Snapshot game = arena(rack);
    for (const char* field : {"reach", "speed"})
        game = must(addField(game, TableId("items"), {.id = FieldId(field)}));
    EXPECT_EQ(unreadFields(with(game, {"abilities.strike.use_time=1 / weapon.speed"})),
              (std::vector<Path>{{TableId("items"), {}, FieldId("reach")}}));
}

} // namespace
} // namespace steelyard::test
