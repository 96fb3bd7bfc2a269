#include "app/cli/JUnitReport.h"

#include "model/base/Text.h"

#include <QXmlStreamWriter>

namespace sluice::cli {
namespace {

/// XML has no way to spell most control characters.
QString xmlText(std::string text)
{
    std::ranges::replace_if(text, [](char c) { return c >= 0 && c < ' ' && c != '\n'; }, ' ');
    return qs(text);
}

} // namespace

void JUnitReport::add(const ScenarioResult& result, const Value& scenario)
{
    Case& added = m_cases.emplace_back(Case{result.name, scenario["workflow"].text(), result.error.english()});
    for (const Message& line : describeFailure(result, scenario))
        added.details += line.english() + "\n";
}

std::string JUnitReport::text() const
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", m_suite);
    xml.writeAttribute("tests", QString::number(m_cases.size()));
    xml.writeAttribute("failures",
                       QString::number(std::ranges::count_if(m_cases, [](const Case& c) { return !c.error.empty(); })));
    for (const Case& one : m_cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", xmlText(one.name));
        xml.writeAttribute("classname", one.workflow.empty() ? m_suite : xmlText(one.workflow));
        if (!one.error.empty()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", xmlText(one.error));
            xml.writeCharacters(xmlText(one.details));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace sluice::cli
