#include <gtest/gtest.h>

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform warns of each thing that it cannot do.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("SteelyardTests");
    return RUN_ALL_TESTS();
}
