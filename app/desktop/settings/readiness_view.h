#pragma once

#include "app/desktop/widgets/notice.h"
#include "core/protocol/doctor.h"

namespace bazilion {

/// Whether the sandbox is ready, with the remedy for each check that did not pass.
class ReadinessView : public QWidget {
    Q_OBJECT

public:
    ReadinessView();

    /// Nothing means that the check is running.
    void showReport(const std::optional<Result<DoctorReport>>& report);

signals:
    void checkRequested();

private:
    Notice* m_verdict;
    QVBoxLayout* m_checks;
};

/// The sandbox checks that failed, each with its remedy.
QString sandboxProblems(const DoctorReport& report);

} // namespace bazilion
