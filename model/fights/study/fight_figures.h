#pragma once

#include "model/fights/results/fight_result.h"
#include "model/simulation/figure.h"

namespace steelyard {

/// The figures that the program itself asks for.
namespace figures {
inline const FieldId winRate{"win_rate"};
inline const FieldId meanDuration{"mean_duration"};
inline const FieldId damagePerSecond{"damage_per_second"};
inline const FieldId hitsToKill{"hits_to_kill"};
inline const FieldId byCharacter{"character"};
inline const FieldId bySide{"side"};
inline const FieldId odds{"odds"};
inline const FieldId unhurtRate{"unhurt_rate"};
inline const FieldId casualtyRate{"casualty_rate"};
} // namespace figures

/// Whom a result is about: a side, a character, or by default the first side.
struct Party {
    int side = 0;
    RecordId character;
    bool isWholeFight = true; ///< Damage by source and uptime then cover everyone.
};

struct FightFigure {
    Figure figure;
    /// Either it is measured for the fight or one side, or else it is a measure of any group of fighters.
    std::function<Estimate(const FightResult&, int side)> ofFight;
    std::optional<GroupMeasure> ofGroups;
    bool isForEachSide = false; ///< Though it is no measure of groups.

    /// Whether it is asked about one ability or status.
    bool takesSubject() const { return !figure.parameters.empty(); }
};

/// In the order shown.
const std::vector<FightFigure>& fightFigures();

/// What formulas can read from a fight: its figures, and the same by character and by side.
std::vector<FieldDef> fightFigureFields();

/// Those that are one number, for a drop-down.
std::vector<Option> plainFightFigures();

/// Nothing for a result that does not exist, such as hits to kill when nobody is felled.
std::optional<Estimate> fightEstimate(const FightResult& result, const FieldId& name, const Party& party = {},
                                      Subject subject = Subject::None);

/// Why fightEstimate() gave nothing.
QString missingFigureCause(const FieldId& name);

} // namespace steelyard
