#include "model/xml/Xml.h"

#include "model/base/Limits.h"
#include "model/base/Text.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#include <mutex>
#include <unordered_map>

namespace sluice {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string_view viewOf(const xmlChar* text)
{
    return text == nullptr ? std::string_view() : reinterpret_cast<const char*>(text);
}

std::string_view viewOf(const xmlChar* text, std::ptrdiff_t length)
{
    return {reinterpret_cast<const char*>(text), std::size_t(length)};
}

/// Each of these costs far more memory than its bytes do.
void refuseManyParts(std::string_view bytes)
{
    for (const char mark : {'<', '=', '\n'}) {
        std::size_t count = 0;
        for (std::size_t at = bytes.find(mark); at != std::string_view::npos; at = bytes.find(mark, at + 1)) {
            if (++count > limits::xmlParts)
                throw Error(Message::tr("It has more than %1 tags, attributes or lines.").arg(limits::xmlParts));
        }
    }
}

/// libxml2 compares each attribute of an element with every other, before any handler could stop it.
void refuseCrowdedTags(std::string_view bytes)
{
    for (std::size_t tag = bytes.find('<'); tag != std::string_view::npos;) {
        const std::size_t next = bytes.find('<', tag + 1);
        const std::string_view text = bytes.substr(tag, next - tag);
        // The zeros are those of UTF-16.
        const std::size_t name = text.find_first_not_of('\0', 1);
        std::size_t count = 0;
        if (text.size() > limits::xmlAttributes && name < text.size() && text[name] != '!' && text[name] != '?') {
            for (std::size_t at = text.find_first_of("'\">"); at < text.size() && text[at] != '>'; ++count)
                at = text.find_first_of("'\">", std::min(text.find(text[at], at + 1), text.size()) + 1);
        }
        if (count > limits::xmlAttributes)
            throw Error(Message::tr("An element may have at most %1 attributes.").arg(limits::xmlAttributes),
                        {std::size_t(std::ranges::count(bytes.substr(0, tag), '\n')) + 1});
        tag = next;
    }
}

/// One run of libxml2's parser. It has no handlers that load or replace entities.
class XmlParse {
public:
    xmlSAXHandler handler{};
    std::vector<Message> warnings;

    void run(std::string_view bytes, int options)
    {
        static std::once_flag once;
        std::call_once(once, xmlInitParser);
        if (trimmed(bytes).empty())
            throw Error(Message::tr("It is empty."), {1});
        if (bytes.size() > limits::xmlParts)
            refuseManyParts(bytes);
        // libxml2 counts only line feeds. To XML a return means the same, and each offset stays as it is.
        std::string withFeeds;
        if (bytes.find('\n') == std::string_view::npos && bytes.find('\r') != std::string_view::npos) {
            std::ranges::replace(withFeeds = bytes, '\r', '\n');
            bytes = withFeeds;
        }
        refuseCrowdedTags(bytes);
        const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> context(
            xmlCreateMemoryParserCtxt(bytes.data(), int(bytes.size())), xmlFreeParserCtxt);
        m_context = context.get();
        xmlCtxtUseOptions(m_context, XML_PARSE_NONET | XML_PARSE_HUGE | options);
        handler.initialized = XML_SAX2_MAGIC;
        handler.entityDecl = [](void* self, const xmlChar*, int, const xmlChar*, const xmlChar*, xmlChar*) {
            static_cast<XmlParse*>(self)->refuse(Message::tr("It declares an entity, and Sluice reads none."));
        };
        *m_context->sax = handler;
        m_context->userData = this;
        xmlSetStructuredErrorFunc(this, [](void* self, auto* error) { static_cast<XmlParse*>(self)->note(*error); });
        xmlParseDocument(m_context);
        xmlSetStructuredErrorFunc(nullptr, nullptr);
        xmlFreeDoc(m_context->myDoc);
        if (!m_fault.isEmpty())
            throw Error(m_fault, {m_line});
    }

    xmlParserCtxt& context() const { return *m_context; }

protected:
    void refuse(Message cause)
    {
        m_fault = std::move(cause);
        m_line = std::size_t(xmlSAX2GetLineNumber(m_context));
        xmlStopParser(m_context);
    }

private:
    void note(const xmlError& error)
    {
        // The cause can quote bytes of the file, and takes several lines.
        const QString cause = QString::fromUtf8(error.message).simplified();
        if (error.level != XML_ERR_FATAL) {
            constexpr std::size_t mostWarnings = 1000;
            if (warnings.size() < mostWarnings)
                warnings.push_back(Error(Message::verbatim(cause.toStdString()), {std::size_t(error.line)}).message());
            return;
        }
        if (m_fault.isEmpty())
            m_fault = Message::tr("It is not well-formed XML: %1").arg(cause);
        if (m_line == 0)
            m_line = std::size_t(error.line);
    }

    xmlParserCtxt* m_context = nullptr;
    Message m_fault;
    std::size_t m_line = 0;
};

template <typename Convert>
std::string converted(std::string_view bytes, const std::string& encoding, const Convert& convert)
{
    using Buffer = std::unique_ptr<xmlBuffer, void (*)(xmlBuffer*)>;
    const std::unique_ptr<xmlCharEncodingHandler, int (*)(xmlCharEncodingHandler*)> handler(
        xmlFindCharEncodingHandler(encoding.c_str()), xmlCharEncCloseFunc);
    const Buffer in(xmlBufferCreate(), xmlBufferFree);
    const Buffer out(xmlBufferCreate(), xmlBufferFree);
    xmlBufferAdd(in.get(), reinterpret_cast<const xmlChar*>(bytes.data()), int(bytes.size()));
    for (int left = xmlBufferLength(in.get()); left > 0;) {
        if (handler)
            convert(handler.get(), out.get(), in.get());
        if (std::exchange(left, xmlBufferLength(in.get())) == xmlBufferLength(in.get()))
            throw Error(Message::tr("Its text cannot be converted between %1 and UTF-8.").arg(encoding));
    }
    return std::string(viewOf(xmlBufferContent(out.get()), xmlBufferLength(out.get())));
}

} // namespace

XmlText XmlText::decode(std::string bytes)
{
    struct Probe : XmlParse {
        std::string encoding;
    } probe;
    // Text in another encoding is read to its end here, so that a faulty byte is reported with its line.
    probe.handler.startDocument = [](void* parse) {
        auto& self = static_cast<Probe&>(*static_cast<XmlParse*>(parse));
        if (const xmlCharEncodingHandler* encoder = self.context().input->buf->encoder)
            self.encoding = encoder->name;
        else
            xmlStopParser(&self.context());
    };
    probe.run(bytes, 0);
    if (probe.encoding.empty())
        return {std::move(bytes)};
    const std::size_t skipped = bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    return {converted(std::string_view(bytes).substr(skipped), probe.encoding, xmlCharEncInFunc), probe.encoding};
}

std::string XmlText::encode() &&
{
    if (encoding.empty())
        return std::move(text);
    std::string bytes = converted(text, encoding, xmlCharEncOutFunc);
    if (!text.starts_with("<?xml") ||
        xmlDetectCharEncoding(reinterpret_cast<const xmlChar*>(bytes.data()), 4) != XML_CHAR_ENCODING_NONE)
        return bytes;
    // In an encoding such as UTF-7, nobody could read the declaration that names it.
    const std::size_t declaration = text.find('>') + 1;
    return text.substr(0, declaration) +
           converted(std::string_view(text).substr(declaration), encoding, xmlCharEncOutFunc);
}

class XmlDocument::Reader : public XmlParse {
public:
    explicit Reader(XmlDocument& document) : m_document(document), m_text(document.m_source)
    {
        handler.startElementNs = [](void* parse, const xmlChar* name, const xmlChar* prefix, const xmlChar* uri,
                                    int spaceCount, const xmlChar** spaces, int count, int defaulted,
                                    const xmlChar** attributes) {
            Reader& self = of(parse);
            if (std::size_t(self.context().nameNr) >= limits::xmlNesting)
                return self.refuse(Message::tr("Elements are nested more than %1 deep.").arg(limits::xmlNesting));
            self.start(name, prefix, uri);
            self.takeAttributes({spaces, std::size_t(spaceCount) * 2},
                                {attributes, std::size_t(count - defaulted) * 5});
        };
        handler.endElementNs = [](void* parse, const xmlChar*, const xmlChar*, const xmlChar*) { of(parse).end(); };
        handler.characters = handler.ignorableWhitespace = handler.cdataBlock =
            [](void* parse, const xmlChar* text, int length) { of(parse).addText(viewOf(text, length)); };
    }

    void read()
    {
        m_skipped = m_text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
        run(m_text.substr(m_skipped), XML_PARSE_IGNORE_ENC);
        m_document.m_epilogue = m_text.substr(m_taken);
        m_document.m_warnings = std::move(warnings);
    }

private:
    static Reader& of(void* parse) { return static_cast<Reader&>(*static_cast<XmlParse*>(parse)); }

    std::size_t offset() const
    {
        const xmlParserInput& input = *context().input;
        return m_skipped + input.consumed + std::size_t(input.cur - input.base);
    }

    std::string_view takeUpTo(std::size_t end)
    {
        const std::size_t begin = std::exchange(m_taken, end);
        return m_text.substr(begin, end - begin);
    }

    /// libxml2 hands over one pointer for each name, which lasts only as long as the parser.
    std::string_view interned(const xmlChar* name)
    {
        if (name == nullptr)
            return {};
        std::string_view& kept = m_names[name];
        return kept.empty() ? kept = m_document.keep(viewOf(name)) : kept;
    }

    void start(const xmlChar* name, const xmlChar* prefix, const xmlChar* uri)
    {
        XmlElement& element = m_document.allocateElement();
        element.name = interned(name);
        element.prefix = interned(prefix);
        element.uri = interned(uri);
        element.line = std::size_t(context().input->line);
        // The parser stands at the tag's `>` or `/>`, and no `<` can be inside a tag.
        const std::size_t close = std::min(m_text.find('>', offset()), m_text.size() - 1);
        element.lead = takeUpTo(std::max(m_text.rfind('<', close), m_taken));
        element.startTag = takeUpTo(close + 1);
        if (m_open != nullptr)
            m_document.link(element, *m_open, nullptr);
        else
            m_document.m_root = &element;
        m_open = &element;
        m_textStarts.push_back(m_openTexts.size());
    }

    void takeAttributes(std::span<const xmlChar*> spaces, std::span<const xmlChar*> fields)
    {
        m_open->attributes = m_document.allocateAttributes(spaces.size() / 2 + fields.size() / 5);
        XmlAttribute* next = m_open->attributes.data();
        for (std::size_t i = 0; i < fields.size(); i += 5)
            *next++ = {interned(fields[i + 2]), interned(fields[i + 1]), interned(fields[i]),
                       keepValue(viewOf(fields[i + 3], fields[i + 4] - fields[i + 3]))};
        for (std::size_t i = 0; i < spaces.size(); i += 2)
            *next++ = {xmlnsSpace.uri, xmlnsSpace.prefix, interned(spaces[i]), interned(spaces[i + 1])};
    }

    /// While it leaves entities alone, libxml2 spells each ampersand in a value as a reference.
    std::string_view keepValue(std::string_view value)
    {
        if (value.find('&') == std::string_view::npos)
            return m_document.keep(value);
        return m_document.keep(QByteArray(value.data(), qsizetype(value.size())).replace("&#38;", "&").toStdString());
    }

    void addText(std::string_view more)
    {
        if (m_open != nullptr && (m_openTexts.size() > m_textStarts.back() || !trimmed(more).empty()))
            m_openTexts += more;
    }

    void end()
    {
        m_open->text = m_document.keep(std::string_view(m_openTexts).substr(m_textStarts.back()));
        m_openTexts.resize(m_textStarts.back());
        m_textStarts.pop_back();
        if (!m_open->startTag.ends_with("/>")) {
            m_open->tail = takeUpTo(std::max(m_text.rfind('<', offset() - 1), m_taken));
            m_open->endTag = takeUpTo(std::max(offset(), m_taken));
        }
        m_open = m_open->parent;
    }

    XmlDocument& m_document;
    std::string_view m_text;
    std::size_t m_skipped = 0;
    std::size_t m_taken = 0;
    XmlElement* m_open = nullptr;
    /// The texts so far of the open elements, outermost first, and where each begins.
    std::string m_openTexts;
    std::vector<std::size_t> m_textStarts;
    std::unordered_map<const xmlChar*, std::string_view> m_names;
};

XmlDocument::XmlDocument(std::string text) : m_source(std::move(text))
{
    Reader(*this).read();
    if (m_root == nullptr)
        throw Error(Message::tr("It is empty."), {1});
}

} // namespace sluice
