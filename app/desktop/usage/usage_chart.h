#pragma once

#include <QDate>
#include <QWidget>

#include <functional>

namespace bazilion {

/// A bar for each day.
class UsageChart : public QWidget {
    Q_OBJECT

public:
    UsageChart();

    /// The last value is that of `lastDay`.
    void setValues(std::vector<double> values, QDate lastDay, std::function<QString(double)> wording);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF plot() const;
    QDate dayAt(std::size_t index) const;
    QString describe(std::size_t index) const;

    std::vector<double> m_values;
    QDate m_lastDay;
    std::function<QString(double)> m_wording;
};

} // namespace bazilion
