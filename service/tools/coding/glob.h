#pragma once

#include "core/base/result.h"

#include <QRegularExpression>

namespace bazilion::coding {

/// A pattern with `*`, `**`, `?`, `[…]` and `{a,b}` that matches the end of a path, from the start of a name.
/// A leading `!` turns it round, and an empty one matches everything.
class Glob {
public:
    static Result<Glob> parse(std::string_view pattern);

    bool matches(std::string_view path) const;

private:
    QRegularExpression m_expression;
    bool m_negated = false;
};

} // namespace bazilion::coding
