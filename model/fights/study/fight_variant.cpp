#include "model/fights/study/fight_variant.h"

#include "model/base/tr.h"
#include "model/fights/compile/roster.h"
#include "model/fights/effects/effect_list.h"
#include "model/fights/plan/fight_fields.h"
#include "model/fights/planner/ability_aim.h"
#include "model/game/growth.h"
#include "model/game/loadout.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

constexpr double spareLoads = 10;

[[noreturn]] void refuse(const QString& cause) {
    throw Failure{ErrorKind::NeverReached, cause};
}

bool hasEffectThat(const StoredEffects& effects, bool EffectTraits::* trait) {
    return std::ranges::any_of(effects.entries(),
                               [trait](const StoredEffect& effect) { return kindOf(effect).traits.*trait; });
}

/// When a fighter should use something on itself. Empty means always.
Data whenItHelps(const StoredEffects& effects) {
    if (hasEffectThat(effects, &EffectTraits::heals))
        return "attacker.health_share < 50%";
    for (const StoredEffect& effect : effects.entries()) {
        if (kindOf(effect).traits.appliesStatus)
            return QString("not has_status(attacker, " +
                           Path{tables::statuses, effect[&EffectFields::status].id()}.text() + u')');
    }
    return {};
}

bool mentions(const Data::List& priorities, ReferenceField PriorityFields::* field, const RecordId& id) {
    return std::ranges::any_of(priorities,
                               [&](const Data& entry) { return entry[fieldKey(field)].text() == id.text(); });
}

Data::List idList(const std::vector<RecordId>& ids) {
    Data::List list;
    for (const RecordId& id : ids)
        list.emplace_back(id.text());
    return list;
}

Data sideOf(const std::vector<RecordId>& members) {
    return Data::Map{{fieldKey(&SideFields::members), idList(members)}};
}

Data priorityOf(ReferenceField PriorityFields::* field, const RecordId& id) {
    return Data::Map{{fieldKey(field), id.text()}};
}

} // namespace

bool canBePutInFight(const TableId& table) {
    return std::ranges::count(
               std::array{tables::characters, tables::classes, tables::items, tables::upgrades, tables::perks}, table) >
           0;
}

QString cannotBePutInFightCause() {
    return Tr::tr("only a character, an item, an upgrade, a class or a perk can be put into a fight");
}

FightVariant::FightVariant(Snapshot project, ReadSet* reads, const RecordId& fight, const QString& title)
    : m_project(std::move(project)), m_reads(reads) {
    take(m_project);
    const QString id = idFromName(title).isEmpty() ? QStringLiteral("fight") : idFromName(title);
    const Data side = sideOf({});
    // As a draft it is never taken for one of the game's own.
    const Data duel = Data::Map{{fieldKey(&FightFields::sides), Data::List{side, side}}, {fields::draft.text(), true}};
    m_fight = (fight.isEmpty() ? add(tables::fights, id, duel) : copy({tables::fights, fight}, id)).record;
    set({tables::fights, m_fight, fields::name}, title);
}

FightVariant::FightVariant(const Snapshot& project, ReadSet* reads, const Additions& additions)
    : m_project(project), m_reads(reads), m_fight(additions.fight), m_copies(additions.copies) {
    take(project.with(additions.records));
}

void FightVariant::take(Result<Snapshot> changed) {
    if (!changed)
        throw Failure{ErrorKind::BadValue, changed.error().text()};
    m_project = std::move(*changed);
    m_views.push_back(std::make_unique<Environment>(m_project, m_reads));
}

void FightVariant::set(const Path& path, const Data& value) {
    take(setValue(m_project, path, value));
}

Path FightVariant::add(const TableId& table, const QString& wantedId, const Data& fields) {
    const RecordId id = unusedId(*m_project.table(table), wantedId);
    take(addRecord(m_project, table, id, fields));
    return {table, id};
}

Path FightVariant::copy(const Path& record, const QString& wantedId) {
    Data::Map values{{fields::name.text(), environment().title(record.table, record.record)}};
    for (const FieldDef& def : m_project.table(record.table)->schema().fields) {
        if (def.type == FieldType::Computed || !def.inherited || def.id == fields::name || def.id == fields::notes)
            continue;
        if (const Data value = environment().field(record.table, record.record, def.id).data();
            !value.isEmpty() && value != def.defaultValue)
            values.emplace_back(def.id.text(), value);
    }
    return add(record.table, wantedId, values);
}

Path FightVariant::derive(const Path& record, Data::Map values) {
    // What is read from the new record later leaves no trace of the old one, whose edits must be noticed too.
    if (m_reads) {
        for (const FieldDef& def : m_project.table(record.table)->schema().fields)
            m_reads->add(Read::Kind::Field, record.table, record.record, def.id);
    }
    values.emplace(values.begin(), fields::basedOn.text(), record.record.text());
    return add(record.table, record.record.text(), values);
}

Path FightVariant::sidePath(int side) const {
    return (Path{tables::fights, m_fight} / &FightFields::sides).entry(side);
}

const Path& FightVariant::member(int side, int place) {
    const std::pair key(side, place);
    if (!m_copies.contains(key)) {
        const auto sides = read({tables::fights, m_fight}, &FightFields::sides).entries();
        if (side >= std::ssize(sides) || place >= std::ssize(sides[side][&SideFields::members].entries()))
            refuse(Tr::tr("a fight needs at least two sides"));
        const RecordId original = sides[side][&SideFields::members].entries()[place].id();
        m_copies[key] = copy({tables::characters, original}, original.text());
        set((sidePath(side) / &SideFields::members).entry(place), m_copies[key].record.text());
    }
    return m_copies[key];
}

void FightVariant::setMembers(int side, const std::vector<RecordId>& characters) {
    std::erase_if(m_copies, [side](const auto& copied) { return copied.first.first == side; });
    set(sidePath(side) / &SideFields::members, idList(characters));
}

void FightVariant::setOpponents(const std::vector<RecordId>& characters) {
    std::erase_if(m_copies, [](const auto& copied) { return copied.first.first > 0; });
    // How the opponents play is a rule of the fight, but who they are is not.
    const Data plays = m_project.value(sidePath(1))[fieldKey(&SideFields::plays)];
    set(sidePath(0).parent(),
        Data::List{m_project.value(sidePath(0)), sideOf(characters).with(fieldKey(&SideFields::plays), plays)});
}

void FightVariant::setOpponentsLevel(double level) {
    for (int side = 1; side < std::ssize(m_project.value(sidePath(0).parent()).list()); ++side)
        set(sidePath(side) / &SideFields::level, Data::fromNumber(level));
}

void FightVariant::clearSideLevel(int side) {
    if (const Path level = sidePath(side) / &SideFields::level; !m_project.value(level).isEmpty())
        set(level, {});
}

void FightVariant::put(int side, const Path& record) {
    if (!environment().hasRecord(record.table, record.record))
        throw noSuchRecord(record.table, record.record);
    if (record.table == tables::characters) {
        m_copies.erase({side, 0});
        set((sidePath(side) / &SideFields::members).entry(0), record.record.text());
        set(sidePath(side) / &SideFields::name, {});
        return;
    }
    const Path character = lead(side);
    if (record.table == tables::items) {
        giveItem(character, record.record);
    } else if (record.table == tables::upgrades) {
        if (!fit(character, record.record))
            refuse(Tr::tr("%1 fits nothing that %2 has equipped")
                       .arg(environment().title(record.table, record.record),
                            environment().title(character.table, character.record)));
    } else if (record.table == tables::classes) {
        giveClass(character, record.record);
    } else if (record.table == tables::perks) {
        const double most = read(record, &PerkFields::maxRanks).optional().value_or(1);
        set(character / &CharacterFields::ranks / record.record, Data::fromNumber(most));
    } else {
        refuse(cannotBePutInFightCause());
    }
    useAbilitiesOf(character, record);
}

RecordId FightVariant::leadWith(int side, const Path& record) {
    if (record.table == tables::characters)
        return record.record;
    FightVariant changed(m_project, m_reads, Additions{{}, m_fight});
    changed.put(side, record);
    const Path place = (sidePath(side) / &SideFields::members).entry(0);
    const Data original = m_project.value(place);
    m_views.clear();
    take(setValue(changed.project(), place, original));
    return changed.leadOf(side).record;
}

void FightVariant::strip(int side, const Path& record) {
    const Path character = lead(side);
    const Path equipment = character / &CharacterFields::equipment;
    if (record.table == tables::perks)
        set(character / &CharacterFields::ranks / record.record, {});
    for (auto [slot, gear] : Character(environment(), character.record).equipment()) {
        if (record.table == tables::items && gear.item == record.record) {
            set(equipment / slot, {});
        } else if (record.table == tables::upgrades && std::erase(gear.upgrades, record.record) > 0) {
            const Path container = copy({tables::containers, gear.container}, gear.container.text());
            set(container / &ContainerFields::upgrades, idList(gear.upgrades));
            set(equipment / slot, container.record.text());
        }
    }
    if (record.table == tables::items && Character(environment(), character.record).stock(record.record) > 0) {
        const RecordId own = read(character, &CharacterFields::inventory).id();
        const Path bag = copy({tables::inventories, own}, own.text());
        std::vector<RecordId> contents = read(bag, &InventoryFields::contents).ids();
        std::erase_if(contents, [&](const RecordId& container) {
            return read({tables::containers, container}, &ContainerFields::item).is(record.record);
        });
        set(bag / &InventoryFields::contents, idList(contents));
        set(character / &CharacterFields::inventory, bag.record.text());
    }
}

void FightVariant::setLevel(int side, const std::vector<RecordId>& tracks, double level) {
    // A side that has a level goes on sharing one.
    if (const Path shared = sidePath(side) / &SideFields::level; !m_project.value(shared).isEmpty()) {
        set(shared, Data::fromNumber(level));
        return;
    }
    const Path character = lead(side);
    for (const RecordId& track : tracks.empty() ? environment().members(tables::tracks) : tracks)
        set(character / &CharacterFields::levels / track, Data::fromNumber(level));
}

void FightVariant::giveItem(const Path& character, const RecordId& item) {
    const Character wearer(environment(), character.record);
    if (std::ranges::count(wearer.equipment(), item, [](const Equipped& held) { return held.gear.item; }) > 0)
        return;
    const Result<RecordId> slot = slotForItem(environment(), character.record, Gear(environment(), item));
    if (!slot)
        refuse(slot.error().text());
    if (slot->isEmpty())
        giveConsumable(character, item);
    else
        wear(character, *slot, item);
}

Path FightVariant::newContainer(const RecordId& item, const Data& count) {
    const Data container = Data::Map{{fieldKey(&ContainerFields::item), item.text()}};
    return add(tables::containers, item.text(), container.with(fieldKey(&ContainerFields::count), count));
}

void FightVariant::wear(const Path& character, const RecordId& slot, const RecordId& item,
                        const std::vector<RolledAffix>& affixes) {
    const Character wearer(environment(), character.record);
    const Gear gear(environment(), item);
    const Path equipment = character / &CharacterFields::equipment;
    if (const std::optional<Equipped> over = twoHandedOver(wearer, slot))
        set(equipment / over->slot, {});
    if (const RecordId second = gear.secondSlot(slot); !second.isEmpty())
        set(equipment / second, {});
    const Path container = newContainer(item);
    for (const auto& [affix, value] : affixes)
        set(container / &ContainerFields::affixes / affix, Data::fromNumber(value));
    set(equipment / slot, container.record.text());
    if (const RecordId ammo = gear[&ItemFields::ammoItem].optionalId(); !ammo.isEmpty() && wearer.stock(ammo) == 0)
        carry(character, ammo, spareLoads * std::max(1.0, gear[&ItemFields::ammo].optional().value_or(0)));
    useAbilitiesOf(character, {tables::items, item});
}

void FightVariant::carry(const Path& character, const RecordId& item, double count) {
    const RecordId own = read(character, &CharacterFields::inventory).optionalId();
    const Path bag = own.isEmpty() ? add(tables::inventories, character.record.text(), {})
                                   : copy({tables::inventories, own}, own.text());
    const Path stack = newContainer(item, Data::fromNumber(count));
    set((bag / &InventoryFields::contents).entry(read(bag, &InventoryFields::contents).entries().size()),
        stack.record.text());
    set(character / &CharacterFields::inventory, bag.record.text());
}

void FightVariant::giveConsumable(const Path& character, const RecordId& item) {
    const Gear gear(environment(), item);
    const StoredEffects effects = gear[&ItemFields::effects];
    carry(character, item, 1);
    const bool canBeUsed = !effects.entries().empty() || !gear[&ItemFields::useStatus].isEmpty();
    if (canBeUsed && !mentions(priorities(character), &PriorityFields::item, item))
        putFirst(character, priorityOf(&PriorityFields::item, item), effects);
}

bool FightVariant::fit(const Path& character, const RecordId& upgrade, std::optional<int> level) {
    const auto tagOf = [this](const RecordId& id) {
        return read({tables::upgrades, id}, &UpgradeFields::slotTag).uncheckedId();
    };
    for (auto [slot, gear] : Character(environment(), character.record).equipment()) {
        // It takes the place of whatever is in its socket.
        std::erase_if(gear.upgrades, [&](const RecordId& fitted) {
            return fitted == upgrade || (!tagOf(upgrade).isEmpty() && tagOf(fitted) == tagOf(upgrade));
        });
        if (!fitRefusals(environment(), gear, upgrade).isEmpty())
            continue;
        gear.upgrades.push_back(upgrade);
        const auto top = std::ssize(read({tables::upgrades, upgrade}, &UpgradeFields::ladder).entries());
        const Path container = copy({tables::containers, gear.container}, gear.container.text());
        if (top > 0)
            set(container / &ContainerFields::upgradeLevels / upgrade, qint64{level.value_or(top)});
        set(container / &ContainerFields::upgrades, idList(gear.upgrades));
        set(character / &CharacterFields::equipment / slot, container.record.text());
        return true;
    }
    return false;
}

void FightVariant::giveClass(const Path& character, const RecordId& characterClass) {
    const Path wanted{tables::classes, characterClass};
    const StoredReference before = read(character, &CharacterFields::characterClass);
    if (before.is(characterClass))
        return;
    const std::vector<RecordId> kept = read(wanted, &ClassFields::perks).ids();
    if (!before.isEmpty()) {
        for (const RecordId& perk : read({tables::classes, before.id()}, &ClassFields::perks).ids()) {
            if (!contains(kept, perk))
                set(character / &CharacterFields::ranks / perk, {});
        }
    }
    set(character / &CharacterFields::characterClass, characterClass.text());
    // The character's own values would hide the class's.
    for (const StoredFormula& stat : read(wanted, &ClassFields::stats).entries())
        set(character / &CharacterFields::stats / stat.key(), {});
    if (!read(wanted, &ClassFields::priorities).entries().empty())
        set(character / &CharacterFields::priorities, {});
    if (!read(wanted, &ClassFields::types).entries().empty())
        set(character / &CharacterFields::types, {});
    for (const auto& growth : read(wanted, &ClassFields::growth).entries()) {
        set(character / &CharacterFields::growth / growth.key(), {});
        if (isByTable(growth))
            set(character / &CharacterFields::stats / growth.key(), {});
    }
}

Data::List FightVariant::priorities(const Path& character) {
    return Character(environment(), character.record).priorities().untyped().data().list();
}

void FightVariant::putFirst(const Path& character, Data entry, const StoredEffects& effects) {
    if (!hasEffectThat(effects, &EffectTraits::dealsDamage)) {
        entry = entry.with(fieldKey(&PriorityFields::target), optionId(&PriorityFields::target, Targeting::Self))
                    .with(fieldKey(&PriorityFields::condition), whenItHelps(effects));
    }
    Data::List list = priorities(character);
    if (list.empty()) {
        // It uses the best of its abilities, and goes on doing so now that it has a list.
        Compiler compiler;
        for (const RecordId& ability : Character(environment(), character.record).abilities(compiler))
            list.push_back(priorityOf(&PriorityFields::ability, ability)
                               .with(fieldKey(&PriorityFields::target),
                                     optionId(&PriorityFields::target, targetingFor(environment(), ability))));
        if (!list.empty())
            set(character / &CharacterFields::chooses, optionId(&CharacterFields::chooses, Choosing::Best));
    }
    list.insert(list.begin(), entry);
    set(character / &CharacterFields::priorities, list);
}

void FightVariant::useAbilitiesOf(const Path& character, const Path& record) {
    if (priorities(character).empty() && !read(character, &CharacterFields::harmless))
        return; // It uses them of its own accord.
    for (const RecordId& ability : read(record, &SourceFields::abilities).ids()) {
        if (!mentions(priorities(character), &PriorityFields::ability, ability))
            putFirst(character, priorityOf(&PriorityFields::ability, ability),
                     read({tables::abilities, ability}, &AbilityFields::effects));
    }
}

void FightVariant::reduceToDuel() {
    Data::List sides;
    for (const int side : {0, 1}) {
        const Path character = lead(side);
        sides.push_back(sideOf({character.record}));
        const std::vector<Equipped> held = Character(environment(), character.record).equipment();
        const auto weapon =
            std::ranges::find_if(held, [](const Equipped& each) { return !each.gear[&ItemFields::damage].isEmpty(); });
        Compiler compiler;
        const bool hasAbilities = !read(character, &CharacterFields::harmless) &&
                                  !Character(environment(), character.record).abilities(compiler).empty();
        if (!priorities(character).empty() || hasAbilities || weapon == held.end())
            continue;
        const Path attack = add(tables::abilities, "attack",
                                Data::Map{{fields::name.text(), Tr::tr("Attack")},
                                          {fieldKey(&AbilityFields::slot), weapon->slot.text()},
                                          {fieldKey(&AbilityFields::effects), Data::List{plainAttack()}}});
        set(character / &CharacterFields::priorities, Data::List{priorityOf(&PriorityFields::ability, attack.record)});
    }
    set(sidePath(0).parent(), sides);
}

void FightVariant::setUnfailing(int side) {
    for (const int each : {0, 1})
        set(sidePath(each) / &SideFields::unfailing, each == side ? Data(true) : Data());
}

} // namespace steelyard
