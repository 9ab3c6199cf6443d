#include "service/tools/tool.h"

#include <QDir>

namespace bazilion {

Result<Path> ToolContext::resolve(std::string_view path) const {
    if (path.contains('\0')) {
        return fail(ErrorCode::InvalidInput, "The path holds a NUL character. Remove it.");
    }
    if (path == "~" || path.starts_with("~/")) {
        return Path(QDir::homePath().toStdString().append(path.substr(1)));
    }
    return root / path;
}

} // namespace bazilion
