#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace sluice {

/// A few buttons side by side, of which one is on. Their ids count from 0.
class Segments : public QWidget {
    Q_OBJECT

public:
    explicit Segments(const QStringList& labels, QWidget* parent = nullptr);

    QButtonGroup& buttons() { return m_buttons; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup m_buttons;
};

} // namespace sluice
