#include "model/exchange/yaml.h"

#include "model/base/json.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace steelyard {
namespace {

constexpr int maxYamlDepth = 100;
// An alias stands for all that its anchor holds, so a small file can unfold into a huge one.
constexpr int maxYamlValues = 2'000'000;
constexpr qsizetype maxYamlLength = 10'000'000;

Data plainScalar(const QString& text) {
    static const QRegularExpression yes(R"(\A(true|True|TRUE|yes|Yes|YES|on|On|ON)\z)");
    static const QRegularExpression no(R"(\A(false|False|FALSE|no|No|NO|off|Off|OFF)\z)");
    static const QRegularExpression number(R"(\A[-+]?((0|[1-9][\d_]*)(\.\d*)?|\.\d+)([eE][-+]?\d+)?\z)");
    if (number.match(text).hasMatch())
        return parseNumber(QString(text).remove(u'_')).value_or(text);
    const bool isYes = yes.match(text).hasMatch();
    return isYes || no.match(text).hasMatch() ? Data(isYes) : Data(text);
}

class YamlReader {
public:
    SourceTree read(const YAML::Node& node, int depth) {
        if (depth > maxYamlDepth || ++m_values > maxYamlValues)
            fail(node, Tr::tr("the file nests too deep, or unfolds into too many values"));
        if (node.IsScalar()) {
            const QString text = QString::fromStdString(node.Scalar());
            const bool isText = node.Tag() == "!" || node.Tag().ends_with(":str");
            return {isText ? Data(text) : plainScalar(text), text};
        }
        if (node.IsMap())
            return readMap(node, depth);
        if (!node.IsSequence())
            return {};
        Data::List typed;
        Data::List written;
        for (const YAML::Node& entry : node) {
            const SourceTree value = read(entry, depth + 1);
            typed.push_back(value.typed);
            written.push_back(value.written);
        }
        return {std::move(typed), std::move(written)};
    }

private:
    [[noreturn]] static void fail(const YAML::Node& node, const QString& cause) {
        throw YAML::Exception(node.Mark(), cause.toStdString());
    }

    SourceTree readMap(const YAML::Node& node, int depth) {
        Data::Map typed;
        Data::Map written;
        QSet<QString> seen;
        const auto add = [&](const QString& key, const SourceTree& value) {
            seen.insert(key);
            typed.emplace_back(key, value.typed);
            written.emplace_back(key, value.written);
        };
        SourceTree merged;
        for (const auto& entry : node) {
            if (entry.first.IsMap() || entry.first.IsSequence())
                fail(entry.first, Tr::tr("a key must be plain text"));
            const QString key = entry.first.IsNull() ? "null" : QString::fromStdString(entry.first.Scalar());
            if (seen.contains(key))
                fail(entry.first, Tr::tr("the key \"%1\" appears twice").arg(key));
            if (key == u"<<" && entry.first.Tag() != "!")
                merged = read(entry.second, depth + 1);
            else
                add(key, read(entry.second, depth + 1));
        }
        for (const auto& source :
             merged.typed.isList() ? merged.entries() : std::vector{std::pair(QString(), merged)}) {
            for (const auto& [key, value] : source.second.entries()) {
                if (!seen.contains(key))
                    add(key, value);
            }
        }
        return {std::move(typed), std::move(written)};
    }

    int m_values = 0;
};

QString yamlText(const QString& text) {
    static const QRegularExpression safe(R"(\A[\p{L}_][\p{L}\p{N}_./()+ -]*(?<! )\z)");
    static const QRegularExpression reserved(R"(\A(y|n|yes|no|on|off|true|false|null)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (safe.match(text).hasMatch() && !reserved.match(text).hasMatch())
        return text;
    QString quoted;
    for (const QChar c : QString::fromUtf8(toJson(text, JsonLayout::Compact))) {
        // YAML takes some of these for line breaks, and forbids the others.
        const char16_t code = c.unicode();
        const bool needsEscape =
            (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029 || code == 0xfeff || code >= 0xfffe;
        quoted += needsEscape ? QString::asprintf("\\u%04x", code) : QString(c);
    }
    return quoted;
}

bool takesLines(const Data& data) {
    return !data.list().empty() || !data.map().empty();
}

} // namespace

Result<SourceTree> parseYaml(const QString& text) {
    if (text.size() > maxYamlLength)
        return Failure{Tr::tr("a YAML file may have up to %1 characters").arg(maxYamlLength)};
    try {
        static const QRegularExpression fence(R"(^```.*$)", QRegularExpression::MultilineOption);
        YAML::Node all(YAML::NodeType::Sequence);
        for (const YAML::Node& document : YAML::LoadAll(QString(text).remove(fence).toStdString())) {
            if (!document.IsNull())
                all.push_back(document);
        }
        return all.size() == 0 ? SourceTree() : YamlReader().read(all.size() == 1 ? all[0] : all, 0);
    } catch (const YAML::Exception& error) {
        return Failure{Tr::tr("line %1: this is not valid YAML: %2")
                           .arg(QString::number(error.mark.line + 1), QString::fromStdString(error.msg))};
    }
}

QString toInlineYaml(const Data& data) {
    if (data.isText())
        return yamlText(data.text());
    if (!data.isList() && !data.isMap()) {
        // YAML 1.1 takes 1e+21 for text.
        QString text = QString::fromUtf8(toJson(data, JsonLayout::Compact));
        return data.isNumber() && !text.contains(u'.') ? text.replace(u'e', ".0e") : text;
    }
    QStringList entries;
    for (const Data& entry : data.list())
        entries << toInlineYaml(entry);
    for (const auto& [key, value] : data.map())
        entries << yamlText(key) + ": " + toInlineYaml(value);
    return data.isList() ? u'[' + entries.join(", ") + u']' : u'{' + entries.join(", ") + u'}';
}

QString toYaml(const Data& data, int indent) {
    const QString margin(indent, u' ');
    if (!takesLines(data))
        return margin + toInlineYaml(data) + u'\n';
    QString text;
    for (const Data& entry : data.list())
        text += margin + "- " + toYaml(entry, indent + 2).mid(indent + 2);
    for (const auto& [key, value] : data.map()) {
        text += margin + yamlText(key) + u':';
        text += takesLines(value) ? u'\n' + toYaml(value, indent + 2) : u' ' + toYaml(value);
    }
    return text;
}

} // namespace steelyard
