#include "service/domain/results/contents.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/digest.h"
#include "service/platform/media.h"

namespace bazilion::results {
namespace {

PreviewKind kindOfText(const std::string& name) {
    const auto extension = asciiLower(Path(name).extension().string());
    if (extension == ".md" || extension == ".markdown") {
        return PreviewKind::Markdown;
    }
    return extension == ".html" || extension == ".htm" ? PreviewKind::Html : PreviewKind::Text;
}

} // namespace

Result<std::string> bytesOf(const Home& home, const DeliveredFile& file) {
    const auto path = home.results() / file.sha256;
    auto bytes = TRY(readFile(path, maxFileBytes));
    if (sha256Hex(bytes) != file.sha256) {
        return fail(ErrorCode::StorageFailed,
                    "The stored copy of {} is damaged. Restore {} from a backup, or have it delivered again.",
                    file.name, path.string());
    }
    return bytes;
}

bool isText(std::string_view bytes) {
    return hasUtf16Bom(bytes) || !(bytes.starts_with("%PDF-") || bytes.substr(0, 8192).contains('\0'));
}

Result<ResultPreview> preview(const Home& home, const DeliveredFile& file) {
    constexpr std::size_t maxPreviewBytes = 1024 * 1024;
    const auto bytes = TRY(bytesOf(home, file));
    if (auto image = fitImage(file.name, bytes)) {
        return ResultPreview{.file = file, .kind = PreviewKind::Image, .image = std::move(*image)};
    }
    if (!isText(bytes)) {
        return ResultPreview{file};
    }
    return ResultPreview{file, kindOfText(file.name), decodeTextFile(utf8Prefix(bytes, maxPreviewBytes)),
                         bytes.size() > maxPreviewBytes};
}

Result<Download> download(const Home& home, const DeliveredFile& file, const DownloadParams& params) {
    constexpr mode_t usualFileMode = 0644;
    Path path = params.output;
    if (!path.is_absolute() || params.output.contains('\0')) {
        return fail(ErrorCode::InvalidInput, "\"{}\" is not an absolute path.", headline(params.output, 200));
    }
    path = isFolder(path) ? path / file.name : path;
    std::error_code ignored;
    if (!params.overwrite && exists(symlink_status(path, ignored))) {
        return fail(ErrorCode::Conflict,
                    "{} is there already, and was left as it is. Choose another name, or ask to overwrite it.",
                    path.string());
    }
    const auto bytes = TRY(bytesOf(home, file));
    TRY(replaceFile(path, bytes, usualFileMode));
    return Download{path, file};
}

} // namespace bazilion::results
