#pragma once

#include <QString>

namespace sluice {

class CanvasView;
class Scene;

/// What a node, flow, lane or note is called aloud: "Check debts, Bot task". Empty if there is no such thing.
QString spokenName(const Scene& scene, const std::string& id);
/// Its description, or a flow's condition.
QString spokenDetail(const Scene& scene, const std::string& id);

/// Shows a screen reader the view's nodes, flows, lanes and notes as its children, and tells it what is selected.
void makeAccessible(CanvasView& view);

} // namespace sluice
