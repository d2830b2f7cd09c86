#include "views/editors/formula_edit.h"

#include "model/formula/lexer.h"
#include "views/editors/formula_highlighter.h"
#include "views/kit/look.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QCompleter>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace steelyard {

FormulaEdit::FormulaEdit(Names names, bool multiline, QWidget* parent)
    : QPlainTextEdit(parent),
      m_names(std::move(names)),
      m_multiline(multiline),
      m_highlighter(new FormulaHighlighter(document())),
      m_offers(new QStringListModel(this)),
      m_completer(new QCompleter(m_offers, this)) {
    QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    mono.setPointSizeF(font().pointSizeF());
    setFont(mono);
    document()->setDocumentMargin(3);
    setTabChangesFocus(true);
    // A scroll bar that came and went would change the wrapping, and so the height, without end.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FormulaEdit::complete);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

void FormulaEdit::setMuted(bool muted) {
    setTextColour(this, muted ? mutedColour() : QApplication::palette().color(QPalette::Text));
    setColoured(!muted);
}

void FormulaEdit::setColoured(bool coloured) {
    m_highlighter->setEnabled(coloured);
}

void FormulaEdit::underline(const std::optional<Span>& span) {
    QList<QTextEdit::ExtraSelection> marks;
    const int length = document()->characterCount() - 1;
    if (span && length > 0) {
        // An error at the very end has nothing to underline, so the last character takes it.
        const int start = std::min(span->start, length - 1);
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(start);
        mark.cursor.setPosition(std::clamp(span->end(), start + 1, length), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(errorColour());
        mark.format.setBackground(tinted(errorColour()));
        marks << mark;
    }
    setExtraSelections(marks);
}

bool FormulaEdit::isCompleting() const {
    return m_completer->popup()->isVisible();
}

QSize FormulaEdit::sizeHint() const {
    // A block is wrapped only once its rectangle is asked for.
    constexpr int mostLines = 18;
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < mostLines; block = block.next()) {
        document()->documentLayout()->blockBoundingRect(block);
        lines += std::max(1, block.layout()->lineCount());
    }
    return {120, heightForLines(std::clamp(lines, m_multiline ? 3 : 1, mostLines))};
}

int FormulaEdit::heightForLines(int lines) const {
    const int margins = 2 * (frameWidth() + static_cast<int>(document()->documentMargin())) + 2;
    return lines * static_cast<int>(std::ceil(QFontMetricsF(font()).lineSpacing())) + margins;
}

QSize FormulaEdit::minimumSizeHint() const {
    return {40, sizeHint().height()};
}

void FormulaEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

void FormulaEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isCompleting() && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The completer acts on it.
    } else if (isEnter && (event->modifiers().testFlag(Qt::ControlModifier) ||
                           (!m_multiline && !event->modifiers().testFlag(Qt::ShiftModifier)))) {
        emit finished();
    } else if (isEnter) {
        insertPlainText("\n");
    } else if (key == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) {
        offerCompletions(true);
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (isCompleting() || (!event->text().isEmpty() && event->text().front().isPrint()))
            offerCompletions(false);
    }
}

void FormulaEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit finished();
}

void FormulaEdit::offerCompletions(bool evenWithNoPrefix) {
    static const QRegularExpression beforeCursor(R"((?<![\w.])(?:([^\W\d]\w*(?:\.\w+|\[[^\]]*\])*)\.)?([^\W\d]\w*)?$)",
                                                 QRegularExpression::UseUnicodePropertiesOption);
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const QRegularExpressionMatch match = beforeCursor.match(line);
    const QString owner = match.captured(1);
    const QString prefix = match.captured(2);
    const std::vector<Token> tokens = tokenize(line);
    const TokenKind last = tokens.size() > 1 ? tokens[tokens.size() - 2].kind : TokenKind::End;
    QStringList names;
    if (match.hasMatch() && last != TokenKind::Comment && last != TokenKind::Invalid &&
        (evenWithNoPrefix || !owner.isEmpty() || prefix.size() >= 2)) {
        names = m_names(owner);
        static const QRegularExpression step(R"(^\s*(\w+)\s*=(?!=))",
                                             QRegularExpression::MultilineOption |
                                                 QRegularExpression::UseUnicodePropertiesOption);
        for (auto steps = step.globalMatch(toPlainText().left(textCursor().block().position()));
             owner.isEmpty() && steps.hasNext();)
            names.prepend(steps.next().captured(1));
    }
    m_offers->setStringList(names);
    m_completer->setCompletionPrefix(prefix);
    // A name that is already whole needs no offer, and Enter then finishes the edit as expected.
    if (m_completer->completionCount() == 0 || names.contains(prefix)) {
        m_completer->popup()->hide();
        return;
    }
    QRect place = cursorRect();
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) +
                   m_completer->popup()->verticalScrollBar()->sizeHint().width() + 8);
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void FormulaEdit::complete(const QString& name) {
    QTextCursor cursor = textCursor();
    const int typed = static_cast<int>(m_completer->completionPrefix().size());
    const bool afterDot = document()->characterAt(cursor.position() - typed - 1) == u'.';
    cursor.setPosition(cursor.position() - typed - (afterDot ? 1 : 0), QTextCursor::KeepAnchor);
    cursor.insertText(afterDot ? memberText(name) : name);
    setTextCursor(cursor);
}

} // namespace steelyard
