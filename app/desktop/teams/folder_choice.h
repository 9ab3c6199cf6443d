#pragma once

#include "app/desktop/widgets/choice_card.h"
#include "app/desktop/widgets/form.h"
#include "core/base/result.h"

namespace bazilion {

/// Where a new Team works: in an existing project, or in a folder of its own.
class FolderChoice : public QWidget {
    Q_OBJECT

public:
    FolderChoice();

    /// The project's absolute path, nothing for a folder of its own, or why the path will not do.
    Result<std::optional<std::string>> project() const;

private:
    FolderField* m_folder;
    ChoiceCard* m_linked;
};

} // namespace bazilion
