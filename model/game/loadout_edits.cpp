#include "model/game/loadout_edits.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/container_state.h"
#include "model/game/gear_fields.h"
#include "model/game/inventory.h"
#include "model/game/loadout.h"
#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/references.h"

namespace steelyard {
namespace {

Path slotPath(const RecordId& character, const RecordId& slot) {
    return Path{tables::characters, character, idOf(&CharacterFields::equipment)} / slot;
}

RecordId inventoryOf(const Snapshot& snapshot, const RecordId& character) {
    return RecordId(snapshot.value({tables::characters, character, idOf(&CharacterFields::inventory)}).text());
}

/// Sets several places, stopping at the first failure.
Result<Snapshot> setAll(const Snapshot& snapshot, const std::vector<std::pair<Path, Data>>& values) {
    Result<Snapshot> result = snapshot;
    for (const auto& [path, value] : values)
        result = result ? setValue(*result, path, value) : result;
    return result;
}

Result<Snapshot> withoutGrantedStatuses(const Snapshot& snapshot, const RecordId& character, const Gear& gear) {
    std::vector<std::pair<Path, Data>> cleared;
    for (const RecordId& status : gear[&ItemFields::statuses].ids())
        cleared.emplace_back(Path{tables::characters, character, idOf(&CharacterFields::statuses)} / status, Data());
    return setAll(snapshot, cleared);
}

/// Takes a container out of every slot and inventory, and deletes it.
Result<Snapshot> destroyContainer(const Snapshot& snapshot, const Gear& gear) {
    Result<Snapshot> result = snapshot;
    std::vector<Path> uses = usesOf(snapshot, {{tables::containers, gear.container}});
    std::ranges::reverse(uses); // Removing an entry of a list renumbers those after it.
    for (const Path& use : uses) {
        const bool isWorn = use.table == tables::characters && use.field == idOf(&CharacterFields::equipment);
        if (result && (isWorn || use.table == tables::inventories))
            result = setValue(*result, use, {});
        if (result && isWorn)
            result = withoutGrantedStatuses(*result, use.record, gear);
    }
    return result ? removeRecords(*result, tables::containers, {gear.container}) : result;
}

/// Refuses a change that makes some other part of a loadout illegal, such as a requirement that is no longer met.
Result<Snapshot> keepingLoadoutsLegal(const Snapshot& before, const Result<Snapshot>& after,
                                      const std::vector<RecordId>& characters) {
    if (!after)
        return after;
    for (const RecordId& character : characters) {
        const auto problemsIn = [&](const Snapshot& snapshot) {
            return askRules(snapshot, [&](Compiler& c, Environment& environment) {
                return loadoutProblems(c, environment, character);
            });
        };
        const auto old = problemsIn(before);
        const auto now = problemsIn(*after);
        if (!now)
            return now.error();
        for (const Problem& problem : *now) {
            if (old && std::ranges::count(*old, problem.place, &Problem::place) > 0)
                continue;
            const Path item{tables::containers, RecordId(after->value(problem.place).text()),
                            idOf(&ContainerFields::item)};
            return Failure{Environment(*after).title(tables::items, RecordId(after->value(item).text())) + ": " +
                           problem.message};
        }
    }
    return after;
}

Result<RecordId> firstSlotFor(Compiler& compiler, Environment& environment, const RecordId& character,
                              const Gear& gear) {
    const Character owner(environment, character);
    std::vector<RecordId> candidates = owner.bodySlots();
    const auto allowed = gear.allowedSlots();
    std::erase_if(candidates, [&](const RecordId& slot) { return allowed && !contains(*allowed, slot); });
    if (candidates.empty())
        return Failure{Tr::tr("no slot of this body takes this kind of item")};
    // When every slot refuses, the reason that is worth giving comes from one whose tags fit.
    const std::vector<RecordId> needed = gear.neededSlotTags();
    const auto rank = [&](const RecordId& slot) {
        const std::vector<RecordId> tags = environment.record<SlotFields>(slot)[&SlotFields::tags].ids();
        const bool tagsFit =
            std::ranges::all_of(needed, [&](const RecordId& tag) { return std::ranges::count(tags, tag) > 0; });
        const bool isRefused = !equipRefusals(compiler, environment, character, {slot, gear}).isEmpty();
        return std::tuple(isRefused, !tagsFit, !isRefused && !owner.itemIn(slot).isEmpty());
    };
    return *std::ranges::min_element(candidates, {}, rank);
}

Result<Snapshot> takeOff(Environment& environment, const RecordId& character, const RecordId& slot) {
    const Snapshot& snapshot = environment.snapshot();
    const Path place = slotPath(character, slot);
    const Gear gear = Gear::inContainer(
        environment, environment.record<CharacterFields>(character)[&CharacterFields::equipment][slot.text()].id());
    Result<Snapshot> bare = setValue(snapshot, place, {});
    bare = bare ? withoutGrantedStatuses(*bare, character, gear) : bare;
    if (!bare || !snapshot.cell(place)->isOwn || !usesOf(*bare, {{tables::containers, gear.container}}).empty())
        return bare;
    if (gear.vanishesWhenTakenOff())
        return removeRecords(*bare, tables::containers, {gear.container});
    const Result<Snapshot> bagged =
        putInInventory(*bare, inventoryOf(snapshot, character), {tables::containers, gear.container});
    return bagged ? *bagged : dropIfPlain(*bare, gear.container);
}

Result<void> checkRemovable(const Snapshot& snapshot, const RecordId& container) {
    const Result<ContainerState> state = askRules(snapshot, [&](Compiler& compiler, Environment& environment) {
        return ContainerState::read(compiler, environment, container);
    });
    return state && state->isSpentShield() ? Failure{Tr::tr("a spent shield keeps its slot until the end of the turn")}
                                           : Result<void>();
}

/// Takes a container from the character's own inventory or other slot, so that one copy is in one place.
Result<Snapshot> pickedUp(const Snapshot& snapshot, const RecordId& character, const RecordId& container) {
    std::vector<std::pair<Path, Data>> cleared;
    for (const Path& use : usesOf(snapshot, {{tables::containers, container}})) {
        if (Path{tables::characters, character, idOf(&CharacterFields::equipment)}.contains(use) ||
            (use.table == tables::inventories && use.record == inventoryOf(snapshot, character)))
            cleared.emplace(cleared.begin(), use, Data());
    }
    return setAll(snapshot, cleared);
}

Result<Snapshot> storeState(const Snapshot& snapshot, const RecordId& container, const ContainerState& before,
                            const ContainerState& after) {
    std::vector<std::pair<Path, Data>> values;
    const auto put = [&](const FieldId& field, double old, const Gauge& gauge) {
        if (gauge.now != old)
            values.emplace_back(Path{tables::containers, container, field},
                                gauge.now == gauge.max ? Data() : Data::fromNumber(withoutNoise(gauge.now)));
    };
    put(idOf(&ContainerFields::durability), before.durability.now, after.durability);
    put(idOf(&ContainerFields::ammo), before.ammo.now, after.ammo);
    put(idOf(&ContainerFields::shieldHp), before.shield.now, after.shield);
    put(idOf(&ContainerFields::timeLeft), before.timeLeft, {after.timeLeft, -1});
    return setAll(snapshot, values);
}

Result<void> useOnce(ContainerState& state, const Gear& gear, double shots) {
    if (state.isBroken())
        return Failure{gear.title() + ": " + Tr::tr("broken")};
    if (state.ammo.exists() && !state.takeAmmo(std::ceil(shots)))
        return Failure{Tr::tr("needs %1 %2, has %3")
                           .arg(Tr::tr("Ammo"), numberText(std::ceil(shots)), numberText(state.ammo.now))};
    state.takeHit(0, shots);
    return {};
}

} // namespace

Result<Snapshot> equip(const Snapshot& snapshot, const RecordId& character, const RecordId& slot, const Path& thing) {
    if (thing.table != tables::items && thing.table != tables::containers)
        return Failure{Tr::tr("a slot holds an item or a container")};
    const bool isItem = thing.table == tables::items;
    Result<Snapshot> start = isItem ? snapshot : pickedUp(snapshot, character, thing.record);
    if (!start)
        return start;
    return editByRules(*start, [&](Compiler& compiler, Environment& environment) -> Result<Snapshot> {
        const Gear gear = isItem ? Gear(environment, thing.record) : Gear::inContainer(environment, thing.record);
        const Result<RecordId> chosen = slot.isEmpty() ? firstSlotFor(compiler, environment, character, gear) : slot;
        if (!chosen)
            return chosen.error();
        if (const QStringList reasons = equipRefusals(compiler, environment, character, {*chosen, gear});
            !reasons.isEmpty())
            return Failure{reasons.join("; ")};
        const RecordId occupant(start->value(slotPath(character, *chosen)).text());
        if (const Result<void> free = checkRemovable(*start, occupant); !free)
            return free.error();
        Result<Snapshot> freed = occupant.isEmpty() ? *start : takeOff(environment, character, *chosen);
        if (!freed)
            return freed;
        const auto [ready, container] =
            isItem ? newContainer(*freed, character, thing.record) : std::pair(*freed, thing.record);
        return keepingLoadoutsLegal(snapshot, setValue(ready, slotPath(character, *chosen), container.text()),
                                    {character});
    });
}

Result<Snapshot> unequip(const Snapshot& snapshot, const RecordId& character, const RecordId& slot) {
    const Result<Cell> cell = snapshot.cell(slotPath(character, slot));
    if (!cell || cell->value.isEmpty())
        return cell ? Failure{Tr::tr("there is nothing in \"%1\"").arg(slot.text())} : cell.error();
    if (!cell->isOwn)
        return Failure{Tr::tr("it comes from the character that this one is based on; take it off there")};
    if (const Result<void> free = checkRemovable(snapshot, RecordId(cell->value.text())); !free)
        return free.error();
    // A slot that holds a broken link is simply cleared.
    const Result<Snapshot> bare = editByRules(
        snapshot, [&](Compiler&, Environment& environment) { return takeOff(environment, character, slot); });
    return bare ? bare : setValue(snapshot, slotPath(character, slot), {});
}

Result<Snapshot> fitUpgrade(const Snapshot& snapshot, const RecordId& container, const RecordId& upgrade) {
    return editByRules(snapshot, [&](Compiler&, Environment& environment) -> Result<Snapshot> {
        const Gear gear = Gear::inContainer(environment, container);
        if (const QStringList reasons = fitRefusals(environment, gear, upgrade); !reasons.isEmpty())
            return Failure{reasons.join("; ")};
        std::vector<RecordId> wearers;
        for (const Path& use : usesOf(snapshot, {{tables::containers, container}})) {
            if (use.table == tables::characters)
                wearers.push_back(use.record);
        }
        const Path entry =
            Path{tables::containers, container, idOf(&ContainerFields::upgrades)}.entry(gear.upgrades.size());
        return keepingLoadoutsLegal(snapshot, setValue(snapshot, entry, upgrade.text()), wearers);
    });
}

Result<Snapshot> removeUpgrade(const Snapshot& snapshot, const RecordId& container, const RecordId& upgrade) {
    const Path fitted{tables::containers, container, idOf(&ContainerFields::upgrades)};
    const Data list = snapshot.value(fitted);
    const auto found = std::ranges::find(list.list(), Data(upgrade.text()));
    if (found == list.list().end())
        return noSuchRecord(TableId(fitted.text()), upgrade);
    const Path level = fitted.recordPath() / &ContainerFields::upgradeLevels / upgrade;
    const Result<Snapshot> bare = snapshot.value(level).isEmpty() ? snapshot : setValue(snapshot, level, {});
    return bare ? setValue(*bare, fitted.entry(found - list.list().begin()), {}) : bare;
}

Result<Snapshot> consume(const Snapshot& snapshot, const RecordId& character, const RecordId& item) {
    return editByRules(snapshot, [&](Compiler& compiler, Environment& environment) -> Result<Snapshot> {
        const Gear gear(environment, item);
        const auto status = gear[&ItemFields::useStatus];
        if (status.isEmpty())
            return Failure{Tr::tr("%1 gives no status when it is used").arg(gear.title())};
        const auto user = std::make_shared<const Character>(environment, character);
        if (std::ranges::count(user->statuses(compiler), status.id(), &std::pair<RecordId, double>::first) > 0)
            return Failure{Tr::tr("%1 is already in effect").arg(environment.title(tables::statuses, status.id()))};
        const RecordId bag = inventoryOf(snapshot, character);
        for (const RecordId& container : user->carried()) {
            if (Gear::inContainer(environment, container).item != item)
                continue;
            Result<Snapshot> used = takeFromInventory(snapshot, bag, container);
            const auto duration = environment.record<StatusFields>(status.id())[&StatusFields::duration];
            const ScopedValue lending(environment.context, {{"owner", makeObject<Character>(environment, character)}});
            if (!used || (!duration.isEmpty() && duration.fixedNumber(compiler) == 0))
                return used;
            return setValue(*used, Path{tables::characters, character, idOf(&CharacterFields::statuses)} / status.id(),
                            1);
        }
        return Failure{Tr::tr("%1 is not in the character's inventory").arg(gear.title())};
    });
}

Result<Snapshot> actOn(const Snapshot& snapshot, const RecordId& container, ContainerAction action, double amount) {
    if (amount < 0)
        return Failure{Tr::tr("it cannot be negative")};
    return editByRules(snapshot, [&](Compiler& compiler, Environment& environment) -> Result<Snapshot> {
        const Gear gear = Gear::inContainer(environment, container);
        const ContainerState before = ContainerState::read(compiler, environment, container);
        ContainerState state = before;
        switch (action) {
        case ContainerAction::Use:
            if (const Result<void> used = useOnce(state, gear, amount); !used)
                return used.error();
            if (state.afterUse() == AfterUse::Destroyed)
                return destroyContainer(snapshot, gear);
            if (state.afterUse() == AfterUse::Transforms) {
                const Data fresh =
                    Data::Map{{idOf(&ContainerFields::item).text(), gear[&ItemFields::transformItem].id().text()}};
                return snapshot.with({putRecord(*snapshot.table(tables::containers), container, fresh)});
            }
            break;
        case ContainerAction::Hit:
            state.takeShield(amount);
            state.takeHit(amount, amount);
            break;
        case ContainerAction::Repair:
            state.durability.restore(amount);
            state.shield.restore(amount);
            break;
        case ContainerAction::Reload:
            if (const Result<double> taken = reload(state, gear, gear[&ItemFields::ammoItem].uncheckedId(), amount);
                !taken)
                return taken.error();
            break;
        case ContainerAction::EndTurn:
            if (!state.endTurn())
                return destroyContainer(snapshot, gear);
            break;
        }
        return storeState(snapshot, container, before, state);
    });
}

} // namespace steelyard
