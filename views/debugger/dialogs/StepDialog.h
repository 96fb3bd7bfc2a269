#pragma once

#include "views/editors/Dialog.h"

#include <functional>

namespace sluice {

/// A small form. Accepting it does something that may be refused; it then stays open, and says why.
class StepDialog : public Dialog {
    Q_OBJECT

public:
    StepDialog(const QString& title, const QString& verb, QWidget* parent);

    void addIntro(const QString& text);
    /// Gives the field back.
    template <typename Field>
    Field* add(const QString& label, Field* field)
    {
        addRow(label, field);
        return field;
    }
    /// `act` may throw Error.
    void ask(std::function<void()> act, QSize size = {440, 0});
    void accept() override;

protected:
    QPushButton* m_accept;

private:
    void addRow(const QString& label, QWidget* field);

    std::function<void()> m_act;
};

} // namespace sluice
