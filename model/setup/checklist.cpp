#include "model/setup/checklist.h"

#include "model/fights/plan/fight_fields.h"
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

    void checkFighters() {
        need(tables::characters, [](const Path&) { return true; }, {}, Tr::tr("Characters"));
        const auto isVital = [this](const Path& stat) {
            return m_snapshot.value(stat / &StatFields::kind).text() ==
                   optionId(&StatFields::kind, StatKind::VitalPool);
        };
        if (!need(tables::stats, isVital, idOf(&StatFields::kind),
                  Tr::tr("A stat for health, whose kind is vital pool")))
            return;
        const std::vector<Path> pools = recordsWith(tables::stats, isVital);
        const auto lacksHealth = [&](const Path& character) {
            return std::ranges::all_of(pools, [&](const Path& pool) {
                return valueInEffect(m_snapshot, character / fields::stats / pool.record).isEmpty();
            });
        };
        list(recordsWith(tables::characters, lacksHealth), {fields::stats.text(), pools.front().record.text()},
             Tr::tr("These have no health: %1"), ChecklistState::Missing);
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
            m_lines.push_back({m_goal, ChecklistState::Advised,
                               Tr::tr("Fights ignore these columns of abilities until you add effects for them: %1")
                                   .arg(firstOf(titles, 6)),
                               plain.front() / &AbilityFields::effects});
    }

    void checkJourney() {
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
        need(tables::journeys, has(idOf(&JourneyFields::reward)), idOf(&JourneyFields::reward),
             Tr::tr("A reward rule: a formula for the XP of a kill"));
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
