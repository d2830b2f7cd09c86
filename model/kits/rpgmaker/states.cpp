#include "model/kits/rpgmaker/records.h"

#include "model/kits/rpgmaker/traits.h"

namespace steelyard::rpgmaker {
namespace {

const QStringList confusions{"", "enemy", "anyone", "ally"};
constexpr int cannotMove = 4;

enum class Removal : int { Never, AfterAction, AfterRound };

/// A whole number, or an even roll among several.
Data durationOf(const Data& record) {
    const int shortest = std::max(1, intOf(record[u"minTurns"]));
    const int choices = 1 + std::max(0, intOf(record[u"maxTurns"]) - shortest);
    if (choices == 1)
        return shortest;
    const QString die = "1d" + QString::number(choices);
    return shortest == 1 ? die : QString(die + " + " + QString::number(shortest - 1));
}

Data::Map timingOf(Writer& writer) {
    writer.vouchFor("duration");
    if (writer.value("duration").isEmpty())
        return {{"autoRemovalTiming", static_cast<int>(Removal::Never)}};
    Result<std::vector<Outcome>> rolls =
        Evaluator().outcomes(writer.project(), {.formula = writer.text("duration"), .site = writer.pathOf("duration")});
    std::vector<Outcome> turns = rolls ? *rolls : std::vector<Outcome>();
    std::ranges::sort(turns, {}, &Outcome::value);
    const auto isUneven = [](const Outcome& a, const Outcome& b) {
        return b.value != a.value + 1 || std::abs(a.probability - b.probability) > 1e-12;
    };
    if (turns.empty() || turns.front().value < 1 || turns.front().value != intOf(turns.front().value) ||
        std::ranges::adjacent_find(turns, isUneven) != turns.end())
        writer.refuse("duration",
                      Tr::tr("the game's files need a whole number of turns or one die here, as in %1").arg("1d3 + 1"));
    return {{"autoRemovalTiming",
             static_cast<int>(writer.flag("ends_after_turn") ? Removal::AfterAction : Removal::AfterRound)},
            {"minTurns", intOf(turns.front().value)},
            {"maxTurns", intOf(turns.back().value)}};
}

} // namespace

Data readState(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    Data::Map fields = namesOf(record);
    fields.emplace_back("based_on", entry.number == deathState ? "death" : "state");
    if (entry.number == deathState)
        return compact(std::move(fields));
    const auto removal = static_cast<Removal>(intOf(record[u"autoRemovalTiming"]));
    const int restriction = intOf(record[u"restriction"]);
    const QString confusion = confusions.value(restriction);
    const double brittleness = std::clamp(record[u"chanceByDamage"].number(), 0.0, 100.0) / 100;
    fields.insert(fields.end(),
                  {{"duration", removal == Removal::Never ? Data() : durationOf(record)},
                   {"ends_after_turn", removal == Removal::AfterAction},
                   {"ends_on_damage", record[u"removeByDamage"].isTrue() ? tidyNumber(brittleness) : Data()},
                   {"ends_when_hindered", record[u"removeByRestriction"].isTrue()},
                   {"stuns", restriction >= cannotMove},
                   {"confuses", confusion},
                   {"interrupts", !confusion.isEmpty()}});
    const Data state = withTraitsRead(reader, entry, compact(std::move(fields)));
    return state.with("removes", state[u"immunities"]);
}

Data writeState(Writer& writer, const Data& record) {
    writer.vouchFor("tags");
    if (writer.entry.number == deathState)
        return writer.withNames(record);
    // The game ends a state whenever its owner becomes immune to it.
    for (const QString& place : writer.entries("removes")) {
        if (std::ranges::count(writer.value("immunities").list(), writer.value(place)) == 0)
            writer.refuse(place, Tr::tr("in the game a state removes only those that it makes its owner immune to"));
    }
    writer.vouchFor("removes");
    writer.vouchFor("interrupts");
    const bool isBrittle = !writer.value("ends_on_damage").isEmpty();
    const qint64 confusion = std::max<qsizetype>(0, confusions.indexOf(writer.text("confuses")));
    return overlaid(
        overlaid(withTraitsWritten(writer, writer.withNames(record)), timingOf(writer)),
        {{"restriction", writer.flag("stuns") ? cannotMove : confusion},
         {"removeByRestriction", writer.flag("ends_when_hindered")},
         {"removeByDamage", isBrittle},
         {"chanceByDamage", isBrittle ? writer.whole("ends_on_damage", 0, 0, 100) : record[u"chanceByDamage"]}});
}

} // namespace steelyard::rpgmaker
