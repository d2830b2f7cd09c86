#pragma once

#include "model/rules/environment.h"

namespace steelyard {

/// The frames that a fight's programs read.
constexpr Frame attackerFrame{0};
constexpr Frame defenderFrame{1};

enum class ProgramId : std::int32_t {};
enum class EffectKind { Attack, Damage, Restore };
enum class Targeting { FirstEnemy, WeakestEnemy, Self };

struct PlannedEffect {
    EffectKind kind = EffectKind::Attack;
    int pool = 0;
    ProgramId amount{}; ///< For an attack, its damage, or 0 on a miss.
};

/// An entry of a priority list, compiled for one make of target.
struct PlannedUse {
    ProgramId condition{};
    std::vector<PlannedEffect> effects;
};

struct PlannedAction {
    QString name;
    Targeting targeting = Targeting::FirstEnemy;
    std::vector<std::optional<PlannedUse>> byTargetMake;
};

/// What all the fighters that come from one character record share.
struct Make {
    RecordId character;
    std::vector<double> maxima;
    std::vector<int> vitalPools;
    std::vector<PlannedAction> actions;
};

struct Fighter {
    QString name;
    int side = 0;
    int make = 0;
};

/// A fight with everything that it cannot change worked out. It needs no snapshot, and threads can share it.
struct FightPlan {
    QStringList sideNames;
    QStringList poolNames;
    std::vector<Make> makes;
    std::vector<Fighter> fighters; ///< In turn order.
    std::vector<Program> programs;
    int roundLimit = 0;
};

constexpr int maxFighters = 1000;

/// Throws FormulaError, and Cancelled.
FightPlan planFight(Environment& environment, const RecordId& fight, const std::stop_token& stop = {});

} // namespace steelyard
