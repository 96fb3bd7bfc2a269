#pragma once

#include "model/project/Project.h"

// What is written beside nodes and flows, and how much room it takes. Widths are estimated, slightly on the large
// side, so that a layout is the same on every machine and needs no font.

namespace sluice {

namespace metrics {
constexpr double nodeTextSize = 12;
constexpr double flowTextSize = 11;
constexpr double lineHeight = 15;
/// Clears the rounded corner before a flow's text, and the arrowhead after it.
constexpr double flowTextInset = 12;
constexpr double chipHeight = 21;
/// Inside a chip, before its number and after its name.
constexpr double chipPadding = 8;
/// Between a chip's number and its name.
constexpr double chipGap = 6;
} // namespace metrics

double textWidth(std::string_view text, double pixelSize);
/// Breaks at spaces where it can. If there is more than `maxLines` hold, the last one ends in an ellipsis.
std::vector<std::string> wrapped(std::string_view text, double pixelSize, double width, std::size_t maxLines);

/// Lines of text, `metrics::lineHeight` apart and centred in `bounds`, which is null if there is nothing to show.
struct TextBlock {
    QRectF bounds;
    std::vector<std::string> lines;
    /// A further line at the end is for the kind's label, as under a Split or a Join.
    bool hasCaption = false;

    bool operator==(const TextBlock&) const = default;
};

/// The output of an expression gateway that a flow leaves by. It sits on the flow; `bounds` is null if there is none.
struct Chip {
    QRectF bounds;
    std::size_t number = 0; ///< Its place in the order, from 1; 0 if the gateway has no such output.
    std::string name;

    bool operator==(const Chip&) const = default;
};

/// The name below an event or gateway, or above it if lookups or `isBelowTaken` claim that side.
/// Tasks, scopes and tables have their names inside, and so no label.
TextBlock nodeLabel(const Node& node, const QRectF& bounds, bool isBelowTaken = false);
/// A name at the place that another tool chose for it.
TextBlock placedLabel(std::string_view name, double pixelSize, const QRectF& place);
/// A boundary event's name: outside its host, and beside the flow that leaves it.
TextBlock boundaryLabel(const Node& node, const QRectF& bounds, const QRectF& host);

/// An expression gateway's outputs by name, each with its place in the order.
using OutputNumbers = std::unordered_map<std::string, std::size_t>;
OutputNumbers outputNumbers(const Node& node);

/// What a flow shows: its chip, and then its name, or else its condition or the lookup that it feeds.
struct FlowText {
    Chip chip;
    TextBlock label;

    /// It starts at the origin, as if the flow ran from there to the right.
    static FlowText of(const Flow& flow, const Node& source, const OutputNumbers& outputs);
    QRectF bounds() const { return chip.bounds | label.bounds; }
    void translate(QPointF by);
    bool operator==(const FlowText&) const = default;
};

} // namespace sluice
