#pragma once

#include "views/palette/PaletteModel.h"

#include <QWidget>

class QLineEdit;
class QListView;

namespace sluice {

/// The shapes to draw with, and a field to search them. They are dragged to the canvas, or chosen.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {224, 500}; }

Q_SIGNALS:
    /// By a click, or by Return.
    void chosen(const sluice::Stencil& stencil);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    PaletteModel* m_model;
    QLineEdit* m_search;
    QListView* m_list;
};

} // namespace sluice
