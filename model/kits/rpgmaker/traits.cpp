#include "model/kits/rpgmaker/traits.h"

#include <numeric>

namespace steelyard::rpgmaker {
namespace {

constexpr int elementRateCode = 11;
constexpr int debuffRateCode = 12;
constexpr int stateRateCode = 13;
constexpr int immunityCode = 14;
constexpr int attackStateCode = 32;
constexpr int ownAttackCode = 35;
constexpr int extraActionCode = 61;

/// A code with its data id.
using TraitKey = std::pair<int, int>;
using TraitValues = std::map<TraitKey, std::vector<double>>;

enum class Acts { ByAdding, ByMultiplying, AsFlag };

struct StatTrait {
    TraitKey key;
    QString stat;
    Acts acts = Acts::ByAdding;
};

struct LinkTrait {
    int code = 0;
    QString field;
    Sort sort = Sort::State;
};

const std::vector<StatTrait>& statTraits() {
    static const std::vector<StatTrait> all = [] {
        std::vector<StatTrait> list{{{33, 0}, "attack_speed"},
                                    {{34, 0}, "attack_times"},
                                    {{traits::slotType, traits::dualWield}, "dual_wield", Acts::AsFlag},
                                    {{62, 1}, "guard", Acts::AsFlag},
                                    {{62, 2}, "substitute", Acts::AsFlag},
                                    {{62, 3}, "keep_tp", Acts::AsFlag}};
        const auto add = [&list](int code, const QStringList& stats, Acts acts) {
            for (int number = 0; number < stats.size(); ++number)
                list.push_back({TraitKey{code, number}, stats[number], acts});
        };
        add(21, parameterIds, Acts::ByMultiplying);
        add(22, addedRateIds, Acts::ByAdding);
        add(23, multipliedRateIds, Acts::ByMultiplying);
        return list;
    }();
    return all;
}

const std::vector<LinkTrait>& linkTraits() {
    static const std::vector<LinkTrait> all{{immunityCode, "immunities", Sort::State},
                                            {31, "attack_elements", Sort::Element},
                                            {41, "skill_types", Sort::SkillType},
                                            {42, "sealed_tags", Sort::SkillType},
                                            {43, "abilities", Sort::Skill},
                                            {44, "seals", Sort::Skill},
                                            {traits::weaponType, "gear_types", Sort::WeaponType},
                                            {traits::armorType, "gear_types", Sort::ArmorType},
                                            {traits::sealSlot, "sealed_slots", Sort::Slot}};
    return all;
}

TraitKey keyOfTrait(const Data& trait) {
    const int code = intOf(trait[u"code"]);
    const bool hasNoId = code == 33 || code == 34 || code == extraActionCode;
    return {code, hasNoId ? 0 : intOf(trait[u"dataId"])};
}

/// Whether it counts by being there, whatever its value.
bool isValueless(const TraitKey& key) {
    const auto stat = std::ranges::find(statTraits(), key, &StatTrait::key);
    return key.first == ownAttackCode || std::ranges::count(linkTraits(), key.first, &LinkTrait::code) > 0 ||
           (stat != statTraits().end() && stat->acts == Acts::AsFlag);
}

Data withRate(const Data& fields, const QString& field, const Data& id, double rate) {
    if (id.isEmpty() || rate == 1)
        return fields;
    const double left = (1 - fields[field][id.text()].number()) * std::max(0.0, rate);
    return fields.with(field,
                       (fields[field].isMap() ? fields[field] : Data::Map()).with(id.text(), tidyNumber(1 - left)));
}

Data withModifier(const Data& fields, const StatTrait& trait, double value) {
    const bool multiplies = trait.acts == Acts::ByMultiplying;
    if (trait.acts != Acts::AsFlag && value == (multiplies ? 1 : 0))
        return fields;
    return withEntry(fields, "modifiers",
                     compact({{"stat", trait.stat},
                              {"operation", multiplies ? "multiply" : ""},
                              {"amount", Data::fromNumber(trait.acts == Acts::AsFlag ? 1 : value)}}));
}

Data withTrigger(const Data& fields, const QString& when, const Data& chance, const Data& effect) {
    return withEntry(fields, "triggers",
                     compact({{"when", when}, {"chance", chance}, {"effects", Data::List{effect}}}));
}

/// The same fields if it is none of ours.
Data withTrait(Reader& reader, const Data& fields, const Data& trait) {
    const TraitKey key = keyOfTrait(trait);
    const auto [code, number] = key;
    const double value = trait[u"value"].number();
    if (const auto stat = std::ranges::find(statTraits(), key, &StatTrait::key); stat != statTraits().end())
        return withModifier(fields, *stat, value);
    if (const auto link = std::ranges::find(linkTraits(), code, &LinkTrait::code); link != linkTraits().end())
        return withEntry(fields, link->field, reader.link(link->sort, number));
    if (code == elementRateCode)
        return withRate(fields, "resists", reader.link(Sort::Element, number), value);
    if (code == stateRateCode)
        return withRate(fields, "status_resists", reader.link(Sort::State, number), value);
    if (code == debuffRateCode && !parameterIds.value(number).isEmpty())
        return withRate(fields, "status_resists", stepStatus(parameterIds[number], false), value);
    if (code == attackStateCode && value > 0 && reader.game.has({Sort::State, number}))
        return withTrigger(
            fields, "hit", "attack_state_rate",
            compact({{"do", "apply"}, {"status", reader.link(Sort::State, number)}, {"chance", chanceOf(value)}}));
    if (code == extraActionCode && value > 0)
        return withTrigger(fields, "round_start", chanceOf(value), Data::Map{{"do", "act_again"}});
    if (code == ownAttackCode && reader.game.isMz() && reader.game.has({Sort::Skill, number}) &&
        number > numberIn(Sort::Skill, fields[u"attack_skill"].text()))
        return fields.with("attack_skill", reader.link(Sort::Skill, number));
    return fields;
}

class TraitWriter {
public:
    explicit TraitWriter(Writer& writer)
        : m_writer(writer), m_isGear(writer.entry.sort == Sort::Weapon || writer.entry.sort == Sort::Armor) {}

    Data write(const Data& record) {
        for (const QString& place : m_writer.entries("modifiers"))
            addModifier(place);
        m_writer.vouchFor("modifiers");
        if (m_writer.entry.path().table == tables::characters)
            addOwnRates();
        addResists();
        addLinks();
        for (const QString& place : m_writer.entries("triggers"))
            addTrigger(place);
        Data changed = record.with("traits", merged(record[u"traits"]));
        if (!m_isGear)
            return changed;
        Data::List bonuses = record[u"params"].list();
        for (qsizetype parameter = 0; parameter < parameterIds.size(); ++parameter)
            bonuses[parameter] = m_bonuses[parameter];
        return changed.with("params", bonuses);
    }

private:
    void addValue(const StatTrait& trait, const QString& place) {
        const double value = m_writer.number(place);
        if (trait.acts == Acts::AsFlag && value != 0 && value != 1)
            m_writer.refuse(place, Tr::tr("the game's files need 0 or 1 here"));
        if (value != (trait.acts == Acts::ByMultiplying ? 1 : 0))
            m_wanted[trait.key].push_back(value);
    }

    void addModifier(const QString& place) {
        const QString stat = m_writer.text(place + "/stat");
        const QString operation =
            m_writer.value(place + "/operation").isEmpty() ? "add" : m_writer.text(place + "/operation");
        const auto trait = std::ranges::find(statTraits(), stat, &StatTrait::stat);
        if (!m_writer.value(place + "/condition").isEmpty())
            m_writer.refuse(place + "/condition", Tr::tr("the game's files have no place for this"));
        if (trait == statTraits().end())
            m_writer.refuse(place + "/stat", Tr::tr("no trait of the game changes this stat"));
        const bool multiplies = trait->acts == Acts::ByMultiplying;
        if (m_isGear && operation == u"add" && parameterIds.contains(stat))
            m_bonuses[parameterIds.indexOf(stat)] += m_writer.whole(place + "/amount", 0, -HUGE_VAL);
        else if (operation == (multiplies ? u"multiply" : u"add"))
            addValue(*trait, place + "/amount");
        else
            m_writer.refuse(place + "/operation", multiplies ? Tr::tr("a trait of the game can only multiply this stat")
                                                             : Tr::tr("a trait of the game can only add to this stat"));
    }

    /// A character's own value for a rate is one more trait.
    void addOwnRates() {
        for (const QString& place : m_writer.entries("stats")) {
            const QString stat = place.section(u'/', 1);
            const auto trait = std::ranges::find(statTraits(), stat, &StatTrait::stat);
            if (trait == statTraits().end())
                m_writer.refuse(place, Tr::tr("the game's files have no place for this"));
            if (!parameterIds.contains(stat))
                addValue(*trait, place);
            else if (m_writer.entry.sort == Sort::Actor)
                m_writer.refuse(place, Tr::tr("an actor's parameters come from its class; change the class's growth"));
        }
        m_writer.vouchFor("stats");
    }

    void addRate(const TraitKey& key, const QString& place) {
        if (const double rate = tidyNumber(1 - m_writer.number(place)).number(); rate != 1)
            m_wanted[key] = {std::max(0.0, rate)};
    }

    void addResists() {
        for (const QString& place : m_writer.entries("resists"))
            addRate({elementRateCode, m_writer.entryAt(place, place.section(u'/', 1), {Sort::Element}).number}, place);
        for (const QString& place : m_writer.entries("status_resists")) {
            const QString status = place.section(u'/', 1);
            const QString parameter = status.section(u'_', 0, 0);
            if (parameterIds.contains(parameter) && status == stepStatus(parameter, false))
                addRate({debuffRateCode, static_cast<int>(parameterIds.indexOf(parameter))}, place);
            else
                addRate({stateRateCode, m_writer.entryAt(place, status, {Sort::State}).number}, place);
        }
    }

    void addLinks() {
        for (const LinkTrait& link : linkTraits()) {
            for (const QString& place : m_writer.entries(link.field)) {
                if (const std::optional<int> number = numberIn(link.sort, m_writer.text(place)))
                    m_wanted[{link.code, *number}] = {1};
            }
        }
        if (const int skill = m_writer.numberAt("attack_skill", Sort::Skill); skill > 0 && m_writer.game.isMz())
            m_wanted[{ownAttackCode, skill}] = {1};
    }

    void addTrigger(const QString& place) {
        const QString effect = place + "/effects/1";
        const QString kind = m_writer.text(effect + "/do");
        if (kind == u"act_again")
            m_wanted[{extraActionCode, 0}].push_back(m_writer.number(place + "/chance", 1));
        else if (kind == u"apply")
            m_wanted[{attackStateCode, m_writer.numberAt(effect + "/status", Sort::State)}].push_back(
                m_writer.number(effect + "/chance", 1));
    }

    bool isHeld(const Data& trait) const {
        Reader unused(m_writer.game);
        return !withTrait(unused, Data::Map(), trait).map().empty();
    }

    /// Whether the file's traits of one key say what is wanted already.
    static bool agrees(const TraitKey& key, const std::vector<double>& inFile, const std::vector<double>& wanted) {
        if (isValueless(key) || inFile.empty() || wanted.empty())
            return inFile.empty() == wanted.empty();
        if (key.first > stateRateCode)
            return inFile == wanted;
        return tidyNumber(std::accumulate(inFile.begin(), inFile.end(), 1.0, std::multiplies())) ==
               tidyNumber(wanted.front());
    }

    Data merged(const Data& list) {
        TraitValues inFile;
        for (const Data& trait : list.list()) {
            if (isHeld(trait))
                inFile[keyOfTrait(trait)].push_back(trait[u"value"].number());
        }
        TraitValues left = m_wanted;
        Data::List traits;
        for (const Data& trait : list.list()) {
            const TraitKey key = keyOfTrait(trait);
            if (!isHeld(trait)) {
                traits.push_back(trait);
            } else if (agrees(key, inFile[key], m_wanted[key])) {
                traits.push_back(trait);
                left[key].clear();
            } else if (!left[key].empty()) {
                traits.push_back(overlaid(trait, {{"value", Data::fromNumber(left[key].front())}}));
                left[key].erase(left[key].begin());
            }
        }
        for (const auto& [key, values] : left) {
            for (const double value : values)
                traits.emplace_back(
                    Data::Map{{"code", key.first}, {"dataId", key.second}, {"value", Data::fromNumber(value)}});
        }
        return traits;
    }

    Writer& m_writer;
    bool m_isGear;
    TraitValues m_wanted;
    std::array<qint64, 8> m_bonuses{};
};

} // namespace

Data withTraitsRead(Reader& reader, const Entry& entry, Data fields) {
    const Data& record = reader.game[entry];
    for (const Data& trait : record[u"traits"].list())
        fields = withTrait(reader, fields, trait);
    if (entry.sort == Sort::State && hasTrait(record, immunityCode, deathState))
        reader.addCaveat(entry, "immortal", Tr::tr("whoever it has kept alive does not fall when it ends"));
    if (entry.sort == Sort::State && hasTrait(record, immunityCode, entry.number))
        reader.addCaveat(entry, "resists_itself", Tr::tr("that it resists itself, and so ends at once"));
    return fields;
}

Data withTraitsWritten(Writer& writer, const Data& record) {
    return TraitWriter(writer).write(record);
}

bool hasTrait(const Data& record, int code, int dataId) {
    return std::ranges::count(record[u"traits"].list(), TraitKey(code, dataId), keyOfTrait) > 0;
}

} // namespace steelyard::rpgmaker
