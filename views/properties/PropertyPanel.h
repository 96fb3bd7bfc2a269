#pragma once

#include "engine/check/Finding.h"
#include "views/document/Document.h"

#include <QWidget>

#include <map>

class QTabBar;
class QVBoxLayout;

namespace sluice {

class AccessPage;
class FindingsBox;
class KeysPage;
class PanelHeader;

/// Edits what is selected: a node, a flow, a note, a lane, several nodes, or else the workflow.
class PropertyPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertyPanel(Document& document, QWidget* parent = nullptr);

    /// The panel shows those that concern the selection.
    void setFindings(const std::vector<Finding>& findings);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followSelection();
    void refresh();

    Document& m_document;
    Selection m_shown;
    std::vector<Finding> m_findings;
    QTabBar* m_tabs;
    PanelHeader* m_header;
    FindingsBox* m_findingsBox;
    QVBoxLayout* m_content;
    /// One for each shape of selection that was seen, since showing a page again is far quicker than making it.
    std::map<std::string, KeysPage*> m_pages;
    AccessPage* m_accessPage = nullptr;
    QWidget* m_page = nullptr;
};

} // namespace sluice
