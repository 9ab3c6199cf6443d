#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/tools/coding/coding_tools.h"
#include "service/tools/coding/line_budget.h"
#include "service/tools/tool_images.h"

#include <QByteArray>

#include <algorithm>

namespace bazilion::coding {
namespace {

constexpr std::size_t maxReadBytes = 64 * 1024 * 1024;

struct ReadArguments {
    std::string path;
    std::int64_t offset = 1;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{
            field("path", &ReadArguments::path),
            defaulted("offset", &ReadArguments::offset, "First line, from 1"),
            field("limit", &ReadArguments::limit, "Number of lines"),
        };
    }
};

Result<ToolOutcome> showImage(const std::string& path, const std::string& bytes, std::stop_token stop) {
    const auto image = TRY(imageForModel(path, bytes, stop));
    return ToolOutcome{.text = fmt::format("Read the image {} ({}).", path, image.mimeType), .images = {image}};
}

Result<ToolOutcome> showLines(const ReadArguments& arguments, std::string_view text, const Redactor& redactor) {
    if (text.empty()) {
        return ToolOutcome{.text = "[The file is empty.]", .details = {{"count", 0}}};
    }
    const auto total = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
    const auto first = std::max<std::int64_t>(arguments.offset, 1);
    if (first > total) {
        return fail(ErrorCode::InvalidInput, "{} has only {} lines. Use a smaller offset.", arguments.path, total);
    }
    const auto last = arguments.limit > 0 ? std::min(total, first + *arguments.limit - 1) : total;
    LineBudget shown;
    std::string_view line;
    for (std::int64_t number = 1; number <= last; ++number) {
        line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        if (number >= first && !shown.add(line)) {
            break;
        }
    }
    const auto count = static_cast<std::int64_t>(shown.lines());
    ToolOutcome outcome{.text = shown.text(), .details = {{"count", std::max<std::int64_t>(count, 1)}}};
    if (count == 0) {
        outcome.text = fmt::format("{}\n[Line {} has {} KB and is cut. Get the rest with bash, using sed and tail -c.]",
                                   utf8Prefix(redactor.apply(line), maxOutputBytes), first, line.size() / 1024);
    } else if (first + count <= total) {
        outcome.text += fmt::format("\n[Lines {}-{} of {}. Use offset={} for more.]", first, first + count - 1, total,
                                    first + count);
    }
    return outcome;
}

Result<ToolOutcome> runRead(const ReadArguments& arguments, ToolContext& context) {
    const auto path = TRY(context.resolve(arguments.path));
    auto stamp = fileStamp(path);
    auto bytes = readFile(path, maxReadBytes);
    if (!bytes && bytes.error().code == ErrorCode::LimitExceeded) {
        bytes.error().message += " Read a part of it with bash.";
    }
    auto content = TRY(std::move(bytes));
    context.ledger.remember(path, std::move(stamp));
    if (!imageTypeOf(content).empty()) {
        return showImage(arguments.path, content, context.stop);
    }
    if (hasUtf16Bom(content)) {
        content = decodeTextFile(content);
    } else if (std::string_view(content).substr(0, 8192).contains('\0')) {
        return fail(ErrorCode::InvalidInput, "{} is a binary file of {} bytes. Inspect it with bash.", arguments.path,
                    content.size());
    }
    return showLines(arguments, withoutBom(content), context.redactor);
}

} // namespace

Result<ToolOutcome> showText(const std::string& name, std::string_view text, std::int64_t offset,
                             const Redactor& redactor) {
    return showLines({name, offset}, text, redactor);
}

Tool readTool() {
    return makeTool("read", "Read a text file or an image. Text is cut at 2000 lines or 50 KB.", runRead);
}

} // namespace bazilion::coding
