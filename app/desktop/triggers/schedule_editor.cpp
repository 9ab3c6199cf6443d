#include "app/desktop/triggers/schedule_editor.h"

#include "app/desktop/session/when.h"
#include "app/desktop/triggers/schedule_words.h"
#include "app/desktop/widgets/segment_bar.h"

#include <QCompleter>
#include <QDateTime>

namespace bazilion {
namespace {

constexpr auto onceFormat = "yyyy-MM-dd HH:mm";

std::unexpected<Error> badSchedule(const QString& problem) {
    return std::unexpected(Error{ErrorCode::InvalidInput, problem.toStdString()});
}

QCompleter* makeZoneCompleter(QObject* owner) {
    QStringList names;
    for (const auto& id : QTimeZone::availableTimeZoneIds()) {
        names << QString::fromUtf8(id);
    }
    auto* completer = new QCompleter(names, owner);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

} // namespace

ScheduleEditor::ScheduleEditor(Connection& connection)
    : m_connection(connection),
      m_mode(new SegmentBar("scheduleMode", {tr("Days and time"), tr("Interval"), tr("Cron"), tr("Once")})),
      m_time(makeLineEdit("timeOfDay")), m_count(makeLineEdit("intervalCount")), m_unit(new Select("intervalUnit")),
      m_cron(makeLineEdit("cron", "30 9 * * mon-fri")), m_at(makeLineEdit("onceAt")),
      m_zone(makeLineEdit("timezone", tr("This computer's"))), m_zoneField(labelled(tr("Time zone"), m_zone)),
      m_words(makeLabel({}, "heading")), m_times(makeLabel({}, "secondary")), m_preview(makePreview()),
      m_problem(new Notice("scheduleProblem")) {
    for (const auto& [name, seconds] : {std::pair(tr("seconds"), 1), std::pair(tr("minutes"), 60),
                                        std::pair(tr("hours"), 3600), std::pair(tr("days"), 86400)}) {
        m_unit->addItem(name, QString::number(seconds));
    }
    m_unit->setValue("3600");
    m_unit->setAccessibleName(tr("Unit"));
    m_count->setText("1");
    m_time->setText("09:00");
    m_at->setText(QDateTime(QDate::currentDate().addDays(1), QTime(9, 0)).toString(onceFormat));
    m_zone->setCompleter(makeZoneCompleter(this));
    auto* interval = widgetOf(makeRow({m_count, m_unit}));
    interval->setFocusProxy(m_count);
    m_count->setFixedWidth(100);
    m_unit->setFixedWidth(140);
    static_cast<QBoxLayout*>(interval->layout())->addStretch();
    m_fields = {
        makeDays(), labelled(tr("Every"), interval),
        labelled(tr("Cron expression"), m_cron, tr("Minute, hour, day of month, month, day of week; or @daily.")),
        labelled(tr("Date and time"), m_at, tr("In this computer's time zone."))};
    auto* fields = makeRow({}, {}, 12);
    for (auto* field : m_fields) {
        fields->addWidget(field, 3);
    }
    fields->addWidget(m_zoneField, 1);
    m_zoneField->setMinimumWidth(140);
    add(makeRow({m_mode, nullptr}));
    add(fields);
    add(m_preview);
    add(m_problem);

    connect(m_mode, &SegmentBar::chosen, this, &ScheduleEditor::refresh);
    connect(m_unit, &QComboBox::activated, this, &ScheduleEditor::refresh);
    for (auto* edit : {m_time, m_count, m_cron, m_at, m_zone}) {
        connect(edit, &QLineEdit::textChanged, this, &ScheduleEditor::refresh);
    }
    connect(&connection, &Connection::stateChanged, this, &ScheduleEditor::refresh);
    refresh();
}

QWidget* ScheduleEditor::makeDays() {
    auto* week = makeRow({}, {2, 2, 2, 2}, 2);
    for (int day = 1; auto& button : m_days) {
        button = makeButton(QString("day%1").arg(day), QLocale().dayName(day, QLocale::ShortFormat), "day");
        button->setAccessibleName(QLocale().dayName(day));
        button->setCheckable(true);
        button->setChecked(day++ <= 5);
        week->addWidget(button);
        connect(button, &QPushButton::clicked, this, &ScheduleEditor::refresh);
    }
    auto* days = widgetOf(week, "tile");
    days->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_time->setMinimumWidth(60);
    auto* row = makeRow({labelled(tr("Days"), days)}, {}, 12);
    row->addWidget(labelled(tr("Time"), m_time), 1);
    return widgetOf(row);
}

QWidget* ScheduleEditor::makePreview() {
    m_words->setObjectName("scheduleWords");
    m_times->setObjectName("nextTimes");
    auto* icon = new IconLabel("calendar-clock", "accent");
    auto* row = makeRow({icon}, {14, 12, 14, 12}, 10);
    row->setAlignment(icon, Qt::AlignTop);
    row->addLayout(makeColumn({m_words, m_times}, {}, 6), 1);
    return widgetOf(row, "card");
}

void ScheduleEditor::showSchedule(const Schedule& schedule) {
    m_zone->setText(toQString(schedule.timezone.value_or("")));
    if (schedule.every) {
        int index = m_unit->count() - 1;
        while (*schedule.every % m_unit->itemData(index).toLongLong() != 0) {
            --index;
        }
        m_unit->setCurrentIndex(index);
        m_count->setText(QString::number(*schedule.every / m_unit->value().toLongLong()));
        m_mode->setCurrent(Interval);
    } else if (schedule.at) {
        m_at->setText(localTime(*schedule.at).toString(onceFormat));
        m_mode->setCurrent(Once);
    } else {
        showCron(schedule.cron.value_or(""));
    }
    refresh();
}

void ScheduleEditor::showCron(const std::string& expression) {
    m_cron->setText(toQString(expression));
    const auto cron = Cron::parse(expression);
    const bool isWeekly = cron && cron->minutes.count() == 1 && cron->hours.count() == 1 && cron->days.count() == 31 &&
                          cron->months.count() == 12 && !cron->eitherDay;
    m_mode->setCurrent(isWeekly ? Days : Expression);
    if (isWeekly) {
        const auto only = [](const Cron::Values& values) { return std::countr_zero(values.to_ullong()); };
        m_time->setText(QTime(only(cron->hours), only(cron->minutes)).toString("HH:mm"));
        for (std::size_t index = 0; index < m_days.size(); ++index) {
            m_days.at(index)->setChecked(cron->weekdays[(index + 1) % 7]);
        }
    }
}

Result<std::string> ScheduleEditor::cronOfDays() const {
    const auto time = QTime::fromString(m_time->text().trimmed(), "H:mm");
    if (!time.isValid()) {
        return badSchedule(tr("Give the time as hours and minutes, such as 09:00 or 17:30."));
    }
    QStringList days;
    for (std::size_t index = 0; index < m_days.size(); ++index) {
        if (m_days.at(index)->isChecked()) {
            days << QString::number(index + 1);
        }
    }
    if (days.isEmpty()) {
        return badSchedule(tr("Pick at least one day."));
    }
    return fmt::format("{} {} * * {}", time.minute(), time.hour(),
                       days.size() == 7 ? "*" : days.join(',').toStdString());
}

Result<Schedule> ScheduleEditor::schedule() const {
    if (m_mode->current() == Interval) {
        const int count = m_count->text().trimmed().toInt();
        if (count < 1) {
            return badSchedule(tr("Give the interval as a whole number, 1 or more."));
        }
        return Schedule{.every = count * m_unit->value().toLongLong()};
    }
    if (m_mode->current() == Once) {
        const auto at = QDateTime::fromString(m_at->text().simplified(), "yyyy-M-d H:mm");
        if (!at.isValid()) {
            return badSchedule(
                tr("Give the date and time like this: %1.").arg(QDateTime::currentDateTime().toString(onceFormat)));
        }
        return Schedule{.at = Timestamp(Milliseconds(at.toMSecsSinceEpoch()))};
    }
    auto cron = m_mode->current() == Days ? cronOfDays() : m_cron->text().trimmed().toStdString();
    if (!cron) {
        return std::unexpected(cron.error());
    }
    return Schedule{.cron = *cron, .timezone = unlessBlank(m_zone->text())};
}

void ScheduleEditor::refresh() {
    const int mode = m_mode->current();
    for (int index = 0; auto* field : m_fields) {
        field->setVisible(index++ == mode);
    }
    m_zoneField->setVisible(mode == Days || mode == Expression);
    const int serial = ++m_serial;
    const auto asked = schedule();
    if (!asked) {
        showTimes({}, std::unexpected(asked.error()));
        return;
    }
    if (mode == Days) {
        // Cron then starts from what was picked here.
        const QSignalBlocker quiet(m_cron);
        m_cron->setText(toQString(asked->cron.value_or("")));
    }
    m_connection.call(rpc::triggerNext, {.schedule = *asked}, this,
                      [this, serial, asked](const Result<Items<Timestamp>>& times) {
                          if (serial == m_serial) {
                              showTimes(*asked, times);
                          }
                      });
}

void ScheduleEditor::showTimes(const Schedule& asked, const Result<Items<Timestamp>>& times) {
    m_preview->setVisible(times && !times->items.empty());
    if (!times || times->items.empty()) {
        m_problem->say(Tone::Danger, times ? tr("That time has passed. Pick a later one.") : messageOf(times.error()));
        return;
    }
    QStringList lines;
    std::ranges::transform(times->items, std::back_inserter(lines), ScheduleWords::moment);
    if (asked.timezone) {
        lines.prepend(tr("By this computer's clock:"));
    }
    m_problem->dismiss();
    m_words->setText(ScheduleWords::of(asked));
    m_times->setText(lines.join('\n'));
    m_times->setHidden(asked.at.has_value());
}

} // namespace bazilion
