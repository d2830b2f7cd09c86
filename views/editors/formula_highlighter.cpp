#include "views/editors/formula_highlighter.h"

#include "model/formula/lexer.h"
#include "views/kit/look.h"

namespace steelyard {

void FormulaHighlighter::setEnabled(bool enabled) {
    // Queued, because typing turns it on in the middle of a change to the text.
    if (std::exchange(m_enabled, enabled) != enabled)
        QMetaObject::invokeMethod(this, &QSyntaxHighlighter::rehighlight, Qt::QueuedConnection);
}

void FormulaHighlighter::highlightBlock(const QString& text) {
    if (!m_enabled)
        return;
    const std::vector<Token> tokens = tokenize(text);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const Token& next = tokens[i + 1];
        const auto isBefore = [&next](QStringView symbol) {
            return next.kind == TokenKind::Symbol && next.text == symbol;
        };
        QTextCharFormat format;
        if (token.kind == TokenKind::Number || token.kind == TokenKind::Dice)
            format.setForeground(seriesColour(0));
        else if (token.kind == TokenKind::Text)
            format.setForeground(seriesColour(2));
        else if (token.kind == TokenKind::Comment)
            format.setForeground(mutedColour());
        else if (token.kind == TokenKind::Keyword || (token.kind == TokenKind::Name && isBefore(u"(")))
            format.setForeground(seriesColour(1).darker(isDarkPalette() ? 100 : 115));
        else if (token.kind == TokenKind::Name && i == 0 && isBefore(u"="))
            format.setFontWeight(QFont::Bold);
        setFormat(token.span.start, token.span.length, format);
    }
}

} // namespace steelyard
