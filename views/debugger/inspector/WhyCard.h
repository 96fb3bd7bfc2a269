#pragma once

#include "engine/explain/Reason.h"
#include "views/debugger/Remedies.h"
#include "views/debugger/cells/Cell.h"

#include <QWidget>

class QVBoxLayout;

namespace sluice {

/// One answer to "Why?": a sentence, its reasons line by line, and what can be done about it. It is made for one
/// moment.
class WhyCard : public QWidget {
    Q_OBJECT

public:
    /// Why a token that is not ready stands where it does.
    static WhyCard* ofWait(Debugger& debugger, TokenId id);
    /// What happened at these nodes in a move.
    static WhyCard* ofEvents(Debugger& debugger, std::uint64_t move, const std::vector<Story::Event>& events);
    static WhyCard* ofText(Debugger& debugger, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    explicit WhyCard(Debugger& debugger);

    void addText(const QString& text, Tone tone = &Colours::text);
    void addReasons(const std::vector<Reason>& reasons, bool areBranches);
    void addReason(const Reason& reason, bool isBranch);
    /// The first is a button if `leadsWithButton`; the others are links.
    void addRemedies(const std::vector<Remedy>& remedies, bool leadsWithButton);

    Debugger& m_debugger;
    QVBoxLayout* m_lines;
    bool m_isOfWait = false;
};

} // namespace sluice
