#pragma once

#include "views/theme/Style.h"

#include <QStyleOption>

// How Style draws each kind of control.

namespace sluice::parts {

void buttonPanel(QPainter& painter, const QStyleOption& option, ButtonLook look);
/// Icon and text, centred in `bounds`. Either may be absent.
void buttonLabel(QPainter& painter, const QStyleOption& option, const QRect& bounds, const QIcon& icon, QSize iconSize,
                 const QString& text, ButtonLook look);
void toolButton(QPainter& painter, const QStyleOptionToolButton& button, ButtonLook look);
void fieldPanel(QPainter& painter, const QStyleOption& option);
void checkBox(QPainter& painter, const QStyleOption& option);
void radioButton(QPainter& painter, const QStyleOption& option);
void slider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void scrollHandle(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void progressBar(QPainter& painter, const QStyleOptionProgressBar& bar);
void tabShape(QPainter& painter, const QStyleOptionTab& tab, bool isBoxed);
void menuItem(QPainter& painter, const QStyleOptionMenuItem& item);
/// The part of a row's selection or hover that lies in the option's rectangle.
void rowHighlight(QPainter& painter, const QStyleOptionViewItem& item, const QWidget* view);
/// A divider along one side of `bounds`.
void rule(QPainter& painter, const QRect& bounds, Qt::Edge side);

} // namespace sluice::parts
