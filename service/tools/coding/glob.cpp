#include "service/tools/coding/glob.h"

#include "core/text/strings.h"

namespace bazilion::coding {
namespace {

/// Qt 6.4's own conversion knows neither `**` nor braces.
QString expressionFor(QStringView glob) {
    QString expression;
    int openBraces = 0;
    while (!glob.isEmpty()) {
        qsizetype length = 1;
        if (glob.startsWith(u"**/")) {
            expression += u"(?:.*/)?";
            length = 3;
        } else if (glob.startsWith(u"**")) {
            expression += u".*";
            length = 2;
        } else if (glob.front() == u'[') {
            length = glob.indexOf(u']') < 0 ? glob.size() : glob.indexOf(u']') + 1;
            expression += glob.first(length).toString().replace(u"[!"_qs, u"[^"_qs);
        } else if (glob.front() == u'*' || glob.front() == u'?') {
            expression += glob.front() == u'*' ? u"[^/]*"_qs : u"[^/]"_qs;
        } else if (glob.front() == u'{') {
            ++openBraces;
            expression += u"(?:";
        } else if (openBraces > 0 && (glob.front() == u',' || glob.front() == u'}')) {
            openBraces -= glob.front() == u'}' ? 1 : 0;
            expression += glob.front() == u',' ? u'|' : u')';
        } else {
            expression += QRegularExpression::escape(glob.first(length = glob.front().isHighSurrogate() ? 2 : 1));
        }
        glob = glob.sliced(length);
    }
    return expression;
}

} // namespace

Result<Glob> Glob::parse(std::string_view pattern) {
    Glob glob;
    glob.m_negated = pattern.starts_with('!');
    auto text = pattern.substr(glob.m_negated ? 1 : 0);
    text.remove_prefix(text.starts_with("./") ? 2 : 0);
    if (!text.empty()) {
        glob.m_expression.setPattern("(?:^|/)" + expressionFor(QString::fromUtf8(text.data(), std::ssize(text))) + '$');
    }
    if (!glob.m_expression.isValid()) {
        return fail(ErrorCode::InvalidInput, "The glob \"{}\" has a bracket that does not close.",
                    headline(pattern, 80));
    }
    return glob;
}

bool Glob::matches(std::string_view path) const {
    return m_expression.match(QString::fromUtf8(path.data(), std::ssize(path))).hasMatch() != m_negated;
}

} // namespace bazilion::coding
