#include "model/base/failure.h"

#include "model/base/tr.h"

namespace steelyard {

QString Failure::textWithinField() const {
    if (source.isEmpty())
        return cause;
    const QStringView before = QStringView(source).left(span.start);
    const QString column = QString::number(before.size() - before.lastIndexOf(u'\n'));
    if (!source.contains(u'\n'))
        return Tr::tr("column %1: %2").arg(column, cause);
    return Tr::tr("line %1, column %2: %3").arg(QString::number(before.count(u'\n') + 1), column, cause);
}

QString Failure::text() const {
    if (origin.isEmpty())
        return textWithinField();
    return origin + (source.isEmpty() ? ": " : ", ") + textWithinField();
}

} // namespace steelyard
