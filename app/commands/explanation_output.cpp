#include "app/commands/explanation_output.h"

namespace steelyard {

void appendExplanation(const Explanation& explanation, int depth, QStringList& lines) {
    QString line = QString(qsizetype{2} * depth, u' ') + explanation.label.simplified();
    if (!explanation.value.isEmpty())
        line += " = " + explanation.value;
    if (!explanation.origin.isEmpty() && explanation.origin != explanation.label)
        line += "   (" + explanation.origin + u')';
    lines << line;
    for (const Explanation& part : explanation.parts)
        appendExplanation(part, depth + 1, lines);
}

Data explanationJson(const Explanation& explanation) {
    Data::List parts;
    for (const Explanation& part : explanation.parts)
        parts.push_back(explanationJson(part));
    return Data::Map{
        {"label", explanation.label}, {"value", explanation.value}, {"origin", explanation.origin}, {"parts", parts}};
}

} // namespace steelyard
