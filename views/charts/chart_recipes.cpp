#include "views/charts/chart_recipes.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/game/labels.h"
#include "model/game/number_range.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"
#include "views/editors/number_picker.h"
#include "views/editors/range_edit.h"
#include "views/editors/result_picker.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace steelyard {
namespace {

Data oneSeries(const QString& label, const QString& formula) {
    return Data::List{Data(Data::Map{{"formula", formula}}).with("label", label.isEmpty() ? Data() : label)};
}

bool hasRecords(const Snapshot& snapshot, const TableId& table) {
    return !snapshot.table(table)->records().empty();
}

class JourneyRecipe final : public ChartRecipe {
public:
    explicit JourneyRecipe(Workspace& workspace) : ChartRecipe(workspace, Tr::tr("How a journey goes")) {
        m_journey->offer(snapshot(), tables::journeys);
        m_beside->offer(snapshot(), tables::journeys, Tr::tr("none"));
        m_shows->offer(snapshot().table(tables::charts)->schema().field(FieldId("shows"))->options);
        m_currency->offer(snapshot(), tables::currencies, Tr::tr("Money"));
        const auto followShows = [this] { m_form->setRowVisible(m_currency, isOfCurrency()); };
        connect(m_shows, &QComboBox::currentIndexChanged, this, followShows);
        if (!hasRecords(snapshot(), tables::tracks))
            m_shows->setCurrentId("balance");
        followShows();
    }

    bool isAvailable() const override { return hasRecords(snapshot(), tables::journeys); }
    Data chart() const override {
        const Data::List journeys = m_beside->currentId().isEmpty()
                                        ? Data::List{m_journey->currentId()}
                                        : Data::List{m_journey->currentId(), m_beside->currentId()};
        const Data record = Data::Map{{"name", m_journey->currentText() + ": " + m_shows->currentText()},
                                      {"kind", "journey"},
                                      {"shows", m_shows->currentId()},
                                      {"journeys", journeys}};
        return isOfCurrency() && !m_currency->currentId().isEmpty() ? record.with("currency", m_currency->currentId())
                                                                    : record;
    }

private:
    bool isOfCurrency() const { return m_shows->currentId() == u"balance" || m_shows->currentId() == u"flows"; }

    RecordCombo* m_journey = addCombo(Tr::tr("Journey"));
    RecordCombo* m_beside = addCombo(Tr::tr("Beside"));
    RecordCombo* m_shows = addCombo(Tr::tr("Show"));
    RecordCombo* m_currency = addCombo(Tr::tr("Currency"));
};

/// A recipe whose drop-down writes a formula, which can then be edited.
class FormulaRecipe : public ChartRecipe {
protected:
    FormulaRecipe(Workspace& workspace, const QString& title) : ChartRecipe(workspace, title) {}

    ResultPicker* addFormula(const QString& label) {
        // The editor needs a series to stand in, which gives it the variable x and the right to read results.
        const Path site =
            (Path{tables::charts, unusedId(*snapshot().table(tables::charts), "draft")} / "series").entry(0) /
            "formula";
        const Snapshot draft =
            *addRecord(snapshot(), site.table, site.record, Data::Map{{"series", oneSeries({}, "x")}});
        return followed(new ResultPicker(m_workspace, m_form, label, draft, site));
    }

    template <typename Part>
    Part* followed(Part* part) {
        connect(part, &Part::changed, this, &ChartRecipe::changed);
        return part;
    }

    Data chartOf(const ResultPicker& result) const {
        return Data(Data::Map{{"name", result.label()}, {"series", oneSeries(result.label(), result.formula())}})
            .with("percent", isShareFormula(m_workspace.snapshot(), result.formula()) ? Data(true) : Data());
    }
};

class SweepRecipe final : public FormulaRecipe {
public:
    SweepRecipe(Workspace& workspace, int numbers)
        : FormulaRecipe(workspace, numbers == 1 ? Tr::tr("How a result changes with a number")
                                                : Tr::tr("How a result changes with two numbers")) {
        for (int i = 0; i < numbers; ++i) {
            const Axis axis{
                followed(new NumberPicker(snapshot(), m_form, i == 0 ? Tr::tr("Number") : Tr::tr("Second number"))),
                followed(new RangeEdit(m_form))};
            m_axes.push_back(axis);
            const auto fitRange = [this, axis, numbers] {
                const NumberRange range = rangeAround(snapshot(), axis.number->number(), 20 / numbers);
                axis.range->setRange({range.min == 0 ? range.step : range.min, range.max, range.step});
            };
            connect(axis.number, &NumberPicker::changed, this, fitRange);
            fitRange();
        }
        m_result = addFormula(Tr::tr("Result"));
        const auto listResults = [this] {
            m_result->offer(resultOptions(snapshot(), m_axes.front().number->number().recordPath()), true);
        };
        connect(m_axes.front().number, &NumberPicker::changed, this, listResults);
        listResults();
    }

    bool isAvailable() const override { return !m_axes.front().number->number().table.isEmpty(); }

    bool startFrom(const Path& place) override {
        if (snapshot().value(place).isNumber())
            m_axes.front().number->choose(place);
        return snapshot().value(place).isNumber() && !m_result->formula().isEmpty();
    }

    Data chart() const override {
        const auto withAxis = [](const Data& fields, const Axis& axis) {
            return axis.range->addedTo(fields.with("vary", axis.number->number().text()));
        };
        const Data chart = withAxis(chartOf(*m_result), m_axes.front());
        return m_axes.size() == 1 ? chart : chart.with("kind", "sweep").with("second", withAxis({}, m_axes.back()));
    }

private:
    struct Axis {
        NumberPicker* number;
        RangeEdit* range;
    };

    std::vector<Axis> m_axes;
    ResultPicker* m_result = nullptr;
};

class TornadoRecipe final : public FormulaRecipe {
public:
    explicit TornadoRecipe(Workspace& workspace)
        : FormulaRecipe(workspace, Tr::tr("Which numbers move a result most")) {
        m_result->offer(resultOptions(snapshot(), workspace.selection().recordPath()));
    }

    bool isAvailable() const override { return !m_result->formula().isEmpty(); }
    Data chart() const override {
        return chartOf(*m_result).with("kind", "tornado").with("name", Tr::tr("What moves %1").arg(m_result->label()));
    }

private:
    ResultPicker* m_result = addFormula(Tr::tr("Result"));
};

class CurveRecipe final : public FormulaRecipe {
public:
    explicit CurveRecipe(Workspace& workspace) : FormulaRecipe(workspace, Tr::tr("Any formula of x, over a range")) {
        m_range->setRange({1, 20, 1});
        const Table& formulas = *snapshot().table(tables::formulas);
        for (const RecordPtr& record : formulas.records()) {
            QStringList arguments(static_cast<qsizetype>(formulas.value(*record, fields::parameters).list().size()),
                                  "1");
            if (arguments.isEmpty())
                continue;
            arguments.front() = "x";
            const QString name =
                isBareName(record->id.text()) ? record->id.text() : Path{tables::formulas, record->id}.text();
            m_calls.push_back({name + u'(' + arguments.join(", ") + u')', formulas.titleOf(*record)});
        }
        m_calls.push_back({"x ^ 2", Tr::tr("x squared")});
        m_result->offer(m_calls);
    }

    bool startFrom(const Path& place) override {
        const auto call = std::ranges::find_if(
            m_calls, [&](const Option& it) { return it.id.startsWith(place.record.text() + u'('); });
        if (place.table != tables::formulas || call == m_calls.end())
            return false;
        m_result->choose(call->id);
        return true;
    }

    Data chart() const override { return m_range->addedTo(chartOf(*m_result)); }

private:
    ResultPicker* m_result = addFormula(Tr::tr("Start from"));
    RangeEdit* m_range = followed(new RangeEdit(m_form));
    std::vector<Option> m_calls;
};

class OddsRecipe final : public FormulaRecipe {
public:
    explicit OddsRecipe(Workspace& workspace) : FormulaRecipe(workspace, Tr::tr("The odds of a dice roll")) {
        m_result->offer({{"2d6", "2d6"}, {"1d20", "1d20"}, {"max(1d20, 1d20)", Tr::tr("The better of two d20")}});
    }

    bool startFrom(const Path& place) override {
        const Result<Answer> answer = Evaluator().evaluate(snapshot(), {place.text()});
        if (answer && answer->rolled)
            m_result->offer({{place.text(), describePath(snapshot(), place)}});
        return answer && answer->rolled;
    }

    Data chart() const override { return chartOf(*m_result).with("kind", "odds"); }

private:
    ResultPicker* m_result = addFormula(Tr::tr("Start from"));
};

class BarsRecipe final : public ChartRecipe {
public:
    explicit BarsRecipe(Workspace& workspace) : ChartRecipe(workspace, Tr::tr("A bar for each record of a table")) {
        connect(m_table, &QComboBox::currentIndexChanged, this, [this] {
            const Table* table = snapshot().table(TableId(m_table->currentId()));
            m_value->offer(table ? values(*table) : std::vector<Option>());
        });
        m_table->offer(tablesWhere(snapshot(), [this](const Table& table) { return !values(table).empty(); }));
    }

    bool isAvailable() const override { return m_table->count() > 0; }

    bool startFrom(const Path& place) override {
        m_table->setCurrentId(place.table.text());
        const Table* table = snapshot().table(place.table);
        for (const Option& value : table ? values(*table) : std::vector<Option>()) {
            if (value.id.contains(QRegularExpression(
                    "\\br" + QRegularExpression::escape(memberText(place.field.text())) + "(\\W|$)"))) {
                m_value->setCurrentId(value.id);
                return true;
            }
        }
        if (m_table->currentId() == place.table.text() && resultOptions(snapshot()).empty())
            return true;
        m_table->setCurrentIndex(0);
        return false;
    }

    Data chart() const override {
        return Data::Map{{"name", m_value->currentText()},
                         {"kind", "bars"},
                         {"series", oneSeries(m_value->currentText(), m_value->currentId())},
                         {"over", m_table->currentId()},
                         {"where", "not r.draft"},
                         {"variable", "r"}};
    }

private:
    std::vector<Option> values(const Table& table) const {
        std::vector<Option> options;
        if (table.id() == tables::fights)
            options.push_back({"r.win_rate", Tr::tr("Win rate")});
        if (table.schema().group == TableGroup::Studies || table.schema().group == TableGroup::Rules)
            return options;
        for (const FieldDef& def : table.schema().fields) {
            const QString value = u'r' + memberText(def.id.text());
            if (def.type == FieldType::Formula)
                options.push_back(
                    {"if(is_empty(" + value + "), 0, mean(" + value + "))", Tr::tr("%1, mean").arg(def.title())});
            else if (def.isNumeric() || def.type == FieldType::Computed || isCellFormula(def.defaultValue))
                options.push_back({value, def.title()});
        }
        for (const RecordPtr& stat : snapshot().table(tables::stats)->records()) {
            if (table.id() == tables::characters)
                options.push_back(
                    {"r.sheet" + memberText(stat->id.text()), describePath(snapshot(), {tables::stats, stat->id})});
        }
        return options;
    }

    RecordCombo* m_table = addCombo(Tr::tr("Table"));
    RecordCombo* m_value = addCombo(Tr::tr("Value"));
};

} // namespace

ChartRecipe::ChartRecipe(Workspace& workspace, QString title)
    : m_workspace(workspace), m_form(new QFormLayout(this)), m_title(std::move(title)) {
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

RecordCombo* ChartRecipe::addCombo(const QString& label) {
    auto* combo = new RecordCombo;
    m_form->addRow(label, combo);
    connect(combo, &QComboBox::currentIndexChanged, this, &ChartRecipe::changed);
    return combo;
}

std::vector<ChartRecipe*> createChartRecipes(Workspace& workspace) {
    std::vector<ChartRecipe*> recipes = createFightRecipes(workspace);
    recipes.insert(recipes.end(), {new JourneyRecipe(workspace), new SweepRecipe(workspace, 1),
                                   new SweepRecipe(workspace, 2), new TornadoRecipe(workspace),
                                   new CurveRecipe(workspace), new OddsRecipe(workspace), new BarsRecipe(workspace)});
    return recipes;
}

} // namespace steelyard
