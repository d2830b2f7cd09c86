#include "model/formats/workbook_archive.h"

#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QBuffer>
#include <QDir>
#include <QUrl>
#include <QXmlStreamReader>

#include <quazip.h>
#include <quazipfile.h>

namespace steelyard {
namespace {

/// Some programs write the names with backslashes.
QString partNameOf(QString entry) {
    entry = entry.replace(u'\\', u'/').toLower();
    return entry.startsWith(u'/') ? entry.mid(1) : entry;
}

Failure damagedArchive() {
    return Failure{Tr::tr("the file is damaged")};
}

} // namespace

WorkbookArchive::WorkbookArchive(const QByteArray& bytes, StopToken stop)
    : m_buffer(std::make_unique<QBuffer>()), m_zip(std::make_unique<QuaZip>(m_buffer.get())), m_stop(std::move(stop)) {
    m_buffer->setData(bytes);
    if (!m_zip->open(QuaZip::mdUnzip))
        throw damagedArchive();
    for (const QString& entry : m_zip->getFileNameList())
        m_entries[partNameOf(entry)] = entry;
}

WorkbookArchive::~WorkbookArchive() = default;

QStringList WorkbookArchive::parts() const {
    QStringList names;
    for (const auto& entry : m_entries)
        names << entry.first;
    return names;
}

void WorkbookArchive::unpack(const QString& part, const std::function<bool(QIODevice&)>& read) {
    if (!has(part))
        return;
    QuaZipFile file(m_zip.get());
    if (!m_zip->setCurrentFile(m_entries[part.toLower()], QuaZip::csSensitive) || !file.open(QIODevice::ReadOnly))
        throw damagedArchive();
    // The unpacker gives no more than the size that the archive declares.
    if (file.usize() < 0 || file.usize() > maxFileBytes - m_unpacked)
        throw Failure{Tr::tr("the workbook unpacks to more than %1 MB").arg(maxFileBytes / 1'000'000)};
    m_unpacked += file.usize();
    const bool isRead = read(file);
    file.close();
    if (!isRead || file.getZipError() != UNZ_OK)
        throw Failure{damagedArchive().text() + " (" + part + u')'};
}

void WorkbookArchive::eachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
    unpack(part, [&](QIODevice& file) {
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            throwIfCancelled(m_stop);
            if (xml.readNext() == QXmlStreamReader::DTD)
                xml.raiseError();
            else if (xml.isStartElement())
                visit(xml);
        }
        return !xml.hasError();
    });
}

QString WorkbookArchive::textOf(const QString& part) {
    QString text;
    unpack(part, [&text](QIODevice& file) {
        const QByteArray bytes = file.readAll();
        text = QString::fromUtf8(bytes);
        return bytes.isValidUtf8();
    });
    return text;
}

QString WorkbookArchive::relationsPartOf(const QString& part) {
    const qsizetype name = part.lastIndexOf(u'/') + 1;
    return part.left(name) + "_rels/" + part.mid(name) + ".rels";
}

std::vector<PartRelation> WorkbookArchive::relationsOf(const QString& part) {
    std::vector<PartRelation> relations;
    eachElement(relationsPartOf(part), [&](QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString target = attributes.value("Target").toString().replace(u'\\', u'/');
        const QString path = target.startsWith(u'/') ? target : part.left(part.lastIndexOf(u'/') + 1) + target;
        const QString name = partNameOf(QDir::cleanPath(path));
        if (xml.name() == u"Relationship")
            relations.push_back({attributes.value("Id").toString(),
                                 attributes.value("Type").toString().section(u'/', -1),
                                 has(name) ? name : QUrl::fromPercentEncoding(name.toUtf8())});
    });
    return relations;
}

QByteArray WorkbookArchive::withParts(const std::map<QString, QString>& replaced) {
    QBuffer buffer;
    QuaZip out(&buffer);
    bool isWritten = out.open(QuaZip::mdCreate);
    for (bool hasMore = m_zip->goToFirstFile(); hasMore && isWritten; hasMore = m_zip->goToNextFile()) {
        QuaZipFileInfo64 info;
        QuaZipFile source(m_zip.get());
        QuaZipFile copy(&out);
        int method = 0;
        int level = 0;
        isWritten = m_zip->getCurrentFileInfo(&info);
        QuaZipNewInfo entry(info);
        entry.extraLocal = entry.extraGlobal = {};
        const auto fresh = replaced.find(partNameOf(info.name));
        if (fresh == replaced.end()) {
            isWritten =
                isWritten && source.open(QIODevice::ReadOnly, &method, &level, true) &&
                copy.open(QIODevice::WriteOnly, entry, nullptr, info.crc, method, level, true) &&
                copy.write(source.read(std::min<qint64>(static_cast<qint64>(info.compressedSize), m_buffer->size()))) >=
                    0;
        } else if (!fresh->second.isEmpty()) {
            isWritten = isWritten && copy.open(QIODevice::WriteOnly, entry) && copy.write(fresh->second.toUtf8()) >= 0;
        }
    }
    out.close();
    if (!isWritten || out.getZipError() != ZIP_OK)
        throw damagedArchive();
    return buffer.data();
}

} // namespace steelyard
