#pragma once

#include "model/base/failure.h"

#include <QPlainTextEdit>

#include <functional>
#include <optional>

class QCompleter;
class QStringListModel;

namespace steelyard {

class FormulaHighlighter;

/// The text box for formulas: colours, completion, an underline for the error, and a height that fits the text.
class FormulaEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Gives the names that can follow an owner and a dot, or with no owner, that can stand alone.
    using Names = std::function<QStringList(const QString& owner)>;

    /// In a multiline box Enter starts a new step and Ctrl+Enter finishes; otherwise Shift+Enter and Enter do.
    FormulaEdit(Names names, bool multiline, QWidget* parent = nullptr);

    /// Muted text has no colours, so that it looks as inherited values do elsewhere.
    void setMuted(bool muted);
    void setColoured(bool coloured);
    int heightForLines(int lines) const;
    void underline(const std::optional<Span>& span);
    bool isCompleting() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void offerCompletions(bool evenWithNoPrefix);
    void complete(const QString& name);

    Names m_names;
    bool m_multiline;
    FormulaHighlighter* m_highlighter;
    QStringListModel* m_offers;
    QCompleter* m_completer;
};

} // namespace steelyard
