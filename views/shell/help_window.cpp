#include "views/shell/help_window.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/catalogue/reference.h"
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

/// The list of pages, the margins and the scroll bar.
constexpr int roomBesidePicture = 335;

/// Of a page or a picture.
QString helpFileOf(const QString& page) {
    const QString translated = ":/docs/" + Tr::tr("en") + u'/' + page;
    return QFileInfo::exists(translated) ? translated : ":/docs/" + page;
}

QString helpText(const QString& page) {
    if (page.startsWith(u"reference/"))
        return referencePage(QFileInfo(page).baseName());
    const Result<QByteArray> bytes = readFile(helpFileOf(page));
    return bytes ? QString::fromUtf8(*bytes) : QString();
}

/// What a link on a page leads to, as a path under docs/ with no language in it.
QString helpTarget(const QString& page, const QString& link) {
    const QString file = QDir::cleanPath(QFileInfo(helpFileOf(page)).path() + u'/' + link);
    return file.section(":/docs/", 1).remove(QRegularExpression(u'^' + Tr::tr("en") + u'/'));
}

struct HelpEntry {
    QString title;
    QString page; ///< Empty for a heading.
};

std::vector<HelpEntry> helpContents() {
    static const QString contents = QStringLiteral("contents.md");
    std::vector<HelpEntry> entries;
    for (const QRegularExpressionMatch& line :
         QRegularExpression(R"(^(?:## (.+)|- \[(.+?)\]\((.+?)\)))", QRegularExpression::MultilineOption)
             .globalMatch(helpText(contents)))
        entries.push_back(line.hasCaptured(1) ? HelpEntry{line.captured(1)}
                                              : HelpEntry{line.captured(2), helpTarget(contents, line.captured(3))});
    return entries;
}

/// With the pictures' own paths, and with no links to the pages that are for developers.
QString shownText(const QString& page) {
    QString text = helpText(page);
    const QRegularExpression link(R"((!?)\[([^\]]*)\]\((?!https:|#)([^)#]+)[^)]*\))");
    QList<QRegularExpressionMatch> links;
    for (const QRegularExpressionMatch& found : link.globalMatch(text))
        links.prepend(found);
    for (const QRegularExpressionMatch& found : links) {
        const QString target = helpTarget(page, found.captured(3));
        if (!found.captured(1).isEmpty())
            text.replace(found.capturedStart(3), found.capturedLength(3), target);
        else if (!target.startsWith(u"reference/") && !QFileInfo(helpFileOf(target)).isFile())
            text.replace(found.capturedStart(), found.capturedLength(), found.captured(2));
    }
    return text;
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
        QImage picture(helpFileOf(name.path()));
        if (type != QTextDocument::ImageResource || picture.isNull())
            return {};
        picture = picture.scaledToWidth(
            static_cast<int>(std::clamp(window()->width() - roomBesidePicture, 200, std::max(200, picture.width())) *
                             devicePixelRatioF()),
            Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

} // namespace

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_pages(new QListWidget), m_text(new PageBrowser) {
    setWindowTitle(Tr::tr("Manual"));
    resize(QSize(1100, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));
    m_search->setPlaceholderText(Tr::tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName(Tr::tr("Pages"));
    m_pages->setWordWrap(true);
    m_search->setFixedWidth(250);
    m_pages->setFixedWidth(250);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
    const bool isSearching = !m_search->text().isEmpty();
    for (const auto& [title, page] : helpContents()) {
        if (isSearching && (page.isEmpty() || !helpText(page).contains(m_search->text(), Qt::CaseInsensitive)))
            continue;
        auto* item = new QListWidgetItem(page.isEmpty() ? title.toUpper() : title, m_pages);
        item->setData(Qt::UserRole, page);
        if (page.isEmpty()) {
            QFont heading = captionFont(font());
            heading.setBold(true);
            item->setFont(heading);
            item->setFlags({});
            item->setTextAlignment(Qt::AlignBottom);
            item->setSizeHint({0, fontMetrics().height() + (m_pages->count() > 1 ? 14 : 4)});
        }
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
    m_page = page;
    m_text->setMarkdown(shownText(page));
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
            format.setBorderBrush(hairlineColour());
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
    if (!link.path().isEmpty())
        showPage(helpTarget(m_page, link.path()));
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
