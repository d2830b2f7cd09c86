#include "model/combat/stage.h"

#include "model/base/tr.h"
#include "model/combat/roster.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/rules/loadout.h"

namespace steelyard {
namespace {

constexpr double spareLoads = 10;

[[noreturn]] void refuseCasting(const QString& cause) {
    throw Failure{ErrorKind::NeverReached, cause};
}

bool doesAny(const std::vector<Stored>& effects, const QStringList& kinds) {
    return std::ranges::any_of(effects, [&](const Stored& effect) { return kinds.contains(effect["do"].text()); });
}

bool mentions(const Data::List& priorities, const QString& key, const RecordId& id) {
    return std::ranges::any_of(priorities, [&](const Data& entry) { return entry[key].text() == id.text(); });
}

} // namespace

Result<RecordId> slotForItem(Environment& environment, const RecordId& character, const RecordId& item) {
    const Gear gear(environment, item);
    QStringList refusals;
    for (const RecordId& slot : slotsFor(Character(environment, character), gear)) {
        Compiler compiler;
        const QStringList reasons = equipRefusals(compiler, environment, character, {slot, gear}, Hands::Cleared);
        if (reasons.isEmpty())
            return slot;
        refusals = refusals.isEmpty() ? reasons : refusals;
    }
    if (refusals.isEmpty())
        return RecordId();
    return Failure{Tr::tr("%1 cannot equip %2: %3")
                       .arg(environment.title(tables::characters, character), gear.title(), refusals.join("; "))};
}

Stage::Stage(Snapshot project, ReadSet* reads, const RecordId& fight, const QString& title)
    : m_project(std::move(project)), m_reads(reads) {
    take(m_project);
    const QString id = idFromName(title).isEmpty() ? QStringLiteral("fight") : idFromName(title);
    const Data side = Data::Map{{"members", Data::List()}};
    m_fight = (fight.isEmpty() ? add(tables::fights, id, Data::Map{{"sides", Data::List{side, side}}})
                               : copy({tables::fights, fight}, id))
                  .record;
    set({tables::fights, m_fight, fields::name}, title);
}

void Stage::take(Result<Snapshot> changed) {
    if (!changed)
        throw Failure{ErrorKind::BadValue, changed.error().text()};
    m_project = std::move(*changed);
    m_views.push_back(std::make_unique<Environment>(m_project, m_reads));
}

Stored Stage::field(const Path& record, const FieldId& id) {
    return m_views.back()->field(record.table, record.record, id);
}

void Stage::set(const Path& path, const Data& value) {
    take(setValue(m_project, path, value));
}

Path Stage::add(const TableId& table, const QString& wantedId, const Data& fields) {
    const RecordId id = unusedId(*m_project.table(table), wantedId);
    take(addRecord(m_project, table, id, fields));
    return {table, id};
}

Path Stage::copy(const Path& record, const QString& wantedId) {
    Data::Map values{{fields::name.text(), m_views.back()->title(record.table, record.record)}};
    for (const FieldDef& def : m_project.table(record.table)->schema().fields) {
        if (def.type == FieldType::Computed || !def.inherited || def.id == fields::name || def.id == fields::notes)
            continue;
        if (const Data value = field(record, def.id).data(); !value.isEmpty() && value != def.defaultValue)
            values.emplace_back(def.id.text(), value);
    }
    return add(record.table, wantedId, values);
}

Path Stage::sidePath(int side) const {
    return Path{tables::fights, m_fight, fields::sides}.entry(side);
}

const Path& Stage::lead(int side) {
    if (!m_leads.contains(side)) {
        const std::vector<Stored> sides = field({tables::fights, m_fight}, fields::sides).entries();
        if (side >= std::ssize(sides) || sides[side]["members"].entries().empty())
            refuseCasting(Tr::tr("a fight needs at least two sides"));
        const RecordId original = sides[side]["members"].entries().front().reference();
        m_leads[side] = copy({tables::characters, original}, original.text());
        set((sidePath(side) / "members").entry(0), m_leads[side].record.text());
    }
    return m_leads[side];
}

void Stage::cast(int side, const Path& record) {
    if (!m_views.back()->hasRecord(record.table, record.record))
        throw Failure{ErrorKind::BadValue, noSuchRecord(record.table, record.record).text()};
    if (record.table == tables::characters) {
        m_leads.erase(side);
        set((sidePath(side) / "members").entry(0), record.record.text());
        set(sidePath(side) / "name", {});
        return;
    }
    const Path character = lead(side);
    if (record.table == tables::items) {
        giveItem(character, record.record);
    } else if (record.table == tables::upgrades) {
        giveUpgrade(character, record.record);
    } else if (record.table == tables::classes) {
        giveClass(character, record.record);
    } else if (record.table == tables::perks) {
        const Stored most = field(record, FieldId("max_ranks"));
        set(character / fields::ranks / record.record, most.isEmpty() ? 1 : most.data());
    } else {
        refuseCasting(Tr::tr("only a character, an item, an upgrade, a class or a perk can be put into a fight"));
    }
    useAbilitiesOf(character, record);
}

void Stage::strip(int side, const Path& record) {
    const Path character = lead(side);
    const auto without = [](const Stored& list, const std::function<bool(const Data&)>& goes) {
        Data::List kept = list.data().list();
        std::erase_if(kept, goes);
        return kept;
    };
    const Data id = record.record.text();
    if (record.table == tables::perks)
        set(character / fields::ranks / record.record, {});
    for (const auto& [slot, gear] : Character(*m_views.back(), character.record).equipment()) {
        if (record.table == tables::items && gear.item == record.record) {
            set(character / fields::equipment / slot, {});
        } else if (record.table == tables::upgrades && std::ranges::count(gear.upgrades, record.record) > 0) {
            const Path container = copy({tables::containers, gear.container}, gear.container.text());
            set(container / fields::upgrades,
                without(field(container, fields::upgrades), [&](const Data& it) { return it == id; }));
            set(character / fields::equipment / slot, container.record.text());
        }
    }
    if (record.table == tables::items && Character(*m_views.back(), character.record).stock(record.record) > 0) {
        const RecordId own = field(character, fields::inventory).reference();
        const Path bag = copy({tables::inventories, own}, own.text());
        set(bag / fields::contents, without(field(bag, fields::contents), [&](const Data& it) {
                return field({tables::containers, RecordId(it.text())}, fields::item).data() == id;
            }));
        set(character / fields::inventory, bag.record.text());
    }
}

void Stage::setLevel(int side, const std::vector<RecordId>& tracks, double level) {
    const Path character = lead(side);
    for (const RecordId& track : tracks.empty() ? m_views.back()->members(tables::tracks) : tracks)
        set(character / fields::levels / track, Data::fromNumber(level));
}

void Stage::giveItem(const Path& character, const RecordId& item) {
    Environment& environment = *m_views.back();
    const Character wearer(environment, character.record);
    if (std::ranges::count(wearer.equipment(), item, [](const Equipped& held) { return held.gear.item; }) > 0)
        return;
    const Result<RecordId> slot = slotForItem(environment, character.record, item);
    if (!slot)
        refuseCasting(slot.error().text());
    if (slot->isEmpty()) {
        giveConsumable(character, item);
        return;
    }
    wear(character, *slot, item);
}

void Stage::wear(const Path& character, const RecordId& slot, const RecordId& item) {
    Environment& environment = *m_views.back();
    const Character wearer(environment, character.record);
    const Gear gear(environment, item);
    const Path equipment = character / fields::equipment;
    if (const std::optional<Equipped> over = twoHandedOver(environment, wearer, slot))
        set(equipment / over->slot, {});
    const Stored secondHand = environment.field(tables::slotKinds, slot, "second_hand");
    if (gear.field("two_handed").data().isTrue() && !secondHand.isEmpty())
        set(equipment / secondHand.text(), {});
    set(equipment / slot, add(tables::containers, item.text(), Data::Map{{"item", item.text()}}).record.text());
    if (const Stored ammo = gear.field("ammo_item"); !ammo.isEmpty() && wearer.stock(ammo.reference()) == 0)
        carry(character, ammo.reference(), spareLoads * std::max(1.0, gear.field(fields::ammo).data().number()));
    useAbilitiesOf(character, {tables::items, item});
}

void Stage::carry(const Path& character, const RecordId& item, double count) {
    const Stored own = field(character, fields::inventory);
    const Path bag = own.isEmpty() ? add(tables::inventories, character.record.text(), {})
                                   : copy({tables::inventories, own.reference()}, own.text());
    const Path stack =
        add(tables::containers, item.text(), Data::Map{{"item", item.text()}, {"count", Data::fromNumber(count)}});
    set((bag / fields::contents).entry(field(bag, fields::contents).entries().size()), stack.record.text());
    set(character / fields::inventory, bag.record.text());
}

void Stage::giveConsumable(const Path& character, const RecordId& item) {
    const Path record{tables::items, item};
    const std::vector<Stored> effects = field(record, fields::effects).entries();
    carry(character, item, 1);
    if (mentions(priorities(character), "item", item) ||
        (effects.empty() && field(record, FieldId("use_status")).isEmpty()))
        return;
    putFirst(character, Data::Map{{"item", item.text()}}, effects);
}

void Stage::giveUpgrade(const Path& character, const RecordId& upgrade) {
    const auto fit = [&] {
        Environment& environment = *m_views.back();
        for (const auto& [slot, gear] : Character(environment, character.record).equipment()) {
            // It takes the place of whatever is in its socket.
            Gear bare = gear;
            std::erase_if(bare.upgrades, [&](const RecordId& fitted) {
                const auto tagOf = [&](const RecordId& id) {
                    return environment.field(tables::upgrades, id, "slot_tag");
                };
                return fitted == upgrade ||
                       (!tagOf(upgrade).isEmpty() && tagOf(fitted).text() == tagOf(upgrade).text());
            });
            if (!fitRefusals(environment, bare, upgrade).isEmpty())
                continue;
            Data::List upgrades;
            for (const RecordId& fitted : bare.upgrades)
                upgrades.emplace_back(fitted.text());
            upgrades.emplace_back(upgrade.text());
            const Path container = copy({tables::containers, gear.container}, gear.container.text());
            set(container / fields::upgrades, upgrades);
            set(character / fields::equipment / slot, container.record.text());
            return true;
        }
        return false;
    };
    if (!fit()) {
        refuseCasting(Tr::tr("%1 fits nothing that %2 has equipped")
                          .arg(m_views.back()->title(tables::upgrades, upgrade),
                               m_views.back()->title(character.table, character.record)));
    }
}

void Stage::giveClass(const Path& character, const RecordId& characterClass) {
    const Path wanted{tables::classes, characterClass};
    const Stored before = field(character, fields::characterClass);
    if (before.text() == characterClass.text())
        return;
    const std::vector<RecordId> kept = field(wanted, FieldId("perks")).references();
    for (const RecordId& perk : before.isEmpty()
                                    ? std::vector<RecordId>()
                                    : field({tables::classes, before.reference()}, FieldId("perks")).references()) {
        if (std::ranges::count(kept, perk) == 0)
            set(character / fields::ranks / perk, {});
    }
    set(character / fields::characterClass, characterClass.text());
    // The character's own values would hide the class's.
    for (const Stored& stat : field(wanted, fields::stats).entries())
        set(character / fields::stats / stat.key(), {});
    if (!field(wanted, fields::priorities).entries().empty())
        set(character / fields::priorities, {});
}

Data::List Stage::priorities(const Path& character) {
    std::vector<Path> holders{character};
    if (const Stored own = field(character, fields::characterClass); !own.isEmpty())
        holders.push_back({tables::classes, own.reference()});
    if (const std::optional<RecordId> body = Character(*m_views.back(), character.record).body())
        holders.push_back({tables::bodies, *body});
    for (const Path& holder : holders) {
        if (const Data list = field(holder, fields::priorities).data(); !list.list().empty())
            return list.list();
    }
    return {};
}

void Stage::putFirst(const Path& character, Data entry, const std::vector<Stored>& effects) {
    if (!doesAny(effects, {"attack", "damage"})) {
        entry = entry.with("target", "self");
        const auto applies =
            std::ranges::find(effects, "apply", [](const Stored& effect) { return effect["do"].text(); });
        if (doesAny(effects, {"restore"}))
            entry = entry.with("condition", "attacker.health_share < 50%");
        else if (applies != effects.end())
            entry = entry.with("condition", "not has_status(attacker, " +
                                                Path{tables::statuses, (*applies)["status"].reference()}.text() + u')');
    }
    Data::List list = priorities(character);
    list.insert(list.begin(), entry);
    set(character / fields::priorities, list);
}

void Stage::useAbilitiesOf(const Path& character, const Path& record) {
    for (const RecordId& ability : field(record, fields::abilities).references()) {
        if (!mentions(priorities(character), "ability", ability))
            putFirst(character, Data::Map{{"ability", ability.text()}},
                     field({tables::abilities, ability}, fields::effects).entries());
    }
}

void Stage::reduceToDuel() {
    Data::List sides;
    for (const int side : {0, 1}) {
        const Path character = lead(side);
        sides.emplace_back(Data::Map{{"members", Data::List{character.record.text()}}});
        const std::vector<Equipped> held = Character(*m_views.back(), character.record).equipment();
        const auto weapon =
            std::ranges::find_if(held, [](const Equipped& each) { return !each.gear.field("damage").isEmpty(); });
        if (!priorities(character).empty() || weapon == held.end())
            continue;
        const Path attack = add(tables::abilities, "attack",
                                Data::Map{{"name", Tr::tr("Attack")},
                                          {"slot", weapon->slot.text()},
                                          {"effects", Data::List{Data::Map{{"do", "attack"}}}}});
        set(character / fields::priorities, Data::List{Data::Map{{"ability", attack.record.text()}}});
    }
    set(sidePath(0).parent(), sides);
}

void Stage::setUnfailing(int side) {
    for (const int each : {0, 1})
        set(sidePath(each) / "unfailing", each == side ? Data(true) : Data());
}

} // namespace steelyard
