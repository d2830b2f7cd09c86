#include "model/fights/planner/question_planner.h"

#include "model/game/content_objects.h"

namespace steelyard {
namespace {

/// A number of the run that is asked about one ability, item or status.
class SubjectNumber final : public Object {
public:
    using Load = std::function<Term(Compiler&, const Path& record)>;

    SubjectNumber(QString name, Load load) : m_name(std::move(name)), m_load(std::move(load)) {}

    QString path() const override { return "run." + m_name; }
    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        const Result<Path> record =
            parsePath(arguments.size() == 1 && arguments[0].object() ? arguments[0].object()->path() : QString());
        if (!record || record->record.isEmpty() || !record->field.isEmpty())
            failUsage(compiler);
        return m_load(compiler, *record);
    }

private:
    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(Tr::tr("write it as %1").arg(m_name + "(abilities.ID)"));
    }

    QString m_name;
    Load m_load;
};

/// What formulas see as `run`.
class RunTerms {
public:
    RunTerms(RuleCompiler& rules, FightPlan& plan) : m_rules(rules), m_plan(plan) {}

    Term run() {
        return makeObject<LentObject>("run", [this](Compiler& c, const QString& name) -> std::optional<Term> {
            if (name == u"drawn")
                return c.toTruth(load(c, {RunMeasure::Drawn}));
            if (name == u"lost")
                return c.apply(Op::Equal,
                               c.apply(Op::Add, load(c, {RunMeasure::Drawn}), load(c, {RunMeasure::Won, onSide(0)})),
                               0.0);
            if (name == u"duration")
                return load(c, {RunMeasure::Duration});
            if (name == u"side")
                return sides();
            return name == u"character" ? characters() : ofSide(c, 0, name);
        });
    }

private:
    Term load(Compiler& compiler, const RunNumber& number) {
        if (positionOf(m_plan.runNumbers, number) == none)
            m_plan.runNumbers.push_back(number);
        return compiler.load(strikeFrame, positionOf(m_plan.runNumbers, number));
    }

    template <typename Key>
    std::vector<int> groupsWith(Key FighterGroup::* member, const Key& key) const {
        std::vector<int> groups;
        for (int group = 0; group < std::ssize(m_plan.groups); ++group) {
            if (m_plan.groups[group].*member == key)
                groups.push_back(group);
        }
        return groups;
    }
    std::vector<int> onSide(int side) const { return groupsWith(&FighterGroup::side, side); }

    std::optional<Term> ofGroups(Compiler& compiler, const std::vector<int>& groups, const QString& name) {
        using enum RunMeasure;
        static const QHash<QString, RunMeasure> measures{
            {"health_left", HealthLeft},   {"standing", Standing},        {"fallen", Fallen},
            {"damage_dealt", DamageDealt}, {"damage_taken", DamageTaken}, {"healing", Healing},
            {"damage_by", DamageBy},       {"times_used", TimesUsed}};
        if (!measures.contains(name))
            return std::nullopt;
        const RunMeasure measure = measures[name];
        if (measure != DamageBy && measure != TimesUsed)
            return load(compiler, {measure, groups});
        return makeObject<SubjectNumber>(name, [=, this](Compiler& c, const Path& record) {
            return load(c, {measure, groups, m_rules.subject(record.table, record.record)});
        });
    }

    std::optional<Term> ofSide(Compiler& compiler, int side, const QString& name) {
        if (name == u"won")
            return compiler.toTruth(load(compiler, {RunMeasure::Won, onSide(side)}));
        return ofGroups(compiler, onSide(side), name);
    }

    Term sides() {
        std::vector<Term> all;
        for (int side = 0; side < std::ssize(m_plan.sides); ++side)
            all.push_back(makeObject<LentObject>(
                "run.side", [this, side](Compiler& c, const QString& name) { return ofSide(c, side, name); }));
        return makeObject<ListObject>("run.side", std::move(all));
    }

    /// One who takes no part counts for nothing, so that the question also holds with other leads.
    Term characters() {
        return lendByRecord(m_rules.environment(), "run.character", tables::characters,
                            [this](Compiler&, const RecordId& id) {
                                return makeObject<LentObject>(
                                    "run.character." + id.text(), [this, id](Compiler& c, const QString& name) {
                                        return ofGroups(c, groupsWith(&FighterGroup::character, id), name);
                                    });
                            });
    }

    RuleCompiler& m_rules;
    FightPlan& m_plan;
};

} // namespace

void planQuestions(RuleCompiler& rules, FightPlan& plan, PlanRecorder& recorder) {
    Environment& environment = rules.environment();
    RunTerms terms(rules, plan);
    for (const StoredFormula& question :
         environment.record<FightFields>(plan.fight)[&FightFields::questions].entries()) {
        plan.questionNames << question.key();
        plan.questions.push_back(recorder.addProgram(
            compileRule(environment, {{"run", terms.run()}}, rules.stop(),
                        [&](Compiler& compiler, auto&) { return question.conditionTerm(compiler); })));
    }
}

} // namespace steelyard
