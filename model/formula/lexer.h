#pragma once

#include "model/base/failure.h"
#include "model/formula/dice_pool.h"

#include <QString>

#include <vector>

namespace steelyard {

enum class TokenKind { Number, Dice, Text, Name, Keyword, Symbol, LineBreak, Comment, Invalid, End };

struct Token {
    TokenKind kind = TokenKind::End;
    Span span;
    QString text;      ///< The word, the symbol, the text between the quotes, or why the token is invalid.
    double number = 0; ///< For dice, how many.
    double sides = 0;
    DiceRule rule;
};

/// Never fails: what cannot be read is an Invalid token, so an editor can colour unfinished text. Ends with End.
std::vector<Token> tokenize(const QString& source);

/// Letters of any alphabet, digits and `_`, not starting with a digit.
bool isPlainName(QStringView text);
/// A plain name that is no keyword, so it can stand alone in a formula.
bool isBareName(QStringView text);

QString quotedText(const QString& text);
/// `.name`, or `["other text"]` for a key that is not a plain name.
QString memberText(const QString& key);

} // namespace steelyard
