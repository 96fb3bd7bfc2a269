#pragma once

#include <QPlainTextEdit>

namespace sluice {

class CanvasView;

/// The field in which something is renamed in place. Return keeps the text, Tab keeps it and goes on to append, and
/// Escape drops it. Shift+Return breaks a line.
class CaptionEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CaptionEditor(CanvasView& view);

    void open(const std::string& id);
    void dismiss();

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// False, and the field stays open, if the text is refused.
    bool commit();
    void place();

    CanvasView& m_view;
    std::string m_id;
};

} // namespace sluice
