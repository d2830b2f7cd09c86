#include "model/export/engine_checks.h"

#include "model/base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace steelyard {
namespace {

bool holdsListOfLists(const Data& value) {
    const auto isOrHoldsOne = [](const Data& entry) { return entry.isList() || holdsListOfLists(entry); };
    return std::ranges::any_of(value.list(), isOrHoldsOne) ||
           std::ranges::any_of(value.map(), holdsListOfLists, &Data::Map::value_type::second);
}

Result<void> checkForUnity(const OutputBlock& block) {
    for (const OutputRecord& record : block.records) {
        for (const auto& [key, value] : record.values.map()) {
            if (holdsListOfLists(value))
                return Failure{Tr::tr("%1, key %2: %3")
                                   .arg(record.place.text(), key,
                                        Tr::tr("JsonUtility cannot read a list of lists; give the key entry_keys, such "
                                               "as items: {value}, "
                                               "or choose the format json"))};
        }
    }
    return {};
}

/// A row's name is an FName, which ignores letter case and drops some characters.
Result<void> checkUnrealRow(const OutputRecord& record, const QString& rowKey, QSet<QString>& rowNames) {
    static const QRegularExpression dropped(R"([\s"',])");
    const QString name = flatText(record.values[rowKey]);
    const QString folded = name.toCaseFolded();
    if (name.contains(dropped) || folded == u"none" || name.isEmpty() || rowNames.contains(folded))
        return Failure{
            record.place.text() + ": " +
            Tr::tr(
                "Unreal would skip or change the row \"%1\": a row's name cannot be None, hold a space, a comma or a "
                "quote, or differ from another only in letter case. Rename the record, or add a key %2")
                .arg(name, rowKey)};
    rowNames.insert(folded);
    QHash<QString, QString> keys;
    for (const auto& entry : record.values.map()) {
        if (const QString other = keys.value(entry.first.toCaseFolded()); !other.isEmpty())
            return Failure{
                record.place.text() + ": " +
                Tr::tr("Unreal cannot tell the key \"%1\" from \"%2\"; give it another name in the profile's keys")
                    .arg(entry.first, other)};
        keys.insert(entry.first.toCaseFolded(), entry.first);
    }
    return {};
}

} // namespace

Result<void> checkForEngine(const std::vector<OutputBlock>& blocks, const Dialect& dialect, const Path& profile) {
    const FileFormat format = dialect.format;
    const auto refused = [&profile](const char* setting, const QString& cause) {
        return Failure{(profile / setting).text() + ": " + cause};
    };
    if (format == FileFormat::Godot && dialect.hasBom)
        return refused("bom", Tr::tr("Godot takes a BOM for part of the first line; turn it off"));
    if (format == FileFormat::Godot && !dialect.encoding.isEmpty() && dialect.encoding != TextForm().encoding)
        return refused("encoding", Tr::tr("Godot reads only UTF-8"));
    QSet<QString> rowNames;
    for (const OutputBlock& block : blocks) {
        if (format == FileFormat::UnrealJson && !block.name.isEmpty())
            return refused(
                "parts",
                Tr::tr("a DataTable's file is a list with nothing around it, so leave the section (Under) empty"));
        if (Result<void> status = format == FileFormat::Unity ? checkForUnity(block) : Result<void>(); !status)
            return status;
        for (const OutputRecord& record : isUnrealFormat(format) ? block.records : std::vector<OutputRecord>()) {
            if (Result<void> status =
                    checkUnrealRow(record, format == FileFormat::UnrealCsv ? "---" : "Name", rowNames);
                !status)
                return status;
        }
    }
    return {};
}

} // namespace steelyard
