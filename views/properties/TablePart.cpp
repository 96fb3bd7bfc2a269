#include "views/properties/TablePart.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/editors/TableFiles.h"
#include "views/widgets/Label.h"
#include "views/widgets/Layouts.h"

#include <ranges>

namespace sluice {

TablePart::TablePart(const EditContext& context) : PagePart(tr("In the file"), context), m_content(hint())
{
    body().addWidget(m_content);
    connect(&TableFiles::instance(), &TableFiles::loaded, this, &TablePart::refresh);
}

void TablePart::refresh()
{
    constexpr std::size_t mostColumns = 20;
    const std::string& file = context().node()["file"].text();
    setVisible(!file.empty());
    if (file.empty())
        return;
    try {
        const Value rows = TableFiles::instance().rowsIn(context().absolutePath(qs(file)));
        QStringList lines{tr("Rows: %L1").arg(rows.items().size())};
        if (!rows.items().empty()) {
            lines << tr("The first of them:");
            for (const auto& [column, value] : rows.items().front().members() | std::views::take(mostColumns))
                lines << tr("%1: %2").arg(qs(abbreviated(column)), qs(describeValue(value)));
        }
        m_content->setTone(&Colours::text);
        m_content->setText(lines.join(u'\n'));
    } catch (const Error& error) {
        m_content->setTone(&Colours::warning);
        m_content->setText(error.message().translated());
    }
}

} // namespace sluice
