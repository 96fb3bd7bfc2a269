#pragma once

#include <QStringList>

#include <vector>

namespace sluice::testing {

/// A Markdown file of the manual, taken apart.
struct Page {
    struct Block {
        QString language;
        QString fileName; ///< The word after the language, if the page's commands read the block as a file.
        QStringList lines;
    };

    /// `relative` counts from the root of the sources.
    explicit Page(const QString& relative);
    static QStringList all();

    /// What the first group of `pattern` matches in the prose, each time.
    QStringList find(const QString& pattern) const;
    /// The names by which links reach its headings.
    QStringList anchors() const;

    /// Fenced or indented, in their order.
    std::vector<Block> blocks;
    QString prose;
};

} // namespace sluice::testing
