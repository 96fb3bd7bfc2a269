#pragma once

#include "model/edit/Links.h"
#include "model/geometry/Routing.h"

#include <map>

namespace sluice {

class Scene;

/// What is drawn on a workflow's sheet besides the workflow: the other pools of its collaboration, and the links.
class Surroundings {
public:
    struct LinkItem {
        std::string id;
        bool isMessage = false;
        bool isDirected = false;
        Path path;
        TextBlock label;
        QRectF extent;
    };

    /// `own` shows the workflow already.
    void show(const Project& project, const std::string& workflow, const Scene& own);

    /// By workflow.
    const std::map<std::string, std::shared_ptr<Scene>>& partners() const { return m_partners; }
    const std::vector<LinkItem>& links() const { return m_links; }
    const LinkItem* link(const std::string& id) const;
    const LinkItem* linkAt(QPointF point, double tolerance) const;
    /// The other workflow that is at a point, and what of it, if anything.
    std::optional<Endpoint> partnerAt(QPointF point, double tolerance) const;
    QRectF extent() const;

private:
    std::map<std::string, std::shared_ptr<Scene>> m_partners;
    std::vector<LinkItem> m_links;
};

} // namespace sluice
