#include "views/widgets/Controls.h"

#include "views/theme/Icons.h"
#include "views/theme/Style.h"

#include <QKeyEvent>

namespace sluice {
namespace {

/// Qt presses a tool button only for Space, and Return would go to the dialog's default button.
class ReturnButton : public QToolButton {
public:
    using QToolButton::QToolButton;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QToolButton::keyPressEvent(event);
    }
};

} // namespace

QToolButton* iconButton(const QString& iconName, const QString& name, QWidget* parent)
{
    auto* button = new ReturnButton(parent);
    button->setIcon(icon(iconName, &Colours::muted));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* linkButton(const QString& text, const QString& iconName, QWidget* parent)
{
    auto* button = new ReturnButton(parent);
    setButtonLook(button, ButtonLook::Link);
    button->setFont(uiFont(textSize::hint, QFont::Medium));
    button->setText(text);
    button->setToolButtonStyle(iconName.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    if (!iconName.isEmpty())
        button->setIcon(icon(iconName, &Colours::accent));
    return button;
}

QLineEdit* searchField(const QString& placeholder, QWidget* parent)
{
    auto* field = new QLineEdit(parent);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    const auto paintLens = [](QPainter& painter, const QRectF& bounds, const QColor& colour) {
        const qreal inset = bounds.width() / 12;
        paintIcon(painter, "search", bounds.adjusted(2 * inset, inset, 0, -inset), colour);
    };
    field->addAction(paintedIcon(paintLens, &Colours::muted), QLineEdit::LeadingPosition);
    field->setTextMargins(-6, 0, 0, 0);
    return field;
}

QFrame* divider(Qt::Orientation orientation, QWidget* parent)
{
    auto* line = new QFrame(parent);
    line->setFrameShape(orientation == Qt::Horizontal ? QFrame::HLine : QFrame::VLine);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

} // namespace sluice
