#include "model/export/format_list.h"
#include "model/export/text_template.h"

namespace steelyard {

namespace {

class TemplateExport final : public TextFormat {
public:
    TemplateExport()
        : TextFormat({.id = "template",
                      .label = QT_TRANSLATE_NOOP("Tr", "text from a template"),
                      .suffix = ".txt",
                      .takesDecimalComma = true}) {}

    Result<QString> text(const FileOutput& file, const QString& /*existing*/) const override {
        return fillTemplates(file.blocks, file.dialect.hasDecimalComma);
    }
};

} // namespace

const ExportFormat& templateExport() {
    static const TemplateExport format;
    return format;
}

} // namespace steelyard
