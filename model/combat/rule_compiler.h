#pragma once

#include "model/combat/fight_plan.h"
#include "model/combat/fighter_view.h"
#include "model/combat/occasion.h"

#include <map>

namespace steelyard {

/// What the names in a fight's formula stand for.
struct Scene {
    int make = 0;
    Makes others{make};
    Makes recipients{make};
    Makes unlikely; ///< Others for whom a faulty rule is reported only if it comes to be run.
    Frame attacker = ownerFrame;
    Frame defender = otherFrame;
    Frame target = otherFrame;
    /// The attacker's pieces that may be the weapon. Unset means any that it attacks with, or none.
    std::optional<std::vector<int>> weapons;
    RecordId weaponSlot; ///< In place of `weapons`.
    RecordId weaponItem; ///< Likewise: an item that is being used up.
    RecordId ability;    ///< If it is known beforehand.
    int status = none;
    RollKind firstRoll = rolls::formula;
    Compiler::Bindings more;
};

Scene sceneOf(const Occasion& occasion);

/// Compiles a fight's formulas into its plan, once for each combination of makes that they really depend on.
class RuleCompiler {
public:
    using Build = std::function<Term(Compiler&, Compiler::Bindings& namedSteps)>;

    RuleCompiler(Environment& environment, const Roster& roster, FightPlan& plan, const std::stop_token& stop);

    Environment& environment() const { return m_environment; }
    const Roster& roster() const { return m_roster; }
    const std::stop_token& stop() const { return m_stop; }

    Rule compile(const Scene& scene, const Build& build);
    Rule number(const Scene& scene, const Stored& formula);
    /// Nothing for an empty field.
    std::optional<Rule> optional(const Scene& scene, const Stored& formula);

    Subject subject(const TableId& table, const RecordId& record);
    /// `Subject::None` for an empty reference.
    Subject subject(const Stored& reference);
    int poolOf(const RecordId& stat, const Stored& place) const;

    /// Valid for as long as this compiler lives.
    const FighterView& view(int make, Frame frame) { return *standing(make, frame).view; }
    const Character& fighter(int make, Frame frame) { return *standing(make, frame).character; }
    bool hasCountedFighters() const;

private:
    struct Standing {
        std::shared_ptr<const FighterView> view;
        std::shared_ptr<const Character> character;
    };
    struct Case {
        Program program;
        bool readsOther = false;
        bool readsRecipient = false;
    };

    const Standing& standing(int make, Frame frame);
    Case compileCase(const Scene& scene, int other, int recipient, const Build& build);
    Term weapon(const Scene& scene, int make);
    Term ability(const QString& name, int make, int at);
    Term strike(int defender);

    Environment& m_environment;
    const Roster& m_roster;
    FightPlan& m_plan;
    const std::stop_token& m_stop;
    Term m_fight;
    std::map<std::pair<int, Frame>, Standing> m_standings;
    QHash<QString, Subject> m_subjects;
    bool m_hasReadPart = false;
};

} // namespace steelyard
