#include "model/analysis/problems.h"

#include "model/analysis/harmless.h"
#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/combat/fight_plan.h"
#include "model/progression/builds.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/conflicts.h"
#include "model/project/item_kinds.h"
#include "model/rules/character.h"
#include "model/rules/inventory.h"
#include "model/rules/loadout.h"
#include "model/rules/loot.h"
#include "model/rules/perks.h"
#include "model/rules/record_scope.h"

namespace steelyard {
namespace {

class ProblemFinder {
public:
    ProblemFinder(const Snapshot& snapshot, const std::stop_token& stop)
        : m_snapshot(snapshot), m_environment(snapshot), m_stop(stop) {}

    std::vector<Problem> find() {
        add(conflictProblems(m_snapshot));
        for (const auto& table : m_snapshot.tables()) {
            if (table->schema().group == TableGroup::Hidden)
                continue;
            add(validateDefinitions(m_snapshot, *table));
            for (const RecordPtr& record : table->records()) {
                throwIfCancelled(m_stop);
                add(validateRecord(m_snapshot, *table, *record));
            }
        }
        for (const auto& table : m_snapshot.tables()) {
            for (const RecordPtr& record : table->records())
                tryRecord(*table, *record);
        }
        add(harmlessBystanders(m_snapshot, m_fighters));
        return std::move(m_problems);
    }

private:
    void add(const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            m_problems.push_back(problem);
            if (problem.severity == Severity::Error)
                m_places.insert(problem.place.text());
        }
    }

    /// A fault is listed once, where it lies, however many things it spoils.
    void attempt(const Path& path, const std::function<void(Compiler&)>& work) {
        try {
            Compiler compiler(m_stop);
            compiler.mayRoll = true;
            work(compiler);
        } catch (const Failure& error) {
            const Problem problem = toProblem(error, path);
            const Path definition{problem.place.table, {}, problem.place.field};
            const bool waitsForContext = error.kind == ErrorKind::MissingContext && isOpenFormula(path);
            if (!waitsForContext && !m_places.contains(problem.place.text()) && !m_places.contains(definition.text()))
                add({problem});
        }
    }

    bool isOpenFormula(const Path& path) const {
        const Result<Cell> cell = m_snapshot.cell(path);
        return cell && cell->def.type == FieldType::Formula;
    }

    void tryRecord(const Table& table, const Record& record) {
        const Path path{table.id(), record.id};
        for (const FieldDef& def : table.schema().fields) {
            const bool isFormula =
                (def.type == FieldType::Formula || def.type == FieldType::Variant) && record[def.id].isText();
            if (def.type != FieldType::Computed && (!isFormula || table.schema().group == TableGroup::Studies))
                continue;
            if (table.id() == tables::items &&
                !kindHasField(m_snapshot, RecordId(table.value(record, fields::kind).text()), def) && !isFormula)
                continue;
            if (!parametersOf(m_snapshot, {path / def.id, &def}).isEmpty())
                continue;
            attempt(path / def.id,
                    [&](Compiler& compiler) { m_environment.field(table.id(), record.id, def.id).term(compiler); });
        }
        if (table.id() == tables::characters) {
            const auto character = std::make_shared<const Character>(m_environment, record.id);
            for (const RecordId& stat : m_environment.members(tables::stats))
                attempt(path, [&](Compiler& compiler) { character->stat(compiler, stat); });
            attempt(path, [&](Compiler& compiler) { add(loadoutProblems(compiler, m_environment, record.id)); });
            attempt(path, [&](Compiler& compiler) { add(perkProblems(compiler, m_environment, record.id)); });
        } else if (table.id() == tables::stats) {
            attempt(path, [&](Compiler&) { checkVitalBase(path / FieldId("base")); });
        } else if (table.id() == tables::containers) {
            attempt(path, [&](Compiler& compiler) { add(containerProblems(compiler, m_environment, record.id)); });
        } else if (table.id() == tables::inventories) {
            attempt(path, [&](Compiler& compiler) {
                if (const std::optional<QString> excess = inventoryLoad(compiler, m_environment, record.id).excess())
                    add({{Severity::Error, path / fields::contents, *excess}});
            });
        } else if (table.id() == tables::loot) {
            attempt(path, [&](Compiler& compiler) { planLoot(compiler, m_environment, record.id); });
        } else if (table.id() == tables::fights) {
            for (const Data& side : record[fields::sides].list()) {
                for (const Data& member : side[u"members"].list())
                    m_fighters << RecordId(member.text());
            }
            attempt(path, [&](Compiler&) {
                for (const Problem& problem :
                     harmlessFighters(m_snapshot, planFight(m_environment, record.id, m_stop))) {
                    if (!record[fields::draft].isTrue() &&
                        std::ranges::count(m_problems, problem.place, &Problem::place) == 0)
                        add({problem});
                }
            });
        } else if (table.id() == tables::journeys) {
            attempt(path, [&](Compiler&) {
                planJourney(m_environment, record.id, m_stop);
                readHabits(m_environment, record.id);
            });
        } else if (table.id() == tables::tracks) {
            attempt(path, [&](Compiler&) { singleLevels(m_environment, record.id); });
        } else if (table.id() == tables::charts || table.id() == tables::sliders) {
            checkNumberPath(path / (table.id() == tables::charts ? FieldId("vary") : fields::target));
        } else if (table.id() == tables::tunings && table.schema().builtIn) {
            for (int knob = 0; knob < std::ssize(record[FieldId("knobs")].list()); ++knob)
                checkNumberPath((path / FieldId("knobs")).entry(knob) / fields::target);
        }
    }

    void checkVitalBase(const Path& base) {
        if (m_snapshot.value(base) == Data(0) && statKind(m_environment, base.record) == StatKind::VitalPool)
            add({{Severity::Warning, base,
                  Tr::tr("with 0, a character who is given no other value is out at once; leave it empty if only some "
                         "characters have this pool")}});
    }

    void checkNumberPath(const Path& path) {
        const Data text = m_snapshot.value(path);
        if (text.isEmpty() || m_places.contains(path.text()))
            return;
        if (const Result<Path> target = parseNumberPath(m_snapshot, text.text()); !target)
            add({{Severity::Error, path, target.error().text()}});
    }

    const Snapshot& m_snapshot;
    Environment m_environment;
    const std::stop_token& m_stop;
    std::vector<Problem> m_problems;
    QSet<QString> m_places;
    QSet<RecordId> m_fighters;
};

} // namespace

std::vector<Problem> findProblems(const Snapshot& snapshot, const std::stop_token& stop) {
    return ProblemFinder(snapshot, stop).find();
}

std::vector<Problem> findNewErrors(const Snapshot& before, const Snapshot& after, const std::stop_token& stop) {
    std::vector<Problem> errors = findProblems(after, stop);
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    QSet<QString> known;
    for (const Problem& problem : errors.empty() ? std::vector<Problem>() : findProblems(before, stop))
        known.insert(problem.text());
    std::erase_if(errors, [&known](const Problem& problem) { return known.contains(problem.text()); });
    return errors;
}

Failure refusalFor(const QStringList& errors) {
    constexpr qsizetype mostShown = 20;
    const QString more =
        errors.size() > mostShown ? u'\n' + Tr::tr("… and %1 more").arg(errors.size() - mostShown) : QString();
    return Failure{errors.mid(0, mostShown).join(u'\n') + more + u'\n' + Tr::tr("Nothing was changed.")};
}

Edit refusingNewErrors(Edit edit) {
    return [edit = std::move(edit)](const Snapshot& before) -> Result<Snapshot> {
        Result<Snapshot> after = edit(before);
        if (!after)
            return after;
        QStringList errors;
        for (const Problem& problem : findNewErrors(before, *after))
            errors << problem.text();
        return errors.isEmpty() ? after : refusalFor(errors);
    };
}

} // namespace steelyard
