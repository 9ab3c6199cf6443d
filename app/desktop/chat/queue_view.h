#pragma once

#include "core/protocol/queue.h"

#include <QWidget>

class QVBoxLayout;

namespace bazilion {

/// The messages that wait for an Agent, above the composer.
class QueueView : public QWidget {
    Q_OBJECT

public:
    QueueView();

    void setInputs(const std::vector<Input>& inputs);

signals:
    void editWanted(const std::string& id);
    void removalWanted(const std::string& id);
    void retryWanted(const std::string& id);
    void approvalWanted(const std::string& approvalId);

private:
    QWidget* makeLine(const Input& input);
    QWidget* makeHeldLine(const Input& input);

    QVBoxLayout* m_lines;
};

} // namespace bazilion
