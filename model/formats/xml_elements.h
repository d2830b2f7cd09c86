#pragma once

#include "model/base/cancel.h"
#include "model/base/result.h"

#include <functional>
#include <vector>

namespace steelyard {

struct XmlAttribute {
    QString name;
    QString value;
    int start = 0;
    int valueStart = 0; ///< Inside the quotes.
    int valueEnd = 0;
};

/// An element, and where its parts lie in the text.
struct XmlElement {
    QString name; ///< With its prefix.
    int depth = 0;
    int start = 0;
    int contentStart = 0;
    int contentEnd = 0; ///< Of `<a/>`, both are where its slash is.
    int end = 0;
    std::vector<XmlAttribute> attributes;
    QString text; ///< Its own, without that of the elements inside it.

    bool closesItself() const { return end == contentEnd + 2; }
    QStringView localName() const { return QStringView(name).mid(name.indexOf(u':') + 1); }
    /// Null if there is none.
    const XmlAttribute* attribute(QStringView attributeName) const;
    QString valueOf(QStringView attributeName) const;
};

/// Visits each element once it is closed, so the inner ones come first. A failure gives the line. Throws Cancelled.
Result<void> scanXml(const QString& text, const std::function<void(XmlElement)>& visit, const StopToken& stop = {});

/// Whether XML can hold this character at all.
bool isXmlCharacter(QChar c);
/// For an element's content, or with `quote`, for an attribute's value.
QString xmlEscaped(const QString& text, QChar quote = {});

} // namespace steelyard
