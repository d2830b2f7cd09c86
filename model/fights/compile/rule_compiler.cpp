#include "model/fights/compile/rule_compiler.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/content_objects.h"
#include "model/game/program_builder.h"
#include "model/game/type_matrix.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

/// An object that is put together only if a formula uses it, since most use few of the names that they could.
class LazyObject final : public Object {
public:
    LazyObject(QString name, std::function<Term()> make) : m_name(std::move(name)), m_make(std::move(make)) {}

    QString path() const override { return m_name; }
    std::optional<Term> settle(Compiler& compiler) const override { return compiler.settle(m_make()); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        return compiler.member(m_make(), name);
    }

private:
    QString m_name;
    std::function<Term()> m_make;
};

Term unknownInTrigger(const QString& name) {
    return makeObject<LentObject>(name, [name](Compiler& compiler, const QString&) -> Term {
        compiler.fail(Tr::tr("a trigger about an ally cannot read %1; it can read ability").arg(name));
    });
}

Program failingProgram(const Failure& error) {
    return {.code = {{.op = Op::Fail}},
            .registers = {0},
            .sites = std::make_shared<std::vector<Failure>>(1, error),
            .siteNumbers = {0}};
}

} // namespace

RuleNames namesOf(const EffectOrigin& origin) {
    RuleNames names{origin.owner, origin.others};
    names.unlikely = origin.unlikely;
    names.status = origin.source.status;
    if (origin.cause == EffectCause::AllyAttack) {
        names.knowsAttacker = false;
        return names;
    }
    if (origin.cause == EffectCause::Tick || origin.cause == EffectCause::Defence ||
        origin.cause == EffectCause::EnemyAttack) {
        std::swap(names.attacker, names.defender);
        names.target = origin.cause == EffectCause::Tick ? ownerFrame : otherFrame;
        return names;
    }
    names.weapons = origin.weapons;
    names.weaponItem = origin.weapons == std::vector{none} ? origin.usedItem : RecordId();
    names.ability = origin.ability;
    return names;
}

RuleCompiler::RuleCompiler(Environment& environment, const Roster& roster, FightPlan& plan, PlanRecorder& recorder,
                           const StopToken& stop)
    : m_environment(environment), m_roster(roster), m_plan(plan), m_recorder(recorder), m_stop(stop) {
    const auto settings = environment.record<FightFields>(plan.fight)[&FightFields::settings];
    m_fight = makeObject<LentObject>("fight", [settings](Compiler& compiler, const QString& name) {
        if (settings[name].isEmpty() && (name == u"time" || name == u"round"))
            return compiler.load(fightFrame, name == u"time" ? inFight::time : inFight::round);
        return settings[name].term(compiler);
    });
}

const RuleCompiler::Standing& RuleCompiler::standing(int type, Frame frame) {
    Standing& known = m_standings[{type, frame}];
    if (!known.view) {
        known.view = std::make_shared<const FighterView>(m_environment, m_roster, type, frame);
        known.character = std::make_shared<const Character>(m_environment, m_roster.entries[type].character,
                                                            CharacterView{.situation = known.view});
    }
    return known;
}

bool RuleCompiler::hasCountedFighters() const {
    return std::ranges::any_of(m_standings, [](const auto& entry) { return entry.second.view->hasCountedFighters(); });
}

Subject RuleCompiler::subject(const TableId& table, const RecordId& record) {
    const Path path{table, record};
    Subject& known = m_subjects[path];
    if (known == Subject::None) {
        known = static_cast<Subject>(m_plan.subjects.size());
        m_plan.subjects.push_back({path, m_environment.title(table, record)});
    }
    return known;
}

Subject RuleCompiler::subject(const StoredReference& reference) {
    return reference.isEmpty() ? Subject::None : subject(reference.def().table, reference.id());
}

int RuleCompiler::poolOf(const RecordId& stat, const TypedValue& place) const {
    const int pool = positionOf(m_roster.pools, stat);
    if (pool == none)
        place.fail(Tr::tr("\"%1\" is not a pool; under Rules, in Stats, set its Kind to pool").arg(stat.text()));
    return pool;
}

Term RuleCompiler::weapon(const RuleNames& names, int type) {
    if (!names.weaponItem.isEmpty() && names.weaponSlot.isEmpty())
        return makeObject<Gear>(m_environment, names.weaponItem);
    const RosterEntry& entry = m_roster.entries[type];
    std::vector<int> items(entry.arms.begin(), entry.arms.end());
    items.push_back(none);
    if (!names.weaponSlot.isEmpty())
        items = entry.itemsIn(names.weaponSlot);
    else if (names.weapons)
        items = *names.weapons;
    const bool mayBeEmpty = std::erase(items, none) > 0;
    std::vector<PickedObject::Candidate> candidates;
    for (const int item : items)
        candidates.push_back({item, view(type, names.attacker).item(item)});
    return makeObject<PickedObject>("weapon", strikeFrame, inStrike::weapon, std::move(candidates), mayBeEmpty);
}

Term RuleCompiler::ability(const QString& name, const FighterTypes& types, int at) {
    std::vector<PickedObject::Candidate> candidates;
    const auto offer = [&](const RosterAction& action) {
        if (action.ability.isEmpty())
            return;
        const int number = static_cast<int>(subject(tables::abilities, action.ability));
        if (positionOf(candidates, number, &PickedObject::Candidate::number) == none &&
            (at == inStrike::ability || m_environment.record<AbilityFields>(action.ability)[&AbilityFields::defensive]))
            candidates.push_back({number, makeObject<RecordObject>(m_environment, tables::abilities, action.ability)});
    };
    for (const int type : types) {
        std::ranges::for_each(m_roster.entries[type].actions, offer);
        std::ranges::for_each(m_roster.entries[type].reactions, offer);
    }
    return makeObject<PickedObject>(name, strikeFrame, at, std::move(candidates));
}

/// A constant where it can be, so that the rule may still be tabulated.
Term RuleCompiler::typeFactor(Compiler& compiler, const RuleNames& names, int at, int type) {
    const bool isEffectiveness = at == inStrike::effectiveness;
    (isEffectiveness ? typeReads.effectiveness : typeReads.ownType) = true;
    if (names.damageType.isEmpty())
        return compiler.load(strikeFrame, at);
    m_typesRead.insert(isEffectiveness ? names.defender : names.attacker);
    return (isEffectiveness ? effectiveness : ownTypeBonus)(m_environment, names.damageType,
                                                            m_roster.entries[type].types);
}

Term RuleCompiler::strike(const RuleNames& names, int attacker, int defender) {
    return makeObject<LentObject>("strike", [=, this, &names](Compiler& c, const QString& name) -> std::optional<Term> {
        if (const int variable = positionOf(m_roster.variables, RecordId(name)); variable != none)
            return c.load(strikeFrame, m_plan.firstVariable() + variable);
        static const QHash<QString, int> flags{{"hit", inStrike::hit},
                                               {"crit", inStrike::crit},
                                               {"blocked", inStrike::blocked},
                                               {"secondary", inStrike::secondary}};
        static const QHash<QString, int> numbers{{"raw", inStrike::raw},
                                                 {"damage", inStrike::damage},
                                                 {"dealt", inStrike::dealt},
                                                 {"number", inStrike::number}};
        if (flags.contains(name))
            return c.toTruth(c.load(strikeFrame, flags[name]));
        if (numbers.contains(name))
            return c.load(strikeFrame, numbers[name]);
        if (name == u"amounts") {
            return lendByRecord(
                m_environment, "strike.amounts", tables::damageTypes, [this](Compiler& inner, const RecordId& type) {
                    return inner.load(strikeFrame, inStrike::firstAmount + positionOf(m_roster.damageTypes, type));
                });
        }
        if (name == u"effectiveness")
            return typeFactor(c, names, inStrike::effectiveness, defender);
        if (name == u"own_type")
            return typeFactor(c, names, inStrike::ownType, attacker);
        if (name != u"part")
            return std::nullopt;
        m_typesRead.insert(names.defender);
        std::vector<PickedObject::Candidate> parts;
        for (const RosterPart& part : m_roster.entries[defender].parts)
            parts.push_back({static_cast<int>(subject(tables::slotKinds, part.slot)),
                             makeObject<RecordObject>(m_environment, tables::slotKinds, part.slot)});
        return makeObject<PickedObject>("strike.part", strikeFrame, inStrike::part, std::move(parts));
    });
}

RuleCompiler::Case RuleCompiler::compileCase(const RuleNames& names, int other, int recipient, const BuildRule& build) {
    const auto typeIn = [&](Frame frame) {
        if (frame == ownerFrame)
            return names.owner;
        return frame == otherFrame ? other : recipient;
    };
    Compiler::Bindings context = names.more;
    std::vector<std::pair<const Object*, Frame>> belongings;
    const auto lend = [&](const QString& name, Frame frame, const Term& term) {
        context.push_back({name, term});
        belongings.emplace_back(term.object(), frame);
    };
    const auto lendLazily = [&](const QString& name, Frame frame, const std::function<Term(int type)>& of) {
        lend(name, frame, makeObject<LazyObject>(name, [of, type = typeIn(frame)] { return of(type); }));
    };
    for (const auto& [name, frame] :
         {std::pair("owner", ownerFrame), std::pair("defender", names.defender), std::pair("target", names.target)})
        lend(name, frame, Value(standing(typeIn(frame), frame).character));
    if (names.knowsAttacker) {
        lend("attacker", names.attacker, Value(standing(typeIn(names.attacker), names.attacker).character));
        lendLazily("weapon", names.attacker, [&](int type) { return weapon(names, type); });
    } else {
        for (const char* name : {"attacker", "weapon"})
            context.push_back({name, unknownInTrigger(name)});
    }
    lendLazily("defence", names.defender, [&](int type) { return ability("defence", {type}, inStrike::defence); });
    lendLazily("ability", names.attacker, [&](int type) {
        return names.ability.isEmpty()
                   ? ability("ability", names.knowsAttacker ? FighterTypes{type} : m_roster.entries[type].foes,
                             inStrike::ability)
                   : makeObject<RecordObject>(m_environment, tables::abilities, names.ability);
    });
    context.push_back({"strike", strike(names, typeIn(names.attacker), typeIn(names.defender))});
    context.push_back({"fight", m_fight});
    context.push_back({"status", names.status == none ? Term() : view(names.owner, ownerFrame).status(names.status)});

    QSet<const Object*> taken;
    const ScopedValue watching(m_environment.taken, &taken);
    m_typesRead.clear();
    Case compiled;
    try {
        compiled.program = compileRule(m_environment, context, m_stop, [&](Compiler& c, Compiler::Bindings& steps) {
            c.rollKind = c.firstRollKind = names.firstRoll;
            return build(c, steps);
        });
    } catch (const Failure& error) {
        if (!names.unlikely.contains(other))
            throw;
        return {failingProgram(error), true, true};
    }
    const auto reads = [&](Frame frame) {
        return m_typesRead.contains(frame) || std::ranges::any_of(belongings, [&](const auto& entry) {
                   return entry.second == frame && taken.contains(entry.first);
               });
    };
    compiled.readsOther = reads(otherFrame);
    compiled.readsRecipient = reads(recipientFrame);
    return compiled;
}

Rule RuleCompiler::compile(const RuleNames& names, const BuildRule& build) {
    const int types = static_cast<int>(m_roster.entries.size());
    Rule rule{.firstCase = static_cast<int>(m_plan.cases.size())};
    rule.recipientStride = names.recipients.size() > 1 ? 1 : 0;
    const int row = rule.recipientStride == 0 ? 1 : types;
    rule.otherStride = names.others.size() > 1 ? row : 0;
    std::vector<int> cases(static_cast<std::size_t>(rule.otherStride == 0 ? row : row * types), none);
    const auto caseOf = [&](int other, int recipient) -> int& {
        return cases[other * rule.otherStride + recipient * rule.recipientStride];
    };

    std::vector<Term> constants; // For each program: its value, if it has nothing else to it.
    for (const int other : names.others) {
        for (const int recipient : names.recipients) {
            if (caseOf(other, recipient) != none)
                continue;
            Case compiled = compileCase(names, other, recipient, build);
            const bool isBare = compiled.program.steps.empty() && compiled.program.outputs.empty();
            const Term result = compiled.program.result;
            const int place = m_recorder.addProgram(std::move(compiled.program));
            const Program& program = *m_recorder.code().programs[place];
            constants.push_back(isBare && program.code.empty() ? result : Term());
            rule.readsOther = rule.readsOther || compiled.readsOther;
            rule.rolls = rule.rolls || program.rolls();
            rule.changesOverTime = rule.changesOverTime || rule.rolls || program.reads(fightFrame);
            for (const int o : compiled.readsOther ? FighterTypes{other} : names.others) {
                for (const int r : compiled.readsRecipient ? FighterTypes{recipient} : names.recipients)
                    caseOf(o, r) = place;
            }
        }
    }
    if (constants.size() == 1) {
        if (!constants.front().isEmpty())
            return {constant(*constants.front().known())};
        rule.otherStride = rule.recipientStride = 0;
        cases = {static_cast<int>(m_recorder.code().programs.size()) - 1};
    }
    m_plan.cases.insert(m_plan.cases.end(), cases.begin(), cases.end());
    return rule;
}

NumberId RuleCompiler::constant(const Value& number) {
    m_constants.push_back(number);
    return m_recorder.addNumber(number);
}

Rule RuleCompiler::number(const RuleNames& names, const StoredFormula& formula) {
    if (formula.isNumber())
        return {constant(formula.tracedNumber())};
    return compile(
        names, [&](Compiler& compiler, Compiler::Bindings& steps) { return formula.numberTerm(compiler, {}, &steps); });
}

std::optional<Rule> RuleCompiler::optional(const RuleNames& names, const StoredFormula& formula) {
    return formula.isEmpty() ? std::nullopt : std::optional(number(names, formula));
}

Term stepOf(Compiler& compiler, const StoredReference& rule, const Compiler::Bindings& steps, const QString& name,
            const Term& otherwise) {
    const QString origin = (Path{tables::formulas, rule.id()} / &NamedFormulaFields::text).text();
    const ScopedValue at(compiler.place, {&origin});
    const int step = positionOf(steps, name, &NamedTerm::name);
    return compiler.toNumber(step == none ? otherwise : steps[step].term, name);
}

} // namespace steelyard
