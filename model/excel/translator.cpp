#include "model/excel/translator.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/formula/parser.h"
#include "model/formula/sheet_values.h"

#include <QScopeGuard>

#include <ranges>

namespace steelyard {
namespace {

Phrase errorPhrase(const QString& code) {
    return Phrase::call("error", {quotedText(code)}, ValueKind::Error);
}

/// Excel compares numbers by their first 15 digits.
QString comparedNumber(const Phrase& number) {
    return number.may(ValueKind::Noisy) ? "tidy(" + number.text + u')' : number.within(Binds::Sum);
}

/// Such as "" or "-": letter case cannot matter, and it spells no number.
bool isPlainMark(const Phrase& phrase) {
    return phrase.fixed && phrase.fixed->isText() && !phrase.may(ValueKind::NumberAsText) &&
           phrase.fixed->text().toLower() == phrase.fixed->text().toUpper();
}

} // namespace

void Translator::refuse(const QString& cause) {
    throw Failure{ErrorKind::Mistake, cause};
}

const ExcelNode& Translator::meaningOf(const ExcelNode& node) const {
    if (node.kind != ExcelKind::Name)
        return node;
    for (const auto& [name, meaning] : letNames | std::views::reverse) {
        if (name.compare(node.text, Qt::CaseInsensitive) == 0)
            return *meaning;
    }
    const QString& sheet = node.cells.sheet;
    const ExcelNode* defined =
        book.definedName(node.text, sheet.isEmpty() ? home.cell.sheet : book.sheetNamed(sheet).value_or(-1));
    return defined ? *defined : node;
}

void Translator::countStep() {
    constexpr int mostSteps = 200'000;
    if (m_depth > maxFormulaDepth || ++m_steps > mostSteps)
        refuse(Tr::tr("the formula is too large to translate"));
}

Phrase Translator::value(const ExcelNode& node) {
    const ScopedValue deeper(m_depth, m_depth + 1);
    countStep();
    Phrase phrase = dispatch(node);
    if (phrase.text.size() > maxFormulaLength)
        refuse(Tr::tr("the formula is too large to translate"));
    return phrase;
}

Phrase Translator::dispatch(const ExcelNode& node) {
    switch (node.kind) {
    case ExcelKind::Number:
        return Phrase::of(Data::fromNumber(node.number));
    case ExcelKind::Text:
        return Phrase::of(node.text);
    case ExcelKind::Boolean:
        return Phrase::of(node.number != 0);
    case ExcelKind::Error:
        return errorPhrase(node.text);
    case ExcelKind::Omitted:
        return Phrase::of({});
    case ExcelKind::Dice:
        return {node.text, ValueKind::Number};
    case ExcelKind::Cells:
    case ExcelKind::Name:
    case ExcelKind::TablePart:
        return reference(node);
    case ExcelKind::Call:
        return call(node);
    case ExcelKind::Array:
        return arrayElement(node);
    case ExcelKind::Negation: {
        // Two signs only turn yes or no into a number.
        const ExcelNode& operand = node.children.front();
        if (operand.kind == ExcelKind::Negation)
            return Phrase::call("number", {value(operand.children.front()).text}, anyNumbers);
        const Phrase size = number(operand);
        if (size.fixed && size.fixed->isNumber())
            return Phrase::of(Data::fromNumber(-size.fixed->number()));
        return {u'-' + size.within(Binds::Power), (size.kinds & anyNumbers) | ValueKind::Number, Binds::Negation};
    }
    case ExcelKind::Percent: {
        const Phrase share = number(node.children.front());
        if (share.fixed && share.fixed->isNumber() && !share.text.contains(u'e'))
            return {share.text + u'%', ValueKind::Number | ValueKind::Fraction, share.binds};
        return arithmetic("/", share, Phrase::of(100));
    }
    case ExcelKind::Operator:
        break;
    }
    if (node.text == u":")
        return element(requiredArea(node));
    if (node.text == u"&")
        return joined(node);
    const Phrase left = value(node.children[0]);
    const Phrase right = value(node.children[1]);
    return QStringView(u"+-*/^").contains(node.text) ? arithmetic(node.text, asNumber(left), asNumber(right))
                                                     : comparison(node.text, left, right);
}

Phrase Translator::reference(const ExcelNode& node) {
    if (const ExcelNode& meaning = meaningOf(node); &meaning != &node)
        return value(meaning);
    // `[Sp. Atk]` and `[@Attack]` are the record's own.
    const bool isOwnColumn = node.kind == ExcelKind::TablePart && node.text.isEmpty() && !node.children.empty();
    if (node.kind == ExcelKind::Name || isOwnColumn) {
        if (std::optional<Phrase> typed = homes.typedName(isOwnColumn ? node.children.back().text : node.text))
            return std::move(*typed);
    }
    return element(requiredArea(node));
}

Phrase Translator::arrayElement(const ExcelNode& array) {
    const CellPlace offset = m_cursor ? m_cursor->offset : home.offset.value_or(CellPlace());
    const int width = static_cast<int>(array.number);
    const int height = static_cast<int>(array.children.size()) / width;
    const int row = height == 1 ? 0 : offset.row;
    const int column = width == 1 ? 0 : offset.column;
    return row < height && column < width ? value(array.children[row * width + column]) : errorPhrase("#N/A");
}

Phrase Translator::joined(const ExcelNode& node) {
    QStringList parts;
    const ExcelNode* left = &node;
    for (; left->kind == ExcelKind::Operator && left->text == u"&"; left = &left->children.front())
        parts.prepend(value(left->children[1]).text);
    parts.prepend(value(*left).text);
    return Phrase::call("join", parts, anyTexts);
}

Phrase Translator::asNumber(Phrase phrase) {
    if (phrase.fixed && phrase.fixed->isEmpty())
        return Phrase::of(0);
    if (!phrase.may(ValueKind::NumberAsText))
        return phrase;
    if (phrase.fixed)
        return Phrase::of(Data::fromNumber(*sheetNumber(phrase.fixed->text())));
    return Phrase::call("number", {phrase.text}, anyNumbers);
}

Phrase Translator::number(const ExcelNode& node) {
    return asNumber(value(node));
}

Phrase Translator::arithmetic(const QString& sign, const Phrase& left, const Phrase& right) {
    const bool isWhole = !left.may(ValueKind::Fraction) && !right.may(ValueKind::Fraction) && sign != u"/" &&
                         (sign != u"^" || (right.fixed && right.fixed->number() >= 0));
    const bool isTyped = left.may(ValueKind::Unknown) || right.may(ValueKind::Unknown);
    const ValueKinds kinds = isWhole && !isTyped ? ValueKind::Number : anyNumbers;
    if (sign == u"^")
        return {left.within(Binds::Whole) + u'^' + right.within(Binds::Whole), kinds, Binds::Power};
    const bool isSum = sign == u"+" || sign == u"-";
    const Binds binds = isSum ? Binds::Sum : Binds::Product;
    return {left.within(binds) + u' ' + sign + u' ' + right.within(isSum ? Binds::Product : Binds::Negation), kinds,
            binds};
}

Phrase Translator::comparison(const QString& sign, const Phrase& left, const Phrase& right) {
    const bool isEquality = sign == u"=" || sign == u"<>";
    QString ours = sign;
    if (isEquality)
        ours = sign == u"=" ? "==" : "!=";
    const auto written = [&](const QString& a, const QString& b) {
        return Phrase{a + u' ' + ours + u' ' + b, ValueKind::Boolean, Binds::Comparison};
    };
    const auto bothAre = [&](ValueKinds kinds) { return left.isOnly(kinds) && right.isOnly(kinds); };
    const ValueKinds numbers = anyNumbers | ValueKind::Blank;
    const bool hasNumber = left.isOnly(numbers) || right.isOnly(numbers);
    if (bothAre(numbers) || (bothAre(numbers | ValueKind::Unknown) && (hasNumber || !isEquality)))
        return written(comparedNumber(asNumber(left)), comparedNumber(asNumber(right)));
    if (!isEquality)
        return written(Phrase::call("compare", {left.text, right.text}, {}).text, "0");
    if (bothAre(ValueKind::Boolean | ValueKind::Blank) || isPlainMark(left) || isPlainMark(right))
        return written(left.within(Binds::Sum), right.within(Binds::Sum));
    const Phrase same = Phrase::call("same", {left.text, right.text}, ValueKind::Boolean);
    return sign == u"=" ? same : Phrase{"not " + same.text, ValueKind::Boolean, Binds::Not};
}

Phrase Translator::call(const ExcelNode& node) {
    const ExcelFunction* function = homes.isNamedFormula(node.spelling) ? nullptr : findExcelFunction(node.text);
    const auto count = static_cast<int>(node.children.size());
    if (!function || count < function->fewest || count > function->most) {
        // Excel marks a function that it does not know.
        if (node.text.startsWith(u"_XLUDF."))
            return errorPhrase("#NAME?");
        // A formula that is typed may call the project's functions too, and those say what is wrong with a call.
        const std::optional<Phrase> typed = homes.typedName(node.spelling);
        if (!typed)
            refuse(Tr::tr("the function %1 has no translation").arg(node.text));
        QStringList arguments;
        for (const ExcelNode& argument : node.children)
            arguments << value(argument).text;
        return Phrase::call(node.spelling, arguments, ValueKind::Unknown);
    }
    try {
        return function->translate(*this, node.children);
    } catch (const BadReference&) {
        return errorPhrase("#REF!");
    } catch (const Undecided& undecided) {
        return branches(node, undecided);
    }
}

Phrase Translator::branches(const ExcelNode& node, const Undecided& undecided) {
    const QString& subject = undecided.subject.text;
    const auto forget = qScopeGuard([&] { m_decided.remove(subject); });
    const bool isNumbered = undecided.isComplete && undecided.candidates.front() == Data(1);
    QStringList parts(isNumbered ? 1 : 0, subject);
    ValueKinds kinds;
    for (const Data& candidate : undecided.candidates) {
        m_decided.insert(subject, candidate);
        const Phrase outcome = value(node);
        if (!isNumbered)
            parts << comparison("=", undecided.subject, Phrase::of(candidate)).text;
        parts << outcome.text;
        kinds |= outcome.kinds;
    }
    if (!isNumbered)
        parts << "untranslated(" + subject + u')';
    return Phrase::call(isNumbered ? "choose" : "if", parts, kinds);
}

Data Translator::decided(const ExcelNode& node, const std::vector<Data>& candidates) {
    const Phrase subject = value(node);
    if (const std::optional<Data> constant = subject.constant())
        return *constant;
    if (m_decided.contains(subject.text))
        return m_decided.value(subject.text);
    const std::vector<Data> values = candidates.empty() ? possibleValues(book, node, home.cell) : candidates;
    if (values.empty())
        refuse(Tr::tr("the cells that it reads are not known beforehand"));
    throw Undecided{subject, values, !candidates.empty()};
}

int Translator::decidedInteger(const ExcelNode& node, int least, int most) {
    constexpr int mostBranches = 120;
    std::vector<Data> candidates;
    for (int number = least; number <= most && most - least < mostBranches; ++number)
        candidates.emplace_back(number);
    const Data number = decided(node, candidates);
    return static_cast<int>(
        std::clamp<double>(number.isBoolean() ? number.isTrue() : number.number(), -sheetRows, sheetRows));
}

QChar ExcelFunction::takesAt(std::size_t index) const {
    auto position = static_cast<qsizetype>(index);
    while (position >= takes.size() && position > 0)
        position -= std::min<qsizetype>(takes.size(), 2);
    return takes[position];
}

Result<Phrase> translateExcel(const ExcelNode& formula, const Spreadsheet& book, const CellHomes& homes,
                              const FormulaHome& home) {
    try {
        Phrase phrase = Translator(book, homes, home).value(formula);
        // A formula that gives an empty cell shows 0.
        if (phrase.may(ValueKind::Blank))
            phrase.kinds = (phrase.kinds & ~ValueKinds(ValueKind::Blank)) | ValueKind::Number;
        return phrase.fixed && phrase.fixed->isEmpty() ? Phrase::of(0) : phrase;
    } catch (const Failure& failure) {
        return failure;
    } catch (const Translator::BadReference&) {
        return errorPhrase("#REF!");
    } catch (const Translator::Undecided&) {
        return Failure{Tr::tr("the cells that it reads are not known beforehand")};
    }
}

} // namespace steelyard
