#include "model/kits/rpgmaker/rules.h"

#include "model/base/files.h"
#include "model/kits/rpgmaker/records.h"
#include "model/project/editing.h"
#include "model/store/local_names.h"
#include "model/store/text_form.h"

namespace steelyard::rpgmaker {
namespace {

const QString rulesFolder = QStringLiteral(":/kits/rpgmaker/");

Snapshot withValuesOf(Snapshot rules, const Data& values) {
    for (const auto& [place, value] : values.map())
        rules = orThrow(setValue(rules, orThrow(parsePath(place)), value));
    return rules;
}

Path ruleAt(const TableId& table, const QString& id) {
    return {table, RecordId(id)};
}

void addParameters(Reader& reader) {
    const Data& terms = reader.game.system()[u"terms"];
    const QStringList named = parameterIds + addedRateIds.mid(0, 2);
    for (int position = 0; position < named.size(); ++position) {
        const QString& id = named[position];
        const QString name = entryOf(terms[u"params"], position).text().trimmed();
        reader.add(ruleAt(tables::stats, id), compact({{"name", name}}));
        for (const bool isUp : parameterIds.contains(id) ? std::vector{true, false} : std::vector<bool>()) {
            const Data step = Data::Map{{"stat", id}, {"operation", "percent"}, {"amount", isUp ? 0.25 : -0.25}};
            reader.add(ruleAt(tables::statuses, stepStatus(id, isUp)),
                       Data::Map{{"name", (isUp ? Tr::tr("%1 up") : Tr::tr("%1 down")).arg(name.isEmpty() ? id : name)},
                                 {"based_on", isUp ? "buff" : "debuff"},
                                 {"opposite", stepStatus(id, !isUp)},
                                 {"modifiers", Data::List{step}}});
        }
    }
    constexpr int tpTerm = 6;
    reader.add(ruleAt(tables::stats, "tp"), compact({{"name", entryOf(terms[u"basic"], tpTerm).text().trimmed()}}));
}

void addSlots(Reader& reader) {
    Data::List all;
    for (int slot = 1; slot < reader.game.count(Sort::Slot); ++slot) {
        all.push_back(reader.link(Sort::Slot, slot));
        if (slot > 1)
            reader.add(ruleAt(tables::itemKinds, Entry{Sort::Armor, slot}.id()),
                       Data::Map{{"name", reader.titleOf({Sort::Slot, slot})},
                                 {"based_on", "unworn"},
                                 {"slots", Data::List{all.back()}}});
    }
    reader.add(ruleAt(tables::bodies, "actor"), compact({{"slots", all}}));
    all.resize(std::min<std::size_t>(all.size(), 2));
    reader.add(ruleAt(tables::itemKinds, "weapon"),
               compact({{"name", reader.game.nameOf({Sort::Slot, 1})}, {"slots", all}}));
}

/// Auto-battle scores the normal attack first, and then each skill that the actor knows.
Data actorsPriorities(Reader& reader) {
    Data::List list;
    const auto add = [&list](const Data& skill, const QString& target, const QString& condition, bool isScored) {
        list.push_back(compact({{"ability", skill},
                                {"each_ability", skill.isEmpty()},
                                {"target", target},
                                {"condition", condition},
                                {"score", isScored ? "auto_score(ability)" : ""},
                                {"last_resort", !isScored}}));
    };
    for (const int number : reader.game.attacks()) {
        const Data skill = reader.link(Sort::Skill, number);
        add(skill, "first_enemy", "not auto_battle and is_attack(ability)", false);
        add(skill, "suited", "auto_battle and is_scored(ability) and is_attack(ability)", true);
        if (reader.game.isMz())
            add(skill, "suited_at_random", "auto_battle and is_attack(ability)", false);
    }
    add({}, "suited", "auto_battle and is_scored(ability)", true);
    return list;
}

void addTrack(Reader& reader) {
    int highest = 1;
    for (const auto& [entry, fields] : reader.entries())
        highest = std::max(
            {highest, intOf(fields[u"max_level"]), entry.sort == Sort::Actor ? intOf(fields[u"levels"][u"level"]) : 0});
    const std::vector<int> party = startingParty(reader.game);
    const bool hasClass =
        !party.empty() && reader.game.has({Sort::Class, intOf(reader.game[{Sort::Actor, party.front()}][u"classId"])});
    const QString curve = hasClass
                              ? "exp_to_next(characters." + Entry{Sort::Actor, party.front()}.id() + ".class, level)"
                              : "100 * level";
    reader.add(ruleAt(tables::tracks, "level"), compact({{"name", entryOf(reader.game.system()[u"terms"][u"basic"], 0)},
                                                         {"curve", curve},
                                                         {"max_level", highest}}));
    for (const char* slider : {"party_level", "chart_level"})
        reader.add(ruleAt(tables::sliders, slider), Data::Map{{"max", std::max(2, highest)}});
}

/// The first actor who comes to know each skill, with the party first.
std::map<int, Entry> usersOfSkills(const Reader& reader) {
    std::vector<int> actors = startingParty(reader.game);
    for (const auto& [entry, fields] : reader.entries()) {
        if (entry.sort == Sort::Actor)
            actors.push_back(entry.number);
    }
    std::map<int, Entry> users;
    for (const int number : actors) {
        const Entry actor{Sort::Actor, number};
        if (!reader.entries().contains(actor))
            continue;
        const Data& own = reader.entries().at(actor);
        const std::optional<int> trade = numberIn(Sort::Class, own[u"class"].text());
        const Data shared = trade ? reader.entries().at({Sort::Class, *trade}) : Data();
        Data::List skills{Entry{Sort::Skill, attackSkill}.id()};
        for (const Data& source : {own, shared})
            skills.insert(skills.end(), source[u"abilities"].list().begin(), source[u"abilities"].list().end());
        for (const Data& lesson : shared[u"learns"].list())
            skills.push_back(lesson[u"ability"]);
        for (const Data& skill : skills)
            users.try_emplace(numberIn(Sort::Skill, skill.text()).value_or(attackSkill), actor);
    }
    return users;
}

/// The middle one by its defences, of those who are in a troop.
std::optional<Entry> typicalEnemy(const Reader& reader) {
    std::set<std::pair<double, int>> enemies;
    for (int troop = 1; troop < reader.game.count(Sort::Troop); ++troop) {
        for (const int enemy : enemiesIn(reader.game, troop)) {
            const Data& parameters = reader.game[{Sort::Enemy, enemy}][u"params"];
            enemies.emplace(entryOf(parameters, 3).number() + entryOf(parameters, 5).number(), enemy);
        }
    }
    if (enemies.empty() || startingParty(reader.game).empty())
        return std::nullopt;
    return Entry{Sort::Enemy, std::next(enemies.begin(), (std::ssize(enemies) - 1) / 2)->second};
}

void addStudy(Reader& reader, const TableId& table, const QString& id) {
    reader.add(ruleAt(table, id), studyRecord(ruleAt(table, id)));
}

void addCharts(Reader& reader) {
    for (const auto& [sort, chart] : {std::pair(Sort::Weapon, "weapons"), std::pair(Sort::Armor, "armor")}) {
        if (std::ranges::any_of(reader.entries(), [wanted = sort](const auto& it) { return it.first.sort == wanted; }))
            addStudy(reader, tables::charts, chart);
    }
    const std::optional<Entry> target = typicalEnemy(reader);
    for (const auto& [number, user] : target ? usersOfSkills(reader) : std::map<int, Entry>()) {
        const Entry entry{Sort::Skill, number};
        const Data skill = reader.entries().at(entry);
        const Data& first = skill[u"effects"][u"1"];
        if (first[u"rule"].text() != u"skill_hit" || !first[u"pool"].isEmpty() || !skill[u"script"].isEmpty() ||
            skill[u"aimed_at"].text() != u"enemy")
            continue;
        reader.add(entry, skill.with("charted_for", user.id()));
        addStudy(reader, tables::charts, skill[u"costs"][u"tp"].isEmpty() ? "skills_by_mp" : "skills_by_tp");
        const Path constant = ruleAt(tables::constants, "typical_enemy");
        reader.add(constant, studyRecord(constant).with("value", target->path().text()));
    }
}

void addCaveatsOfEngine(Reader& reader) {
    if (reader.game.hasGauges())
        reader.addCaveat("time_gauges",
                         Tr::tr("the finer points of the time gauges, which are unchecked against the engine"), {});
    if (!reader.game.plugins())
        reader.addCaveat("plugins", Tr::tr("the plugins, whose list %1 cannot be read").arg("js/plugins.js"), {});
    for (const QString& name : reader.game.plugins().value_or(QStringList()))
        reader.addCaveat("plugin_" + idFromName(name), Tr::tr("the plugin %1").arg(name), {});
}

} // namespace

Snapshot engineRules(const Database& game) {
    const Data variants = orThrow(readJsonFile(rulesFolder + "variants.json"));
    Snapshot rules = orThrow(readTextForm(rulesFolder + "rules"));
    if (game.isMz())
        rules = withValuesOf(rules, variants[u"mz"]);
    if (game.hasGauges())
        rules = withValuesOf(
            rules, variants[intOf(game.system()[u"battleSystem"]) == 1 ? u"active_gauges" : u"waiting_gauges"]);
    if (game.hasGauges())
        rules = withValuesOf(rules, variants[u"gauges"]);
    return withLocalNames(rules);
}

Data studyRecord(const Path& record) {
    return inLocalWords(orThrow(readJsonFile(rulesFolder + "studies.json"))[record.text()]);
}

Data readName(Reader& reader, const Entry& entry) {
    const Data name = reader.game.nameOf(entry);
    if (entry.sort == Sort::Variable || entry.sort == Sort::Switch) {
        const bool isSwitch = entry.sort == Sort::Switch;
        return compact({{"name", name},
                        {"type", isSwitch ? "boolean" : "number"},
                        {"section", Tr::tr("The game's variables")}})
            .with("value", isSwitch ? Data(false) : Data(0));
    }
    return compact({{"name", name}, {"resists_multiply", entry.sort == Sort::Element}});
}

void completeRules(Reader& reader) {
    addParameters(reader);
    addSlots(reader);
    reader.add(ruleAt(tables::characters, "actor"), Data::Map{{"priorities", actorsPriorities(reader)}});
    reader.add(ruleAt(tables::constants, "slip_death"),
               Data::Map{{"value", reader.game.system()[u"optSlipDeath"].isTrue()}});
    addTrack(reader);
    addCharts(reader);
    addCaveatsOfEngine(reader);
}

} // namespace steelyard::rpgmaker
