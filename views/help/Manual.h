#pragma once

#include <QUrl>

#include <vector>

class QTextDocument;

// The pages under docs/, which are compiled in. A topic is written as they link to each other: "page.md#heading".

namespace sluice {

/// A heading, with what stands under it.
struct ManualSection {
    QUrl address;
    int level = 1;
    QString title;
    QString text;
    std::vector<QUrl> links;
};

/// The front page, and then the others in the order in which it names them.
const std::vector<ManualSection>& manualSections();
/// Null if there is no such page or heading. An address without a heading means the page's first.
const ManualSection* manualSectionAt(const QUrl& address);
/// An empty topic is the front page.
QUrl manualAddress(const QString& topic);

/// The fragment that leads to a heading, spelt as GitHub does.
QString anchorOf(const QString& heading);
/// Qt reads Markdown's headings as plain blocks, to which no link can lead.
void anchorHeadings(QTextDocument& page);

} // namespace sluice
