#pragma once

#include "model/fights/compile/fighter_view.h"
#include "model/fights/plan/fight_plan.h"
#include "model/game/program_builder.h"

#include <map>

namespace steelyard {

/// What the names in a fight's formula stand for.
struct RuleNames {
    int owner = 0; ///< Its type.
    FighterTypes others{owner};
    FighterTypes recipients{owner};
    FighterTypes unlikely; ///< Others for whom a faulty rule is reported only if it comes to be run.
    Frame attacker = ownerFrame;
    Frame defender = otherFrame;
    Frame target = otherFrame;
    /// The attacker's items that may be the weapon. Unset means any that it attacks with, or none.
    std::optional<std::vector<int>> weapons;
    RecordId weaponSlot;       ///< In place of `weapons`.
    RecordId weaponItem;       ///< Likewise: an item that is being used up.
    RecordId ability;          ///< If it is known beforehand.
    RecordId damageType;       ///< Of the attack, if that is known beforehand.
    bool knowsAttacker = true; ///< False in a trigger about an ally, where the attacker is in no frame.
    int status = none;
    RollKind firstRoll = rolls::formula;
    Compiler::Bindings more;
};

RuleNames namesOf(const EffectOrigin& origin);

/// Compiles a fight's formulas into its plan, once for each combination of types of fighter that they really depend on.
class RuleCompiler {
public:
    RuleCompiler(Environment& environment, const Roster& roster, FightPlan& plan, PlanRecorder& recorder,
                 const StopToken& stop);

    Environment& environment() const { return m_environment; }
    const Roster& roster() const { return m_roster; }
    const StopToken& stop() const { return m_stop; }

    Rule compile(const RuleNames& names, const BuildRule& build);
    NumberId constant(const Value& number);
    /// Of a rule that is constant. Comparing it fixes no more than the answer.
    const Value& valueOf(const Rule& rule) const { return m_constants[static_cast<std::size_t>(rule.constant)]; }
    bool isAlwaysZero(const Rule& rule) const { return rule.isConstant() && compare(valueOf(rule), Op::Equal, 0.0); }
    Rule number(const RuleNames& names, const StoredFormula& formula);
    /// Nothing for an empty field.
    std::optional<Rule> optional(const RuleNames& names, const StoredFormula& formula);

    Subject subject(const TableId& table, const RecordId& record);
    /// `Subject::None` for an empty reference.
    Subject subject(const StoredReference& reference);
    int poolOf(const RecordId& stat, const TypedValue& place) const;

    /// Valid for as long as this compiler lives.
    const FighterView& view(int type, Frame frame) { return *standing(type, frame).view; }
    const Character& fighter(int type, Frame frame) { return *standing(type, frame).character; }
    bool hasCountedFighters() const;

    /// Which of an attack's factors for types the rules have named since this was last cleared.
    struct TypeReads {
        bool effectiveness = false;
        bool ownType = false;
    };
    TypeReads typeReads;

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

    const Standing& standing(int type, Frame frame);
    Case compileCase(const RuleNames& names, int other, int recipient, const BuildRule& build);
    Term weapon(const RuleNames& names, int type);
    Term ability(const QString& name, const FighterTypes& types, int at);
    Term strike(const RuleNames& names, int attacker, int defender);
    Term typeFactor(Compiler& compiler, const RuleNames& names, int at, int type);

    Environment& m_environment;
    const Roster& m_roster;
    FightPlan& m_plan;
    PlanRecorder& m_recorder;
    const StopToken& m_stop;
    Term m_fight;
    std::map<std::pair<int, Frame>, Standing> m_standings;
    QHash<Path, Subject> m_subjects;
    std::vector<Value> m_constants{0.0, 1.0}; ///< By NumberId.
    std::set<Frame> m_typesRead; ///< The frames whose type of fighter the case at hand has read by way of `strike`.
};

/// The named step of a rule that has just been compiled, as a number, or `otherwise` if it has no such step.
Term stepOf(Compiler& compiler, const StoredReference& rule, const Compiler::Bindings& steps, const QString& name,
            const Term& otherwise);

} // namespace steelyard
