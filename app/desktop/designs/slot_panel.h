#pragma once

#include "app/desktop/graph/parts.h"
#include "app/desktop/session/directory.h"

namespace bazilion::graph {

/// The selected slot's Agent template and overrides. Each keystroke goes to the draft.
class SlotPanel : public QWidget {
    Q_OBJECT

public:
    SlotPanel(const Directory& directory, Model& model);

private:
    struct Override {
        QPushButton* reset;
        QLabel* fallback;
    };

    Override addOverride(const QString& label, Select* control, const std::function<void(Slot&)>& clear);
    const Slot* selected() const;
    /// Typing in one `field` is one step to undo.
    void edit(const QString& field, const std::function<void(Slot&)>& change);
    void refresh();

    const Directory& m_directory;
    Model& m_model;
    Select* m_profile;
    QLineEdit* m_name;
    Select* m_modelName;
    Select* m_reasoning;
    Override m_modelOverride{};
    Override m_reasoningOverride{};
};

} // namespace bazilion::graph
