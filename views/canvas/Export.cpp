#include "views/canvas/Export.h"

#include "model/base/Error.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/geometry/Tidy.h"
#include "views/canvas/paint/ScenePainter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace sluice {
namespace {

constexpr double mostPixels = 64e6;
constexpr double longestImageSide = 32000;
/// Readers refuse a page that is longer than 200 inches.
constexpr double longestPageSide = 14400;

class Picture {
public:
    Picture(const Project& project, const std::string& workflow)
    {
        const Workflow* graph = project.workflows.find(workflow);
        if (graph == nullptr)
            throw Error(Message::tr("There is no workflow “%1” to draw.").arg(workflow));
        m_title = qs(graph->label());
        m_scene.show(*graph, placeMissing(*graph, project.diagramOf(workflow)));
        m_scene.showSurroundings(project, workflow);
        m_area = grown(m_scene.extent(), 16).toAlignedRect();
    }

    QImage image() const
    {
        const double scale =
            std::min({2.0, std::sqrt(mostPixels / m_area.width() / m_area.height()), longestImageSide / longestSide()});
        QImage image((m_area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        image.fill(lightColours().panel);
        paint(image, scale);
        return image;
    }

    void writeSvg(QIODevice& out) const
    {
        QSvgGenerator svg;
        svg.setOutputDevice(&out);
        svg.setTitle(m_title.toHtmlEscaped()); // Qt 6.4 writes it as it is.
        svg.setDescription({});
        svg.setResolution(96);
        svg.setSize(m_area.size().toSize());
        svg.setViewBox(QRectF({}, m_area.size()));
        paint(svg, 1);
    }

    void writePdf(QIODevice& out) const
    {
        const double scale = std::min(0.75, longestPageSide / longestSide());
        QPdfWriter pdf(&out);
        pdf.setTitle(m_title);
        pdf.setResolution(72);
        pdf.setPageLayout(
            {QPageSize((m_area.size() * scale).expandedTo({8, 8}), QPageSize::Point, {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        paint(pdf, scale);
    }

    void print(QPagedPaintDevice& printer) const
    {
        paint(printer, std::min({printer.width() / m_area.width(), printer.height() / m_area.height(),
                                 printer.logicalDpiX() / 96.0}));
    }

private:
    double longestSide() const { return std::max(m_area.width(), m_area.height()); }

    void paint(QPaintDevice& device, double scale) const
    {
        QPainter painter;
        if (!painter.begin(&device))
            throw Error(Message::tr("The picture of “%1” could not be begun.").arg(m_title));
        painter.scale(scale, scale);
        painter.translate(-m_area.topLeft());
        painter.fillRect(m_area, lightColours().panel);
        ScenePainter(painter, lightColours(), {m_area}).paint(m_scene);
    }

    Scene m_scene;
    QRectF m_area;
    QString m_title;
};

} // namespace

void exportPicture(const Project& project, const std::string& workflow, const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "png" && extension != "svg" && extension != "pdf")
        throw Error(Message::tr("The name of a picture must end in .png, .svg or .pdf."), {}, path);
    const Picture picture(project, workflow);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (extension == "svg")
        picture.writeSvg(buffer);
    else if (extension == "pdf")
        picture.writePdf(buffer);
    else if (!picture.image().save(&buffer, "PNG"))
        throw Error(Message::tr("There is not enough memory for the picture."), {}, path);
    writeFile(path, {buffer.data().constData(), std::size_t(buffer.data().size())});
}

QImage pictureOf(const Project& project, const std::string& workflow)
{
    return Picture(project, workflow).image();
}

void printPicture(const Project& project, const std::string& workflow, QPagedPaintDevice& printer)
{
    Picture(project, workflow).print(printer);
}

} // namespace sluice
