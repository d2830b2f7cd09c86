#include "model/excel/phrase.h"

#include "model/base/number_text.h"
#include "model/formula/lexer.h"
#include "model/formula/parser.h"
#include "model/formula/sheet_values.h"

namespace steelyard {
namespace {

class NoNames final : public Scope {
public:
    std::optional<Term> lookUp(Compiler& /*compiler*/, const QString& /*name*/) const override { return std::nullopt; }
    std::optional<Term> lookUpFunction(const QString& /*name*/) const override { return std::nullopt; }
    bool mayReadResults() const override { return false; }
    Term vary(Compiler& /*compiler*/, const std::vector<Variation>& /*variations*/,
              const std::function<Term()>& /*body*/) const override {
        throw Failure();
    }
};

bool namesSomething(const Node& node) {
    if (node.kind == NodeKind::Name)
        return node.text != u"true" && node.text != u"false" && node.text != u"blank";
    return std::ranges::any_of(std::span(node.children).subspan(node.kind == NodeKind::Call ? 1 : 0), namesSomething);
}

} // namespace

ValueKinds kindsOf(const Data& value) {
    if (value.isNumber()) {
        const double number = value.number();
        return ValueKinds(ValueKind::Number)
            .setFlag(ValueKind::Fraction, number != std::floor(number))
            .setFlag(ValueKind::Noisy, number != toSpreadsheetDigits(number));
    }
    if (value.isText())
        return sheetNumber(value.text()) ? anyTexts : ValueKind::Text;
    return value.isBoolean() ? ValueKind::Boolean : ValueKind::Blank;
}

Phrase Phrase::of(const Data& value) {
    Phrase phrase{QStringLiteral("blank"), kindsOf(value), value.number() < 0 ? Binds::Negation : Binds::Whole, value};
    if (value.isNumber())
        phrase.text = numberText(value.number());
    else if (value.isText())
        phrase.text = quotedText(value.text());
    else if (value.isBoolean())
        phrase.text = value.isTrue() ? "true" : "false";
    return phrase;
}

Phrase Phrase::call(const QString& function, const QStringList& arguments, ValueKinds kinds) {
    return {function + u'(' + arguments.join(QStringLiteral(", ")) + u')', kinds};
}

std::optional<Data> Phrase::constant() const {
    if (fixed)
        return fixed;
    const ParsedFormula parsed = parseFormula(text);
    if (!parsed || namesSomething((*parsed)->steps.back().value))
        return std::nullopt;
    Compiler compiler;
    const Result<Term> term = catching([&] { return compiler.inlineFormula(**parsed, {}, NoNames()); });
    return term && term->known() && !term->object() ? std::optional(toData(*term->known())) : std::nullopt;
}

QString plus(const QString& text, int number) {
    return number == 0 ? text : text + (number < 0 ? " - " : " + ") + QString::number(std::abs(number));
}

} // namespace steelyard
