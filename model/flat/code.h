// Flat code: the one instruction set that the interpreter and the native back end both run.
#pragma once

#include "model/formula/chance.h"
#include "model/formula/operation.h"

#include <bit>
#include <cstring>
#include <map>
#include <unordered_map>
#include <vector>

namespace steelyard::flat {

/// A number or a whole number, as it lies in one cell of memory.
using Bits = std::uint64_t;

/// The cells that code works on. C++ objects live in them too, so they are read and written as bytes.
class Memory {
public:
    explicit Memory(std::span<std::byte> bytes) : m_bytes(bytes) {}

    std::byte* data() const { return m_bytes.data(); }
    std::size_t size() const { return m_bytes.size() / sizeof(Bits); }
    Bits get(std::size_t cell) const {
        Bits bits = 0;
        std::memcpy(&bits, &m_bytes[cell * sizeof(Bits)], sizeof(Bits));
        return bits;
    }
    void set(std::size_t cell, Bits bits) const { std::memcpy(&m_bytes[cell * sizeof(Bits)], &bits, sizeof(Bits)); }

private:
    std::span<std::byte> m_bytes;
};

enum class Opcode : std::uint8_t {
    // On numbers.
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Abs,
    Floor,
    Ceil,
    Trunc,
    Round,
    Sqrt,
    Function, ///< The argument is an Op of formulas.
    ToWhole,
    // On whole numbers.
    AddWhole,
    SubtractWhole,
    MultiplyWhole,
    MinWhole,
    MaxWhole,
    And,
    Or,
    Xor,
    ShiftRight, ///< By the argument.
    Mix,        ///< Random bits from the sum of both operands.
    Unit,       ///< Random bits as a number in [0, 1).
    ToNumber,
    // On either.
    Compare,
    Select, ///< `a` if `c` is 1, and `b` if it is 0.
    Move,
    // At the cell `a` plus the argument. The code gives up if that is outside its memory.
    Load,
    Store, ///< Of `b`.
    Scan,  ///< The first cell from `a` on, in strides of the argument, that is not below `b` as unsigned.
    // Control.
    RequireFinite,
    Label,
    Jump,
    Branch,
    Call,    ///< Of a routine.
    CallOut, ///< Of the host.
    GiveUp,
    Return,
};

enum class Test : std::uint8_t {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    NotLess, ///< Unlike "greater or equal", these two hold for what is not a number.
    NotLessOrEqual,
    EqualWhole,
    NotEqualWhole,
    LessWhole,
    LessOrEqualWhole,
};

enum class Place : std::int32_t { None = -1 };

enum class PlaceKind : std::uint8_t {
    Constant,
    Fixed,     ///< A parameter, or what the prologue works out from parameters.
    Temporary, ///< Written once.
    Local,
    State,  ///< A cell that the host sees too.
    Member, ///< State at an address that is known only at run time. Steps reach it with Load and Store.
};

struct PlaceUse {
    PlaceKind kind = PlaceKind::Temporary;
    bool isNumber = false;
    int cell = 0;
    Bits bits = 0; ///< Of a constant, or of a fixed place for the parameters that the code was written with.

    bool isLocal() const { return kind == PlaceKind::Temporary || kind == PlaceKind::Local; }
};

/// A Branch may go here in place of a label.
constexpr int givingUp = -1;

struct Step {
    Opcode op = Opcode::Move;
    Test test = Test::Equal;
    Place target = Place::None;
    Place a = Place::None;
    Place b = Place::None;
    Place c = Place::None;
    std::int32_t argument = 0;

    bool operator==(const Step&) const = default;
    bool goesToLabel() const { return (op == Opcode::Jump || op == Opcode::Branch) && argument != givingUp; }
    bool goesOn() const { return op != Opcode::Jump && op != Opcode::GiveUp && op != Opcode::Return; }
    bool calls() const { return op == Opcode::Function || op == Opcode::Call || op == Opcode::CallOut; }
};

/// The steps from which to which a local place holds something.
struct Lifetime {
    Place place = Place::None;
    int first = 0;
    int last = 0;
};

/// No routine calls itself, even through others, so its locals need no stack.
struct Routine {
    std::vector<Step> steps;
    int labels = 0;
    std::vector<Lifetime> lifetimes;                ///< By their start.
    std::map<int, std::vector<Place>> keptOverCall; ///< By step.
};

struct Code {
    std::vector<PlaceUse> places;
    std::array<std::unordered_map<Bits, Place>, 2> constants; ///< Whole numbers, and numbers.
    /// Works out the fixed places. It gives up for parameters that would have led to other code.
    Routine prologue;
    std::vector<Routine> routines; ///< Each calls only those before it, and a run starts with the last.
    int cells = 0;                 ///< All of its places lie below this.
    int farthestOffset = 0;        ///< Of any Load or Store.

    const PlaceUse& operator[](Place place) const { return places[static_cast<std::size_t>(place)]; }
};

/// What code calls out to.
class Host {
public:
    virtual ~Host() = default;
    /// False makes the code give up.
    virtual bool callOut(int number) noexcept = 0;
};

inline double numberIn(Bits bits) {
    return std::bit_cast<double>(bits);
}

inline std::int64_t wholeIn(Bits bits) {
    return static_cast<std::int64_t>(bits);
}

Q_ALWAYS_INLINE bool passes(Test test, Bits a, Bits b) {
    switch (test) {
    case Test::Equal:
        return numberIn(a) == numberIn(b);
    case Test::NotEqual:
        return numberIn(a) != numberIn(b);
    case Test::Less:
        return numberIn(a) < numberIn(b);
    case Test::LessOrEqual:
        return numberIn(a) <= numberIn(b);
    case Test::NotLess:
        return !(numberIn(a) < numberIn(b));
    case Test::NotLessOrEqual:
        return !(numberIn(a) <= numberIn(b));
    case Test::EqualWhole:
        return a == b;
    case Test::NotEqualWhole:
        return a != b;
    case Test::LessWhole:
        return wholeIn(a) < wholeIn(b);
    case Test::LessOrEqualWhole:
        break;
    }
    return wholeIn(a) <= wholeIn(b);
}

/// The same comparison or branch, for when its test fails.
Step negated(Step step);

/// For the operations up to ToNumber.
Q_ALWAYS_INLINE Bits calculate(Opcode op, Bits a, Bits b, int argument) {
    const auto asFormulasDo = [a, b](Op same) {
        return std::bit_cast<Bits>(applyArithmetic(same, numberIn(a), numberIn(b)));
    };
    switch (op) {
    case Opcode::Add:
        return std::bit_cast<Bits>(numberIn(a) + numberIn(b));
    case Opcode::Subtract:
        return std::bit_cast<Bits>(numberIn(a) - numberIn(b));
    case Opcode::Multiply:
        return std::bit_cast<Bits>(numberIn(a) * numberIn(b));
    case Opcode::Divide:
        return std::bit_cast<Bits>(numberIn(a) / numberIn(b));
    case Opcode::Min:
        return std::bit_cast<Bits>(std::min(numberIn(a), numberIn(b)));
    case Opcode::Max:
        return std::bit_cast<Bits>(std::max(numberIn(a), numberIn(b)));
    case Opcode::Abs:
        return std::bit_cast<Bits>(std::abs(numberIn(a)));
    case Opcode::Floor:
        return std::bit_cast<Bits>(std::floor(numberIn(a)));
    case Opcode::Ceil:
        return std::bit_cast<Bits>(std::ceil(numberIn(a)));
    case Opcode::Trunc:
        return std::bit_cast<Bits>(std::trunc(numberIn(a)));
    case Opcode::Round:
        return std::bit_cast<Bits>(std::round(numberIn(a)));
    case Opcode::Sqrt:
        return std::bit_cast<Bits>(std::sqrt(numberIn(a)));
    case Opcode::Function:
        return asFormulasDo(static_cast<Op>(argument));
    case Opcode::ToWhole: // Out of range it gives what the processor does.
        return static_cast<Bits>(std::abs(numberIn(a)) < 0x1p63 ? static_cast<std::int64_t>(numberIn(a)) : INT64_MIN);
    case Opcode::AddWhole:
        return a + b;
    case Opcode::SubtractWhole:
        return a - b;
    case Opcode::MultiplyWhole:
        return a * b;
    case Opcode::MinWhole:
        return wholeIn(b) < wholeIn(a) ? b : a;
    case Opcode::MaxWhole:
        return wholeIn(a) < wholeIn(b) ? b : a;
    case Opcode::And:
        return a & b;
    case Opcode::Or:
        return a | b;
    case Opcode::Xor:
        return a ^ b;
    case Opcode::ShiftRight:
        return a >> argument;
    case Opcode::Mix:
        return RandomStream::mix(a + b);
    case Opcode::Unit:
        return std::bit_cast<Bits>(RandomStream::unitOf(a));
    default:
        return std::bit_cast<Bits>(static_cast<double>(wholeIn(a)));
    }
}

} // namespace steelyard::flat
