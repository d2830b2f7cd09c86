// Stats that something gives, and that no rule reads.

#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/labels.h"
#include "model/game/rule_fields.h"
#include "model/project/cell_formula.h"
#include "model/project/value_check.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// It goes by words and not by the binder, since a formula may work out the name of the stat that it reads.
class StatReaders {
public:
    explicit StatReaders(Survey& survey) : m_survey(survey) {
        for (const RecordId& stat : survey.records(tables::stats))
            m_readers.insert(stat.text(), {});
        for (const auto& table : survey.snapshot.tables()) {
            if (table->schema().group == TableGroup::Hidden || table->id() == tables::exports ||
                table->id() == tables::sliders || table->id() == tables::tunings)
                continue;
            for (const FieldDef& def : table->schema().fields)
                noteWords({table->id(), {}, def.id}, def.formula + u' ' + formulaBehind(def, def.defaultValue));
            for (const RecordPtr& record : table->records())
                visitRecord(*table, *record, std::bind_front(&StatReaders::note, this));
        }
    }

    bool isRead(const RecordId& stat) const {
        QSet<RecordId> seen;
        return isRead(stat, seen);
    }

    qsizetype readersOf(const RecordId& stat) const { return m_readers[stat.text()].size(); }
    QList<Path> giversOf(const RecordId& stat) const { return m_givers[stat.text()]; }

private:
    void noteWords(const Path& place, const QString& text) {
        static const QRegularExpression word(R"(\w+|"[^"]*"|'[^']*')", QRegularExpression::UseUnicodePropertiesOption);
        noteReader(text, place);
        for (const QRegularExpressionMatch& match : word.globalMatch(text))
            noteReader(match.captured().remove(u'"').remove(u'\''), place);
    }

    void noteReader(const QString& stat, const Path& place) {
        if (const auto readers = m_readers.find(stat); readers != m_readers.end())
            readers->insert(place.recordPath());
    }

    void noteGiver(const QString& stat, const Path& place) {
        if (QList<Path>& givers = m_givers[stat]; givers.isEmpty() || givers.back() != place.recordPath())
            givers << place.recordPath();
    }

    void note(const Path& place, const FieldDef& def, const Data& value) {
        if (def.builtIn &&
            (def.id == fields::name || def.id == fields::notes || def.id == idOf(&ItemFields::description) ||
             def.id == fields::unit || def.id == idOf(&StatFields::section)))
            return;
        const bool givesValues =
            def.builtIn && (def.id == idOf(&CharacterFields::stats) || def.id == idOf(&CharacterFields::growth));
        for (const auto& entry : def.keyTable == tables::stats ? value.map() : Data::Map())
            givesValues ? noteGiver(entry.first, place) : noteReader(entry.first, place);
        const bool isModifier = place.field == idOf(&ItemFields::modifiers) || place.table == tables::affixes;
        if (def.type == FieldType::Reference && def.table == tables::stats)
            isModifier ? noteGiver(value.text(), place) : noteReader(value.text(), place);
        else if (isCellFormula(value))
            noteWords(place, value[cellFormulaKey].text());
        else if (value.isText() && def.type != FieldType::Reference && (def.type != FieldType::Choice || !def.builtIn))
            noteWords(place, value.text());
    }

    bool isRead(const RecordId& stat, QSet<RecordId>& seen) const {
        seen << stat;
        if (m_survey.environment.record<StatFields>(stat)[&StatFields::kind] == StatKind::VitalPool)
            return true;
        return std::ranges::any_of(m_readers[stat.text()], [&](const Path& reader) {
            return reader.table != tables::stats || reader.record.isEmpty() ||
                   (!seen.contains(reader.record) && isRead(reader.record, seen));
        });
    }

    Survey& m_survey;
    QHash<QString, QSet<Path>> m_readers;
    QHash<QString, QList<Path>> m_givers;
};

} // namespace

void findIdleStats(Survey& survey) {
    // An engine reads stats of its own accord.
    if (survey.records(tables::fights).empty() || survey.hasUnseenSources())
        return;
    const StatReaders readers(survey);
    const std::vector<RecordId> stats = survey.records(tables::stats);
    for (const RecordId& id : stats) {
        QStringList givers;
        for (const Path& giver : readers.isRead(id) ? QList<Path>() : readers.giversOf(id))
            givers << survey.title(giver);
        if (givers.isEmpty())
            continue;
        std::vector<EvidenceBar> bars;
        for (const RecordId& each : stats)
            bars.push_back(
                {survey.title({tables::stats, each}),
                 Estimate{readers.isRead(each) ? std::max(1.0, static_cast<double>(readers.readersOf(each))) : 0},
                 each == id});
        const Path stat{tables::stats, id};
        const QString pattern =
            readers.readersOf(id) == 0
                ? Tr::tr("%1 changes no result, since no rule reads it; it comes from %2.")
                : Tr::tr("%1 changes no result, since only unused stats read it; it comes from %2.");
        survey.add({FindingKind::IdleStat, stat, pattern.arg(survey.title(stat), firstOf(givers, 3)),
                    barEvidence(Tr::tr("Rules that use each stat"), bars)});
    }
}

} // namespace steelyard
