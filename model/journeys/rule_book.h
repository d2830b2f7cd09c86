#pragma once

#include "model/game/program_builder.h"
#include "model/journeys/journey_plan.h"

namespace steelyard {

using ValueReaders = QHash<QString, std::function<Term(Compiler&)>>;

/// Compiles a journey's formulas into the rules of its plan. Its functions throw Failure, and Cancelled.
class RuleBook {
public:
    RuleBook(Environment& environment, JourneyPlan& plan, PlanRecorder& recorder, StopToken stop)
        : m_environment(environment), m_plan(plan), m_recorder(recorder), m_stop(std::move(stop)) {}

    RecordId player; ///< The character that rules read as `owner`.
    ValueReaders traits;
    bool activityVaries = false; ///< Some value of the activity that is being planned does.

    /// The names that every rule sees.
    Compiler::Bindings playing();
    /// How much of a currency or an item the player has left or earned, or how many it owns or has found.
    Term count(Compiler& compiler, PlannedCount::Kind kind, const Path& record);

    RuleId add(const TypedValue& source, Compiler::Bindings context, const BuildRule& rule);
    std::optional<RuleId> addNumber(const StoredFormula& formula, const Compiler::Bindings& context);
    RuleId addCondition(const StoredFormula& condition, const Compiler::Bindings& context);
    /// A fixed value is folded into the rules that read it. Any other gets a place in a frame, after those in `rules`.
    std::function<Term(Compiler&)> addValue(const TypedValue& source, const Compiler::Bindings& context,
                                            const BuildRule& rule, Frame frame, std::vector<RuleId>& rules);
    void addValues(const StoredMap<StoredFormula>& values, const Compiler::Bindings& context, Frame frame,
                   std::vector<RuleId>& rules, ValueReaders& readers);

private:
    RuleId add(const Path& source, Program compiled);
    Term journeyMember(Compiler& compiler, const QString& name);

    Environment& m_environment;
    JourneyPlan& m_plan;
    PlanRecorder& m_recorder;
    StopToken m_stop;
};

/// `journey.left` and its like, with a member for each record. Empty for any other name.
Term lendCounts(Environment& environment, const QString& name,
                const std::function<Term(Compiler&, PlannedCount::Kind, const Path&)>& count);

} // namespace steelyard
