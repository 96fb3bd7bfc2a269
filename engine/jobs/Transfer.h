#pragma once

#include "engine/jobs/Connection.h"

#include <curl/curl.h>

#include <chrono>
#include <stop_token>

namespace sluice {

/// One request of libcurl. It verifies certificates, and ends within a second of `stop`.
class Transfer {
public:
    /// `protocols` are the only ones allowed, such as "http,https".
    Transfer(const std::string& url, const char* protocols, std::chrono::milliseconds timeout, std::stop_token stop);
    Q_DISABLE_COPY_MOVE(Transfer)

    void set(CURLoption option, const std::string& text) { check(curl_easy_setopt(handle(), option, text.c_str())); }
    void set(CURLoption option, long number) { check(curl_easy_setopt(handle(), option, number)); }
    void set(CURLoption option, const std::vector<std::string>& lines);
    /// Trusts the connection's `caFile`, if it has one, and then no other authority.
    void trust(const Connection& connection);
    /// Sends these bytes, which must outlive it.
    void upload(std::string_view bytes);

    /// Gives the answer's body. Throws Error if there is no whole answer.
    std::string perform();
    /// These tell of a transfer that was performed.
    long status() const;
    std::string text(CURLINFO what) const;

private:
    CURL* handle() const { return m_handle.get(); }
    static void check(CURLcode code);
    static std::size_t takeBody(char* bytes, std::size_t, std::size_t count, void* self);
    static std::size_t takeReply(char* bytes, std::size_t, std::size_t count, void* self);
    static std::size_t giveUpload(char* room, std::size_t size, std::size_t count, void* self);
    static int isStopped(void* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t);

    std::vector<std::shared_ptr<curl_slist>> m_lists;
    std::stop_token m_stop;
    std::string_view m_toSend;
    std::string m_body;
    /// A mail server's last reply with a code of 400 or more.
    std::string m_refusal;
    std::array<char, CURL_ERROR_SIZE> m_fault{};
    /// It comes last, since it says goodbye to a mail server through the callbacks when it is destroyed.
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> m_handle;
};

} // namespace sluice
