#pragma once

#include "model/combat/fight_result.h"

namespace steelyard {

// A fight's results by the names that formulas read them by.

/// Whom a result is about: a side, a character, or by default the first side.
struct Party {
    int side = 0;
    RecordId character;
    bool isWholeFight = true; ///< Damage by source and uptime then cover everyone.
};

/// Nothing for a result that does not exist, such as hits to kill when nobody is felled.
std::optional<Estimate> fightEstimate(const FightResult& result, const FieldId& name, const Party& party = {},
                                      Subject subject = Subject::None);
/// Why fightEstimate() gave nothing.
QString missingFigureCause(const FieldId& name);

/// Turns an estimate into the number that a formula gets. The text tells the estimates of one fight apart.
using SampleReader = std::function<Term(const QString&, const Estimate&)>;
/// A number, a function of a record, or the results by side or by character.
Term fightTerm(const std::shared_ptr<const FightResult>& result, const Path& path, const SampleReader& read);

/// One line of a fight's results, with a cell for each group of fighters.
struct FigureRow {
    FieldId result;
    Path subject; ///< For damage by source and uptime.
    QString label;
    bool isShare = false;
    std::vector<std::optional<Estimate>> byGroup;
};

/// Rows that are 0 for everyone are left out.
std::vector<FigureRow> figureRows(const FightResult& result);
/// "Bandit ×3", with the side's name if that is needed to tell it apart.
QString groupTitle(const FightOutline& fight, int group);
QString estimateText(const std::optional<Estimate>& estimate, bool isShare);
/// A difference, with its sign: "+1.4 ± 0.2". That of shares is in points.
QString changeText(const Estimate& change, bool isShare);
/// How it was worked out, who wins, how long it takes, and why there are draws.
QStringList summaryLines(const FightResult& result);
/// The same, run together for a label.
QString summaryParagraph(const FightResult& result);
/// How a formula reads one cell of a row.
QString figureFormula(const FightOutline& fight, const FigureRow& row, int group);
QString durationUnit(Clock clock);

/// Counted from 0.
std::int64_t runNumber(const FightResult& result, NotableRun which);

} // namespace steelyard
