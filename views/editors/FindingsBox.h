#pragma once

#include "engine/check/Finding.h"
#include "views/document/Document.h"

#include <QWidget>

namespace sluice {

class IconLabel;
class Label;

/// The first few of some findings, each on a line with its sign. It hides itself when there are none.
class FindingsBox : public QWidget {
    Q_OBJECT

public:
    explicit FindingsBox(std::size_t mostLines = 4, QWidget* parent = nullptr);

    void setFindings(const std::vector<Finding>& findings);

private:
    std::size_t m_mostLines;
    std::vector<std::pair<IconLabel*, Label*>> m_lines;
};

/// Those of the working copy that concern the one thing selected.
std::vector<Finding> findingsAbout(const std::vector<Finding>& findings, const Selection& selection);

QIcon signOf(const Finding& finding);

} // namespace sluice
