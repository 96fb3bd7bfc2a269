#pragma once

#include "views/editors/project/ProjectPage.h"

class QTreeWidget;

namespace sluice {

class ValueEditor;

/// A workflow's published versions: publishing, tags, restoring and comparing; and whether it is active.
class VersionsPage : public ProjectPage {
    Q_OBJECT

public:
    explicit VersionsPage(Document& document);

    void refresh() override;
    /// The entry is a workflow's id.
    void showEntry(const std::string& name) override;

private:
    void showChosen();

    KeyForm* m_active;
    QTreeWidget* m_list;
    QWidget* m_details;
    ValueEditor* m_tags;
    std::int64_t m_number = 0;
};

} // namespace sluice
