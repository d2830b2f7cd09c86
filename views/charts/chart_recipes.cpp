#include "views/charts/chart_recipes.h"

#include "model/analysis/labels.h"
#include "model/analysis/number_range.h"
#include "model/base/tr.h"
#include "model/content/binder.h"
#include "model/content/builtin_ids.h"
#include "model/content/value_text.h"
#include "model/formula/lexer.h"
#include "views/display_text.h"
#include "views/editors/formula_editor.h"
#include "views/editors/record_combo.h"
#include "views/look.h"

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

std::vector<Option> tablesWhere(const Snapshot& snapshot, const std::function<bool(const Table&)>& test) {
    std::vector<Option> options;
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden && !table->records().empty() && test(*table))
            options.push_back({table->id().text(), table->schema().title()});
    }
    return options;
}

class JourneyRecipe final : public ChartRecipe {
public:
    explicit JourneyRecipe(Workspace& workspace) : ChartRecipe(workspace, Tr::tr("How a journey goes")) {
        m_journey->offer(snapshot(), tables::journeys);
        m_beside->offer(snapshot(), tables::journeys, Tr::tr("none"));
        m_shows->offer(snapshot().table(tables::charts)->schema().field(FieldId("shows"))->options);
    }

    bool isAvailable() const override { return hasRecords(snapshot(), tables::journeys); }
    Data chart() const override {
        Data::List journeys{m_journey->currentId()};
        if (!m_beside->currentId().isEmpty())
            journeys.emplace_back(m_beside->currentId());
        return Data::Map{{"name", m_journey->currentText() + ": " + m_shows->currentText()},
                         {"kind", "journey"},
                         {"shows", m_shows->currentId()},
                         {"journeys", journeys}};
    }

private:
    RecordCombo* m_journey = addCombo(Tr::tr("Journey"));
    RecordCombo* m_beside = addCombo(Tr::tr("Beside"));
    RecordCombo* m_shows = addCombo(Tr::tr("Show"));
};

/// A recipe whose drop-down writes a formula, which can then be edited.
class FormulaRecipe : public ChartRecipe {
protected:
    FormulaRecipe(Workspace& workspace, const QString& title) : ChartRecipe(workspace, title) {}

    void addFormula(const QString& label) {
        m_choice = addCombo(label);
        // The editor needs a series to stand in, which gives it the variable x and the right to read results.
        const Path site =
            (Path{tables::charts, unusedId(*snapshot().table(tables::charts), "draft")} / "series").entry(0) /
            "formula";
        const Snapshot draft =
            *addRecord(snapshot(), site.table, site.record, Data::Map{{"series", oneSeries({}, "x")}});
        m_formula = new FormulaEditor(m_workspace, site, draft.cell(site)->def, EditorHome::Form);
        m_formula->setObjectName("formula");
        m_formula->setDraft(draft, site);
        m_form->addRow(Tr::tr("Formula"), m_formula);
        connect(m_choice, &QComboBox::currentIndexChanged, this, [this] { m_formula->setText(m_choice->currentId()); });
        connect(m_formula, &ValueEditor::typing, this, &ChartRecipe::changed);
    }

    void offer(std::vector<Option> options) {
        m_choice->offer(std::move(options));
        m_formula->setText(m_choice->currentId());
    }

    QString formula() const { return valueText(m_formula->value()); }
    QString label() const {
        return formula() == m_choice->currentId() ? m_choice->currentText() : formula().simplified();
    }

    RecordCombo* m_choice = nullptr;
    FormulaEditor* m_formula = nullptr;
};

class SweepRecipe final : public FormulaRecipe {
public:
    explicit SweepRecipe(Workspace& workspace)
        : FormulaRecipe(workspace, Tr::tr("How a result changes with a number")) {
        addRange();
        addFormula(Tr::tr("Result"));
        connect(m_table, &QComboBox::currentIndexChanged, this, [this] {
            m_record->offer(snapshot(), TableId(m_table->currentId()));
            listNumbers();
        });
        connect(m_record, &QComboBox::currentIndexChanged, this, &SweepRecipe::listNumbers);
        connect(m_number, &QComboBox::currentIndexChanged, this, &SweepRecipe::fitRange);
        m_table->offer(tablesWhere(snapshot(), [this](const Table& table) {
            return table.id() != tables::charts && table.id() != tables::sliders &&
                   std::ranges::any_of(table.records(), [&](const RecordPtr& it) {
                       return !numbersIn(snapshot(), {table.id(), it->id}).empty();
                   });
        }));
    }

    bool isAvailable() const override { return m_table->count() > 0; }

    bool startFrom(const Path& place) override {
        if (!snapshot().value(place).isNumber())
            return false;
        m_table->setCurrentId(place.table.text());
        m_record->setCurrentId(place.record.text());
        m_number->setCurrentId(place.text());
        return true;
    }

    Data chart() const override {
        const Data chart =
            Data::Map{{"name", label()}, {"series", oneSeries(label(), formula())}, {"vary", m_number->currentId()}};
        return withRange(chart).with(
            "percent", formula().endsWith(u"_rate") || formula().endsWith(u".health_left") ? Data(true) : Data());
    }

private:
    void listNumbers() {
        const Path record{TableId(m_table->currentId()), RecordId(m_record->currentId())};
        std::vector<Option> numbers;
        for (const Path& number : numbersIn(snapshot(), record))
            numbers.push_back({number.text(), describePath(snapshot(), number)});
        m_number->offer(numbers);
        offer(results(record));
        fitRange();
    }

    void fitRange() {
        if (const Result<Path> number = parsePath(m_number->currentId())) {
            const NumberRange range = rangeAround(snapshot(), *number, 20);
            setRange(range.min == 0 ? range.step : range.min, range.max, range.step);
        }
    }

    std::vector<Option> results(const Path& record) const {
        std::vector<Option> options;
        const auto add = [&](const Path& path) { options.push_back({path.text(), describePath(snapshot(), path)}); };
        for (const TableId& study : {tables::fights, tables::journeys}) {
            for (const RecordPtr& each : snapshot().table(study)->records()) {
                for (const FieldDef& result : snapshot().table(study)->schema().derived) {
                    if (result.type == FieldType::Number && result.parts.empty() && !result.rare)
                        add({study, each->id, result.id});
                }
            }
        }
        const Table* table = snapshot().table(record.table);
        for (const FieldDef& def : table ? table->schema().fields : std::vector<FieldDef>()) {
            if (def.type == FieldType::Computed)
                add(record / def.id);
        }
        for (const RecordPtr& stat : snapshot().table(tables::stats)->records()) {
            if (record.table == tables::characters)
                add(record / fields::sheet / stat->id);
        }
        return options;
    }

    RecordCombo* m_table = addCombo(Tr::tr("Table"));
    RecordCombo* m_record = addCombo(Tr::tr("Record"));
    RecordCombo* m_number = addCombo(Tr::tr("Number"));
};

class CurveRecipe final : public FormulaRecipe {
public:
    explicit CurveRecipe(Workspace& workspace) : FormulaRecipe(workspace, Tr::tr("Any formula of x, over a range")) {
        addFormula(Tr::tr("Start from"));
        addRange();
        setRange(1, 20, 1);
        std::vector<Option> options;
        const Table& formulas = *snapshot().table(tables::formulas);
        for (const RecordPtr& record : formulas.records()) {
            QStringList arguments(static_cast<qsizetype>(formulas.value(*record, fields::parameters).list().size()),
                                  "1");
            if (arguments.isEmpty())
                continue;
            arguments.front() = "x";
            const QString name =
                isBareName(record->id.text()) ? record->id.text() : Path{tables::formulas, record->id}.text();
            options.push_back({name + u'(' + arguments.join(", ") + u')', formulas.titleOf(*record)});
        }
        options.push_back({"x ^ 2", Tr::tr("x squared")});
        offer(options);
    }

    bool startFrom(const Path& place) override {
        for (int index = 0; place.table == tables::formulas && index < m_choice->count(); ++index) {
            m_choice->setCurrentIndex(index);
            if (m_choice->currentId().startsWith(place.record.text() + u'('))
                return true;
        }
        return false;
    }

    Data chart() const override {
        return withRange(Data::Map{{"name", label()}, {"series", oneSeries(label(), formula())}});
    }
};

class OddsRecipe final : public FormulaRecipe {
public:
    explicit OddsRecipe(Workspace& workspace) : FormulaRecipe(workspace, Tr::tr("The odds of a dice roll")) {
        addFormula(Tr::tr("Start from"));
        offer({{"2d6", "2d6"}, {"1d20", "1d20"}, {"max(1d20, 1d20)", Tr::tr("The better of two d20")}});
    }

    bool startFrom(const Path& place) override {
        const Evaluated<Answer> answer = Evaluator().evaluate(snapshot(), {place.text()});
        if (answer && answer->rolled)
            offer({{place.text(), describePath(snapshot(), place)}});
        return answer && answer->rolled;
    }

    Data chart() const override {
        return Data::Map{{"name", label()}, {"kind", "odds"}, {"series", oneSeries(label(), formula())}};
    }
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
            else if (def.isNumeric() || def.type == FieldType::Computed)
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

void ChartRecipe::addRange() {
    auto* line = new QHBoxLayout;
    const std::array labels{Tr::tr("From"), Tr::tr("to"), Tr::tr("step")};
    for (std::size_t i = 0; i < m_range.size(); ++i) {
        m_range[i] = new QLineEdit;
        m_range[i]->setAccessibleName(labels[i]);
        if (i > 0)
            line->addWidget(plainLabel(labels[i]));
        line->addWidget(m_range[i]);
        connect(m_range[i], &QLineEdit::textChanged, this, &ChartRecipe::changed);
    }
    m_form->addRow(labels.front(), line);
}

void ChartRecipe::setRange(double from, double to, double step) {
    m_range[0]->setText(numberText(from));
    m_range[1]->setText(numberText(to));
    m_range[2]->setText(numberText(step));
}

Data ChartRecipe::withRange(const Data& chart) const {
    const auto typed = [this](std::size_t i) { return parseTyped({.type = FieldType::Formula}, m_range[i]->text()); };
    return chart.with("from", typed(0)).with("to", typed(1)).with("step", typed(2));
}

std::vector<ChartRecipe*> createChartRecipes(Workspace& workspace) {
    std::vector<ChartRecipe*> recipes = createFightRecipes(workspace);
    recipes.insert(recipes.end(), {new JourneyRecipe(workspace), new SweepRecipe(workspace), new CurveRecipe(workspace),
                                   new OddsRecipe(workspace), new BarsRecipe(workspace)});
    return recipes;
}

} // namespace steelyard
