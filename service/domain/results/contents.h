#pragma once

#include "core/protocol/files.h"
#include "service/platform/home.h"

// Reading a result's bytes. That can take a while, so it happens off the database's thread.
namespace bazilion::results {

bool isText(std::string_view bytes);

// These refuse bytes that no longer have their hash.
Result<std::string> bytesOf(const Home& home, const DeliveredFile& file);
Result<ResultPreview> preview(const Home& home, const DeliveredFile& file);
Result<Download> download(const Home& home, const DeliveredFile& file, const DownloadParams& params);

} // namespace bazilion::results
