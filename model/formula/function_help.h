#pragma once

#include <QStringList>

#include <vector>

namespace steelyard {

/// What some kindred functions give, in Markdown. Their parameters are in their own declarations.
struct FunctionHelp {
    QStringList names;
    QString text;
};

struct FunctionTopic {
    QString title;
    std::vector<FunctionHelp> functions;
};

/// Each built-in function is in it once.
std::vector<FunctionTopic> functionTopics();

} // namespace steelyard
