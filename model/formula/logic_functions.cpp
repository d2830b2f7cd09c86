#include "model/base/tr.h"
#include "model/formula/aggregates.h"
#include "model/formula/sheet_values.h"

#include <QCryptographicHash>

namespace steelyard {
namespace {

Term compileSame(Compiler& compiler, Arguments arguments) {
    const Term left = compiler.value(arguments[0]);
    return sheetEquals(compiler, left, compiler.value(arguments[1]));
}

Term compileCompare(Compiler& compiler, Arguments arguments) {
    const Value left = fixedValue(compiler, arguments[0]);
    const std::weak_ordering order = sheetOrder(left, fixedValue(compiler, arguments[1]));
    return static_cast<double>(int{order > 0} - int{order < 0});
}

/// A condition as SUMIF takes it: a value, or a text such as ">=5", "<>Fire" or "Iron*".
class Criterion {
public:
    explicit Criterion(const Value& given) : m_wanted(given.isEmpty() ? Value(0.0) : given) {
        static constexpr std::array<std::pair<QStringView, Op>, 6> signs{{{u"<>", Op::NotEqual},
                                                                          {u"<=", Op::LessOrEqual},
                                                                          {u">=", Op::GreaterOrEqual},
                                                                          {u"<", Op::Less},
                                                                          {u">", Op::Greater},
                                                                          {u"=", Op::Equal}}};
        if (!given.isText())
            return;
        QString text = given.text();
        const auto* const sign = std::ranges::find_if(signs, [&](const auto& it) { return text.startsWith(it.first); });
        if (sign != signs.end()) {
            m_op = sign->second;
            m_hasSign = true;
            text.remove(0, sign->first.size());
        }
        m_wanted = text;
        if (const std::optional<double> number = sheetNumber(text))
            m_wanted = *number;
        else if (text.compare(u"true", Qt::CaseInsensitive) == 0 || text.compare(u"false", Qt::CaseInsensitive) == 0)
            m_wanted = text.size() == 4;
    }

    bool holdsFor(const Value& value) const {
        if (m_op == Op::Equal || m_op == Op::NotEqual)
            return isEqual(value) == (m_op == Op::Equal);
        const std::weak_ordering order = sheetOrder(value, m_wanted);
        return areOfOneKind(value, m_wanted) && applyArithmetic(m_op, int{order > 0}, int{order < 0}) != 0;
    }

private:
    bool isEqual(const Value& value) const {
        if (m_wanted.isText() && m_wanted.text().isEmpty())
            return value.isEmpty() || (!m_hasSign && value.isText() && value.text().isEmpty());
        if (value.isText() && m_wanted.isNumeric() && !m_wanted.isBoolean() && m_op == Op::Equal)
            return sheetNumber(value.text()) == m_wanted.number();
        if (!areOfOneKind(value, m_wanted))
            return false;
        if (m_wanted.isText() && hasWildcards(m_wanted.text()))
            return sheetText(value).contains(wildcardPattern(m_wanted.text(), true));
        return sheetOrder(value, m_wanted) == 0;
    }

    Value m_wanted;
    Op m_op = Op::Equal;
    bool m_hasSign = false;
};

Term compileMatches(Compiler& compiler, Arguments arguments) {
    const Value value = fixedValue(compiler, arguments[0]);
    return Criterion(fixedValue(compiler, arguments[1])).holdsFor(value);
}

Term compileChoose(Compiler& compiler, Arguments arguments) {
    const Term position = compiler.apply(Op::Trunc, compiler.apply(Op::Tidy, compiler.number(arguments[0])));
    const int count = static_cast<int>(arguments.size()) - 1;
    return compiler.select(
        count, [&](int i) { return compiler.apply(Op::Equal, position, i + 1.0); },
        [&](int i) {
            if (i == count)
                compiler.fail(Tr::tr("the number must be from 1 to %1").arg(count), ErrorKind::BadValue);
            return compiler.value(arguments[i + 1]);
        });
}

/// A run cannot be stopped and sent another way, so only what is known beforehand can be tried.
Result<Term> tried(Compiler& compiler, const Node& node) {
    const int start = compiler.here();
    Result<Term> result = compiler.attempt([&] { return compiler.value(node); });
    if (compiler.here() != start)
        compiler.fail(Tr::tr("%1 must stay the same through a simulation").arg(compiler.textOf(node)));
    return result;
}

Builtin fallback(const char* name, bool onlyIfMissing) {
    return {name, "x, fallback", 2, 2, BuiltinFamily::Choice, [=](Compiler& compiler, Arguments arguments) {
                Result<Term> result = tried(compiler, arguments[0]);
                if (!result && (!onlyIfMissing || result.error().kind == ErrorKind::NotFound))
                    return compiler.value(arguments[1]);
                return orThrow(std::move(result));
            }};
}

Builtin question(const char* name, bool (*holds)(const Result<Term>&)) {
    return {name, "x", 1, 1, BuiltinFamily::Plain, [holds](Compiler& compiler, Arguments arguments) {
                return Term(holds(tried(compiler, arguments[0])));
            }};
}

Term compileError(Compiler& compiler, Arguments arguments) {
    const QString text = fixedValue(compiler, arguments[0]).text();
    compiler.fail(text, text == u"#N/A" ? ErrorKind::NotFound : ErrorKind::BadValue);
}

Term compileUntranslated(Compiler& compiler, Arguments arguments) {
    compiler.fail(Tr::tr("the workbook's formula was not translated for \"%1\"; save it with that value in a "
                         "spreadsheet program, and refresh")
                      .arg(sheetText(fixedValue(compiler, arguments[0]))),
                  ErrorKind::Outdated);
}

QString fingerprintOf(Compiler& compiler, Arguments arguments) {
    constexpr qsizetype length = 4;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        std::vector<Term> entries;
        const auto read = [&] {
            entries = entriesOf(compiler, arguments.subspan(i, 1));
            return Term();
        };
        if (!compiler.attempt(read))
            entries = {QStringLiteral("#")};
        for (const Term& entry : entries)
            hash.addData((entry.known() ? sheetText(*entry.known()) : QString()).toUtf8() + '\n');
    }
    return QString::fromLatin1(hash.result().left(length).toHex());
}

Term compileFrozen(Compiler& compiler, Arguments arguments) {
    if (arguments.size() > 3 &&
        fixedValue(compiler, arguments[2]).text() != fingerprintOf(compiler, arguments.subspan(3)))
        compiler.fail(Tr::tr("this is the value that the workbook saved for %1, but what that reads has changed. "
                             "Export, save the workbook in a spreadsheet program, and refresh; or write a formula here")
                          .arg(fixedValue(compiler, arguments[1]).text().left(80)),
                      ErrorKind::Outdated);
    return compiler.value(arguments[0]);
}

} // namespace

std::vector<Builtin> logicFunctions() {
    using enum BuiltinFamily;
    using Tried = const Result<Term>&;
    return {
        {"same", "a, b", 2, 2, Plain, compileSame},
        {"compare", "a, b", 2, 2, Plain, compileCompare},
        {"matches", R"(x, ">=5")", 2, 2, Plain, compileMatches},
        {"choose", "number, first, second, …", 2, anyNumber, Plain, compileChoose},
        fallback("if_error", false),
        fallback("if_missing", true),
        question("is_error", [](Tried it) { return !it; }),
        question("is_missing", [](Tried it) { return !it && it.error().kind == ErrorKind::NotFound; }),
        question("is_number", [](Tried it) { return it && it->isNumeric() && !it->isBoolean(); }),
        question("is_text", [](Tried it) { return it && it->isText(); }),
        {"error", "message", 1, 1, Plain, compileError},
        {"untranslated", "x", 1, 1, Plain, compileUntranslated},
        {"fingerprint", "a, b, …", 1, anyNumber, Aggregate,
         [](Compiler& compiler, Arguments arguments) { return Term(fingerprintOf(compiler, arguments)); }},
        {"frozen", "value, formula, [fingerprint, a, b, …]", 2, anyNumber, Aggregate, compileFrozen},
    };
}

} // namespace steelyard
