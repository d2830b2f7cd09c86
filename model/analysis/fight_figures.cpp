#include "model/analysis/fight_figures.h"

#include "model/analysis/result_explanation.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/content_objects.h"

namespace steelyard {
namespace {

bool takesSubject(const QString& name) {
    return measureNames().indexOf(name) >= static_cast<int>(GroupMeasure::DamageBy);
}

/// Stands for a number, or is called with a record.
class FigureObject final : public Object {
public:
    FigureObject(std::shared_ptr<const FightResult> result, Path path, Party party, SampleReader read)
        : m_result(std::move(result)), m_path(std::move(path)), m_party(std::move(party)), m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }

    std::optional<Term> settle(Compiler& compiler) const override {
        if (takesSubject(name()))
            failUsage(compiler);
        return figure(compiler, Subject::None);
    }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        if (!takesSubject(name()))
            return std::nullopt;
        if (arguments.size() != 1 || !arguments[0].object())
            failUsage(compiler);
        const auto& subjects = m_result->subjects;
        const auto found = std::ranges::find(subjects, arguments[0].object()->path(),
                                             [](const NamedRecord& subject) { return subject.path.text(); });
        return found == subjects.end() ? Term(0.0) : figure(compiler, static_cast<Subject>(found - subjects.begin()));
    }

private:
    const QString& name() const { return m_path.keys.isEmpty() ? m_path.field.text() : m_path.keys.back(); }

    Term figure(Compiler& compiler, Subject subject) const {
        compiler.explainBy([this] { return fightExplanation(*m_result); });
        const std::optional<Estimate> estimate = fightEstimate(*m_result, FieldId(name()), m_party, subject);
        if (!estimate)
            compiler.fail(missingFigureCause(FieldId(name())), ErrorKind::NeverReached);
        return m_read(path() + (*m_result)[subject].path.text(), *estimate);
    }

    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(
            Tr::tr("write it as %1").arg(name() + (name() == u"uptime" ? "(statuses.ID)" : "(abilities.ID)")));
    }

    std::shared_ptr<const FightResult> m_result;
    Path m_path;
    Party m_party;
    SampleReader m_read;
};

Term partyTerm(const std::shared_ptr<const FightResult>& result, const Path& path, const Party& party,
               const SampleReader& read) {
    return makeObject<LentObject>(path.text(), [=](Compiler&, const QString& name) -> std::optional<Term> {
        if (!measureNames().contains(name) && (name != u"win_rate" || !party.character.isEmpty()))
            return std::nullopt;
        return makeObject<FigureObject>(result, path / name, party, read);
    });
}

} // namespace

std::optional<Estimate> fightEstimate(const FightResult& result, const FieldId& name, const Party& party,
                                      Subject subject) {
    const QString& text = name.text();
    if (const std::optional<GroupMeasure> measure = measureNamed(name)) {
        const Groups groups = !party.character.isEmpty()                 ? result.groupsOf(party.character)
                              : party.isWholeFight && takesSubject(text) ? result.allGroups()
                                                                         : result.groupsOnSide(party.side);
        return result.measure(*measure, groups, subject);
    }
    if (text == u"mean_duration")
        return result.meanDuration();
    if (const qsizetype index = QStringList{"p10_duration", "median_duration", "p90_duration"}.indexOf(text);
        index >= 0)
        return result.lengthPercentiles[index];
    Estimate rate = result.drawRate();
    if (!text.startsWith(u"draw"))
        rate = text.startsWith(u"win") ? result.winRate(party.side) : result.lossRate();
    if (!text.endsWith(u"_low") && !text.endsWith(u"_high"))
        return rate;
    const auto [low, high] = result.intervalOf(rate.value * static_cast<double>(result.runs));
    const double end = text.endsWith(u"_low") ? low : high;
    return rate.isExact() ? Estimate{end} : sampledEstimate(end, 0, {});
}

QString missingFigureCause(const FieldId& name) {
    return name.text() == u"hits_to_kill" ? Tr::tr("they fell nobody in any run") : Tr::tr("the fight takes no time");
}

Term fightTerm(const std::shared_ptr<const FightResult>& result, const Path& path, const SampleReader& read) {
    if (path.field.text() == u"side") {
        std::vector<Term> sides;
        for (int side = 0; side < result->sideNames.size(); ++side)
            sides.push_back(partyTerm(result, path.entry(side), {side, {}, false}, read));
        return makeObject<ListObject>(path.text(), std::move(sides));
    }
    if (path.field.text() != u"character")
        return makeObject<FigureObject>(result, path, Party(), read);
    return makeObject<LentObject>(path.text(), [=](Compiler& compiler, const QString& id) {
        if (result->groupsOf(RecordId(id)).empty())
            compiler.fail(Tr::tr("\"%1\" takes no part in this fight").arg(id), ErrorKind::BadValue);
        return partyTerm(result, path / id, {0, RecordId(id), false}, read);
    });
}

std::vector<FigureRow> figureRows(const FightResult& result) {
    const Snapshot blank;
    std::vector<FigureRow> rows;
    for (const QString& name : measureNames()) {
        const FieldDef& def = *blank.table(tables::fights)->schema().derivedField(FieldId(name));
        const auto measure = *measureNamed(def.id);
        for (std::size_t subject = 0; subject < (takesSubject(name) ? result.subjects.size() : 1); ++subject) {
            const NamedRecord& record = result.subjects[subject];
            FigureRow row{def.id, record.path, def.label, def.unit == u"%"};
            if (measure == GroupMeasure::DamagePerSecond)
                row.label = result.clock == Clock::Turns ? Tr::tr("Damage a round") : Tr::tr("Damage a second");
            else if (takesSubject(name))
                row.label = (measure == GroupMeasure::Uptime ? Tr::tr("Uptime of %1") : Tr::tr("Damage by %1"))
                                .arg(record.name);
            for (const int group : result.allGroups())
                row.byGroup.push_back(result.measure(measure, {group}, static_cast<Subject>(subject)));
            if (std::ranges::any_of(row.byGroup, [](const auto& cell) { return cell && cell->value != 0; }))
                rows.push_back(std::move(row));
        }
    }
    return rows;
}

QString groupTitle(const FightOutline& fight, int group) {
    const FighterGroup& own = fight.groups[group];
    const QString name = own.name + (own.members > 1 ? " ×" + QString::number(own.members) : QString());
    const bool isShared = std::ranges::count(fight.groups, own.name, &FighterGroup::name) > 1;
    return isShared ? name + " (" + fight.sideNames[own.side] + u')' : name;
}

QString estimateText(const std::optional<Estimate>& estimate, bool isShare) {
    if (!estimate)
        return QStringLiteral("—");
    const auto& [value, margin, error] = *estimate;
    if (isShare)
        return percentText(value) + (margin > 0 ? " ± " + QString::number(margin * 100, 'f', 1) : QString());
    return roundedText(value, 4) + (margin > 0 ? " ± " + roundedText(margin, 2) : QString());
}

QString durationUnit(Clock clock) {
    return clock == Clock::Turns ? Tr::tr("rounds") : Tr::tr("s");
}

QString changeText(const Estimate& change, bool isShare) {
    const Estimate shown = change.times(isShare ? 100 : 1);
    return (shown.value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + roundedText(std::abs(shown.value), 2) +
           (shown.margin > 0 ? " ± " + roundedText(shown.margin, 1) : QString());
}

QStringList summaryLines(const FightResult& result) {
    QStringList lines{result.isSolved  ? Tr::tr("Exact: every way that the rolls can fall is counted.")
                      : result.isExact ? Tr::tr("Nothing in it is left to chance, so every run is the same.")
                                       : Tr::tr("Sampled from %1 runs; ± gives the 95% interval.").arg(result.runs)};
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

QString summaryParagraph(const FightResult& result) {
    const QStringList lines = summaryLines(result);
    const qsizetype rates = result.sideNames.size() + 1;
    return lines.mid(1, result.drawRate().value > 5e-6 ? rates : rates - 1).join("  ·  ") + u'\n' + lines[rates + 1] +
           ". " + (lines.mid(rates + 2) << lines.front()).join(u' ');
}

QString figureFormula(const FightOutline& fight, const FigureRow& row, int group) {
    const Path figure =
        Path{tables::fights, fight.fight, FieldId("character")} / fight.groups[group].character / row.result;
    return figure.text() + (row.subject.table.isEmpty() ? QString() : u'(' + row.subject.text() + u')');
}

std::int64_t runNumber(const FightResult& result, NotableRun which) {
    return result.notableRuns[static_cast<std::size_t>(which)];
}

} // namespace steelyard
