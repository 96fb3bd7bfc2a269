#include "engine/jobs/Transfer.h"

#include "engine/jobs/Calling.h"
#include "model/base/Error.h"
#include "model/base/Text.h"

namespace sluice {

Transfer::Transfer(const std::string& url, const char* protocols, std::chrono::milliseconds timeout,
                   std::stop_token stop)
    : m_stop(std::move(stop)), m_handle(nullptr, curl_easy_cleanup)
{
    static const CURLcode setUp = curl_global_init(CURL_GLOBAL_DEFAULT);
    check(setUp);
    m_handle.reset(curl_easy_init());
    set(CURLOPT_URL, url);
    set(CURLOPT_PROTOCOLS_STR, protocols);
    set(CURLOPT_TIMEOUT_MS, long(std::clamp<std::int64_t>(timeout.count(), 1, INT_MAX)));
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(handle(), CURLOPT_ERRORBUFFER, m_fault.data());
    curl_easy_setopt(handle(), CURLOPT_WRITEFUNCTION, &takeBody);
    curl_easy_setopt(handle(), CURLOPT_HEADERFUNCTION, &takeReply);
    curl_easy_setopt(handle(), CURLOPT_READFUNCTION, &giveUpload);
    curl_easy_setopt(handle(), CURLOPT_XFERINFOFUNCTION, &isStopped);
    for (const CURLoption option : {CURLOPT_WRITEDATA, CURLOPT_HEADERDATA, CURLOPT_READDATA, CURLOPT_XFERINFODATA})
        curl_easy_setopt(handle(), option, this);
}

void Transfer::set(CURLoption option, const std::vector<std::string>& lines)
{
    curl_slist* list = nullptr;
    for (const std::string& line : lines)
        list = curl_slist_append(list, line.c_str());
    m_lists.emplace_back(list, curl_slist_free_all);
    check(curl_easy_setopt(handle(), option, list));
}

void Transfer::trust(const Connection& connection)
{
    if (const QString file = connection.path("caFile"); !file.isEmpty()) {
        set(CURLOPT_CAINFO, file.toStdString());
        curl_easy_setopt(handle(), CURLOPT_CAPATH, nullptr);
    }
}

void Transfer::upload(std::string_view bytes)
{
    m_toSend = bytes;
    set(CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(handle(), CURLOPT_INFILESIZE_LARGE, curl_off_t(bytes.size()));
}

std::string Transfer::perform()
{
    const CURLcode code = m_stop.stop_requested() ? CURLE_ABORTED_BY_CALLBACK : curl_easy_perform(handle());
    if (code == CURLE_OK)
        return std::move(m_body);
    if (code == CURLE_ABORTED_BY_CALLBACK)
        throw Error(Message::tr("The job was cancelled."));
    if (m_body.size() > mostAnswerBytes)
        throw Error(Message::tr("The answer is larger than %1 MB.").arg(mostAnswerMegabytes));
    if (!m_refusal.empty())
        throw Error(Message::tr("The server refused: %1").arg(qs(m_refusal).simplified()));
    const QString fault = m_fault[0] != 0 ? m_fault.data() : curl_easy_strerror(code);
    if (code == CURLE_PEER_FAILED_VERIFICATION)
        throw Error(Message::tr("The server's certificate is not trusted (%1). A connection's \"caFile\" can name "
                                "the authority that issued it.")
                        .arg(fault));
    if (code == CURLE_OPERATION_TIMEDOUT)
        throw Error(Message::tr("There was no answer within the timeout (%1).").arg(fault));
    throw Error(Message::tr("There was no answer: %1").arg(fault));
}

long Transfer::status() const
{
    long code = 0;
    curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &code);
    return code;
}

std::string Transfer::text(CURLINFO what) const
{
    const char* text = nullptr;
    curl_easy_getinfo(handle(), what, &text);
    return text != nullptr ? text : "";
}

void Transfer::check(CURLcode code)
{
    if (code != CURLE_OK)
        throw Error(Message::tr("The request cannot be made: %1").arg(curl_easy_strerror(code)));
}

std::size_t Transfer::takeBody(char* bytes, std::size_t /*size*/, std::size_t count, void* self)
{
    std::string& body = static_cast<Transfer*>(self)->m_body;
    return body.append(bytes, count).size() > mostAnswerBytes ? 0 : count;
}

std::size_t Transfer::takeReply(char* bytes, std::size_t /*size*/, std::size_t count, void* self)
{
    if (count > 3 && (bytes[0] == '4' || bytes[0] == '5') && isDigit(bytes[1]) && isDigit(bytes[2]))
        static_cast<Transfer*>(self)->m_refusal.assign(bytes, count);
    return count;
}

std::size_t Transfer::giveUpload(char* room, std::size_t size, std::size_t count, void* self)
{
    std::string_view& rest = static_cast<Transfer*>(self)->m_toSend;
    const std::size_t given = rest.copy(room, size * count);
    rest.remove_prefix(given);
    return given;
}

int Transfer::isStopped(void* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<Transfer*>(self)->m_stop.stop_requested() ? 1 : 0;
}

} // namespace sluice
