#include "tests/support/projects.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/checks/problems.h"
#include "model/project/builtin_ids.h"
#include "model/store/location.h"

void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

void steelyard::PrintTo(const Data& data, std::ostream* out) {
    *out << toJson(data, JsonLayout::Compact).toStdString();
}

namespace steelyard::test {

void must(const Result<void>& status) {
    if (!status)
        throw std::runtime_error(status.error().text().toStdString());
}

testing::AssertionResult mentions(const QString& text, const QString& part) {
    return testing::AssertionResult(text.contains(part)) << "the text is: " << text.toStdString();
}

Data json(const QString& text) {
    return must(parseJson(text.toUtf8()));
}

Path path(const QString& text) {
    return must(parsePath(text));
}

Snapshot sample(const QString& name) {
    return must(readProject(sampleLocation(name)));
}

Snapshot project(const QString& records, const Snapshot& base) {
    Snapshot snapshot = base;
    const Data tables = json(records);
    for (const auto& [table, entries] : tables.map()) {
        if (!snapshot.table(TableId(table)))
            throw std::runtime_error("no table " + table.toStdString());
        for (const auto& [id, fields] : entries.map())
            snapshot = snapshot.with({putRecord(*snapshot.table(TableId(table)), RecordId(id), fields)});
    }
    return snapshot;
}

Snapshot with(Snapshot snapshot, const QStringList& assignments) {
    for (const QString& assignment : assignments) {
        const auto [place, value] = must(parseAssignment(assignment));
        snapshot = must(setText(snapshot, place, value));
    }
    return snapshot;
}

testing::AssertionResult sameContent(const Snapshot& a, const Snapshot& b) {
    for (const RecordChange& change : diff(a, b)) {
        const bool onlyRenumbered =
            change.before && change.after && change.before->fields == change.after->fields &&
            (change.table == tables::definitions ||
             a.table(change.table)->positionOf(change.id()) == b.table(change.table)->positionOf(change.id()));
        const auto shown = [](const RecordPtr& it) { return toJson(it ? it->fields : Data(), JsonLayout::Compact); };
        if (!onlyRenumbered)
            return testing::AssertionFailure()
                   << Path{change.table, change.id()}.text().toStdString()
                   << " differs: " << shown(change.before).data() << ", " << shown(change.after).data();
    }
    return testing::AssertionSuccess();
}

QString text(const QString& formula, const Snapshot& snapshot) {
    const Result<Answer> answer = Evaluator().evaluate(snapshot, {formula});
    return answer ? answer->value.text() : "error: " + answer.error().text();
}

QString texts(const QString& formulas, const Snapshot& snapshot) {
    QStringList values;
    for (const QString& formula : formulas.split("; ")) {
        const Table* table = formula.contains(".*.") ? snapshot.table(TableId(formula.section(u'.', 0, 0))) : nullptr;
        if (!table)
            values << text(formula, snapshot);
        for (const RecordPtr& record : table ? table->records() : std::vector<RecordPtr>())
            values << text(Path{table->id(), record->id}.text() + formula.section(u'*', 1), snapshot);
    }
    return values.join(u' ');
}

double number(const QString& formula, const Snapshot& snapshot) {
    return must(Evaluator().evaluate(snapshot, {formula})).value.number();
}

QString problems(const Snapshot& snapshot) {
    QStringList lines;
    for (const Problem& problem : findProblems(snapshot))
        lines << problem.text();
    return lines.join(u'\n');
}

QString sourcePath(const QString& relative) {
    return STEELYARD_SOURCE_DIR "/" + relative;
}

QByteArray bytesOf(const QString& file) {
    return must(readFile(file));
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    must(writeFiles({{*this / name, bytes}}));
    return *this / name;
}

} // namespace steelyard::test
