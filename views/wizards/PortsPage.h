#pragma once

#include "views/editors/EditContext.h"

namespace sluice {

class ValuePicker;

/// The flows at a generic gateway, each with the port that it uses.
class PortsPage : public QWidget {
    Q_OBJECT

public:
    explicit PortsPage(const EditContext& context);

    void refresh();

Q_SIGNALS:
    /// Asks for this change to be made.
    void rewiring(const std::function<void(sluice::Project&)>& change);

private:
    struct End {
        std::string flow;
        bool isInput;
        ValuePicker* picker;
    };

    QWidget* makeSide(bool isInput);

    const EditContext& m_context;
    std::vector<End> m_ends;
};

} // namespace sluice
