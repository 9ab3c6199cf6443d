#include "tests/support/running_service.h"

#include "core/settings/catalogue.h"

#include <algorithm>

namespace bazilion::testing {

QProcessEnvironment environmentFor(const std::filesystem::path& home) {
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("BAZILION_HOME", QString::fromStdString(home));
    environment.insert("DOCKER_HOST",
                       QString::fromStdString("unix://" + (home.parent_path() / "no-docker.sock").string()));
    environment.insert("BAZILION_LOCAL_SERVERS", "");
    environment.insert("XDG_CONFIG_HOME", QString::fromStdString(home.parent_path() / "config"));
    environment.insert("XDG_DATA_HOME", QString::fromStdString(home.parent_path() / "data"));
    for (const auto& spec : allSettings()) {
        if (spec.type == SettingType::Secret || spec.type == SettingType::Url) {
            environment.remove(QString::fromUtf8(spec.key));
        }
    }
    // Without these two, systemctl finds no user's manager.
    environment.remove("XDG_RUNTIME_DIR");
    environment.remove("DBUS_SESSION_BUS_ADDRESS");
    return environment;
}

RunningService::RunningService() : home(scratch / "home"), environment(environmentFor(home)) {
    QObject::connect(&client, &Client::eventReceived, &client,
                     [this](const std::string& type, const Json& data) { events.emplace_back(type, data); });
}

RunningService::~RunningService() {
    if (m_process.state() != QProcess::NotRunning) {
        stop();
    }
}

void RunningService::start() {
    m_process.setProcessEnvironment(environment);
    m_process.setStandardErrorFile(QString::fromStdString(scratch / "service.stderr"));
    m_process.start(QString::fromStdString(builtProgram("baziliond")), {"--ready-fd", "1"});
    m_process.waitForReadyRead(60000);
    if (const auto report = m_process.readAllStandardOutput().trimmed(); report != "{}") {
        m_process.waitForFinished();
        throw std::runtime_error("The service did not start: " + report.toStdString() +
                                 fileBytes(scratch / "service.stderr"));
    }
    must(client.open(home));
    call(rpc::hello, {.protocolVersion = protocolVersion});
    call(rpc::subscribe, subscription);
}

int RunningService::stop() {
    m_process.terminate();
    if (!m_process.waitForFinished(60000)) {
        kill();
    }
    while (client.pump(Milliseconds(1000))) {
    }
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

void RunningService::kill() {
    m_process.kill();
    m_process.waitForFinished();
    client.close();
}

ChatFixture::ChatFixture() : project(service.scratch / "demo") {
    std::filesystem::create_directory(project);
    service.start();
    service.call(rpc::providerAdd, {.name = "fake", .url = model.url()});
    agent = service.call(rpc::setup, {.model = "fake:m", .folder = project});
    service.subscription.chats = {agent.id};
    service.call(rpc::subscribe, service.subscription);
}

Input ChatFixture::send(std::string text) {
    return service.call(rpc::chatSend, {.agent = agent.id, .text = std::move(text)});
}

TurnEnd ChatFixture::awaitEnd(const Input& input) {
    std::optional<TurnEnd> found;
    const bool ended = eventually([&] {
        const auto ends = service.seen(event::turnEnded);
        const auto match = std::ranges::find(ends.rbegin(), ends.rend(), input.id, &TurnEnd::inputId);
        found = match == ends.rend() ? std::nullopt : std::optional(*match);
        return found.has_value();
    });
    if (!ended) {
        throw std::runtime_error("The turn did not end: " + fileBytes(service.home / "logs/service.log"));
    }
    return *found;
}

ChatBlock ChatFixture::awaitBlock(const std::function<bool(const ChatBlock&)>& matches) {
    ChatBlock found;
    const bool arrived = eventually([&] {
        return std::ranges::any_of(service.seen(event::block), [&](const BlockUpdate& update) {
            found = update.block;
            return matches(found);
        });
    });
    if (!arrived) {
        throw std::runtime_error("No such block came. The last was: " + toText(toJson(found)));
    }
    return found;
}

ChatBlock ChatFixture::runTool(std::string_view tool, const Json& arguments) {
    model.then(Script::calling(tool, arguments)).then(Script::answer("ok"));
    if (const auto end = chat("go"); end.outcome != TurnOutcome::Completed) {
        throw std::runtime_error("The turn did not complete: " + end.error.value_or(""));
    }
    const auto all = blocks();
    return *std::find_if(all.rbegin(), all.rend(), [](const ChatBlock& block) { return block.tool.has_value(); });
}

std::vector<ChatBlock> ChatFixture::blocks() {
    return service.call(rpc::chatHistory, {.agent = agent.id}).blocks;
}

void restartWith(RunningService& service, const std::vector<std::pair<QString, QString>>& variables) {
    service.stop();
    for (const auto& [name, value] : variables) {
        service.environment.insert(name, value);
    }
    service.start();
}

std::vector<std::string> outlineOf(const std::vector<ChatBlock>& blocks) {
    std::vector<std::string> lines;
    for (const auto& block : blocks) {
        if (block.tool) {
            lines.push_back(fmt::format("tool {} {}", block.tool->name, nameOf(block.state)));
        } else if (block.mail) {
            lines.push_back(fmt::format("mail {}: {}", block.mail->peer, block.text));
        } else if (block.notice) {
            lines.push_back(fmt::format("notice {}", nameOf(*block.notice)));
        } else {
            lines.push_back(fmt::format("{}: {}", nameOf(block.kind), block.text));
        }
    }
    return lines;
}

std::filesystem::path ChatFixture::transcriptPath() {
    const auto conversations = service.call(rpc::conversationList, {.agent = agent.id}).items;
    return std::ranges::find_if(conversations, &Conversation::active)->path;
}

} // namespace bazilion::testing
