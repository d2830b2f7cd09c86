#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"
#include "views/charts/chart_recipes.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QFormLayout>
#include <QLabel>

namespace steelyard {
namespace {

class FightRecipe : public ChartRecipe {
public:
    FightRecipe(Workspace& workspace, const QString& title) : ChartRecipe(workspace, title) {
        m_fight->offer(snapshot(), tables::fights);
    }

    bool isAvailable() const override { return m_fight->count() > 0; }

protected:
    const FieldDef& chartField(const char* id) const {
        return *snapshot().table(tables::charts)->schema().field(FieldId(id));
    }

    RecordCombo* m_fight = addCombo(Tr::tr("Fight"));
};

class FightViewRecipe final : public FightRecipe {
public:
    explicit FightViewRecipe(Workspace& workspace) : FightRecipe(workspace, Tr::tr("How a fight goes")) {
        m_kind->offer({{"fight_length", Tr::tr("Who wins, and how fast")},
                       {"fight_wins", Tr::tr("Who wins")},
                       {"fight_levels", Tr::tr("Win rate by level")},
                       {"fight_health", Tr::tr("Health over time")},
                       {"fight_damage", Tr::tr("Damage by source")}});
    }

    Data chart() const override {
        return Data::Map{{"name", m_fight->currentText() + ": " + m_kind->currentText().toLower()},
                         {"kind", m_kind->currentId()},
                         {"fight", m_fight->currentId()}};
    }

private:
    RecordCombo* m_kind = addCombo(Tr::tr("Show"));
};

class MatchupRecipe final : public FightRecipe {
public:
    explicit MatchupRecipe(Workspace& workspace) : FightRecipe(workspace, Tr::tr("A heat map of matchups")) {
        std::vector<Option> sets;
        const auto add = [&](const QString& id, const Path& titled) {
            const Table& table = *snapshot().table(titled.table);
            if (!records(id).empty())
                sets.push_back(
                    {id, titled.record.isEmpty() ? table.schema().title() : table.titleOf(*table.find(titled.record))});
        };
        add(tables::characters.text(), {tables::characters});
        for (const RecordPtr& kind : snapshot().table(tables::itemKinds)->records())
            add(tables::items.text() + u'/' + kind->id.text(), {tables::itemKinds, kind->id});
        for (const TableId& table : {tables::classes, tables::upgrades, tables::perks})
            add(table.text(), {table});
        if (!snapshot().table(tables::tracks)->records().empty())
            sets.push_back({"levels", Tr::tr("Levels")});
        m_rows->offer(sets);
        m_columns->offer(sets);
        m_result->offer(chartField("result").options);
        m_form->addRow(
            hintLabel(Tr::tr("Rows change the first member of the first side, and columns that of the second. "
                             "The chart's form chooses which records, or which levels.")));
    }

    Data chart() const override {
        return Data::Map{
            {"name", Tr::tr("%1 against %2").arg(m_rows->currentText(), m_columns->currentText().toLower())},
            {"kind", "matchups"},
            {"fight", m_fight->currentId()},
            {"result", m_result->currentId()},
            {"rows", axis(m_rows->currentId())},
            {"columns", axis(m_columns->currentId())}};
    }

private:
    /// The records of a set, which is a table's id, and for items a kind after it.
    Data::List records(const QString& set) const {
        const Table& table = *snapshot().table(TableId(set.section(u'/', 0, 0)));
        Data::List ids;
        for (const RecordPtr& record : table.records()) {
            if (!(*record)[fields::draft].isTrue() &&
                (table.id() != tables::items ||
                 table.value(*record, idOf(&ItemFields::kind)).text() == set.section(u'/', 1)))
                ids.emplace_back(record->id.text());
        }
        return ids;
    }

    Data axis(const QString& set) const {
        const QString of = set.section(u'/', 0, 0);
        const Data chosen = Data::Map{{"of", of}};
        // With none listed the axis has the whole table, also as it grows.
        return of == set ? chosen : chosen.with(of, records(set));
    }

    RecordCombo* m_rows = addCombo(Tr::tr("Rows"));
    RecordCombo* m_columns = addCombo(Tr::tr("Columns"));
    RecordCombo* m_result = addCombo(Tr::tr("Result"));
};

} // namespace

std::vector<ChartRecipe*> createFightRecipes(Workspace& workspace) {
    return {new FightViewRecipe(workspace), new MatchupRecipe(workspace)};
}

} // namespace steelyard
