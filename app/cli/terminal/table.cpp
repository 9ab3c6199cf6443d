#include "app/cli/terminal/table.h"

#include "app/cli/terminal/printable.h"
#include "core/text/strings.h"

#include <QDateTime>

namespace bazilion::cli {

Table::Table(const std::vector<std::string_view>& headings) : m_headed(!headings.empty()) {
    if (m_headed) {
        auto& row = m_rows.emplace_back();
        for (const auto heading : headings) {
            row.emplace_back(heading, Style::Bold);
        }
    }
}

Table& Table::add(std::vector<Cell> row) {
    for (auto& cell : row) {
        cell.text = replaceAll(replaceAll(printable(cell.text), "\n", " "), "\t", " ");
    }
    if (!m_headed && row.front().style == Style::Plain) {
        row.front().style = Style::Dim;
    }
    while (row.size() > 1 && row.back().text.empty()) {
        row.pop_back();
    }
    m_rows.push_back(std::move(row));
    return *this;
}

void Table::print(std::string_view whenEmpty, Stream& stream) const {
    if (m_rows.size() == (m_headed ? 1U : 0U)) {
        stream.line(whenEmpty, Style::Dim);
        return;
    }
    std::vector<std::size_t> widths;
    for (const auto& row : m_rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column].text));
        }
    }
    for (const auto& row : m_rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const auto& cell = row[column];
            const bool last = column + 1 == row.size();
            stream.write(cell.text, cell.style)
                .write(last ? "\n" : std::string(widths[column] - displayWidth(cell.text) + 2, ' '));
        }
    }
}

std::string localTime(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count())
        .toString(u"yyyy-MM-dd HH:mm:ss")
        .toStdString();
}

} // namespace bazilion::cli
