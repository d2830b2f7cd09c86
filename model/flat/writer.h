#pragma once

#include "model/flat/knowledge.h"

#include <functional>
#include <set>
#include <unordered_map>

namespace steelyard::flat {

/// Thrown when more code is written than was allowed.
struct TooMuchCode : std::exception {};

enum class Label : std::int32_t {};

/// The kind of value that a place holds.
enum class Sort { Number, Whole, Flag };

/// What a call may change of the state.
struct StateWrites {
    bool isAnything = false;
    std::set<int> cells;
    std::set<int> memberOffsets;
};

/// Writes flat code, and works out at once whatever it can from what it has written before. Where no run can get, it
/// writes nothing. symbols.h and control.h put it into C++'s own words.
class Writer {
public:
    /// Symbols on this thread use it for as long as it lives. The host's state takes the first cells.
    Writer(int stateCells, std::size_t mostSteps);
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer();

    static Writer& current();
    /// What has been written becomes the last routine.
    Code finish();

    // Values, which never change. These are in writer_values.cpp.
    Place constant(Bits bits, Sort sort);
    /// The host sets it before the prologue runs. A comparison of parameters is decided now, and checked there.
    Place parameter(Bits bits, Sort sort);
    Place compute(Opcode op, Place a, Place b = Place::None, int argument = 0);
    Place compare(Test test, Place a, Place b);
    Place select(Place condition, Place yes, Place no);
    void requireFinite(Place number);
    std::optional<Bits> knownBits(Place value) const;
    /// Like knownBits(), but it also settles for a parameter as it is now.
    std::optional<Bits> settledBits(Place value);
    bool mayBe(Place whole, std::int64_t value) const;
    void assume(Place whole, ValueSet values);

    // Variables and state. These are in writer_variables.cpp.
    Place variable(Place first, Sort sort);
    void retire(Place variable);
    /// The cell at `offset` from an address that is worked out, or from 0 if there is none. Each cell must always be
    /// reached in the same one of these two ways.
    Place state(Place address, int offset, Sort sort);
    /// Further cells of state, for the code's own use.
    int reserve(int cells);
    Place read(Place variable);
    void write(Place variable, Place value);
    void forget(Place variable) { m_knowledge.forget(variable); }
    // Of an array of state, whose cells state() reaches with no address.
    Place load(int first, Place index, Sort sort);
    void store(int first, int count, Place index, Place value);
    /// A Load or a Scan of cells that never change.
    Place lookUp(Opcode op, Place address, Place other, int argument, Sort sort);

    // Control. These are in writer.cpp.
    bool isReached() const { return m_open.isReached; }
    Label label();
    /// Forwards.
    void jump(Label label);
    void jumpIf(Place flag, bool sense, Label label);
    void bind(Label label);
    void giveUp();
    void giveUpIf(Place flag);
    /// Repeats until `body` jumps out. It may be called several times, and only its last code is kept.
    void loop(const std::function<void()>& body);
    /// `body` is called once for each key, and may use no value of its caller's that is not in the state.
    void call(std::pair<const void*, int> key, const std::function<void()>& body);
    void callOut(int number, const StateWrites& writes);

private:
    struct Origin {
        Step step;                    ///< That gives it, or for a member, that loads it.
        Place variable = Place::None; ///< That it was read from.
        int routine = 0;
        bool isAvailable = true; ///< Every way to the step that is written next has worked it out.
    };

    struct Landing {
        Facts facts;
        int firstJump = -1;
    };

    struct OpenRoutine {
        int number = 0;
        std::vector<Step> steps;
        std::vector<Landing> labels;
        std::vector<std::pair<int, Place>> available; ///< With the steps that give them.
        StateWrites writes;
        bool isReached = true;
    };

    struct StepHash {
        std::size_t operator()(const Step& step) const;
    };

    const PlaceUse& useOf(Place place) const { return m_code[place]; }
    Origin& originOf(Place place) { return m_origins[static_cast<std::size_t>(place)]; }
    bool isFixed(Place place) const { return place == Place::None || useOf(place).kind <= PlaceKind::Fixed; }
    Bits fixedBits(Place place) const { return place == Place::None ? 0 : useOf(place).bits; }
    Place flag(bool value) { return constant(value ? 1 : 0, Sort::Whole); }
    Place addPlace(const PlaceUse& use, ValueSet values, Place holds = Place::None);
    Place simplest(Place value);
    Place operand(Place value);
    std::optional<Place> shortCut(const Step& step);
    Place resultOf(const Step& step, Sort sort, ValueSet values);
    Place newTemporary(Step step, Sort sort, ValueSet values);
    std::optional<bool> outcomeOf(const Step& comparison) const;
    void append(Step step);
    void branch(Place flag, bool sense, int label);
    void learnOutcome(Place flag, const Step& comparison, bool value);
    void arrive(Label label);
    void withdrawFrom(int position);
    void forgetWritten(const StateWrites& writes);
    void noteWrites(const StateWrites& writes);
    Routine closeRoutine();

    Writer* m_outer;
    std::size_t m_stepsLeft;
    Code m_code;
    std::vector<Origin> m_origins; ///< By place.
    Knowledge m_knowledge;
    OpenRoutine m_open;
    int m_routinesOpened = 1;
    std::unordered_map<Bits, Place> m_state;
    std::unordered_map<Step, Place, StepHash> m_results;
    std::map<std::pair<const void*, int>, std::pair<int, StateWrites>> m_routines;
};

} // namespace steelyard::flat
