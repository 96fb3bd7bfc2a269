#include "engine/batch/Plan.h"

#include "engine/store/Runs.h"
#include "model/base/Files.h"
#include "model/base/Text.h"

#include <QDateTime>
#include <QFileInfo>

namespace sluice {
namespace {

constexpr std::array<std::string_view, 3> dateOrders{"", "dmy", "mdy"};

Value stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? Value(List{file.size(), file.lastModified().toMSecsSinceEpoch()}) : Value();
}

} // namespace

Plan::Plan(const RunRequest& request, bool hasJobs) : RunRequest(request), hasJobs(hasJobs), inputStamp(stampOf(input))
{
}

Plan Plan::from(const Value& stored)
{
    const auto count = [&](std::string_view name) {
        return std::max<std::int64_t>(stored[name].integer().value_or(0), 0);
    };
    Plan plan;
    plan.input = qs(stored["input"].text());
    plan.record = stored["record"];
    plan.decimalMark = stored["decimalMark"].text()[0];
    plan.dateOrder = RecordHints::DateOrder(
        std::size_t(std::ranges::find(dateOrders, stored["dateOrder"].text()) - dateOrders.begin()) %
        dateOrders.size());
    plan.output = qs(stored["output"].text());
    plan.threads = std::size_t(count("threads"));
    plan.grid = std::size_t(count("grid"));
    plan.hasJobs = stored["hasJobs"].isTrue();
    plan.inputStamp = stored["inputStamp"];
    plan.outputStamp = stored["outputStamp"];
    plan.spool = qs(stored["spool"].text());
    plan.lastRow = count("lastRow");
    return plan;
}

Value Plan::toValue() const
{
    const auto absolute = [](const QString& path) { return QFileInfo(path).absoluteFilePath().toStdString(); };
    return Map{{"input", absolute(input)},
               {"record", record},
               {"decimalMark", decimalMark == 0 ? std::string() : std::string(1, decimalMark)},
               {"dateOrder", dateOrders[std::size_t(dateOrder)]},
               {"output", absolute(output)},
               {"threads", threads},
               {"grid", grid},
               {"hasJobs", hasJobs},
               {"inputStamp", inputStamp},
               {"outputStamp", outputStamp},
               {"spool", absolute(spool)},
               {"lastRow", lastRow}};
}

bool Plan::hasSameInput(const Plan& other) const
{
    return storedPath(input) == storedPath(other.input) && record == other.record && inputStamp == other.inputStamp &&
           decimalMark == other.decimalMark && dateOrder == other.dateOrder;
}

bool Plan::hasSameOutput(const Plan& other) const
{
    return isSameFile(output, other.output);
}

void Plan::noteOutput()
{
    outputStamp = stampOf(output);
}

bool Plan::hasItsOutput() const
{
    return !outputStamp.isNull() && stampOf(output) == outputStamp;
}

bool Plan::hasInputChanged() const
{
    return stampOf(input) != inputStamp;
}

} // namespace sluice
