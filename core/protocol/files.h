#pragma once

#include "core/protocol/method.h"

namespace bazilion {

inline constexpr std::size_t maxFileBytes = 25 * 1024 * 1024;
inline constexpr std::size_t maxAttachments = 16;

struct AttachParams {
    std::string path;
    std::optional<std::string> name;
    bool image = false;

    static constexpr auto fields() {
        return std::tuple{
            field("path", &AttachParams::path,
                  "An absolute path. The file is copied before the message is acknowledged"),
            field("name", &AttachParams::name, "By default the path's"),
            defaulted("image", &AttachParams::image, "Refuse it unless it is an image"),
        };
    }
};

struct Attachment {
    std::string name;
    std::string mimeType;
    std::int64_t bytes = 0;
    bool image = false;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &Attachment::name),
            field("mimeType", &Attachment::mimeType),
            field("bytes", &Attachment::bytes),
            field("image", &Attachment::image, "The model sees it"),
        };
    }
};

struct ImageData {
    std::string mimeType;
    std::string data;

    static constexpr auto fields() {
        return std::tuple{field("mimeType", &ImageData::mimeType), field("data", &ImageData::data, "Base64")};
    }
};

/// A file that an Agent has handed over. It never changes.
struct DeliveredFile {
    std::string id;
    std::string teamId;
    std::string name;
    std::string mimeType;
    std::int64_t bytes = 0;
    std::string sha256;
    std::string agentId;
    std::string agentName;
    std::string conversationId;
    Timestamp createdAt;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &DeliveredFile::id),
            field("teamId", &DeliveredFile::teamId),
            field("name", &DeliveredFile::name),
            field("mimeType", &DeliveredFile::mimeType),
            field("bytes", &DeliveredFile::bytes),
            field("sha256", &DeliveredFile::sha256),
            field("agentId", &DeliveredFile::agentId),
            field("agentName", &DeliveredFile::agentName),
            field("conversationId", &DeliveredFile::conversationId),
            field("createdAt", &DeliveredFile::createdAt),
        };
    }
};

struct ListResultsParams {
    std::optional<std::string> team;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{field("team", &ListResultsParams::team, "Only this Team's"),
                          field("limit", &ListResultsParams::limit, "At most this many, the newest ones")};
    }
};

struct ResultId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &ResultId::id, "The result's id")}; }
};

enum class PreviewKind { None, Text, Markdown, Html, Image };
constexpr auto enumNames(PreviewKind /*tag*/) {
    return spellings("none", "text", "markdown", "html", "image");
}

struct ResultPreview {
    DeliveredFile file;
    PreviewKind kind = PreviewKind::None;
    std::optional<std::string> text;
    bool truncated = false;
    std::optional<ImageData> image;

    static constexpr auto fields() {
        return std::tuple{
            field("file", &ResultPreview::file),
            field("kind", &ResultPreview::kind),
            field("text", &ResultPreview::text, "At most its first MiB. HTML is as the Agent wrote it: show it inert"),
            field("truncated", &ResultPreview::truncated),
            field("image", &ResultPreview::image, "Scaled to fit"),
        };
    }
};

struct DownloadParams {
    std::string id;
    std::string output;
    bool overwrite = false;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &DownloadParams::id, "The result's id"),
            field("output", &DownloadParams::output, "An absolute path. In a folder, the file keeps its name"),
            defaulted("overwrite", &DownloadParams::overwrite,
                      "Replace a file that is there. Without it that is a conflict"),
        };
    }
};

struct Download {
    std::string path;
    DeliveredFile file;

    static constexpr auto fields() {
        return std::tuple{field("path", &Download::path), field("file", &Download::file)};
    }
};

namespace rpc {
inline constexpr Method<ListResultsParams, Items<DeliveredFile>> resultList{"result.list",
                                                                            "Lists delivered files, newest first"};
inline constexpr Method<ResultId, ResultPreview> resultGet{"result.get", "Shows a delivered file, with its preview"};
inline constexpr Method<DownloadParams, Download> resultDownload{"result.download",
                                                                 "Writes a copy of a delivered file"};
inline constexpr Method<ResultId, Empty> resultRemove{"result.remove", "Deletes a delivered file"};
} // namespace rpc

} // namespace bazilion
