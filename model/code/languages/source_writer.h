#pragma once

#include "model/code/cases/cases.h"
#include "model/code/languages/helpers.h"
#include "model/code/languages/names.h"
#include "model/code/rule_book.h"

namespace steelyard::code {

/// The first line of every file, after the comment's mark.
inline const QString writtenMark = QStringLiteral("Written by Steelyard.");

/// The words of a language that differ only in spelling. `%1` and `%2` stand for the parts.
struct Spelling {
    QString comment;
    QString indent;
    QString empty;
    QString andWord, orWord, notWord, notEqual;
    QString ifLine, elseIfLine, elseLine;
    QString endLine; ///< Of any block. Empty if the indent says it.
    QString lineEnd;
    QSet<QString> reserved;
    /// A function's name is then a key, which may be any text, and which no variable hides.
    bool keepsFunctionsInTable = false;
};

/// The name of one of them: `item`, for a record of `items`.
QString nameOfOne(const Structure& structure);

struct FunctionCases {
    const Function* function = nullptr;
    std::vector<Case> cases;
};

/// Writes a rule book in one language. What the languages share is here.
class SourceWriter {
public:
    /// `fileName` is that of the rules, without its folder.
    SourceWriter(RuleBook& book, QString fileName, Spelling spelling, Helpers helpers);
    virtual ~SourceWriter() = default;

    virtual QString rules() = 0;
    /// After rules(). `ownName` is the file's that it goes to.
    virtual QString selfTest(const std::vector<FunctionCases>& all, const QString& ownName) = 0;
    /// After rules().
    QString nameOf(const Function& function) const { return m_functionNames.value(&function); }

protected:
    enum Level { OfChoice, OfOr, OfAnd, OfNot, OfComparison, OfSum, OfProduct, OfSign, OfPower, OfAtom };

    struct Code {
        QString text;
        Level level = OfAtom;
    };

    /// As a name, whether or not it is reserved.
    virtual QString word(const QString& wanted) const { return asciiWordOf(wanted); }
    virtual QString text(const QString& value) const { return quoted(value, unicodeEscape); }
    /// With `isFloat`, so that the language does not take it for a whole number.
    virtual Code number(double value, bool isFloat) const;
    virtual QString composite(const Data& value, const Type& type, bool isFloat) = 0;
    /// The forms that differ from language to language.
    virtual Code special(const Expr& expr) = 0;
    /// Declare, ForEach, Repeat and Fail.
    virtual void special(const Statement& statement) = 0;
    /// Whether the language may hold what the game passes as a whole number, whose arithmetic is not ours.
    virtual bool hasLooseNumbers() const { return true; }
    virtual Code asFloat(const Expr& expr) = 0;

    void line(const QString& text = {});
    void comment(const QString& text);
    void heading(const QString& text);
    void indented(const std::function<void()>& work);
    void block(const Block& statements);
    QString written() { return std::exchange(m_written, {}); }

    Code code(const Expr& expr);
    /// In brackets if it binds less tightly than that.
    QString code(const Expr& expr, Level least);
    QString listed(const std::vector<Expr>& all);
    QString literalOf(const Data& value, const Type& type, bool isFloat);
    QString helperCall(const QString& name, const QStringList& arguments);

    void nameAll(NamePool& functions, NamePool constants);
    /// Names the function's variables, and gives those of its parameters.
    QStringList enter(const Function& function);
    QString nameOf(const Variable* variable) const { return m_variableNames.value(variable); }
    QString nameOf(const Constant& constant) const { return m_constantNames.value(&constant); }
    const Function& current() const { return *m_current; }

    /// What the file is, how to call it, and what is left out.
    void writeOpening(const QString& usage);
    /// `write` of each function, under a heading for each group.
    void writeFunctions(const std::function<void(const Function&)>& write);
    QString aboutOf(const Function& function) const;
    QString aboutOf(const Constant& constant) const;
    static QString aboutOf(const Member& member);
    /// Those that the code uses, without maps.
    std::vector<const Structure*> usedStructures() const;
    std::vector<const Member*> usedMembers(const Structure& structure) const;
    std::vector<const Constant*> usedConstants() const;

    RuleBook& m_book;
    const QString m_fileName;
    const Spelling m_spelling;
    Helpers m_helpers;
    QSet<QString> m_reservedInFunctions;

private:
    void statement(const Statement& statement);
    void ifChain(const Statement& chain);
    Code operation(const Expr& expr);
    bool mayBeWhole(const Expr& expr) const;
    void findFloats(const Function& function);

    QString m_written;
    int m_depth = 0;
    const Function* m_current = nullptr;
    QHash<const Function*, QString> m_functionNames;
    QHash<const Constant*, QString> m_constantNames;
    QHash<const Variable*, QString> m_variableNames;
    QSet<const Variable*> m_floats;
    QSet<const Function*> m_floatResults;
};

} // namespace steelyard::code
