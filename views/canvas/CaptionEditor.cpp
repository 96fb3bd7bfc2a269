#include "views/canvas/CaptionEditor.h"

#include "model/base/Text.h"
#include "model/edit/Keys.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"

#include <QKeyEvent>

namespace sluice {

CaptionEditor::CaptionEditor(CanvasView& view) : QPlainTextEdit(&view), m_view(view)
{
    hide();
    setAccessibleName(tr("Name"));
    setFont(uiFont(textSize::hint, QFont::Medium));
    document()->setDocumentMargin(2);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&view, &CanvasView::viewMoved, this, &CaptionEditor::place);
    connect(&view, &CanvasView::sceneChanged, this, &CaptionEditor::place);
    connect(this, &QPlainTextEdit::textChanged, this, &CaptionEditor::place);
}

void CaptionEditor::open(const std::string& id)
{
    if (m_view.scene().bounds(id).isNull())
        return;
    m_view.reveal(id);
    m_id = id;
    setPlainText(qs(captionOf(m_view.document().project(), m_view.workflow(), id)));
    selectAll();
    show();
    place();
    setFocus();
    m_view.update();
}

void CaptionEditor::dismiss()
{
    m_id.clear();
    if (hasFocus())
        m_view.setFocus();
    hide();
    m_view.update();
}

void CaptionEditor::place()
{
    if (m_id.empty())
        return;
    const Scene& scene = m_view.scene();
    QRectF over = scene.bounds(m_id);
    if (over.isNull()) {
        dismiss();
        return;
    }
    if (const Scene::FlowItem* flow = scene.flow(m_id)) {
        const QRectF text = flow->drawing.text.bounds();
        over = {text.isNull() ? nearestOn(flow->drawing.path, over.center()).point : text.center(), QSizeF(0, 0)};
    } else if (const Scene::NodeItem* item = scene.node(m_id); item != nullptr && item->isOpenScope) {
        over = {over.topLeft() + QPointF(24, 17), QSizeF(160, 0)};
    } else if (item != nullptr && (describe(item->kind).isActivity() || item->kind == Kind::Table)) {
        over.adjust(4, item->kind == Kind::Table ? 0 : 24, -4, 0);
    } else if (item != nullptr) {
        const QRectF label = item->drawing.label.bounds;
        over = {QPointF(over.center().x(), label.isNull() ? over.bottom() + 20 : label.top() + 8), QSizeF(0, 0)};
    } else if (scene.diagram().lanes.contains(m_id)) {
        over = {over.left() + 4, over.center().y(), 160, 0};
    }
    const QRectF pixels = m_view.toWidget().mapRect(over);
    const double lines = std::clamp(document()->size().height(), 1.0, 8.0);
    const double margins = 2 * (document()->documentMargin() + frameWidth()) + 1;
    setGeometry(
        centredAt(pixels.center(), {std::max(pixels.width(), 116.0), lines * fontMetrics().lineSpacing() + margins})
            .toRect());
}

bool CaptionEditor::commit()
{
    const std::string id = m_id;
    const std::string text = toPlainText().trimmed().toStdString();
    if (const Refusal refusal = refuseCaption(m_view.scene().graph(), id, text)) {
        m_view.tell(refusal->translated(), m_view.toDiagram(geometry().bottomLeft() - QPoint(16, 16)));
        return false;
    }
    dismiss();
    if (text != captionOf(m_view.document().project(), m_view.workflow(), id))
        m_view.edit(tr("Rename"), [&](Project& project) { rename(project, m_view.workflow(), id, text); });
    return true;
}

bool CaptionEditor::event(QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return QPlainTextEdit::event(event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    // With nothing typed yet, Undo is meant for the edit that opened this field.
    if (event->type() == QEvent::ShortcutOverride && press->matches(QKeySequence::Undo) &&
        !document()->isUndoAvailable())
        return false;
    const bool isReturn =
        (key == Qt::Key_Return || key == Qt::Key_Enter) && !press->modifiers().testFlag(Qt::ShiftModifier);
    if (!isReturn && key != Qt::Key_Escape && key != Qt::Key_Tab)
        return QPlainTextEdit::event(event);
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (key == Qt::Key_Escape)
        dismiss();
    else if (commit() && key == Qt::Key_Tab)
        CanvasCommands(m_view).offerToAdd();
    return true;
}

void CaptionEditor::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (!m_id.empty() && event->reason() != Qt::PopupFocusReason && !commit())
        dismiss();
}

} // namespace sluice
