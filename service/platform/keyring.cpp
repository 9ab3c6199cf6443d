#include "service/platform/keyring.h"

#include "service/platform/main_queue.h"

#include <qt6keychain/keychain.h>

#include <condition_variable>

namespace bazilion {
namespace {

struct KeyringAnswer {
    std::mutex mutex;
    std::condition_variable_any arrived;
    std::optional<Result<std::string>> value;
};

QKeychain::Job* makeKeyringJob(const std::optional<std::string>& newValue) {
    const auto service = QStringLiteral("Bazilion");
    if (!newValue) {
        return new QKeychain::ReadPasswordJob(service);
    }
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(QString::fromStdString(*newValue));
    return job;
}

Result<std::string> outcomeOf(QKeychain::Job* job) {
    if (job->error() != QKeychain::NoError) {
        return fail(job->error() == QKeychain::EntryNotFound ? ErrorCode::NotFound : ErrorCode::Unavailable, "{}",
                    job->errorString().toStdString());
    }
    const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
    return reading != nullptr ? reading->textData().toStdString() : std::string();
}

} // namespace

bool Keyring::mayExist() {
    return !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS");
}

Result<std::string> Keyring::read(const std::string& name, std::stop_token stop) {
    return run(name, std::nullopt, stop);
}

Status Keyring::write(const std::string& name, const std::string& value, std::stop_token stop) {
    TRY(run(name, value, stop));
    return {};
}

Result<std::string> Keyring::run(const std::string& name, const std::optional<std::string>& newValue,
                                 std::stop_token stop) {
    auto answer = std::make_shared<KeyringAnswer>();
    // QtKeychain needs an event loop. A job deletes itself when it has finished.
    m_main.post([answer, name, newValue] {
        auto* job = makeKeyringJob(newValue);
        job->setKey(QString::fromStdString(name));
        QObject::connect(job, &QKeychain::Job::finished, job, [answer](QKeychain::Job* finished) {
            const std::lock_guard lock(answer->mutex);
            answer->value = outcomeOf(finished);
            answer->arrived.notify_all();
        });
        job->start();
    });
    std::unique_lock lock(answer->mutex);
    if (!answer->arrived.wait_for(lock, stop, std::chrono::minutes(1), [&] { return answer->value.has_value(); })) {
        return fail(ErrorCode::Unavailable, "no answer");
    }
    return *answer->value;
}

} // namespace bazilion
