#pragma once

#include "model/base/Message.h"
#include "views/editors/Dialog.h"

#include <functional>

class QLineEdit;

namespace sluice {

/// A small form. Accepting it does something that may be refused; it then stays open, and says why.
class StepDialog : public Dialog {
    Q_OBJECT

public:
    /// Is told why something was refused; an empty message if it was not.
    using Verdict = std::function<void(const Message&)>;

    StepDialog(const QString& title, const QString& verb, QWidget* parent);

    void addIntro(const QString& text);
    /// Gives the field back.
    template <typename Field>
    Field* add(const QString& label, Field* field)
    {
        addRow(label, field);
        return field;
    }
    QLineEdit* addText(const QString& label, const QString& text, const QString& placeholder);
    /// `act` may throw Error.
    void ask(std::function<void()> act, QSize size = {440, 0});
    /// For an `act` whose outcome comes later. The dialog is out of sight until then, and comes back with a refusal.
    Verdict awaitVerdict();
    void accept() override;

protected:
    QPushButton* m_accept;

private:
    void addRow(const QString& label, QWidget* field);

    std::function<void()> m_act;
    bool m_awaitsVerdict = false;
};

} // namespace sluice
