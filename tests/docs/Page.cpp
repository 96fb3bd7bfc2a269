#include "tests/docs/Page.h"

#include "model/base/Files.h"
#include "model/base/Text.h"
#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sluice::testing {

Page::Page(const QString& relative)
{
    bool isFenced = false;
    bool isIndented = false;
    for (const QString& line : qs(readFile(sourcePath(relative))).split(u'\n')) {
        const bool wasIndented =
            std::exchange(isIndented, !isFenced && line.startsWith("    ") && (isIndented || prose.endsWith("\n\n")));
        if (line.trimmed().startsWith("```")) {
            const QStringList words = line.trimmed().sliced(3).split(u' ');
            isFenced = !isFenced;
            if (isFenced)
                blocks.push_back({words.value(0), words.value(1)});
        } else if (isFenced || isIndented) {
            if (isIndented && !wasIndented)
                blocks.emplace_back();
            blocks.back().lines << line.sliced(isIndented ? 4 : 0);
        } else {
            prose += line + u'\n';
        }
    }
}

QStringList Page::all()
{
    QStringList paths{"README.md", "CHANGELOG.md", "translations/README.md"};
    for (QDirIterator files(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << QDir(sourcePath("")).relativeFilePath(files.next());
    paths.sort();
    return paths;
}

QStringList Page::find(const QString& pattern) const
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(prose))
        found << match.captured(1);
    return found;
}

QStringList Page::anchors() const
{
    QStringList names = find("^#+ (.+)");
    for (QString& name : names)
        name = name.toLower().remove(QRegularExpression(R"([^\w -])")).replace(u' ', u'-');
    return names;
}

} // namespace sluice::testing
