#include "app/cli/commands/commands.h"
#include "core/base/version.h"
#include "tests/e2e/harness/terminal.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class UsageTest : public QObject {
    Q_OBJECT

    static void checkHelp(const Workstation& station, const cli::Command& command, const Words& path) {
        auto words = path;
        words.emplace_back("--help");
        const auto help = station.run(words);
        QCOMPARE(help.verdict(), "exit 0: ");
        const auto manual = fileBytes(sourcePath("docs/cli.md"));
        for (const auto& option : command.options) {
            QVERIFY(!option.description.empty());
            CHECK_CONTAINS(help.out, option.spelling());
            CHECK_CONTAINS(manual, option.positional ? "" : option.spelling());
        }
        for (const auto& each : command.commands) {
            CHECK_CONTAINS(help.out, each.summary);
            words.back() = each.name;
            checkHelp(station, each, words);
        }
    }

private slots:
    void everyCommandHasHelpAndEveryFlagIsInTheManual() {
        const Workstation station;
        checkHelp(station, cli::commandTree(), {});
        QCOMPARE(station.run({"--version"}).out, fmt::format("bazilion {}\n", version()));
        QVERIFY(!std::filesystem::exists(station.home));
    }

    void usageErrorsExitWith2AndStartNothing() {
        const Workstation station;
        const std::vector<std::pair<Words, std::string>> cases{
            {{}, "A command is needed"},
            {{"agent"}, "bazilion agent --help"},
            {{"teleport"}, "There is no command"},
            {{"agent", "show"}, "AGENT is required"},
            {{"agent", "show", "a", "b"}, "one argument too many"},
            {{"agent", "spawn", "--name", "a"}, "--profile is required"},
            {{"agent", "list", "--limit", "-1"}, "whole number"},
            {{"agent", "edit", "a", "--reasoning", "lots"}, "off, minimal"},
            {{"agent", "edit", "a", "--name", "b", "--name", "c"}, "--name"},
            {{"agent", "edit", "a", "--soul-file", "missing.md"}, "missing.md cannot be read"},
            {{"agent", "edit", "a", "--soul-file", "/dev/zero"}, "more than 1 MiB"},
            {{"agent", "chat", "a"}, "needs a terminal"},
            {{"provider", "add", "p", "--key", "sk-secret"}, "There is no option --key."},
            {{"provider", "add", "p", "--key-stdin"}, "No key came"},
            {{"team", "add", "t", "--link", ""}, "Name a folder"},
            {{"team", "rm", "t"}, "add --yes"},
            {{"agent", "delete", "a"}, "add --yes"},
            {{"approval", "approve", "a"}, "add --yes"},
            {{"team-template", "rm", "a"}, "add --yes"},
            {{"chain", "stop", "a"}, "add --yes"},
            {{"queue", "discard"}, "add --yes"},
            {{"pause", "--discard"}, "add --yes"},
            {{"attention", "ack"}, "--all"},
            {{"team", "activity", "t", "--since", "lately"}, "Use a time such as"},
            {{"team", "policy", "set", "t", "--source", "user", "--target", "agent:a"}, "--posture is required"},
            {{"team", "policy", "import", "t", "missing.json"}, "missing.json cannot be read"},
            {{"team-template", "spawn", "a", "--team", "t", "--mode", "merge"}, "initialize, append"},
            {{"profile", "create", "p"}, "--model is required"},
            {{"profile", "create", "p", "--model", "a:b", "--skills", "all", "--skill", "x"}, "does not go with"},
            {{"rpc", "agent.list", "{"}, "JSON object"},
            {{"setup"}, "--url"},
            {{"memory", "write", "t", "a.md"}, "--content TEXT or --file FILE"},
            {{"memory", "rm", "t", "a.md"}, "add --yes"},
            {{"team", "user-md", "set", "t", "--file", "missing.md"}, "missing.md cannot be read"},
            {{"agent", "home", "rm", "a", "b.md"}, "add --yes"},
            {{"skill", "attach", "a"}, "--all"},
            {{"skill", "rm", "a"}, "add --yes"},
            {{"trigger", "edit", "a"}, "Say what to change"},
            {{"trigger", "next", "--cron", "@daily", "--from", "2027-02-30"}, "--from cannot be"},
            {{"result", "rm", "a"}, "add --yes"},
            {{"result", "download", "a", "--output", "-"}, "a file or a folder"},
            {{"question", "answer", "a"}, "exactly one"},
            {{"question", "answer", "a", "--skip", "--text", "b"}, "exactly one"},
        };
        for (auto [words, complaint] : cases) {
            const auto plain = station.run(words);
            CHECK_CONTAINS(plain.verdict(), "exit 2: ");
            CHECK_CONTAINS(plain.err, complaint);
            CHECK_LACKS(plain.err, "sk-secret");
            QCOMPARE(plain.out, "");
            words.emplace_back("--json");
            const auto scripted = station.run(words);
            QCOMPARE(scripted.verdict(), "exit 2: ");
            CHECK_CONTAINS(stringAt(scripted.json(), "error"), complaint);
            QVERIFY(!stringAt(scripted.json(), "code").empty());
        }
        QVERIFY(!std::filesystem::exists(station.home));
    }

    void jsonWorksAnywhereOnTheLine() {
        const Workstation station;
        for (const auto& words :
             {Words{"--json", "team", "list"}, Words{"team", "--json", "list"}, Words{"team", "list", "--json"}}) {
            QCOMPARE(station.run(words).out, "{\"items\":[]}\n");
        }
        CHECK_CONTAINS(station.run({"team", "add", "list", "--name", "--json"}).out, "Name    --json\n");
    }

    void rpcPrintsTheRawResult() {
        const Workstation station;
        QCOMPARE(station.run({"rpc", "team.add", R"({"slug": "a"})"}).json().at("id"), "a");
        QCOMPARE(station.run({"rpc", "team.get", "-"}, R"({"team": "a"})").json().at("id"), "a");
        const auto unknown = station.run({"rpc", "no.such", "--json"});
        QCOMPARE(unknown.code, 2);
        QCOMPARE(unknown.json().at("code"), "unknown_method");
    }

    void colourIsForTerminalsOnly() {
        Workstation station;
        station.json({"team", "add", "a"});
        const auto onTerminal = [&] {
            Terminal terminal(station.launch({"team", "list"}));
            terminal.finish();
            return terminal.screen();
        };
        CHECK_LACKS(station.run({"team", "list"}).out, "\x1b");
        CHECK_CONTAINS(onTerminal(), "\x1b[1mSLUG");
        station.environment.insert("NO_COLOR", "1");
        CHECK_CONTAINS(onTerminal(), "SLUG  NAME");
    }

    void tablesAlignWideCharactersInAnyLocale() {
        Workstation station;
        station.environment.insert("LC_ALL", "C");
        station.json({"team", "add", "a", "--name", "数据库"});
        station.json({"team", "add", "b", "--name", "é"});
        const auto list = station.run({"team", "list"});
        QCOMPARE(list.verdict(), "exit 0: ");
        CHECK_CONTAINS(list.out, "SLUG  NAME    AGENTS");
        CHECK_CONTAINS(list.out, "a     数据库  0");
        CHECK_CONTAINS(list.out, "b     é       0");
    }

    void outputThatCannotBeWrittenIsAFailure() {
        const Workstation station;
        const Launch full{"sh", {"-c", "\"$0\" --version >/dev/full", builtProgram("bazilion")}, station.environment};
        CHECK_CONTAINS(Process(full).finish().verdict(), "exit 1: error: The output could not be written");
    }
};

BAZILION_TEST(UsageTest);

} // namespace bazilion::testing

#include "usage_test.moc"
