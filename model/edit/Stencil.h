#pragma once

#include "model/project/Project.h"

namespace sluice {

/// What to add to a diagram: an entry of the palette, or of a menu.
struct Stencil {
    enum class Form { Node, Note, Lane };

    Form form = Form::Node;
    Kind kind = Kind::Task; ///< A Split stands for the pair.
    Map keys;               ///< Those that it lacks get sensible values.
    Map joinKeys;           ///< For a Split: those of its Join.
    bool isCopy = false;    ///< It arrives under a fresh name, and with a profile of its own.

    static Stencil blank(Kind kind) { return {Form::Node, kind == Kind::Join ? Kind::Split : kind}; }
    static Stencil note() { return {Form::Note}; }
    /// A note of the kind "pool", "group", "data" or "store".
    static Stencil artifact(std::string_view kind) { return {Form::Note, Kind::Task, {{"kind", kind}}}; }
    static Stencil blackBox() { return {Form::Note, Kind::Task, {{"kind", "pool"}, {"blackBox", true}}}; }
    static Stencil lane() { return {Form::Lane}; }
    /// A connector that calls this workflow.
    static Stencil calling(const Workflow& callee);
    /// A copy of a node's settings, or of a pair's from either half.
    static Stencil copyOf(const Graph& graph, const Node& node);

    bool operator==(const Stencil&) const = default;
};

std::string stencilText(const Stencil& stencil);
/// Nothing unless `stencilText` wrote it.
std::optional<Stencil> parseStencil(std::string_view text);

} // namespace sluice
