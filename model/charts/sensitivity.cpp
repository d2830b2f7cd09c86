#include "model/charts/sensitivity.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

constexpr std::size_t mostNumbersTried = 400;
constexpr double sensitivityPrecision = 0.02;

bool holdsNumber(const Node& node) {
    return node.kind == NodeKind::Number || node.kind == NodeKind::Dice ||
           std::ranges::any_of(node.children, holdsNumber);
}

enum class Lever { None, Movable, Hidden };

/// A formula with numbers of its own is moved as a whole, unless it is a condition, a rule or a named formula.
Lever leverIn(const Snapshot& snapshot, const Path& path, const FieldDef& def, const Data& value) {
    if (def.type != FieldType::Formula || !value.isText())
        return value.isNumber() ? Lever::Movable : Lever::None;
    const ParsedFormula parsed = snapshot.parse(value.text());
    if (!parsed || std::ranges::none_of((*parsed)->steps, holdsNumber, &Step::value))
        return Lever::None;
    const Node& top = (*parsed)->steps.back().value;
    const bool isCondition = def.presentation == Presentation::Condition || top.kind == NodeKind::And ||
                             top.kind == NodeKind::Or || (top.kind == NodeKind::Operator && givesBoolean(top.op));
    const bool isOneAmount = (*parsed)->steps.front().name.isEmpty() && !isCondition && path.table != tables::formulas;
    return isOneAmount ? Lever::Movable : Lever::Hidden;
}

std::vector<Path> numbersRead(const Snapshot& snapshot, const ReadSet& reads, Lever wanted) {
    std::vector<Path> numbers;
    for (const Read& read : reads.all()) {
        const Path field{read.table, read.record, read.field};
        const Result<Cell> cell = read.kind == Read::Kind::Field ? snapshot.cell(field) : Failure{};
        const bool isLimit = read.table == tables::constants && read.field != fields::value;
        if (!cell || isLimit || read.table == tables::charts ||
            (read.table == tables::fights && read.field != idOf(&FightFields::settings)))
            continue;
        visitValue(field, cell->def, cell->value, [&](const Path& path, const FieldDef& def, const Data& value) {
            if (leverIn(snapshot, path, def, value) == wanted && (cell->isOwn || cell->value != cell->def.defaultValue))
                numbers.push_back(path);
        });
    }
    std::ranges::sort(numbers, {}, &Path::text);
    return numbers;
}

/// Empty if the field does not allow it.
Data movedValue(const Cell& cell, double share) {
    if (cell.value.isText())
        return u'(' + cell.value.text() + (cell.value.text().contains(u'#') ? "\n) * " : ") * ") +
               numberText(withoutNoise(1 + share));
    const double value = cell.value.number();
    const bool isWhole = cell.def.type == FieldType::Integer || (cell.value.isInteger() && std::abs(value) > 2);
    const double step =
        isWhole ? std::max(1.0, std::round(std::abs(value * share))) : std::abs(value == 0 ? share : value * share);
    const Data moved = Data::fromNumber(withoutNoise(value + std::copysign(step, share)));
    return valueFault(cell.def, moved) ? Data() : moved;
}

} // namespace

Result<Sensitivity> findSensitivity(Evaluator& evaluator, const Snapshot& snapshot, const Question& result,
                                    std::vector<Path> numbers, double share) {
    // The first estimate is for showing soon, and here there are hundreds of them.
    Sampling sampling = evaluator.sampling();
    const bool isGlance = sampling.effort == Effort::Glance;
    sampling.precision = std::max(sampling.precision, sensitivityPrecision * (isGlance ? 4 : 1));
    sampling.effort = Effort::Settled;
    Evaluator coarse = evaluator.variant(sampling);
    ReadSet reads;
    coarse.reads = &reads;
    const Result<Answer> now = coarse.evaluate(snapshot, result);
    if (evaluator.reads)
        evaluator.reads->add(reads);
    if (!now || !now->value.isNumeric())
        return now ? Failure{ErrorKind::BadValue, Tr::tr("a number is needed here"), result.site.text()} : now.error();
    if (isGlance)
        evaluator.noteGlance();
    const std::vector<Path> rules = numbers.empty() ? numbersRead(snapshot, reads, Lever::Hidden) : std::vector<Path>();
    if (numbers.empty())
        numbers = numbersRead(snapshot, reads, Lever::Movable);
    Sensitivity found{now->estimate(), std::vector<Influence>(std::min(numbers.size(), mostNumbersTried))};
    for (const Path& number : std::span(numbers).subspan(found.influences.size()))
        found.untried << describePath(snapshot, number);
    for (const Path& rule : rules)
        found.rules << describePath(snapshot, rule);
    coarse.reads = nullptr;
    const auto tryNumber = [&](Evaluator& own, std::size_t index) {
        Influence& influence = found.influences[index] = {numbers[index], describePath(snapshot, numbers[index])};
        for (const std::size_t way : {0, 1}) {
            const Data moved = influence.tried[way] =
                movedValue(*snapshot.cell(influence.number), way == 0 ? -share : share);
            if (moved.isEmpty()) {
                influence.faults[way] = Tr::tr("it is at its limit");
                continue;
            }
            const Result<Snapshot> variant = setValue(snapshot, influence.number, moved);
            const Result<Answer> answer =
                variant ? own.evaluate(*variant, result) : Failure{ErrorKind::BadValue, variant.error().text()};
            if (!answer || !answer->value.isNumeric()) {
                influence.faults[way] = answer ? Tr::tr("a number is needed here") : answer.error().cause;
                influence.hasFailed = true;
                continue;
            }
            influence.results[way] = answer->value.number();
            influence.margins[way] = difference(found.now, answer->estimate()).margin;
            influence.isClear = influence.isClear || differsClearly(found.now, answer->estimate());
        }
        influence.hasFailed = influence.hasFailed || (!influence.results[0] && !influence.results[1]);
        const auto [low, high] = std::minmax({found.now.value, influence.results[0].value_or(found.now.value),
                                              influence.results[1].value_or(found.now.value)});
        influence.swing = high - low > 1e-11 * std::abs(found.now.value) ? high - low : 0;
    };
    coarse.forEach(found.influences.size(), tryNumber, [&evaluator](double done) {
        evaluator.reportProgress(done);
        return done;
    });
    found.method = coarse.takeMethod();
    std::ranges::stable_sort(found.influences, std::greater(), &Influence::swing);
    return found;
}

ChartData tornadoChart(const Sensitivity& sensitivity, const QString& resultTitle, bool percent) {
    ChartData chart{ChartShape::Tornado, resultTitle, Tr::tr("Number"), resultTitle, percent};
    chart.series = {{Tr::tr("Lowered")}, {Tr::tr("Raised")}};
    chart.method = sensitivity.method;
    chart.currentX = sensitivity.now.value;
    chart.headlines = {{Tr::tr("Now"), sensitivity.now, percent}};
    QStringList idle;
    QStringList faint;
    QStringList failed;
    for (const Influence& influence : sensitivity.influences) {
        if (influence.hasFailed) {
            const std::size_t way =
                influence.results[0] || (influence.tried[0].isEmpty() && !influence.results[1]) ? 1 : 0;
            failed << influence.title + " (" + influence.faults[way] + u')';
        } else if (!influence.isClear) {
            (influence.swing == 0 ? idle : faint) << influence.title;
        }
        if (!influence.isClear)
            continue;
        for (const std::size_t way : {0, 1})
            chart.series[way].points.push_back({static_cast<double>(chart.categories.size()),
                                                influence.results[way],
                                                influence.margins[way],
                                                {},
                                                valueText(influence.tried[way])});
        chart.categories << influence.title;
    }
    QStringList remarks;
    for (const auto& [sentence, titles] :
         {std::pair(Tr::tr("No result when moved (%1): %2"), failed),
          std::pair(Tr::tr("Not tried (%1): %2"), sensitivity.untried),
          std::pair(Tr::tr("Too small to tell from chance (%1): %2"), faint),
          std::pair(Tr::tr("No effect (%1): %2"), idle),
          std::pair(Tr::tr("Numbers inside these formulas were not tried (%1): %2"), sensitivity.rules)}) {
        if (!titles.isEmpty())
            remarks << sentence.arg(QString::number(titles.size()), firstOf(titles, mostNumbersTried, "; "));
    }
    chart.remark = remarks.join(u'\n');
    return chart;
}

} // namespace steelyard
