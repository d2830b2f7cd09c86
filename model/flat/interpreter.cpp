#include "model/flat/interpreter.h"

namespace steelyard::flat {

struct RunOfCode {
    Host& host;
    Bits limit = 0; ///< Of addresses.
    bool hasGivenUp = false;
};

/// Carries out one step or a few, and gives the next. Null ends the routine.
using Handler = const DecodedStep* (*)(const DecodedStep*, Memory, RunOfCode&);

/// With cells for places, and distances for labels and routines.
struct DecodedStep {
    Handler handler = nullptr;
    std::uint32_t target = 0;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::int32_t argument = 0; ///< For Select, its condition, and for Compare, its test.
};

namespace {

/// An opcode, or for a branch its test, so that a branch takes one dispatch and not two.
enum class Key : int {};

constexpr Key keyOf(Opcode op) {
    return static_cast<Key>(op);
}

constexpr Key keyOf(Test test) {
    return static_cast<Key>(static_cast<int>(Opcode::Return) + 1 + static_cast<int>(test));
}

constexpr int keyCount = static_cast<int>(keyOf(Test::LessOrEqualWhole)) + 1;

void runRoutine(const DecodedStep* step, Memory memory, RunOfCode& run) {
    while (step)
        step = step->handler(step, memory, run);
}

/// For a step that is no jump. False if the code gives up.
template <Opcode Code>
Q_ALWAYS_INLINE bool perform(const DecodedStep& step, Memory memory, RunOfCode& run) {
    Bits a = memory.get(step.a);
    if constexpr (Code <= Opcode::ToNumber) {
        memory.set(step.target, calculate(Code, a, memory.get(step.b), step.argument));
    } else if constexpr (Code == Opcode::Compare) {
        memory.set(step.target, passes(static_cast<Test>(step.argument), a, memory.get(step.b)) ? 1 : 0);
    } else if constexpr (Code == Opcode::Select) {
        memory.set(step.target, memory.get(step.argument) != 0 ? a : memory.get(step.b));
    } else if constexpr (Code == Opcode::Move) {
        memory.set(step.target, a);
    } else if constexpr (Code >= Opcode::Load && Code <= Opcode::Scan) {
        while (Code == Opcode::Scan && a < run.limit && memory.get(a) < memory.get(step.b))
            a += step.argument;
        if (a >= run.limit)
            return false;
        if constexpr (Code == Opcode::Store)
            memory.set(a + step.argument, memory.get(step.b));
        else
            memory.set(step.target, Code == Opcode::Scan ? a : memory.get(a + step.argument));
    } else if constexpr (Code == Opcode::RequireFinite) {
        return std::isfinite(numberIn(a));
    } else if constexpr (Code == Opcode::Call) {
        runRoutine(&step + step.argument, memory, run);
        return !run.hasGivenUp;
    } else {
        return Code == Opcode::CallOut && run.host.callOut(step.argument);
    }
    return true;
}

template <Key First, Key... Rest>
Q_ALWAYS_INLINE const DecodedStep* performAll(const DecodedStep* step, Memory memory, RunOfCode& run) {
    if constexpr (First == keyOf(Opcode::Jump)) {
        return step + step->argument;
    } else if constexpr (First == keyOf(Opcode::Return)) {
        return nullptr;
    } else if constexpr (First > keyOf(Opcode::Return)) {
        constexpr auto test = static_cast<Test>(static_cast<int>(First) - static_cast<int>(keyOf(Test::Equal)));
        if (passes(test, memory.get(step->a), memory.get(step->b)))
            return step + step->argument;
    } else if (!perform<static_cast<Opcode>(First)>(*step, memory, run)) [[unlikely]] {
        run.hasGivenUp = true;
        return nullptr;
    }
    if constexpr (sizeof...(Rest) > 0)
        return performAll<Rest...>(step + 1, memory, run);
    else
        return step + 1;
}

template <Key... Keys>
const DecodedStep* handle(const DecodedStep* step, Memory memory, RunOfCode& run) {
    return performAll<Keys...>(step, memory, run);
}

// Finding the next handler costs more than most steps do. So each pair of common steps has one handler, and so has each
// such pair after a move, which is the commonest by far.
constexpr std::array commonKeys{
    keyOf(Opcode::Move),          keyOf(Opcode::Add),      keyOf(Opcode::Subtract),    keyOf(Opcode::Multiply),
    keyOf(Opcode::Divide),        keyOf(Opcode::Min),      keyOf(Opcode::Max),         keyOf(Opcode::AddWhole),
    keyOf(Opcode::MultiplyWhole), keyOf(Opcode::MinWhole), keyOf(Opcode::ShiftRight),  keyOf(Opcode::Mix),
    keyOf(Opcode::Unit),          keyOf(Opcode::ToNumber), keyOf(Opcode::Load),        keyOf(Opcode::RequireFinite),
    keyOf(Opcode::Jump),          keyOf(Test::Equal),      keyOf(Test::Less),          keyOf(Test::NotLess),
    keyOf(Test::NotLessOrEqual),  keyOf(Test::EqualWhole), keyOf(Test::NotEqualWhole), keyOf(Test::LessWhole),
    keyOf(Test::LessOrEqualWhole)};
constexpr std::size_t commonCount = commonKeys.size();

template <std::size_t... Number>
constexpr std::array<Handler, sizeof...(Number)> singleHandlers(std::index_sequence<Number...> /*numbers*/) {
    return {handle<static_cast<Key>(Number)>...};
}

template <Key... Before, std::size_t... Pair>
constexpr std::array<Handler, sizeof...(Pair)> pairHandlers(std::index_sequence<Pair...> /*pairs*/) {
    return {handle<Before..., commonKeys[Pair / commonCount], commonKeys[Pair % commonCount]>...};
}

/// For the first of these steps, and as many after it as can share it.
Handler handlerFor(std::span<const Key> keys) {
    static constexpr auto singles = singleHandlers(std::make_index_sequence<keyCount>());
    static constexpr auto pairs = pairHandlers<>(std::make_index_sequence<commonCount * commonCount>());
    static constexpr auto afterMoves =
        pairHandlers<keyOf(Opcode::Move)>(std::make_index_sequence<commonCount * commonCount>());
    const auto placeOf = [keys](std::size_t index) -> std::size_t {
        return index < keys.size() ? std::ranges::find(commonKeys, keys[index]) - commonKeys.begin() : commonCount;
    };
    if (placeOf(0) == commonCount || placeOf(1) == commonCount)
        return singles[static_cast<std::size_t>(keys.front())];
    if (keys.front() == keyOf(Opcode::Move) && placeOf(2) < commonCount)
        return afterMoves[placeOf(1) * commonCount + placeOf(2)];
    return pairs[placeOf(0) * commonCount + placeOf(1)];
}

} // namespace

Interpreter::Interpreter(const Code& code, std::span<const Routine> routines)
    : m_steps(1), m_farthestOffset(code.farthestOffset) {
    const auto cellOf = [&code](Place place) -> std::uint32_t { return place == Place::None ? 0 : code[place].cell; };
    std::vector<Key> keys{keyOf(Opcode::GiveUp)};
    std::vector<int> starts;
    for (const Routine& routine : routines) {
        int next = starts.emplace_back(m_start = m_steps.size());
        std::vector<int> landings(routine.labels);
        for (const Step& step : routine.steps) {
            if (step.op == Opcode::Label)
                landings[step.argument] = next;
            else
                ++next;
        }
        for (const Step& step : routine.steps) {
            if (step.op == Opcode::Label)
                continue;
            const auto here = static_cast<int>(m_steps.size());
            int argument = step.op == Opcode::Compare ? static_cast<int>(step.test) : step.argument;
            if (step.op == Opcode::Jump || step.op == Opcode::Branch)
                argument = (step.goesToLabel() ? landings[argument] : 0) - here;
            else if (step.op == Opcode::Call)
                argument = starts[argument] - here;
            else if (step.op == Opcode::Select)
                argument = code[step.c].cell;
            m_steps.push_back({nullptr, cellOf(step.target), cellOf(step.a), cellOf(step.b), argument});
            keys.push_back(step.op == Opcode::Branch ? keyOf(step.test) : keyOf(step.op));
        }
    }
    for (std::size_t position = 0; position < keys.size(); ++position)
        m_steps[position].handler = handlerFor(std::span(keys).subspan(position));
}

Interpreter::~Interpreter() = default;

bool Interpreter::run(const Memory& memory, Host& host) const {
    RunOfCode run{host, memory.size() - m_farthestOffset};
    runRoutine(&m_steps[m_start], memory, run);
    return !run.hasGivenUp;
}

} // namespace steelyard::flat
