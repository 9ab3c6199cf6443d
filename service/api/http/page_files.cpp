#include "service/api/http/page_files.h"

#include "core/rows/block_view.h"
#include "core/rows/phone_words.h"
#include "service/platform/resources.h"

#include <QDir>

namespace bazilion::rest {
namespace {

using PageFiles = std::map<std::string, Reply, std::less<>>;

/// The tokens as the variables that the desktop app sets on its transcript.
std::string themeSheet() {
    const auto tokens = parseJson(builtInFile(":/theme/tokens.json")).value_or(Json());
    const auto variables = [](const Json& group, std::string_view unit) {
        std::string lines;
        for (const auto& [name, value] : group.items()) {
            const bool isColour = value.is_string() && value.get<std::string>().starts_with('#');
            lines += fmt::format("--{}: {}{};\n", name, isColour ? value.get<std::string>() : toText(value), unit);
        }
        return lines;
    };
    const auto& colours = memberOf(tokens, "color");
    return fmt::format(":root {{\n--scheme: light;\n{}{}{}}}\n"
                       "@media (prefers-color-scheme: dark) {{ :root {{\n--scheme: dark;\n{}}} }}\n",
                       variables(memberOf(tokens, "font"), ""), variables(memberOf(tokens, "pixels"), "px"),
                       variables(memberOf(colours, "light"), ""), variables(memberOf(colours, "dark"), ""));
}

PageFiles loadPageFiles() {
    const std::map<std::string, std::string> types{
        {"js", "text/javascript"}, {"css", "text/css"}, {"svg", "image/svg+xml"}, {"txt", "text/plain"}};
    PageFiles files;
    for (const std::string folder : {"/", "/chat/", "/phone/", "/icons/", "/licenses/"}) {
        for (const auto& file : QDir(QString::fromStdString(':' + folder)).entryInfoList(QDir::Files)) {
            if (const auto type = types.find(file.suffix().toStdString()); type != types.end()) {
                files[folder + file.fileName().toStdString()] = {.type = type->second + "; charset=utf-8",
                                                                 .body = builtInFile(file.filePath())};
            }
        }
    }
    // A row that is drawn while the connection is down still needs its icons.
    for (auto& [path, file] : files) {
        if (path.starts_with("/icons/")) {
            file.headers.emplace_back("Cache-Control", "max-age=86400");
        }
    }
    auto words = BlockView::pageStrings();
    words.update(PhoneWords::all());
    files["/phone/words.json"] = jsonReply(words);
    files["/phone/theme.css"] = {.type = "text/css", .body = themeSheet()};
    files["/"] = {.type = "text/html; charset=utf-8", .body = builtInFile(":/phone/index.html")};
    return files;
}

} // namespace

std::optional<Reply> pageFile(std::string_view path) {
    static const auto files = loadPageFiles();
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(found->second);
}

} // namespace bazilion::rest
