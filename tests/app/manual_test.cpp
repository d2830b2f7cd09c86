#include "model/catalogue/reference.h"
#include "tests/app/program.h"

#include <QRegularExpression>

namespace steelyard::test {
namespace {

QString pageText(const QString& page) {
    return QString::fromUtf8(bytesOf(sourcePath(page)));
}

QStringList manualPages() {
    QStringList pages;
    for (const QString folder : {"docs/", "docs/ru/", "docs/guide/", "docs/ru/guide/", "docs/reference/"}) {
        for (const QString& name : QDir(sourcePath(folder)).entryList({"*.md"}))
            pages << folder + name;
    }
    return pages;
}

TEST(Manual, TheCommandsOfEachPageRunInOrder) {
    int blocks = 0;
    for (const QString& page : manualPages()) {
        const Scratch scratch;
        QString script =
            "export HOME=$PWD GIT_{AUTHOR,COMMITTER}_NAME=A GIT_{AUTHOR,COMMITTER}_EMAIL=a@example.invalid\n";
        for (const auto& block : QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                                     .globalMatch(pageText(page))) {
            script += block.captured(1);
            ++blocks;
        }
        shell(script, scratch / "");
    }
    EXPECT_GT(blocks, 10);
}

TEST(Manual, EachLinkLeadsSomewhereAndEachPageIsInTheContents) {
    for (const QString& page : manualPages() + QStringList{"README.md"}) {
        EXPECT_TRUE(page.count(u'/') != 1 || pageText("README.md").contains("](" + page + ") |")) << page.toStdString();
        for (const auto& link :
             QRegularExpression(R"(\]\((?!https:)([^)#]*)#?([^)]*)\))").globalMatch(pageText(page))) {
            const QString target = link.captured(1).isEmpty() ? page : QFileInfo(page).path() + u'/' + link.captured(1);
            ASSERT_TRUE(QFileInfo::exists(sourcePath(target))) << (page + link.captured()).toStdString();
            const QString headings = link.captured(2).isEmpty()
                                         ? "#-\n"
                                         : pageText(target).toLower().remove(u'\'').remove(u',').replace(u' ', u'-');
            EXPECT_TRUE(headings.contains("#-" + link.captured(2) + u'\n')) << (page + link.captured()).toStdString();
        }
    }
}

TEST(Manual, TheReferenceIsWhatTheDeclarationsGive) {
    for (const QString& page : referencePages())
        EXPECT_TRUE(pageText("docs/reference/" + page + ".md") == referencePage(page)) << "run scripts/manual";
}

TEST(Manual, EachTaskPageHasAPictureAndARussianTwin) {
    const QStringList pages = QDir(sourcePath("docs/guide")).entryList({"*.md"});
    EXPECT_GT(pages.size(), 10);
    for (const QString& page : pages) {
        for (const QString folder : {"docs/", "docs/ru/"}) {
            EXPECT_TRUE(mentions(pageText(folder + "guide/" + page), "](../images/"));
            EXPECT_TRUE(mentions(pageText(folder + "contents.md"), "](guide/" + page + u')'));
        }
    }
}

} // namespace
} // namespace steelyard::test
