#include "model/fights/solve/compiled_fights.h"

namespace steelyard {
namespace {

constexpr std::size_t mostCodesKept = 4;
/// Beyond this, compiling takes too long to wait for, and the code outgrows the processor's caches.
constexpr std::int64_t mostCodeSteps = 400'000;
/// Writing a step of code takes about as long as playing this many steps of a fight without.
constexpr std::int64_t stepsPerCodeStep = 6;
constexpr std::int64_t leastWork = 20'000;

/// Mostly within a factor of two. Without it, an attempt that runs out of steps costs more than the whole job.
std::int64_t likelyCodeSteps(const FightPlan& plan) {
    constexpr std::int64_t stepsPerInstruction = 16;
    std::int64_t instructions = 0;
    for (const std::shared_ptr<const Program>& program : plan.code.programs)
        instructions += std::ssize(program->code);
    return std::min(mostCodeSteps, stepsPerInstruction * instructions);
}

FightCode asFarAs(Engine engine, FightCode code) {
    if (engine == Engine::Interpreted)
        code.backEnd = BackEnd::Interpreter;
    return code;
}

} // namespace

CompiledFights& CompiledFights::of(const FightPlan& plan) {
    CodeSlot& slot = *plan.compiled;
    std::call_once(slot.isFilled, [&slot] { slot.codes = std::make_shared<CompiledFights>(); });
    return *slot.codes;
}

bool CompiledFights::lend(FightPlayer& player, Engine engine) const {
    if (engine >= Engine::Direct)
        return false;
    std::unique_lock lock(m_mutex);
    const std::vector<FightCode> codes = m_codes;
    lock.unlock();
    return std::ranges::any_of(codes, [&](const FightCode& code) { return player.use(asFarAs(engine, code)); });
}

bool CompiledFights::provide(FightPlayer& player, const FightPlan& plan, Engine engine, std::int64_t steps) {
    const std::int64_t work = engine == Engine::Fastest ? m_stepsPlayed + steps : mostCodeSteps * stepsPerCodeStep;
    const std::int64_t allowed = std::min(3 * work / stepsPerCodeStep, mostCodeSteps);
    // While another thread compiles, this one plays on.
    const std::unique_lock compiling(m_compiling, std::try_to_lock);
    if (lend(player, engine))
        return true;
    if (engine >= Engine::Direct || !compiling || allowed < 3 * m_stepsRefused ||
        work < std::max(leastWork, likelyCodeSteps(plan) * stepsPerCodeStep))
        return false;
    const std::shared_ptr<const CompiledFight> compiled = CompiledFight::of(plan, allowed, player.stop());
    m_timesCompiled += compiled ? 1 : 0;
    for (const BackEnd backEnd : {BackEnd::Native, BackEnd::Interpreter}) {
        if (!compiled || !compiled->has(backEnd) || !player.use({compiled, backEnd}) || !player.agreesWithEngine())
            continue;
        const std::scoped_lock lock(m_mutex);
        m_codes.insert(m_codes.begin(), player.code());
        m_codes.resize(std::min(m_codes.size(), mostCodesKept));
        m_stepsPlayed = 0;
        return player.use(asFarAs(engine, player.code()));
    }
    m_stepsRefused = compiled ? mostCodeSteps : allowed;
    player.use({});
    return false;
}

} // namespace steelyard
