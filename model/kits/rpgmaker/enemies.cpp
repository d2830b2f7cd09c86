// Enemies and their troops.

#include "model/kits/rpgmaker/records.h"

#include "model/base/number_text.h"
#include "model/kits/rpgmaker/traits.h"

namespace steelyard::rpgmaker {
namespace {

enum class Condition : int { Always, Turn, Hp, Mp, State, PartyLevel, Switch };

constexpr int firstDropKind = 1;
constexpr std::size_t mostEnemies = 8;

/// The named formulas that say them.
const std::map<Condition, QString>& conditionFormulas() {
    static const std::map<Condition, QString> all{{Condition::Turn, "on_turn"},
                                                  {Condition::Hp, "hp_between"},
                                                  {Condition::Mp, "mp_between"},
                                                  {Condition::PartyLevel, "party_level_from"}};
    return all;
}

/// Nothing if it never holds. Empty if it always does.
std::optional<QString> conditionOf(Reader& reader, const Data& action) {
    const auto condition = static_cast<Condition>(intOf(action[u"conditionType"]));
    const double first = action[u"conditionParam1"].number();
    const double second = action[u"conditionParam2"].number();
    const auto share = [](double value) { return numberText(withoutNoise(value * 100)) + u'%'; };
    switch (condition) {
    case Condition::Turn:
        return conditionFormulas().at(condition) + u'(' + numberText(first) + ", " + numberText(second) + u')';
    case Condition::Hp:
    case Condition::Mp:
        return conditionFormulas().at(condition) + u'(' + share(first) + ", " + share(second) + u')';
    case Condition::PartyLevel:
        return conditionFormulas().at(condition) + u'(' + numberText(first) + u')';
    case Condition::State:
    case Condition::Switch: {
        const Data id = reader.link(condition == Condition::State ? Sort::State : Sort::Switch, Data(first));
        if (id.isEmpty())
            return std::nullopt;
        return condition == Condition::State ? "has_status(owner, statuses." + id.text() + u')' : id.text();
    }
    case Condition::Always:
        break;
    }
    return QString();
}

Data priorityOf(Reader& reader, const Data& action) {
    const std::optional<QString> condition = conditionOf(reader, action);
    if (!condition || !reader.game.has({Sort::Skill, intOf(action[u"skillId"])}))
        return {};
    return compact({{"ability", reader.link(Sort::Skill, action[u"skillId"])},
                    {"target", "suited_at_random"},
                    {"condition", *condition},
                    {"weight", std::max(0, intOf(action[u"rating"]))}});
}

Data::Map wantedCondition(const Writer& writer, const QString& place) {
    const auto spelt = [](Condition condition, double first, std::optional<double> second = {}) {
        Data::Map values{{"conditionType", static_cast<int>(condition)}, {"conditionParam1", tidyNumber(first)}};
        if (second)
            values.emplace_back("conditionParam2", tidyNumber(*second));
        return values;
    };
    if (writer.value(place).isEmpty())
        return {{"conditionType", static_cast<int>(Condition::Always)}};
    if (const std::optional<int> number = numberIn(Sort::Switch, writer.text(place)))
        return spelt(Condition::Switch, *number);
    const std::shared_ptr<const Formula> formula = writer.expressionAt(place);
    const Node* call = formula ? &formula->steps.front().value : nullptr;
    const QString function =
        call && call->kind == NodeKind::Call && call->children.size() > 1 ? call->children.front().text : QString();
    if (function == u"has_status")
        return spelt(Condition::State, writer.entryAt(place, call->children.back().text, {Sort::State}).number);
    const auto argument = [&](const Node& node) {
        const std::optional<Value> fixed = writer.fixedValue(place, formula->textOf(node));
        return fixed && fixed->isNumeric() ? fixed->number() : 0;
    };
    for (const auto& [condition, name] : conditionFormulas()) {
        if (name == function)
            return spelt(condition, argument(call->children[1]),
                         call->children.size() > 2 ? std::optional(argument(call->children[2])) : std::nullopt);
    }
    writer.refuse(place, Tr::tr("the game's files need one of these here: %1")
                             .arg("on_turn(2, 3), hp_between(0%, 50%), mp_between(0%, 50%), party_level_from(10), "
                                  "has_status(owner, statuses.state_2), switch_1"));
}

Data actionsOf(const Writer& writer, const Data& record) {
    std::vector<Data::Map> actions;
    for (const QString& place : writer.entries("priorities")) {
        Data::Map& action = actions.emplace_back(wantedCondition(writer, place + "/condition"));
        action.emplace_back("rating", writer.whole(place + "/weight", 1));
        action.emplace_back("skillId",
                            writer.entryAt(place + "/ability", writer.text(place + "/ability"), {Sort::Skill}).number);
    }
    Reader unused(writer.game);
    return withHeldEntries(
        record[u"actions"], [&unused](const Data& action) { return !priorityOf(unused, action).isEmpty(); }, actions,
        {"skillId"},
        {{"conditionParam1", 0}, {"conditionParam2", 0}, {"conditionType", 0}, {"rating", 0}, {"skillId", 0}});
}

std::optional<Entry> droppedItem(const Database& game, const Data& drop) {
    const std::optional<Sort> sort = goodsOfKind(intOf(drop[u"kind"]), firstDropKind);
    const Entry item{sort.value_or(Sort::Item), intOf(drop[u"dataId"])};
    return sort && game.has(item) ? std::optional(item) : std::nullopt;
}

/// The editor has a fixed number of places for them.
Data dropsOf(const Writer& writer, const Data& record) {
    Data::List places = record[u"dropItems"].list();
    std::vector<Data*> free;
    for (Data& place : places)
        free.push_back(&place);
    std::ranges::stable_partition(free,
                                  [&writer](const Data* it) { return droppedItem(writer.game, *it).has_value(); });
    const QStringList wanted = writer.entries("drops");
    if (wanted.size() > std::ssize(free))
        writer.refuse(wanted.back(), Tr::tr("the game's files hold at most %1 of these").arg(free.size()));
    for (qsizetype index = 0; index < std::ssize(free); ++index) {
        Data& drop = *free[index];
        if (index >= wanted.size()) {
            drop = droppedItem(writer.game, drop) ? drop.with("kind", 0) : drop;
            continue;
        }
        const QString& place = wanted[index];
        const Entry item =
            writer.entryAt(place + "/item", writer.text(place + "/item"), {Sort::Item, Sort::Weapon, Sort::Armor});
        const double oneIn = withoutNoise(1 / writer.number(place + "/chance", 1));
        if (!std::isfinite(oneIn) || oneIn < 1 || std::abs(oneIn - std::round(oneIn)) > 1e-6 * oneIn)
            writer.refuse(place + "/chance", Tr::tr("the game's files need 1 in a whole number here, such as 1 / 3"));
        drop = overlaid(drop, {{"kind", kindOfGoods(item.sort, firstDropKind)},
                               {"dataId", item.number},
                               {"denominator", Data::fromNumber(std::round(oneIn))}});
    }
    return places;
}

bool takesPart(const Database& game, const Data& member) {
    return !member[u"hidden"].isTrue() && game.has({Sort::Enemy, intOf(member[u"enemyId"])});
}

bool hasEvents(const Data& troop) {
    constexpr std::array harmless{0, 108, 408}; // The end of a list, and comments.
    return std::ranges::any_of(troop[u"pages"].list(), [&harmless](const Data& page) {
        return std::ranges::any_of(page[u"list"].list(), [&harmless](const Data& command) {
            return std::ranges::count(harmless, intOf(command[u"code"])) == 0;
        });
    });
}

} // namespace

Data readEnemy(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    Data::Map stats;
    for (int parameter = 0; parameter < parameterIds.size(); ++parameter)
        stats.emplace_back(parameterIds[parameter], Data::fromNumber(entryOf(record[u"params"], parameter).number()));
    Data::Map fields = namesOf(record);
    fields.insert(
        fields.end(),
        {{"based_on", "enemy"}, {"stats", stats}, {"exp", intOf(record[u"exp"])}, {"gold", intOf(record[u"gold"])}});
    Data enemy = compact(std::move(fields));
    for (const Data& action : record[u"actions"].list()) {
        enemy = withEntry(enemy, "priorities", priorityOf(reader, action));
        if (static_cast<Condition>(intOf(action[u"conditionType"])) == Condition::Switch)
            reader.addCaveat(entry, "switches",
                             Tr::tr("the game's switches that its actions wait for, for which constants stand"));
    }
    for (const Data& drop : record[u"dropItems"].list()) {
        if (const std::optional<Entry> item = droppedItem(reader.game, drop))
            enemy =
                withEntry(enemy, "drops",
                          Data::Map{{"item", reader.link(item->sort, item->number)},
                                    {"chance", Data::fromNumber(1 / std::max(1.0, drop[u"denominator"].number()))}});
    }
    return withTraitsRead(reader, entry, enemy.with("harmless", enemy[u"priorities"].isEmpty() ? true : Data()));
}

Data writeEnemy(Writer& writer, const Data& record) {
    Data::List parameters = record[u"params"].list();
    for (qsizetype parameter = 0; parameter < parameterIds.size(); ++parameter)
        parameters[parameter] = writer.whole("stats/" + parameterIds[parameter], parameter == 1 ? 0 : 1);
    for (const char* field : {"tags", "harmless", "drops"})
        writer.vouchFor(field);
    return overlaid(withTraitsWritten(writer, writer.withNames(record)), {{"params", parameters},
                                                                          {"exp", writer.whole("exp")},
                                                                          {"gold", writer.whole("gold")},
                                                                          {"actions", actionsOf(writer, record)},
                                                                          {"dropItems", dropsOf(writer, record)}});
}

std::vector<int> enemiesIn(const Database& game, int troop) {
    std::vector<int> enemies;
    for (const Data& member : game[{Sort::Troop, troop}][u"members"].list()) {
        if (takesPart(game, member))
            enemies.push_back(intOf(member[u"enemyId"]));
    }
    return enemies;
}

Data readTroop(Reader& reader, const Entry& entry) {
    const auto linked = [&reader](Sort sort, const std::vector<int>& numbers) {
        Data::List ids;
        for (const int number : numbers)
            ids.push_back(reader.link(sort, number));
        return ids;
    };
    const Data& record = reader.game[entry];
    const Data::List enemies = linked(Sort::Enemy, enemiesIn(reader.game, entry.number));
    const Data::List party = linked(Sort::Actor, startingParty(reader.game));
    if (enemies.empty() || party.empty()) {
        if (!record[u"members"].list().empty())
            reader.addCaveat(entry.id() + "_empty", reader.titleOf(entry) + ": " + Tr::tr("nobody fights at its start"),
                             Path());
        return {};
    }
    if (hasEvents(record))
        reader.addCaveat(entry, "events", Tr::tr("the troop's events"));
    const Data::List sides{Data::Map{{"name", Tr::tr("The party")}, {"members", party}, {"level", "party_level"}},
                           Data::Map{{"members", enemies}}};
    return compact({{"name", record[u"name"]}, {"based_on", "battle"}, {"sides", sides}});
}

Data writeTroop(Writer& writer, const Data& record) {
    constexpr int gap = 40;
    // The rest is how it is studied, and no part of the game.
    for (const FieldDef& def : writer.project().table(tables::fights)->schema().fields)
        writer.vouchFor(def.id.text());
    for (const QString& place : {QString("sides/3"), QString("sides/2/waves/1"), QString("sides/2/active")}) {
        if (!writer.value(place).isEmpty())
            writer.refuse(place, Tr::tr("the game's files have no place for this"));
    }
    std::vector<Data::Map> members;
    for (const QString& place : writer.entries("sides/2/members"))
        members.push_back({{"enemyId", writer.numberAt(place, Sort::Enemy)}});
    const std::size_t before = enemiesIn(writer.game, writer.entry.number).size();
    if (members.size() > std::max(before, mostEnemies))
        writer.refuse("sides/2/members", Tr::tr("the game's files hold at most %1 of these").arg(mostEnemies));
    if (members.size() < before && hasEvents(record))
        writer.refuse("sides/2/members", Tr::tr("the troop's events count its members, so remove one in RPG Maker"));

    Data::List list;
    std::size_t next = 0;
    for (const Data& member : record[u"members"].list()) {
        if (!takesPart(writer.game, member))
            list.push_back(member);
        else if (next < members.size())
            list.push_back(overlaid(member, members[next++]));
    }
    // A new one stands a little to the left of the last, so that both can be seen.
    for (; next < members.size(); ++next) {
        const Data last = list.empty() ? Data::Map{{"x", 408 + gap}, {"y", 436}} : list.back();
        list.push_back(
            overlaid(members[next], {{"x", std::abs(intOf(last[u"x"]) - gap)}, {"y", last[u"y"]}, {"hidden", false}}));
    }
    return writer.withNames(record).with("members", list);
}

} // namespace steelyard::rpgmaker
