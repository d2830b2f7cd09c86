#include "model/fights/study/fight_summary.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/study/fight_figures.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

namespace {

QString rowLabel(const FightFigure& figure, Clock clock, const NamedRecord& subject) {
    if (figure.ofGroups == GroupMeasure::DamagePerSecond)
        return clock == Clock::Turns ? Tr::tr("Damage a round") : Tr::tr("Damage a second");
    if (figure.ofGroups == GroupMeasure::Uptime)
        return Tr::tr("Uptime of %1").arg(subject.name);
    if (figure.ofGroups == GroupMeasure::DamageBy)
        return Tr::tr("Damage by %1").arg(subject.name);
    if (figure.ofGroups == GroupMeasure::TimesUsed)
        return Tr::tr("Uses of %1").arg(subject.name);
    return figure.figure.label();
}

QString methodSentence(const FightResult& result) {
    if (result.isSolved)
        return Tr::tr("Exact: every way that the rolls can fall is counted.");
    if (result.isExact)
        return Tr::tr("Nothing in it is left to chance, so every run is the same.");
    return Tr::tr("Sampled from %1 runs; ± gives the 95% interval.").arg(result.runs);
}

Explanation sideExplanation(const FightResult& result, int side, const std::vector<FigureRow>& rows) {
    Explanation wins{Tr::tr("Wins: %1").arg(result.sideNames[side]), estimateText(result.winRate(side), true)};
    for (const int group : result.groupsOnSide(side)) {
        const Path character{tables::characters, result.groups[group].character};
        Explanation fighters{groupTitle(result, group), {}, character.text()};
        for (const FigureRow& row : rows) {
            if (const std::optional<Estimate>& figure = row.byGroup[group]; figure && figure->value != 0)
                fighters.parts.push_back({row.label, estimateText(figure, row.isShare), row.subject.text()});
        }
        wins.parts.push_back(std::move(fighters));
    }
    return wins;
}

} // namespace

std::vector<FigureRow> figureRows(const FightResult& result) {
    std::vector<FigureRow> rows;
    for (const FightFigure& each : fightFigures()) {
        if (!each.ofGroups)
            continue;
        for (std::size_t subject = 0; subject < (each.takesSubject() ? result.subjects.size() : 1); ++subject) {
            const NamedRecord& record = result.subjects[subject];
            FigureRow row{each.figure.id, record.path, rowLabel(each, result.clock, record), each.figure.isShare()};
            for (const int group : result.allGroups()) {
                // The hits of a rare, lucky kill would pass for the usual number.
                const bool isFluke = each.ofGroups == GroupMeasure::HitsToKill &&
                                     result.measure(GroupMeasure::Kills, {group}).value_or(Estimate()).value < 0.05;
                row.byGroup.push_back(isFluke ? std::nullopt
                                              : result.measure(*each.ofGroups, {group}, static_cast<Subject>(subject)));
            }
            if (std::ranges::any_of(row.byGroup, [](const auto& cell) { return cell && cell->value != 0; }))
                rows.push_back(std::move(row));
        }
    }
    return rows;
}

QString figureFormula(const FightOutline& fight, const FigureRow& row, int group) {
    const Path figure =
        Path{tables::fights, fight.fight, figures::byCharacter} / fight.groups[group].character / row.result;
    return figure.text() + (row.subject.table.isEmpty() ? QString() : u'(' + row.subject.text() + u')');
}

QString groupTitle(const FightOutline& fight, int group) {
    const FighterGroup& own = fight.groups[group];
    const QString name = own.name + (own.members > 1 ? " ×" + QString::number(own.members) : QString());
    const bool isShared = std::ranges::count(fight.groups, own.name, &FighterGroup::name) > 1;
    return isShared ? name + " (" + fight.sideNames[own.side] + u')' : name;
}

QStringList summaryLines(const FightResult& result) {
    QStringList lines{methodSentence(result)};
    for (int side = 0; side < result.sideNames.size(); ++side)
        lines << Tr::tr("Wins: %1").arg(result.sideNames[side]) + ", " + estimateText(result.winRate(side), true);
    lines << Tr::tr("Draw") + ", " + estimateText(result.drawRate(), true);
    lines << Tr::tr("Length (%1): mean %2, P10 %3, median %4, P90 %5")
                 .arg(durationUnit(result.clock), estimateText(result.meanDuration(), false),
                      estimateText(result.lengthPercentiles[0], false),
                      estimateText(result.lengthPercentiles[1], false),
                      estimateText(result.lengthPercentiles[2], false));
    return lines + result.explanations();
}

QStringList oddsLines(const FightResult& result) {
    QStringList lines;
    for (const FieldId& id : {figures::unhurtRate, figures::casualtyRate})
        lines << findFigure(fightFigures(), id)->figure.label() + ": " + estimateText(fightEstimate(result, id), true);
    for (qsizetype question = 0; question < result.questionNames.size(); ++question)
        lines << result.questionNames[question] + ": " + estimateText(result.oddsOfQuestion(question), true);
    return lines;
}

QString summaryParagraph(const FightResult& result) {
    QStringList lines = summaryLines(result);
    const qsizetype sides = result.sideNames.size();
    QStringList rates = lines.mid(2, result.drawRate().value > 5e-6 ? sides : sides - 1);
    rates += oddsLines(result).mid(2);
    return rates.join("  ·  ") + u'\n' + (lines.mid(sides + 3) << lines.front()).join(u' ');
}

std::vector<Explanation> fightExplanation(const FightResult& result) {
    std::vector<Explanation> parts;
    parts.push_back(
        {Tr::tr("Method"), result.isExact ? Tr::tr("exact") : Tr::tr("sampled from %1 runs").arg(result.runs)});
    const std::vector<FigureRow> rows = figureRows(result);
    for (int side = 0; side < result.sideNames.size(); ++side)
        parts.push_back(sideExplanation(result, side, rows));
    parts.push_back({Tr::tr("Draw"), estimateText(result.drawRate(), true)});
    parts.push_back(
        {Tr::tr("Mean length (%1)").arg(durationUnit(result.clock)), estimateText(result.meanDuration(), false)});
    return parts;
}

QString durationUnit(Clock clock) {
    return clock == Clock::Turns ? Tr::tr("rounds") : Tr::tr("s");
}

std::int64_t runNumber(const FightResult& result, NotableRun which) {
    return result.notableRuns[static_cast<std::size_t>(which)];
}

} // namespace steelyard
