#pragma once

#include "model/fights/study/fight_study.h"
#include "model/findings/findings.h"
#include "model/project/references.h"

namespace steelyard {

/// What the searches for findings share while they go over one snapshot.
class Survey {
public:
    Survey(const Evaluator& asker, const Snapshot& project);

    const Snapshot snapshot;
    Evaluator evaluator;
    Environment environment;
    FindingBatch batch; ///< Of the search that is running.

    void add(Finding finding);
    /// Whether an earlier search has found something at this very place.
    bool hasFound(const Path& place) const { return m_places.contains(place); }
    /// A fault in one record leaves only that record out.
    void attempt(const Path& record, const std::function<void()>& work);

    /// Those that are no drafts. None if a designer's table has displaced the built-in one.
    std::vector<RecordId> records(const TableId& table) const;
    QString title(const Path& record) const;
    /// The uses of a record or a field by the game itself, and not by a chart or a goal.
    const std::vector<Mention>& usesOf(const Path& target);
    /// Whether the game has events or code of its own, which may give or read anything.
    bool hasUnseenSources() const;
    /// Good to a few points. Throws Failure.
    std::shared_ptr<const FightResult> play(const Snapshot& variant, const RecordId& fight);

private:
    std::optional<QHash<Path, std::vector<Mention>>> m_uses;
    QSet<Path> m_places;
};

/// One bar of a finding's chart.
struct EvidenceBar {
    QString label;
    Estimate value;
    bool isPicked = false;
};

/// At most a screenful, around the one that is picked.
std::function<ChartData()> barEvidence(const QString& title, std::vector<EvidenceBar> bars, bool percent = false);
/// Stores one number.
Fix settingFix(const QString& label, const Path& place, double value);
/// A tuning of the opponent who does most, if it has numbers of its own. A fight with no chance in it has no win rate
/// to aim for, so it is tuned to be narrowly won.
std::optional<Fix> fightFix(const Survey& survey, const FightResult& result, std::optional<int> level, double winRate);
/// Of at least one.
double medianOf(std::vector<double> values);

} // namespace steelyard
