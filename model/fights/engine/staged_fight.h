#pragma once

#include "model/fights/engine/fight.h"

#include <deque>

namespace steelyard {

/// What a compiled fight takes from its plan's numbers, and so can be given anew.
struct FightParameters {
    struct PlanNumber {
        flat::Place place = flat::Place::None;
        NumberId id{};
    };

    /// A constant in a program that follows from the project's numbers.
    struct ProgramNumber {
        flat::Place place = flat::Place::None;
        int program = 0;
        Register source{};
    };

    /// In memory, a guide gives the row to scan from for the top bits of a draw. A row is a bound and its values.
    struct Table {
        flat::Place address = flat::Place::None;
        int program = 0;
        bool isOfBlows = false;
        int guideBits = 0;

        const OutcomeTable& in(const FightPlan& plan) const { return *(isOfBlows ? plan.blows : plan.tables)[program]; }
    };

    std::vector<PlanNumber> numbers;
    std::vector<ProgramNumber> constants;
    std::vector<Table> tables;
    std::set<int> programs; ///< Those whose code has been written out.
    /// The cells that never change, by the first of each row.
    std::map<int, std::vector<int>> directories;
};

/// Stands in for a Fight in the engine's templates, which then write the flat code of a run and do not play it.
class StagedFight : public FightParts<StagedFight> {
public:
    struct RuleValue {
        flat::Symbol<double> value;
        std::nullptr_t machine = nullptr;
        std::vector<flat::Symbol<double>> outputs;

        /// There are none where no run gets.
        flat::Symbol<double> output(std::size_t index) const { return outputs.empty() ? 0 : outputs[index]; }
    };

    /// Compiled runs are never watched, so this takes the members of a FightEvent and drops them.
    struct UnnotedEvent {
        struct Dropped {
            Dropped() = default;
            Dropped(const auto& /*value*/) {}
        };
        Dropped kind, actor, target, subject, detail, amount, before, after, machine, sentence;
    };

    using CallOut = std::function<void(Fight&)>;

    /// Lists of effects are written out up to `mostDepth` inside one another, and beyond that left to the engine.
    StagedFight(const FightPlan& plan, std::size_t mostSteps, int mostDepth);

    flat::Writer& writer() const { return m_writer; }
    mutable FightParameters parameters;
    mutable std::vector<CallOut> callOuts;

    // Each of these writes the code for Fight's function of the same name.
    flat::Symbol<double> number(NumberId id) const;
    flat::Variable<double>& fightValue(int place);
    RuleValue run(int program, const RuleInputs<StagedFight>& inputs);
    const FightPlan& strikes() const { return plan(); }
    flat::Symbol<bool> happens(FighterSymbol roller, RollKind kind, const flat::Symbol<double>& probability);
    flat::Symbol<int> anyBelow(FighterSymbol roller, RollKind kind, const flat::Symbol<int>& count);
    flat::Symbol<double> uniform(FighterSymbol roller, RollKind kind, const flat::Symbol<double>& low,
                                 const flat::Symbol<double>& high);
    flat::Symbol<int> among(FighterSymbol roller, RollKind kind, const ShortList<StagedFight, double>& weights,
                            const flat::Symbol<int>& last);
    std::vector<flat::Symbol<double>> drawBlow(FighterSymbol roller, int program);
    static bool mayTakeShortCuts() { return true; }
    static void note(const UnnotedEvent& /*event*/) {}
    static void noteIf(UnnotedEvent::Dropped /*happened*/, const UnnotedEvent& /*event*/) {}
    void countStep(Subject /*culprit*/) { ++state().steps; }
    void checkStepsIfDue();
    int depth() const { return m_depth; }
    bool isTooDeep() const { return m_depth >= m_mostDepth; }

    template <typename Body>
    void nested(Subject /*credit*/, const Body& body) {
        ++m_depth;
        body();
        --m_depth;
    }

    /// `body` captures nothing. If it runs effects, it is shared only from outside all lists of them.
    template <typename Body>
    void share(FighterSymbol fighter, const Body& body) {
        static const char identity = 0;
        share(&identity, fighter, +body);
    }

    void forEachWhile(const std::function<bool(int)>& isAmong, const std::function<flat::Symbol<bool>()>& goesOn,
                      const std::function<void(FighterSymbol)>& body) const;
    void withFighter(const flat::Symbol<int>& fighter, const std::function<bool(int)>& isAmong,
                     const std::function<void(FighterSymbol)>& body) const;

private:
    friend class FightParts<StagedFight>;
    class ProgramWriter;

    static int placeOf(const FighterSymbol& fighter) { return fighter.firstOfGroup(); }

    template <typename T>
    T& cellsAt(flat::Place address, int cell) const {
        static const char identity = 0;
        std::shared_ptr<void>& known = m_laidOver[{&identity, address, cell}];
        if (!known) {
            const flat::StateCursor cursor(address, cell);
            known = std::make_shared<T>();
        }
        return *static_cast<T*>(known.get());
    }
    template <typename T>
    T& cellsAt(int cell) const {
        return cellsAt<T>(flat::Place::None, cell);
    }
    template <typename T>
    T& cellsAt(const FighterSymbol& fighter, int start, int offset) const {
        return cellsAt<T>(fighter.address(), fighter.address() == flat::Place::None ? start + offset : offset);
    }
    template <typename T>
    CellArray<StagedFight, T> array(int first, int count) const {
        return {first, count};
    }

    void addLayerValues();
    FighterSymbol fighterIn(int group, const flat::Symbol<int>& id) const;
    flat::Symbol<int> lookUp(int directory, const flat::Symbol<int>& fighter) const;
    void share(const void* identity, FighterSymbol fighter, void (*body)(StagedFight&, FighterSymbol));
    flat::Symbol<flat::Bits> bits(FighterSymbol roller, RollKind kind);
    flat::Symbol<double> unit(FighterSymbol roller, RollKind kind);
    std::vector<flat::Symbol<double>> draw(FighterSymbol roller, int program, bool isOfBlows);

    mutable flat::Writer m_writer;
    mutable std::map<std::tuple<const void*, flat::Place, int>, std::shared_ptr<void>> m_laidOver;
    mutable std::map<NumberId, flat::Place> m_numbers;
    std::map<std::pair<int, Register>, flat::Place> m_constants;
    std::map<const void*, int> m_arguments;  ///< The cell that tells a shared routine its fighter.
    std::vector<std::vector<int>> m_members; ///< By group.
    /// For each routine that is open. A layer's values are locals, since most are never read.
    std::deque<std::array<flat::Variable<double>, inFight::size>> m_layerValues;
    int m_starts = 0; ///< Two directories, by fighter.
    int m_groups = 0;
    int m_depth = 0;
    int m_mostDepth;
};

// NOLINTBEGIN(bugprone-macro-parentheses): a template's name cannot stand in them.
/// Ends the file that defines one of the engine's templates.
#define FOR_BOTH_FIGHTS(rule)                                                                                          \
    template decltype(rule<Fight>) rule<Fight>;                                                                        \
    template decltype(rule<StagedFight>) rule<StagedFight>
// NOLINTEND(bugprone-macro-parentheses)

} // namespace steelyard
