#include "model/formats/xml_elements.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"

#include <QXmlStreamReader>

namespace steelyard {
namespace {

constexpr std::size_t deepestXml = 100;

/// The reader gives the values of attributes, but not where they are.
bool placeAttributes(QStringView text, const QXmlStreamAttributes& read, XmlElement& element) {
    qsizetype position = element.start + 1 + element.name.size();
    while (true) {
        while (position < text.size() && text[position].isSpace())
            ++position;
        if (position >= text.size())
            return false;
        if (text[position] == u'/' || text[position] == u'>')
            break;
        const qsizetype sign = text.indexOf(u'=', position);
        qsizetype quote = sign + 1;
        while (sign > 0 && quote < text.size() && text[quote].isSpace())
            ++quote;
        const qsizetype close = sign > 0 && quote < text.size() ? text.indexOf(text[quote], quote + 1) : -1;
        if (close < 0)
            return false;
        const QString name = text.mid(position, sign - position).trimmed().toString();
        element.attributes.push_back({name, read.value(name).toString(), static_cast<int>(position),
                                      static_cast<int>(quote + 1), static_cast<int>(close)});
        position = close + 1;
    }
    element.contentStart = static_cast<int>(text[position] == u'/' ? position : position + 1);
    element.end = text[position] == u'/' ? static_cast<int>(position + 2) : 0;
    return true;
}

/// The next tag from `position`, past comments, character data, instructions and declarations. -1 if there is none.
qsizetype nextTag(QStringView text, qsizetype position) {
    for (position = text.indexOf(u'<', position); position >= 0; position = text.indexOf(u'<', position + 1)) {
        const QStringView rest = text.mid(position);
        if (!rest.startsWith(u"<!") && !rest.startsWith(u"<?"))
            break;
        for (const auto& [opener, closer] :
             {std::pair(u"<!--", u"-->"), std::pair(u"<![CDATA[", u"]]>"), std::pair(u"<?", u"?>")}) {
            if (rest.startsWith(opener))
                position += std::max<qsizetype>(rest.indexOf(closer, QStringView(opener).size()), 0);
        }
    }
    return position;
}

} // namespace

const XmlAttribute* XmlElement::attribute(QStringView attributeName) const {
    const auto found =
        std::ranges::find_if(attributes, [&](const XmlAttribute& it) { return it.name == attributeName; });
    return found == attributes.end() ? nullptr : &*found;
}

QString XmlElement::valueOf(QStringView attributeName) const {
    const XmlAttribute* found = attribute(attributeName);
    return found ? found->value : QString();
}

Result<void> scanXml(const QString& text, const std::function<void(XmlElement)>& visit, const StopToken& stop) {
    // Editors let space stand before the declaration, where the reader does not.
    const qsizetype lead = std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin();
    QXmlStreamReader xml(text.mid(lead));
    xml.setNamespaceProcessing(false);
    std::vector<XmlElement> open;
    qsizetype position = 0;
    while (!xml.atEnd()) {
        throwIfCancelled(stop);
        xml.readNext();
        if (xml.isStartElement()) {
            position = nextTag(text, position);
            XmlElement& element = open.emplace_back(
                XmlElement{xml.qualifiedName().toString(), static_cast<int>(open.size()), static_cast<int>(position)});
            if (open.size() > deepestXml)
                xml.raiseError(Tr::tr("the file nests more than %1 levels deep").arg(deepestXml));
            else if (position < 0 || !QStringView(text).mid(position + 1).startsWith(element.name) ||
                     !placeAttributes(text, xml.attributes(), element))
                xml.raiseError(Tr::tr("an &entity; that stands for whole elements cannot be read"));
            position = element.contentStart;
        } else if (xml.isCharacters() && !open.empty()) {
            open.back().text += xml.text();
        } else if (xml.isEndElement()) {
            XmlElement element = std::move(open.back());
            open.pop_back();
            element.contentEnd = element.end > 0 ? element.contentStart : static_cast<int>(nextTag(text, position));
            position = element.end =
                element.end > 0 ? element.end : static_cast<int>(text.indexOf(u'>', element.contentEnd) + 1);
            visit(std::move(element));
        }
    }
    if (!xml.hasError())
        return {};
    return Failure{Tr::tr("line %1: this is not valid XML: %2")
                       .arg(QString::number(xml.lineNumber() + text.left(lead).count(u'\n')), xml.errorString())};
}

bool isXmlCharacter(QChar c) {
    return c.unicode() >= 0x20 ? c.unicode() < 0xfffe : c == u'\t' || c == u'\n' || c == u'\r';
}

QString xmlEscaped(const QString& text, QChar quote) {
    QString escaped = text;
    escaped.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;").replace(u'\r', "&#13;");
    if (!quote.isNull())
        escaped.replace(quote, quote == u'"' ? "&quot;" : "&apos;").replace(u'\n', "&#10;").replace(u'\t', "&#9;");
    return escaped;
}

} // namespace steelyard
