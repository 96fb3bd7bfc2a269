#pragma once

#include "views/editors/EditContext.h"

namespace sluice {

class DiagramPreview;
class ValuePicker;

/// The callee's nodes, in a list above its diagram.
class ModulePage : public QWidget {
    Q_OBJECT

public:
    explicit ModulePage(const EditContext& context);

    void refresh();

Q_SIGNALS:
    /// Null for the first start event.
    void chosen(const sluice::Value& module);

private:
    void choose(const std::string& node);

    const EditContext& m_context;
    ValuePicker* m_list;
    DiagramPreview* m_diagram;
    std::optional<std::string> m_callee;
    std::vector<std::string> m_modules;
    std::string m_firstStart;
};

} // namespace sluice
