#include "model/inspection/trial.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/game/derived.h"
#include "model/game/labels.h"
#include "model/journeys/journey_fields.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

constexpr double trialLevel = 10;
constexpr double trialDamage = 10;

/// The record being edited, or one that it names, where it fits, and otherwise the project's first ones.
class StandIns {
public:
    StandIns(Environment& environment, const Path& site) : m_environment(environment), m_site(site) {}

    Compiler::Bindings lend() {
        m_names = {{"level", trialLevel}};
        lendFighters();
        lendJourney();
        return std::move(m_names);
    }

    std::vector<RecordId> candidates(const TableId& table) {
        std::vector<RecordId> ids = m_environment.members(table);
        const RecordId own = m_site.table == table ? m_site.record : namedNearby(table);
        std::ranges::stable_partition(ids, [&own](const RecordId& id) { return id == own; });
        return ids;
    }

private:
    /// The record that the entry or the record around the formula points at, as a priority does at its ability.
    RecordId namedNearby(const TableId& table) const {
        const Snapshot& snapshot = m_environment.snapshot();
        const Table* own = snapshot.table(m_site.table);
        for (Path inner = m_site; own && !inner.field.isEmpty(); inner = inner.parent()) {
            const Result<Cell> entry = snapshot.cell(inner.parent());
            for (const FieldDef& def : entry ? entry->def.parts : own->schema().fields) {
                const bool fits = def.type == FieldType::Reference && def.table == table && !def.id.isEmpty();
                if (const Data id = fits ? snapshot.value(inner.parent() / def.id) : Data(); id.isText())
                    return RecordId(id.text());
            }
        }
        return {};
    }

    void lendFighters() {
        const std::vector<RecordId> characters = candidates(tables::characters);
        if (characters.empty())
            return;
        const auto attacker = std::make_shared<const Character>(m_environment, characters.front());
        m_names.push_back({"owner", Value(attacker)});
        m_names.push_back({"attacker", Value(attacker)});
        for (const char* name : {"defender", "target"})
            m_names.push_back({name, makeObject<Character>(m_environment, characters[1 % characters.size()])});
        lendAttack();
        for (const auto& [name, table] :
             {std::pair("weapon", tables::items), std::pair("item", tables::items),
              std::pair("slot", tables::slotKinds), std::pair("ability", tables::abilities)}) {
            if (const std::vector<RecordId> ids = candidates(table); !ids.empty())
                m_names.push_back({name, makeObject<RecordObject>(m_environment, table, ids.front())});
        }
        if (const std::vector<RecordId> fights = candidates(tables::fights); !fights.empty()) {
            const auto settings = m_environment.record<FightFields>(fights.front())[&FightFields::settings];
            m_names.push_back({"fight", makeObject<LentObject>("fight", [settings](Compiler& c, const QString& name) {
                                   return settings[name].isEmpty() && (name == u"time" || name == u"round")
                                              ? Term(1.0)
                                              : settings[name].term(c);
                               })});
        }
    }

    /// A plain hit, which has met no resist.
    void lendAttack() {
        Environment& environment = m_environment;
        m_names.push_back(
            {"strike", makeObject<LentObject>("strike", [&environment](Compiler& c, const QString& name) -> Term {
                 if (environment.hasRecord(tables::variables, RecordId(name)))
                     return environment.record<VariableFields>(RecordId(name))[&VariableFields::start].term(c);
                 if (name == u"raw" || name == u"damage" || name == u"dealt")
                     return trialDamage;
                 if (name == u"amounts")
                     return lendByRecord(environment, name, tables::damageTypes,
                                         [](Compiler&, const RecordId&) { return 0.0; });
                 if (name == u"part")
                     return {};
                 return name == u"number" ? Term(1.0) : Term(name == u"hit");
             })});
        m_names.insert(m_names.end(), {{"defence", {}},
                                       {"damage", trialDamage},
                                       {"resist", 0.0},
                                       {"stopped", 0.0},
                                       {"share", 1.0},
                                       {"damage_type", {}}});
        if (m_site.table == tables::statuses)
            m_names.push_back({"status", restingStatus(environment, m_site.record)});
    }

    void lendJourney() {
        const std::vector<RecordId> tracks = candidates(tables::tracks);
        const std::vector<RecordId> journeys = candidates(tables::journeys);
        if (tracks.empty() || journeys.empty())
            return;
        const auto always = [](const QString& name, double value) {
            return NamedTerm{name,
                             makeObject<LentObject>(name, [value](Compiler&, const QString&) { return Term(value); })};
        };
        m_names.push_back(always("player", trialLevel));
        const auto values = m_environment.record<JourneyFields>(journeys.front())[&JourneyFields::values];
        m_names.push_back(
            {"journey", makeObject<LentObject>("journey", [values](Compiler& compiler, const QString& name) {
                 return values[name].isEmpty() ? Term(0.0) : values[name].term(compiler);
             })});
        m_names.push_back({"track", makeObject<RecordObject>(m_environment, tables::tracks, tracks.front())});
        const auto activities =
            m_environment.record<JourneyFields>(journeys.front())[&JourneyFields::activities].entries();
        const std::size_t own =
            m_site.table == tables::journeys && m_site.keys.size() > 1 ? m_site.keys.front().toUInt() - 1 : 0;
        if (!activities.empty())
            m_names.push_back(
                {"activity",
                 lendMap("activity", activities[own < activities.size() ? own : 0][&ActivityFields::values])});
    }

    Environment& m_environment;
    const Path& m_site;
    Compiler::Bindings m_names;
};

/// Says which stand-ins a result rests on. Empty if it needs none.
QString standInText(const Snapshot& snapshot, const Path& site, const QString& missing) {
    Environment environment(snapshot);
    StandIns standIns(environment, site);
    const auto first = [&](const TableId& table, std::size_t index = 0) {
        const std::vector<RecordId> ids = standIns.candidates(table);
        return ids.empty() ? QString() : environment.title(table, ids[index % ids.size()]);
    };
    if (missing == u"strike" || missing == u"damage" || missing == u"resist" || missing == u"stopped")
        return Tr::tr("for a plain hit of %1").arg(trialDamage);
    if (missing == u"owner" || missing == u"status")
        return Tr::tr("for %1").arg(first(tables::characters));
    if (missing == u"ability")
        return Tr::tr("for %1").arg(first(tables::abilities));
    if (missing == u"item" || missing == u"slot")
        return Tr::tr("for %1").arg(first(tables::items));
    if (missing == u"level" || missing == u"player" || missing == u"journey")
        return Tr::tr("at level %1").arg(trialLevel);
    if (missing == u"track" || missing == u"activity")
        return Tr::tr("for %1 at level %2").arg(first(tables::tracks), numberText(trialLevel));
    return Tr::tr("%1 with %2 against %3")
        .arg(first(tables::characters), first(tables::items), first(tables::characters, 1));
}

Result<Compiler::Bindings> trialArguments(Evaluator& evaluator, const Snapshot& snapshot, const QStringList& names,
                                          const QString& arguments) {
    Compiler::Bindings variables;
    const QStringList texts = arguments.split(u',');
    for (const QString& name : names) {
        const QString text = texts.value(std::ssize(variables)).trimmed();
        const Result<Answer> value = evaluator.evaluate(snapshot, {text.isEmpty() ? "1" : text});
        if (!value)
            return Failure{ErrorKind::MissingContext, name + ": " + value.error().cause};
        variables.push_back({name, value->value});
    }
    return variables;
}

QString describeRolls(Evaluator& evaluator, const Snapshot& snapshot, const Question& question, const Answer& sample) {
    const Result<std::vector<Outcome>> outcomes = evaluator.outcomes(snapshot, question);
    if (!outcomes)
        return Tr::tr("for example %1").arg(sample.value.displayText());
    double mean = 0;
    for (const Outcome& outcome : *outcomes)
        mean += outcome.value * outcome.probability;
    if (sample.value.isBoolean())
        return Tr::tr("yes, %1 of the time").arg(percentText(mean));
    return Tr::tr("%1 on average, from %2 to %3")
        .arg(roundedText(mean, 4), roundedText(outcomes->front().value), roundedText(outcomes->back().value));
}

} // namespace

Trial tryFormula(Evaluator& evaluator, const Snapshot& snapshot, const Path& site, const QString& formula,
                 const QString& arguments, Explanation* explanation) {
    const Result<Cell> cell = snapshot.cell(site);
    if (cell && !cell->def.parameterList.isEmpty() &&
        !snapshot.value(site.recordPath() / cell->def.parameterList).isEmpty())
        return {};
    const QStringList parameters = parametersOf(snapshot, {site, cell ? &cell->def : nullptr});
    const Result<Compiler::Bindings> variables = trialArguments(evaluator, snapshot, parameters, arguments);
    if (!variables)
        return {variables.error().cause};

    Question question{formula, *variables, site};
    Result<Answer> answer = evaluator.evaluate(snapshot, question, explanation);
    QString triedOn;
    if (!answer && answer.error().kind == ErrorKind::MissingContext) {
        const Failure lacking = answer.error();
        triedOn =
            " (" + standInText(snapshot, site, lacking.source.mid(lacking.span.start, lacking.span.length)) + u')';
        question.context = [site](Environment& environment) { return StandIns(environment, site).lend(); };
        if (explanation)
            *explanation = {explanation->label};
        answer = evaluator.evaluate(snapshot, question, explanation);
        // What fails for a stand-in may be right for the real thing.
        if (!answer)
            return {answer.error().cause + (answer.error().kind == ErrorKind::MissingContext ? QString() : triedOn)};
    }
    if (!answer)
        return {{}, answer.error()};
    if (answer->rolled)
        return {describeRolls(evaluator, snapshot, question, *answer) + triedOn};
    const bool isAmount = answer->value.isNumeric() && !answer->value.isBoolean();
    QString margin;
    if (answer->margin != 0)
        margin = isAmount ? " ± " + roundedText(answer->margin, 2) : ", " + Tr::tr("too close to call");
    return {(answer->value.isEmpty() ? Tr::tr("empty") : answer->value.displayText()) + margin + triedOn};
}

Explanation explainPath(Evaluator& evaluator, const Snapshot& snapshot, const Path& path) {
    Explanation explanation{describePath(snapshot, path)};
    const bool isStat =
        path.table == tables::characters && path.field == idOf(&CharacterFields::stats) && path.keys.size() == 1;
    const Result<Cell> cell = snapshot.cell(path);
    if (!isStat && cell && cell->def.type == FieldType::Formula && cell->value.isText()) {
        const Trial trial = tryFormula(evaluator, snapshot, path, cell->value.text(), {}, &explanation);
        explanation.value = trial.error ? trial.error->text() : trial.text;
        return explanation;
    }
    const Path shown = isStat ? Path{path.table, path.record, derived::sheet, path.keys} : path;
    if (const Result<Answer> answer = evaluator.valueAt(snapshot, shown, &explanation); !answer)
        explanation.value = answer.error().text();
    if (cell && !isStat && cell->def.type != FieldType::Computed && !cell->value.isEmpty()) {
        Explanation source{Tr::tr("the field's default"), explanation.value};
        for (const Record* record : cell->table->lineage(*cell->record)) {
            Path place = path;
            place.record = record->id;
            if (snapshot.cell(place) && snapshot.cell(place)->isOwn) {
                source = {record == cell->record ? Tr::tr("typed here")
                                                 : Tr::tr("inherited from %1").arg(record->id.text()),
                          explanation.value, place.text()};
                break;
            }
        }
        explanation.parts.push_back(source);
    }
    return explanation;
}

} // namespace steelyard
