#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/formats/bracketed_tree.h"
#include "model/formats/format.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

class JsonTree final : public BracketedTree {
public:
    JsonTree() : BracketedTree(maxJsonValues, maxJsonDepth) {}

private:
    void replace(NodeId id, const NewNode& value, Splices& out) const override {
        out.push_back({node(id).start, node(id).end, inlineText(value)});
    }

    void rename(NodeId id, const QString& key, Splices& out) const override {
        out.push_back({node(id).entryStart, node(id).keyEnd, keyText(key, id)});
    }

    void changeChildren(NodeId parent, const ChildEdits& edits, Splices& out) const override {
        if (node(parent).style != NodeStyle::Group)
            return changeBracketed(parent, edits, out);
        for (const NodeId id : edits.removed)
            out.push_back(removalOfLines(node(id).start, node(id).end));
        for (const auto& [after, added] : edits.added) {
            const qsizetype line = after == NodeId::None ? 0 : text.nextLine(node(after).end);
            for (const NewNode& entry : added)
                out.push_back({line, line, inlineText(entry) + text.lineBreak()});
        }
    }
};

/// With `isRecordALine`, the root is a list of the values that follow one another. Null if there are more than wanted.
std::unique_ptr<JsonTree> readJsonTree(const FileInput& input, bool isRecordALine) {
    auto tree = std::make_unique<JsonTree>();
    tree->text = input.text;
    tree->options = input.options;
    BracketReader reader(*tree, BracketReader::Dialect::Json, input.stop);
    const NodeId root = isRecordALine
                            ? tree->add(NodeId::None, {}, {.shape = NodeShape::List, .style = NodeStyle::Group})
                            : NodeId::None;
    if (!isRecordALine && !reader.skipSpace())
        throw Failure{Tr::tr("the file is empty")};
    while (reader.skipSpace()) {
        const int start = static_cast<int>(reader.position);
        const NodeId id = reader.readValue(root, {}, {.entryStart = start, .keyEnd = start});
        if (!reader.skipSpace())
            break;
        if (tree->node(id).shape != NodeShape::Map || tree->text.at(reader.position) != u'{' ||
            !tree->text.startsLine(reader.position))
            reader.fail(Tr::tr("the end of the file"));
        if (!isRecordALine)
            return nullptr;
    }
    if (isRecordALine)
        tree->options.repeated = {"line"};
    return tree;
}

std::unique_ptr<FileDocument> readJson(const FileInput& input) {
    std::unique_ptr<JsonTree> tree = input.options.repeated.isEmpty() ? readJsonTree(input, false) : nullptr;
    return tree ? std::move(tree) : readJsonTree(input, true);
}

bool looksLikeJson(const SourceText& text) {
    static const QRegularExpression start(R"(\A(\s*//.*\n)*\s*(\{\s*["}/]|\[\s*([{\[\]]|null\b|//)))");
    return start.match(text.all().left(4000)).hasMatch();
}

} // namespace

Format jsonFormat() {
    return {"json", {"json", "jsonc", "json5", "jsonl", "ndjson"}, {}, looksLikeJson, readJson};
}

} // namespace steelyard
