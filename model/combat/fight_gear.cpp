// Items in a fight: putting on, wearing out, reloading, and coming and going.

#include "model/combat/fight.h"

namespace steelyard {

std::span<const PieceState> Fight::piecesOf(int fighter) const {
    return std::span(m_state.pieces).subspan(m_seats[fighter].pieces, makeOf(fighter).pieces.size());
}

/// Copies a piece's state to where formulas read it.
void Fight::publish(int fighter, int piece) {
    const PlannedPiece& planned = makeOf(fighter).pieces[piece];
    const auto& [container, where, ends] = pieceOf(fighter, piece);
    double* values = valuesOf(fighter) + planned.at;
    const bool isBroken = container.durability.exists() && container.durability.now <= 0;
    values[inPiece::worn] = where == Whereabouts::Worn ? 1 : 0;
    values[inPiece::works] = where == Whereabouts::Worn && !isBroken && !planned.isIdle ? 1 : 0;
    for (const GaugeKind kind : {GaugeKind::Durability, GaugeKind::Ammo, GaugeKind::Shield})
        values[inPiece::firstGauge + static_cast<int>(kind)] = container.gauge(kind).now;
}

int Fight::wornIn(int fighter, Subject slot) const {
    for (int piece = 0; piece < std::ssize(makeOf(fighter).pieces); ++piece) {
        if (makeOf(fighter).pieces[piece].slot == slot && piecesOf(fighter)[piece].where == Whereabouts::Worn)
            return piece;
    }
    return none;
}

int Fight::liveShield(int fighter) const {
    for (int piece = 0; piece < std::ssize(makeOf(fighter).pieces); ++piece) {
        if (piecesOf(fighter)[piece].container.shield.now > 0 && holdsWeapon(fighter, piece))
            return piece;
    }
    return none;
}

bool Fight::isSlotBlocked(int fighter, int piece) const {
    const int present = wornIn(fighter, makeOf(fighter).pieces[piece].slot);
    return present != none && piecesOf(fighter)[present].container.isSpentShield();
}

void Fight::putOn(int fighter, int piece) {
    const PlannedPiece& planned = makeOf(fighter).pieces[piece];
    PieceState& state = pieceOf(fighter, piece);
    for (const int other : planned.displaces) {
        if (other != piece && pieceOf(fighter, other).where == Whereabouts::Worn && state.where != Whereabouts::Worn)
            takeOff(fighter, other, makeOf(fighter).pieces[other].vanishes ? Whereabouts::Gone : Whereabouts::Packed);
    }
    if (state.where == Whereabouts::Gone)
        state.container = planned.fresh;
    state.where = Whereabouts::Worn;
    if (state.container.timeLeft > 0) {
        state.ends = now(fighter) + ticksFromSeconds(state.container.timeLeft);
        setTimer(fighter, state.ends);
    }
    publish(fighter, piece);
    note({EventKind::Equip, fighter, fighter, planned.item, planned.slot, state.container.timeLeft});
    refreshMaxima(fighter);
    for (const int status : planned.statuses) {
        if (holdsWeapon(fighter, piece) && frameOf(fighter)[makeOf(fighter).statuses[status].at] <= 0)
            giveStatus(fighter, status, fighter, 1, planned.statusesRunDown ? std::nullopt : std::optional(never));
    }
}

void Fight::takeOff(int fighter, int piece, Whereabouts to) {
    const PlannedPiece& planned = makeOf(fighter).pieces[piece];
    PieceState& state = pieceOf(fighter, piece);
    if (state.ends != never)
        state.container.timeLeft = toSeconds(std::max(Ticks(1), state.ends - now(fighter)));
    state.where = to;
    state.ends = never;
    publish(fighter, piece);
    note({to == Whereabouts::Gone ? EventKind::Gone : EventKind::Unequip, fighter, fighter, planned.item});
    for (const int status : planned.statuses)
        removeStatus(fighter, status);
    refreshMaxima(fighter);
}

void Fight::wearDown(int fighter, int piece, double damage, double wear) {
    ContainerState& container = pieceOf(fighter, piece).container;
    const double before = container.durability.now;
    container.takeHit(damage, std::max(0.0, wear));
    const double after = container.durability.now;
    if (after == before)
        return;
    const PlannedPiece& planned = makeOf(fighter).pieces[piece];
    tallyOf(fighter).durability += before - after;
    publish(fighter, piece);
    note({EventKind::Wear, fighter, fighter, planned.item, Subject::None, before - after, before, after});
    if (after > 0)
        return;
    note({EventKind::Break, fighter, fighter, planned.item});
    for (const int status : planned.statuses)
        removeStatus(fighter, status);
    refreshMaxima(fighter);
}

void Fight::mend(const Cast& cast, int fighter, int piece, double amount) {
    ContainerState& container = pieceOf(fighter, piece).container;
    Gauge& gauge = container.shield.exists() ? container.shield : container.durability;
    const double before = gauge.now;
    gauge.restore(amount);
    publish(fighter, piece);
    note({EventKind::Restore, cast.striker, fighter, cast.credit, makeOf(fighter).pieces[piece].item, amount, before,
          gauge.now});
    refreshMaxima(fighter);
}

void Fight::checkEmptied(const Cast& cast) {
    const int fighter = cast.owner;
    const PieceState& state = pieceOf(fighter, cast.weapon);
    const auto isEmpty = [&] {
        return state.where == Whereabouts::Worn && state.container.ammo.exists() && state.container.ammo.now <= 0;
    };
    if (!isEmpty())
        return;
    Strike blank(*this);
    blank[inStrike::weapon] = cast.weapon;
    if (!isOver())
        fire(Cue::ItemEmptied, fighter, foeOf(fighter), blank);
    if (!isEmpty() || state.container.whenEmpty == AfterUse::Stays)
        return;
    takeOff(fighter, cast.weapon, Whereabouts::Gone);
    if (const int next = makeOf(fighter).pieces[cast.weapon].becomes; next != none) {
        pieceOf(fighter, next).where = Whereabouts::Gone;
        putOn(fighter, next);
    }
}

int Fight::reloadable(const PlannedEffect& effect, const Cast& cast) const {
    const int fighter = cast.owner;
    const auto wantsAmmo = [&](int piece) {
        const int stock = makeOf(fighter).pieces[piece].ammoStock;
        const PieceState& state = piecesOf(fighter)[piece];
        return state.where == Whereabouts::Worn && state.container.ammo.now < state.container.ammo.max &&
               stock != none && frameOf(fighter)[m_plan.firstStock + stock] >= 1;
    };
    const bool isOwnGun = cast.piece != none && piecesOf(fighter)[cast.piece].container.ammo.exists();
    const int meant = effect.slot != Subject::None ? wornIn(fighter, effect.slot) : isOwnGun ? cast.piece : cast.weapon;
    if (meant != none || effect.slot != Subject::None)
        return meant != none && wantsAmmo(meant) ? meant : none;
    for (int piece = 0; piece < std::ssize(makeOf(fighter).pieces); ++piece) {
        if (wantsAmmo(piece))
            return piece;
    }
    return none;
}

int Fight::equippable(const PlannedEffect& effect, int fighter) const {
    int found = none;
    for (int piece = 0; piece < std::ssize(makeOf(fighter).pieces); ++piece) {
        const PlannedPiece& planned = makeOf(fighter).pieces[piece];
        if (planned.item != effect.item || (effect.slot != Subject::None && planned.slot != effect.slot))
            continue;
        if (holdsWeapon(fighter, piece))
            return none;
        const PieceState& state = piecesOf(fighter)[piece];
        const bool isAtHand = state.where == Whereabouts::Packed
                                  ? !state.container.durability.exists() || state.container.durability.now > 0
                                  : planned.stock != none && frameOf(fighter)[m_plan.firstStock + planned.stock] >= 1;
        if (found == none && isAtHand && !planned.isIdle && !isSlotBlocked(fighter, piece))
            found = piece;
    }
    return found;
}

int Fight::newPiece(int fighter, Subject item, Subject slot) const {
    const std::vector<PlannedPiece>& pieces = makeOf(fighter).pieces;
    const auto found = std::ranges::find_if(pieces, [&](const PlannedPiece& piece) {
        return piece.isNew && piece.item == item && (slot == Subject::None || piece.slot == slot);
    });
    return found == pieces.end() ? none : static_cast<int>(found - pieces.begin());
}

/// The action points that the items ask for. Nothing if the action's first handling of gear cannot be done.
std::optional<double> Fight::gearCost(const PlannedAction& action, const Cast& cast) const {
    const std::vector<PlannedPiece>& pieces = makeOf(cast.owner).pieces;
    for (const PlannedEffect& effect : action.effects) {
        if (effect.kind == EffectKind::Reload || effect.kind == EffectKind::Equip) {
            const bool isReload = effect.kind == EffectKind::Reload;
            const int piece = isReload ? reloadable(effect, cast) : equippable(effect, cast.owner);
            if (piece == none)
                return std::nullopt;
            return isReload ? pieces[piece].reloadCost : pieces[piece].equipCost;
        }
        if (effect.kind == EffectKind::Grant && effect.draws.size() == 1 && effect.draws.front().size() == 1 &&
            effect.to <= Recipient::Self) {
            const int recipient = effect.to == Recipient::Self ? cast.owner : cast.other;
            const int piece = newPiece(recipient, effect.draws.front().front().item, effect.slot);
            if (piece != none && isSlotBlocked(recipient, piece))
                return std::nullopt;
        }
    }
    return 0;
}

void Fight::handleGear(const PlannedEffect& effect, const Cast& cast, int recipient) {
    const std::vector<PlannedPiece>& pieces = makeOf(recipient).pieces;
    double* stocks = valuesOf(recipient) + m_plan.firstStock;
    if (effect.kind == EffectKind::Grant) {
        grant(effect, cast, recipient);
    } else if (effect.kind == EffectKind::Reload) {
        if (const int piece = reloadable(effect, cast); piece != none) {
            Gauge& ammo = pieceOf(recipient, piece).container.ammo;
            const double loaded = ammo.restore(std::floor(stocks[pieces[piece].ammoStock]));
            stocks[pieces[piece].ammoStock] -= loaded;
            publish(recipient, piece);
            wake(recipient);
            note({EventKind::Reload, recipient, recipient, pieces[piece].item, Subject::None,
                  stocks[pieces[piece].ammoStock], ammo.now - loaded, ammo.now});
        }
    } else if (effect.kind == EffectKind::Equip) {
        if (const int piece = equippable(effect, recipient); piece != none) {
            if (pieceOf(recipient, piece).where == Whereabouts::Worn)
                takeOff(recipient, piece, Whereabouts::Gone);
            if (pieceOf(recipient, piece).where == Whereabouts::Gone)
                --stocks[pieces[piece].stock];
            putOn(recipient, piece);
        }
    } else {
        const int piece = effect.slot != Subject::None ? wornIn(recipient, effect.slot)
                          : cast.piece != none         ? cast.piece
                                                       : cast.weapon;
        if (piece == none || pieceOf(recipient, piece).where != Whereabouts::Worn)
            return;
        takeOff(recipient, piece, Whereabouts::Gone);
        const int next =
            effect.kind == EffectKind::Transform ? newPiece(recipient, effect.item, pieces[piece].slot) : none;
        if (next != none) {
            pieceOf(recipient, next).where = Whereabouts::Gone;
            putOn(recipient, next);
        }
    }
}

void Fight::grant(const PlannedEffect& effect, const Cast& cast, int recipient) {
    const bool hasPity = effect.pityAt != none;
    const std::vector<PlannedDraw>& draws =
        effect.draws[hasPity ? static_cast<std::size_t>(frameOf(recipient)[effect.pityAt]) : 0];
    if (draws.empty())
        return;
    const PlannedDraw* draw = draws.data();
    if (draws.size() > 1) {
        m_chance->setActor(cast.owner);
        m_weights.clear();
        for (const PlannedDraw& outcome : draws)
            m_weights.push_back(outcome.probability);
        draw += m_chance->among(rolls::loot, m_weights);
    }
    if (hasPity)
        valuesOf(recipient)[effect.pityAt] = draw->next;
    if (draw->item == Subject::None)
        return;
    const int piece = newPiece(recipient, draw->item, effect.slot);
    const bool isWorn = piece != none && !isSlotBlocked(recipient, piece);
    double& stock = valuesOf(recipient)[m_plan.firstStock + draw->stock];
    stock += draw->count - (isWorn ? 1 : 0);
    note({EventKind::Gain, cast.striker, recipient, draw->item, Subject::None, draw->count});
    wake(recipient);
    if (isWorn) {
        pieceOf(recipient, piece).where = Whereabouts::Gone;
        putOn(recipient, piece);
    }
}

} // namespace steelyard
