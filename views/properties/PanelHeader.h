#pragma once

#include "model/configure/Subject.h"

#include <QIcon>
#include <QWidget>

class QToolButton;

namespace sluice {

class Label;

/// What the panel is showing: its picture, its name, its kind and what it belongs to.
class PanelHeader : public QWidget {
    Q_OBJECT

public:
    explicit PanelHeader(QWidget* parent = nullptr);

    void showSubject(const Subject& subject);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present(const QIcon& picture, const QString& title, const QString& kind, const QString& help);

    QIcon m_picture;
    Label* m_title;
    Label* m_kind;
    QToolButton* m_helpButton;
    Label* m_help;
};

/// The workflow, and the scopes around the node from the outside in: "Open account › Checks".
QString parentDetails(const Workflow& workflow, const Node* node);

} // namespace sluice
