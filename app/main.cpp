#include "app/commands/commands.h"
#include "app/window/language.h"
#include "app/window/main_window.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QIcon>
#include <QScopeGuard>

#include <clocale>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace steelyard;

namespace {

void nameApplication() {
    QCoreApplication::setOrganizationName("Steelyard");
    QCoreApplication::setApplicationName("Steelyard");
    QCoreApplication::setApplicationVersion(STEELYARD_VERSION);
}

/// Qt takes on the system's locale, under which C libraries would write 1,5 into files.
void keepDecimalPoint() {
    std::setlocale(LC_NUMERIC, "C");
}

/// Commands print UTF-8. A Windows console is told so until the guard ends, since it outlives the program.
[[nodiscard]] auto useUnicodeConsole() {
#ifdef Q_OS_WIN
    const UINT former = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    return qScopeGuard([former] { SetConsoleOutputCP(former); });
#else
    return qScopeGuard([] {});
#endif
}

constexpr bool needsDisplayServer() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return true;
#else
    return false;
#endif
}

bool hasDisplay() {
    return !needsDisplayServer() || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// The arguments in Unicode, before Qt takes out those that it thinks are its own.
QStringList readArguments(int argc, char** argv) {
    const QCoreApplication probe(argc, argv);
    return QCoreApplication::arguments().mid(1);
}

int runWithoutWindow(char** argv, const QStringList& arguments) {
    int argc = 1;
    const bool draws = !arguments.isEmpty() && commandDraws(arguments.front());
    if (draws && needsDisplayServer()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "*.warning=false");
    }
    const auto application =
        draws ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    keepDecimalPoint();
    const auto console = useUnicodeConsole();
    Translation translation;
    translation.use(systemLanguage());
    if (arguments.isEmpty() || !isCommandLine(arguments.front())) {
        printError("steelyard: " + Tr::tr("there is no display to open the window on") + u'\n' +
                   Tr::tr("See: %1 --help").arg("steelyard"));
        return static_cast<int>(ExitStatus::BadInput);
    }
    return static_cast<int>(runCommandLine(arguments));
}

} // namespace

int main(int argc, char** argv) {
    nameApplication();
    const QStringList arguments = readArguments(argc, argv);
    if ((!arguments.isEmpty() && isCommandLine(arguments.front())) || !hasDisplay())
        return runWithoutWindow(argv, arguments);

    const QApplication application(argc, argv);
    keepDecimalPoint();
    QApplication::setWindowIcon(QIcon(":/icons/app.svg"));
    MainWindow window;
    window.show();
    if (!arguments.isEmpty())
        window.open(arguments.front());
    return QApplication::exec();
}
