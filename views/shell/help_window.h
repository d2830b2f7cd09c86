#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace steelyard {

/// The manual: the pages that docs/contents.md lists, as they are built into the program.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// `page` is a path under docs/, such as `guide/fights.md`. It comes in the program's language if there is such a
    /// page.
    void showPage(const QString& page);

private:
    void listPages();
    void follow(const QUrl& link);
    void dressPage();

    QString m_page;
    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
};

/// Opens the one help window of `parent`, or brings it to the front.
void showHelp(QWidget* parent, const QString& page);

} // namespace steelyard
