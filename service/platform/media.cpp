#include "service/platform/media.h"

#include "core/schema/codec.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/installation.h"
#include "service/platform/reader_program.h"

#include <QMimeDatabase>

namespace bazilion {

std::string mimeTypeOf(const std::string& name, std::string_view bytes) {
    if (const auto image = imageTypeOf(bytes); !image.empty()) {
        return std::string(image);
    }
    const auto start = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    return QMimeDatabase().mimeTypeForFileNameAndData(QString::fromStdString(name), start).name().toStdString();
}

std::string_view imageTypeOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) {
        return "image/png";
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return "image/jpeg";
    }
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) {
        return "image/gif";
    }
    if (bytes.size() > 26 && bytes.starts_with("BM") && bytes.substr(6, 4) == "\0\0\0\0"sv) {
        return "image/bmp";
    }
    return bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP" ? "image/webp" : "";
}

Result<ImageData> fitImage(std::string_view name, std::string_view bytes, std::stop_token stop) {
    const auto type = imageTypeOf(bytes);
    if (type.empty()) {
        return fail(ErrorCode::InvalidInput,
                    "{} is not a PNG, JPEG, GIF, WebP or BMP image. Convert it, or attach it as a file.", name);
    }
    constexpr std::size_t maxPrintedBytes = 8 * 1024 * 1024;
    const auto printed = TRY(runReader({installedFile("libexec/bazilion/fit-image"), readerInput, std::string(type),
                                        headline(toValidText(name), 1000)},
                                       bytes, maxPrintedBytes, stop));
    if (stop.stop_requested()) {
        return fail(ErrorCode::Cancelled, "The turn was stopped.");
    }
    const auto reply = parseJson(printed.value_or("")).value_or(Json());
    if (const auto code = enumFromName<ErrorCode>(stringAt(reply, "code"))) {
        return fail(*code, "{}", stringAt(reply, "error"));
    }
    if (!reply.is_object()) {
        return fail(ErrorCode::InvalidInput, "The image {} is damaged, or too complex to read in {} s. Save it again.",
                    name, readerTimeLimit.count());
    }
    return fromJson<ImageData>(reply);
}

} // namespace bazilion
