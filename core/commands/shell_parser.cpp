#include "core/commands/shell_parser.h"

#include "core/base/enum_names.h"
#include "core/text/strings.h"

#include <algorithm>
#include <utility>

namespace bazilion::commands {
namespace {

using Commands = std::vector<SimpleCommand>;

constexpr int maxNesting = 32;

class ShellParser {
public:
    ShellParser(std::string_view script, int depth) : m_rest(script), m_depth(depth), m_failed(depth > maxNesting) {}

    /// Reads to the end or, within a substitution, to its closing bracket.
    std::optional<Commands> parse(bool inSubstitution) {
        bool closed = false;
        while (!m_rest.empty() && !m_failed && !closed) {
            closed = readToken();
        }
        endCommand();
        return m_failed || m_inCondition || !m_open.empty() || closed != inSubstitution
                   ? std::nullopt
                   : std::optional(std::move(m_commands));
    }

private:
    static constexpr int openCase = 0;

    struct HereDocument {
        std::string delimiter;
        bool expands;
        std::size_t command;
    };

    bool take(std::string_view text) {
        const bool found = m_rest.starts_with(text);
        m_rest.remove_prefix(found ? text.size() : 0);
        return found;
    }

    char takeCharacter() {
        const char character = m_rest.front();
        m_rest.remove_prefix(1);
        return character;
    }

    /// True at a closing bracket that nothing here opened.
    bool readToken() {
        if (take(" ") || take("\t") || take("\\\n")) {
            return false;
        }
        if (m_rest.starts_with('#')) {
            m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size()));
        } else if (take("\n")) {
            endCommand();
            readHereDocuments();
        } else if (m_inCondition) {
            readConditionPiece();
        } else if (m_rest.starts_with("((") && arithmeticLength(m_rest.substr(1)) > 0) {
            Word ignored;
            takeCharacter();
            readSubstitution(ignored);
        } else if (take("&&")) {
            m_current.guardsNext = true;
            endCommand();
            m_current.guardsNext = false;
        } else if (take("||") || take(";") || (!m_rest.starts_with("&>") && take("&"))) {
            endCommand();
        } else if (take("|&") || take("|")) {
            endCommand();
            m_current.readsPipe = true;
        } else if (take("(")) {
            endCommand();
            m_open.push_back(++m_brackets);
            m_failed = m_open.size() > maxNesting;
        } else if (take(")")) {
            return closeBracket();
        } else {
            readWordOrRedirect();
        }
        return false;
    }

    /// Within `[[ … ]]`, operators and brackets are only words.
    void readConditionPiece() {
        if (std::string_view("&|()<>;").contains(m_rest.front())) {
            takeCharacter();
        } else {
            m_inCondition = readWord().text != "]]";
        }
    }

    bool closeBracket() {
        const bool endsPattern = isInCase();
        const bool isUnopened = m_open.empty();
        if (endsPattern) {
            m_current.words.clear();
        }
        endCommand();
        if (!endsPattern && !isUnopened) {
            m_open.pop_back();
        }
        return isUnopened;
    }

    bool isInCase() const { return !m_open.empty() && m_open.back() == openCase; }

    void readWordOrRedirect() {
        const auto* begin = m_rest.data();
        const auto afterNumber = m_rest.substr(std::min(m_rest.find_first_not_of("0123456789"), m_rest.size()));
        const bool redirects = afterNumber.starts_with('<') || afterNumber.starts_with('>') || m_rest.starts_with("&>");
        if (redirects && !afterNumber.substr(1).starts_with('(')) {
            m_rest = afterNumber;
            readRedirect();
        } else if (auto word = readWord(); !m_current.words.empty() || !takeKeyword(word.text)) {
            m_inCondition = m_current.words.empty() && word.text == "[[";
            m_current.words.push_back(std::move(word));
        } else {
            return;
        }
        m_sourceBegin = m_sourceBegin != nullptr ? m_sourceBegin : begin;
        m_sourceEnd = m_rest.data();
    }

    /// True for a word that only leads up to a command.
    bool takeKeyword(std::string_view word) {
        static constexpr auto leaders = spellings("if", "then", "else", "elif", "fi", "while", "until", "do", "done",
                                                  "esac", "{", "}", "!", "coproc", "function", "case");
        if (word == "case") {
            m_open.push_back(openCase);
        } else if (word == "esac" && isInCase()) {
            m_open.pop_back();
        }
        if (word == "function" || word == "case") {
            skipBlanks();
            readWord(); // Its name, or its subject.
        }
        return std::ranges::count(leaders, word) > 0 || (word == "in" && isInCase());
    }

    void skipBlanks() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size())); }

    void readRedirect() {
        static constexpr auto operators =
            spellings("<<<", "<<-", "<<", "&>>", "&>", ">>", ">|", ">&", "<&", "<>", ">", "<");
        const auto operation = *std::ranges::find_if(operators, [this](std::string_view each) { return take(each); });
        skipBlanks();
        const auto before = m_rest;
        auto target = readWord();
        const auto spelling = before.substr(0, before.size() - m_rest.size());
        if (operation == "<<<") {
            m_current.inlineInput = target.text;
        } else if (operation.starts_with("<<")) {
            m_hereDocuments.push_back({target.text, spelling == target.text, m_commands.size()});
        } else if (!operation.ends_with('&') || target.text.find_first_not_of("0123456789-") != std::string::npos) {
            m_current.redirects.push_back({operation.contains('>'), std::move(target)});
        }
    }

    void readHereDocuments() {
        for (const auto& document : std::exchange(m_hereDocuments, {})) {
            std::string body;
            while (!m_rest.empty()) {
                const auto line = m_rest.substr(0, m_rest.find('\n'));
                m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
                if (line.substr(std::min(line.find_first_not_of('\t'), line.size())) == document.delimiter) {
                    break;
                }
                body.append(line).push_back('\n');
            }
            auto& command = m_commands.at(document.command);
            if (document.expands) {
                keepSubstitutions(command, substitutionsIn(body));
            }
            command.inlineInput = std::move(body);
        }
    }

    Word readWord() {
        Word word;
        while (!m_rest.empty() && !m_failed) {
            if (take("<(") || take(">(")) {
                readSubstitution(word);
            } else if (word.text.ends_with('=') && take("(")) {
                readExpanding(word, ')'); // An array.
            } else if (std::string_view(" \t\n;&|()<>").contains(m_rest.front())) {
                break;
            } else if (take("'")) {
                word.text += readUpTo('\'', false);
            } else if (take("$'")) {
                const auto text = readUpTo('\'', true);
                word.text += text;
                word.expands = word.expands || text.contains('\\');
            } else if (take("\"") || take("$\"")) {
                readExpanding(word, '"');
            } else {
                readCharacter(word, false);
            }
        }
        return word;
    }

    std::string_view readUpTo(char end, bool hasEscapes) {
        std::size_t length = 0;
        while (length < m_rest.size() && m_rest[length] != end) {
            length += hasEscapes && m_rest[length] == '\\' ? 2 : 1;
        }
        m_failed = m_failed || length >= m_rest.size();
        const auto text = m_rest.substr(0, length);
        m_rest.remove_prefix(std::min(length + 1, m_rest.size()));
        return text;
    }

    /// Text in which only expansions are special, up to `end` or to the end of all.
    void readExpanding(Word& word, std::optional<char> end) {
        m_failed = m_failed || ++m_depth > maxNesting;
        while (!m_rest.empty() && !m_failed && m_rest.front() != end) {
            readCharacter(word, true);
        }
        m_failed = m_failed || (end && !take({&*end, 1}));
        --m_depth;
    }

    void readCharacter(Word& word, bool quoted) {
        if (take("\\\n")) {
            return;
        }
        if (m_rest.size() > 1 && take("\\")) {
            word.text += quoted && !std::string_view("$`\"\\").contains(m_rest.front()) ? "\\" : "";
            word.text += takeCharacter();
        } else if (take("$(")) {
            readSubstitution(word);
        } else if (take("`")) {
            const auto script = replaceAll(readUpTo('`', true), "\\`", "`");
            addSubstitution(word, ShellParser(script, m_depth + 1).parse(false));
        } else if (take("${")) {
            word.text += "${";
            readExpanding(word, '}');
            word.text += '}';
            word.expands = true;
        } else {
            const char character = takeCharacter();
            word.text += character;
            const bool namesVariable =
                character == '$' && !m_rest.empty() && !std::string_view(" \t\n\"/)|").contains(m_rest.front());
            word.expands = word.expands || namesVariable;
        }
    }

    void readSubstitution(Word& word) {
        if (const auto length = arithmeticLength(m_rest)) {
            addSubstitution(word, substitutionsIn(m_rest.substr(0, length)));
            m_rest.remove_prefix(length);
            return;
        }
        ShellParser inner(m_rest, m_depth + 1);
        addSubstitution(word, inner.parse(true));
        m_rest = inner.m_rest;
    }

    /// Just after `$(`: the length of `(…))`, or 0 where that is a command that starts with a bracket.
    static std::size_t arithmeticLength(std::string_view text) {
        std::size_t length = 1;
        int open = text.starts_with('(') ? 1 : -1;
        for (; open > 0 && length < text.size(); ++length) {
            open += (text[length] == '(' ? 1 : 0) - (text[length] == ')' ? 1 : 0);
        }
        return open == 0 && text.substr(length).starts_with(')') ? length + 1 : 0;
    }

    std::optional<Commands> substitutionsIn(std::string_view text) const {
        ShellParser inner(text, m_depth + 1);
        Word ignored;
        inner.readExpanding(ignored, std::nullopt);
        return inner.m_failed ? std::nullopt : std::optional(std::move(inner.m_current.substitutions));
    }

    void addSubstitution(Word& word, std::optional<Commands> commands) {
        const bool isPwd = commands && commands->size() == 1 && commands->front().source == "pwd";
        word.text += isPwd ? "$PWD" : substitutionText;
        word.expands = true;
        keepSubstitutions(m_current, std::move(commands));
    }

    void keepSubstitutions(SimpleCommand& owner, std::optional<Commands> commands) {
        m_failed = m_failed || !commands;
        if (commands) {
            std::ranges::move(*commands, std::back_inserter(owner.substitutions));
        }
    }

    /// With nothing read yet, a pipe stays open for the command that follows a bracket or a line end.
    void endCommand() {
        if (m_sourceBegin != nullptr || !m_current.substitutions.empty()) {
            m_current.source = m_sourceBegin != nullptr ? std::string(m_sourceBegin, m_sourceEnd) : "";
            std::ranges::remove_copy(m_open, std::back_inserter(m_current.subshells), openCase);
            m_commands.push_back(std::exchange(m_current, {}));
            m_sourceBegin = nullptr;
        }
    }

    std::string_view m_rest;
    int m_depth;
    bool m_failed;
    std::vector<int> m_open; ///< `openCase`, or the number of a bracket.
    int m_brackets = 0;
    bool m_inCondition = false;
    Commands m_commands;
    SimpleCommand m_current;
    const char* m_sourceBegin = nullptr;
    const char* m_sourceEnd = nullptr;
    std::vector<HereDocument> m_hereDocuments;
};

} // namespace

std::optional<std::vector<SimpleCommand>> parseShell(std::string_view script) {
    return ShellParser(script, 0).parse(false);
}

} // namespace bazilion::commands
