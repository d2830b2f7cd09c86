#include "model/game/growth.h"

#include "model/base/number_text.h"
#include "model/project/editing.h"

#include <map>

namespace steelyard {
namespace {

/// A straight line between the two nearest levels, and level beyond the ends.
Term valueInTable(Compiler& c, const StoredGroup<GrowthFields>& growth, double level) {
    if (const StoredNumber listed = growth[&GrowthFields::values][numberText(level)]; !listed.isEmpty())
        return listed.term(c);
    const std::map<double, StoredNumber> byLevel = valuesByLevel(growth);
    const auto above = byLevel.lower_bound(level);
    if (above == byLevel.end())
        return byLevel.rbegin()->second.term(c);
    if (above == byLevel.begin() || above->first == level)
        return above->second.term(c);
    const auto below = std::prev(above);
    const Term from = below->second.term(c);
    const Term rise = c.apply(Op::Multiply, c.apply(Op::Subtract, above->second.term(c), from), level - below->first);
    return c.apply(Op::Add, from, c.apply(Op::Divide, rise, above->first - below->first));
}

/// From 0 at the track's first level to 1 at its highest.
Term shareOfTheWay(Compiler& c, const StoredRecord<TrackFields>& track, const Term& levelsGained) {
    const StoredInteger highest = track[&TrackFields::maxLevel];
    if (highest.isEmpty())
        highest.fail(Tr::tr("a stat that grows along a curve needs the highest level"));
    const Term way = c.apply(Op::Subtract, highest.term(c), track[&TrackFields::startLevel].term(c));
    return c.apply(Op::Max, c.apply(Op::Divide, levelsGained, c.apply(Op::Max, way, 1.0)), 0.0);
}

Term valueAtLevel(Compiler& c, const StoredGroup<GrowthFields>& growth, const StoredRecord<TrackFields>& track,
                  const Term& level, const std::function<Term()>& base) {
    if (isByTable(growth) && !level.known())
        c.fail(fixedNumberCause());
    if (isByTable(growth))
        return valueInTable(c, growth, level.known()->number());
    const Term start = base();
    Term amount = growth[&GrowthFields::amount].numberTerm(c, {{"base", start}, {"level", level}});
    const Term gained = c.apply(Op::Subtract, level, track[&TrackFields::startLevel].term(c));
    switch (growth[&GrowthFields::by]) {
    case Growth::Add:
        return c.apply(Op::Add, start, c.apply(Op::Multiply, amount, gained));
    case Growth::Percent:
        return c.apply(Op::Add, start, c.apply(Op::Multiply, c.apply(Op::Multiply, start, amount), gained));
    case Growth::Compound:
        return c.apply(Op::Multiply, start, c.apply(Op::Power, c.apply(Op::Add, 1.0, amount), gained));
    case Growth::Curve: {
        const Term bent = c.apply(Op::Power, shareOfTheWay(c, track, gained), growth[&GrowthFields::bend].term(c));
        return c.apply(Op::Add, start, c.apply(Op::Multiply, c.apply(Op::Subtract, amount, start), bent));
    }
    case Growth::Table:
    case Growth::Formula:
        break;
    }
    return amount;
}

} // namespace

RecordId trackOrFirst(Environment& environment, const StoredReference& track) {
    if (!track.isEmpty())
        return track.id();
    const std::vector<RecordId> all = environment.members(tables::tracks);
    if (all.empty())
        track.fail(Tr::tr("this follows a level, and the project has no track; add one under Tracks"));
    return all.front();
}

Snapshot withLevel(Environment& environment, const std::vector<RecordId>& characters, double level) {
    Data::Map levels;
    for (const RecordId& track : environment.members(tables::tracks))
        levels.emplace_back(track.text(), Data::fromNumber(level));
    std::vector<std::pair<Path, Data>> values;
    for (const RecordId& character : characters)
        values.emplace_back(Path{tables::characters, character} / &CharacterFields::levels, levels);
    return orThrow(setValues(environment.snapshot(), values));
}

bool isByTable(const StoredGroup<GrowthFields>& growth) {
    return !growth.isEmpty() && growth[&GrowthFields::by] == Growth::Table &&
           growth[&GrowthFields::values].hasEntries();
}

bool grows(const StoredGroup<GrowthFields>& growth) {
    return isByTable(growth) || (!growth.isEmpty() && growth[&GrowthFields::by] != Growth::Table &&
                                 !growth[&GrowthFields::amount].isEmpty());
}

std::map<double, StoredNumber> valuesByLevel(const StoredGroup<GrowthFields>& growth) {
    std::map<double, StoredNumber> byLevel;
    for (const StoredNumber& entry : growth[&GrowthFields::values].entries()) {
        const std::optional<Data> listed = parseNumber(entry.key());
        if (!listed)
            entry.fail(Tr::tr("\"%1\" is not a number").arg(entry.key()));
        byLevel.emplace(listed->number(), entry);
    }
    return byLevel;
}

Term grownTo(Compiler& compiler, Environment& environment, const StoredGroup<GrowthFields>& growth, const Term& level,
             const std::function<Term()>& base) {
    const auto track = environment.record<TrackFields>(trackOrFirst(environment, growth[&GrowthFields::track]));
    Term value = valueAtLevel(compiler, growth, track, level, base);
    if (!growth[&GrowthFields::whole])
        return value;
    // So that 10 and ten times a tenth of it are 20, whatever binary makes of them.
    return compiler.apply(Op::Floor, compiler.apply(Op::Add, value, 1e-9));
}

Term grownStat(Compiler& compiler, Environment& environment, const Character& character,
               const StoredGroup<GrowthFields>& growth, const std::function<Term()>& base) {
    if (!grows(growth))
        return base();
    const Value level = character.tracedLevel(trackOrFirst(environment, growth[&GrowthFields::track]));
    return compiler.explainAs([&] { return Tr::tr("at level %1").arg(numberText(level.currentNumber())); },
                              [&] { return grownTo(compiler, environment, growth, level, base); });
}

std::vector<GrowthPoint> growthCurve(const Snapshot& snapshot, const Path& owner, const RecordId& stat) {
    constexpr int levelsOfEndlessTrack = 100;
    constexpr int mostLevels = 1000;
    const Path character{tables::characters, owner.table == tables::classes
                                                 ? unusedId(*snapshot.table(tables::characters), "probe")
                                                 : owner.record};
    const Snapshot project =
        character == owner
            ? snapshot
            : orThrow(addRecord(snapshot, character.table, character.record,
                                Data::Map{{fieldKey(&CharacterFields::characterClass), owner.record.text()}}));
    Environment environment(project);
    const auto track = environment.record<TrackFields>(
        trackOrFirst(environment, Character(environment, character.record).growthOf(stat)[&GrowthFields::track]));
    const auto first = static_cast<int>(track[&TrackFields::startLevel].number());
    const double last = std::min<double>(
        track[&TrackFields::maxLevel].optional().value_or(first + levelsOfEndlessTrack - 1), first + mostLevels);
    std::vector<GrowthPoint> points;
    for (int level = first; level <= last; ++level) {
        Environment atLevel(orThrow(setValue(project, character / &CharacterFields::levels / track.id(), level)));
        Compiler compiler;
        const auto natural =
            std::make_shared<const Character>(atLevel, character.record, CharacterView{StatDepth::Natural});
        if (const Term value = natural->stat(compiler, stat); !value.isEmpty())
            points.push_back({static_cast<double>(level), compiler.toNumber(value, stat.text()).known()->number()});
    }
    return points;
}

} // namespace steelyard
