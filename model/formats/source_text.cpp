#include "model/formats/source_text.h"

#include "model/base/tr.h"

namespace steelyard {

QString withSplices(QStringView text, Splices splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& it) { return std::pair(it.from, it.to > it.from); });
    QString out;
    out.reserve(text.size());
    qsizetype copied = 0;
    for (const Splice& splice : splices) {
        out += text.mid(copied, std::max<qsizetype>(splice.from - copied, 0));
        out += splice.text;
        copied = std::max(copied, splice.to);
    }
    return out += text.mid(copied);
}

SourceText::SourceText(DecodedText decoded) : m_text(std::move(decoded.text)), m_form(std::move(decoded.form)) {
    qsizetype end = size();
    while (end > 0 && (at(end - 1) == u'\x1a' || at(end - 1).isNull()))
        --end;
    m_tail = m_text.mid(end);
    m_text.chop(m_tail.size());
    if (const qsizetype first = lineEnd(0); first < size())
        m_lineBreak = slice(first, nextLine(first)).toString();
    m_hadLastBreak = isLineEnd(size() - 1);
    if (!m_hadLastBreak)
        m_text += m_lineBreak;
    for (qsizetype line = 0; line < size(); line = nextLine(line))
        m_lineStarts.push_back(static_cast<int>(line));
}

qsizetype SourceText::lineStart(qsizetype position) const {
    const int number = lineNumber(position);
    return number == 0 ? 0 : m_lineStarts[number - 1];
}

qsizetype SourceText::lineEnd(qsizetype position) const {
    while (!isLineEnd(position))
        ++position;
    return position;
}

qsizetype SourceText::nextLine(qsizetype position) const {
    position = lineEnd(position);
    // A file that went through two conversions has \r\r\n.
    if (has(position, u"\r\r\n"))
        return position + 3;
    return std::min(position + (has(position, u"\r\n") ? 2 : 1), size());
}

int SourceText::lineNumber(qsizetype position) const {
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, position) - m_lineStarts.begin());
}

qsizetype SourceText::pastSpaces(qsizetype position) const {
    while (at(position) == u' ' || at(position) == u'\t')
        ++position;
    return position;
}

bool SourceText::startsLine(qsizetype position) const {
    return pastSpaces(lineStart(position)) >= position;
}

QString SourceText::indentAt(qsizetype position) const {
    return slice(lineStart(position), pastSpaces(lineStart(position))).toString();
}

QString SourceText::spaceBefore(qsizetype position) const {
    qsizetype start = position;
    while (at(start - 1) == u' ' || at(start - 1) == u'\t')
        --start;
    return (isLineEnd(start - 1) ? m_lineBreak : QString()) + slice(start, position).toString();
}

Failure SourceText::faultAt(qsizetype position, const QString& cause) const {
    return Failure{Tr::tr("line %1: %2").arg(QString::number(std::max(1, lineNumber(position))), cause)};
}

Result<QByteArray> SourceText::spliced(Splices splices) const {
    QString text = withSplices(m_text, std::move(splices));
    if (!m_hadLastBreak && text.endsWith(m_lineBreak))
        text.chop(m_lineBreak.size());
    return encodeText(text + m_tail, m_form);
}

} // namespace steelyard
