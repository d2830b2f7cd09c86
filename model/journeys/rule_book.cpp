#include "model/journeys/rule_book.h"

#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/project/context_names.h"

namespace steelyard {

Term lendCounts(Environment& environment, const QString& name,
                const std::function<Term(Compiler&, PlannedCount::Kind, const Path&)>& count) {
    using enum PlannedCount::Kind;
    static const QHash<QString, PlannedCount::Kind> kinds{
        {"left", Left},   {"stock", Left},           {"earned", Earned},
        {"owned", Owned}, {"upgrade_levels", Owned}, {"found", Found}};
    const FieldDef* def = findJourneyCount(name);
    if (!def)
        return {};
    return lendByRecord(environment, "journey." + name, def->keyTable,
                        [count, def, kind = kinds[name]](Compiler& compiler, const RecordId& id) {
                            return count(compiler, kind, {def->keyTable, id});
                        });
}

Term RuleBook::count(Compiler& compiler, PlannedCount::Kind kind, const Path& record) {
    PlannedCount wanted{kind};
    if (kind == PlannedCount::Kind::Found) {
        wanted.item = record.record;
    } else if (const std::optional<OfferId> offer = m_plan.economy.findOffer(record)) {
        wanted.index = placeOf(*offer);
    } else if (const std::optional<ResourceId> resource = m_plan.economy.findResource(record)) {
        wanted.index = placeOf(*resource);
    } else {
        compiler.fail(
            (record.table == tables::items
                 ? Tr::tr("nothing in this journey uses up %1, so it is not kept; count what is found instead")
                 : Tr::tr("%1 takes no part in this journey"))
                .arg(m_environment.title(record.table, record.record)));
    }
    if (std::ranges::count(m_plan.counts, wanted) == 0)
        m_plan.counts.push_back(wanted);
    return compiler.load(clockFrame, static_cast<int>(clockNames.size() + (std::ranges::find(m_plan.counts, wanted) -
                                                                           m_plan.counts.begin())));
}

Term RuleBook::journeyMember(Compiler& compiler, const QString& name) {
    if (traits.contains(name))
        return traits[name](compiler);
    if (clockNames.contains(name))
        return compiler.load(clockFrame, static_cast<int>(clockNames.indexOf(name)));
    return lendCounts(m_environment, name, std::bind_front(&RuleBook::count, this));
}

Compiler::Bindings RuleBook::playing() {
    const auto level = [this](Compiler& compiler, const QString& track) -> std::optional<Term> {
        const int slot = m_plan.levelSlots.value(RecordId(track), -1);
        return slot < 0 ? std::nullopt : std::optional(compiler.load(levelsFrame, slot));
    };
    return {{"player", makeObject<LentObject>("player", level)},
            {"journey", makeObject<LentObject>("journey", std::bind_front(&RuleBook::journeyMember, this))},
            {"owner", player.isEmpty() ? Term() : makeObject<Character>(m_environment, player)}};
}

RuleId RuleBook::add(const Path& source, Program compiled) {
    const int place = m_recorder.addProgram(std::move(compiled));
    const Program& program = *m_recorder.code().programs[place];
    JourneyRule rule{.origin = source.text(), .readsClock = program.reads(clockFrame), .rolls = program.rolls()};
    rule.varies = rule.rolls || rule.readsClock || program.reads(outcomeFrame) ||
                  (activityVaries && program.reads(activityFrame));
    m_plan.rules.push_back(rule);
    return static_cast<RuleId>(place);
}

RuleId RuleBook::add(const TypedValue& source, Compiler::Bindings context, const BuildRule& rule) {
    return add(source.path(), compileRule(m_environment, std::move(context), m_stop, rule));
}

std::optional<RuleId> RuleBook::addNumber(const StoredFormula& formula, const Compiler::Bindings& context) {
    if (formula.isEmpty())
        return std::nullopt;
    return add(formula, context, [&](Compiler& compiler, auto&) { return formula.numberTerm(compiler); });
}

RuleId RuleBook::addCondition(const StoredFormula& condition, const Compiler::Bindings& context) {
    return add(condition, context, [&](Compiler& compiler, auto&) { return condition.conditionTerm(compiler); });
}

std::function<Term(Compiler&)> RuleBook::addValue(const TypedValue& source, const Compiler::Bindings& context,
                                                  const BuildRule& rule, Frame frame, std::vector<RuleId>& rules) {
    Program program = compileRule(m_environment, context, m_stop, rule);
    const Term result = program.result;
    if (result.known())
        return [result](Compiler&) -> const Term& { return result; };
    program.resultPlace = result.live()->place;
    rules.push_back(add(source.path(), std::move(program)));
    activityVaries = activityVaries || m_plan.rules.back().varies;
    return [result, frame, offset = static_cast<int>(rules.size()) - 1](Compiler& compiler) {
        Live live = *result.live();
        live.place = compiler.load(frame, offset).live()->place;
        return Term(live);
    };
}

void RuleBook::addValues(const StoredMap<StoredFormula>& values, const Compiler::Bindings& context, Frame frame,
                         std::vector<RuleId>& rules, ValueReaders& readers) {
    for (const StoredFormula& value : values.entries())
        readers.insert(
            value.key(),
            addValue(value, context, [&](Compiler& compiler, auto&) { return value.term(compiler); }, frame, rules));
}

} // namespace steelyard
