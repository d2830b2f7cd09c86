#pragma once

#include <QWidget>

namespace steelyard {

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const QStringList& recentProjects, QWidget* parent = nullptr);

signals:
    void newRequested();
    void spreadsheetRequested();
    void gameRequested();
    void importRequested();
    void browseRequested();
    /// A recent project, or a sample.
    void openRequested(const QString& location);
};

} // namespace steelyard
