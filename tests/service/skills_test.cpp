#include "core/text/strings.h"
#include "service/domain/skills/skill_file.h"
#include "tests/service/skill_testing.h"

#include <QTest>

#include <random>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class SkillsTest : public QObject {
    Q_OBJECT

    static Skill placed(RunningService& service, const std::string& text) {
        putFile(service.home / "skills/tidy/SKILL.md", text);
        return service.call(rpc::skillGet, {"tidy"});
    }

    static std::string lastPrompt(const ChatFixture& chat) {
        return stringAt(chat.model.request(-1)["messages"][0], "content");
    }

private slots:
    void d4ADescriptionLoadsWithItsWholeText() {
        RunningService service;
        service.start();
        for (const auto* text : {"Format code. Use when: asked", "For C# and #tags", "[beta] It's new",
                                 "*Fast* tidying", "\"Tidy\" means: neat", "Ends with:", "null"}) {
            QCOMPARE(placed(service, fmt::format("---\nname: tidy\ndescription: {}\n---\n", text)).description, text);
        }
        for (const auto* yaml :
             {"description: \"One: two\"", "description: >-\n  One:\n  two", "Description: One:\n  two",
              "description:\n  'One: two'", "description: One: two\nhint: [a] <b>: c\nmetadata:\n  v: 1"}) {
            QCOMPARE(placed(service, fmt::format("---\n{}\n---\n", yaml)).description, "One: two");
        }
        const auto saved =
            placed(service, "\xEF\xBB\xBF\r\n--- \r\ndescription: Neat\r\n---\r\n\r\nOne\r\n---\r\nTwo\r\n");
        QCOMPARE(saved.body, "One\n---\nTwo");
        QVERIFY(saved.warnings.empty());
    }

    void aBrokenSkillIsListedWithItsLineAndTheOthersLoad() {
        ChatFixture chat;
        putFile(chat.service.home / "skills/Sound/skill.md", skillText("sound"));
        const auto faultIn = [&](const std::string& text) {
            const auto skill = placed(chat.service, text);
            return fmt::format("{}: {}", skill.line.value_or(0), skill.error.value_or(""));
        };
        CHECK_CONTAINS(faultIn("# Tidy\n"), "1: It has no front matter");
        CHECK_CONTAINS(faultIn("\n---\nname: tidy\n"), "2: Its front matter never ends");
        CHECK_CONTAINS(faultIn("---\nname: tidy\n---\n"), "1: It has no description");
        CHECK_CONTAINS(faultIn("---\nname: tidy\ndescription:\n  - a\n---\n"), "3: Its description is not text");
        CHECK_CONTAINS(faultIn("---\ndescription: x\nmore:\n  " + std::string(50000, '[') + "\n---\n"), "is not YAML");
        CHECK_CONTAINS(faultIn("---\nname: tidy\nmetadata:\n  a: 1\n b: 2\ndescription: x\n---\n"),
                       "5: Its front matter is not YAML");
        QCOMPARE(installedSkills(chat.service), Lines({"sound", "tidy"}));

        chat.model.then(Script::answer("ok"));
        chat.chat("hi");
        CHECK_CONTAINS(lastPrompt(chat), "skills/Sound/skill.md): All about sound.");
        CHECK_LACKS(lastPrompt(chat), "tidy");
    }

    void anyFrontMatterLoadsOrNamesALineOfItsFile() {
        const auto pieces =
            split("description: |name: |\n|\n|  |\t|: |'|\"|[|]|{|}|#|&a |*a|!|>|- |? |x|é|---|...|%|\\", '|');
        std::mt19937 random(6);
        for (int round = 0; round < 3000; ++round) {
            std::string text = "---\n";
            for (auto count = random() % 12; count > 0; --count) {
                text += pieces[random() % pieces.size()];
            }
            text += "\n---\n";
            const auto skill = skill_file::parse(text);
            QVERIFY2(skill.error ? skill.line >= 1 && skill.line <= std::ranges::count(text, '\n')
                                 : !skill.description.empty() && !skill.description.contains('\n'),
                     text.c_str());
        }
    }

    void thePromptListsAttachedSkillsAndTheBodyIsReadOnDemand() {
        ChatFixture chat;
        const auto skills = chat.service.home / "skills";
        putFile(skills / "pdf/SKILL.md", skillText("pdf", "Use a ruler."));
        putFile(skills / "sql/SKILL.md", skillText("sql"));
        CHECK_CONTAINS(chat.runTool("read", {{"path", (skills / "pdf/SKILL.md").string()}}).text, "Use a ruler.");
        CHECK_CONTAINS(lastPrompt(chat), fmt::format("read {}/NAME/SKILL.md", skills.string()));
        CHECK_CONTAINS(lastPrompt(chat), "- pdf: All about pdf.\n- sql: All about sql.");
        CHECK_LACKS(lastPrompt(chat), "ruler");

        CHECK_CONTAINS(chat.service.refusal(rpc::agentSetSkills, {"coder", {SkillsMode::Selected, {"typo"}}}),
                       "no skill \"typo\"");
        chat.service.call(rpc::agentSetSkills, {"coder", {SkillsMode::Selected, {"SQL"}}});
        QCOMPARE(chat.service.call(rpc::agentSkills, {"coder"}).selected, Lines({"sql"}));
        chat.runTool("ls", Json::object());
        CHECK_CONTAINS(lastPrompt(chat), "- sql:");
        CHECK_LACKS(lastPrompt(chat), "- pdf:");
        chat.service.call(rpc::skillRemove, {"sql"});
        chat.runTool("ls", Json::object());
        CHECK_LACKS(lastPrompt(chat), "# Skills");
        CHECK_CONTAINS(chat.service.refusal(rpc::skillRemove, {".."}), "not_found");
    }

    void aSandboxSeesOnlyAttachedSkillsAndCannotChangeThem_data() {
        QTest::addColumn<QString>("sandbox");
        QTest::newRow("docker") << "docker";
        QTest::newRow("bubblewrap") << "bubblewrap";
    }

    void aSandboxSeesOnlyAttachedSkillsAndCannotChangeThem() {
        QFETCH(QString, sandbox);
        NEEDS(sandbox == "docker" ? hasDocker() : hasBubblewrap(), "this sandbox");
        ProtectedChat chat(sandbox);
        const auto source = chat.service.scratch / "source";
        putFile(source / "pdf/SKILL.md", skillText("pdf", "Use a ruler."));
        putFile(source / "pdf/run.sh", "#!/bin/sh\necho ran");
        fs::permissions(source / "pdf/run.sh", fs::perms(0700));
        putFile(source / "sql/SKILL.md", skillText("sql"));
        chat.service.call(rpc::skillImport, {source});
        chat.service.call(rpc::agentSetSkills, {"coder", {SkillsMode::Selected, {"pdf"}}});
        QCOMPARE(chat.inside("ls -A /skills; tail -1 /skills/pdf/SKILL.md; /skills/pdf/run.sh"),
                 "pdf\nUse a ruler.\nran\n");
        CHECK_CONTAINS(lastPrompt(chat), "cat /skills/NAME/SKILL.md");
        QCOMPARE(chat.inside("touch /skills/x /skills/pdf/x /skills/pdf/SKILL.md 2>&1 | grep -c Read-only"), "3\n");
    }
};

BAZILION_TEST(SkillsTest);
#include "skills_test.moc"
