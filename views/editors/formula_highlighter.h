#pragma once

#include <QSyntaxHighlighter>

namespace steelyard {

class FormulaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setEnabled(bool enabled);

protected:
    void highlightBlock(const QString& text) override;

private:
    bool m_enabled = true;
};

} // namespace steelyard
