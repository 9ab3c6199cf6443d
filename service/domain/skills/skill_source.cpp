#include "service/domain/skills/skill_source.h"

#include "core/text/strings.h"

#include <zip.h>

#include <algorithm>

namespace bazilion {
namespace {

constexpr std::size_t maxSourceEntries = 50000;
constexpr std::ptrdiff_t maxSourceDepth = 32;

bool isClutter(const Path& name) {
    return name == ".git" || name == "__MACOSX" || name == ".DS_Store";
}

std::unexpected<Error> tooManyEntries(const Path& source) {
    return fail(ErrorCode::LimitExceeded, "{} has over {} entries. Choose one that holds only the skills.",
                source.string(), maxSourceEntries);
}

Status checkDepth(const Path& path) {
    if (std::ranges::distance(path) > maxSourceDepth) {
        return fail(ErrorCode::LimitExceeded, "{} is over {} folders deep. Move it higher up.",
                    headline(path.native(), 200), maxSourceDepth);
    }
    return {};
}

Result<std::vector<SourceFile>> filesOfFolder(const Path& path) {
    const auto root = std::make_shared<ConfinedFolder>(TRY(ConfinedFolder::open(path)));
    std::vector<SourceFile> files;
    std::vector<Path> folders{Path()};
    for (std::size_t next = 0; next < folders.size(); ++next) {
        const auto place = folders[next];
        TRY(checkDepth(place));
        for (auto& entry : TRY(TRY(root->folder(place)).entries(maxSourceEntries))) {
            if (isClutter(entry.name)) {
                continue;
            }
            entry.name = place / entry.name;
            if (entry.kind == FolderEntry::Kind::Folder) {
                folders.emplace_back(entry.name);
            } else {
                files.push_back(
                    {entry, [root, name = entry.name](std::size_t most) { return root->read(name, most); }});
            }
        }
        if (files.size() + folders.size() > maxSourceEntries) {
            return tooManyEntries(path);
        }
    }
    return files;
}

Result<std::shared_ptr<zip_t>> openZip(const Path& path) {
    auto file = TRY(openRegularFile(path));
    int code = 0;
    auto* archive = ::zip_fdopen(file.get(), 0, &code);
    if (archive == nullptr) {
        return fail(ErrorCode::InvalidInput, "{} is not a zip, or is damaged. Choose a skill's folder or a zip of it.",
                    path.string());
    }
    file.release();
    return std::shared_ptr<zip_t>(archive, ::zip_discard);
}

Result<std::string> unpack(zip_t* archive, zip_uint64_t index, const std::string& name, std::size_t maxBytes) {
    const auto unreadable = [&](const char* cause) {
        return fail(ErrorCode::InvalidInput,
                    "The zip's entry {} cannot be unpacked: {}. Unpack the zip, and import the folder.",
                    headline(name, 200), cause);
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(::zip_fopen_index(archive, index, 0), ::zip_fclose);
    if (!file) {
        return unreadable(::zip_strerror(archive));
    }
    std::string bytes;
    std::array<char, 64 * 1024> buffer;
    while (bytes.size() < maxBytes) {
        const auto count = ::zip_fread(file.get(), buffer.data(), std::min(buffer.size(), maxBytes - bytes.size()));
        if (count < 0) {
            return unreadable(::zip_file_strerror(file.get()));
        }
        if (count == 0) {
            break;
        }
        bytes.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

Result<FolderEntry> entryOfZip(zip_t* archive, zip_uint64_t index) {
    zip_stat_t status;
    if (::zip_stat_index(archive, index, 0, &status) != 0) {
        return fail(ErrorCode::InvalidInput, "The zip is damaged: {}. Get it again.", ::zip_strerror(archive));
    }
    // Some Windows programs write their own separator.
    const Path written = replaceAll(status.name, "\\", "/");
    if (written.is_absolute() || std::ranges::count(written, Path("..")) > 0) {
        return fail(ErrorCode::Denied,
                    "The zip's entry \"{}\" leads out of its folder, so nothing was imported. Do not trust this zip.",
                    headline(status.name, 200));
    }
    TRY(checkDepth(written));
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    ::zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    const mode_t mode = system == ZIP_OPSYS_UNIX ? attributes >> 16U : 0;
    FolderEntry entry{.name = written.lexically_normal(),
                      .bytes = static_cast<std::int64_t>(std::min<zip_uint64_t>(status.size, INT64_MAX)),
                      .mode = mode & ACCESSPERMS};
    if (S_ISLNK(mode)) {
        entry.kind = FolderEntry::Kind::Link;
    } else if (!written.has_filename() || written.filename() == "." || S_ISDIR(mode)) {
        entry.kind = FolderEntry::Kind::Folder;
    } else if (S_ISREG(mode) || (mode & S_IFMT) == 0) {
        entry.kind = FolderEntry::Kind::File;
    }
    return entry;
}

Result<std::vector<SourceFile>> filesOfZip(const Path& path) {
    const auto archive = TRY(openZip(path));
    const auto count = static_cast<zip_uint64_t>(::zip_get_num_entries(archive.get(), 0));
    if (count > maxSourceEntries) {
        return tooManyEntries(path);
    }
    std::vector<SourceFile> files;
    for (zip_uint64_t index = 0; index < count; ++index) {
        const auto entry = TRY(entryOfZip(archive.get(), index));
        if (entry.kind != FolderEntry::Kind::Folder && std::ranges::none_of(Path(entry.name), isClutter)) {
            files.push_back({entry, [archive, index, name = entry.name](std::size_t most) {
                                 return unpack(archive.get(), index, name, most);
                             }});
        }
    }
    return files;
}

} // namespace

Result<std::vector<SourceFile>> filesOfSource(const Path& folderOrZip) {
    if (!folderOrZip.is_absolute() || folderOrZip.native().contains('\0')) {
        return fail(ErrorCode::InvalidInput,
                    "\"{}\" is not an absolute path. Give the whole path of the folder or zip.",
                    headline(folderOrZip.native(), 200));
    }
    const auto path = realPath(folderOrZip).value_or(folderOrZip);
    return isFolder(path) ? filesOfFolder(path) : filesOfZip(path);
}

} // namespace bazilion
