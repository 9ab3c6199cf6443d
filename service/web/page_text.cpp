#include "service/web/page_text.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/installation.h"
#include "service/platform/reader_program.h"
#include "service/web/charset.h"

#include <QStandardPaths>

namespace bazilion::web {
namespace {

Result<std::string> readWith(std::vector<std::string> reader, std::string_view document, std::string_view kind,
                             std::stop_token stop) {
    const auto text = TRY(runReader(std::move(reader), document, maxDownloadBytes, stop));
    if (stop.stop_requested()) {
        return fail(ErrorCode::Cancelled, "Stopped while the page was being read.");
    }
    if (!text) {
        return fail(ErrorCode::InvalidInput,
                    "This {} is damaged, locked, or too complex to read in {} s. Use another source.", kind,
                    readerTimeLimit.count());
    }
    return toValidText(trimmed(*text));
}

Result<PageText> pdfText(std::string_view bytes, std::stop_token stop) {
    if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
        return fail(ErrorCode::Unavailable, "This is a PDF, and pdftotext is missing. Install poppler-utils.");
    }
    const auto text = TRY(readWith(
        {"prlimit", "--as=2147483648", "--core=0", "pdftotext", "-q", "-nopgbrk", "-enc", "UTF-8", readerInput, "-"},
        bytes, "PDF", stop));
    return PageText{text.empty() ? "[This PDF has no text. It may be a scan.]" : text};
}

Result<PageText> htmlText(const std::string& html, const std::string& url, std::stop_token stop) {
    constexpr std::size_t fewestBytesOfContent = 200;
    auto text = TRY(readWith({installedFile("libexec/bazilion/read-html"), readerInput, url}, html, "page", stop));
    const bool needsScripts = text.size() < fewestBytesOfContent && asciiLower(html).contains("<script");
    return PageText{std::move(text), needsScripts};
}

} // namespace

Result<PageText> textOf(const Download& page, std::stop_token stop) {
    if (page.body.starts_with("%PDF-")) {
        return pdfText(page.body, stop);
    }
    const auto type = asciiLower(trimmed(std::string_view(page.contentType).substr(0, page.contentType.find(';'))));
    const bool saysText = type.starts_with("text/") || type.contains("json") || type.contains("xml");
    if (!saysText && std::string_view(page.body).substr(0, 8192).contains('\0')) {
        return fail(ErrorCode::InvalidInput,
                    "This is a binary file ({}, {} bytes). Pages, text, JSON, PDFs and images can be read.",
                    type.empty() ? "of no stated type" : headline(type, 100), page.body.size());
    }
    auto text = decodePage(page.body, page.contentType);
    const auto start = asciiLower(trimmed(std::string_view(text).substr(0, 256)));
    if (type.contains("html") || (!saysText && (start.starts_with("<!doctype html") || start.starts_with("<html")))) {
        return htmlText(text, page.url, stop);
    }
    return PageText{std::move(text)};
}

} // namespace bazilion::web
