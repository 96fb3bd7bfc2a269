#include "views/help/Topics.h"

#include "model/base/Text.h"
#include "views/help/Manual.h"

#include <QWidget>

namespace sluice {
namespace {

constexpr const char* topicProperty = "helpTopic";

} // namespace

QString helpTopic(Topic topic)
{
    switch (topic) {
    case Topic::Window:
        return "designer.md#the-window";
    case Topic::Modelling:
        return "modelling.md";
    case Topic::Configuring:
        return "configuring.md";
    case Topic::Expressions:
        return "expressions.md";
    case Topic::GatewayWizard:
        return "configuring.md#generic-gateway";
    case Topic::ConnectorWizard:
        return "configuring.md#workflow-connector";
    case Topic::ProjectMenu:
        return "configuring.md#the-project-menu";
    case Topic::Checking:
        return "checking.md";
    case Topic::Debugging:
        return "debugging.md";
    case Topic::Running:
        return "designer.md#running-for-real";
    case Topic::Scenarios:
        break;
    }
    return "testing.md";
}

QString helpTopic(Kind kind)
{
    const KindDescription& about = describe(kind);
    return "reference.md#" +
           (kind == Kind::Unknown ? "nodes" : anchorOf(qs(about.title.english()) + ' ' + qs(about.name)));
}

QString helpTopicOfSelection(const Document& document)
{
    const Workflow* workflow = document.currentWorkflow();
    const std::vector<std::string>& ids = document.selection().ids;
    if (workflow == nullptr)
        return {};
    if (const Node* node = ids.empty() ? nullptr : workflow->nodes.find(ids.front()))
        return helpTopic(node->kind);
    return !ids.empty() && workflow->flows.contains(ids.front()) ? "reference.md#flow" : helpTopic(Topic::Modelling);
}

void setHelpTopic(QWidget* widget, Topic topic)
{
    widget->setProperty(topicProperty, helpTopic(topic));
}

std::optional<QString> helpTopicAround(const QWidget* widget)
{
    for (; widget != nullptr; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        if (const QVariant topic = widget->property(topicProperty); topic.isValid())
            return topic.toString();
    }
    return std::nullopt;
}

} // namespace sluice
