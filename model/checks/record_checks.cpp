#include "model/checks/record_checks.h"

#include "model/balance/balance_fields.h"
#include "model/charts/chart_fields.h"
#include "model/game/character.h"
#include "model/game/inventory.h"
#include "model/game/item_kinds.h"
#include "model/game/ladder.h"
#include "model/game/loadout.h"
#include "model/game/perks.h"
#include "model/game/recipes.h"
#include "model/game/record_scope.h"
#include "model/journeys/route_plan.h"
#include "model/journeys/track_curve.h"
#include "model/project/binder.h"
#include "model/project/cell_formula.h"
#include "model/project/value_check.h"
#include "model/simulation/study.h"

namespace steelyard {

namespace {

class RecordTrial {
public:
    RecordTrial(Environment& environment, const Table& table, const Record& record, const StopToken& stop)
        : m_environment(environment), m_table(table), m_record(record), m_path{table.id(), record.id}, m_stop(stop) {}

    std::vector<TrialProblem> run() {
        for (const FieldDef& def : m_table.schema().fields) {
            if (isWorthEvaluating(def))
                tryValue(m_path / def.id);
            else if (const Data& own = m_record[def.id]; def.isComposite() && !own.isEmpty())
                visitValue(m_path / def.id, def, own,
                           [this](const Path& path, const FieldDef& inner, const Data& part) {
                               if (holdsCellFormula(inner, part))
                                   tryValue(path);
                           });
        }
        if (const Study* study = m_table.schema().study)
            attempt(m_path, [&](Compiler&) {
                add(study->check(m_environment, m_record.id, m_stop), TrialProblem::Listed::UnlessPlaceHasProblem);
            });
        else if (m_table.schema().builtIn)
            tryRules();
        return std::move(m_findings);
    }

private:
    void add(const std::vector<Problem>& problems, TrialProblem::Listed listed = TrialProblem::Listed::Always) {
        for (const Problem& problem : problems)
            m_findings.push_back({problem, listed});
    }

    void attempt(const Path& path, const std::function<void(Compiler&)>& work) {
        try {
            Compiler compiler(m_stop);
            compiler.mayRoll = true;
            work(compiler);
        } catch (const Failure& error) {
            const bool waitsForContext = error.kind == ErrorKind::MissingContext && isOpenFormula(path);
            if (!waitsForContext)
                m_findings.push_back({toProblem(error, path), TrialProblem::Listed::UnlessPlaceHasError});
        }
    }

    void tryValue(const Path& path) {
        attempt(path, [&](Compiler& compiler) {
            Stored value = m_environment.field(path.table, path.record, path.field);
            for (const QString& key : path.keys)
                value = value[key];
            value.term(compiler);
        });
    }

    bool isOpenFormula(const Path& path) const {
        const Result<Cell> cell = m_environment.snapshot().cell(path);
        return cell && cell->def.type == FieldType::Formula;
    }

    /// Unlike a read by the environment, this never fails.
    Data ownValue(const FieldId& field) const {
        m_environment.reads()->add(Read::Kind::Field, m_path.table, m_path.record, field);
        return m_table.value(m_record, field);
    }

    bool isWorthEvaluating(const FieldDef& def) const {
        const Snapshot& snapshot = m_environment.snapshot();
        if (isCellFormula(m_record[def.id]))
            return true;
        if (def.type == FieldType::Computed || isCellFormula(def.defaultValue)) {
            const bool isItem = m_path.table == tables::items && m_table.schema().builtIn;
            return !isItem || kindHasField(snapshot, RecordId(ownValue(idOf(&ItemFields::kind)).text()), def);
        }
        const bool holdsFormula =
            (def.type == FieldType::Formula || def.type == FieldType::Variant) && m_record[def.id].isText();
        if (!holdsFormula || m_table.schema().group == TableGroup::Studies || !def.recordsFrom.isEmpty())
            return false;
        if (!def.parametersFrom.isEmpty())
            ownValue(def.parametersFrom);
        return parametersOf(snapshot, {m_path / def.id, &def}).isEmpty();
    }

    void tryRules() {
        const RecordId& id = m_record.id;
        if (m_path.table == tables::characters)
            tryCharacter();
        else if (m_path.table == tables::stats)
            attempt(m_path, [this](Compiler&) { checkVitalBase(); });
        else if (m_path.table == tables::containers)
            attempt(m_path, [&](Compiler& compiler) { add(containerProblems(compiler, m_environment, id)); });
        else if (m_path.table == tables::inventories)
            attempt(m_path, [this](Compiler& compiler) { checkLoad(compiler); });
        else if (m_path.table == tables::upgrades)
            attempt(m_path, [&](Compiler&) { planLadder(m_environment, id); });
        else if (m_path.table == tables::recipes)
            attempt(m_path, [&](Compiler&) { planRecipe(m_environment, id); });
        else if (m_path.table == tables::purchases)
            attempt(m_path, [&](Compiler&) { priceGrowthOf(m_environment.record<PurchaseFields>(id)); });
        else if (m_path.table == tables::areas)
            attempt(m_path, [&](Compiler&) { planEncounters(m_environment, id); });
        else if (m_path.table == tables::currencies)
            attempt(m_path, [&](Compiler&) { planCurrency(m_environment, id); });
        else if (m_path.table == tables::tracks)
            attempt(m_path, [&](Compiler&) { singleLevels(m_environment, id); });
    }

    void tryCharacter() {
        const auto character = std::make_shared<const Character>(m_environment, m_record.id);
        for (const RecordId& stat : m_environment.members(tables::stats))
            attempt(m_path, [&](Compiler& compiler) { character->stat(compiler, stat); });
        attempt(m_path, [this](Compiler& compiler) { add(loadoutProblems(compiler, m_environment, m_record.id)); });
        attempt(m_path, [this](Compiler& compiler) { add(perkProblems(compiler, m_environment, m_record.id)); });
    }

    void checkLoad(Compiler& compiler) {
        if (const std::optional<QString> excess = inventoryLoad(compiler, m_environment, m_record.id).excess())
            add({{Severity::Error, m_path / &InventoryFields::contents, *excess}});
    }

    void checkVitalBase() {
        if (ownValue(idOf(&StatFields::base)) == Data(0) && statKind(m_environment, m_record.id) == StatKind::VitalPool)
            add({{Severity::Warning, m_path / &StatFields::base,
                  Tr::tr("with 0, a character who is given no other value is out at once; leave it empty if only some "
                         "characters have this pool")}});
    }

    Environment& m_environment;
    const Table& m_table;
    const Record& m_record;
    Path m_path;
    const StopToken& m_stop;
    std::vector<TrialProblem> m_findings;
};

std::vector<Path> numberPathFields(const Snapshot& snapshot) {
    const auto recordsOf = [&snapshot](const TableId& id) {
        const Table* table = snapshot.builtIn(id);
        return table ? std::span(table->records()) : std::span<const RecordPtr>();
    };
    std::vector<Path> paths;
    for (const RecordPtr& chart : recordsOf(tables::charts))
        paths.push_back(Path{tables::charts, chart->id} / &ChartFields::vary);
    for (const RecordPtr& slider : recordsOf(tables::sliders))
        paths.push_back(Path{tables::sliders, slider->id} / &SliderFields::target);
    for (const RecordPtr& tuning : recordsOf(tables::tunings)) {
        const Path knobs = Path{tables::tunings, tuning->id} / &TuningFields::knobs;
        for (std::size_t knob = 0; knob < (*tuning)[knobs.field].list().size(); ++knob)
            paths.push_back(knobs.entry(knob) / &KnobFields::target);
    }
    return paths;
}

} // namespace

std::vector<TrialProblem> tryRecord(Environment& environment, const Table& table, const Record& record,
                                    const StopToken& stop) {
    return RecordTrial(environment, table, record, stop).run();
}

std::vector<TrialProblem> checkNumberPaths(const Snapshot& snapshot) {
    std::vector<TrialProblem> problems;
    for (const Path& path : numberPathFields(snapshot)) {
        const Data text = snapshot.value(path);
        if (text.isEmpty())
            continue;
        if (const Result<Path> target = parseNumberPath(snapshot, text.text()); !target)
            problems.push_back(
                {{Severity::Error, path, target.error().text()}, TrialProblem::Listed::UnlessPlaceHasError});
    }
    return problems;
}

} // namespace steelyard
