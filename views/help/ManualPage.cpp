#include "views/help/ManualPage.h"

#include "views/help/Manual.h"
#include "views/theme/Theme.h"

#include <QImageReader>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace sluice {
namespace {

constexpr int pageMargin = 24;
constexpr int widestPicture = 680;

void typesetTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setBorderCollapse(true);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(colours().divider);
            if (row == 0)
                ruled.setBackground(colours().sunken);
            cell.setFormat(ruled);
        }
    }
}

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void typesetBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (isCode(block)) {
        format.setBackground(colours().sunken);
        format.setNonBreakableLines(false);
        format.setTopMargin(isCode(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCode(block.next()) ? 0 : 8);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(format.headingLevel() > 1 ? 22 : 4);
        format.setBottomMargin(cursor.currentList() != nullptr ? 4 : 8);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

QTextCharFormat typesetRun(QTextCharFormat format, const QTextBlock& block, const QUrl& page, int width)
{
    constexpr std::array sizes{textSize::title, 24, textSize::heading, 16};
    const int level = std::min(block.blockFormat().headingLevel(), int(sizes.size()) - 1);
    const bool isFixed = isCode(block) || format.fontFixedPitch();
    for (const int property : {QTextFormat::FontSizeAdjustment, QTextFormat::FontPointSize})
        format.clearProperty(property);
    format.setProperty(QTextFormat::FontPixelSize, sizes.at(level) - (isFixed ? 1 : 0));
    format.setFontFamilies((isFixed ? codeFont() : uiFont()).families());
    if (const QUrl link = page.resolved(format.anchorHref()); !format.anchorHref().isEmpty()) {
        // Source files are not compiled in.
        const bool leadsNowhere = link.scheme() == page.scheme() && manualSectionAt(link) == nullptr;
        format.setForeground(leadsNowhere ? colours().text : colours().accent);
        if (leadsNowhere)
            format.clearProperty(QTextFormat::AnchorHref);
    }
    if (QTextImageFormat picture = format.toImageFormat(); picture.isValid()) {
        picture.setWidth(
            std::min({width, widestPicture, QImageReader(':' + page.resolved(picture.name()).path()).size().width()}));
        return picture;
    }
    return format;
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Page"));
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFont(uiFont(textSize::title));
    connect(&Theme::instance(), &Theme::changed, this, &ManualPage::typeset);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& address) {
        m_address = address;
        typeset();
        scrollToAnchor(address.fragment());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - pageMargin / 2);
    });
}

QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    // Qt would lay a table out anew for each cell that it reads. Typesetting comes next, and switches it on again.
    if (type == QTextDocument::MarkdownResource)
        document()->setLayoutEnabled(false);
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    // Left to the page, a picture is shrunk by dropping pixels.
    const QImage picture(':' + m_address.resolved(name).path());
    return picture.scaledToWidth(std::min(picture.width(), int(widestPicture * devicePixelRatio())),
                                 Qt::SmoothTransformation);
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        typeset();
}

void ManualPage::typeset()
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextFrameFormat sheet = document()->rootFrame()->frameFormat();
    sheet.setMargin(pageMargin);
    // Room under the last heading, so that it too can stand at the top.
    sheet.setBottomMargin(std::max(pageMargin, viewport()->height() - 120));
    document()->rootFrame()->setFrameFormat(sheet);
    anchorHeadings(*document());
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        typesetBlock(block);
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            cursor.setPosition(block.position() + run.start);
            cursor.setPosition(cursor.position() + run.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(typesetRun(run.format, block, m_address, viewport()->width() - 2 * pageMargin - 8));
        }
    }
    cursor.endEditBlock();
    document()->setLayoutEnabled(true);
}

} // namespace sluice
