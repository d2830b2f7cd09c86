#include "model/export/format_list.h"
#include "model/export/json_dialects.h"

namespace steelyard {

namespace {

class JsonExport final : public TextFormat {
public:
    JsonExport()
        : TextFormat({.id = "json",
                      .label = "JSON",
                      .suffix = ".json",
                      .readAs = "json",
                      .structure = FileStructure::Tree,
                      .listsEmptyTables = true,
                      .hasSchema = true}) {}

    Result<QString> text(const FileOutput& file, const QString& /*existing*/) const override {
        return jsonText(file.blocks);
    }
};

} // namespace

const ExportFormat& jsonExport() {
    static const JsonExport format;
    return format;
}

} // namespace steelyard
