// `fit-image FILE TYPE NAME` prints an image as `fitImage` describes it, or an error, as JSON. It is a program of its
// own so that no decoder reads a stranger's bytes inside the service, which also need not load Qt's graphics.

#include "core/protocol/files.h"
#include "core/schema/codec.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

#include <unistd.h>

#include <iostream>

using namespace bazilion;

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

Result<ImageData> fit(QByteArray data, std::string_view type, std::string_view name) {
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

} // namespace

int main(int argc, char** argv) {
    QFile file(argc == 4 ? argv[1] : "");
    if (!file.open(QFile::ReadOnly)) {
        std::cerr << "Usage: fit-image FILE TYPE NAME\n";
        return 2;
    }
    // Decoders warn there, and the service reads both streams as one.
    ::close(STDERR_FILENO);
    const auto image = fit(file.readAll(), argv[2], argv[3]);
    std::cout << toText(image ? toJson(*image)
                              : Json{{"code", nameOf(image.error().code)}, {"error", image.error().message}})
              << std::flush;
    std::_Exit(0);
}
