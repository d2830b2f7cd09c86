// Skills and items.

#include "model/kits/rpgmaker/records.h"

#include "model/base/number_text.h"
#include "model/kits/rpgmaker/damage_formulas.h"
#include "model/kits/rpgmaker/effects.h"
#include "model/project/value_text.h"

namespace steelyard::rpgmaker {
namespace {

/// More than a side can have.
constexpr int allTargets = 99;
constexpr double mostRandomTargets = 4;
const QStringList hitTypes{"certain", "physical", "magical"};
const QStringList occasions{"always", "battle", "menu", "never"};

void addDamage(Reader& reader, const Entry& entry, Data::Map& fields) {
    const Data& damage = reader.game[entry][u"damage"];
    if (intOf(damage[u"type"]) == 0)
        return;
    const QString script = valueText(damage[u"formula"]);
    const Translation translation = translateScript(reader, script);
    if (!translation.gap.isEmpty())
        reader.addCaveat(entry, "formula", Tr::tr("its damage formula, in which %1").arg(translation.gap));
    if (translation.formula.contains(u"variable_") || translation.formula.contains(u"switch_"))
        reader.addCaveat(entry, "variables", Tr::tr("the game's variables in its formula, for which constants stand"));
    fields.insert(fields.end(), {{"damage", parseNumber(translation.formula).value_or(translation.formula)},
                                 {"script", translation.gap.isEmpty() ? QString() : script},
                                 {"damage_type", reader.link(Sort::Element, damage[u"elementId"])},
                                 {"own_elements", intOf(damage[u"elementId"]) < 0},
                                 {"variance", std::max(0, intOf(damage[u"variance"]))},
                                 {"critical", damage[u"critical"].isTrue()}});
}

/// What skills and items share.
Data::Map actionFields(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    Data::Map fields = namesOf(record);
    addDamage(reader, entry, fields);
    const double attackStates = attackStateRateOf(record);
    fields.insert(fields.end(), {{"hit_type", hitTypes.value(intOf(record[u"hitType"]), hitTypes.front())},
                                 {"success", std::max(0, intOf(record[u"successRate"]))},
                                 {"occasion", occasions.value(intOf(record[u"occasion"]), occasions.back())},
                                 {"attack_states", attackStates == 0 ? Data() : Data::fromNumber(attackStates)},
                                 {"effects", effectsOf(reader, entry)}});
    return fields;
}

/// While it has the game's own script, our formula only stands in for that.
QString formulaOf(Writer& writer) {
    writer.vouchFor("damage");
    writer.vouchFor("script");
    QString script = writer.text("script");
    if (script.isEmpty())
        return scriptAt(writer, "damage");
    Reader unused(writer.game);
    if (translateScript(unused, script).formula != writer.text("damage"))
        writer.warnings << writer.pathOf("damage").text() + ": " +
                               Tr::tr(
                                   "this only stands in for the game's own formula, which stays. To write it instead, "
                                   "clear that one");
    return script;
}

Data withActionWritten(Writer& writer, const Data& record) {
    const auto chosen = [&writer](const QString& place, const QStringList& options) {
        return qint64{std::max<qsizetype>(0, options.indexOf(writer.text(place)))};
    };
    Data changed =
        overlaid(withEffectsWritten(writer, writer.withNames(record)), {{"hitType", chosen("hit_type", hitTypes)},
                                                                        {"successRate", writer.whole("success", 100)},
                                                                        {"occasion", chosen("occasion", occasions)}});
    if (intOf(changed[u"damage"][u"type"]) == 0 && !writer.value("damage").isEmpty())
        writer.refuse("damage", Tr::tr("there is no effect that uses it; clear it, or start from a copy of a record "
                                       "that deals damage"));
    if (intOf(changed[u"damage"][u"type"]) == 0)
        return changed;
    const int element = writer.flag("own_elements") ? -1 : writer.numberAt("damage_type", Sort::Element);
    return changed.with("damage", overlaid(changed[u"damage"], {{"formula", formulaOf(writer)},
                                                                {"elementId", element},
                                                                {"variance", writer.whole("variance")},
                                                                {"critical", writer.flag("critical")}}));
}

Data::Map targetsOf(Scope scope) {
    if (scope >= Scope::RandomFoe && scope <= Scope::FourRandomFoes)
        return {{"aimed_at", "enemy"},
                {"targets", static_cast<int>(scope) - static_cast<int>(Scope::Foes)},
                {"draws_targets", true}};
    if (scope == Scope::Nobody || scope == Scope::User)
        return {{"aimed_at", "self"}, {"targets", scope == Scope::User ? Data() : 0}};
    const bool isOne =
        scope == Scope::Foe || scope == Scope::Friend || scope == Scope::FallenFriend || scope == Scope::AnyFriend;
    const bool isFallen = scope == Scope::FallenFriend || scope == Scope::FallenFriends;
    const char* friends = isFallen ? "fallen_ally" : "ally";
    return {{"aimed_at", scope < Scope::Friend || scope == Scope::Everyone ? "enemy" : friends},
            {"targets", isOne ? Data() : allTargets}};
}

Scope wantedScope(const Writer& writer) {
    const QString aim = writer.text("aimed_at");
    const double targets = writer.number("targets", 1);
    if (aim == u"self")
        return targets < 1 ? Scope::Nobody : Scope::User;
    if (aim == u"ally")
        return targets > 1 ? Scope::Friends : Scope::Friend;
    if (aim == u"fallen_ally")
        return targets > 1 ? Scope::FallenFriends : Scope::FallenFriend;
    if (writer.flag("draws_targets"))
        return static_cast<Scope>(static_cast<int>(Scope::Foes) +
                                  static_cast<int>(std::clamp(targets, 1.0, mostRandomTargets)));
    return targets > 1 ? Scope::Foes : Scope::Foe;
}

/// A normal attack adds what its user's traits give.
Data numberOfSkill(const Reader& reader, const Entry& entry, int number, int usual, const QString& extra) {
    if (reader.game.isAttack(entry.number))
        return QString(QString::number(number) + " + " + extra);
    return number == usual ? Data() : number;
}

qint64 ownNumber(const Writer& writer, const QString& place, double usual, double lowest) {
    const std::shared_ptr<const Formula> formula = writer.expressionAt(place);
    const Node* sum = formula ? &formula->steps.front().value : nullptr;
    if (!writer.game.isAttack(writer.entry.number) || !sum || sum->kind != NodeKind::Operator || sum->op != Op::Add)
        return writer.whole(place, usual, lowest);
    const std::optional<Value> own = writer.fixedValue(place, formula->textOf(sum->children.front()));
    return own && own->isNumeric() ? intOf(std::max(lowest, own->number())) : writer.whole(place, usual, lowest);
}

} // namespace

Data readSkill(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    const auto cost = [&record](QStringView key) { return intOf(record[key]) > 0 ? intOf(record[key]) : Data(); };
    Data::Map fields = actionFields(reader, entry);
    std::ranges::move(targetsOf(scopeOf(record)), std::back_inserter(fields));
    fields.insert(
        fields.end(),
        {{"repeats", numberOfSkill(reader, entry, std::max(0, intOf(record[u"repeats"])), 1, "extra_hits(this)")},
         {"order_bonus", numberOfSkill(reader, entry, intOf(record[u"speed"]), 0, "extra_speed(this)")},
         {"costs", compact({{"mmp", cost(u"mpCost")}, {"tp", cost(u"tpCost")}})},
         {"use_time", reader.game.hasGauges() ? "cast_time(this)" : ""},
         {"usable_when", "can_use(this)"}});
    if (scopeOf(record) >= Scope::AnyFriend)
        reader.addCaveat(entry, "scope",
                         scopeOf(record) == Scope::Everyone ? Tr::tr("that it reaches its user's side too")
                                                            : Tr::tr("that it reaches the fallen too"));
    Data skill = withEntry(compact(std::move(fields)), "tags", reader.link(Sort::SkillType, record[u"stypeId"]));
    for (const QStringView key : {u"requiredWtypeId1", u"requiredWtypeId2"})
        skill = withEntry(skill, "needs_weapons", reader.link(Sort::WeaponType, record[key]));
    return skill;
}

Data writeSkill(Writer& writer, const Data& record) {
    // Tags of the designer's own mean nothing to the game.
    int type = 0;
    for (const QString& place : writer.entries("tags")) {
        const std::optional<int> number = numberIn(Sort::SkillType, writer.text(place));
        if (number && type > 0)
            writer.refuse(place, Tr::tr("the game's files have no place for this"));
        type = number.value_or(type);
    }
    writer.vouchFor("tags");
    writer.vouchFor("charted_for");
    return overlaid(withActionWritten(writer, record),
                    {{"scope", static_cast<int>(wantedScope(writer))},
                     {"repeats", ownNumber(writer, "repeats", 1, 0)},
                     {"speed", ownNumber(writer, "order_bonus", 0, -HUGE_VAL)},
                     {"mpCost", writer.whole("costs/mmp")},
                     {"tpCost", writer.whole("costs/tp")},
                     {"stypeId", type},
                     {"requiredWtypeId1", writer.numberAt("needs_weapons/1", Sort::WeaponType)},
                     {"requiredWtypeId2", writer.numberAt("needs_weapons/2", Sort::WeaponType)}});
}

Data readItem(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    Data::Map fields = actionFields(reader, entry);
    fields.insert(
        fields.end(),
        {{"kind", "item"}, {"price", std::max(0, intOf(record[u"price"]))}, {"description", record[u"description"]}});
    return compact(std::move(fields));
}

Data writeItem(Writer& writer, const Data& record) {
    writer.vouchFor("tags");
    return overlaid(withActionWritten(writer, record),
                    {{"price", writer.whole("price")}, {"description", writer.text("description")}});
}

} // namespace steelyard::rpgmaker
