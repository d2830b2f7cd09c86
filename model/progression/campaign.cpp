#include "model/progression/campaign.h"

#include "model/base/number_text.h"
#include "model/combat/fight.h"

namespace steelyard {

QString Campaign::keyOf(const PlannedPiece& piece) const {
    return m_plan[piece.item].path.text() + m_plan[piece.slot].path.text() + (piece.stock == none ? u'w' : u'p');
}

void Campaign::carryIn() {
    const Make& unused = m_fight->plan.makes.front();
    Make& player = m_plan.makes.front();
    for (std::size_t index = 0; index < player.pieces.size(); ++index) {
        PlannedPiece& piece = player.pieces[index] = unused.pieces[index];
        if (const auto carried = m_pieces.constFind(keyOf(piece)); !piece.isNew && carried != m_pieces.cend()) {
            piece.fresh = carried->state;
            piece.start = carried->isGone ? Whereabouts::Gone : piece.start;
        }
    }
    for (std::size_t stock = 0; stock < m_plan.stocks.size(); ++stock) {
        const std::size_t at = m_plan.firstStock + stock;
        if (!m_stocks.contains(m_plan.stocks[stock]))
            m_stocks.insert(m_plan.stocks[stock], unused.frame[at]);
        player.frame[at] = m_stocks[m_plan.stocks[stock]];
    }
    const std::size_t firstPity = m_plan.firstStock + m_plan.stocks.size();
    for (std::size_t pity = 0; pity < m_plan.pities.size(); ++pity)
        player.frame[firstPity + pity] = m_pities.value(m_plan.pities[pity]);
}

FightResult Campaign::play(const std::shared_ptr<const CampaignFight>& planned) {
    if (std::exchange(m_fight, planned) != planned)
        m_plan = planned->plan;
    carryIn();
    Fight fight(m_plan);
    SampledChance chance(m_builds.seed(), m_plan.fighters.size());
    chance.beginRun(((m_player + 1) << 32) + m_fights++);
    FightResult result(m_plan.outline());
    result.runs = 1;
    result.isExact = true;
    const FightOutcome outcome = fight.play(chance, result.batches.emplace_back(m_plan), m_builds.stop());
    result.count(outcome, 1);
    m_hasVaried = m_hasVaried || chance.hasVaried();

    const Make& player = m_plan.makes.front();
    for (std::size_t stock = 0; stock < m_plan.stocks.size(); ++stock)
        m_stocks[m_plan.stocks[stock]] = fight.frameOf(0)[m_plan.firstStock + stock];
    for (std::size_t pity = 0; pity < m_plan.pities.size(); ++pity)
        m_pities[m_plan.pities[pity]] = fight.frameOf(0)[m_plan.firstStock + m_plan.stocks.size() + pity];
    for (std::size_t index = 0; index < player.pieces.size(); ++index) {
        const PlannedPiece& piece = player.pieces[index];
        const PieceState& after = fight.piecesOf(0)[index];
        if (piece.isNew)
            continue;
        Carried carried{after.container, after.where == Whereabouts::Gone};
        if (piece.stock != none) {
            // It goes back into the bag. If it was used up, the next one is new.
            double& stock = m_stocks[m_plan.stocks[piece.stock]];
            stock += carried.isGone ? 0 : 1;
            const bool isUsedUp = carried.isGone && stock < player.frame[m_plan.firstStock + piece.stock];
            carried = {isUsedUp ? m_fight->plan.makes.front().pieces[index].fresh : after.container};
        }
        m_pieces.insert(keyOf(piece), carried);
    }
    return result;
}

double Campaign::winChance() const {
    const Make& player = m_plan.makes.front();
    QStringList state{m_fight->key};
    for (const PlannedPiece& piece : player.pieces) {
        for (const double number : {piece.fresh.durability.now, piece.fresh.ammo.now, piece.fresh.shield.now,
                                    piece.fresh.timeLeft, static_cast<double>(piece.start)})
            state << numberText(number);
    }
    for (std::size_t stock = 0; stock < m_plan.stocks.size() + m_plan.pities.size(); ++stock)
        state << numberText(player.frame[m_plan.firstStock + stock]);
    return m_builds.winChance(m_plan, state.join(u' '));
}

bool Campaign::store(const RecordId& item, double count) {
    if (!m_stocks.contains(item) ||
        std::ranges::count(m_builds.habits().supplies, item, &std::pair<RecordId, double>::first) == 0)
        return false;
    m_stocks[item] += count;
    return true;
}

void Campaign::recover(const Build& build) {
    const Habits& habits = m_builds.habits();
    const std::vector<PlannedPiece>& pieces = m_fight->plan.makes.front().pieces;
    const auto eachCarried = [&](const std::function<void(std::size_t, Carried&)>& work) {
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            if (!pieces[index].isNew)
                work(index, m_pieces[keyOf(pieces[index])]);
        }
    };
    const auto reload = [&](std::size_t index, Carried& carried) {
        if (const int stock = pieces[index].ammoStock; stock != none && !carried.isGone)
            m_stocks[m_plan.stocks[stock]] -= carried.state.ammo.restore(std::floor(m_stocks[m_plan.stocks[stock]]));
    };
    eachCarried([&](std::size_t index, Carried& carried) {
        Gauge& durability = carried.state.durability;
        if (habits.repairBelow && !carried.isGone && durability.now < *habits.repairBelow * durability.max)
            durability.restore(
                m_purse.buy(Flow::Repairs, durability.max - durability.now, m_fight->repairPrices[index], false));
    });
    eachCarried(reload);
    for (const auto& supply : habits.supplies) {
        const RecordId& item = supply.first;
        const double price = m_builds.judge(build, {item}).price;
        eachCarried([&](std::size_t index, Carried& carried) {
            if (carried.isGone && m_plan[pieces[index].item].path.record == item &&
                m_purse.buy(Flow::Supplies, 1, price) > 0)
                carried = {m_fight->brandNew[index]};
        });
        if (m_stocks.contains(item))
            m_stocks[item] += m_purse.buy(Flow::Supplies, supply.second - m_stocks[item], price);
    }
    eachCarried(reload);
}

} // namespace steelyard
