#include "service/domain/memory/note_files.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/digest.h"

#include <algorithm>

namespace bazilion::note_files {
namespace {

constexpr std::size_t maxKeyBytes = 255;
constexpr std::size_t maxEntriesAmongNotes = 100000;

/// Empty for a path that a note or its folder may have.
std::string_view faultInKey(std::string_view path) {
    const auto parts = split(path, '/');
    if (path.starts_with('/') || std::ranges::count(parts, "..") > 0) {
        return "it leads out of the folder";
    }
    if (std::ranges::any_of(parts, [](std::string_view part) { return part.empty() || part.starts_with('.'); })) {
        return "a part of it is empty or starts with a dot";
    }
    const auto isUnusable = [](unsigned char byte) { return byte < ' ' || byte == 0x7F || byte == '\\'; };
    if (std::ranges::any_of(path, isUnusable) || toValidText(path) != path) {
        return "it holds a control character or a backslash";
    }
    return path.size() > maxKeyBytes ? "it is over 255 bytes" : "";
}

bool isMarkdownName(std::string_view name) {
    return asciiLower(name).ends_with(".md");
}

struct NoteWalk {
    const FolderVisitor& beforeReading;
    std::vector<FolderEntry> notes;
    std::size_t entriesSeen = 0;

    Status descend(const ConfinedFolder& folder, const Path& place) {
        if (beforeReading) {
            beforeReading(folder, place);
        }
        for (auto& entry : TRY(folder.entries(maxEntriesAmongNotes))) {
            if (++entriesSeen > maxEntriesAmongNotes) {
                return fail(ErrorCode::LimitExceeded, "The notes around {} are over {}. Move some elsewhere.",
                            folder.path().string(), maxEntriesAmongNotes);
            }
            std::string path = place / entry.name;
            if (entry.kind == FolderEntry::Kind::File && isKey(path)) {
                entry.name = std::move(path);
                notes.push_back(std::move(entry));
            } else if (entry.kind == FolderEntry::Kind::Folder && faultInKey(path).empty()) {
                if (const auto inner = folder.folder(entry.name)) {
                    TRY(descend(*inner, path));
                }
            }
        }
        return {};
    }
};

} // namespace

Result<std::string> validKey(std::string_view text) {
    std::string key(trimmed(text));
    if (key.starts_with("./")) {
        key.erase(0, 2);
    }
    if (faultInKey(key).empty() && !isMarkdownName(key)) {
        key += ".md";
    }
    if (const auto fault = faultInKey(key); !fault.empty()) {
        return fail(ErrorCode::InvalidInput,
                    "A note cannot be named \"{}\": {}. Use a name such as decisions.md or people/ada.md.",
                    headline(text, 80), fault);
    }
    return key;
}

bool isKey(std::string_view path) {
    return isMarkdownName(path) && faultInKey(path).empty() && trimmed(path) == path;
}

Result<std::vector<FolderEntry>> list(const ConfinedFolder& folder, const FolderVisitor& beforeReading) {
    NoteWalk walk{beforeReading};
    TRY(walk.descend(folder, {}));
    std::ranges::sort(walk.notes, {}, &FolderEntry::name);
    return std::move(walk.notes);
}

Result<Note> read(const ConfinedFolder& folder, const std::string& key) {
    const auto entry = TRY(folder.inspect(key));
    TRY(checkSize(key, static_cast<std::size_t>(entry.bytes)));
    const auto bytes = TRY(folder.read(key, maxNoteBytes));
    return Note{.key = key,
                .bytes = std::ssize(bytes),
                .updatedAt = entry.modified,
                .content = decodeTextFile(bytes),
                .etag = sha256Hex(bytes).substr(0, 16)};
}

Status checkEtag(const ConfinedFolder& folder, const std::string& key, const std::optional<std::string>& ifMatch) {
    if (!ifMatch) {
        return {};
    }
    const auto note = read(folder, key);
    if (!note && note.error().code != ErrorCode::NotFound) {
        return std::unexpected(note.error());
    }
    if (note ? note->etag == ifMatch : ifMatch->empty()) {
        return {};
    }
    if (ifMatch->empty()) {
        return fail(ErrorCode::Conflict, "{} exists already, so nothing was saved. Edit it, or use another name.", key);
    }
    return note
               ? fail(
                     ErrorCode::Conflict,
                     "{} has been changed since you read it, so nothing was saved. Read it again, and add your change.",
                     key)
               : fail(ErrorCode::Conflict,
                      "{} has been deleted since you read it, so nothing was saved. Save it as a new note.", key);
}

Status checkSize(std::string_view key, std::size_t bytes) {
    if (bytes > maxNoteBytes) {
        return fail(ErrorCode::LimitExceeded, "{} has {} KiB, and a note's limit is 1 MiB. Split it up.", key,
                    (bytes + 1023) / 1024);
    }
    return {};
}

} // namespace bazilion::note_files
