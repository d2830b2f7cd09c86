#include "model/combat/rule_compiler.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/content_objects.h"
#include "model/rules/program_builder.h"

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

Program failingProgram(const Failure& error) {
    return {.code = {{.op = Op::Fail}}, .registers = {0}, .sites = {error}};
}

} // namespace

Scene sceneOf(const Occasion& occasion) {
    Scene scene{occasion.make, occasion.others};
    scene.status = occasion.bearer.status;
    if (occasion.cause == Cause::Tick || occasion.cause == Cause::Defence || occasion.cause == Cause::EnemyAttack) {
        std::swap(scene.attacker, scene.defender);
        scene.target = occasion.cause == Cause::Tick ? ownerFrame : otherFrame;
        return scene;
    }
    scene.weapons = occasion.weapons;
    scene.weaponItem = occasion.weapons == std::vector{none} ? occasion.usedItem : RecordId();
    scene.ability = occasion.ability;
    return scene;
}

RuleCompiler::RuleCompiler(Environment& environment, const Roster& roster, FightPlan& plan, const std::stop_token& stop)
    : m_environment(environment), m_roster(roster), m_plan(plan), m_stop(stop) {
    const Stored settings = environment.field(tables::fights, plan.fight, "settings");
    m_fight = makeObject<LentObject>("fight", [settings](Compiler& compiler, const QString& name) {
        if (settings[name].isEmpty() && (name == u"time" || name == u"round"))
            return compiler.load(fightFrame, name == u"time" ? inFight::time : inFight::round);
        return settings[name].term(compiler);
    });
}

const RuleCompiler::Standing& RuleCompiler::standing(int make, Frame frame) {
    Standing& known = m_standings[{make, frame}];
    if (!known.view) {
        known.view = std::make_shared<const FighterView>(m_environment, m_roster, make, frame);
        known.character = std::make_shared<const Character>(m_environment, m_roster.kits[make].character,
                                                            Outlook{.situation = known.view});
    }
    return known;
}

bool RuleCompiler::hasCountedFighters() const {
    return std::ranges::any_of(m_standings, [](const auto& entry) { return entry.second.view->hasCountedFighters(); });
}

Subject RuleCompiler::subject(const TableId& table, const RecordId& record) {
    const Path path{table, record};
    Subject& known = m_subjects[path.text()];
    if (known == Subject::None) {
        known = static_cast<Subject>(m_plan.subjects.size());
        m_plan.subjects.push_back({path, m_environment.title(table, record)});
    }
    return known;
}

Subject RuleCompiler::subject(const Stored& reference) {
    return reference.isEmpty() ? Subject::None : subject(reference.def().table, reference.reference());
}

int RuleCompiler::poolOf(const RecordId& stat, const Stored& place) const {
    const int pool = positionOf(m_roster.pools, stat);
    if (pool == none)
        place.fail(Tr::tr("\"%1\" is not a pool").arg(stat.text()));
    return pool;
}

Term RuleCompiler::weapon(const Scene& scene, int make) {
    if (!scene.weaponItem.isEmpty() && scene.weaponSlot.isEmpty())
        return makeObject<Gear>(m_environment, scene.weaponItem);
    const Kit& kit = m_roster.kits[make];
    std::vector<int> pieces(kit.arms.begin(), kit.arms.end());
    pieces.push_back(none);
    if (!scene.weaponSlot.isEmpty())
        pieces = kit.piecesIn(scene.weaponSlot);
    else if (scene.weapons)
        pieces = *scene.weapons;
    const bool mayBeEmpty = std::erase(pieces, none) > 0;
    std::vector<PickedObject::Candidate> candidates;
    for (const int piece : pieces)
        candidates.push_back({piece, view(make, scene.attacker).piece(piece)});
    return makeObject<PickedObject>("weapon", strikeFrame, inStrike::weapon, std::move(candidates), mayBeEmpty);
}

Term RuleCompiler::ability(const QString& name, int make, int at) {
    std::vector<PickedObject::Candidate> candidates;
    for (const Stored& entry : m_roster.kits[make].priorities) {
        const Stored reference = entry["ability"];
        const int number = static_cast<int>(subject(reference));
        if (reference.isEmpty() || positionOf(candidates, number, &PickedObject::Candidate::number) != none)
            continue;
        if (at == inStrike::ability ||
            m_environment.field(tables::abilities, reference.reference(), "defensive").data().isTrue())
            candidates.push_back(
                {number, makeObject<RecordObject>(m_environment, tables::abilities, reference.reference())});
    }
    return makeObject<PickedObject>(name, strikeFrame, at, std::move(candidates));
}

Term RuleCompiler::strike(int defender) {
    return makeObject<LentObject>("strike", [this, defender](Compiler& c, const QString& name) -> std::optional<Term> {
        if (const int variable = positionOf(m_roster.variables, RecordId(name)); variable != none)
            return c.load(strikeFrame, m_plan.firstVariable() + variable);
        static const QStringList outcomes{"hit", "crit", "blocked", "secondary", "raw", "damage", "dealt"};
        if (const int outcome = positionOf(outcomes, name); outcome != none) {
            const Term value = c.load(strikeFrame, inStrike::hit + outcome);
            return inStrike::hit + outcome < inStrike::raw ? c.toTruth(value) : value;
        }
        if (name == u"number")
            return c.load(strikeFrame, inStrike::number);
        if (name == u"amounts") {
            return lendByRecord(
                m_environment, "strike.amounts", tables::damageTypes, [this](Compiler& inner, const RecordId& type) {
                    return inner.load(strikeFrame, inStrike::firstAmount + positionOf(m_roster.types, type));
                });
        }
        if (name != u"part")
            return std::nullopt;
        m_hasReadPart = true;
        std::vector<PickedObject::Candidate> parts;
        for (const KitPart& part : m_roster.kits[defender].parts)
            parts.push_back({static_cast<int>(subject(tables::slotKinds, part.slot)),
                             makeObject<RecordObject>(m_environment, tables::slotKinds, part.slot)});
        return makeObject<PickedObject>("strike.part", strikeFrame, inStrike::part, std::move(parts));
    });
}

RuleCompiler::Case RuleCompiler::compileCase(const Scene& scene, int other, int recipient, const Build& build) {
    const auto makeIn = [&](Frame frame) {
        return frame == ownerFrame ? scene.make : frame == otherFrame ? other : recipient;
    };
    Compiler::Bindings context = scene.more;
    std::vector<std::pair<const Object*, Frame>> belongings;
    const auto lend = [&](const QString& name, Frame frame, const Term& term) {
        context.push_back({name, term});
        belongings.emplace_back(term.object(), frame);
    };
    const auto lendLazily = [&](const QString& name, Frame frame, const std::function<Term(int make)>& of) {
        lend(name, frame, makeObject<LazyObject>(name, [of, make = makeIn(frame)] { return of(make); }));
    };
    for (const auto& [name, frame] : {std::pair("owner", ownerFrame), std::pair("attacker", scene.attacker),
                                      std::pair("defender", scene.defender), std::pair("target", scene.target)})
        lend(name, frame, Value(standing(makeIn(frame), frame).character));
    lendLazily("weapon", scene.attacker, [&](int make) { return weapon(scene, make); });
    lendLazily("defence", scene.defender, [&](int make) { return ability("defence", make, inStrike::defence); });
    lendLazily("ability", scene.attacker, [&](int make) {
        return scene.ability.isEmpty() ? ability("ability", make, inStrike::ability)
                                       : makeObject<RecordObject>(m_environment, tables::abilities, scene.ability);
    });
    context.push_back({"strike", strike(makeIn(scene.defender))});
    context.push_back({"fight", m_fight});
    context.push_back({"status", scene.status == none ? Term() : view(scene.make, ownerFrame).status(scene.status)});

    QSet<const Object*> taken;
    const ScopedValue watching(m_environment.taken, &taken);
    m_hasReadPart = false;
    Case compiled;
    try {
        compiled.program = compileRule(m_environment, context, m_stop, [&](Compiler& c, Compiler::Bindings& steps) {
            c.rollKind = c.firstRollKind = scene.firstRoll;
            return build(c, steps);
        });
    } catch (const Failure& error) {
        if (!scene.unlikely.contains(other))
            throw;
        return {failingProgram(error), true, true};
    }
    const auto reads = [&](Frame frame) {
        return (m_hasReadPart && scene.defender == frame) || std::ranges::any_of(belongings, [&](const auto& entry) {
                   return entry.second == frame && taken.contains(entry.first);
               });
    };
    compiled.readsOther = reads(otherFrame);
    compiled.readsRecipient = reads(recipientFrame);
    return compiled;
}

Rule RuleCompiler::compile(const Scene& scene, const Build& build) {
    const int makes = static_cast<int>(m_roster.kits.size());
    Rule rule{.firstCase = static_cast<int>(m_plan.cases.size())};
    rule.recipientStride = scene.recipients.size() > 1 ? 1 : 0;
    const int row = rule.recipientStride == 0 ? 1 : makes;
    rule.otherStride = scene.others.size() > 1 ? row : 0;
    std::vector<int> cases(static_cast<std::size_t>(rule.otherStride == 0 ? row : row * makes), none);
    const auto caseOf = [&](int other, int recipient) -> int& {
        return cases[other * rule.otherStride + recipient * rule.recipientStride];
    };

    const std::size_t firstProgram = m_plan.programs.size();
    for (const int other : scene.others) {
        for (const int recipient : scene.recipients) {
            if (caseOf(other, recipient) != none)
                continue;
            Case compiled = compileCase(scene, other, recipient, build);
            rule.readsOther = rule.readsOther || compiled.readsOther;
            rule.rolls = rule.rolls || compiled.program.rolls();
            rule.isRestless = rule.isRestless || rule.rolls || compiled.program.reads(fightFrame);
            for (const int o : compiled.readsOther ? Makes{other} : scene.others) {
                for (const int r : compiled.readsRecipient ? Makes{recipient} : scene.recipients)
                    caseOf(o, r) = static_cast<int>(m_plan.programs.size());
            }
            m_plan.programs.push_back(std::move(compiled.program));
        }
    }
    if (m_plan.programs.size() == firstProgram + 1) {
        const Program& only = m_plan.programs.back();
        if (only.code.empty() && only.steps.empty() && only.outputs.empty()) {
            const double constant = only.result.known()->number();
            m_plan.programs.pop_back();
            return {constant};
        }
        rule.otherStride = rule.recipientStride = 0;
        cases = {static_cast<int>(firstProgram)};
    }
    m_plan.cases.insert(m_plan.cases.end(), cases.begin(), cases.end());
    return rule;
}

Rule RuleCompiler::number(const Scene& scene, const Stored& formula) {
    if (formula.data().isNumber())
        return {formula.number()};
    return compile(scene, [&](Compiler& compiler, Compiler::Bindings& steps) {
        if (formula.isEmpty())
            return formula.numberTerm(compiler);
        const Term value = formula.term(compiler, {}, &steps);
        const QString origin = formula.path().text();
        const ScopedValue at(compiler.place, {&origin});
        return compiler.toNumber(value, Tr::tr("the result"));
    });
}

std::optional<Rule> RuleCompiler::optional(const Scene& scene, const Stored& formula) {
    return formula.isEmpty() ? std::nullopt : std::optional(number(scene, formula));
}

} // namespace steelyard
