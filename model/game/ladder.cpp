#include "model/game/ladder.h"

#include "model/base/numbering.h"

namespace steelyard {
namespace {

using CostOfTry = std::function<double(const Ladder::Rung&, bool breaks)>;

Failure tooManyLadderStates() {
    return {ErrorKind::Limit, Tr::tr("this ladder's pity has too many states for exact odds")};
}

Chain chainUpTo(const Ladder& ladder, int level, const CostOfTry& costOf) {
    constexpr std::size_t mostStates = 200'000;
    if (level == 0)
        return {{ChainMove{1, ChainMove::done, 0}}};
    Chain chain;
    for (Numbering states(LadderState{}); chain.size() < states.size();) {
        const LadderState state = states[chain.size()];
        std::vector<ChainMove> moves;
        for (const LadderOutcome& outcome : ladder.outcomes(state))
            moves.push_back({outcome.probability,
                             outcome.after.level == level ? ChainMove::done : states.numberOf(outcome.after),
                             costOf(ladder.rungs[state.level], outcome.breaks)});
        chain.push_back(std::move(moves));
        if (chain.size() > mostStates)
            throw tooManyLadderStates();
    }
    return chain;
}

template <typename T>
T solvedLadder(std::optional<T> answer) {
    if (!answer)
        throw tooManyLadderStates();
    return std::move(*answer);
}

double oneTry(const Ladder::Rung& /*rung*/, bool /*breaks*/) {
    return 1;
}

CostOfTry spendingOf(const Path& resource) {
    return [resource](const Ladder::Rung& rung, bool breaks) {
        return amountOf(rung.cost, resource) + (breaks ? amountOf(rung.breakCost, resource) : 0);
    };
}

int failuresUntilCertain(const Ladder::Rung& rung) {
    const double byRising = rung.risesBy > 0 ? std::ceil((1 - rung.chance) / rung.risesBy) : HUGE_VAL;
    const double needed = std::min(byRising, rung.guarantee > 0 ? rung.guarantee - 1 : HUGE_VAL);
    return std::isfinite(needed) ? static_cast<int>(std::min(needed, 1e9)) : 0;
}

} // namespace

std::vector<LadderOutcome> Ladder::outcomes(LadderState state) const {
    const Rung& rung = rungs[state.level];
    const double risen = rung.chance + rung.risesBy * state.failures;
    const bool isCertain = (rung.guarantee > 0 && state.failures + 1 >= rung.guarantee) || risen > 1 - 1e-12;
    const double failure = isCertain ? 0 : 1 - risen;
    const double breaks = rung.onFailure == OnFailure::Break ? 1 : rung.breakShare;
    LadderState failed{state.level, std::min(state.failures + 1, mostFailures)};
    if (rung.onFailure == OnFailure::Drop)
        failed.level = std::max(0, state.level - 1);
    else if (rung.onFailure == OnFailure::Reset)
        failed.level = 0;
    std::vector<LadderOutcome> all{{isCertain ? 1 : risen, LadderState{state.level + 1}},
                                   {failure * (1 - breaks), failed},
                                   {failure * breaks, LadderState{}, true}};
    std::erase_if(all, [](const LadderOutcome& outcome) { return outcome.probability <= 0; });
    return all;
}

std::vector<Path> Ladder::resources(int level) const {
    Amounts all;
    for (const Rung& rung : std::span(rungs).first(level)) {
        addAmounts(all, rung.cost);
        addAmounts(all, rung.breakCost);
    }
    std::vector<Path> paths;
    std::ranges::transform(all, std::back_inserter(paths), &Amount::resource);
    return paths;
}

Wait Ladder::tries(int level, const StopToken& stop) const {
    return solvedLadder(waitOf(chainUpTo(*this, level, oneTry), stop));
}

Wait Ladder::cost(int level, const Path& resource, const StopToken& stop) const {
    return solvedLadder(waitOf(chainUpTo(*this, level, spendingOf(resource)), stop));
}

double Ladder::meanTries(int level) const {
    return solvedLadder(meanCost(chainUpTo(*this, level, oneTry)));
}

double Ladder::meanSpent(int level, const Path& resource) const {
    return solvedLadder(meanCost(chainUpTo(*this, level, spendingOf(resource))));
}

double Ladder::meanBreaks(int level) const {
    return solvedLadder(meanCost(chainUpTo(*this, level, [](const Rung&, bool breaks) { return breaks ? 1 : 0; })));
}

Ladder planLadder(Environment& environment, const RecordId& upgrade) {
    const auto record = environment.record<UpgradeFields>(upgrade);
    Ladder ladder;
    for (const auto& stored : record[&UpgradeFields::ladder].entries()) {
        Ladder::Rung rung{.chance = fixedNumberOr(stored[&RungFields::chance], 1),
                          .onFailure = stored[&RungFields::onFailure],
                          .breakShare = fixedNumberOr(stored[&RungFields::breakShare], 0),
                          .risesBy = fixedNumberOr(stored[&RungFields::risesBy], 0),
                          .guarantee = static_cast<int>(stored[&RungFields::guarantee].optional().value_or(0)),
                          .cost = costOf(environment, stored)};
        if (rung.onFailure == OnFailure::Break || rung.breakShare > 0)
            addAmount(rung.breakCost, currencyOrMoney(environment, stored[&RungFields::currency]),
                      fixedNumberOr(record[&UpgradeFields::breakPrice], 0));
        ladder.mostFailures = std::max(ladder.mostFailures, failuresUntilCertain(rung));
        ladder.rungs.push_back(std::move(rung));
    }
    return ladder;
}

} // namespace steelyard
