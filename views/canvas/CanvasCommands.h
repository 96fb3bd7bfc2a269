#pragma once

#include "model/edit/Rules.h"
#include "views/canvas/Picker.h"

#include <QCoreApplication>

namespace sluice {

class CanvasView;

/// What can be done to a view's selection, however it is asked for: by menu, key or pad.
class CanvasCommands {
    Q_DECLARE_TR_FUNCTIONS(CanvasCommands)

public:
    explicit CanvasCommands(CanvasView& view) : m_view(view) {}

    /// Behind the selected node or on the selected flow if it can go there, or else in a free place.
    void add(const Stencil& stencil);
    void addAt(const Drop& drop, const Stencil& stencil);
    void append(const std::string& source, const Stencil& stencil, std::optional<QPointF> at = {},
                const Value& port = {});

    // Each of these pops up a list to choose from.
    void offerToAdd();
    /// In the selected scope, or else in a free place.
    void offerToAddApart();
    void offerToAddAt(QPointF point);
    void offerToAppend(const std::string& source, std::optional<QPointF> at = {}, const Value& port = {});
    /// From the selected node. For a flow: where it is to lead.
    void offerToConnect();
    void offerOtherKinds();
    static bool canChangeKind(const Node& node);

    /// A connector opens its callee, a collapsed scope expands, and all else is renamed.
    void open(const std::string& id);
    void remove();
    void cut();
    void copy();
    /// With no point, under the pointer or else in the middle of the view.
    void paste(std::optional<QPointF> at = {});
    void duplicate();
    void selectAll();

    void align(Qt::AlignmentFlag side);
    void distribute(Qt::Orientation direction);
    void straighten();
    void toggleCollapsed();
    void toggleDefaultFlow();
    /// The selection if it is several things or a scope, or else all. A large diagram is laid out in the background.
    void tidy();
    /// False if no tidying was under way.
    bool stopTidying();

private:
    void offer(const QString& prompt, std::vector<Picker::Choice> choices, std::optional<QPointF> at = {});
    /// One for each thing that can be added, and that `refuse` has nothing against.
    std::vector<Picker::Choice> stencilChoices(const std::function<Refusal(const Stencil&)>& refuse,
                                               const std::function<void(const Stencil&)>& take) const;
    /// One for each node of another pool that this one can send a message to.
    std::vector<Picker::Choice> messageChoices(const std::string& source) const;
    Drop freeDrop(const Stencil& stencil, const std::string& scope) const;
    void welcome(const Stencil& stencil, const Ids& added);

    CanvasView& m_view;
};

} // namespace sluice
