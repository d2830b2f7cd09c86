#pragma once

#include <QSyntaxHighlighter>

namespace steelyard {

class FormulaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace steelyard
