#include "model/base/json.h"
#include "model/export/format_list.h"
#include "model/formats/csv.h"

namespace steelyard {

namespace {

class CsvExport final : public TextFormat {
public:
    CsvExport()
        : TextFormat({.id = "csv",
                      .label = "CSV",
                      .suffix = ".csv",
                      .readAs = "csv",
                      .takesDecimalComma = true,
                      .takesSeparator = true}) {}

    Result<QString> text(const FileOutput& file, const QString& /*existing*/) const override {
        const Dialect& dialect = file.dialect;
        const auto cell = [&dialect](const Data& value) { return flatText(value, dialect.hasDecimalComma); };
        return toCsv(rowsOf(file.blocks, cell), dialect.separator,
                     dialect.guardsFormulas ? CsvReader::Spreadsheet : CsvReader::Program);
    }
};

} // namespace

const ExportFormat& csvExport() {
    static const CsvExport format;
    return format;
}

} // namespace steelyard
