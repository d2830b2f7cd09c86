#include "model/combat/roster.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/combat/occasion.h"
#include "model/project/builtin_ids.h"
#include "model/rules/container_state.h"
#include "model/rules/loadout.h"
#include "model/rules/loot.h"

namespace steelyard {
namespace {

class RosterFinder {
public:
    RosterFinder(Roster& roster, Environment& environment, QStringList& remarks, const std::stop_token& stop)
        : m_roster(roster), m_environment(environment), m_remarks(remarks), m_stop(stop) {}

    void find() {
        for (const RecordId& stat : m_environment.members(tables::stats)) {
            if (statKind(m_environment, stat) != StatKind::Plain)
                m_roster.pools.push_back(stat);
        }
        m_roster.types = m_environment.members(tables::damageTypes);
        m_roster.variables = m_environment.members(tables::variables);
        const int makes = static_cast<int>(m_roster.kits.size());
        for (int make = 0; make < makes; ++make)
            beginKit(make);
        do {
            m_hasGrown = false;
            for (int make = 0; make < makes; ++make)
                followEffects(make);
        } while (m_hasGrown);
        for (Kit& kit : m_roster.kits)
            layOut(kit);
    }

private:
    void beginKit(int make) {
        Kit& kit = m_roster.kits[make];
        Compiler compiler(m_stop);
        kit.rested = std::make_shared<const Character>(m_environment, kit.character);
        const auto bare = std::make_shared<const Character>(m_environment, kit.character, Outlook{StatDepth::Natural});
        for (const Source& source : bare->sources(compiler))
            kit.innate.push_back({source.record, source.times});
        for (const TableId& table : {tables::characters, tables::classes, tables::bodies}) {
            for (const Bearer& bearer : kit.innate) {
                if (bearer.record.table == table && kit.priorities.empty())
                    kit.priorities = m_environment.field(table, bearer.record.record, fields::priorities).entries();
            }
        }
        for (int pool = 0; pool < std::ssize(m_roster.pools); ++pool) {
            if (statKind(m_environment, m_roster.pools[pool]) == StatKind::VitalPool &&
                !kit.rested->stat(compiler, m_roster.pools[pool]).isEmpty())
                kit.vitalPools.push_back(pool);
        }
        for (const RecordId& slot : kit.rested->bodySlots()) {
            if (slotRole(m_environment, slot) != SlotRole::Part)
                continue;
            const Term health = kit.rested->partHealth(compiler, slot);
            kit.parts.push_back(
                {slot, health.isEmpty() ? 0 : std::max(0.0, compiler.toNumber(health, slot.text()).known()->number())});
        }
        for (const Stored& status : kit.rested->field(fields::statuses).entries())
            addStatus(make, RecordId(status.key()), {make});
        for (const Equipped& equipped : kit.rested->equipment())
            addPiece(make, equipped, Whereabouts::Worn);
    }

    void addStock(const RecordId& item) {
        if (positionOf(m_roster.stocks, item) == none)
            m_roster.stocks.push_back(item);
    }

    void addValueNames(const RecordId& status, const Stored& values) {
        QStringList& names = m_roster.statusValues[status];
        for (const Stored& value : values.entries()) {
            if (!names.contains(value.key()))
                names << value.key();
        }
    }

    void addStatus(int make, const RecordId& status, const Makes& appliers) {
        std::vector<KitStatus>& held = m_roster.kits[make].statuses;
        if (positionOf(held, status, &KitStatus::id) == none) {
            held.push_back({status});
            addValueNames(status, m_environment.field(tables::statuses, status, "values"));
        }
        for (const int applier : appliers)
            m_hasGrown |= held[positionOf(held, status, &KitStatus::id)].appliers.insert(applier).second;
    }

    void addPiece(int make, const Equipped& equipped, Whereabouts start = Whereabouts::Gone) {
        Kit& kit = m_roster.kits[make];
        const Gear& gear = equipped.gear;
        const auto isSame = [&](const KitPiece& piece) {
            return piece.slot == equipped.slot && piece.gear.item == gear.item &&
                   piece.gear.container == gear.container;
        };
        if (std::ranges::any_of(kit.pieces, isSame))
            return;
        Compiler compiler(m_stop);
        kit.pieces.push_back(
            {gear, equipped.slot, start, !kit.rested->brokenRules(compiler, equipped, RuleEffect::Inactive).isEmpty()});
        kit.changesGear = kit.changesGear || start != Whereabouts::Worn;
        m_hasGrown = true;
        for (const RecordId& status : gear.field(fields::statuses).references())
            addStatus(make, status, {make});
        if (const Stored ammo = gear.field("ammo_item"); !ammo.isEmpty())
            addStock(ammo.reference());
        if (const Stored next = gear.field("transform_item"); !next.isEmpty())
            addPiece(make, {equipped.slot, Gear(m_environment, next.reference())});
    }

    /// Into the given slot, or else the first that takes it.
    void addWearable(int make, const Gear& gear, const Stored& chosenSlot) {
        const Kit& kit = m_roster.kits[make];
        QStringList refusals;
        for (const RecordId& slot :
             chosenSlot.isEmpty() ? slotsFor(*kit.rested, gear) : std::vector{chosenSlot.reference()}) {
            Compiler compiler(m_stop);
            const QStringList reasons =
                equipRefusals(compiler, m_environment, kit.character, {slot, gear}, Hands::Cleared);
            if (reasons.isEmpty()) {
                addPiece(make, {slot, gear});
                return;
            }
            refusals = refusals.isEmpty() ? reasons : refusals;
        }
        const QString remark =
            Tr::tr("%1 cannot equip %2: %3")
                .arg(m_environment.title(tables::characters, kit.character), gear.title(), refusals.join("; "));
        if (!refusals.isEmpty() && !m_remarks.contains(remark))
            m_remarks << remark;
    }

    void followEffects(int make) {
        throwIfCancelled(m_stop);
        Kit& kit = m_roster.kits[make];
        for (const Stored& entry : kit.priorities) {
            const Occasion occasion = actionOccasion(m_environment, m_roster, make, entry);
            if (!occasion.ability.isEmpty() && occasion.usedItem.isEmpty() &&
                m_environment.field(tables::abilities, occasion.ability, "granted_only").data().isTrue() &&
                giversOf(m_environment, kit, occasion.ability).empty())
                continue;
            addArms(kit, occasion.weapons, occasion.cause == Cause::Action && attacksFromSlot(occasion));
            if (!occasion.usedItem.isEmpty()) {
                addStock(occasion.usedItem);
                const Stored status = m_environment.field(tables::items, occasion.usedItem, "use_status");
                if (!status.isEmpty())
                    addStatus(make, status.reference(), {make});
            }
            follow(occasion, actionEffects(m_environment, occasion));
        }
        for (const Bearer& bearer : kit.bearers()) {
            const Path& record = bearer.record;
            for (const Stored& trigger : m_environment.field(record.table, record.record, fields::triggers).entries())
                follow(triggerOccasion(m_roster, make, bearer, choiceOf<Cue>(trigger["when"])),
                       trigger["effects"].entries());
            if (bearer.status != none)
                follow(tickOccasion(m_roster, make, bearer.status),
                       m_environment.field(record.table, record.record, fields::effects).entries());
        }
    }

    bool attacksFromSlot(const Occasion& occasion) {
        return !occasion.ability.isEmpty() &&
               !m_environment.field(tables::abilities, occasion.ability, "slot").isEmpty() &&
               std::ranges::any_of(actionEffects(m_environment, occasion), [](const Stored& effect) {
                   return choiceOf<EffectKind>(effect["do"]) <= EffectKind::Damage;
               });
    }

    void addArms(Kit& kit, const std::vector<int>& pieces, bool attacksWithThem) {
        for (const int piece : pieces) {
            if (piece == none)
                continue;
            m_hasGrown |= kit.arms.insert(piece).second;
            if (attacksWithThem || slotRole(m_environment, kit.pieces[piece].slot) == SlotRole::Held)
                kit.wielded.insert(piece);
        }
    }

    void follow(const Occasion& occasion, const std::vector<Stored>& effects) {
        const Makes strikers = occasion.cause == Cause::Tick ? occasion.others : Makes{occasion.make};
        for (const Stored& effect : effects) {
            const auto kind = choiceOf<EffectKind>(effect["do"]);
            if (kind == EffectKind::Attack && !effect["slot"].isEmpty()) {
                for (const int striker : strikers)
                    addArms(m_roster.kits[striker], m_roster.kits[striker].piecesIn(effect["slot"].reference()), true);
            }
            for (const int make : recipientMakes(m_roster, occasion, recipientOf(occasion, effect))) {
                if (kind == EffectKind::Apply) {
                    addStatus(make, effect["status"].reference(), strikers);
                    addValueNames(effect["status"].reference(), effect["values"]);
                } else if (kind == EffectKind::Equip) {
                    followEquip(make, effect);
                } else if (kind == EffectKind::Grant) {
                    followGrant(make, effect);
                } else if (kind == EffectKind::Transform) {
                    followTransform(make, occasion, effect);
                } else if (kind == EffectKind::Destroy) {
                    m_roster.kits[make].changesGear = true;
                }
            }
        }
    }

    void followEquip(int make, const Stored& effect) {
        const RecordId item = effect["item"].reference();
        addStock(item);
        const Stored bag = m_roster.kits[make].rested->field(fields::inventory);
        for (const RecordId& container :
             bag.isEmpty() ? std::vector<RecordId>()
                           : m_environment.field(tables::inventories, bag.reference(), fields::contents).references()) {
            if (const Gear gear = Gear::inContainer(m_environment, container); gear.item == item) {
                addWearable(make, gear, effect["slot"]);
                return;
            }
        }
    }

    void followGrant(int make, const Stored& effect) {
        Compiler compiler(m_stop);
        const RecordId table = effect["loot"].isEmpty() ? RecordId() : effect["loot"].reference();
        const LootPlan loot = table.isEmpty() ? LootPlan() : planLoot(compiler, m_environment, table);
        if (loot.counters > 0 && positionOf(m_roster.pities, table) == none)
            m_roster.pities.push_back(table);
        for (const RecordId& item : table.isEmpty() ? std::vector{effect["item"].reference()} : loot.items()) {
            addStock(item);
            addWearable(make, Gear(m_environment, item), effect["slot"]);
        }
    }

    void followTransform(int make, const Occasion& occasion, const Stored& effect) {
        const Gear gear(m_environment, effect["item"].reference());
        if (!effect["slot"].isEmpty()) {
            addPiece(make, {effect["slot"].reference(), gear});
            return;
        }
        for (const int piece : occasion.bearer.piece == none ? occasion.weapons : std::vector{occasion.bearer.piece}) {
            if (piece != none)
                addPiece(make, {m_roster.kits[make].pieces[piece].slot, gear});
        }
    }

    void layOut(Kit& kit) {
        int size = m_roster.pityAt(static_cast<int>(m_roster.pities.size()));
        for (KitPart& part : kit.parts)
            part.at = std::exchange(size, size + inPart::size);
        for (KitStatus& status : kit.statuses)
            status.at = std::exchange(size, size + 1 + static_cast<int>(m_roster.statusValues[status.id].size()));
        for (KitPiece& piece : kit.pieces) {
            piece.at = std::exchange(size, size + inPiece::size);
            Compiler compiler(m_stop);
            const ContainerState state = ContainerState::read(compiler, m_environment, piece.gear);
            piece.isFixed = !kit.changesGear && !piece.isIdle && !piece.gear.isBroken() && !state.durability.exists() &&
                            !state.shield.exists() && state.timeLeft == 0 && state.whenEmpty == AfterUse::Stays;
        }
        kit.frameSize = size;
    }

    Roster& m_roster;
    Environment& m_environment;
    QStringList& m_remarks;
    const std::stop_token& m_stop;
    bool m_hasGrown = false;
};

} // namespace

std::vector<Bearer> Kit::bearers() const {
    std::vector<Bearer> all = innate;
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        for (const Path& record : pieces[piece].gear.parts())
            all.push_back({.record = record, .piece = piece});
    }
    for (int status = 0; status < std::ssize(statuses); ++status)
        all.push_back({.record = {tables::statuses, statuses[status].id}, .status = status});
    return all;
}

int Kit::gateOf(const Bearer& bearer) const {
    if (bearer.status != none)
        return statuses[bearer.status].at;
    if (bearer.piece != none)
        return pieces[bearer.piece].isFixed ? none : pieces[bearer.piece].at + inPiece::works;
    const int part =
        bearer.record.table == tables::slotKinds ? positionOf(parts, bearer.record.record, &KitPart::slot) : none;
    return part == none ? none : parts[part].at + inPart::works;
}

std::vector<int> Kit::piecesIn(const RecordId& slot) const {
    std::vector<int> found;
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        if (pieces[piece].slot == slot)
            found.push_back(piece);
    }
    return found;
}

std::vector<RecordId> slotsFor(const Character& wearer, const Gear& gear) {
    if (const std::optional<Stored> kindSlots = gear.kindField("slots"))
        return kindSlots->references();
    const auto has = [&gear](const char* field) { return !gear.field(field).isEmpty(); };
    if (has("effects") || has("use_status") ||
        std::ranges::none_of(
            std::array{"damage", "modifiers", "resists", "abilities", "triggers", "statuses", "shield_hp"}, has))
        return {};
    const std::vector<Equipped> held = wearer.equipment();
    std::vector<RecordId> places = wearer.bodySlots();
    std::ranges::stable_sort(places, {}, [&](const RecordId& slot) {
        const int there = positionOf(held, slot, &Equipped::slot);
        if (there == none)
            return 1;
        const Gear& present = held[there].gear;
        const bool isAlike = has("damage") && !present.field("damage").isEmpty();
        return isAlike ? 0 : present.field("damage").isEmpty() ? 2 : 3;
    });
    return places;
}

void completeRoster(Roster& roster, Environment& environment, QStringList& remarks, const std::stop_token& stop) {
    RosterFinder(roster, environment, remarks, stop).find();
}

} // namespace steelyard
