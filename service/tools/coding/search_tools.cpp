#include "core/text/line_splitter.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/workspace_files.h"
#include "service/tools/coding/coding_tools.h"
#include "service/tools/coding/glob.h"
#include "service/tools/coding/line_budget.h"

#include <algorithm>

namespace bazilion::coding {
namespace {

struct GrepArguments {
    std::string pattern;
    std::string path;
    std::string glob;
    bool ignoreCase = false;
    bool literal = false;
    std::int64_t context = 0;
    std::int64_t limit = 100;

    static constexpr auto fields() {
        return std::tuple{
            field("pattern", &GrepArguments::pattern, "A regular expression"),
            defaulted("path", &GrepArguments::path, "File or folder"),
            defaulted("glob", &GrepArguments::glob, "Only such files, like *.ts"),
            defaulted("ignoreCase", &GrepArguments::ignoreCase),
            defaulted("literal", &GrepArguments::literal, "The pattern is plain text"),
            defaulted("context", &GrepArguments::context, "Lines around each match"),
            defaulted("limit", &GrepArguments::limit, "Most matches; 100 by default"),
        };
    }
};

struct FindArguments {
    std::string pattern;
    std::string path;
    std::int64_t limit = 1000;

    static constexpr auto fields() {
        return std::tuple{
            field("pattern", &FindArguments::pattern, "A glob, like *.ts or src/**/*.test.ts"),
            defaulted("path", &FindArguments::path, "Folder"),
            defaulted("limit", &FindArguments::limit),
        };
    }
};

struct LsArguments {
    std::string path;
    std::int64_t limit = 500;

    static constexpr auto fields() {
        return std::tuple{defaulted("path", &LsArguments::path), defaulted("limit", &LsArguments::limit)};
    }
};

/// Lines of which some count as results, up to a limit on those.
class Listing {
public:
    explicit Listing(std::int64_t limit) : m_limit(std::max<std::int64_t>(limit, 1)) {}

    /// False when it is full.
    bool add(std::string_view line, bool isResult) {
        m_isCut = m_isCut || (isResult && m_results == m_limit) || !m_lines.add(fmt::format("{}\n", line));
        m_results += isResult && !m_isCut ? 1 : 0;
        return !m_isCut;
    }

    std::int64_t results() const { return m_results; }
    const std::string& text() const { return m_lines.text(); }

    ToolOutcome outcome(std::string_view things) const {
        auto shown = m_results == 0 ? fmt::format("[No {}.]", things) : text();
        if (m_isCut) {
            shown += fmt::format("[Cut after {} {}. Narrow it down, or raise the limit.]", m_results, things);
        }
        return {.text = std::move(shown), .details = {{"count", m_results}}};
    }

private:
    LineBudget m_lines;
    std::int64_t m_limit;
    std::int64_t m_results = 0;
    bool m_isCut = false;
};

/// Reads ripgrep's `path NUL 12:match`, `path NUL 12-context`, or a path alone.
class RipgrepReader : public OutputSink {
public:
    RipgrepReader(Listing& listing, const Redactor& redactor, Glob glob, bool listsFiles)
        : m_listing(listing), m_redactor(redactor), m_glob(std::move(glob)), m_listsFiles(listsFiles) {}

    bool take(std::string_view bytes) override {
        m_lines.append(bytes);
        while (const auto line = m_lines.next()) {
            if (!line->tooLong && !takeLine(line->text)) {
                return false;
            }
        }
        return true;
    }

private:
    bool takeLine(std::string_view line) {
        constexpr std::size_t maxShownBytes = 500;
        line.remove_prefix(line.starts_with("./") ? 2 : 0);
        const auto pathEnd = line.find('\0');
        if (line == "--" ||
            ((m_listsFiles || pathEnd != std::string_view::npos) && !m_glob.matches(line.substr(0, pathEnd)))) {
            return true;
        }
        const auto numberEnd = pathEnd == std::string_view::npos ? pathEnd : line.find_first_of(":-", pathEnd);
        if (numberEnd == std::string_view::npos) {
            return m_listing.add(line, m_listsFiles);
        }
        const auto text = m_redactor.apply(line.substr(pathEnd + 1));
        return m_listing.add(fmt::format("{}{}{}{}", line.substr(0, pathEnd), line[numberEnd],
                                         utf8Prefix(text, maxShownBytes), text.size() > maxShownBytes ? "…" : ""),
                             line[numberEnd] == ':');
    }

    Listing& m_listing;
    const Redactor& m_redactor;
    Glob m_glob;
    bool m_listsFiles;
    LineSplitter m_lines{8 * 1024 * 1024};
};

struct Search {
    std::vector<std::string> options;
    std::string path;
    std::string glob;
    std::int64_t limit = 0;
    bool listsFiles = false;
};

Result<ToolOutcome> runRipgrep(Search search, ToolContext& context) {
    const auto target = TRY(context.resolve(search.path));
    if (fileStamp(target).empty()) {
        return fileFailure("search", target);
    }
    auto arguments = std::move(search.options);
    arguments.insert(arguments.begin(), {"rg", "--no-config", "--color=never", "--hidden", "--no-require-git",
                                         "--no-messages", "--sort=path", "--glob=!.git"});

    const auto relative = isWithin(target, context.root) ? target.lexically_relative(context.root) : target;
    arguments.insert(arguments.end(), {"--", relative == "-" ? "./-" : relative.string()});

    Listing listing(search.limit);
    // Not ripgrep's --glob, which outranks .gitignore and so would bring in node_modules.
    RipgrepReader reader(listing, context.redactor, TRY(Glob::parse(search.glob)), search.listsFiles);
    auto process = Process::start({arguments, context.environment, context.root});
    if (!process && process.error().code == ErrorCode::Unavailable) {
        return fail(ErrorCode::Unavailable, "ripgrep (rg) is not installed. Install it, or search with bash.");
    }
    const auto exit = TRY(std::move(process)).wait(reader, deadlineAfter(std::chrono::minutes(2)), context.stop);
    if (context.stop.stop_requested()) {
        return fail(ErrorCode::Cancelled, "The search was interrupted.");
    }
    if (exit.result == WaitResult::TimedOut) {
        return fail(ErrorCode::LimitExceeded, "The search took over two minutes. Give it a smaller folder.");
    }
    if (listing.results() == 0 && !listing.text().empty()) {
        return fail(ErrorCode::InvalidInput, "{}", listing.text());
    }
    return listing.outcome(search.listsFiles ? "files" : "matches");
}

Result<ToolOutcome> runGrep(const GrepArguments& arguments, ToolContext& context) {
    return runRipgrep({.options = {"--null", "--line-number", "--with-filename", "--no-heading",
                                   arguments.ignoreCase ? "--ignore-case" : "--case-sensitive",
                                   arguments.literal ? "--fixed-strings" : "--no-fixed-strings",
                                   fmt::format("--context={}", std::clamp<std::int64_t>(arguments.context, 0, 100)),
                                   "--regexp", arguments.pattern},
                       .path = arguments.path,
                       .glob = arguments.glob,
                       .limit = arguments.limit},
                      context);
}

Result<ToolOutcome> runFind(const FindArguments& arguments, ToolContext& context) {
    return runRipgrep({{"--files"}, arguments.path, arguments.pattern, arguments.limit, true}, context);
}

Result<ToolOutcome> runLs(const LsArguments& arguments, ToolContext& context) {
    const auto folder = TRY(context.resolve(arguments.path));
    Listing listing(arguments.limit);
    for (const auto& name : TRY(namesIn(folder))) {
        if (!listing.add(isFolder(folder / name) ? name + '/' : name, true)) {
            break;
        }
    }
    return listing.outcome("entries");
}

} // namespace

Tool grepTool() {
    return makeTool("grep", "Search the contents of files. Skips what .gitignore names.", runGrep);
}

Tool findTool() {
    return makeTool("find", "Find files by name. Skips what .gitignore names.", runFind);
}

Tool lsTool() {
    return makeTool("ls", "List a folder.", runLs);
}

} // namespace bazilion::coding
