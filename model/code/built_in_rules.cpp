#include "model/code/built_in_rules.h"

#include "model/base/scoped_value.h"
#include "model/code/translator.h"
#include "model/game/growth.h"
#include "model/game/stat_stack.h"
#include "model/game/type_matrix.h"
#include "model/journeys/purchase_fields.h"
#include "model/journeys/track_curve.h"
#include "model/project/context_names.h"

namespace steelyard::code {
namespace {

using Group = Function::Group;
using Given = std::span<const Term>;

double fixedArgument(Compiler& compiler, const Term& number) {
    const Term given = compiler.toNumber(number, {});
    if (!given.known())
        compiler.fail(fixedNumberCause());
    return given.known()->number();
}

/// A table of values by level, as two lists.
std::vector<Expr> listsOf(Translator& t, const std::map<double, double>& table) {
    std::vector<Expr> lists;
    for (const bool isLevels : {true, false}) {
        Data::List numbers;
        for (const auto& [level, value] : table)
            numbers.push_back(Data::fromNumber(isLevels ? level : value));
        Expr& list = lists.emplace_back(Expr::Form::Constant, Type::listOf(numberType));
        list.constant =
            &t.library().constant({isLevels ? "levels" : t.function().name + " values", {}, list.type, numbers});
    }
    return lists;
}

class RuleList {
public:
    explicit RuleList(Environment& environment) : m_environment(environment) {}

    std::vector<BuiltInRule> rules;

    void addTrack(const StoredRecord<TrackFields>& track) {
        const StoredFormula curve = track[&TrackFields::curve];
        const std::map<double, double> singles = singleLevels(m_environment, track.id());
        const auto write = [=](Translator& t) {
            const Expr level = t.addParameter("level", numberType);
            const auto byFormula = [&] {
                return curve.isEmpty() ? t.failure({}) : t.formula(curve.untyped(), {}, {{"level", level}});
            };
            if (singles.empty())
                return byFormula();
            std::vector<Expr> arguments = listsOf(t, singles);
            arguments.push_back(level);
            const Function& listed =
                t.library().helperFormula("listed", {"levels", "values", "level"},
                                          "place = count(each <= level for each in levels)\nif(place > 0 and "
                                          "levels[place] == level, values[place], empty)",
                                          2);
            return t.orElse(t.call(listed, std::move(arguments)), byFormula);
        };
        const auto oracle = [=, &environment = m_environment](Compiler& c, Given x, Compiler::Bindings&) -> Term {
            if (!singles.empty() && singles.contains(fixedArgument(c, x[0])))
                return singles.at(fixedArgument(c, x[0]));
            const ScopedValue lending(environment.context, {{"level", x[0]}});
            return curve.numberTerm(c);
        };
        if (!curve.isEmpty() || !singles.empty())
            add(Group::Curves, curve.path(), "xp", "The XP that it takes to leave a level below the highest.", write,
                oracle);
        addField(Group::Curves, track[&TrackFields::points], "points", "The perk points earned by a level.", {"level"});
    }

    void addGrowth(const StoredGroup<GrowthFields>& growth, const QString& stat) {
        if (!grows(growth))
            return;
        const auto write = [=, &environment = m_environment](Translator& t) {
            const Names given{{"base", t.addParameter("base", numberType)},
                              {"level", t.addParameter("level", numberType)}};
            Expr value =
                isByTable(growth) ? byTable(t, growth, given.back().second) : byFormula(t, environment, growth, given);
            return growth[&GrowthFields::whole]
                       ? t.glue("floor(grown + 0.000000001)", {{"grown", t.step("grown", value)}})
                       : value;
        };
        const auto oracle = [=, &environment = m_environment](Compiler& c, Given x, Compiler::Bindings&) {
            return grownTo(c, environment, growth, c.toNumber(x[1], {}), [&] { return c.toNumber(x[0], {}); });
        };
        add(Group::Curves, growth.path(), stat + "at_level",
            "A stat at a level, before modifiers, given its value at the first level.", write, oracle);
    }

    void addPurchase(const StoredRecord<PurchaseFields>& purchase) {
        Environment& environment = m_environment;
        const auto first = [=, &environment] {
            return amountOf(costOf(environment, purchase),
                            currencyOrMoney(environment, purchase[&PurchaseFields::currency]));
        };
        const auto step = [=] { return fixedNumberOr(purchase[&PurchaseFields::step], 0); };
        const auto write = [=](Translator& t) {
            const QString price = step() == 0 ? "first * growth ^ owned" : "(first + step * owned) * growth ^ owned";
            const QString rounding =
                QStringList{"%1", "round(tidy(%1))", "ceil(tidy(%1))",
                            "floor(tidy(%1))"}[static_cast<int>(purchase[&PurchaseFields::rounding])];
            return t.glue(rounding.arg(price), {{"owned", t.addParameter("owned", numberType)},
                                                {"first", numberLiteral(first())},
                                                {"step", numberLiteral(step())},
                                                {"growth", numberLiteral(priceGrowthOf(purchase))}});
        };
        const auto oracle = [=](Compiler& c, Given x, Compiler::Bindings&) -> Term {
            const double owned = fixedArgument(c, x[0]);
            return c.apply(Op::Add,
                           grownPrice(first() + step() * owned, priceGrowthOf(purchase), owned,
                                      purchase[&PurchaseFields::rounding]),
                           0.0);
        };
        if (!purchase[&PurchaseFields::price].isEmpty())
            add(Group::Curves, purchase.path(), "price", "What the next one costs, in its own currency.", write,
                oracle);
    }

    void addStat(const StoredRecord<StatFields>& stat) {
        const auto write = [=](Translator& t) {
            const Expr base = t.addParameter("base", numberType);
            const Expr modifiers =
                t.addParameter("modifiers", Type::listOf(Type::of(t.library().structures().modifier())));
            const auto of = [&](const char* name) { return helper(name, numberType, {modifiers}); };
            const Names lent{{"base", base},
                             {"add", of("added")},
                             {"percent", of("percent")},
                             {"compound", of("compound")},
                             {"multiply", of("multiplier")}};
            Expr value = t.toNumber(t.formula(stat[&StatFields::stacking].untyped(), {}, lent));
            value = helper("bounded", numberType, {t.held("stacked", std::move(value)), modifiers});
            for (const auto& [field, op] :
                 {std::pair(&StatFields::min, Op::Max), std::pair(&StatFields::max, Op::Min)}) {
                if (!stat[field].isEmpty())
                    value = t.apply(op, value, t.toNumber(t.formula(stat[field].untyped())));
            }
            return value;
        };
        const auto oracle = [=, &environment = m_environment](Compiler& c, Given x, Compiler::Bindings&) {
            const std::vector<Option>& options =
                declared<ModifierFields>().defOf(declared<ModifierFields>().operation).options;
            StatStack stack(c, c.toNumber(x[0], {}));
            for (const Term& modifier : c.elements(x[1])) {
                const QString operation = c.member(modifier, QStringLiteral("operation")).known()->text();
                const double stacks = fixedArgument(c, c.member(modifier, QStringLiteral("stacks")));
                if (stacks > 0)
                    stack.add(static_cast<ModifierOperation>(std::ranges::find(options, operation, &Option::id)->value),
                              c.member(modifier, QStringLiteral("amount")), stacks);
            }
            return stack.total(environment, stat.id());
        };
        add(Group::Stats, stat.path(), "stacked", {}, write, oracle);
        addField(Group::Stats, stat[&StatFields::costRule], "cost", "What a cost really takes from it.", {"cost"});
        addField(Group::Stats, stat[&StatFields::gainRule], "gain", "What a gain really restores.", {"gain"});
        addGrowth(stat[&StatFields::growth], {});
    }

    void addLayer(const StoredRecord<LayerFields>& layer) {
        const QStringList names{"damage", "resist", "damage_type"};
        addField(Group::Fights, layer[&LayerFields::condition], "applies", "Whether the layer acts on a hit.", names);
        addField(Group::Fights, layer[&LayerFields::stopped], "stopped", "How much of a hit the layer stops.", names);
        addField(Group::Fights, layer[&LayerFields::wear], "wear", "The durability that an item of the layer loses.",
                 names + QStringList{"stopped", "share", "item"});
    }

    void addAbility(const StoredRecord<AbilityFields>& ability) {
        for (const StoredGroup<EffectFields>& effect : ability[&AbilityFields::effects].entries()) {
            const QString kind = effect[&EffectFields::kind].id();
            const StoredFormula amount = effect[&EffectFields::amount];
            if ((kind == u"attack" || kind == u"damage" || kind == u"restore") && !amount.isNumber())
                addField(Group::Fights, amount, kind == u"restore" ? "restores" : "damage", {}, {});
        }
    }

    void addTypeMatrix() {
        const auto addFactor = [this](const QString& name, const QString& about, const QString& text, auto* factor) {
            const auto write = [text](Translator& t) {
                const Type id = Type::idOf(tables::damageTypes);
                return t.glue("if(is_empty(damage_type), 1, " + text + u')',
                              {{"damage_type", t.addParameter("damage_type", id)},
                               {"types", t.addParameter("types", Type::listOf(id))}});
            };
            const auto oracle = [factor, &environment = m_environment](Compiler& c, Given x,
                                                                       Compiler::Bindings&) -> Term {
                std::vector<RecordId> types;
                for (const Term& type : c.elements(x[1]))
                    types.emplace_back(type.known()->text());
                return factor(environment, RecordId(x[0].known()->text()), types);
            };
            rules.push_back({Function{Group::Fights, name, about, Path{tables::damageTypes}, oracle}, write});
        };
        addFactor("effectiveness", "strike.effectiveness, given the defender's types.",
                  "product(1, default(damage_type.against[type], 1) for type in types)", effectiveness);
        addFactor("own_type", "strike.own_type, given the attacker's types.",
                  "any(type == damage_type for type in types), default(damage_type.own_bonus, 1), 1", ownTypeBonus);
    }

private:
    void add(Group group, const Path& origin, const QString& what, const QString& about, Library::Write write,
             Oracle oracle) {
        const QString title = m_environment.title(origin.table, origin.record);
        const QString notes = group == Group::Stats && about.isEmpty() ? aboutRecord(m_environment, origin.recordPath())
                                                                       : title + (about.isEmpty() ? "" : ": " + about);
        rules.push_back(
            {Function{group, origin.record.text() + u'_' + what, notes, origin, std::move(oracle)}, std::move(write)});
    }

    /// `names` are the field's parameters, or those of its lent names that the game passes one by one.
    void addField(Group group, const StoredFormula& formula, const QString& what, const QString& about,
                  const QStringList& names) {
        const bool areLent = formula.def().parameters.isEmpty();
        const auto write = [=](Translator& t) {
            Names given;
            for (const QString& name : names) {
                const FieldDef* def = findContextName(formula.def().contexts, name);
                Type type = areLent && def && def->type == FieldType::Reference ? Type::idOf(def->table) : numberType;
                type = type.table == tables::items ? Type::of(t.library().structures().record(tables::items)) : type;
                given.emplace_back(name, t.addParameter(name, type));
            }
            return areLent ? t.formula(formula.untyped(), {}, given) : t.formula(formula.untyped(), given);
        };
        const auto oracle = [=, &environment = m_environment](Compiler& c, Given x, Compiler::Bindings&) {
            Compiler::Bindings given;
            for (const QString& name : names)
                given.push_back({name, x[given.size()]});
            const ScopedValue restoring(environment.context, environment.context);
            if (areLent)
                std::ranges::move(std::exchange(given, {}), std::back_inserter(environment.context));
            return formula.term(c, given);
        };
        if (!formula.isEmpty())
            add(group, formula.path(), what, about, write, oracle);
    }

    static Expr byTable(Translator& t, const StoredGroup<GrowthFields>& growth, const Expr& level) {
        std::map<double, double> table;
        for (const auto& [listed, value] : valuesByLevel(growth))
            table[listed] = value.number();
        std::vector<Expr> arguments = listsOf(t, table);
        arguments.push_back(level);
        return t.call(t.library().helperFormula("on_line", {"levels", "values", "level"}, R"(
            below = count(each <= level for each in levels)
            if(below == 0, values[1], below == count(levels) or levels[below] == level, values[below],
               values[below] + (values[below + 1] - values[below]) * (level - levels[below]) / (levels[below + 1] - levels[below])))",
                                                2),
                      std::move(arguments));
    }

    static Expr byFormula(Translator& t, Environment& environment, const StoredGroup<GrowthFields>& growth,
                          Names names) {
        const auto track = environment.record<TrackFields>(trackOrFirst(environment, growth[&GrowthFields::track]));
        const double first = track[&TrackFields::startLevel].number();
        Expr amount = t.toNumber(t.formula(growth[&GrowthFields::amount].untyped(), names));
        names.insert(names.end(), {{"amount", amount}, {"first", numberLiteral(first)}});
        switch (growth[&GrowthFields::by]) {
        case Growth::Add:
            return t.glue("base + amount * (level - first)", names);
        case Growth::Percent:
            return t.glue("base + base * amount * (level - first)", names);
        case Growth::Compound:
            return t.glue("base * (1 + amount) ^ (level - first)", names);
        case Growth::Curve:
            names.insert(names.end(),
                         {{"way", numberLiteral(std::max(track[&TrackFields::maxLevel].number() - first, 1.0))},
                          {"bend", numberLiteral(growth[&GrowthFields::bend].number())}});
            return t.glue("base + (amount - base) * max((level - first) / way, 0) ^ bend", names);
        case Growth::Table:
        case Growth::Formula:
            break;
        }
        return amount;
    }

    Environment& m_environment;
};

} // namespace

std::vector<BuiltInRule> builtInRules(Environment& environment) {
    RuleList list(environment);
    const auto each = [&]<typename Fields>(void (RuleList::*add)(const StoredRecord<Fields>&)) {
        for (const RecordId& id : builtInMembers(environment, Fields::table))
            (list.*add)(environment.record<Fields>(id));
    };
    each(&RuleList::addTrack);
    each(&RuleList::addPurchase);
    each(&RuleList::addStat);
    for (const TableId& table : {tables::classes, tables::characters}) {
        for (const RecordId& id : builtInMembers(environment, table)) {
            for (const auto& growth : StoredRecord<ClassFields>(environment, table, id)[&ClassFields::growth].entries())
                list.addGrowth(growth, growth.key() + u'_');
        }
    }
    const auto hasFactors = [&environment](const RecordId& id) {
        const auto type = environment.record<DamageTypeFields>(id);
        return type[&DamageTypeFields::against].hasEntries() || !type[&DamageTypeFields::ownBonus].isEmpty();
    };
    if (std::ranges::any_of(builtInMembers(environment, tables::damageTypes), hasFactors))
        list.addTypeMatrix();
    each(&RuleList::addLayer);
    each(&RuleList::addAbility);
    return std::move(list.rules);
}

} // namespace steelyard::code
