#include "model/import/unreal_text.h"

#include "model/formula/lexer.h"
#include "model/import/cell_reading.h"

namespace steelyard {
namespace {

QString unrealPart(const Data& value) {
    return value.isText() ? quotedText(value.text()) : toUnrealText(value);
}

class UnrealTextReader {
public:
    explicit UnrealTextReader(QStringView text) : m_rest(text) {}

    bool isAtEnd() const { return m_rest.trimmed().isEmpty(); }

    std::optional<Data> value(int depth) {
        constexpr int maxDepth = 30;
        if (take(u'"'))
            return quoted();
        if (!take(u'(')) {
            const qsizetype length =
                std::ranges::find_if(m_rest, [](QChar c) { return QStringView(u",()=").contains(c); }) - m_rest.begin();
            const QString word = std::exchange(m_rest, m_rest.mid(length)).left(length).trimmed().toString();
            return word == u"True" || word == u"False" ? Data(word == u"True") : guessedValue(word);
        }
        Data::List list;
        Data::Map map;
        for (bool isFirst = true; !take(u')'); isFirst = false) {
            const std::optional<Data> entry =
                depth < maxDepth && (isFirst || take(u',')) ? value(depth + 1) : std::nullopt;
            const bool isNamed = entry && take(u'=');
            const std::optional<Data> content = isNamed ? value(depth + 1) : entry;
            if (!content)
                return std::nullopt;
            if (isNamed)
                map.emplace_back(flatText(*entry), *content);
            else
                list.push_back(*content);
        }
        if (!map.empty() && !list.empty())
            return std::nullopt;
        return map.empty() ? Data(list) : Data(map);
    }

private:
    bool take(QChar c) {
        const bool isNext = m_rest.trimmed().startsWith(c);
        m_rest = isNext ? m_rest.mid(m_rest.indexOf(c) + 1) : m_rest;
        return isNext;
    }

    std::optional<Data> quoted() {
        QString text;
        for (qsizetype i = 0; i < m_rest.size(); ++i) {
            if (m_rest[i] == u'"') {
                m_rest = m_rest.mid(i + 1);
                return text;
            }
            const bool isEscaped = m_rest[i] == u'\\' && i + 1 < m_rest.size();
            i += isEscaped ? 1 : 0;
            text += isEscaped && m_rest[i] == u'n' ? u'\n' : m_rest[i];
        }
        return std::nullopt;
    }

    QStringView m_rest;
};

} // namespace

QString toUnrealText(const Data& value) {
    if (value.isBoolean())
        return value.isTrue() ? "True" : "False";
    if (!value.isList() && !value.isMap())
        return flatText(value);
    // Older versions read () as a list of one default entry.
    if (value.list().empty() && value.map().empty())
        return {};
    QStringList parts;
    for (const Data& entry : value.list())
        parts << unrealPart(entry);
    for (const auto& [key, entry] : value.map()) {
        if (!unrealPart(entry).isEmpty())
            parts << (isPlainName(key) ? key : quotedText(key)) + u'=' + unrealPart(entry);
    }
    return u'(' + parts.join(u',') + u')';
}

std::optional<Data> parseUnrealText(const QString& text) {
    UnrealTextReader reader(text);
    std::optional<Data> value = text.startsWith(u'(') ? reader.value(0) : std::nullopt;
    return reader.isAtEnd() ? value : std::nullopt;
}

} // namespace steelyard
