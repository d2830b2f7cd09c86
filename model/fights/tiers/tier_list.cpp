#include "model/fights/tiers/tier_list.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/simulation/caveats.h"

namespace steelyard {

Method TierList::method() const {
    const bool isExact = std::ranges::all_of(records, [](const RankedRecord& it) { return it.winRate.isExact(); });
    return isExact ? Method::Exact : Method::Sampled;
}

const RankedRecord* TierList::find(const RecordId& id) const {
    const auto found = std::ranges::find(records, id, &RankedRecord::id);
    return found == records.end() ? nullptr : &*found;
}

std::optional<std::size_t> TierList::hardestFor(std::size_t place) const {
    std::optional<std::size_t> hardest;
    for (std::size_t other = 0; place < pairs.size() && other < pairs.size(); ++other) {
        if (other != place && (!hardest || pairs[other][place].value > pairs[*hardest][place].value))
            hardest = other;
    }
    return hardest;
}

std::vector<Counter> TierList::counters() const {
    constexpr double clearWin = 0.6;
    std::vector<Counter> found;
    for (std::size_t winner = 0; winner < pairs.size(); ++winner) {
        for (std::size_t loser = 0; loser < winner; ++loser) {
            const Estimate& rate = pairs[winner][loser];
            if (rate.value >= clearWin && rate.value - rate.margin > 0.5)
                found.push_back({winner, loser, rate});
        }
    }
    // A weak record that beats a strong one says more than two neighbours do.
    std::ranges::stable_sort(found, std::greater(), [this](const Counter& it) {
        return it.winRate.value + records[it.loser].winRate.value - records[it.winner].winRate.value;
    });
    return found;
}

QStringList TierList::explanations() const {
    QStringList sentences;
    if (playsAllPairs)
        sentences << Tr::tr("Each of the %1 has met all the others, from both sides.").arg(records.size());
    else
        sentences << Tr::tr(
                         "Each of the %1 has played %2 matchups against a sample of the others, half from each side. "
                         "Counters and the mix are those among the best %3.")
                         .arg(records.size())
                         .arg(opponents)
                         .arg(pairs.size());
    sentences << (method() == Method::Exact ? Tr::tr("The rates are exact.") : Tr::tr("± gives the 95% interval."));
    if (!leftOut.isEmpty())
        sentences << Tr::tr("Left out: %1.").arg(firstOf(leftOut, 5, "; "));
    if (!caveats.isEmpty())
        sentences << caveatSentence(caveats);
    return sentences;
}

} // namespace steelyard
