#include "service/domain/inputs/attachments.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/media.h"

namespace bazilion::attachments {
namespace {

Path originalsIn(const Path& folder) {
    return folder / "files";
}

Path scaledIn(const Path& folder, std::size_t index) {
    return folder / fmt::format("image-{}.json", index);
}

std::string unusedName(const std::string& name, const std::vector<Attachment>& taken) {
    auto candidate = name;
    for (int number = 2; std::ranges::count(taken, candidate, &Attachment::name) > 0; ++number) {
        candidate = fmt::format("{}-{}{}", Path(name).stem().string(), number, Path(name).extension().string());
    }
    return candidate;
}

Status stageOne(Staged& staged, const AttachParams& file) {
    if (!Path(file.path).is_absolute() || file.path.contains('\0')) {
        return fail(ErrorCode::InvalidInput, "The attachment \"{}\" needs an absolute path.", headline(file.path, 200));
    }
    auto read = readFile(file.path, maxFileBytes);
    if (!read && read.error().code == ErrorCode::LimitExceeded) {
        return fail(ErrorCode::LimitExceeded,
                    "{} is over the limit of 25 MiB, so nothing was sent. Put it in the project, and name it.",
                    file.path);
    }
    const auto bytes = TRY(std::move(read));
    Attachment item{.name = unusedName(fileNameFrom(file.name.value_or(file.path)), staged.items),
                    .bytes = std::ssize(bytes)};
    item.mimeType = mimeTypeOf(item.name, bytes);
    auto image = fitImage(item.name, bytes);
    item.image = image.has_value();
    const auto isItsOwnFault = [](ErrorCode code) {
        return code == ErrorCode::InvalidInput || code == ErrorCode::LimitExceeded;
    };
    if (item.image || file.image || !isItsOwnFault(image.error().code)) {
        TRY(replaceFile(scaledIn(staged.folder, staged.items.size()), toJsonText(TRY(std::move(image)))));
    }
    TRY(replaceFile(originalsIn(staged.folder) / item.name, bytes));
    staged.items.push_back(std::move(item));
    return {};
}

} // namespace

Result<Staged> stage(const Path& folder, std::span<const AttachParams> files) {
    if (files.size() > maxAttachments) {
        return fail(
            ErrorCode::LimitExceeded,
            "The message has {} files, and the limit is {}, so nothing was sent. Send them in several messages.",
            files.size(), maxAttachments);
    }
    Staged staged{folder};
    for (const auto& file : files) {
        TRY(makeFolder(originalsIn(folder)));
        TRY(stageOne(staged, file));
    }
    return staged;
}

Status adopt(Transaction& tx, const Staged& staged, const std::string& inputId) {
    if (staged.items.empty()) {
        return {};
    }
    const auto folder = tx.home.staging() / inputId;
    tx.afterRollback([folder] { removeTree(folder); });
    return moveEntry(staged.folder, folder);
}

Result<std::vector<ImageData>> hand(const Home& home, const Input& input) {
    const auto folder = home.staging() / input.id;
    std::vector<ImageData> images;
    for (std::size_t index = 0; index < input.attachments.size(); ++index) {
        if (input.attachments[index].image) {
            images.push_back(fromJsonText<ImageData>(TRY(readFile(scaledIn(folder, index), maxFileBytes))));
        }
    }
    if (const auto uploads = home.uploads(input.agentId) / input.id; !isFolder(uploads)) {
        TRY(moveEntry(originalsIn(folder), uploads));
    }
    return images;
}

void discard(Transaction& tx, const std::string& inputId) {
    tx.afterCommit([folder = tx.home.staging() / inputId] { removeTree(folder); });
}

std::string fileNameFrom(std::string_view wanted) {
    constexpr std::size_t maxNameBytes = 200;
    auto name = toValidText(trimmed(wanted.substr(wanted.rfind('/') + 1)));
    std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '_');
    // The end is kept, since it has the extension.
    name = std::string(utf8Suffix(name, maxNameBytes));
    return name.empty() || name == "." || name == ".." ? "file" : name;
}

} // namespace bazilion::attachments
