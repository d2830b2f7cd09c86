// What is known about places at one point of the code that is being written.
#pragma once

#include "model/flat/code.h"

namespace steelyard::flat {

/// The values that a whole number may have. Small ones are told apart, which covers flags, enumerators and positions.
class ValueSet {
public:
    static constexpr ValueSet any() { return ValueSet(~Bits{0}); }
    static constexpr ValueSet flag() { return ValueSet(0b110); }
    static ValueSet only(std::int64_t value);
    /// Both included.
    static ValueSet between(std::int64_t low, std::int64_t high);

    bool operator==(const ValueSet&) const = default;
    ValueSet operator|(ValueSet other) const { return ValueSet(m_bits | other.m_bits); }
    ValueSet operator&(ValueSet other) const { return ValueSet(m_bits & other.m_bits); }
    bool isEmpty() const { return m_bits == 0; }
    bool isWithin(ValueSet other) const { return (*this & other) == *this; }
    std::optional<std::int64_t> single() const;
    ValueSet plus(std::int64_t constant) const;
    /// Those that may pass a test of whole numbers, as its first operand or else its second.
    ValueSet passing(Test test, std::int64_t other, bool isFirst) const;

private:
    static constexpr std::int64_t lowest = -1;
    static constexpr std::int64_t highest = 61;
    static constexpr Bits anyOther = Bits{1} << 63;

    explicit constexpr ValueSet(Bits bits) : m_bits(bits) {}
    static Bits below(std::int64_t value);

    Bits m_bits;
};

struct Fact {
    Place place = Place::None;
    Place holds = Place::None; ///< A place that never changes, and that a variable is equal to.
    ValueSet values = ValueSet::any();

    bool operator==(const Fact&) const = default;
};

/// Only those that differ from what is usual for their place.
using Facts = std::vector<Fact>;

class Knowledge {
public:
    /// `usual` holds wherever nothing else has been learnt.
    void addPlace(const Fact& usual);
    /// For a variable that has gone out of scope.
    void retire(Place place);

    const Fact& about(Place place) const;
    ValueSet valuesOf(Place place) const;
    void learn(const Fact& fact);
    void forget(Place place);
    const Facts& facts() const { return m_facts; }

    /// For a jump from here.
    Facts snapshot() const;
    /// Leaves of `others` what holds here too.
    void meet(Facts& others);
    void restore(const Facts& facts);

private:
    struct Entry {
        Fact usual;
        int position = -1; ///< In `m_facts`.
        bool isRetired = false;
        bool isMet = false;
    };

    Entry& entryOf(Place place) { return m_entries[static_cast<std::size_t>(place)]; }
    const Entry& entryOf(Place place) const { return m_entries[static_cast<std::size_t>(place)]; }

    std::vector<Entry> m_entries;
    Facts m_facts;
};

} // namespace steelyard::flat
