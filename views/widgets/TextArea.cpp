#include "views/widgets/TextArea.h"

#include "model/base/Text.h"
#include "views/theme/Painting.h"
#include "views/widgets/Inputs.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace sluice {

TextArea::TextArea(QWidget* parent) : QPlainTextEdit(parent)
{
    setFrameShape(NoFrame);
    setViewportMargins(7, 4, 5, 4);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(2);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::StrongFocus);
    setMostLines(m_mostLines);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isChangingItself)
            return;
        m_text = toPlainText().toStdString();
        fitHeight();
        Q_EMIT edited();
    });
}

void TextArea::showText(const std::string& text)
{
    if (text == m_text)
        return;
    const QScopedValueRollback changing(m_isChangingItself, true);
    m_text = text;
    setPlainText(qs(text));
    if (hasFocus())
        moveCursor(QTextCursor::End);
    fitHeight();
}

void TextArea::setMostLines(int lines)
{
    m_mostLines = lines;
    setSizePolicy(QSizePolicy::Ignored, lines > 0 ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    setVerticalScrollBarPolicy(lines > 0 ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setMinimumHeight(controlHeight);
    setMaximumHeight(QWIDGETSIZE_MAX);
    fitHeight();
}

void TextArea::setCodeLook()
{
    m_isCode = true;
    setFont(codeFont());
    fitHeight();
}

void TextArea::decorate(std::vector<Span> spans, std::optional<Span> fault)
{
    m_spans = std::move(spans);
    m_fault = fault;
    applyDecoration();
}

std::size_t TextArea::caret() const
{
    return std::size_t(qs(m_text).left(textCursor().position()).toUtf8().size());
}

int TextArea::positionOf(std::size_t byte) const
{
    return std::min(int(qs(std::string_view(m_text).substr(0, byte)).size()), document()->characterCount() - 1);
}

bool TextArea::event(QEvent* event)
{
    if (claimsHistoryKey(*event))
        return false;
    if (event->type() == QEvent::KeyPress && m_keyThief && m_keyThief(*static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return false;
    }
    if (event->type() == QEvent::Paint) {
        const Colours& c = colours();
        const bool isActive = hasFocus() && !isReadOnly();
        const bool isSunken = m_isCode && !isActive && m_mostLines > 0;
        QPainter painter(this);
        paintBox(painter, rect(), controlRadius, isSunken ? c.sunken : c.field,
                 isActive   ? c.accent
                 : isSunken ? QColor()
                            : c.edge);
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() == QEvent::PaletteChange && !m_spans.empty())
        applyDecoration();
    return QPlainTextEdit::event(event);
}

void TextArea::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

/// A QSyntaxHighlighter sees one line at a time, but texts and comments run over several.
void TextArea::applyDecoration()
{
    const QScopedValueRollback changing(m_isChangingItself, true);
    std::map<int, QList<QTextLayout::FormatRange>> byBlock;
    const auto add = [&](int begin, int end, const QTextCharFormat& format) {
        for (QTextBlock block = document()->findBlock(begin); block.isValid() && block.position() < end;
             block = block.next()) {
            const int start = std::max(0, begin - block.position());
            byBlock[block.position()].append({start, end - block.position() - start, format});
        }
    };
    std::size_t byte = 0;
    int position = 0;
    const auto advanceTo = [&](std::size_t next) {
        next = std::clamp(next, byte, m_text.size());
        position += int(qs(std::string_view(m_text).substr(byte, next - byte)).size());
        byte = next;
        return position;
    };
    for (const Span& span : m_spans) {
        QTextCharFormat format;
        format.setForeground(colours().*span.tone);
        const int begin = advanceTo(span.begin);
        add(begin, advanceTo(span.end), format);
    }
    if (m_fault) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours().*m_fault->tone);
        // A fault at the very end, where something is missing, is shown on the last character.
        const int begin = std::max(0, std::min(positionOf(m_fault->begin), document()->characterCount() - 2));
        add(begin, std::max(begin + 1, positionOf(m_fault->end)), format);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        block.layout()->setFormats(byBlock[block.position()]);
    document()->markContentsDirty(0, document()->characterCount());
}

void TextArea::fitHeight()
{
    if (m_mostLines == 0)
        return;
    int lines = 0;
    qreal lineHeight = fontMetrics().lineSpacing();
    for (QTextBlock block = document()->begin(); block.isValid() && lines <= m_mostLines; block = block.next()) {
        blockBoundingRect(block); // Lays it out.
        lines += std::max(1, block.layout()->lineCount());
        if (block.layout()->lineCount() > 0)
            lineHeight = std::max(lineHeight, block.layout()->lineAt(0).height());
    }
    constexpr int padding = 13;
    setFixedHeight(std::max(controlHeight, qCeil(std::min(lines, m_mostLines) * lineHeight) + padding));
    setVerticalScrollBarPolicy(lines > m_mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
}

} // namespace sluice
