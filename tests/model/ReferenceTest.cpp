#include "tests/support/Testing.h"

#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/expression/Functions.h"
#include "model/schema/JsonSchema.h"
#include "model/schema/Kind.h"
#include "model/schema/ProjectKeys.h"

using namespace sluice;

/// docs/reference.md and the JSON Schema are made from the descriptions of keys and functions.
/// SLUICE_UPDATE_DOCS=1 writes them anew.
class ReferenceTest : public QObject {
    Q_OBJECT

    static std::string code(std::string_view text) { return "`" + std::string(text) + "`"; }

    static std::string typeOf(const Key& key)
    {
        constexpr std::array names{"text", "text",       "boolean",  "integer", "number",
                                   "",     "expression", "template", "object",  "JSON"};
        std::vector<std::string> choices;
        choices.reserve(key.choices.size());
        for (const Key::Choice& choice : key.choices)
            choices.push_back(code(choice.value));
        const std::string one = key.type == Key::Type::Choice ? joined(choices, ", ") : names.at(std::size_t(key.type));
        return key.count == Key::Count::One ? one : (key.count == Key::Count::List ? "list: " : "by name: ") + one;
    }

    static void addRows(std::string& out, const Keys& keys, const Keys& except = {}, const std::string& prefix = {})
    {
        for (const Key& key : keys) {
            if (findKey(except, key.name) != nullptr)
                continue;
            const std::string path = prefix + std::string(key.name);
            const bool hasDefault = !key.fallback.isNull() && key.count == Key::Count::One &&
                                    key.fallback != Value("") && key.fallback != Value(false);
            const std::string fallback = key.isRequired ? "required" : hasDefault ? code(toJson(key.fallback)) : "";
            out.append("| ")
                .append(joined({code(path), typeOf(key), fallback, key.help.english()}, " | "))
                .append(" |\n");
            // These stand in many kinds, and are spelt out once.
            const bool isSpeltOut =
                (key.name == "each" || key.name == "loop" || key.name == "retry" ||
                 findKey(key.members, "field") != nullptr) &&
                out.find(code(path + "." + std::string(key.members.back().name))) != std::string::npos;
            if (!isSpeltOut)
                addRows(out, key.members, {}, path + ".");
        }
    }

    /// F1 opens a kind's heading, so each leads on to the page that explains it.
    static std::string guideTo(Kind kind)
    {
        switch (kind) {
        case Kind::Start:
        case Kind::End:
        case Kind::Catch:
        case Kind::Throw:
        case Kind::Boundary:
            return "[events](workflows.md#events)";
        case Kind::Task:
            return "[records and tokens](workflows.md#records-and-tokens) and [expressions](expressions.md)";
        case Kind::Manual:
            return "[manual tasks](workflows.md#manual-tasks-and-jobs)";
        case Kind::Command:
            return "[commands](jobs.md#commands)";
        case Kind::Http:
            return "[HTTP calls](jobs.md#http-calls)";
        case Kind::Mapping:
            return "[mappings](mappings.md)";
        case Kind::Notify:
            return "[mail](jobs.md#mail)";
        case Kind::Exclusive:
        case Kind::Parallel:
        case Kind::Event:
            return "[which gateway to choose](gateways.md#which-to-choose)";
        case Kind::Inclusive:
            return "[how it joins](gateways.md#inclusive-gateway)";
        case Kind::Expression:
        case Kind::Table:
            return "[the expression gateway](gateways.md#expression-gateway) and [its "
                   "panel](configuring.md#expression-gateway)";
        case Kind::Generic:
            return "[what it does](gateways.md#generic-gateway) and [its wizard](configuring.md#generic-gateway)";
        case Kind::Split:
        case Kind::Join:
            return "[Split and Join](gateways.md#split-and-join)";
        case Kind::Connector:
            return "[what it does](workflows.md#connectors) and [its wizard](configuring.md#workflow-connector)";
        case Kind::Scope:
            return "[failures](workflows.md#failures)";
        case Kind::Unknown:
            break;
        }
        return {};
    }

    static std::string reference()
    {
        std::string out =
            "# Reference\n\nThis page is made from the program's own descriptions. An object that several kinds "
            "share is spelt out where it first stands.\n";
        const auto addSection = [&](const std::string& heading, const std::string& text, const Keys& keys,
                                    const Keys& except = {}) {
            std::string rows = out;
            addRows(rows, keys, except);
            rows.erase(0, out.size());
            out.append("\n").append(heading).append("\n").append(text.empty() ? "" : "\n" + text + "\n");
            out.append(rows.empty() ? "" : "\n| Key | Takes | Default | |\n|---|---|---|---|\n" + rows);
        };
        const Keys& shared = describe(Kind::Unknown).keys;
        addSection("## Project", {}, projectKeys());
        addSection("## Workflow", {}, workflowKeys());
        addSection("## Flow", {}, flowKeys());
        addSection("## Nodes", "Every node has an `id`, a `kind`, and these:", shared);
        for (const KindDescription& kind : kinds())
            addSection("### " + kind.title.english() + ": " + code(kind.name),
                       kind.help.english() + " See " + guideTo(kind.kind) + ".", kind.keys, shared);
        out += "\n## Functions\n\n| | |\n|---|---|\n";
        for (const FunctionDescription& function : functions())
            out.append("| `")
                .append(function.name)
                .append("(")
                .append(function.parameters)
                .append(")` | ")
                .append(function.help.english())
                .append(" |\n");
        return out;
    }

    static void verifyCurrent(const QString& file, const std::string& text)
    {
        const QString path = testing::sourcePath(file);
        if (qEnvironmentVariableIsSet("SLUICE_UPDATE_DOCS"))
            writeFile(path, text);
        QVERIFY2(readFile(path) == text, "Run this test with SLUICE_UPDATE_DOCS=1.");
    }

private Q_SLOTS:
    void isUpToDate() { verifyCurrent("docs/reference.md", reference()); }

    void theSchemaIsUpToDate()
    {
        verifyCurrent("resources/sluice.schema.json", toJson(projectJsonSchema(), JsonStyle::Indented) + "\n");
    }
};

SLUICE_TEST(ReferenceTest)
#include "ReferenceTest.moc"
