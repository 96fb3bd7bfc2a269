#include "views/help/Manual.h"

#include "model/base/Files.h"
#include "model/base/Text.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <span>

namespace sluice {
namespace {

void addSectionsOf(const QUrl& page, std::vector<ManualSection>& sections)
{
    QTextDocument document;
    document.setMarkdown(qs(readFile(':' + page.path())));
    anchorHeadings(document);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QList<QTextLayout::FormatRange> runs = block.textFormats();
        if (const int level = block.blockFormat().headingLevel(); level > 0 && !runs.empty())
            sections.push_back({page.resolved('#' + runs.front().format.anchorNames().value(0)), level, block.text()});
        if (sections.empty())
            continue;
        sections.back().text += block.text() + '\n';
        for (const QTextLayout::FormatRange& run : runs) {
            if (!run.format.anchorHref().isEmpty())
                sections.back().links.push_back(page.resolved(run.format.anchorHref()));
        }
    }
}

std::vector<ManualSection> readManual()
{
    std::vector<ManualSection> sections;
    QList<QUrl> pages{manualAddress({})};
    for (qsizetype next = 0; next < pages.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const std::size_t known = sections.size();
        addSectionsOf(pages[next], sections);
        for (const ManualSection& section : std::span(sections).subspan(known)) {
            for (const QUrl& link : section.links) {
                const QUrl page = link.adjusted(QUrl::RemoveFragment);
                // The front page ends with its table of contents, so there the last mention counts.
                if (next == 0 && page != pages.front())
                    pages.removeOne(page);
                if (page.path().endsWith(".md") && QFile::exists(':' + page.path()) && !pages.contains(page))
                    pages << page;
            }
        }
    }
    return sections;
}

} // namespace

const std::vector<ManualSection>& manualSections()
{
    static const std::vector<ManualSection> sections = readManual();
    return sections;
}

const ManualSection* manualSectionAt(const QUrl& address)
{
    const auto found = std::ranges::find_if(manualSections(), [&](const ManualSection& section) {
        return section.address.matches(address, address.hasFragment() ? QUrl::None : QUrl::RemoveFragment);
    });
    return found != manualSections().end() ? &*found : nullptr;
}

QUrl manualAddress(const QString& topic)
{
    return topic.isEmpty() ? "qrc:/manual/README.md" : "qrc:/manual/docs/" + topic;
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression signs("[^\\p{L}\\p{N} _-]");
    return heading.toLower().remove(signs).replace(' ', '-');
}

void anchorHeadings(QTextDocument& page)
{
    QHash<QString, int> counts;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const QString name = anchorOf(block.text());
        const int earlier = counts[name]++;
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({earlier == 0 ? name : name + '-' + QString::number(earlier)});
        QTextCursor heading(block);
        heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        heading.mergeCharFormat(anchor);
    }
}

} // namespace sluice
