#include "model/flat/knowledge.h"

namespace steelyard::flat {

Bits ValueSet::below(std::int64_t value) {
    return (Bits{1} << (std::clamp(value, lowest, highest + 1) - lowest)) - 1;
}

ValueSet ValueSet::only(std::int64_t value) {
    return ValueSet(value < lowest || value > highest ? anyOther : Bits{1} << (value - lowest));
}

ValueSet ValueSet::between(std::int64_t low, std::int64_t high) {
    return ValueSet(below(high) & ~below(low)) | only(low) | only(high);
}

std::optional<std::int64_t> ValueSet::single() const {
    if (m_bits == anyOther || !std::has_single_bit(m_bits))
        return std::nullopt;
    return lowest + std::countr_zero(m_bits);
}

ValueSet ValueSet::plus(std::int64_t constant) const {
    if ((m_bits & anyOther) != 0 || constant < -highest || constant > highest)
        return any();
    const Bits moved = (constant < 0 ? m_bits >> -constant : m_bits << constant) & ~anyOther;
    return ValueSet(moved | (std::popcount(moved) < std::popcount(m_bits) ? anyOther : 0));
}

ValueSet ValueSet::passing(Test test, std::int64_t other, bool isFirst) const {
    const Bits same = only(other).m_bits;
    if (test == Test::EqualWhole)
        return ValueSet(m_bits & same);
    if (test == Test::NotEqualWhole)
        return ValueSet(m_bits & (~same | anyOther));
    const Bits beyond = isFirst ? below(other) : ~(below(other) | same);
    return ValueSet(m_bits & (beyond | anyOther | (test == Test::LessOrEqualWhole ? same : 0)));
}

void Knowledge::addPlace(const Fact& usual) {
    m_entries.push_back({usual});
}

void Knowledge::retire(Place place) {
    entryOf(place).usual.holds = Place::None;
    forget(place);
    entryOf(place).isRetired = true;
}

const Fact& Knowledge::about(Place place) const {
    const Entry& entry = entryOf(place);
    return entry.position < 0 ? entry.usual : m_facts[entry.position];
}

ValueSet Knowledge::valuesOf(Place place) const {
    const Fact& fact = about(place);
    return fact.holds == Place::None ? fact.values : fact.values & about(fact.holds).values;
}

void Knowledge::learn(const Fact& fact) {
    Entry& entry = entryOf(fact.place);
    if (entry.isRetired)
        return;
    if (fact == entry.usual) {
        if (entry.position < 0)
            return;
        m_facts[entry.position] = m_facts.back();
        entryOf(m_facts.back().place).position = entry.position;
        m_facts.pop_back();
        entry.position = -1;
    } else if (entry.position < 0) {
        entry.position = static_cast<int>(m_facts.size());
        m_facts.push_back(fact);
    } else {
        m_facts[entry.position] = fact;
    }
}

void Knowledge::forget(Place place) {
    learn({place, Place::None, entryOf(place).usual.values});
}

Facts Knowledge::snapshot() const {
    Facts facts = m_facts;
    for (Fact& fact : facts)
        fact.values = valuesOf(fact.place);
    return facts;
}

void Knowledge::meet(Facts& others) {
    const auto widen = [this](Fact& other) {
        other.values = other.values | valuesOf(other.place);
        if (other.holds != about(other.place).holds)
            other.holds = Place::None;
    };
    for (Fact& other : others) {
        entryOf(other.place).isMet = true;
        widen(other);
    }
    for (const Fact& own : m_facts) {
        if (const Entry& entry = entryOf(own.place); !entry.isMet && entry.usual.holds != Place::None) {
            const ValueSet first = entry.usual.values & entryOf(entry.usual.holds).usual.values;
            widen(others.emplace_back(Fact{own.place, entry.usual.holds, first}));
        }
    }
    std::erase_if(others, [this](const Fact& other) {
        Entry& entry = entryOf(other.place);
        entry.isMet = false;
        return entry.isRetired || other == entry.usual;
    });
}

void Knowledge::restore(const Facts& facts) {
    for (const Fact& fact : m_facts)
        entryOf(fact.place).position = -1;
    m_facts.clear();
    for (const Fact& fact : facts)
        learn(fact);
}

} // namespace steelyard::flat
