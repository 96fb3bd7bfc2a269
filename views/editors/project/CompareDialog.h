#pragma once

#include "model/versions/Versions.h"
#include "views/document/Document.h"
#include "views/editors/Dialog.h"

class QListWidget;

namespace sluice {

class DiagramPreview;
class ValuePicker;

/// Two states of a workflow side by side, with what was added, removed and changed marked on them and listed below.
class CompareDialog : public Dialog {
    Q_OBJECT

public:
    /// It starts with this version beside the working copy.
    CompareDialog(Project project, std::string workflow, std::int64_t version, QWidget* parent);

private:
    struct Side {
        ValuePicker* picker;
        DiagramPreview* diagram;
    };

    void compare();

    Project m_project;
    std::string m_workflow;
    std::array<Side, 2> m_sides{};
    std::vector<Difference> m_differences;
    QListWidget* m_list;
};

void openCompareDialog(const Document& document, const std::string& workflow, std::int64_t version, QWidget* parent);

} // namespace sluice
