#include "tests/support/Bpmn.h"

#include "model/base/Text.h"

namespace sluice::testing {

std::string bpmnDocument(std::string_view contents)
{
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:vendor="urn:vendor" xmlns:unused="urn:unused"
    xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC"
    xmlns:di="http://www.omg.org/spec/DD/20100524/DI" xmlns:color="http://www.omg.org/spec/BPMN/non-normative/color/1.0"
    targetNamespace="urn:test">
)" + std::string(contents) +
           "\n</definitions>\n";
}

std::string bpmnChain(const std::vector<std::string>& nodes)
{
    QString xml;
    for (std::size_t i = 1; i < nodes.size(); ++i)
        xml +=
            QString("<sequenceFlow id='%1-%2' sourceRef='%1' targetRef='%2'/>\n").arg(qs(nodes[i - 1]), qs(nodes[i]));
    return xml.toStdString();
}

std::string bpmnShape(const std::string& element, const QRectF& bounds, const std::string& attributes)
{
    return QString("<bpmndi:BPMNShape id='%1_di' bpmnElement='%1'%2><dc:Bounds x='%3' y='%4' width='%5' "
                   "height='%6'/></bpmndi:BPMNShape>\n")
        .arg(qs(element), qs(attributes))
        .arg(bounds.x())
        .arg(bounds.y())
        .arg(bounds.width())
        .arg(bounds.height())
        .toStdString();
}

std::string bpmnEdge(const std::string& element, const std::vector<QPoint>& waypoints)
{
    QString xml = QString("<bpmndi:BPMNEdge id='%1_di' bpmnElement='%1'>").arg(qs(element));
    for (const QPoint point : waypoints)
        xml += QString("<di:waypoint x='%1' y='%2'/>").arg(point.x()).arg(point.y());
    return xml.toStdString() + "</bpmndi:BPMNEdge>\n";
}

std::string drawnCollaboration()
{
    return bpmnDocument(
        R"(<!-- Drawn by hand -->
<category id='kinds'><categoryValue id='kind' value='Early'/></category>
<collaboration id='deal'>
<participant id='buyerPool' name='Buyer' processRef='buyer'/>
<participant id='sellerPool' name='Seller' processRef='seller'/>
<messageFlow id='order' name='Order' sourceRef='ask' targetRef='asked'/>
<group id='early' categoryValueRef='kind'/>
</collaboration>
<process id='buyer'>
<laneSet><lane id='desk' name='Desk'>
<flowNodeRef>s</flowNodeRef>
<flowNodeRef>ask</flowNodeRef>
</lane></laneSet>
<startEvent id='s'/>
<userTask id='ask' name='Ask' vendor:form='unused:form'><documentation>Politely.</documentation>
<extensionElements><vendor:x><![CDATA[1 < 2]]></vendor:x></extensionElements>
<dataOutputAssociation id='writes'><targetRef>list</targetRef></dataOutputAssociation></userTask>
<dataObjectReference id='list' name='List'/>
)" + bpmnChain({"s", "ask"}) +
        R"(<textAnnotation id='hint'><text>Soon</text></textAnnotation>
</process>
<process id='seller'>
<startEvent id='asked'><messageEventDefinition/></startEvent>
<subProcess id='pack'><startEvent id='inner'/></subProcess>
)" + bpmnChain({"asked", "pack"}) +
        "</process>\n<bpmndi:BPMNDiagram><bpmndi:BPMNPlane bpmnElement='deal'>\n" +
        bpmnShape("buyerPool", {0, 0, 600, 200}) + bpmnShape("desk", {30, 0, 570, 200}) +
        bpmnShape("sellerPool", {0, 260, 600, 160}) + bpmnShape("s", {82, 82, 36, 36}) +
        bpmnShape("ask", {200, 60, 100, 80}, " color:background-color='#bbdefb'") +
        bpmnShape("list", {380, 20, 36, 50}) + bpmnShape("hint", {460, 120, 100, 30}) +
        bpmnShape("early", {70, 40, 260, 120}) + bpmnShape("asked", {232, 322, 36, 36}) +
        bpmnShape("pack", {350, 300, 100, 80}, " isExpanded='false'") + bpmnEdge("s-ask", {{118, 100}, {200, 80}}) +
        bpmnEdge("asked-pack", {{268, 340}, {350, 340}}) + bpmnEdge("order", {{250, 140}, {250, 322}}) +
        bpmnEdge("writes", {{300, 80}, {380, 50}}) +
        "</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>\n<bpmndi:BPMNDiagram><bpmndi:BPMNPlane bpmnElement='pack'>\n" +
        bpmnShape("inner", {1000, 1000, 36, 36}) + "</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>");
}

} // namespace sluice::testing
