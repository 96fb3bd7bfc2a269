#include "engine/jobs/Mail.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <gmime/gmime.h>
#include <re2/re2.h>

#include <mutex>

namespace sluice {
namespace {

template <typename Object>
auto owned(Object* object)
{
    return std::unique_ptr<Object, decltype(&g_object_unref)>(object, g_object_unref);
}

std::string onOneLine(std::string text)
{
    static const RE2 controls(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    RE2::GlobalReplace(&text, controls, " ");
    return std::string(trimmed(text));
}

/// Null unless all of the text is addresses. Left to itself, GMime passes over what it cannot read.
auto parsedAddresses(const std::string& text)
{
    const std::unique_ptr<GMimeParserOptions, decltype(&g_mime_parser_options_free)> options(
        g_mime_parser_options_new(), g_mime_parser_options_free);
    bool isFaulty = onOneLine(text) != text;
    g_mime_parser_options_set_address_compliance_mode(options.get(), GMIME_RFC_COMPLIANCE_STRICT);
    g_mime_parser_options_set_warning_callback(
        options.get(),
        [](gint64, GMimeParserWarning, const gchar*, gpointer flag) { *static_cast<bool*>(flag) = true; }, &isFaulty);
    auto list = owned(internet_address_list_parse(options.get(), text.c_str()));
    if (isFaulty)
        list.reset();
    return list;
}

/// Puts the addresses in their header, and gives them bare.
std::vector<std::string> addAddresses(GMimeMessage* message, GMimeAddressType header, std::string_view written)
{
    static const RE2 bareAddress(R"([^\p{Cc} <>@]+@[^\p{Cc} <>@]+)");
    const std::string text(trimmed(written));
    // A template leaves its commas behind when its values are empty.
    if (text.find_first_not_of(", ") == std::string::npos)
        return {};
    const Error fault(Message::tr("%1 is not a list of mail addresses, separated by commas.").arg(describeValue(text)));
    const auto list = parsedAddresses(text);
    if (!list)
        throw Error(fault);
    std::vector<std::string> addresses;
    for (int i = 0; i < internet_address_list_length(list.get()); ++i) {
        InternetAddress* entry = internet_address_list_get_address(list.get(), i);
        const char* address = INTERNET_ADDRESS_IS_MAILBOX(entry)
                                  ? internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(entry))
                                  : "";
        if (!RE2::FullMatch(address, bareAddress))
            throw Error(fault);
        const char* name = internet_address_get_name(entry);
        g_mime_message_add_mailbox(message, header, onOneLine(name != nullptr ? name : "").c_str(), address);
        addresses.emplace_back(address);
    }
    return addresses;
}

void setSubject(GMimeMessage* message, const std::string& subject)
{
    g_mime_message_set_subject(message, subject.c_str(), "utf-8");
    // GMime leaves two things as they are: what looks like an encoded word, which the reader's program would decode,
    // and a word that is too long for a line.
    static const RE2 needsEncoding(R"(=\?|[^ ]{200})");
    if (!RE2::PartialMatch(subject, needsEncoding))
        return;
    constexpr std::size_t charactersPerWord = 9;
    std::string raw;
    for (std::string_view rest = subject; !rest.empty();) {
        const std::string_view word = characters(rest, 0, charactersPerWord);
        raw += " =?utf-8?b?" + QByteArray(word.data(), qsizetype(word.size())).toBase64().toStdString() + "?=\n";
        rest.remove_prefix(word.size());
    }
    GMimeHeaderList* headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    g_mime_header_set_raw_value(g_mime_header_list_get_header(headers, "Subject"), raw.c_str());
}

void setBody(GMimeMessage* message, const std::string& body)
{
    const auto part = owned(g_mime_text_part_new_with_subtype("plain"));
    const QString text = qs(body).remove(QChar::Null).replace("\r\n", "\n").replace(u'\r', u'\n');
    g_mime_text_part_set_text(part.get(), qUtf8Printable(text.endsWith(u'\n') ? text : text + u'\n'));
    g_mime_part_set_content_encoding(GMIME_PART(part.get()), GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    g_mime_message_set_mime_part(message, GMIME_OBJECT(part.get()));
}

std::string wireForm(GMimeMessage* message)
{
    const std::unique_ptr<GMimeFormatOptions, decltype(&g_mime_format_options_free)> format(g_mime_format_options_new(),
                                                                                            g_mime_format_options_free);
    g_mime_format_options_set_newline_format(format.get(), GMIME_NEWLINE_FORMAT_DOS);
    const std::unique_ptr<char, decltype(&g_free)> text(g_mime_object_to_string(GMIME_OBJECT(message), format.get()),
                                                        g_free);
    return text.get();
}

} // namespace

ComposedMail compose(const Mail& mail)
{
    // GMime sets its classes up as they are first used, under locks that the thread sanitizer cannot see.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    static std::once_flag setUp;
    std::call_once(setUp, g_mime_init);
    const auto message = owned(g_mime_message_new(TRUE));
    const std::vector<std::string> senders = addAddresses(message.get(), GMIME_ADDRESS_TYPE_FROM, mail.from);
    if (senders.size() != 1)
        throw Error(Message::tr("The mail server's connection needs one address as its \"from\"."));
    ComposedMail composed{senders.front(), addAddresses(message.get(), GMIME_ADDRESS_TYPE_TO, mail.to)};
    std::ranges::move(addAddresses(message.get(), GMIME_ADDRESS_TYPE_CC, mail.cc),
                      std::back_inserter(composed.recipients));
    if (composed.recipients.empty())
        throw Error(Message::tr("The mail has no recipient."));

    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> now(g_date_time_new_now_local(), g_date_time_unref);
    g_mime_message_set_date(message.get(), now.get());
    g_mime_message_set_message_id(message.get(), (mail.id + composed.sender.substr(composed.sender.find('@'))).c_str());
    g_mime_object_set_header(GMIME_OBJECT(message.get()), "Auto-Submitted", "auto-generated", nullptr);
    setSubject(message.get(), onOneLine(mail.subject));
    setBody(message.get(), mail.body);
    composed.bytes = wireForm(message.get());
    return composed;
}

} // namespace sluice
