#include "model/inspection/simple_condition.h"

#include "model/formula/lexer.h"
#include "model/project/path.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

const QStringList comparisonSigns{"<", "<=", ">=", ">"};

} // namespace

QString SimpleCondition::formula() const {
    if (isComparison()) {
        const QString stat = subject + memberText(record.text());
        return stat + u' ' + comparisonSigns[static_cast<int>(test)] + u' ' + amount +
               (amount.endsWith(u'%') ? " * " + stat + ".max" : QString());
    }
    const bool isTag = test == Test::HasTag || test == Test::LacksTag;
    return QString(test == Test::LacksTag || test == Test::LacksStatus ? "not " : "") +
           (isTag ? "has_tag(" : "has_status(") + subject + (isTag ? ", tags" : ", statuses") +
           memberText(record.text()) + u')';
}

std::optional<SimpleCondition> parseSimpleCondition(const QString& formula) {
    static const QRegularExpression comparison(R"(^(.+?) (<|<=|>=|>) (-?[0-9.]+%?)(?: \* .+)?$)");
    static const QRegularExpression membership(R"(^(not )?has_(tag|status)\((\w+), (.+)\)$)");
    std::optional<SimpleCondition> condition;
    if (const QRegularExpressionMatch compared = comparison.match(formula); compared.hasMatch()) {
        if (const Result<Path> stat = parsePath(compared.captured(1))) {
            condition = {stat->table.text(),
                         static_cast<SimpleCondition::Test>(comparisonSigns.indexOf(compared.captured(2))),
                         stat->record, compared.captured(3)};
        }
    } else if (const QRegularExpressionMatch has = membership.match(formula); has.hasMatch()) {
        const auto first = has.captured(2) == u"tag" ? SimpleCondition::Test::HasTag : SimpleCondition::Test::HasStatus;
        if (const Result<Path> record = parsePath(has.captured(4)))
            condition = {has.captured(3),
                         static_cast<SimpleCondition::Test>(static_cast<int>(first) + int{has.hasCaptured(1)}),
                         record->record,
                         {}};
    }
    return condition && !condition->record.isEmpty() && condition->formula() == formula ? condition : std::nullopt;
}

} // namespace steelyard
