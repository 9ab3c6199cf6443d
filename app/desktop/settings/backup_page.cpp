#include "app/desktop/settings/backup_page.h"

#include "app/desktop/session/when.h"
#include "app/desktop/widgets/file_chooser.h"
#include "app/desktop/widgets/scrolling.h"
#include "core/client/launcher.h"
#include "core/client/restoring.h"
#include "core/protocol/checkpoints.h"

#include <QPromise>
#include <QThreadPool>

namespace bazilion {
namespace {

/// Two fields of equal width.
QWidget* fieldPair(QWidget* left, QWidget* right) {
    auto* row = makeRow({left, right}, {}, 12);
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    return widgetOf(row);
}

} // namespace

BackupPage::BackupPage(Session& session, Parts parts) : SettingsTab(session, "/config/backup") {
    auto* form = useForm();
    for (auto* field : {m_passphrase, m_again, m_opener}) {
        field->setEchoMode(QLineEdit::Password);
    }
    if (parts == Parts::RestoringAlone) {
        auto* leave = makeButton("leaveRestoring", tr("Close"));
        connect(leave, &QPushButton::clicked, this, [&session] { session.open({}); });
        // These belong to no form here, and end with the page.
        widgetOf(makeColumn({m_folder, m_encrypts, m_passphrase, m_again, m_created}))->setParent(this);
        m_folder->parentWidget()->hide();
        hideHeader();
        addRestoring(form);
        form->add(makeRow({nullptr, leave}));
        return;
    }
    addCreation(form);
    addRestoring(form);
    addCheckpoints(form);
}

void BackupPage::addCreation(Form* form) {
    form->addHeading(tr("Back up"), tr("One file with every Team, conversation, result and memory note. Linked "
                                       "projects are not in it. Agents can go on working meanwhile."));
    m_folder->edit()->setText("~");
    form->addField(tr("Folder"), m_folder);
    form->add(m_encrypts);
    auto* passphrases =
        fieldPair(Form::labelled(tr("Passphrase"), m_passphrase), Form::labelled(tr("The same again"), m_again));
    form->add(passphrases);
    m_encrypts->setChecked(true);
    auto* submit = makeButton("createBackup", tr("Back up now"), "primary");
    form->add(m_created);
    form->add(makeRow({submit, nullptr}));
    connect(m_encrypts, &QCheckBox::toggled, passphrases, &QWidget::setVisible);
    connect(submit, &QPushButton::clicked, this, &BackupPage::create);
    connect(m_again, &QLineEdit::returnPressed, this, &BackupPage::create);
}

void BackupPage::addRestoring(Form* form) {
    form->addHeading(tr("Restore"), tr("The backup is checked first. What this home holds now is set aside, not "
                                       "deleted. Triggers and Telegram come back paused."));
    auto* choose = makeButton("chooseBackup", tr("Choose…"));
    auto* file = widgetOf(makeRow({m_file, choose}));
    file->setFocusProxy(m_file);
    m_file->setAccessibleName(tr("Backup file"));
    m_opener->setPlaceholderText(tr("If it is encrypted"));
    form->add(fieldPair(Form::labelled(tr("Backup file"), file), Form::labelled(tr("Its passphrase"), m_opener)));
    auto* submit = makeButton("restoreBackup", tr("Restore…"), "", "archive-restore");
    form->add(m_restored);
    form->add(makeRow({submit, nullptr}));
    connect(choose, &QPushButton::clicked, this, [this] {
        auto* chooser = makeFileChooser(this, tr("Choose a backup"));
        chooser->setFileMode(QFileDialog::ExistingFile);
        connect(chooser, &QFileDialog::fileSelected, m_file, &QLineEdit::setText);
        chooser->open();
    });
    connect(submit, &QPushButton::clicked, this, &BackupPage::check);
    connect(m_opener, &QLineEdit::returnPressed, this, &BackupPage::check);
    connect(&m_restoring, &QFutureWatcherBase::finished, this, [this] {
        const auto report = m_restoring.result();
        m_restored->say(report ? Tone::Success : Tone::Danger,
                        report ? describe(tr("Restored %1."), *report) : messageOf(report.error()));
        m_opener->clear();
        session().connection.resumeService();
    });
}

void BackupPage::addCheckpoints(Form* form) {
    form->addHeading(tr("Checkpoints"),
                     tr("They let you undo what a turn changed. Those of a linked project are in no backup."));
    addSettings(form, {setting::checkpointDays, setting::checkpointMebibytes});
    auto* outcome = new Notice("pruneNotice");
    auto* prune = makeButton("pruneAll", tr("Delete all checkpoints"), "", "trash-2");
    form->add(outcome);
    form->add(makeRow({prune, nullptr}));
    connect(prune, &QPushButton::clicked, this, [this, outcome] {
        outcome->confirm(tr("No turn so far can be undone after this."), tr("Delete"), [this, outcome] {
            outcome->request(session().connection, rpc::checkpointPrune, {.all = true}, tr("Deleting…"),
                             [outcome](const Pruned& pruned) {
                                 outcome->report(Tone::Success, tr("Deleted %n checkpoint(s).", nullptr,
                                                                   static_cast<int>(pruned.count)));
                             });
        });
    });
}

void BackupPage::create() {
    const bool encrypts = m_encrypts->isChecked();
    const auto passphrase = m_passphrase->text();
    if (encrypts && (passphrase.isEmpty() || passphrase != m_again->text())) {
        m_created->say(Tone::Danger, tr("Type the same passphrase twice. Without it, nobody can open the backup."));
        return;
    }
    m_created->request(session().connection, rpc::backupCreate,
                       {.output = m_folder->path().toStdString() + '/',
                        .passphrase = encrypts ? std::optional(passphrase.toStdString()) : std::nullopt,
                        .plaintext = !encrypts},
                       tr("Writing the backup…"), [this](const BackupReport& report) {
                           m_passphrase->clear();
                           m_again->clear();
                           m_created->say(Tone::Success, describe(tr("Wrote %1."), report));
                       });
}

void BackupPage::check() {
    if (m_restoring.isRunning()) {
        return;
    }
    if (!unlessBlank(m_file->text())) {
        m_restored->say(Tone::Danger, tr("Choose the backup's file."));
        return;
    }
    const BackupSource source{absolutePath(m_file->text()).toStdString(), m_opener->text().toStdString()};
    // A home whose service cannot start is the one that most needs restoring.
    if (!session().connection.isOpen()) {
        m_restored->confirm(tr("Replace this home by that backup?"), tr("Restore"),
                            [this, source] { restore(source); });
        return;
    }
    m_restored->request(session().connection, rpc::backupCheck, source, tr("Checking the backup…"),
                        [this, source](const BackupReport& report) {
                            m_restored->confirm(tr("Replace this home by the backup made %1? Running turns are "
                                                   "interrupted, and the service starts again.")
                                                    .arg(When::dayAndClock(report.createdAt)),
                                                tr("Restore"), [this, source] { restore(source); });
                            reveal(m_restored);
                        });
}

void BackupPage::restore(const BackupSource& source) {
    auto& connection = session().connection;
    const auto pid = connection.isOpen() ? connection.service().pid : 0;
    m_restored->say(Tone::Busy, tr("Restoring…"));
    connection.call(rpc::serviceStop, {}, this, [](const auto&) {});
    const auto promise = std::make_shared<QPromise<Result<BackupReport>>>();
    promise->start();
    m_restoring.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, source, pid, home = connection.home()] {
        // If the service is still there after that, the restore says so.
        if (pid != 0) {
            waitForExit(pid, std::chrono::minutes(1));
        }
        promise->addResult(restoreBackup(home, source));
        promise->finish();
    });
}

QString BackupPage::describe(const QString& outcome, const BackupReport& report) {
    QStringList lines{
        outcome.arg(shortPath(report.path)) + ' ' +
        tr("Teams: %1. Agents: %2. Size: %3.").arg(report.teams).arg(report.agents).arg(sizeText(report.bytes))};
    if (report.replaced) {
        lines << tr("What the home held is in %1. Delete that once you are content.").arg(shortPath(*report.replaced));
    }
    for (const auto& remark : report.remarks) {
        lines << serviceText(remark);
    }
    return lines.join('\n');
}

} // namespace bazilion
