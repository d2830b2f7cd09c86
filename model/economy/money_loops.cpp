#include "model/economy/money_loops.h"

#include "model/base/cancel.h"

namespace steelyard {
namespace {

std::vector<Trade> allTrades(Environment& environment) {
    std::vector<Trade> trades;
    QSet<RecordId> materials;
    for (const RecordId& recipe : builtInMembers(environment, tables::recipes)) {
        trades.push_back(planRecipe(environment, recipe));
        for (const auto& [resource, amount] : trades.back().takes) {
            if (resource.table == tables::items)
                materials.insert(resource.record);
        }
    }
    for (const RecordId& item : environment.finishedMembers(tables::items)) {
        const std::optional<Trade> selling = sellingOf(environment, item);
        const std::optional<Trade> buying =
            selling || materials.contains(item) ? buyingOf(environment, item) : std::nullopt;
        for (const std::optional<Trade>& trade : {buying, selling}) {
            if (trade)
                trades.push_back(*trade);
        }
    }
    return trades;
}

/// Prices everything in one resource: what it takes at least to get each thing, and what each brings at most.
class Market {
public:
    Market(const std::vector<Trade>& trades, Path base, const StopToken& stop)
        : m_trades(trades), m_base(std::move(base)) {
        for (const Trade& trade : trades) {
            if (trade.kind == Trade::Kind::Sell)
                m_sales.insert(trade.source, amountOf(trade.gives, m_base));
        }
        m_offers.insert(m_base, {1, nullptr});
        // Things that multiply, such as seeds, get cheaper with every round.
        constexpr int mostRounds = 200;
        for (int round = 0; round < mostRounds && lowerPrices(); ++round)
            throwIfCancelled(stop);
    }

    /// Of one turn of a trade, for one of the things that it gives. The others are sold. Nothing if a material cannot
    /// be had.
    std::optional<double> costOf(const Trade& trade, const Path& wanted) const {
        double cost = 0;
        for (const auto& [resource, amount] : trade.takes) {
            const auto offer = m_offers.constFind(resource);
            if (offer == m_offers.constEnd())
                return std::nullopt;
            cost += amount * offer->price;
        }
        for (const auto& [resource, amount] : trade.gives) {
            if (resource != wanted)
                cost -= amount * trade.chance * (resource == m_base ? 1 : m_sales.value(resource));
        }
        return cost;
    }

    /// Adds the trades that lead to it, and then itself.
    void addSteps(const Trade& trade, std::vector<const Trade*>& steps, QSet<const Trade*>& seen) const {
        seen.insert(&trade);
        for (const auto& [resource, amount] : trade.takes) {
            if (const Trade* source = m_offers.value(resource).source; source && !seen.contains(source))
                addSteps(*source, steps, seen);
        }
        steps.push_back(&trade);
    }

private:
    struct Offer {
        double price = 0;
        const Trade* source = nullptr;
    };

    bool lowerPrices() {
        bool hasFallen = false;
        for (const Trade& trade : m_trades) {
            for (const auto& [resource, amount] : trade.gives) {
                const std::optional<double> cost =
                    resource == m_base || trade.chance <= 0 ? std::nullopt : costOf(trade, resource);
                const double price = std::max(0.0, cost.value_or(0)) / (amount * trade.chance);
                if (cost && (!m_offers.contains(resource) || price < m_offers[resource].price * (1 - 1e-9))) {
                    m_offers.insert(resource, {price, &trade});
                    hasFallen = true;
                }
            }
        }
        return hasFallen;
    }

    const std::vector<Trade>& m_trades;
    Path m_base;
    QHash<Path, Offer> m_offers;
    QHash<Path, double> m_sales;
};

/// Every currency, and the items that recipes both use and make but that nothing else prices.
std::vector<Path> basesOf(const std::vector<Trade>& trades) {
    QSet<Path> used;
    QSet<Path> bought;
    for (const Trade& trade : trades) {
        for (const auto& [resource, amount] : trade.kind == Trade::Kind::Craft ? trade.takes : Amounts())
            used.insert(resource);
        if (trade.kind == Trade::Kind::Buy)
            bought.insert(trade.source);
    }
    std::vector<Path> bases;
    for (const Trade& trade : trades) {
        for (const auto& [resource, amount] : trade.gives) {
            const bool isBase =
                resource.table != tables::items || (used.contains(resource) && !bought.contains(resource));
            if (isBase && std::ranges::count(bases, resource) == 0)
                bases.push_back(resource);
        }
    }
    std::ranges::stable_partition(bases, [](const Path& it) { return it.table != tables::items; });
    return bases;
}

QString loopSentence(Environment& environment, const MoneyLoop& loop) {
    QStringList steps;
    for (const Trade& step : loop.steps) {
        const QString name = environment.title(step.source.table, step.source.record);
        if (step.kind == Trade::Kind::Craft)
            steps << Tr::tr("make %1").arg(name);
        else
            steps << (step.kind == Trade::Kind::Buy ? Tr::tr("buy %1") : Tr::tr("sell %1")).arg(name);
    }
    return Tr::tr("A loop gains %1 each time round: %2. It costs %3 and brings %4.")
        .arg(amountsText(environment, {Amount{loop.resource, loop.takings - loop.cost}}), steps.join(", "),
             roundedText(loop.cost, 4), roundedText(loop.takings, 4));
}

} // namespace

std::vector<MoneyLoop> findMoneyLoops(Environment& environment, const StopToken& stop) {
    const std::vector<Trade> trades = allTrades(environment);
    std::vector<MoneyLoop> loops;
    QSet<const Trade*> closers;
    for (const Path& base : basesOf(trades)) {
        const Market market(trades, base, stop);
        // A loop through several bases is told once, in the first.
        const QSet<const Trade*> told = closers;
        for (const Trade& trade : trades) {
            const double takings = amountOf(trade.gives, base) * trade.chance;
            const std::optional<double> cost = takings > 0 ? market.costOf(trade, base) : std::nullopt;
            if (!cost || *cost >= takings * (1 - 1e-9))
                continue;
            std::vector<const Trade*> steps;
            QSet<const Trade*> seen;
            market.addSteps(trade, steps, seen);
            if (seen.intersects(told))
                continue;
            MoneyLoop loop{base, *cost, takings, {}, trade.source};
            for (const Trade* step : steps) {
                loop.steps.push_back(*step);
                loop.place = step->kind == Trade::Kind::Craft ? step->source : loop.place;
            }
            loop.sentence = loopSentence(environment, loop);
            loops.push_back(std::move(loop));
            closers.insert(&trade);
        }
    }
    return loops;
}

} // namespace steelyard
