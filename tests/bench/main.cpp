#include <benchmark/benchmark.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("SteelyardBench");
    const QTemporaryDir home;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QSettings().setValue("projectsFolder", home.filePath("projects"));
    QSettings().setValue("layout/grid/items", true);
    QSettings().setValue("tourSeen", true);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
