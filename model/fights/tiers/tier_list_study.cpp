#include "model/fights/tiers/tier_list_study.h"

#include "model/fights/study/fight_figures.h"
#include "model/fights/tiers/tier_list_fields.h"

namespace steelyard {
namespace {

const FieldId lowestWinRate{"lowest"};
const FieldId pickRate{"pick_rate"};

Figure highestFigure() {
    return {figures::highestWinRate, QT_TRANSLATE_NOOP("Tr", "Highest win rate"), Unit::Share};
}

std::vector<Explanation> rankingExplanation(const TierList& list) {
    std::vector<Explanation> parts{{Tr::tr("Method"), list.explanations().join(u' ')}};
    for (const RankedRecord& record :
         std::span(list.records).first(std::min<std::size_t>(list.records.size(), mostInHeatMap)))
        parts.push_back({record.name, estimateText(record.winRate, true), Path{list.table, record.id}.text()});
    return parts;
}

/// A figure that is called with one of the records.
class RankedFigure final : public Object {
public:
    RankedFigure(std::shared_ptr<const TierList> list, Path path, SampleReader read)
        : m_list(std::move(list)), m_path(std::move(path)), m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }
    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        const Result<Path> named =
            parsePath(arguments.size() == 1 && arguments[0].object() ? arguments[0].object()->path() : QString());
        if (!named || named->table != m_list->table || named->record.isEmpty())
            failUsage(compiler);
        const RankedRecord* record = m_list->find(named->record);
        if (!record || (m_path.field == pickRate && !record->pickRate))
            return Term();
        compiler.explainBy([this] { return rankingExplanation(*m_list); });
        if (m_path.field != pickRate)
            return m_read(named->text(), record->winRate);
        // A mix can jump with the last digit of a rate, so no margin would be true.
        return m_read(path() + named->text(), record->winRate.isExact() ? Estimate{*record->pickRate}
                                                                        : sampledEstimate(*record->pickRate, 0, {}));
    }

private:
    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(Tr::tr("write it as %1").arg(m_path.field.text() + u'(' + m_list->table.text() + ".ID)"));
    }

    std::shared_ptr<const TierList> m_list;
    Path m_path;
    SampleReader m_read;
};

} // namespace

TableSchema TierListStudy::table() const {
    return tierListsTable();
}

std::vector<FieldDef> TierListStudy::figureFields() const {
    const std::vector<FieldDef> record{Field("record", FieldType::Reference)};
    return {highestFigure().def(), Figure{lowestWinRate, QT_TRANSLATE_NOOP("Tr", "Lowest win rate"), Unit::Share}.def(),
            Figure{figures::winRate, QT_TRANSLATE_NOOP("Tr", "Win rate"), Unit::Share, record}.def(),
            Figure{pickRate, QT_TRANSLATE_NOOP("Tr", "Picked"), Unit::Share, record}.def()};
}

Term TierListStudy::figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const {
    const auto list = orThrow(evaluator.run<TierListStudy>(environment.snapshot(), path.record));
    const SampleReader read = evaluator.readerOf(list);
    if (path.field != figures::highestWinRate && path.field != lowestWinRate)
        return makeObject<RankedFigure>(list, path, read);
    compiler.explainBy([&list] { return rankingExplanation(*list); });
    const RankedRecord& record = path.field == lowestWinRate ? list->records.back() : list->records.front();
    return read(Path{list->table, record.id}.text(), record.winRate);
}

std::vector<Problem> TierListStudy::check(Environment& environment, const RecordId& id, const StopToken& stop) const {
    environment.record<TierListFields>(id)[&TierListFields::fight].id();
    contendersOf(environment, id, stop);
    return {};
}

std::vector<Figure> TierListStudy::keyFigures() const {
    return {highestFigure()};
}

} // namespace steelyard
