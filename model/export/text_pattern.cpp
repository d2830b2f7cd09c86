#include "model/export/text_pattern.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

const QRegularExpression& bracedName() {
    static const QRegularExpression name(R"(\{([^{}]+)\})");
    return name;
}

} // namespace

QStringList namesInPattern(const QString& pattern) {
    QStringList names;
    for (const QRegularExpressionMatch& match : bracedName().globalMatch(pattern))
        names << match.captured(1);
    return names;
}

Result<QString> fillPattern(const QString& pattern, const std::function<Result<QString>(const QString&)>& textOf) {
    if (!pattern.contains(u'{'))
        return pattern;
    const QStringList literals = pattern.split(bracedName());
    const QStringList names = namesInPattern(pattern);
    QString text = literals.front();
    for (qsizetype i = 0; i < names.size(); ++i) {
        const Result<QString> part = textOf(names[i]);
        if (!part)
            return part;
        text += *part + literals[i + 1];
    }
    return text;
}

std::optional<Data> matchPattern(const QString& pattern, const QString& text, PatternMarks marks) {
    static const QRegularExpression mark(R"(\\[=:,;])");
    QStringList literals = pattern.split(bracedName());
    for (QString& literal : literals) {
        literal = QRegularExpression::escape(literal);
        if (marks == PatternMarks::Any)
            literal.replace(mark, "[=:,;]");
    }
    const QRegularExpressionMatch match =
        QRegularExpression(QRegularExpression::anchoredPattern(literals.join("(.*?)")),
                           QRegularExpression::DotMatchesEverythingOption)
            .match(text);
    Data::Map found;
    for (const QString& name : namesInPattern(pattern))
        found.emplace_back(name, match.captured(static_cast<int>(found.size()) + 1));
    return match.hasMatch() ? std::optional<Data>(found) : std::nullopt;
}

} // namespace steelyard
