#include "model/fights/solve/fight_graph.h"

#include "model/base/cancel.h"
#include "model/fights/engine/run.h"

#include <unordered_map>

namespace steelyard {
namespace {

constexpr std::size_t ordinaryStateWords = 128;

std::uint64_t hashOf(std::span<const StateWord> words) {
    // A sum of products has no chain of steps to wait on.
    std::uint64_t sum = 0;
    std::uint64_t factor = RandomStream::golden;
    for (const StateWord word : words)
        sum += (word ^ (word >> 32)) * (factor += 0x6a09e667f3bcc90a);
    return RandomStream::mix(sum);
}

} // namespace

FightGraph::FightGraph(const FightPlan& plan, double transitionBudget, const StopToken& stop)
    : m_plan(plan), m_fight(plan), m_stop(stop), m_budget(transitionBudget), m_nodes(1), m_states(1), m_index(1024) {
    if (plan.sumsRuns)
        throw beyondExactOdds();
    m_likelyStates = estimateStates();
    // A large state takes longer to step through and more room to keep.
    m_budget *= std::min(1.0, static_cast<double>(ordinaryStateWords) /
                                  static_cast<double>(std::max<std::size_t>(m_words.size(), 1)));
    if (m_likelyStates > m_budget)
        throw beyondExactOdds();
    std::ranges::fill(m_fight.sums(), 0);
    m_sums = sumsThatMove();
    m_fight.attach(m_branches, m_stop);
}

/// Most subjects are no status, and no ability of a given group, and going over their sums would slow every step.
std::vector<double*> FightGraph::sumsThatMove() {
    std::set<double*> sums;
    for (int fighter = 0; fighter < m_fight.fighterCount(); ++fighter) {
        GroupSums<double>& group = m_fight.tallyOf(fighter);
        sums.insert({&group.dealt, &group.taken, &group.healing, &group.kills, &group.hitsToKill, &group.ammo,
                     &group.durability, &group.healthLeft, &group.survivors, &group.timeStanding});
        for (std::size_t subject = 0; subject < m_plan.subjects.size(); ++subject)
            sums.insert(&m_fight.damageBy(fighter, static_cast<Subject>(subject)));
        const FighterType& type = m_fight.typeOf(fighter);
        for (const PlannedStatus& status : type.statuses)
            sums.insert(&m_fight.uptime(fighter, status.status));
        for (const std::vector<PlannedAction>* actions : {&type.actions, &type.defences, &type.reactions}) {
            for (const PlannedAction& action : *actions)
                sums.insert(&m_fight.timesUsed(fighter, action.credit));
        }
    }
    for (int side = 0; side < std::ssize(m_plan.sides); ++side)
        sums.insert({&m_fight.tallyOfSide(side).unhurt, &m_fight.tallyOfSide(side).casualties});
    for (int question = 0; question < std::ssize(m_plan.questions); ++question)
        sums.insert(&m_fight.answersTo(question));
    return {sums.begin(), sums.end()};
}

/// Moves `scale` times what has been tallied into `flat`.
void FightGraph::drain(std::vector<double>& flat, double scale) {
    flat.resize(m_sums.size());
    for (std::size_t index = 0; index < flat.size(); ++index)
        flat[index] += scale * std::exchange(*m_sums[index], 0);
}

/// Chao's estimate, from how many of the states in some trial runs were met once and how many twice. It errs low.
double FightGraph::estimateStates() {
    constexpr int mostVisits = 1500;
    std::unordered_map<std::uint64_t, int> visits;
    SampledChance chance(Seed{}, m_plan.fighters.size());
    m_fight.attach(chance, m_stop);
    for (int run = 0, visit = 0; visit < mostVisits; ++run, ++visit) {
        chance.beginRun(run);
        m_fight.restart();
        beginRun(m_fight);
        for (; visit < mostVisits && !advanceClock(m_fight, m_plan.timeLimit); ++visit) {
            packState(m_fight, m_words);
            ++visits[hashOf(m_words)];
            if (playEvent(m_fight))
                break;
        }
    }
    const auto met = [&visits](int times) {
        return static_cast<double>(
            std::ranges::count_if(visits, [times](const auto& it) { return it.second == times; }));
    };
    return static_cast<double>(visits.size()) + met(1) * std::max(0.0, met(1) - 1) / (2 * (met(2) + 1));
}

int FightGraph::stateOfWords() {
    const auto hash = static_cast<std::uint32_t>(hashOf(m_words));
    const auto slotFor = [this](std::uint32_t wanted, const auto& isSame) -> auto& {
        std::size_t slot = wanted & (m_index.size() - 1);
        while (m_index[slot].second != 0 && (m_index[slot].first != wanted || !isSame(m_index[slot].second)))
            slot = (slot + 1) & (m_index.size() - 1);
        return m_index[slot];
    };
    auto& slot = slotFor(hash, [this](int state) { return m_states[state] == m_words; });
    if (slot.second != 0)
        return slot.second;
    slot = {hash, size()};
    m_nodes.emplace_back();
    m_states.push_back(m_words);
    if (2 * m_nodes.size() > m_index.size()) {
        for (const auto& entry : std::exchange(m_index, decltype(m_index)(4 * m_index.size()))) {
            if (entry.second != 0)
                slotFor(entry.first, [](int) { return false; }) = entry;
        }
    }
    return size() - 1;
}

int FightGraph::hitChangeNow() {
    m_hitChange.clear();
    for (int fighter = 0; fighter < m_fight.fighterCount(); ++fighter) {
        m_hitChange.push_back(m_fight.stateOf(fighter).firstFelledBy == notFelled ? 1 : 0);
        m_hitChange.push_back(m_fight.stateOf(fighter).hitsTaken);
    }
    std::size_t place = 0;
    while (place < hitChanges.size() && !std::equal(m_hitChange.begin(), m_hitChange.end(), hitChanges.data() + place))
        place += m_hitChange.size();
    if (place == hitChanges.size())
        hitChanges.insert(hitChanges.end(), m_hitChange.begin(), m_hitChange.end());
    return static_cast<int>(place);
}

void FightGraph::takeStep(int state, std::vector<std::pair<Ticks, Edge>>& found, Node& node) {
    bool hasEnded = false;
    if (state == start) {
        m_fight.restart();
        beginRun(m_fight);
    } else {
        unpackState(m_fight, m_states[state].data());
        hasEnded = playEvent(m_fight);
    }
    hasEnded = hasEnded || advanceClock(m_fight, never);
    const double odds = m_branches.odds;
    const Ticks delay = m_fight.state().time;
    for (int victim = 0; victim < std::ssize(m_plan.fighters); ++victim) {
        const int killer = m_fight.stateOf(victim).firstFelledBy;
        if (killer == none || killer == notFelled)
            continue;
        if (node.fellings.empty() || node.fellings.back().victim != victim ||
            node.fellings.back().group != m_plan.fighters[killer].group)
            node.fellings.push_back({victim, m_plan.fighters[killer].group});
        node.fellings.back().odds += odds;
    }
    if (hasEnded) {
        endRun(m_fight);
        const FightOutcome outcome = outcomeOf(m_fight);
        const auto known = std::ranges::find(node.exits, outcome, &Exit::outcome);
        (known == node.exits.end() ? node.exits.emplace_back(0, outcome) : *known).odds += odds;
    } else {
        packState(m_fight, m_words);
        found.emplace_back(delay, Edge{odds, stateOfWords(), hitChangeNow()});
    }
    drain(node.tally, odds);
}

/// Gives up as soon as the steps so far show that the rest will not fit. Every state reached has to be followed too.
void FightGraph::countTransition() {
    constexpr int enoughStates = 200;
    const auto spent = static_cast<double>(++transitions);
    const bool canJudge = m_followed >= enoughStates || spent > m_budget / 30;
    if (spent > m_budget ||
        (canJudge && std::max<double>(m_likelyStates, size()) * spent > 1.5 * m_budget * m_followed))
        throw beyondExactOdds();
}

const FightGraph::Node& FightGraph::follow(int state) {
    if (m_nodes[state].isFollowed)
        return m_nodes[state];
    throwIfCancelled(m_stop);
    ++m_followed;
    Node node{.isFollowed = true};
    std::vector<std::pair<Ticks, Edge>> found;
    found.reserve(32);
    do {
        countTransition();
        takeStep(state, found, node);
    } while (m_branches.next());

    std::ranges::sort(
        found, {}, [](const auto& it) { return std::tuple(it.first, it.second.to, it.second.hits, it.second.odds); });
    for (const auto& [delay, edge] : found) {
        if (node.bundles.empty() || node.bundles.back().delay != delay)
            node.bundles.push_back({delay, edges.size(), edges.size()});
        Bundle& bundle = node.bundles.back();
        if (bundle.last > bundle.first && edges.back().to == edge.to && edges.back().hits == edge.hits)
            edges.back().odds += edge.odds;
        else
            edges.push_back(edge);
        bundle.last = edges.size();
    }
    return m_nodes[state] = std::move(node);
}

void FightGraph::addTimeOut(int state, Ticks early, double odds) {
    unpackState(m_fight, m_states[state].data());
    setTime(m_fight, -early);
    m_fight.state().ending = FightEnding::TimeLimit;
    endRun(m_fight);
    drain(m_total, odds);
}

void FightGraph::addVisits(int state, double visits) {
    const std::vector<double>& step = m_nodes[state].tally;
    m_total.resize(m_sums.size());
    for (std::size_t index = 0; index < step.size(); ++index)
        m_total[index] += visits * step[index];
}

void FightGraph::addTotalTo(Tally& tally) {
    m_fight.setTally(tally);
    for (std::size_t index = 0; index < m_total.size(); ++index)
        *m_sums[index] += m_total[index];
    m_fight.copyTallyTo(tally);
}

} // namespace steelyard
