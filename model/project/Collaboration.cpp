#include "model/project/Collaboration.h"

namespace sluice {

const Value& collaborationOf(const Project& project, std::string_view workflow)
{
    for (const Value& collaboration : project.keys["collaborations"].items()) {
        if (std::ranges::count(collaboration["workflows"].items(), workflow, &Value::text) > 0)
            return collaboration;
    }
    static const Value none;
    return none;
}

Endpoint Endpoint::parse(const Value& collaboration, std::string_view text)
{
    Endpoint found;
    for (const Value& workflow : collaboration["workflows"].items()) {
        const std::string& id = workflow.text();
        if (id.size() > found.workflow.size() && text.starts_with(id + "/"))
            found = {id, std::string(text.substr(id.size() + 1))};
    }
    return found;
}

} // namespace sluice
