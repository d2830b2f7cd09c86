#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/formats/xlsx.h"

#include <QTemporaryDir>

#include "model/export/format_list.h"
#include <xlsxwriter.h>

#ifdef __ELF__
// QuaZip and libxlsxwriter each bring a minizip. The two have the same symbols, of which a program gets only QuaZip's,
// and those take a QIODevice where libxlsxwriter passes a path. This definition comes before both, and joins them.
extern "C" void* zipOpen64(void* device, int append);

extern "C" __attribute__((visibility("default"))) void* zipOpen(const char* path, int append) {
    static thread_local QFile file;
    file.setFileName(QString::fromUtf8(path));
    return zipOpen64(static_cast<QIODevice*>(&file), append);
}
#endif

namespace steelyard {
namespace {

/// The library writes 16 digits. A number that needs more is kept whole, as text.
bool fitsNumberCell(const Data& value) {
    if (value.isInteger())
        return value.integer() > -1'000'000'000'000'000 && value.integer() < 1'000'000'000'000'000;
    return value.isNumber() && QString::number(value.number(), 'g', 16).toDouble() == value.number();
}

class SheetWriter {
public:
    explicit SheetWriter(lxw_workbook* book)
        : m_book(book), m_heading(workbook_add_format(book)), m_text(workbook_add_format(book)) {
        constexpr int textFormat = 49;
        format_set_bold(m_heading);
        format_set_num_format_index(m_text, textFormat);
    }

    Result<void> add(const OutputBlock& block) {
        const QByteArray name = block.name.toUtf8();
        if (!name.isEmpty() && workbook_validate_sheet_name(m_book, name.constData()) != LXW_NO_ERROR)
            return Failure{Tr::tr("a sheet cannot have the name \"%1\"").arg(block.name)};
        lxw_worksheet* sheet = workbook_add_worksheet(m_book, name.isEmpty() ? nullptr : name.constData());
        if (!sheet)
            return Failure{Tr::tr("a sheet cannot have the name \"%1\"").arg(block.name)};
        worksheet_freeze_panes(sheet, 1, 1);
        const QStringList columns = columnsOf(block);
        for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(columns.size()); ++column) {
            qsizetype width = columns[column].size();
            writeText(sheet, 0, column, columns[column], m_heading);
            lxw_row_t row = 0;
            for (const OutputRecord& record : block.records) {
                const Data& value = record.values[columns[column]];
                width = std::max(width, flatText(value).size());
                if (write(sheet, ++row, column, value) != LXW_NO_ERROR) {
                    return Failure{(record.place / columns[column]).text() + ": " +
                                   Tr::tr("this is more than a spreadsheet's cell or sheet can hold")};
                }
            }
            worksheet_set_column(sheet, column, column, static_cast<double>(std::clamp<qsizetype>(width + 2, 8, 40)),
                                 nullptr);
        }
        return {};
    }

private:
    static lxw_error writeText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const QString& text,
                               lxw_format* format) {
        return worksheet_write_string(sheet, row, column, withXlsxEscapes(text).toUtf8().constData(), format);
    }

    lxw_error write(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const Data& value) const {
        if (value.isEmpty())
            return LXW_NO_ERROR;
        if (value.isBoolean())
            return worksheet_write_boolean(sheet, row, column, value.isTrue() ? 1 : 0, nullptr);
        if (fitsNumberCell(value))
            return worksheet_write_number(sheet, row, column, value.number(), nullptr);
        return writeText(sheet, row, column, flatText(value), m_text);
    }

    lxw_workbook* m_book;
    lxw_format* m_heading;
    lxw_format* m_text;
};

/// A sheet for each block. Text is stored as text, so it never becomes a date or a formula. The library prints
/// numbers by the C locale, so LC_NUMERIC must be "C".
Result<QByteArray> toXlsx(const std::vector<OutputBlock>& blocks) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.xlsx");
    // The library takes UTF-8 on Windows too, where the folder is named after the user.
    lxw_workbook* book = folder.isValid() ? workbook_new(path.toUtf8().constData()) : nullptr;
    if (!book)
        return Failure{Tr::tr("it cannot be written (%1)").arg(folder.errorString())};
    // A fixed date, so that the same project gives the same bytes.
    lxw_doc_properties properties{};
    properties.created = 946'684'800;
    workbook_set_properties(book, &properties);
    SheetWriter writer(book);
    Result<void> status;
    for (const OutputBlock& block : blocks)
        status = status ? writer.add(block) : status;
    const lxw_error closed = workbook_close(book);
    if (!status)
        return status.error();
    return closed == LXW_NO_ERROR ? readFile(path)
                                  : Failure{Tr::tr("it cannot be written (%1)").arg(lxw_strerror(closed))};
}

class XlsxExport final : public ExportFormat {
public:
    XlsxExport()
        : ExportFormat(
              {.id = "xlsx", .label = "Excel", .suffix = ".xlsx", .readAs = "xlsx", .needsSectionName = true}) {}

    Result<QByteArray> write(const FileOutput& file) const override { return toXlsx(joinedByName(file.blocks)); }
};

} // namespace

const ExportFormat& xlsxExport() {
    static const XlsxExport format;
    return format;
}

} // namespace steelyard
