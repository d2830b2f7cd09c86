#include "model/setup/checklist.h"

#include "model/checks/problems.h"
#include "model/fights/plan/fight_fields.h"
#include "model/fights/study/attack_recipe.h"
#include "model/game/character_fields.h"
#include "model/game/labels.h"
#include "model/game/number_range.h"
#include "model/game/rule_fields.h"
#include "model/journeys/journey_fields.h"
#include "model/project/cell_formula.h"
#include "model/project/references.h"

namespace steelyard {
namespace {

class ChecklistWriter {
public:
    explicit ChecklistWriter(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    std::vector<ChecklistLine> write() {
        checkFighters();
        checkAbilities();
        adviseOnStats();
        checkProblems();
        const auto lacksSides = [this](const Path& fight) {
            return m_snapshot.value(fight / &FightFields::sides).list().size() < 2;
        };
        need(tables::fights, std::not_fn(lacksSides), idOf(&FightFields::sides), Tr::tr("A fight with two sides"));
        need(
            tables::tierLists, [](const Path&) { return true; }, {}, Tr::tr("A tier list, to compare everyone"),
            ChecklistState::Advised);
        m_goal = ChecklistGoal::Journey;
        checkJourney();
        return std::move(m_lines);
    }

private:
    using Test = std::function<bool(const Path&)>;

    std::vector<Path> recordsWith(const TableId& table, const Test& test) const {
        std::vector<Path> found;
        for (const RecordPtr& record : m_snapshot.table(table)->records()) {
            if (const Path path{table, record->id}; !(*record)[fields::draft].isTrue() && test(path))
                found.push_back(path);
        }
        return found;
    }

    Test has(const FieldId& field) const {
        return [this, field](const Path& record) {
            const Data value = m_snapshot.value(record / field);
            return !value.isEmpty() && value != Data(Data::List());
        };
    }

    /// Some record must pass. The line leads to that one, or else to the first, or else to the table.
    bool need(const TableId& table, const Test& test, const FieldId& field, const QString& text,
              ChecklistState otherwise = ChecklistState::Missing) {
        const std::vector<Path> passing = recordsWith(table, test);
        const std::vector<Path> all = passing.empty() ? recordsWith(table, [](const Path&) { return true; }) : passing;
        m_lines.push_back({m_goal, passing.empty() ? otherwise : ChecklistState::Done, text,
                           all.empty() ? Path{table} : Path{table, all.front().record, field}});
        return !passing.empty();
    }

    /// Names the records that lack something, if there are any.
    void list(const std::vector<Path>& records, const QStringList& place, const QString& text, ChecklistState state) {
        QStringList names;
        for (const Path& record : records)
            names << describePath(m_snapshot, record);
        if (!records.empty())
            m_lines.push_back(
                {m_goal, state, text.arg(firstOf(names, 4)),
                 Path{records.front().table, records.front().record, FieldId(place.front()), place.mid(1)}});
    }

    bool isVital(const Path& stat) const {
        return m_snapshot.value(stat / &StatFields::kind).text() == optionId(&StatFields::kind, StatKind::VitalPool);
    }

    void checkFighters() {
        need(tables::characters, [](const Path&) { return true; }, {}, Tr::tr("Characters"));
        const Test isHealth = [this](const Path& stat) { return isVital(stat); };
        if (!need(tables::stats, isHealth, idOf(&StatFields::kind),
                  Tr::tr("A stat for health, whose kind is vital pool")))
            return;
        const std::vector<Path> pools = recordsWith(tables::stats, isHealth);
        const auto lacksHealth = [&](const Path& character) {
            return std::ranges::all_of(pools, [&](const Path& pool) {
                return valueInEffect(m_snapshot, character / fields::stats / pool.record).isEmpty();
            });
        };
        list(recordsWith(tables::characters, lacksHealth), {fields::stats.text(), pools.front().record.text()},
             Tr::tr("These have no health: %1"), ChecklistState::Missing);
    }

    /// The stats that a rule or a study reads. A table's own totals do not count.
    QSet<RecordId> statsInUse() const {
        QSet<RecordId> used;
        for (const Mention& mention :
             allMentions(m_snapshot, [](const Path& it) { return it.table == tables::stats; })) {
            const TableId& where = mention.where.table;
            const bool isTotal = where == tables::definitions || where == tables::constants ||
                                 mention.where.keys.contains(cellFormulaKey);
            if (!isTotal && where != tables::exports &&
                (mention.form != MentionForm::MapKey || where == tables::abilities))
                used.insert(mention.target.record);
        }
        return used;
    }

    void adviseOnStats() {
        const QSet<RecordId> used = statsInUse();
        const Table& stats = *m_snapshot.table(tables::stats);
        QStringList unused;
        for (const RecordPtr& stat : stats.records()) {
            if (isVital({tables::stats, stat->id}))
                continue;
            if (!used.contains(stat->id)) {
                unused << stats.titleOf(*stat);
                continue;
            }
            const auto isGap = [&](const Path& character) {
                const Path place = character / fields::stats / stat->id;
                return m_snapshot.value(place).isEmpty() && fallbackStat(m_snapshot, place) == Data(0) &&
                       !has(idOf(&CharacterFields::characterClass))(character);
            };
            list(recordsWith(tables::characters, isGap), {fields::stats.text(), stat->id.text()},
                 stats.titleOf(*stat) + ": " + Tr::tr("empty, and so 0, for %1"), ChecklistState::Advised);
        }
        const std::vector<Path> attacks = recordsWith(tables::abilities, has(idOf(&AbilityFields::rule)));
        if (!unused.isEmpty() && !attacks.empty())
            m_lines.push_back({m_goal, ChecklistState::Advised,
                               Tr::tr("No rule reads these stats, so fights ignore them: %1").arg(firstOf(unused, 8)),
                               attacks.front() / &AbilityFields::rule});
        const auto hasNoStrength = [this](const Path& ability) {
            const RecordId rule(m_snapshot.value(ability / &AbilityFields::rule).text());
            const std::optional<AttackRecipe> recipe =
                recipeOf(m_snapshot.value({tables::formulas, rule, fields::text}).text());
            return recipe && (*recipe)[RulePart::Attack] == u"1" &&
                   QStringList{"", "1"}.contains((*recipe)[RulePart::Power]);
        };
        if (!attacks.empty() && hasNoStrength(attacks.front()))
            m_lines.push_back({m_goal, ChecklistState::Missing,
                               Tr::tr("A stat or a column for the strength of an attack"),
                               attacks.front() / &AbilityFields::rule});
    }

    void checkProblems() {
        std::vector<Problem> errors = findProblems(m_snapshot);
        std::erase_if(errors, [](const Problem& it) {
            return it.severity != Severity::Error || it.place.table == tables::journeys;
        });
        if (!errors.empty())
            m_lines.push_back({m_goal, ChecklistState::Missing,
                               Tr::tr("Problems to mend: %1. The first is at %2: %3")
                                   .arg(QString::number(errors.size()), describePath(m_snapshot, errors.front().place),
                                        errors.front().message),
                               errors.front().place});
    }

    bool hasNothingToDo(const Path& character) const {
        const Path characterClass{tables::classes,
                                  RecordId(m_snapshot.value(character / &CharacterFields::characterClass).text())};
        for (const FieldId& field :
             {idOf(&CharacterFields::abilities), idOf(&CharacterFields::learns), idOf(&CharacterFields::priorities),
              idOf(&CharacterFields::equipment), idOf(&CharacterFields::body)}) {
            if (has(field)(character) || has(field)(characterClass))
                return false;
        }
        return !m_snapshot.value(character / &CharacterFields::harmless).isTrue();
    }

    void checkAbilities() {
        const Test acts = [this](const Path& ability) {
            return has(idOf(&AbilityFields::effects))(ability) ||
                   m_snapshot.value(ability / &AbilityFields::defensive).isTrue();
        };
        if (need(tables::abilities, acts, idOf(&AbilityFields::rule), Tr::tr("An ability that attacks by a rule")))
            list(recordsWith(tables::abilities, std::not_fn(acts)), {fieldKey(&AbilityFields::effects)},
                 Tr::tr("These abilities have no effects, so nobody uses them: %1"), ChecklistState::Advised);
        list(recordsWith(tables::characters, [this](const Path& it) { return hasNothingToDo(it); }),
             {fieldKey(&CharacterFields::abilities)}, Tr::tr("These have no abilities: %1"), ChecklistState::Missing);
        adviseOnUnreadColumns();
    }

    /// A column such as Effect says what an ability does, and a fight knows nothing of that until it is an effect.
    void adviseOnUnreadColumns() {
        QSet<FieldId> read;
        const auto isOfAbilities = [](const Path& it) { return it.table == tables::abilities && !it.field.isEmpty(); };
        for (const Mention& mention : allMentions(m_snapshot, isOfAbilities)) {
            if (mention.where.table != tables::definitions && mention.where.table != tables::exports)
                read.insert(mention.target.field);
        }
        QStringList titles;
        std::vector<FieldId> unread;
        for (const FieldDef& def : m_snapshot.table(tables::abilities)->schema().fields) {
            if (!def.builtIn && formulaBehind(def, def.defaultValue).isEmpty() && !read.contains(def.id)) {
                titles << def.title();
                unread.push_back(def.id);
            }
        }
        const std::vector<Path> plain = recordsWith(tables::abilities, [&](const Path& ability) {
            return m_snapshot.value(ability / &AbilityFields::effects).list().size() == 1 &&
                   std::ranges::any_of(unread, [&](const FieldId& field) { return has(field)(ability); });
        });
        if (!plain.empty())
            m_lines.push_back(
                {m_goal, ChecklistState::Advised,
                 Tr::tr("Fights ignore these columns of abilities until a rule or an effect reads them: %1")
                     .arg(firstOf(titles, 6)),
                 plain.front() / &AbilityFields::effects});
    }

    void checkJourney() {
        // One that lasts a set time needs no levels, and areas bring their own fights and rewards.
        const Test standsAlone = [this](const Path& journey) {
            const Data activities = m_snapshot.value(journey / &JourneyFields::activities);
            return has(idOf(&JourneyFields::lasts))(journey) ||
                   std::ranges::any_of(activities.list(), [](const Data& it) {
                       return !it[fieldKey(&ActivityFields::area)].isEmpty() ||
                              !it[fieldKey(&ActivityFields::route)].isEmpty();
                   });
        };
        if (!recordsWith(tables::journeys, standsAlone).empty()) {
            need(tables::journeys, standsAlone, fields::name, Tr::tr("A journey"));
            return;
        }
        const Test hasCurve = [this](const Path& track) {
            return has(idOf(&TrackFields::curve))(track) || has(idOf(&TrackFields::xp))(track);
        };
        need(tables::tracks, hasCurve, idOf(&TrackFields::curve), Tr::tr("A track with an XP curve"));
        need(tables::journeys, has(idOf(&JourneyFields::tracks)), idOf(&JourneyFields::tracks),
             Tr::tr("A journey along a track"));
        need(tables::journeys, has(idOf(&JourneyFields::activities)), idOf(&JourneyFields::activities),
             Tr::tr("An activity: a fight, or a time for each kill"));
        const auto lacksPlayer = [this](const Path& journey) {
            const Data activities = m_snapshot.value(journey / &JourneyFields::activities);
            return !has(idOf(&JourneyFields::character))(journey) &&
                   std::ranges::any_of(activities.list(),
                                       [](const Data& it) { return !it[fieldKey(&ActivityFields::fight)].isEmpty(); });
        };
        list(recordsWith(tables::journeys, lacksPlayer), {fieldKey(&JourneyFields::character)},
             Tr::tr("These need a player for their fights: %1"), ChecklistState::Missing);
        const Test givesXp = [this](const Path& journey) {
            const Data activities = m_snapshot.value(journey / &JourneyFields::activities);
            return has(idOf(&JourneyFields::reward))(journey) ||
                   std::ranges::any_of(activities.list(), [](const Data& it) {
                       return !it[fieldKey(&ActivityFields::xp)].isEmpty() ||
                              !it[fieldKey(&ActivityFields::route)].isEmpty() ||
                              !it[fieldKey(&ActivityFields::area)].isEmpty();
                   });
        };
        need(tables::journeys, givesXp, idOf(&JourneyFields::activities),
             Tr::tr("The XP for a kill, in an activity or from a reward rule"));
    }

    const Snapshot& m_snapshot;
    ChecklistGoal m_goal = ChecklistGoal::Fight;
    std::vector<ChecklistLine> m_lines;
};

} // namespace

std::vector<ChecklistLine> checklistOf(const Snapshot& snapshot) {
    return ChecklistWriter(snapshot).write();
}

QString goalTitle(ChecklistGoal goal) {
    return goal == ChecklistGoal::Fight ? Tr::tr("For a fight") : Tr::tr("For a journey");
}

} // namespace steelyard
