#include "model/geometry/Labels.h"

#include "model/base/Text.h"
#include "model/geometry/Metrics.h"

#include <array>
#include <cmath>

namespace sluice {
namespace {

/// Narrow enough that a gateway's label stays between the trunks of its flows.
constexpr double nodeLabelWidth = 80;
/// One long word may take this much before it is broken.
constexpr double longWordWidth = 168;
constexpr double flowLabelWidth = 136;
constexpr std::string_view ellipsis = "…";

/// In ems. A character of several bytes counts at its first.
double advanceOf(char byte)
{
    static const std::array<double, 256> advances = [] {
        std::array<double, 256> all{};
        const auto set = [&all](std::string_view characters, double advance) {
            for (const char character : characters)
                all[static_cast<unsigned char>(character)] = advance;
        };
        std::fill_n(all.begin(), 0x80, 0.68);
        std::fill(all.begin() + 0xC0, all.begin() + 0xE0, 0.7);
        std::fill(all.begin() + 0xE0, all.end(), 1.05);
        set("abcdeghknopqsuvxyz", 0.6);
        set("CDGHNOQU", 0.77);
        set("frt()[]/-\"", 0.41);
        set(" ijlI.,:;'!|", 0.29);
        set("mwMW@%", 0.94);
        return all;
    }();
    return advances[static_cast<unsigned char>(byte)];
}

/// How many bytes of the text's first line fit in the width.
std::size_t fittingBytes(std::string_view text, double pixelSize, double width)
{
    std::size_t end = 0;
    for (; end < text.size() && text[end] != '\n'; ++end) {
        width -= advanceOf(text[end]) * pixelSize;
        if (width < 0 && end > 0 && startsCharacter(text[end]))
            break;
    }
    return end;
}

TextBlock labelOf(std::vector<std::string> lines, double pixelSize, bool hasCaption = false)
{
    constexpr double captionWidth = 44;
    if (lines.empty() && !hasCaption)
        return {};
    double width = hasCaption ? captionWidth : 0;
    for (const std::string& line : lines)
        width = std::max(width, textWidth(line, pixelSize));
    const double height = metrics::lineHeight * double(lines.size() + (hasCaption ? 1 : 0));
    return {QRectF(0, 0, 2 * std::ceil(width / 2), height), std::move(lines), hasCaption};
}

std::vector<std::string> nameLines(std::string_view name, std::size_t maxLines)
{
    double width = nodeLabelWidth;
    for (std::size_t begin = 0; begin < name.size();) {
        const std::size_t end = std::min(name.find_first_of(" \n", begin), name.size());
        width = std::max(width, textWidth(name.substr(begin, end - begin), metrics::nodeTextSize) + 1);
        begin = end + 1;
    }
    return wrapped(name, metrics::nodeTextSize, std::min(width, longWordWidth), maxLines);
}

std::string wordsOf(const Flow& flow, const Node& source)
{
    if (const std::string& name = flow.keys["name"].text(); !name.empty())
        return name;
    if (source.kind == Kind::Table)
        return flow.keys["in"].text();
    const bool isConditional = describe(source.kind).leavesByConditions && !flow.keys["default"].isTrue();
    return isConditional ? sourceOf(flow.keys["when"]) : std::string();
}

} // namespace

double textWidth(std::string_view text, double pixelSize)
{
    double ems = 0;
    for (const char byte : text)
        ems += advanceOf(byte);
    return ems * pixelSize;
}

std::vector<std::string> wrapped(std::string_view text, double pixelSize, double width, std::size_t maxLines)
{
    std::vector<std::string> lines;
    for (text = trimmed(text); !text.empty() && lines.size() < maxLines;) {
        std::size_t end = fittingBytes(text, pixelSize, width);
        const bool isCut = end < text.size() && lines.size() + 1 == maxLines;
        if (isCut)
            end = fittingBytes(text, pixelSize, width - textWidth(ellipsis, pixelSize));
        else if (end < text.size() && text[end] != '\n')
            end = std::min(end, text.rfind(' ', end));
        lines.emplace_back(trimmed(text.substr(0, end)));
        if (isCut)
            lines.back() += ellipsis;
        text = trimmed(text.substr(end));
    }
    return lines;
}

TextBlock nodeLabel(const Node& node, const QRectF& bounds, bool isBelowTaken)
{
    using enum KindDescription::Figure;
    constexpr double gap = 6;
    const auto figure = figureOf(node);
    if (figure == Task || figure == Scope || figure == Table)
        return {};
    const bool isPaired = node.kind == Kind::Split || node.kind == Kind::Join;
    std::string name = node.keys["name"].text();
    if (name.empty() && isPaired)
        name = pairName(node).value_or("");
    TextBlock label = labelOf(nameLines(name, 3), metrics::nodeTextSize, isPaired);
    if (label.bounds.isNull())
        return {};
    const bool isAbove = isBelowTaken || !node.keys["lookups"].items().empty();
    label.bounds.moveTo(bounds.center().x() - label.bounds.width() / 2,
                        isAbove ? bounds.top() - gap - label.bounds.height() : bounds.bottom() + gap);
    return label;
}

TextBlock placedLabel(std::string_view name, double pixelSize, const QRectF& place)
{
    // That tool's font may have been narrower.
    constexpr double leastWidth = 90;
    constexpr std::size_t mostLines = 6;
    TextBlock label =
        labelOf(wrapped(name, pixelSize, std::max(place.width() * 1.3, leastWidth), mostLines), pixelSize);
    if (!label.bounds.isNull())
        label.bounds.moveCenter(place.center());
    return label;
}

TextBlock boundaryLabel(const Node& node, const QRectF& bounds, const QRectF& host)
{
    constexpr double gap = 7;
    TextBlock label = labelOf(nameLines(node.keys["name"].text(), 2), metrics::flowTextSize);
    if (label.bounds.isNull())
        return {};
    const Side side = nearestSide(host, bounds.center());
    const QSizeF size = label.bounds.size();
    const QPointF exit = middleOf(bounds, side);
    const bool isUpright = side == Side::Top || side == Side::Bottom;
    const bool isLeft = isUpright ? exit.x() < host.center().x() : side == Side::Left;
    const QPointF offset = isUpright ? QPointF(gap, 0) : QPointF(0, gap);
    label.bounds.moveTo(isLeft ? exit.x() - offset.x() - size.width() : exit.x() + offset.x(),
                        side == Side::Top ? exit.y() - size.height() : exit.y() + offset.y());
    return label;
}

OutputNumbers outputNumbers(const Node& node)
{
    OutputNumbers numbers;
    if (node.kind == Kind::Expression) {
        std::size_t number = 0;
        for (const Value& output : orderedOutputs(node))
            numbers.emplace(output["name"].text(), ++number);
    }
    return numbers;
}

FlowText FlowText::of(const Flow& flow, const Node& source, const OutputNumbers& outputs)
{
    using namespace metrics;
    constexpr double lift = 3;
    FlowText text;
    if (const std::string& output = flow.keys["out"].text(); source.kind == Kind::Expression && !output.empty()) {
        const auto found = outputs.find(output);
        text.chip.number = found == outputs.end() ? 0 : found->second;
        text.chip.name = joined(wrapped(output, flowTextSize, flowLabelWidth, 1), "");
        const double width = textWidth(std::to_string(text.chip.number) + text.chip.name, flowTextSize);
        text.chip.bounds = {0, -chipHeight / 2, std::ceil(width) + chipGap + 2 * chipPadding, chipHeight};
    }
    text.label = labelOf(wrapped(wordsOf(flow, source), flowTextSize, flowLabelWidth, 2), flowTextSize);
    if (!text.label.bounds.isNull())
        text.label.bounds.moveBottomLeft({text.chip.bounds.isNull() ? 0 : text.chip.bounds.right() + chipGap, -lift});
    return text;
}

void FlowText::translate(QPointF by)
{
    for (QRectF* box : {&chip.bounds, &label.bounds}) {
        if (!box->isNull())
            box->translate(by);
    }
}

} // namespace sluice
