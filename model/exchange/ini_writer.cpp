#include "model/exchange/ini_writer.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/value_text.h"
#include "model/formula/lexer.h"

#include <QRegularExpression>
#include <QSet>

namespace steelyard {
namespace {

QString iniValue(const Data& value) {
    if (value.isBoolean())
        return value.isTrue() ? "1" : "0";
    // Readers trim spaces and strip quotes, and a line break would end the value.
    static const QRegularExpression needsQuotes(R"(^[\s"']|\s\z|[\r\n])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    const QString text = valueText(value);
    return needsQuotes.match(text).hasMatch() ? quotedText(text).replace(u'\r', "\\r") : text;
}

class IniWriter {
public:
    QString out;

    Status section(const Path& path, const QString& name, const Data& record) {
        static const QRegularExpression refused(R"(^\s|\s\z|[\[\]\x00-\x1f]|^DEFAULT\z)");
        if (Status status = claim(m_sections, name, refused, path); !status)
            return status;
        out += (out.isEmpty() ? "[" : "\n[") + name + "]\n";
        m_keys.clear();
        for (const auto& [key, value] : record.map()) {
            if (Status status = key == fields::id.text() ? Status() : entry(path / key, key, value); !status)
                return status;
        }
        return {};
    }

private:
    Status entry(const Path& path, const QString& key, const Data& value) {
        if (!value.isList() && !value.isMap()) {
            static const QRegularExpression refused(R"(^[\s;#\[]|\s\z|[=:\x00-\x1f])");
            if (Status status = claim(m_keys, key, refused, path); !status)
                return status;
            out += key + u'=' + iniValue(value) + u'\n';
        }
        Data::Map inner = value.map();
        for (const Data& element : value.list())
            inner.emplace_back(QString::number(inner.size() + 1), element);
        for (const auto& [name, element] : inner) {
            if (Status status = entry(path / name, key + u'.' + name, element); !status)
                return status;
        }
        return {};
    }

    static Status claim(QSet<QString>& taken, const QString& name, const QRegularExpression& refused,
                        const Path& path) {
        if (refused.match(name).hasMatch())
            return Failure{path.text() + ": " + Tr::tr("INI cannot hold the name %1").arg(quotedText(name))};
        if (taken.contains(name.toCaseFolded())) {
            const QString cause = Tr::tr("INI ignores letter case, so it cannot tell %1 from an earlier name");
            return Failure{path.text() + ": " + cause.arg(quotedText(name))};
        }
        taken.insert(name.toCaseFolded());
        return {};
    }

    QSet<QString> m_sections;
    QSet<QString> m_keys;
};

} // namespace

Result<QByteArray> toIni(const std::vector<ExportedTable>& tables, IniSections sections) {
    IniWriter writer;
    for (const ExportedTable& table : tables) {
        for (const Data& record : table.records) {
            const QString id = record[fields::id.text()].text();
            const QString name = sections == IniSections::ById ? id : table.id.text() + u'.' + id;
            if (const Status status = writer.section({table.id, RecordId(id)}, name, record); !status)
                return status.error();
        }
    }
    return writer.out.toUtf8();
}

} // namespace steelyard
