#pragma once

#include "model/fights/results/fight_result.h"
#include "model/formula/explanation.h"
#include "model/simulation/figure.h"

namespace steelyard {

// A fight's results as tables and sentences.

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

/// How a formula reads one cell of a row.
QString figureFormula(const FightOutline& fight, const FigureRow& row, int group);

/// "Bandit ×3", with the side's name if that is needed to tell it apart.
QString groupTitle(const FightOutline& fight, int group);

/// How it was worked out, who wins, how long it takes, and why there are draws.
QStringList summaryLines(const FightResult& result);

/// How often the first side ends unhurt and loses a member, and the odds of the fight's own questions.
QStringList oddsLines(const FightResult& result);

/// What is left to say beside the first side's rates and the length.
QString summaryParagraph(const FightResult& result);

/// The method, how the fight ends, and what each group of fighters does in it.
std::vector<Explanation> fightExplanation(const FightResult& result);

QString durationUnit(Clock clock);

/// Counted from 0.
std::int64_t runNumber(const FightResult& result, NotableRun which);

} // namespace steelyard
