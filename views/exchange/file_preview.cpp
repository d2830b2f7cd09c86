#include "views/exchange/file_preview.h"

#include "model/base/tr.h"
#include "model/exchange/csv.h"
#include "model/exchange/text_pattern.h"
#include "model/exchange/xlsx.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace steelyard {
namespace {

QString readableText(const QByteArray& bytes) {
    constexpr qsizetype shownBytes = 40'000;
    if (bytes.startsWith("SQLite format") || (bytes.startsWith("PK\x03\x04") && bytes.size() > 5 * shownBytes))
        return Tr::tr("This is not a text file. Its size is %1.").arg(QLocale().formattedDataSize(bytes.size()));
    if (!bytes.startsWith("PK\x03\x04")) {
        const QString text =
            decodeText(bytes.size() > shownBytes ? bytes.left(bytes.lastIndexOf('\n', shownBytes) + 1) : bytes).text;
        return bytes.size() > shownBytes ? text + u'…' : text;
    }
    QString text;
    const Result<std::vector<SourceTable>> sheets = readXlsx(bytes, {.headerLine = 1});
    for (const SourceTable& sheet : sheets ? *sheets : std::vector<SourceTable>()) {
        std::vector<QStringList> rows{sheet.header};
        for (const SourceRow& row : sheet.rows)
            rows.push_back(row.cells);
        text += "— " + sheet.name + " —\n" + toCsv(rows, u'\t', CsvReader::Program) + u'\n';
    }
    return text.left(shownBytes);
}

} // namespace

FilePreview::FilePreview(QWidget* parent) : QWidget(parent), m_choice(new QComboBox), m_text(new QPlainTextEdit) {
    m_choice->setAccessibleName(Tr::tr("The file to preview"));
    m_choice->setToolTip(Tr::tr("The file to preview"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_text->setObjectName("preview");
    m_text->setAccessibleName(Tr::tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_choice);
    column->addWidget(m_text);
    connect(m_choice, &QComboBox::activated, this, &FilePreview::showChosen);
}

void FilePreview::showFiles(std::vector<FileContent> files, const QString& folder) {
    constexpr std::size_t mostListed = 1000;
    const QString chosen = m_choice->currentText();
    const int scrolled = m_text->verticalScrollBar()->value();
    m_files = std::move(files);
    m_files.resize(std::min(m_files.size(), mostListed));
    m_choice->clear();
    for (const FileContent& file : m_files)
        m_choice->addItem(QDir(folder).relativeFilePath(file.path));
    m_choice->setCurrentIndex(std::max(0, m_choice->findText(chosen)));
    showChosen();
    m_text->verticalScrollBar()->setValue(m_choice->currentText() == chosen ? scrolled : 0);
}

void FilePreview::turnTo(const QString& pattern) {
    for (int index = 0; index < m_choice->count() && !matchPattern(pattern, m_choice->currentText()); ++index) {
        if (matchPattern(pattern, m_choice->itemText(index))) {
            m_choice->setCurrentIndex(index);
            showChosen();
        }
    }
}

void FilePreview::showChosen() {
    m_text->setPlainText(m_choice->currentIndex() < 0 ? QString()
                                                      : readableText(m_files[m_choice->currentIndex()].bytes));
}

} // namespace steelyard
