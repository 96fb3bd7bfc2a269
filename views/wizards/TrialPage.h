#pragma once

#include "engine/preview/GatewayTrial.h"
#include "views/editors/EditContext.h"

class QVBoxLayout;

namespace sluice {

class LineEdit;

/// Sends sample tokens through a profile's rules, and tells what each rule made of them.
class TrialPage : public QWidget {
    Q_OBJECT

public:
    TrialPage(const EditContext& context, std::string profile);

    /// Takes the rules as they are now, with no token waiting.
    void startOver();
    /// The first rule that the last token fired, from 0; -1 if none did.
    int firedRule() const { return m_firedRule; }
    std::map<int, int> parked() const { return m_trial ? m_trial->parked() : std::map<int, int>(); }

Q_SIGNALS:
    void tried();

private:
    void send(int input);

    const EditContext& m_context;
    std::string m_profile;
    std::unique_ptr<GatewayTrial> m_trial;
    int m_firedRule = -1;
    QWidget* m_content = nullptr;
    QVBoxLayout* m_log = nullptr;
    std::vector<LineEdit*> m_values;
    /// What was typed, by the label of its field. It outlasts a change of the rules.
    std::map<QString, QString> m_typed;
};

} // namespace sluice
