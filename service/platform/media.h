#pragma once

#include "core/base/result.h"
#include "core/protocol/files.h"

namespace bazilion {

/// By its name and its first bytes.
std::string mimeTypeOf(const std::string& name, std::string_view bytes);

/// The MIME type of a PNG, JPEG, GIF, WebP or BMP image, by its first bytes; else empty.
std::string_view imageTypeOf(std::string_view bytes);

/// The image as every large provider takes it: upright, at most 2,000 pixels a side, and at most 5 MiB as base64.
/// One that fits keeps its bytes. `name` is for errors.
Result<ImageData> fitImage(std::string_view name, std::string_view bytes, std::stop_token stop = {});

} // namespace bazilion
