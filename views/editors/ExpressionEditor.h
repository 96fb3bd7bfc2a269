#pragma once

#include "model/usage/Glossary.h"

#include <QWidget>

#include <functional>

class QCompleter;
class QToolButton;

namespace sluice {

class Label;
class TextArea;

/// Edits an expression or a template: colours, completion, signatures, faults, and its value.
/// It needs no project; what it knows of its surroundings comes through `Surroundings`.
class ExpressionEditor : public QWidget {
    Q_OBJECT

public:
    enum class Language { Expression, Template };

    /// Each may be left empty. They are called only while a person works in the editor.
    struct Surroundings {
        std::function<Glossary()> glossary;
        /// The line to show under a well-formed source, such as its value.
        std::function<QString(const std::string& source)> preview;
        /// What is wrong with a well-formed source, if anything.
        std::function<QString(const std::string& source)> fault;
        /// A panel for the side of the larger window. It calls `changed` when the preview is out of date.
        std::function<QWidget*(std::function<void()> changed)> sidePanel;
    };

    explicit ExpressionEditor(Language language = Language::Expression, QWidget* parent = nullptr);

    void setSurroundings(Surroundings surroundings) { m_surroundings = std::move(surroundings); }
    const std::string& source() const;
    /// Sends no signal, and leaves the caret alone if the source is the same.
    void setSource(const std::string& source);
    /// Empty if there is none.
    const QString& fault() const { return m_fault; }
    void setPlaceholderText(const QString& text);
    /// What a screen reader calls it, and the title of the larger window.
    void setTitle(const QString& title);
    /// Return then sends `submitted`, and Shift+Return starts a new line.
    void setReturnSubmits(bool submits) { m_returnSubmits = submits; }
    void openLargerWindow();

Q_SIGNALS:
    void edited();
    void submitted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isTemplate() const { return m_language == Language::Template; }
    bool takeKey(QKeyEvent& key);
    void analyse();
    void showStatus();
    void leaveOnceReleased();
    void offerCompletions(bool wasAskedFor);
    void complete(const QString& text);

    Language m_language;
    Surroundings m_surroundings;
    TextArea* m_text;
    Label* m_status;
    QToolButton* m_enlarge = nullptr;
    QCompleter* m_completer = nullptr;
    std::optional<Glossary> m_glossary; ///< Kept while the editor has the focus.
    std::size_t m_completionBegin = 0;
    QString m_fault;
    bool m_isActive = false;
    bool m_isLarge = false;
    bool m_returnSubmits = false;
};

} // namespace sluice
