// Reading and writing what changes, and keeping track of what it holds.
#include "model/flat/writer.h"

namespace steelyard::flat {
namespace {

ValueSet valuesOfSort(Sort sort) {
    return sort == Sort::Flag ? ValueSet::flag() : ValueSet::any();
}

} // namespace

Place Writer::variable(Place first, Sort sort) {
    const Place place = addPlace({PlaceKind::Local, sort == Sort::Number}, valuesOfSort(sort), first);
    if (isReached()) // Most are never read, so they do not count against the limit.
        m_open.steps.push_back({.op = Opcode::Move, .target = place, .a = operand(first)});
    return place;
}

void Writer::retire(Place variable) {
    if (useOf(variable).kind == PlaceKind::Local)
        m_knowledge.retire(variable);
}

Place Writer::state(Place address, int offset, Sort sort) {
    const Bits key = static_cast<Bits>(address) << 32 | static_cast<Bits>(offset);
    const auto [known, isNew] = m_state.try_emplace(key);
    if (isNew) {
        const PlaceKind kind = address == Place::None ? PlaceKind::State : PlaceKind::Member;
        known->second = addPlace({kind, sort == Sort::Number, offset}, valuesOfSort(sort));
        originOf(known->second).step = {.op = Opcode::Load, .a = address, .argument = offset};
    }
    return known->second;
}

int Writer::reserve(int cells) {
    return std::exchange(m_code.cells, m_code.cells + cells);
}

Place Writer::read(Place variable) {
    const Sort sort = useOf(variable).isNumber ? Sort::Number : Sort::Whole;
    const ValueSet values = m_knowledge.valuesOf(variable);
    if (const Place held = m_knowledge.about(variable).holds; held != Place::None)
        return simplest(held);
    if (!isReached() || values.single())
        return constant(values.single().value_or(0), sort);
    const bool isMember = useOf(variable).kind == PlaceKind::Member;
    const Place value =
        newTemporary(isMember ? originOf(variable).step : Step{.op = Opcode::Move, .a = variable}, sort, values);
    if (!isMember)
        originOf(value).variable = variable;
    m_knowledge.learn({variable, value, values});
    return value;
}

void Writer::write(Place variable, Place value) {
    value = simplest(value);
    const PlaceUse use = useOf(variable);
    const std::optional<Bits> known = knownBits(value);
    if (!isReached() || m_knowledge.about(variable).holds == value || (known && known == knownBits(variable)))
        return;
    if (use.kind == PlaceKind::Member) {
        append({.op = Opcode::Store, .a = originOf(variable).step.a, .b = value, .argument = use.cell});
        noteWrites({.memberOffsets = {use.cell}});
    } else {
        append({.op = Opcode::Move, .target = variable, .a = value});
        if (use.kind == PlaceKind::State)
            m_open.writes.cells.insert(use.cell);
    }
    m_knowledge.learn({variable, value, m_knowledge.valuesOf(value)});
}

Place Writer::load(int first, Place index, Sort sort) {
    if (!isReached())
        return constant(0, sort);
    if (const std::optional<Bits> known = knownBits(index))
        return read(state(Place::None, first + static_cast<int>(*known), sort));
    return newTemporary({.op = Opcode::Load, .a = index, .argument = first}, sort, valuesOfSort(sort));
}

void Writer::store(int first, int count, Place index, Place value) {
    if (const std::optional<Bits> known = knownBits(index)) {
        if (*known < static_cast<Bits>(count))
            write(state(Place::None, first + static_cast<int>(*known),
                        useOf(value).isNumber ? Sort::Number : Sort::Whole),
                  value);
        else
            giveUp();
        return;
    }
    append({.op = Opcode::Store, .a = index, .b = value, .argument = first});
    StateWrites writes;
    for (int cell = 0; cell < count; ++cell) {
        if (mayBe(index, cell))
            writes.cells.insert(writes.cells.end(), first + cell);
    }
    noteWrites(writes);
}

Place Writer::lookUp(Opcode op, Place address, Place other, int argument, Sort sort) {
    return resultOf({.op = op, .a = simplest(address), .b = other, .argument = argument}, sort, valuesOfSort(sort));
}

void Writer::forgetWritten(const StateWrites& writes) {
    // From the end, since forgetting one puts the last in its place.
    for (std::size_t index = m_knowledge.facts().size(); index-- > 0;) {
        const Place place = m_knowledge.facts()[index].place;
        const PlaceUse& use = useOf(place);
        const std::set<int>& written = use.kind == PlaceKind::State ? writes.cells : writes.memberOffsets;
        if (use.kind >= PlaceKind::State && (writes.isAnything || written.contains(use.cell)))
            forget(place);
    }
}

void Writer::noteWrites(const StateWrites& writes) {
    if (!isReached())
        return;
    forgetWritten(writes);
    StateWrites& all = m_open.writes;
    all.isAnything = all.isAnything || writes.isAnything;
    all.cells.insert(writes.cells.begin(), writes.cells.end());
    all.memberOffsets.insert(writes.memberOffsets.begin(), writes.memberOffsets.end());
}

} // namespace steelyard::flat
