#pragma once

#include "tests/support/projects.h"

#include <QProcess>

namespace steelyard::test {

struct Finished {
    int status = 0;
    QString out;
    QString err;
};

/// Runs the built program, in English and with no display.
inline Finished launch(const QStringList& arguments, const QString& folder = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(STEELYARD_PROGRAM, arguments);
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// The output of a command that must succeed, without its last line break.
inline QString output(const QStringList& arguments) {
    const Finished run = launch(arguments);
    EXPECT_EQ(run.status, 0) << run.err.toStdString();
    return run.out.endsWith(u'\n') ? run.out.chopped(1) : run.out;
}

} // namespace steelyard::test
