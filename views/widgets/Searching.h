#pragma once

#include <QAbstractItemView>
#include <QLineEdit>

namespace sluice {

/// How well `text` answers a query: 0 if it is the same, more for a poorer match.
/// Nothing unless each word of the query is in `text` or `context`, in any case.
std::optional<int> matchRank(const QString& query, const QString& text, const QString& context = {});

/// Lets Up, Down and the page keys move through `list` while a person types in `field`.
void steerFrom(QLineEdit* field, QAbstractItemView* list);

} // namespace sluice
