#include "views/shell/help_window.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include "views/kit/look.h"
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace steelyard {
namespace {

constexpr int pictureWidth = 700;

QString helpFileOf(const QString& page) {
    const QString translated = ":/docs/" + Tr::tr("en") + u'/' + page;
    return QFileInfo::exists(translated) ? translated : ":/docs/" + page;
}

QString helpText(const QString& page) {
    const Result<QByteArray> bytes = readFile(helpFileOf(page));
    return bytes ? QString::fromUtf8(*bytes) : QString();
}

/// Those that the README's table lists, in its order.
QStringList helpPages() {
    QStringList pages;
    for (const QRegularExpressionMatch& link :
         QRegularExpression(R"(\| \[.+\]\(docs/([\w-]+\.md)\))").globalMatch(helpText("README.md")))
        pages << link.captured(1);
    pages.removeDuplicates();
    return pages;
}

/// As a link to it spells a heading.
QString anchorOf(const QString& heading) {
    return heading.toLower()
        .remove(QRegularExpression(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption))
        .replace(u' ', u'-');
}

/// Qt scales a picture roughly when it paints it, so each is scaled well beforehand.
class PageBrowser final : public QTextBrowser {
    QVariant loadResource(int type, const QUrl& name) override {
        QImage picture(":/docs/" + name.path().remove("../"));
        if (type != QTextDocument::ImageResource || picture.isNull())
            return {};
        picture = picture.scaledToWidth(static_cast<int>(std::min(picture.width(), pictureWidth) * devicePixelRatioF()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

} // namespace

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_pages(new QListWidget), m_text(new PageBrowser) {
    setWindowTitle(Tr::tr("Manual"));
    resize(QSize(1020, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));
    m_search->setPlaceholderText(Tr::tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName(Tr::tr("Pages"));
    m_pages->setWordWrap(true);
    m_search->setFixedWidth(230);
    m_pages->setFixedWidth(230);
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(14);
    auto* side = new QVBoxLayout;
    side->addWidget(m_search);
    side->addWidget(m_pages, 1);
    auto* row = new QHBoxLayout(this);
    row->addLayout(side);
    row->addWidget(m_text, 1);

    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::listPages);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_text->find(m_search->text()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            showPage(item->data(Qt::UserRole).toString());
    });
    listPages();
}

void HelpWindow::listPages() {
    m_pages->clear();
    for (const QString& page : helpPages()) {
        if (const QString text = helpText(page); text.contains(m_search->text(), Qt::CaseInsensitive))
            (new QListWidgetItem(text.section(u'\n', 0, 0).mid(2), m_pages))->setData(Qt::UserRole, page);
    }
    if (!m_search->text().isEmpty())
        m_pages->setCurrentRow(0);
}

void HelpWindow::showPage(const QString& page) {
    const QSignalBlocker quiet(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == page)
            m_pages->setCurrentRow(row);
    }
    m_text->setMarkdown(helpText(page));
    dressPage();
    m_text->moveCursor(QTextCursor::Start);
    if (!m_search->text().isEmpty())
        m_text->find(m_search->text());
}

/// Qt's Markdown has no room around headings, and cramped tables.
void HelpWindow::dressPage() {
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(20);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : m_text->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

void HelpWindow::follow(const QUrl& link) {
    if (link.scheme() == u"https") {
        QDesktopServices::openUrl(link);
        return;
    }
    if (const Result<QByteArray> example = readFile(":/docs/examples/" + link.fileName())) {
        const QString path =
            QFileDialog::getSaveFileName(this, Tr::tr("Save the example"), QDir::home().filePath(link.fileName()));
        if (const Result<void> status = path.isEmpty() ? Result<void>() : writeFiles({{path, *example}}); !status)
            showFailure(this, status.error().text());
        return;
    }
    if (!helpText(link.fileName()).isEmpty())
        showPage(link.fileName());
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
            m_text->moveCursor(QTextCursor::End);
            m_text->setTextCursor(QTextCursor(block));
        }
    }
}

void showHelp(QWidget* parent, const QString& page) {
    auto* window = parent->findChild<HelpWindow*>();
    if (!window)
        window = new HelpWindow(parent);
    window->showPage(page);
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace steelyard
