#include "views/exchange/file_preview.h"

#include "model/base/tr.h"
#include "model/export/text_pattern.h"
#include "views/exchange/diff_view.h"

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
    const bool isPacked = bytes.startsWith("SQLite format") || bytes.startsWith("PK\x03\x04");
    if (isPacked && bytes.size() > 5 * shownBytes)
        return Tr::tr("This is not a text file. Its size is %1.").arg(QLocale().formattedDataSize(bytes.size()));
    const QString text = readableLines(isPacked ? bytes : bytes.left(4 * shownBytes)).join(u'\n');
    return text.size() > shownBytes ? text.left(shownBytes) + u'…' : text + u'\n';
}

} // namespace

FilePreview::FilePreview(QWidget* parent)
    : QWidget(parent), m_choice(new QComboBox), m_text(new QPlainTextEdit), m_diff(new DiffView) {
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
    column->addWidget(m_diff);
    m_diff->hide();
    connect(m_choice, &QComboBox::activated, this, &FilePreview::showChosen);
}

void FilePreview::showFiles(std::vector<FileContent> files, const QString& folder, const std::vector<FileDiff>& diffs,
                            const QStringList& edits) {
    constexpr std::size_t mostListed = 1000;
    const QString chosen = m_choice->currentText();
    const int scrolled = m_text->verticalScrollBar()->value();
    m_files = std::move(files);
    m_files.resize(std::min(m_files.size(), mostListed));
    const bool hadDiffs = m_choice->findData(-1) >= 0;
    m_choice->clear();
    // A diff of nothing but new files would only repeat them.
    if (std::ranges::any_of(diffs, [](const FileDiff& it) { return it.kind != FileDiff::Kind::New; })) {
        m_choice->addItem(Tr::tr("What the export changes"), -1);
        m_diff->showDiffs(diffs, folder, edits);
    }
    for (int index = 0; index < std::ssize(m_files); ++index)
        m_choice->addItem(QDir(folder).relativeFilePath(m_files[index].path), index);
    const bool hasNewDiffs = !hadDiffs && m_choice->findData(-1) >= 0;
    m_choice->setCurrentIndex(hasNewDiffs ? 0 : std::max(0, m_choice->findText(chosen)));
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
    const int index = m_choice->currentIndex() < 0 ? -1 : m_choice->currentData().toInt();
    const bool showsDiffs = index < 0 && m_choice->count() > 0;
    m_text->setPlainText(index < 0 ? QString() : readableText(m_files[index].bytes));
    m_text->setVisible(!showsDiffs);
    m_diff->setVisible(showsDiffs);
}

} // namespace steelyard
