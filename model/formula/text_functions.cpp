#include "model/base/number_format.h"
#include "model/base/tr.h"
#include "model/formula/aggregates.h"
#include "model/formula/parser.h"
#include "model/formula/sheet_values.h"

namespace steelyard {
namespace {

Term compileLower(Compiler& compiler, Arguments arguments) {
    return compiler.forEachChoice(compiler.value(arguments[0]), [&](const Term& term) -> Term {
        if (!term.known())
            compiler.fail(Tr::tr("text is needed here"), ErrorKind::BadValue);
        return term.known()->text().toLower();
    });
}

QString fixedText(Compiler& compiler, const Node& node) {
    const Term term = compiler.value(node);
    if (!term.known())
        compiler.fail(Tr::tr("text is needed here"), ErrorKind::BadValue);
    return term.known()->text();
}

Term compileConcat(Compiler& compiler, Arguments arguments) {
    QString text;
    for (const Node& argument : arguments) {
        text += fixedText(compiler, argument);
        if (text.size() > maxFormulaLength)
            compiler.fail(Tr::tr("the formula is too large to work out"), ErrorKind::Limit);
    }
    return text;
}

Term compileContains(Compiler& compiler, Arguments arguments) {
    return fixedText(compiler, arguments[0]).contains(fixedText(compiler, arguments[1]), Qt::CaseInsensitive);
}

/// The arguments of a function of text, read as a spreadsheet reads them.
struct TextCall {
    Compiler& compiler;
    Arguments arguments;

    QString text(std::size_t index) const { return sheetText(fixedValue(compiler, arguments[index])); }
    /// `usual` if it is left out.
    int count(std::size_t index, int least, int usual = 1) const {
        const int number = index < arguments.size() ? fixedInteger(compiler, arguments[index]) : usual;
        if (number < least)
            compiler.fail(Tr::tr("%1 must be at least %2").arg(compiler.textOf(arguments[index])).arg(least),
                          ErrorKind::BadValue);
        return number;
    }
    void checkLength(qint64 length) const {
        if (length > maxFormulaLength)
            compiler.fail(Tr::tr("the formula is too large to work out"), ErrorKind::Limit);
    }
    double found(qsizetype position) const {
        if (position < 0)
            compiler.fail(Tr::tr("\"%1\" is not in \"%2\"").arg(text(0), text(1).left(60)), ErrorKind::BadValue);
        return static_cast<double>(position + 1);
    }
};

Builtin ofText(const char* name, const char* parameters, int fewest, int most, Term (*work)(const TextCall&),
               BuiltinFamily family = BuiltinFamily::Plain) {
    return {name, parameters, fewest,
            most, family,     [work](Compiler& compiler, Arguments arguments) { return work({compiler, arguments}); }};
}

QString joined(const TextCall& call, Arguments values, const QString& separator) {
    QString text;
    bool isFirst = true;
    for (const Term& entry : entriesOf(call.compiler, values)) {
        if (!entry.known())
            call.compiler.fail(Tr::tr("text is needed here"), ErrorKind::BadValue);
        text += (std::exchange(isFirst, false) ? QString() : separator) + sheetText(*entry.known());
        call.checkLength(text.size());
    }
    return text;
}

Term titleCase(const TextCall& call) {
    QString text = call.text(0).toLower();
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (i == 0 || !text[i - 1].isLetter())
            text[i] = text[i].toUpper();
    }
    return text;
}

Term substituted(const TextCall& call) {
    QString text = call.text(0);
    const QString old = call.text(1);
    const QString fresh = call.text(2);
    if (old.isEmpty())
        return text;
    call.checkLength(text.size() + text.count(old) * fresh.size());
    if (call.arguments.size() == 3)
        return text.replace(old, fresh);
    qsizetype at = text.indexOf(old);
    for (int skipped = call.count(3, 1) - 1; skipped > 0 && at >= 0; --skipped)
        at = text.indexOf(old, at + old.size());
    return at < 0 ? text : text.replace(at, old.size(), fresh);
}

Term repeated(const TextCall& call) {
    const QString text = call.text(0);
    const int times = call.count(1, 0);
    call.checkLength(text.size() * qint64{times});
    return text.repeated(times);
}

Term formatted(const TextCall& call) {
    const Value value = fixedValue(call.compiler, call.arguments[0]);
    if (value.isBoolean() || (value.isText() && !sheetNumber(value.text())) || value.object())
        return sheetText(value);
    return formattedNumber(sheetNumber(sheetText(value)).value_or(0), call.text(1));
}

Term compileNumber(Compiler& compiler, Arguments arguments) {
    return compiler.forEachChoice(compiler.value(arguments[0]), [&](const Term& term) {
        if (term.isBlank())
            return term;
        const std::optional<double> spelled =
            term.isText() || term.object() ? sheetNumber(term.known()->text()) : std::nullopt;
        return spelled ? Term(*spelled)
                       : compiler.apply(Op::Add, compiler.toNumber(term, compiler.textOf(arguments[0])), 0.0);
    });
}

/// Of a record, or of one entry of a list of them. Where there is none, a blank.
Term compileTitle(Compiler& compiler, Arguments arguments) {
    Term record = fixedValue(compiler, arguments[0]);
    if (arguments.size() == 2) {
        const std::vector<Term> entries = compiler.elements(record);
        const int position = fixedInteger(compiler, arguments[1]);
        record = position >= 1 && position <= std::ssize(entries) ? entries[position - 1] : Term();
    }
    return record.known() && !record.isEmpty() ? Value(sheetText(*record.known())) : Value::blank();
}

} // namespace

std::vector<Builtin> textFunctions() {
    using enum BuiltinFamily;
    using Call = const TextCall&;
    return {
        {"lower", "text", 1, 1, Plain, compileLower},
        {"concat", "a, b, …", 1, anyNumber, Plain, compileConcat},
        {"contains", "text, part", 2, 2, Plain, compileContains},
        {"number", "text", 1, 1, Plain, compileNumber},
        {"title", "record, [position]", 1, 2, Plain, compileTitle},
        ofText(
            "join", "a, b, …", 1, anyNumber, [](Call it) -> Term { return joined(it, it.arguments, {}); }, Aggregate),
        ofText(
            "join_with", "separator, a, b, …", 2, anyNumber,
            [](Call it) -> Term { return joined(it, it.arguments.subspan(1), it.text(0)); }, Aggregate),
        ofText("upper", "text", 1, 1, [](Call it) -> Term { return it.text(0).toUpper(); }),
        ofText("proper", "text", 1, 1, titleCase),
        ofText("trim", "text", 1, 1,
               [](Call it) -> Term { return it.text(0).split(u' ', Qt::SkipEmptyParts).join(u' '); }),
        ofText("length", "text", 1, 1, [](Call it) -> Term { return static_cast<double>(it.text(0).size()); }),
        ofText("left", "text, [count]", 1, 2, [](Call it) -> Term { return it.text(0).left(it.count(1, 0)); }),
        ofText("right", "text, [count]", 1, 2, [](Call it) -> Term { return it.text(0).right(it.count(1, 0)); }),
        ofText("mid", "text, start, count", 3, 3,
               [](Call it) -> Term { return it.text(0).mid(it.count(1, 1) - 1, it.count(2, 0)); }),
        ofText("find", "part, text, [start]", 2, 3,
               [](Call it) -> Term { return it.found(it.text(1).indexOf(it.text(0), it.count(2, 1) - 1)); }),
        ofText("search", "pattern, text, [start]", 2, 3,
               [](Call it) -> Term {
                   return it.found(it.text(1).indexOf(wildcardPattern(it.text(0), false), it.count(2, 1) - 1));
               }),
        ofText("substitute", "text, old, new, [which]", 3, 4, substituted),
        ofText("repeat", "text, times", 2, 2, repeated),
        ofText("letter", "code", 1, 1,
               [](Call it) -> Term { return QString(QChar(static_cast<char16_t>(it.count(0, 1)))); }),
        ofText("format", R"(x, "0.0%")", 2, 2, formatted),
    };
}

} // namespace steelyard
