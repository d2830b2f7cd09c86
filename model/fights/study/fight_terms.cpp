#include "model/fights/study/fight_terms.h"

#include "model/base/tr.h"
#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_summary.h"
#include "model/game/content_objects.h"

namespace steelyard {

namespace {

/// Stands for a number, or is called with a record.
class FigureObject final : public Object {
public:
    FigureObject(std::shared_ptr<const FightResult> result, Path path, const FightFigure& figure, Party party,
                 SampleReader read)
        : m_result(std::move(result)),
          m_path(std::move(path)),
          m_figure(figure),
          m_party(std::move(party)),
          m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }

    std::optional<Term> settle(Compiler& compiler) const override {
        if (m_figure.takesSubject())
            failUsage(compiler);
        return measure(compiler, Subject::None);
    }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        if (!m_figure.takesSubject())
            return std::nullopt;
        if (arguments.size() != 1 || !arguments[0].object())
            failUsage(compiler);
        const std::optional<Subject> subject = m_result->findSubject(arguments[0].object()->path());
        return subject ? measure(compiler, *subject) : Term(0.0);
    }

private:
    Term measure(Compiler& compiler, Subject subject) const {
        compiler.explainBy([this] { return fightExplanation(*m_result); });
        const std::optional<Estimate> estimate = fightEstimate(*m_result, m_figure.figure.id, m_party, subject);
        if (!estimate)
            compiler.fail(missingFigureCause(m_figure.figure.id), ErrorKind::NeverReached);
        return m_read(path() + (*m_result)[subject].path.text(), *estimate);
    }

    [[noreturn]] void failUsage(const Compiler& compiler) const {
        const TableId& named = m_figure.figure.parameters.front().table;
        const TableId& table = named.isEmpty() ? tables::abilities : named;
        compiler.fail(Tr::tr("write it as %1").arg(m_figure.figure.id.text() + u'(' + table.text() + ".ID)"));
    }

    std::shared_ptr<const FightResult> m_result;
    Path m_path;
    const FightFigure& m_figure;
    Party m_party;
    SampleReader m_read;
};

Term partyTerm(const std::shared_ptr<const FightResult>& result, const Path& path, const Party& party,
               const SampleReader& read) {
    return makeObject<LentObject>(path.text(), [=](Compiler&, const QString& name) -> std::optional<Term> {
        const FightFigure* found = findFigure(fightFigures(), FieldId(name));
        if (!found || (!found->ofGroups && (!found->isForEachSide || !party.character.isEmpty())))
            return std::nullopt;
        return makeObject<FigureObject>(result, path / name, *found, party, read);
    });
}

} // namespace

Term fightTerm(const std::shared_ptr<const FightResult>& result, const Path& path, const SampleReader& read) {
    if (const FightFigure* figure = findFigure(fightFigures(), path.field))
        return makeObject<FigureObject>(result, path, *figure, Party(), read);
    if (path.field == figures::odds) {
        return makeObject<LentObject>(path.text(), [=](Compiler& compiler, const QString& name) -> std::optional<Term> {
            const qsizetype question = result->questionNames.indexOf(name);
            if (question < 0)
                return std::nullopt;
            compiler.explainBy([&result] { return fightExplanation(*result); });
            return read((path / name).text(), result->oddsOfQuestion(question));
        });
    }
    if (path.field == figures::bySide) {
        std::vector<Term> sides;
        for (int side = 0; side < result->sideNames.size(); ++side)
            sides.push_back(partyTerm(result, path.entry(side), {side, {}, false}, read));
        return makeObject<ListObject>(path.text(), std::move(sides));
    }
    return makeObject<LentObject>(path.text(), [=](Compiler& compiler, const QString& id) {
        if (result->groupsOf(RecordId(id)).empty())
            compiler.fail(Tr::tr("\"%1\" takes no part in this fight").arg(id), ErrorKind::BadValue);
        return partyTerm(result, path / id, {0, RecordId(id), false}, read);
    });
}

} // namespace steelyard
