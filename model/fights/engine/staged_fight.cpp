// Fighters, numbers and chance in code that is being written.
#include "model/fights/engine/staged_fight.h"

#include "model/base/cancel.h"
#include "model/fights/engine/call_out.h"

namespace steelyard {

using flat::Symbol;

StagedFight::StagedFight(const FightPlan& plan, std::size_t mostSteps, int mostDepth)
    : FightParts(plan),
      m_writer(layout().end, mostSteps),
      m_members(plan.groups.size()),
      m_starts(m_writer.reserve(fighterCount())),
      m_groups(m_writer.reserve(fighterCount())),
      m_mostDepth(mostDepth) {
    for (int fighter = 0; fighter < fighterCount(); ++fighter) {
        const FighterLayout& own = layout().fighters[fighter];
        m_members[own.group].push_back(fighter);
        parameters.directories[m_starts].push_back(own.start);
        parameters.directories[m_groups].push_back(own.group);
    }
    addLayerValues();
}

void StagedFight::addLayerValues() {
    for (const flat::Variable<double>& value : m_layerValues.emplace_back())
        value.forget();
}

flat::Variable<double>& StagedFight::fightValue(int place) {
    return place <= inFight::round ? FightParts::fightValue(place) : m_layerValues.back()[place];
}

Symbol<int> StagedFight::lookUp(int directory, const Symbol<int>& fighter) const {
    if (const std::optional<int> known = fighter.known(); known && *known != none)
        return parameters.directories[directory][*known];
    return Symbol<int>(
        m_writer.lookUp(flat::Opcode::Load, fighter.place(), flat::Place::None, directory, flat::Sort::Whole));
}

FighterSymbol StagedFight::fighterIn(int group, const Symbol<int>& id) const {
    const std::vector<int>& members = m_members[group];
    if (members.size() == 1)
        return {members.front(), members.front(), flat::Place::None};
    m_writer.assume(id.place(), flat::ValueSet::between(members.front(), members.back()));
    return {members.front(), id, lookUp(m_starts, id).place()};
}

void StagedFight::withFighter(const Symbol<int>& fighter, const std::function<bool(int)>& isAmong,
                              const std::function<void(FighterSymbol)>& body) const {
    const flat::ScopeEnd end;
    for (int group = 0; group < std::ssize(m_members); ++group) {
        const std::vector<int>& members = m_members[group];
        if (std::ranges::none_of(members, [&](int it) { return isAmong(it) && m_writer.mayBe(fighter.place(), it); }))
            continue;
        when(members.size() == 1 ? fighter == members.front() : lookUp(m_groups, fighter) == group, [&] {
            body(fighterIn(group, fighter));
            end.when(true);
        });
    }
    m_writer.giveUp();
}

void StagedFight::forEachWhile(const std::function<bool(int)>& isAmong, const std::function<Symbol<bool>()>& goesOn,
                               const std::function<void(FighterSymbol)>& body) const {
    for (int first = 0; first < fighterCount(); ++first) {
        if (!isAmong(first))
            continue;
        const int group = layout().fighters[first].group;
        int end = first + 1;
        while (end < fighterCount() && layout().fighters[end].group == group && isAmong(end))
            ++end;
        countUpWhile<StagedFight>(first, end, goesOn, [&](const Symbol<int>& id) { body(fighterIn(group, id)); });
        first = end - 1;
    }
}

void StagedFight::share(const void* identity, FighterSymbol fighter, void (*body)(StagedFight&, FighterSymbol)) {
    if (!m_arguments.contains(identity))
        m_arguments[identity] = m_writer.reserve(1);
    flat::Variable<int>& argument = cellsAt<flat::Variable<int>>(m_arguments[identity]);
    if (fighter.address() != flat::Place::None)
        argument = fighter;
    const int group = groupOf(fighter);
    m_writer.call({identity, group}, [&] {
        addLayerValues();
        body(*this, fighterIn(group, argument));
        m_layerValues.pop_back();
    });
}

void StagedFight::checkStepsIfDue() {
    when(state().steps >= state().stepsChecked, [this] {
        callDirectly(*this, [](const Fight& own) {
            throwIfCancelled(own.stop());
            if (own.state().steps > maxFightSteps)
                own.stopAtLimit({}); // The engine plays the run again, and words it.
        });
        state().stepsChecked = state().steps + Fight::stepsBetweenChecks;
    });
}

Symbol<double> StagedFight::number(NumberId id) const {
    if (id <= NumberId::One)
        return plan().code[id];
    if (!m_numbers.contains(id)) {
        m_numbers[id] = m_writer.parameter(flat::bitsOf(plan().code[id]), flat::Sort::Number);
        parameters.numbers.push_back({m_numbers[id], id});
    }
    return Symbol<double>(m_numbers[id]);
}

Symbol<flat::Bits> StagedFight::bits(FighterSymbol roller, RollKind kind) {
    using flat::Bits;
    const Symbol<Bits> firstStream = convert<Bits>(roller) * SampledChance::kindsPerActor;
    const int own = static_cast<int>(static_cast<std::size_t>(kind) % SampledChance::kindsPerActor);
    const int cell = layout().luck + 1 + own;
    auto& advance = roller.address() == flat::Place::None
                        ? cellsAt<flat::Variable<Bits>>(cell + static_cast<int>(*firstStream.known()))
                        : cellsAt<flat::Variable<Bits>>(firstStream.place(), cell);
    const Symbol<Bits> start = cellsAt<flat::Variable<Bits>>(layout().luck) +
                               (firstStream + static_cast<Bits>(own)) * SampledChance::streamLength;
    const Symbol<Bits> advanced = advance += RandomStream::golden;
    return Symbol<Bits>(m_writer.compute(flat::Opcode::Mix, advanced.place(), start.place()));
}

Symbol<double> StagedFight::unit(FighterSymbol roller, RollKind kind) {
    return Symbol<double>(m_writer.compute(flat::Opcode::Unit, bits(roller, kind).place()));
}

Symbol<bool> StagedFight::happens(FighterSymbol roller, RollKind kind, const Symbol<double>& probability) {
    return unit(roller, kind) < probability;
}

Symbol<int> StagedFight::anyBelow(FighterSymbol roller, RollKind kind, const Symbol<int>& count) {
    return convert<int>(unit(roller, kind) * convert<double>(count));
}

Symbol<double> StagedFight::uniform(FighterSymbol roller, RollKind kind, const Symbol<double>& low,
                                    const Symbol<double>& high) {
    return low + unit(roller, kind) * (high - low);
}

Symbol<int> StagedFight::among(FighterSymbol roller, RollKind kind, const ShortList<StagedFight, double>& weights,
                               const Symbol<int>& last) {
    constexpr int mostUnrolled = 16;
    flat::Variable<double> total = 0;
    countUp<StagedFight>(0, weights.size(), [&](const Symbol<int>& index) { total += weights[index]; }, mostUnrolled);
    // What is left only falls, so counting takes no branch that cannot be foreseen.
    flat::Variable<double> left = uniform(roller, kind, 0, total);
    flat::Variable<int> passed = 0;
    countUp<StagedFight>(
        0, weights.size() - 1,
        [&](const Symbol<int>& index) { passed += convert<int>((left -= weights[index]) >= 0.0); }, mostUnrolled);
    return lesser(passed, last);
}

std::vector<Symbol<double>> StagedFight::draw(FighterSymbol roller, int program, bool isOfBlows) {
    const auto isIt = [&](const FightParameters::Table& it) {
        return it.program == program && it.isOfBlows == isOfBlows;
    };
    if (std::ranges::none_of(parameters.tables, isIt)) {
        // Its address is known only once it is laid out, so nothing may be decided by it.
        FightParameters::Table added{m_writer.parameter(0, flat::Sort::Whole), program, isOfBlows};
        added.guideBits = std::min<int>(std::bit_width(static_cast<unsigned>(added.in(plan()).size())) + 4, 12);
        parameters.tables.push_back(added);
    }
    const FightParameters::Table used = *std::ranges::find_if(parameters.tables, isIt);
    const OutcomeTable& table = used.in(plan());
    const auto width = static_cast<int>(table.valuesOf(0).size());
    const flat::Place drawn = (table.rolls() ? bits(roller, table.kind()) : 0).place();
    const flat::Place top = m_writer.compute(flat::Opcode::ShiftRight, drawn, flat::Place::None, 64 - used.guideBits);
    const flat::Place guide = m_writer.compute(flat::Opcode::AddWhole, top, used.address);
    const flat::Place first = m_writer.lookUp(flat::Opcode::Load, guide, flat::Place::None, 0, flat::Sort::Whole);
    const flat::Place row = m_writer.lookUp(flat::Opcode::Scan, first, drawn, 1 + width, flat::Sort::Whole);
    std::vector<Symbol<double>> values;
    for (int column = 1; column <= width; ++column)
        values.emplace_back(m_writer.lookUp(flat::Opcode::Load, row, flat::Place::None, column, flat::Sort::Number));
    return values;
}

std::vector<Symbol<double>> StagedFight::drawBlow(FighterSymbol roller, int program) {
    return draw(roller, program, true);
}

} // namespace steelyard
