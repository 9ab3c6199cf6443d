#include "service/providers/local/hub.h"

#include "core/base/json.h"
#include "core/text/strings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QUrl>

#include <fcntl.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace bazilion::hub {
namespace {

QUrl hubAddress() {
    const auto mirror = qEnvironmentVariable("HF_ENDPOINT");
    return QUrl(mirror.isEmpty() ? QStringLiteral("https://huggingface.co") : mirror)
        .adjusted(QUrl::StripTrailingSlash);
}

/// Follows redirects, and gives the token to the hub alone.
Result<HttpResponse> fetch(HttpClient& http, const std::string& path, const HttpRequest& base, std::stop_token stop,
                           const HttpClient::Receiver& receiver = {}) {
    constexpr int maxRedirects = 8;
    const auto home = hubAddress();
    const auto token = qgetenv("HF_TOKEN").trimmed().toStdString();
    QUrl url(home.toString().remove(QRegularExpression("/$")) + QString::fromStdString(path));
    for (int redirects = 0; redirects <= maxRedirects; ++redirects) {
        auto request = base;
        request.url = url.toEncoded().toStdString();
        if (!token.empty() && url.scheme() == home.scheme() && url.authority() == home.authority()) {
            request.headers.push_back("Authorization: Bearer " + token);
        }
        auto response = http.send(request, stop, receiver);
        if (!response) {
            return fail(stop.stop_requested() ? ErrorCode::Cancelled : ErrorCode::Unavailable,
                        "The connection to {} failed: {}. Check the network, then pull again to resume.",
                        url.host().toStdString(), response.error().cause);
        }
        if (response->status / 100 != 3) {
            return std::move(*response);
        }
        url = url.resolved(QUrl::fromEncoded(QByteArray::fromStdString(response->location)));
    }
    return fail(ErrorCode::Unavailable, "{} redirects without end. Try again later.", home.host().toStdString());
}

Status checkAnswer(const HttpResponse& response, const std::string& repository) {
    const auto host = hubAddress().host().toStdString();
    if (response.status == 401 || response.status == 403 || response.status == 404) {
        return fail(ErrorCode::NotFound,
                    "{} answered {} for {}. Check the name. A gated or private model needs HF_TOKEN in the service's "
                    "environment.",
                    host, response.status, repository);
    }
    return response.succeeded()
               ? Status()
               : fail(ErrorCode::Unavailable, "{} answered {}. Try again later.", host, response.status);
}

/// The files whose names end in this quantisation, or else hold it. Of shards, the first.
std::vector<File> matching(const std::vector<File>& files, const std::string& wanted) {
    for (const auto& mark : {'/' + wanted + '/', '/' + wanted + ".gguf", '-' + wanted + ".gguf", '.' + wanted + ".gguf",
                             '-' + wanted + "-00001-of-", '/' + wanted, wanted}) {
        std::vector<File> found;
        std::ranges::copy_if(files, std::back_inserter(found), [&](const File& file) {
            const auto name = '/' + asciiLower(file.path);
            return name.contains(mark) && (!name.contains("-of-0") || name.contains("-00001-of-"));
        });
        if (!found.empty()) {
            return found;
        }
    }
    return {};
}

Result<std::vector<File>> choose(const std::vector<File>& files, const std::string& repository,
                                 const std::string& wanted) {
    if (files.empty()) {
        return fail(ErrorCode::NotFound,
                    "{} holds no GGUF file. Name a repository that does; their names usually end in -GGUF.",
                    repository);
    }
    // The usual balance of size and quality.
    auto found = matching(files, wanted.empty() ? "q4_k_m" : asciiLower(wanted));
    found = found.empty() && wanted.empty() ? matching(files, ".gguf") : found;
    if (found.empty() || (found.size() > 1 && wanted.empty() && !asciiLower(found.front().path).contains("q4_k_m"))) {
        return fail(ErrorCode::InvalidInput, "Name one of the files of {0}, as {0}:FILE. It has: {1}", repository,
                    fmt::join(files | std::views::take(40) | std::views::transform(&File::path), ", "));
    }
    const auto first = std::ranges::min(found, {}, [](const File& file) { return file.path.size(); });
    const auto shardMark = first.path.find("-00001-of-");
    std::vector<File> shards{first};
    std::ranges::copy_if(files, std::back_inserter(shards), [&](const File& file) {
        return shardMark != std::string::npos && file.path != first.path &&
               file.path.starts_with(first.path.substr(0, shardMark + 2));
    });
    return shards;
}

std::int64_t sizeOf(const Path& file) {
    return QFileInfo(QString::fromStdString(file)).size();
}

/// One request for the rest of a file.
Status fetchRest(HttpClient& http, const Weights& weights, const File& file, const Path& part,
                 const std::function<void()>& progressed, std::stop_token stop) {
    const FileDescriptor output(::open(part.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, privateFileMode));
    if (!output) {
        return fileFailure("write", part);
    }
    auto size = sizeOf(part);
    Status written;
    HttpRequest request{.headers = std::vector<std::string>(size > 0 ? 1 : 0, fmt::format("Range: bytes={}-", size)),
                        .silenceLimit = std::chrono::minutes(1)};
    request.onHead = [&](const HttpResponse& head) {
        // A server that ignores the range starts again at the first byte.
        if (head.succeeded() && head.status != 206 && ::ftruncate(output.get(), 0) == 0) {
            size = 0;
        }
    };
    const auto path = QByteArray::fromStdString(file.path).toPercentEncoding("/").toStdString();
    const auto response = fetch(http, fmt::format("/{}/resolve/main/{}", weights.repository, path), request, stop,
                                [&](std::string_view bytes) {
                                    written = writeAll(output.get(), bytes) ? Status() : fileFailure("write", part);
                                    size += std::ssize(bytes);
                                    progressed();
                                    return written && size <= file.bytes;
                                });
    TRY(written);
    TRY(checkAnswer(TRY(response), weights.repository));
    if (size < file.bytes) {
        return fail(ErrorCode::Unavailable, "The download ended early. Pull again to resume.");
    }
    return ::fdatasync(output.get()) == 0 ? Status() : fileFailure("write", part);
}

Status verify(const File& file, const Path& part, std::stop_token stop) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    QFile input(QString::fromStdString(part));
    input.open(QIODevice::ReadOnly);
    for (QByteArray bytes; !(bytes = input.read(1024 * 1024)).isEmpty();) {
        if (stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, "The download was stopped.");
        }
        hash.addData(bytes);
    }
    if (hash.result().toHex().toStdString() != file.sha256) {
        removeTree(part);
        return fail(ErrorCode::Unavailable, "{} arrived with a wrong checksum, and was deleted. Pull it again.",
                    file.path);
    }
    return {};
}

} // namespace

std::string File::localName() const {
    return Path(path).filename();
}

std::int64_t Weights::bytes() const {
    std::int64_t sum = 0;
    for (const auto& file : files) {
        sum += file.bytes;
    }
    return sum;
}

Result<Weights> find(HttpClient& http, std::string_view name, std::stop_token stop) {
    static const QRegularExpression form(
        R"(^(?:(?:https://)?(?:huggingface\.co|hf\.co)/)?(\w[\w.-]*/\w[\w.-]*)(?:/?|/tree/main/?|(?::|/(?:blob|resolve)/main/|/)([^?]+)(?:\?.*)?)$)");
    const auto match = form.match(QString::fromUtf8(name.data(), std::ssize(name)));
    if (!match.hasMatch()) {
        return fail(ErrorCode::InvalidInput,
                    "\"{}\" is neither a file nor a name on Hugging Face. Write it like unsloth/Qwen3.5-4B-GGUF:Q4_K_M",
                    headline(name, 200));
    }
    const auto repository = match.captured(1).toStdString();
    const auto response =
        TRY(fetch(http, fmt::format("/api/models/{}/tree/main?recursive=true", repository), {}, stop));
    TRY(checkAnswer(response, repository));
    const auto tree = parseJson(response.body).value_or(Json());
    std::vector<File> files;
    for (const Json& entry : tree) {
        const File file{stringAt(entry, "path"), integerAt(entry, "size"), stringAt(memberOf(entry, "lfs"), "oid")};
        const auto lower = asciiLower(file.localName());
        if (lower.ends_with(".gguf") && !lower.contains("mmproj") && !lower.contains("imatrix") &&
            !file.sha256.empty()) {
            files.push_back(file);
        }
    }
    return Weights{repository, TRY(choose(files, repository, match.captured(2).toStdString()))};
}

std::int64_t bytesIn(const Path& folder) {
    std::int64_t sum = 0;
    for (const auto& entry : QDir(QString::fromStdString(folder)).entryInfoList(QDir::Files)) {
        sum += entry.size();
    }
    return sum;
}

Status download(HttpClient& http, const Weights& weights, const Path& folder, const std::function<void()>& progressed,
                std::stop_token stop) {
    TRY(makeFolder(folder));
    std::error_code ignored;
    const auto missing = weights.bytes() - bytesIn(folder);
    if (const auto room = std::filesystem::space(folder, ignored).available; std::cmp_less(room, missing)) {
        return fail(ErrorCode::StorageFailed,
                    "The download needs {} MiB more, and the disk of {} has {} MiB free. Free some space.",
                    missing / (1024 * 1024), folder.string(), room >> 20U);
    }
    for (const auto& file : weights.files) {
        const auto whole = folder / file.localName();
        const Path part = whole.string() + ".part";
        if (sizeOf(whole) == file.bytes) {
            continue;
        }
        // A connection that breaks is opened again for as long as each one brings something.
        for (auto size = sizeOf(part); size < file.bytes;) {
            auto fetched = fetchRest(http, weights, file, part, progressed, stop);
            const auto before = std::exchange(size, sizeOf(part));
            if (!fetched && (fetched.error().code != ErrorCode::Unavailable || size <= before)) {
                return fetched;
            }
        }
        TRY(verify(file, part, stop));
        TRY(moveEntry(part, whole));
    }
    return {};
}

} // namespace bazilion::hub
