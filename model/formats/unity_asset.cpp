#include "model/base/tr.h"
#include "model/formats/yaml.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// A ScriptableObject in Unity's text form: one record, with its fields under a line that names its class.
class UnityAsset final : public YamlTree {
public:
    UnityAsset() : YamlTree(Dialect::Unity) {}

    NodeId ownName = NodeId::None;

    /// Unity wants an asset's name to be that of its file.
    Splices forFileName(const QString& baseName, bool /*isCopy*/) const override {
        if (ownName == NodeId::None)
            return {};
        return {{node(ownName).keyEnd, node(ownName).end, ": " + yamlText(baseName)}};
    }
};

bool isEngineKey(const QString& key) {
    static const QStringList keys{"m_ObjectHideFlags",
                                  "m_CorrespondingSourceObject",
                                  "m_PrefabParentObject",
                                  "m_PrefabInstance",
                                  "m_PrefabInternal",
                                  "m_PrefabAsset",
                                  "m_GameObject",
                                  "m_Enabled",
                                  "m_EditorHideFlags",
                                  "m_Script",
                                  "m_Name",
                                  "m_EditorClassIdentifier"};
    return keys.contains(key);
}

/// Unity's own lines are not YAML that other readers take, so blanks stand in for them. That leaves each object's
/// fields as a document.
QString withoutUnityLines(const QString& text) {
    static const QRegularExpression own(R"(^%.*|^---( !u!.*)\R(\w+:)\s*?$)", QRegularExpression::MultilineOption);
    QString source = text;
    for (const QRegularExpressionMatch& match : own.globalMatch(text)) {
        for (const int group : match.hasCaptured(1) ? std::vector{1, 2} : std::vector{0}) {
            for (qsizetype i = match.capturedStart(group); i < match.capturedEnd(group); ++i)
                source[i] = source[i] == u'\r' ? u'\r' : u' ';
        }
    }
    return source;
}

std::unique_ptr<FileDocument> readUnityAsset(const FileInput& input) {
    if (!input.text.all().contains(u"--- !u!"))
        throw Failure{Tr::tr("this is not a Unity asset in text form; set Asset Serialization to Force Text in Unity")};
    auto tree = std::make_unique<UnityAsset>();
    tree->text = input.text;
    tree->options = input.options;
    readYamlInto(*tree, withoutUnityLines(input.text.all()), input.stop);
    const bool hasSeveral = tree->node(NodeId::Root).style == NodeStyle::Group;
    tree->kind = hasSeveral ? Tree::Kind::Free : Tree::Kind::OneRecord;
    // Other files refer to an object by a number that only Unity can give it.
    tree->edit(NodeId::Root).isFixed = hasSeveral;
    for (const NodeId object : hasSeveral ? tree->children(NodeId::Root) : std::vector{NodeId::Root}) {
        for (const NodeId id : tree->children(object)) {
            const bool isName = tree->keyOf(id) == u"m_Name";
            tree->edit(id).isHidden = isEngineKey(tree->keyOf(id)) && !(isName && hasSeveral);
            if (isName && !hasSeveral)
                tree->ownName = id;
        }
    }
    return tree;
}

bool looksLikeUnityAsset(const SourceText& text) {
    return text.has(0, u"%YAML") && text.slice(0, 200).contains(u"unity3d.com");
}

} // namespace

Format unityAssetFormat() {
    return {"unity_asset", {"asset"}, {}, looksLikeUnityAsset, readUnityAsset};
}

} // namespace steelyard
