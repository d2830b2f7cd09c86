#include "model/balance/junit.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace steelyard {
namespace {

struct TestCase {
    QString group;
    QString name;
    Verdict verdict = Verdict::Pass;
    QString message;
};

QString fitForXml(QString text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.replace(forbidden, " ");
}

} // namespace

QByteArray toJUnit(const std::vector<Problem>& problems, const std::vector<GoalResult>& goals) {
    std::vector<TestCase> cases;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error)
            cases.push_back({"validation", problem.place.text(), Verdict::Fail, problem.message});
    }
    if (cases.empty())
        cases.push_back({"validation", "project"});
    for (const GoalResult& result : goals) {
        for (const CheckResult& check : result.checks)
            cases.push_back({result.goal.place.text(),
                             result.goal.title + (check.label.isEmpty() ? QString() : ": " + check.label),
                             check.verdict, result.describe(check)});
    }
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "Steelyard");
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(std::ranges::count(cases, Verdict::Fail, &TestCase::verdict)));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", QString::number(std::ranges::count(cases, Verdict::TooClose, &TestCase::verdict)));
    for (const TestCase& test : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", fitForXml(test.group));
        xml.writeAttribute("name", fitForXml(test.name));
        if (test.verdict != Verdict::Pass) {
            xml.writeEmptyElement(test.verdict == Verdict::Fail ? "failure" : "skipped");
            xml.writeAttribute("message", fitForXml(test.message));
        } else if (!test.message.isEmpty()) {
            xml.writeTextElement("system-out", fitForXml(test.message));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace steelyard
