// Actors and their classes.

#include "model/kits/rpgmaker/records.h"

#include "model/game/growth.h"
#include "model/kits/rpgmaker/traits.h"
#include "model/project/editing.h"

#include <ranges>

namespace steelyard::rpgmaker {
namespace {

const QStringList expParameters{"base", "extra", "acceleration_a", "acceleration_b"};

/// An actor's starting gear by slot, once the engine has taken off what it cannot wear.
class StartingGear {
public:
    StartingGear(const Database& game, const Data& actor) : m_game(game), m_actor(actor) {
        for (int slot = 1; slot < game.count(Sort::Slot); ++slot) {
            const Entry item{typeOf(slot) == 1 ? Sort::Weapon : Sort::Armor,
                             intOf(entryOf(actor[u"equips"], slot - 1))};
            if (game.has(item))
                m_chosen.emplace(slot, item);
        }
        worn = m_chosen;
        for (std::size_t before = 0; before != worn.size();) {
            before = worn.size();
            for (const auto& [slot, item] : m_chosen) {
                if (!canWear(slot, item))
                    worn.erase(slot);
            }
        }
    }

    std::map<int, Entry> worn;

private:
    bool has(int code, int number) const {
        return hasTrait(m_actor, code, number) ||
               hasTrait(m_game[{Sort::Class, intOf(m_actor[u"classId"])}], code, number) ||
               std::ranges::any_of(worn, [&](const auto& it) { return hasTrait(m_game[it.second], code, number); });
    }

    int typeOf(int slot) const { return slot == 2 && has(traits::slotType, traits::dualWield) ? 1 : slot; }

    bool canWear(int slot, const Entry& item) const {
        const bool isWeapon = item.sort == Sort::Weapon;
        const int type = intOf(m_game[item][isWeapon ? u"wtypeId" : u"atypeId"]);
        return type > 0 && intOf(m_game[item][u"etypeId"]) == typeOf(slot) && isWeapon == (typeOf(slot) == 1) &&
               has(isWeapon ? traits::weaponType : traits::armorType, type) && !has(traits::sealSlot, typeOf(slot));
    }

    const Database& m_game;
    const Data& m_actor;
    std::map<int, Entry> m_chosen;
};

/// The engine rolls for each such trait at the sum of their chances, and we at its own.
void noteDoubledAttackStates(Reader& reader, const Entry& entry, const StartingGear& gear) {
    constexpr int attackState = 32;
    std::vector<Entry> sources{entry, Entry{Sort::Class, intOf(reader.game[entry][u"classId"])}};
    std::ranges::copy(gear.worn | std::views::values, std::back_inserter(sources));
    std::set<int> states;
    for (const Entry& source : sources) {
        for (const Data& trait : reader.game[source][u"traits"].list()) {
            if (intOf(trait[u"code"]) == attackState && !states.insert(intOf(trait[u"dataId"])).second)
                reader.addCaveat(entry, "attack_states",
                                 Tr::tr("the higher chance of a state that several of its traits give"));
        }
    }
}

Data equipsOf(Writer& writer, const Data& record) {
    Data::List equips = record[u"equips"].list();
    for (qsizetype slot = 0; slot < std::min<qsizetype>(std::ssize(equips), writer.game.count(Sort::Slot) - 1); ++slot)
        equips[slot] = 0;
    for (const QString& place : writer.entries("equipment")) {
        const int slot = writer.entryAt(place, place.section(u'/', 1), {Sort::Slot}).number;
        const Path container{tables::containers, RecordId(writer.text(place))};
        if (!writer.project().record(container.table, container.record))
            writer.refuse(place, noSuchRecord(container.table, container.record).text());
        const HeldRecord copy(writer.project(), container);
        if (!copy.entries("upgrades").isEmpty())
            copy.refuse("upgrades", Tr::tr("the game's files have no place for this"));
        equips.resize(std::max<std::size_t>(equips.size(), slot), 0);
        equips[slot - 1] = writer.entryAt(place, copy.text("item"), {Sort::Weapon, Sort::Armor}).number;
    }
    writer.vouchFor("equipment");
    return equips;
}

/// At each level, as a character of the class has it before any trait.
Data curvesOf(Writer& writer, const Data& record) {
    const Snapshot& project = writer.project();
    const Path probe{tables::characters, unusedId(*project.table(tables::characters), "probe")};
    const Snapshot probed =
        orThrow(addRecord(project, probe.table, probe.record, Data::Map{{"class", writer.entry.id()}}));
    std::vector<Data::List> curves;
    for (const Data& curve : record[u"params"].list())
        curves.push_back(curve.list());
    for (std::size_t level = 1; level < curves.front().size(); ++level) {
        Environment usual(probed);
        Environment environment(withLevel(usual, {probe.record}, static_cast<double>(level)));
        const auto character = std::make_shared<const Character>(environment, probe.record);
        environment.context = {{"owner", Value(character)}};
        for (qsizetype parameter = 0; parameter < parameterIds.size(); ++parameter) {
            Compiler compiler;
            const Term value = character->grownBase(compiler, RecordId(parameterIds[parameter]));
            if (level < curves[parameter].size())
                curves[parameter][level] = Data::fromNumber(std::round(compiler.toNumber(value, {}).known()->number()));
        }
    }
    for (const QString& place : writer.entries("stats") + writer.entries("stat_growth")) {
        if (!parameterIds.contains(place.section(u'/', 1)))
            writer.refuse(place, Tr::tr("the game's files have no place for this"));
    }
    writer.vouchFor("stats");
    writer.vouchFor("stat_growth");
    return Data::List(curves.begin(), curves.end());
}

} // namespace

Data readActor(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    const StartingGear gear(reader.game, record);
    Data::Map equipment;
    for (const auto& [slot, item] : gear.worn) {
        // Named for what it holds, so that other gear is another value of the actor's.
        const bool isSecond = item.sort == Sort::Weapon && slot == 2;
        const QString container = entry.id() + u'_' + item.id() + (isSecond ? "_second" : "");
        reader.add({tables::containers, RecordId(container)}, Data::Map{{"item", reader.link(item.sort, item.number)}});
        equipment.emplace_back(reader.link(Sort::Slot, slot).text(), container);
    }
    noteDoubledAttackStates(reader, entry, gear);
    Data::Map fields = namesOf(record);
    fields.insert(fields.end(), {{"based_on", "actor"},
                                 {"class", reader.link(Sort::Class, record[u"classId"])},
                                 {"levels", Data::Map{{"level", std::max(1, intOf(record[u"initialLevel"]))}}},
                                 {"max_level", std::max(1, intOf(record[u"maxLevel"]))},
                                 {"equipment", equipment}});
    return withTraitsRead(reader, entry, compact(std::move(fields)));
}

Data writeActor(Writer& writer, const Data& record) {
    writer.vouchFor("tags");
    return overlaid(
        withTraitsWritten(writer, writer.withNames(record)),
        {{"classId", writer.value("class").isEmpty() ? record[u"classId"] : writer.numberAt("class", Sort::Class)},
         {"initialLevel", writer.whole("levels/level", 1, 1)},
         {"maxLevel", writer.whole("max_level", record[u"maxLevel"].number(), 1)},
         {"equips", equipsOf(writer, record)}});
}

Data readClass(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    // The first level's values are what any other way of growing starts from.
    Data::Map bases;
    Data::Map growth;
    for (int parameter = 0; parameter < parameterIds.size(); ++parameter) {
        const Data::List& curve = entryOf(record[u"params"], parameter).list();
        Data::Map values;
        for (std::size_t level = 1; level < curve.size(); ++level)
            values.emplace_back(QString::number(level), Data::fromNumber(curve[level].number()));
        bases.emplace_back(parameterIds[parameter], Data::fromNumber(curve.size() > 1 ? curve[1].number() : 0));
        growth.emplace_back(parameterIds[parameter], Data::Map{{"by", "table"}, {"values", std::move(values)}});
    }
    Data::Map expCurve;
    for (int position = 0; position < expParameters.size(); ++position)
        expCurve.emplace_back(expParameters[position],
                              Data::fromNumber(entryOf(record[u"expParams"], position).number()));
    Data::List lessons;
    for (const Data& lesson : record[u"learnings"].list()) {
        if (const Data skill = reader.link(Sort::Skill, lesson[u"skillId"]); !skill.isEmpty())
            lessons.emplace_back(Data::Map{{"ability", skill}, {"level", std::max(0, intOf(lesson[u"level"]))}});
    }
    Data::Map fields = namesOf(record);
    fields.insert(fields.end(),
                  {{"stats", bases}, {"stat_growth", growth}, {"exp_curve", expCurve}, {"learns", lessons}});
    return withTraitsRead(reader, entry, compact(std::move(fields)));
}

Data writeClass(Writer& writer, const Data& record) {
    Data::List expCurve;
    for (const QString& parameter : expParameters)
        expCurve.emplace_back(writer.whole("exp_curve/" + parameter));
    std::vector<Data::Map> lessons;
    for (const QString& place : writer.entries("learns"))
        lessons.push_back({{"level", writer.whole(place + "/level", 1)},
                           {"skillId", writer.numberAt(place + "/ability", Sort::Skill)}});
    const auto isHeld = [&writer](const Data& lesson) {
        return writer.game.has({Sort::Skill, intOf(lesson[u"skillId"])});
    };
    writer.vouchFor("tags");
    return overlaid(withTraitsWritten(writer, writer.withNames(record)),
                    {{"params", curvesOf(writer, record)},
                     {"expParams", expCurve},
                     {"learnings", withHeldEntries(record[u"learnings"], isHeld, lessons, {"skillId"},
                                                   {{"level", 1}, {"note", ""}, {"skillId", 1}})}});
}

std::vector<int> startingParty(const Database& game) {
    constexpr std::size_t mostFighting = 4;
    std::vector<int> party;
    const auto join = [&](int actor) {
        if (party.size() < mostFighting && game.has({Sort::Actor, actor}) && std::ranges::count(party, actor) == 0)
            party.push_back(actor);
    };
    for (const Data& member : game.system()[u"partyMembers"].list())
        join(intOf(member));
    // Some games start with nobody, and let an event choose.
    for (const Data& battler : party.empty() ? game.system()[u"testBattlers"].list() : Data::List())
        join(intOf(battler[u"actorId"]));
    for (int actor = 1; party.empty() && actor < game.count(Sort::Actor); ++actor)
        join(actor);
    return party;
}

} // namespace steelyard::rpgmaker
