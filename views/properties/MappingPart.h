#pragma once

#include "engine/mapping/MappingPreview.h"
#include "views/editors/EditContext.h"
#include "views/properties/KeysPage.h"

#include <QTimer>

class QTableView;

namespace sluice {

class Segments;

/// Shows a mapping's first rows while it is edited. It reads a file unasked, and a database only when it is asked to.
class MappingPart : public PagePart {
    Q_OBJECT

public:
    explicit MappingPart(const EditContext& context);
    ~MappingPart() override;

    /// For the editors of the filter and the columns, whose fields are the source's.
    const EditContext& rowContext() const { return m_rowContext; }
    void refresh() override;

private:
    class Model;

    Mapping mapping() const;
    /// The source and its connection, if reading it takes the person's word; else null.
    Value databaseSource() const;
    void start();
    void take(MappingPreview preview);
    void display();
    QString summary() const;

    EditContext m_rowContext;
    Model* m_model;
    Segments* m_side;
    QTableView* m_view;
    Label* m_status;
    Label* m_firstError;
    QToolButton* m_read;
    QTimer m_pause;
    std::stop_source m_running;
    /// What the preview that is shown, or is to come, depends on.
    Value m_basis;
    Value m_allowedSource;
    std::optional<MappingPreview> m_preview;
};

} // namespace sluice
