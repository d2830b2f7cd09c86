#include "model/export/code_export.h"

#include "model/base/json.h"
#include "model/code/languages/languages.h"
#include "model/export/table_classes.h"

#include <QDir>

namespace steelyard {
namespace {

/// A case a line, so that a change shows well in a diff.
QByteArray casesAsJson(const code::SourceWriter& writer, const std::vector<code::FunctionCases>& all) {
    const auto json = [](const Data& value) { return toJson(value, JsonLayout::Compact); };
    QByteArrayList functions;
    for (const auto& [function, cases] : all) {
        Data::List parameters;
        for (const code::Variable* parameter : function->parameters)
            parameters.emplace_back(parameter->name);
        QByteArrayList lines;
        for (const code::Case& each : cases) {
            Data::Map entry;
            entry.emplace_back("arguments", each.arguments);
            if (!each.context.map().empty())
                entry.emplace_back("context", each.context);
            if (!each.rolls.empty())
                entry.emplace_back("rolls", each.rolls);
            entry.emplace_back("result", each.result);
            lines << "    " + json(entry);
        }
        const Data head = Data::Map{{"name", QString(writer.nameOf(*function)).remove(u'@')},
                                    {"from", function->origin.text()},
                                    {"parameters", parameters},
                                    {"tolerance", Data::fromNumber(code::toleranceOf(*function))}};
        functions << "  " + json(head).chopped(1) + ",\"cases\":[\n" + lines.join(",\n") + "\n  ]}";
    }
    return "{\"about\":" + json(code::writtenMark) + ",\"functions\":[\n" + functions.join(",\n") + "\n]}\n";
}

/// The game's own code must never be taken for an earlier export.
Result<void> add(PreparedExport& prepared, const QString& path, const QByteArray& bytes) {
    constexpr qsizetype firstLine = 60;
    if (QFileInfo(path).isFile()) {
        const Result<QByteArray> old = readFile(path);
        if (!old)
            return old.error();
        if (!old->trimmed().isEmpty() && !old->left(firstLine).contains(code::writtenMark.toUtf8()))
            return fileFailure(path,
                               Tr::tr("Steelyard did not write this file; move it, or give the rules another name"));
        prepared.onDisk[path] = *old;
    }
    // git may have given the file Windows line ends, which is no change.
    const bool hasCrLf = prepared.onDisk.contains(path) && prepared.onDisk[path].contains("\r\n");
    prepared.files.push_back({path, hasCrLf ? QByteArray(bytes).replace("\n", "\r\n") : bytes});
    return {};
}

} // namespace

Result<PreparedExport> prepareCode(Evaluator& evaluator, const Snapshot& snapshot, const ExportFormat& format,
                                   const QString& path) {
    const code::Language& language = *format.language();
    const QFileInfo file(path);
    const auto beside = [&](const QString& ending) {
        return path.chopped(file.fileName().size()) + file.completeBaseName() + ending;
    };
    PreparedExport prepared;
    const Result<std::vector<FileContent>> files = catching([&] {
        code::RuleBook book(snapshot, language.abilities, evaluator.execution().stop);
        for (const code::LeftOut& each : book.leftOut())
            prepared.warnings << Tr::tr("%1 is left out: %2").arg(each.place.text(), each.cause);
        if (book.functions().empty() && book.leftOut().empty())
            prepared.warnings << Tr::tr(
                "the project has no formulas, curves or stats yet, so the code has no functions");
        std::vector<code::FunctionCases> cases;
        for (const code::Function* function : book.functions()) {
            if (std::vector<code::Case> own = code::casesOf(book.library(), *function); !own.empty())
                cases.push_back({function, std::move(own)});
            else if (function->oracle)
                prepared.warnings << Tr::tr(
                                         "%1 is written but not tested, since no input that was tried gives a result")
                                         .arg(function->origin.text());
        }
        const std::unique_ptr<code::SourceWriter> writer = language.writer(book, file.fileName());
        const QString test = beside(language.selfTestEnding + language.suffix);
        std::vector<FileContent> all{{path, writer->rules().toUtf8()}};
        all.push_back({test, writer->selfTest(cases, QFileInfo(test).fileName()).toUtf8()});
        all.push_back({beside(language.casesEnding + ".json"), casesAsJson(*writer, cases)});
        if (&language != &code::cSharp())
            return all;
        // A cell that no rule reads must not hold the rules back.
        const QString tables = beside("Tables.cs");
        const QString name = QFileInfo(tables).fileName();
        if (const Result<QString> classes = catching([&] { return tableClasses(evaluator, snapshot, name); }))
            all.push_back({tables, classes->toUtf8()});
        else
            prepared.warnings.prepend(
                Tr::tr("%1 is not written, since the tables cannot be exported: %2").arg(name, classes.error().text()));
        // The game still needs the classes that it has.
        if (all.back().path != tables && QFileInfo(tables).isFile())
            all.push_back({tables, orThrow(readFile(tables)).replace("\r\n", "\n")});
        return all;
    });
    if (!files)
        return files.error();
    for (const FileContent& each : *files) {
        if (const Result<void> status = add(prepared, each.path, each.bytes); !status)
            return status.error();
    }
    prepared.warnings.removeDuplicates();
    return prepared;
}

Result<QString> codeFileOf(const Profile& profile) {
    const ExportFormat& format = *profile.dialect.format;
    QString name = profile.codeFile.isEmpty() ? usualCodeFileName(format) : profile.codeFile;
    if (!name.endsWith(format.traits.suffix, Qt::CaseInsensitive))
        name += format.traits.suffix;
    const auto isAllowed = [](const QString& it) { return isPortableFileName(it) && !it.startsWith(u'.'); };
    if (!std::ranges::all_of(name.replace(u'\\', u'/').split(u'/'), isAllowed))
        return Failure{profile.place.text() + ": " +
                       Tr::tr("\"%1\" cannot be the name of a file inside the export's folder").arg(name)};
    return name;
}

QString usualCodeFileName(const ExportFormat& format) {
    return (format.language() == &code::cSharp() ? "Rules" : "rules") + format.traits.suffix;
}

} // namespace steelyard
