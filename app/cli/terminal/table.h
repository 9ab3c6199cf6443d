#pragma once

#include "app/cli/terminal/console.h"
#include "core/base/time.h"

#include <string>
#include <vector>

namespace bazilion::cli {

struct Cell {
    template <std::convertible_to<std::string_view> Text>
    Cell(const Text& content, Style look = Style::Plain) : text(content), style(look) {}

    std::string text;
    Style style;
};

/// Aligned columns. A cell takes one line, whatever it holds.
class Table {
public:
    /// Without headings the first column holds labels.
    explicit Table(const std::vector<std::string_view>& headings = {});

    Table& add(std::vector<Cell> row);
    /// With no rows, `whenEmpty` is printed in its place.
    void print(std::string_view whenEmpty = {}, Stream& stream = out()) const;

private:
    bool m_headed;
    std::vector<std::vector<Cell>> m_rows;
};

/// `2027-03-28 03:00:00`, in the person's time zone.
std::string localTime(Timestamp time);

} // namespace bazilion::cli
