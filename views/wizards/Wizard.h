#pragma once

#include "views/editors/Dialog.h"
#include "views/editors/EditContext.h"

class QListWidget;
class QStackedLayout;

namespace sluice {

/// Steps on the left, a page in the middle. The pages edit a draft of the project, which has an undo history of its
/// own; only finishing changes the real one, in one step.
class Wizard : public Dialog {
    Q_OBJECT

public:
    /// Any step can be visited at any time.
    void goTo(int step);
    int step() const { return m_step; }
    void accept() override;

Q_SIGNALS:
    void stepEntered(int step);

protected:
    Wizard(const QString& title, Document& document, const std::string& workflow, const std::string& node,
           QWidget* parent);

    /// Several steps may share a page.
    void addStep(const QString& title, const QString& help, QWidget* page);
    void setSummary(int step, const QString& summary);
    int stepCount() const { return int(m_steps.size()); }
    void setSidePanel(QWidget* panel);
    void setFinishText(const QString& text) { m_finishText = text; }
    void setCanGoOn(bool canGoOn);

    /// Escape also closes lists and takes back typing, so one too many must not throw the draft away.
    void keyPressEvent(QKeyEvent* event) override;

    /// Called on entering a step, and after each change to the draft.
    virtual void refresh() = 0;
    /// Brings the draft's changes into the real project.
    virtual void apply(Project& project) const = 0;

    Document& m_document;
    Document m_draft;
    EditContext m_context;

private:
    struct Step {
        QString title;
        QString help;
        QWidget* page;
    };

    std::vector<Step> m_steps;
    int m_step = -1;
    QString m_finishText;
    QListWidget* m_list;
    Label* m_title;
    Label* m_help;
    QStackedLayout* m_pages;
    QHBoxLayout* m_columns;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace sluice
