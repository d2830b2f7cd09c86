#pragma once

#include "model/base/cancel.h"
#include "model/base/result.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <map>
#include <memory>
#include <vector>

class QBuffer;
class QIODevice;
class QuaZip;
class QXmlStreamReader;

namespace steelyard {

struct PartRelation {
    QString id;
    QString type; ///< The last word of it, such as `worksheet`.
    QString part;
};

/// The zip file of a workbook. Parts are named without a leading slash, in any letter case. Its functions throw Failure
/// and Cancelled.
class WorkbookArchive {
public:
    explicit WorkbookArchive(const QByteArray& bytes, StopToken stop = {});
    ~WorkbookArchive();

    bool has(const QString& part) const { return m_entries.contains(part.toLower()); }
    QStringList parts() const;
    /// A part that is missing has no elements.
    void eachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit);
    QString textOf(const QString& part);
    /// Of a part, or with none, of the archive.
    std::vector<PartRelation> relationsOf(const QString& part);
    static QString relationsPartOf(const QString& part);

    /// The archive with these parts replaced or, given no text, removed. The others keep their bytes.
    QByteArray withParts(const std::map<QString, QString>& replaced);

private:
    void unpack(const QString& part, const std::function<bool(QIODevice&)>& read);

    std::unique_ptr<QBuffer> m_buffer;
    std::unique_ptr<QuaZip> m_zip;
    StopToken m_stop;
    std::map<QString, QString> m_entries; ///< Their names in the zip file.
    qint64 m_unpacked = 0;
};

} // namespace steelyard
