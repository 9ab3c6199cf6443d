#include "core/text/strings.h"
#include "tests/e2e/harness/workstation.h"
#include "tests/support/reviewing.h"

#include <fmt/ranges.h>

using namespace bazilion;
using namespace bazilion::testing;

/// A release is kept as a folder with its `home.tar.gz`, and the `answers.json` that it gave about that home.
class ReleasedHomesTest : public QObject {
    Q_OBJECT

    static constexpr auto key = "the-key-of-a-made-up-provider";

    static void tar(const Workstation& station, Words arguments) {
        if (const auto ended = Process({"tar", std::move(arguments), station.environment}).finish(); ended.code != 0) {
            throw std::runtime_error(ended.verdict());
        }
    }

    static Json answerTo(const Workstation& station, const Words& command) {
        return Json::parse(replaceAll(toText(station.json(command)), station.home.string(), "$HOME"));
    }

    /// Something of each kind that a home stores. The Team is paused, so its mail and its queue stay as they are.
    static void liveIn(Workstation& station) {
        station.model.requireKey(key);
        station.json({"setup", "--provider", "fake", "--url", station.model.url(), "--key-stdin", "--team", "shop",
                      "--team-template", "software-team"},
                     key);
        station.json({"team", "user-md", "set", "shop", "--content", "Ada likes short answers."});
        station.json({"memory", "write", "shop", "cart.md", "--content", "Totals are rounded half up."});
        station.json({"agent", "home", "write", "lead", "ideas.md", "--content", "Größere Körbe, 更大的购物车"});
        putFile(station.scratch / "tidy/SKILL.md", "---\nname: tidy\ndescription: Tidies up.\n---\nTidy up.\n");
        station.json({"skill", "import", station.scratch / "tidy"});
        station.json({"skill", "attach", "lead", "tidy"});
        station.json({"budget", "set", "--team", "shop", "--tokens", "5000000"});
        station.json({"token", "create", "--label", "phone"});
        station.json({"config", "set", "BAZILION_CHECKPOINT_DAYS", "3650"});
        station.json({"trigger", "add", "lead", "--at", "2099-01-01T09:00:00Z", "--message", "Happy new year."});
        station.json({"team", "policy", "set", "shop", "--source", "user", "--target", "agent:reviewer", "--posture",
                      "approval_required"});
        station.json({"team-template", "from-team", "shop", "my-shop"});

        station.model.then(Script::calling("write", {{"path", "report.txt"}, {"content", "All is well.\n"}}))
            .then(Script::calling("deliver_file", {{"path", "report.txt"}}))
            .then(Script::answer("Here is the report."));
        station.run({"agent", "chat", "lead", "--message", "Write a report."});
        proposeInReviews(station.model, {{"private", "Keep reports short."}});
        station.json({"lesson", "review", "lead"});
        station.json({"lesson", "approve", "--yes", stringAt(station.awaitItems({"lesson", "list"}, 1)[0], "id")});
        station.json({"mcp", "add", "notes", "--command", "true"});
        station.json({"mcp", "disable", "notes"});

        station.json({"pause", "--team", "shop"});
        station.json({"send", "lead", "coder", "Fix the cart."});
        station.run({"send", "coder", "reviewer", "Please review."});
        station.json({"approval", "deny", "--yes", stringAt(station.awaitItems({"approval", "list"}, 1)[0], "id")});
    }

    static void keep(Workstation& station, const std::filesystem::path& folder) {
        Json answers = Json::object();
        for (const auto* command : {"team list",
                                    "agent list",
                                    "profile list",
                                    "team policy show shop",
                                    "team policy history shop",
                                    "team-template show my-shop",
                                    "team user-md show shop",
                                    "memory read shop cart.md",
                                    "agent home read lead ideas.md",
                                    "skill list --agent lead",
                                    "token list",
                                    "trigger list",
                                    "mcp list",
                                    "conversation show lead",
                                    "result list",
                                    "lesson list",
                                    "inbox list coder",
                                    "queue list coder",
                                    "approval list",
                                    "config get BAZILION_TEAM_POLICY_ENFORCEMENT"}) {
            answers[command] = answerTo(station, wordsOf(command));
        }
        station.json({"service", "stop"});
        putFile(folder / "answers.json", answers.dump(1) + "\n");
        tar(station, {"-czf", folder / "home.tar.gz", "-C", station.home, "--format=posix", "--owner=0", "--group=0",
                      "--exclude=logs", "--exclude=reserve", "."});
    }

    static Words wordsOf(std::string_view command) {
        const auto words = split(command, ' ');
        return {words.begin(), words.end()};
    }

    /// A later version may add fields and items, but must keep every value that was there.
    static Words lostFrom(const Json& then, const Json& now) {
        const auto values = now.flatten();
        Words lost;
        for (const auto earlier = then.flatten(); const auto& [pointer, value] : earlier.items()) {
            if (!value.is_null() && memberOf(values, pointer) != value) {
                lost.push_back(
                    fmt::format("{} was {} and is {}", pointer, toText(value), toText(memberOf(values, pointer))));
            }
        }
        return lost;
    }

    static void checkOpens(const std::filesystem::path& folder) {
        Workstation station;
        std::filesystem::create_directory(station.home);
        tar(station, {"-xzf", folder / "home.tar.gz", "-C", station.home, "--no-same-owner"});
        const auto answers = Json::parse(fileBytes(folder / "answers.json"));
        Json present = Json::object();
        for (const auto& [command, answer] : answers.items()) {
            present[command] = answerTo(station, wordsOf(command));
        }
        QCOMPARE(lostFrom(answers, present), Words());

        const auto idOfFirst = [&](const Words& list) { return stringAt(station.json(list).at("items").at(0), "id"); };
        station.json({"result", "download", idOfFirst({"result", "list"}), "--output", "got.txt"});
        QCOMPARE(fileBytes(station.project / "got.txt"), "All is well.\n");
        CHECK_CONTAINS(station.run({"memory", "search", "shop", "rounded"}).out, "cart.md");
        CHECK_CONTAINS(station.run({"budget", "list"}).out, "shop");
        CHECK_CONTAINS(station.run({"checkpoint", "diff", idOfFirst({"checkpoint", "list", "lead"})}).out,
                       "+All is well.");

        // The stored key opens the model, which gets the conversation, the lesson and the skill.
        station.model.requireKey(key);
        station.model.then(Script::answer("Welcome back."));
        station.json({"provider", "add", "fake", "--url", station.model.url()});
        station.json({"pause", "--team", "shop", "--discard", "--yes"});
        station.json({"resume", "--team", "shop"});
        QCOMPARE(station.run({"agent", "chat", "lead", "--message", "Hello again."}).out, "Welcome back.\n");
        for (const auto* kept : {"Here is the report.", "Keep reports short.", "Tidies up.", "Ada likes"}) {
            CHECK_CONTAINS(station.model.requestBytes(-1), kept);
        }
    }

private slots:
    void eachOpensWhole() {
        const auto homes = sourcePath("tests/e2e/data/homes");
        QVERIFY(std::filesystem::exists(homes / "0.1.0"));
        for (const auto& release : std::filesystem::directory_iterator(homes)) {
            checkOpens(release);
        }
    }

    /// BAZILION_TEST_KEEP_HOME names a folder in which to keep it.
    void oneOfThisVersionOpensInAnotherPlace() {
        Workstation station;
        const auto named = qEnvironmentVariable("BAZILION_TEST_KEEP_HOME").toStdString();
        const auto folder = named.empty() ? station.scratch / "kept" : std::filesystem::absolute(named);
        liveIn(station);
        keep(station, folder);
        checkOpens(folder);
    }
};

BAZILION_TEST(ReleasedHomesTest);
#include "released_homes_test.moc"
