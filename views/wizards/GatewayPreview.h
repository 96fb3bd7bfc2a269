#pragma once

#include "model/rules/Patterns.h"

#include <QWidget>

class QToolButton;

namespace sluice {

class Label;
class TextArea;

/// The gateway with its ports and one rule's way through it, above the vendor's JSON with that rule marked.
class GatewayPreview : public QWidget {
    Q_OBJECT

public:
    explicit GatewayPreview(QWidget* parent = nullptr);

    /// `current` counts the rules from 0; with another number, none is marked.
    void showRules(const RoutingRules& rules, const Wiring& wiring, int current, const QString& gatewayName);
    /// By input: how many tokens wait there.
    void showParked(const std::map<int, int>& parked);

private:
    class Picture;

    void markRule(int index);

    RoutingRules m_rules;
    Label* m_showing;
    Picture* m_picture;
    TextArea* m_json;
};

} // namespace sluice
