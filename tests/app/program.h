#pragma once

#include "tests/support/patience.h"
#include "tests/support/projects.h"

#include <QDir>
#include <QProcess>

namespace steelyard::test {

struct Finished {
    int status = 0;
    QString out;
    QString err;
};

/// In English and with no display.
inline Finished runProgram(const QString& program, const QStringList& arguments, const QString& folder = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PATH", QFileInfo(STEELYARD_PROGRAM).path() + QDir::listSeparator() + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Runs the built program.
inline Finished launch(const QStringList& arguments, const QString& folder = {}) {
    return runProgram(STEELYARD_PROGRAM, arguments, folder);
}

/// The output of a shell script that must succeed, in which `steelyard` is the built program.
inline QString shell(const QString& script, const QString& folder) {
    const Finished run = runProgram("bash", {"-euo", "pipefail", "-c", script}, folder);
    EXPECT_EQ(run.status, 0) << (script + u'\n' + run.out + run.err).toStdString();
    return run.out.trimmed();
}

/// The output of a command that must succeed, without its last line break.
inline QString output(const QStringList& arguments) {
    const Finished run = launch(arguments);
    EXPECT_EQ(run.status, 0) << run.err.toStdString();
    return run.out.endsWith(u'\n') ? run.out.chopped(1) : run.out;
}

} // namespace steelyard::test
