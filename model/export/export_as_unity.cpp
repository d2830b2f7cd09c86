// For Unity's JsonUtility.

#include "model/base/tr.h"
#include "model/export/format_list.h"
#include "model/export/json_dialects.h"
#include "model/export/value_writer.h"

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

Data withoutDictionaries(const FieldDef& def, const Data& value) {
    if (value.isList()) {
        Data::List entries;
        for (const Data& entry : value.list())
            entries.push_back(
                withoutDictionaries(def.type == FieldType::List ? def.element() : ValueWriter::anything(), entry));
        return entries;
    }
    if (!value.isMap() || def.type == FieldType::Any)
        return value;
    Data::Map entries;
    for (const auto& [key, entry] : value.map())
        entries.emplace_back(key, def.inside(key) ? withoutDictionaries(*def.inside(key), entry) : entry);
    return def.type == FieldType::Map ? asKeyValueList(entries) : entries;
}

class UnityExport final : public TextFormat {
public:
    UnityExport()
        : TextFormat({.id = "unity",
                      .label = QT_TRANSLATE_NOOP("Tr", "JSON for Unity's JsonUtility"),
                      .suffix = ".json",
                      .readAs = "json",
                      .structure = FileStructure::Tree,
                      .hasNoDictionaries = true}) {}

    Result<QString> text(const FileOutput& file, const QString& /*existing*/) const override {
        return jsonText(file.blocks);
    }

    Result<void> check(const FileOutput& file, const Path& /*profile*/) const override {
        for (const OutputBlock& block : file.blocks) {
            if (Result<void> status = checkForUnity(block); !status)
                return status;
        }
        return {};
    }

    Data shape(const FieldDef& def, const Data& value) const override { return withoutDictionaries(def, value); }
};

} // namespace

const ExportFormat& unityExport() {
    static const UnityExport format;
    return format;
}

} // namespace steelyard
