#include "model/formula/kept_aggregates.h"

namespace steelyard {
namespace {

struct KeptAggregate : Summary {
    Term value;
    std::optional<Failure> error;
    bool isErrorAtSite = false; ///< So it is to name whichever record asks.
};

/// The name that `a.b["c"]` starts with. Null for anything else than such a chain.
const Node* chainStart(const Node& node) {
    const auto isLiteral = [](const Node& key) { return key.kind == NodeKind::Text || key.kind == NodeKind::Number; };
    if (node.kind == NodeKind::Member || (node.kind == NodeKind::Index && isLiteral(node.children[1])))
        return chainStart(node.children.front());
    return node.kind == NodeKind::Name ? &node : nullptr;
}

/// The chains that do not start with a name that a `for` inside the call has given.
void findOuterParts(const Node& node, QStringList& inner, std::vector<const Node*>& parts) {
    if (const Node* start = chainStart(node)) {
        if (!inner.contains(start->text))
            parts.push_back(&node);
        return;
    }
    for (const Node& child : node.children) {
        const bool isFirst = &child == &node.children.front();
        if (node.kind == NodeKind::Call && isFirst && child.kind == NodeKind::Name)
            continue;
        const bool seesName = node.kind == NodeKind::Each && &child != &node.children[1];
        if (seesName)
            inner << node.text;
        findOuterParts(child, inner, parts);
        if (seesName)
            inner.removeLast();
    }
}

std::optional<QString> identityOf(const Value& value) {
    if (value.object())
        return value.object()->identity();
    if (value.isEmpty())
        return value.isBlank() ? QStringLiteral("~") : QStringLiteral("_");
    return QChar(value.isNumeric() ? u'#' : u'"') + value.text();
}

/// The large table that the call goes through first, if it names one, or some rows of one, outright.
std::optional<Value> tableOf(Compiler& compiler, const Node& call) {
    for (const Node& argument : std::span(call.children).subspan(1)) {
        if (argument.kind != NodeKind::Each)
            continue;
        const Node& source = argument.children[1];
        if (source.kind != NodeKind::Name && (source.kind != NodeKind::Call || source.children.front().text != u"rows"))
            continue;
        std::optional<Value> list = compiler.ifKnown([&] { return compiler.collection(source); });
        if (list && list->object() && list->object()->keepsSummaries())
            return list;
    }
    return std::nullopt;
}

std::optional<QString> questionOf(Compiler& compiler, const Node& call) {
    QStringList inner;
    std::vector<const Node*> parts;
    findOuterParts(call, inner, parts);
    QString question = QString::number((compiler.mayRoll ? 1 : 0) + (compiler.scope().mayReadResults() ? 2 : 0)) +
                       compiler.textOf(call);
    for (const Node* part : parts) {
        const std::optional<Value> value = compiler.ifKnown([&] { return compiler.unsettled(*part); });
        const std::optional<QString> identity = value ? identityOf(*value) : std::nullopt;
        if (!identity)
            return std::nullopt;
        question += u'\n' + QString::number(identity->size()) + u' ' + *identity;
    }
    return question;
}

} // namespace

Term keptAggregate(Compiler& compiler, const Node& call, const std::function<Term()>& compile) {
    const std::optional<Value> table = compiler.mayTakeShortCuts() ? tableOf(compiler, call) : std::nullopt;
    const std::optional<QString> question = table ? questionOf(compiler, call) : std::nullopt;
    if (!question)
        return compile();

    const CodeBuilder::Place site = compiler.place;
    const auto kept = std::static_pointer_cast<const KeptAggregate>(table->object()->summary(*question, [&] {
        auto made = std::make_shared<KeptAggregate>();
        const auto before = std::pair(compiler.here(), compiler.resultsRead);
        try {
            const Term value = compile();
            made->value = value.known() ? value.known()->untraced() : value;
        } catch (const Failure& error) {
            made->error = error;
            made->isErrorAtSite = error.origin == *site.origin && error.source == site.formula->source;
            if (made->isErrorAtSite)
                made->error->span.start -= call.span.start;
        }
        const bool standsAlone = made->value.known() && (!made->value.object() || made->value.object()->standsAlone());
        made->isReusable = before == std::pair(compiler.here(), compiler.resultsRead) &&
                           (made->error ? made->error->kind != ErrorKind::Limit : standsAlone);
        return made;
    }));
    if (!kept->error)
        return kept->value;
    const Failure& error = *kept->error;
    if (!kept->isErrorAtSite)
        throw Failure(error);
    throw Failure{error.kind,
                  error.cause,
                  *site.origin,
                  site.formula->source,
                  {error.span.start + call.span.start, error.span.length}};
}

} // namespace steelyard
