#include "model/base/json.h"
#include "model/export/format_list.h"
#include "model/export/yaml_update.h"
#include "model/formats/yaml.h"

namespace steelyard {

namespace {

class YamlExport final : public TextFormat {
public:
    YamlExport()
        : TextFormat({.id = "yaml",
                      .label = "YAML",
                      .suffix = ".yml",
                      .readAs = "yaml",
                      .structure = FileStructure::Tree,
                      .removesEmptyKeys = true,
                      .canUpdate = true}) {}

    Result<QString> text(const FileOutput& file, const QString& existing) const override {
        const Result<Data> tree = toTree(file.blocks);
        if (!tree)
            return tree.error();
        if (existing.isEmpty())
            return toYaml(withoutEmptyEntries(*tree));
        std::vector<QStringList> recordLists;
        for (const OutputBlock& block : file.blocks) {
            if (block.layout == Layout::List)
                recordLists.push_back(keyLevels(block.name));
        }
        return updateYaml(existing, *tree, recordLists, file.obsolete);
    }
};

} // namespace

const ExportFormat& yamlExport() {
    static const YamlExport format;
    return format;
}

} // namespace steelyard
