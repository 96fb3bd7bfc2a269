#pragma once

#include "views/theme/Theme.h"

#include <QPlainTextEdit>

#include <functional>

namespace sluice {

/// Text of several lines, in a box that can grow with it.
class TextArea : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A stretch of the text, in bytes of its UTF-8.
    struct Span {
        std::size_t begin = 0;
        std::size_t end = 0;
        Tone tone = &Colours::text;
    };

    explicit TextArea(QWidget* parent = nullptr);

    const std::string& text() const { return m_text; }
    /// Leaves the caret alone if the text is the same.
    void showText(const std::string& text);
    /// The box follows its text up to so many lines; with 0 it takes the room that it is given.
    void setMostLines(int lines);
    /// A fixed-width font on a sunken ground.
    void setCodeLook();
    /// Colours spans, which must ascend, and draws a wavy line under `fault`.
    void decorate(std::vector<Span> spans, std::optional<Span> fault = {});

    /// Keys for which `thief` holds are left to a completer, which hands them over past all event filters.
    void setKeyThief(std::function<bool(const QKeyEvent&)> thief) { m_keyThief = std::move(thief); }

    std::size_t caret() const;
    /// The cursor position of a byte.
    int positionOf(std::size_t byte) const;

Q_SIGNALS:
    void edited();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyDecoration();
    void fitHeight();

    std::string m_text;
    std::vector<Span> m_spans;
    std::optional<Span> m_fault;
    std::function<bool(const QKeyEvent&)> m_keyThief;
    int m_mostLines = 8;
    bool m_isCode = false;
    bool m_isChangingItself = false;
};

} // namespace sluice
