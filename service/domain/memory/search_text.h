#pragma once

#include <string>
#include <string_view>
#include <vector>

// SQLite finds words between spaces and punctuation. In scripts that have no spaces, such as Chinese and Japanese, each
// character is therefore indexed as a word, and looked up beside its neighbour.
namespace bazilion::search_text {

inline constexpr std::string_view tokenizer = "porter unicode61 remove_diacritics 2";

/// Around each match in a text that `excerptOf` gets. `indexed` takes them out of a note.
inline constexpr std::string_view matchStart = "\x02";
inline constexpr std::string_view matchEnd = "\x03";

std::string indexed(std::string_view text);

/// The first 64 different words of any text, each as a quoted FTS5 phrase. Nothing in a query is an operator.
std::vector<std::string> phrasesOf(std::string_view query);

/// An indexed text in parts of up to 4 KiB, with an ellipsis at each cut.
std::vector<std::string> partsOf(std::string_view text);

/// One line from the part of an indexed text where most matches are.
std::string excerptOf(std::string_view marked);

} // namespace bazilion::search_text
