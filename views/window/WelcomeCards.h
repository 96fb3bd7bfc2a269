#pragma once

#include "model/project/Project.h"

#include <QAbstractButton>

namespace sluice {

/// An example's name and the first sentence of its description, under a sketch of its first workflow.
class ExampleCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit ExampleCard(Project project, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {250, 220}; }
    QSize minimumSizeHint() const override { return {170, 220}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Project m_project;
};

/// A file's name, over its folder.
class RecentFileRow : public QAbstractButton {
    Q_OBJECT

public:
    explicit RecentFileRow(const QString& path, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {180, 44}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sluice
