#pragma once

#include "model/fights/solve/packed_state.h"
#include "model/formula/branches.h"

namespace steelyard {

/// Every state that a fight can reach, and the odds of going from each to the next, found by playing the general engine
/// down every branch of every draw. The clock is no part of a state. States are followed up as they are asked for.
class FightGraph {
public:
    static constexpr int start = 0;

    struct Edge {
        double odds = 0;
        int to = 0;
        int hits = 0; ///< Its place in `hitChanges`.
    };
    /// The edges of one state that take the same time.
    struct Bundle {
        Ticks delay{};
        std::size_t first = 0;
        std::size_t last = 0;
    };
    struct Exit {
        double odds = 0;
        FightOutcome outcome; ///< Its duration counts from the state.
    };
    /// The odds that a fighter is felled by a member of a group.
    struct Felling {
        int victim = 0;
        int group = 0;
        double odds = 0;
    };
    struct Node {
        std::vector<Bundle> bundles;
        std::vector<Exit> exits;
        std::vector<Felling> fellings;
        std::vector<double> tally; ///< What the step adds on average, flattened.
        bool isFollowed = false;
    };

    /// Throws Failure if a few trial runs show that the states will not fit the budget.
    FightGraph(const FightPlan& plan, double transitionBudget, const StopToken& stop);

    int size() const { return static_cast<int>(m_nodes.size()); }
    /// Throws Failure and Cancelled. The reference lasts until the next call.
    const Node& follow(int state);
    const Node& node(int state) const { return m_nodes[state]; }
    /// Adds to the total what is counted when time runs out in a state, `early` before its event.
    void addTimeOut(int state, Ticks early, double odds);
    /// Adds to the total what a state's step counts.
    void addVisits(int state, double visits);
    void addTotalTo(Tally& tally);

    std::vector<Edge> edges;
    /// The hits that a fighter has taken are a statistic, so they stay out of the state. For each fighter an entry has
    /// two numbers: whether its count is kept, and what is added to it.
    std::vector<double> hitChanges;
    std::int64_t transitions = 0;

private:
    std::vector<double*> sumsThatMove();
    void drain(std::vector<double>& flat, double scale);
    double estimateStates();
    void countTransition();
    void takeStep(int state, std::vector<std::pair<Ticks, Edge>>& found, Node& node);
    int stateOfWords();
    int hitChangeNow();

    const FightPlan& m_plan;
    Fight m_fight;
    Branches m_branches;
    const StopToken& m_stop;
    std::vector<double*> m_sums; ///< In the fight, in the order in which they are flattened.
    std::vector<double> m_total;
    double m_budget;
    double m_likelyStates = 0;
    int m_followed = 0;
    std::vector<Node> m_nodes;
    std::vector<StateWord> m_words; ///< The state that has just been reached.
    /// Apart, since one block of large states would be copied whenever it grew.
    std::vector<std::vector<StateWord>> m_states;
    std::vector<std::pair<std::uint32_t, int>> m_index; ///< Open addressing: a hash and its state, or 0.
    std::vector<double> m_hitChange;
};

} // namespace steelyard
