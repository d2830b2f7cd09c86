#include "model/inspection/stand_ins.h"

#include "model/fights/plan/fight_fields.h"
#include "model/game/content_objects.h"
#include "model/game/type_matrix.h"
#include "model/journeys/journey_fields.h"

namespace steelyard {

Compiler::Bindings StandIns::lend() {
    m_names = {{"level", trialLevel}};
    lendFighters();
    lendJourney();
    return std::move(m_names);
}

std::vector<RecordId> StandIns::candidates(const TableId& table) {
    std::vector<RecordId> ids = m_environment.members(table);
    const RecordId own = m_site.table == table ? m_site.record : namedNearby(table);
    std::ranges::stable_partition(ids, [&own](const RecordId& id) { return id == own; });
    return ids;
}

/// The record that the entry or the record around the formula points at, as a priority does at its ability.
RecordId StandIns::namedNearby(const TableId& table) const {
    const Snapshot& snapshot = m_environment.snapshot();
    const Table* own = snapshot.table(m_site.table);
    for (Path inner = m_site; own && !inner.field.isEmpty(); inner = inner.parent()) {
        const Result<Cell> entry = snapshot.cell(inner.parent());
        for (const FieldDef& def : entry ? entry->def.parts : own->schema().fields) {
            const bool fits = def.type == FieldType::Reference && def.table == table && !def.id.isEmpty();
            if (const Data id = fits ? snapshot.value(inner.parent() / def.id) : Data(); id.isText())
                return RecordId(id.text());
        }
    }
    return {};
}

RecordId StandIns::chosen(const RecordId& given, const TableId& table, std::size_t position) {
    const std::vector<RecordId> ids = given.isEmpty() ? candidates(table) : std::vector{given};
    return ids.empty() ? RecordId() : ids[position % ids.size()];
}

/// An attacker who was picked has the weapon that a fight would give it, which may be none.
Term StandIns::weaponOf(const Character& attacker, const RecordId& ability) {
    if (m_cast.attacker.isEmpty()) {
        const RecordId item = chosen({}, tables::items);
        return item.isEmpty() ? Term() : makeObject<RecordObject>(m_environment, tables::items, item);
    }
    if (ability.isEmpty())
        return {};
    if (const auto slot = m_environment.record<AbilityFields>(ability)[&AbilityFields::slot]; !slot.isEmpty())
        return attacker.itemIn(slot.id());
    for (const Equipped& equipped : attacker.equipment()) {
        if (contains(gathered(m_environment, equipped.gear.parts(), idOf(&SourceFields::abilities)), ability))
            return makeObject<Gear>(equipped.gear);
    }
    return {};
}

void StandIns::lendFighters() {
    const RecordId own = chosen(m_cast.attacker, tables::characters);
    if (own.isEmpty())
        return;
    const auto attacker = std::make_shared<const Character>(m_environment, own);
    const auto defender =
        std::make_shared<const Character>(m_environment, chosen(m_cast.defender, tables::characters, 1));
    const RecordId ability = chosen(m_cast.ability, tables::abilities);
    const Term weapon = weaponOf(*attacker, ability);
    m_names.insert(m_names.end(), {{"owner", Value(attacker)},
                                   {"attacker", Value(attacker)},
                                   {"defender", Value(defender)},
                                   {"target", Value(defender)}});
    lendAttack(attacker, defender, ability, weapon);
    if (!weapon.isEmpty() || !m_cast.attacker.isEmpty())
        m_names.push_back({"weapon", weapon});
    for (const auto& [name, table] : {std::pair("item", tables::items), std::pair("slot", tables::slotKinds),
                                      std::pair("ability", tables::abilities)}) {
        if (const RecordId id = table == tables::abilities ? ability : chosen({}, table); !id.isEmpty())
            m_names.push_back({name, makeObject<RecordObject>(m_environment, table, id)});
    }
    if (const std::vector<RecordId> fights = candidates(tables::fights); !fights.empty()) {
        const auto settings = m_environment.record<FightFields>(fights.front())[&FightFields::settings];
        m_names.push_back({"fight", makeObject<LentObject>("fight", [settings](Compiler& c, const QString& name) {
                               return settings[name].isEmpty() && (name == u"time" || name == u"round")
                                          ? Term(1.0)
                                          : settings[name].term(c);
                           })});
    }
}

/// A plain hit, which has met no resist.
void StandIns::lendAttack(const std::shared_ptr<const Character>& attacker,
                          const std::shared_ptr<const Character>& defender, const RecordId& ability,
                          const Term& weapon) {
    Environment& environment = m_environment;
    const auto byTypes = [&environment, attacker, defender, ability, weapon](Compiler& c, bool isOwnBonus) -> Term {
        const QString& field = fieldKey(&AbilityFields::damageType);
        Term type = ability.isEmpty() ? Term() : environment.field(tables::abilities, ability, FieldId(field)).term(c);
        if (type.isEmpty() && !weapon.isEmpty())
            type = c.member(weapon, field);
        if (type.isEmpty() || !type.known())
            return 1.0;
        const RecordId id(type.known()->text());
        return isOwnBonus ? ownTypeBonus(environment, id, attacker->types())
                          : effectiveness(environment, id, defender->types());
    };
    m_names.push_back(
        {"strike", makeObject<LentObject>("strike", [&environment, byTypes](Compiler& c, const QString& name) -> Term {
             if (environment.hasRecord(tables::variables, RecordId(name)))
                 return environment.record<VariableFields>(RecordId(name))[&VariableFields::start].term(c);
             if (name == u"raw" || name == u"damage" || name == u"dealt")
                 return trialDamage;
             if (name == u"effectiveness" || name == u"own_type")
                 return byTypes(c, name == u"own_type");
             if (name == u"amounts")
                 return lendByRecord(environment, name, tables::damageTypes,
                                     [](Compiler&, const RecordId&) { return 0.0; });
             if (name == u"part")
                 return {};
             return name == u"number" ? Term(1.0) : Term(name == u"hit");
         })});
    m_names.insert(m_names.end(), {{"defence", {}},
                                   {"damage", trialDamage},
                                   {"resist", 0.0},
                                   {"stopped", 0.0},
                                   {"share", 1.0},
                                   {"damage_type", {}}});
    if (m_site.table == tables::statuses)
        m_names.push_back({"status", restingStatus(environment, m_site.record)});
}

void StandIns::lendJourney() {
    const std::vector<RecordId> tracks = candidates(tables::tracks);
    const std::vector<RecordId> journeys = candidates(tables::journeys);
    if (tracks.empty() || journeys.empty())
        return;
    const auto always = [](const QString& name, double value) {
        return NamedTerm{name,
                         makeObject<LentObject>(name, [value](Compiler&, const QString&) { return Term(value); })};
    };
    m_names.push_back(always("player", trialLevel));
    const auto values = m_environment.record<JourneyFields>(journeys.front())[&JourneyFields::values];
    m_names.push_back({"journey", makeObject<LentObject>("journey", [values](Compiler& compiler, const QString& name) {
                           return values[name].isEmpty() ? Term(0.0) : values[name].term(compiler);
                       })});
    m_names.push_back({"track", makeObject<RecordObject>(m_environment, tables::tracks, tracks.front())});
    const auto activities = m_environment.record<JourneyFields>(journeys.front())[&JourneyFields::activities].entries();
    const std::size_t own =
        m_site.table == tables::journeys && m_site.keys.size() > 1 ? m_site.keys.front().toUInt() - 1 : 0;
    if (!activities.empty())
        m_names.push_back(
            {"activity", lendMap("activity", activities[own < activities.size() ? own : 0][&ActivityFields::values])});
}

} // namespace steelyard
