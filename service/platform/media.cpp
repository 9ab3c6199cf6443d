#include "service/platform/media.h"

#include <QBuffer>
#include <QImageReader>
#include <QMimeDatabase>

namespace bazilion {
namespace {

constexpr int maxImageSide = 2000;
constexpr std::int64_t maxImagePixels = 120'000'000;
constexpr qsizetype maxImageBytes = 3840 * 1024;

ImageData imageDataOf(std::string_view type, const QByteArray& bytes) {
    return {std::string(type), bytes.toBase64().toStdString()};
}

QByteArray encodedImage(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format, quality);
    return buffer.data();
}

/// Screenshots and drawings stay sharp as PNG, where that is small enough.
ImageData encodeToFit(QImage image, bool isPhoto) {
    constexpr int jpegQuality = 85;
    if (!isPhoto) {
        if (const auto png = encodedImage(image, "png", -1); png.size() <= maxImageBytes) {
            return imageDataOf("image/png", png);
        }
    }
    auto jpeg = encodedImage(image, "jpeg", jpegQuality);
    while (jpeg.size() > maxImageBytes) {
        image = image.scaled(image.size() * 0.7, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        jpeg = encodedImage(image, "jpeg", jpegQuality);
    }
    return imageDataOf("image/jpeg", jpeg);
}

} // namespace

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

Result<ImageData> fitImage(std::string_view name, std::string_view bytes) {
    const auto type = imageTypeOf(bytes);
    if (type.empty()) {
        return fail(ErrorCode::InvalidInput,
                    "{} is not a PNG, JPEG, GIF, WebP or BMP image. Convert it, or attach it as a file.", name);
    }
    auto data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    // Naming the format keeps the bytes from every other decoder.
    QImageReader reader(&buffer, QByteArray::fromStdString(std::string(type.substr(type.find('/') + 1))));
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const auto size = reader.size();
    if (std::int64_t{size.width()} * size.height() > maxImagePixels) {
        return fail(ErrorCode::LimitExceeded,
                    "The image {} has {}×{} pixels, and the limit is 120 million. Scale it down.", name, size.width(),
                    size.height());
    }
    const bool isTooLarge = std::max(size.width(), size.height()) > maxImageSide;
    if (isTooLarge) {
        reader.setScaledSize(size.scaled(maxImageSide, maxImageSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    const bool isTurned = reader.transformation() != QImageIOHandler::TransformationNone;
    QImageReader::setAllocationLimit(512);
    auto image = reader.read();
    if (image.isNull()) {
        return fail(ErrorCode::InvalidInput, "The image {} is damaged: {}. Save it again.", name,
                    reader.errorString().toStdString());
    }
    if (isTooLarge || isTurned || data.size() > maxImageBytes || type == "image/bmp") {
        return encodeToFit(std::move(image), type == "image/jpeg");
    }
    return imageDataOf(type, data);
}

} // namespace bazilion
