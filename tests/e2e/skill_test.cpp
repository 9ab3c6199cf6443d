#include "tests/e2e/harness/office.h"

namespace bazilion::testing {

class SkillCommandsTest : public QObject {
    Q_OBJECT

    static void putSkill(const std::filesystem::path& parent, const std::string& name, std::string_view description) {
        putFile(parent / name / "SKILL.md",
                fmt::format("---\nname: {}\ndescription: {}\n---\nThe body of {}.\n", name, description, name));
    }

    static Words namesFor(const Office& office, const std::string& agent) {
        Words names;
        for (const auto& skill : office.items({"skill", "list", "--agent", agent})) {
            names.push_back(stringAt(skill, "name"));
        }
        return names;
    }

private slots:
    void aFolderAndAZipAreImported() {
        const Office office;
        putSkill(office.project, "format", "Format code. Use when: asked");
        CHECK_CONTAINS(office.run({"skill", "import", "format/"}).out, "Imported 1 skill.");
        QCOMPARE(office.items({"skill", "list"}).at(0).at("description"), "Format code. Use when: asked");
        CHECK_CONTAINS(office.run({"skill", "show", "format"}).out, "The body of format.");

        putFile(office.project / "format/SKILL.md", "---\nname: format\ndescription: Newer\n---\nRun it\u200B.\n");
        const Words packing{"-E", "tar", "cf", "skills.zip", "--format=zip", "format"};
        QCOMPARE(Process({"cmake", packing, office.environment, office.project}).finish().code, 0);
        const auto again = office.run({"skill", "import", "skills.zip"});
        QCOMPARE(again.code, 3);
        CHECK_CONTAINS(again.err, "--replace");
        CHECK_CONTAINS(office.run({"skill", "import", "skills.zip", "--replace"}).out, "Warning for format");
        CHECK_CONTAINS(office.run({"skill", "show", "format"}).out, R"(Run it\u{200b}.)");

        CHECK_CONTAINS(office.run({"skill", "import", "missing"}).verdict(), "exit 2: ");
        QCOMPARE(office.run({"__complete", "skill", "rm", ""}).out, "format\n");
        office.json({"skill", "rm", "format", "--yes"});
        QCOMPARE(office.items({"skill", "list"}), Json::array());
    }

    void aBrokenSkillIsListedWithItsError() {
        const Office office;
        putSkill(office.home / "skills", "good", "Works");
        putFile(office.home / "skills/bad/SKILL.md", "No front matter");
        CHECK_CONTAINS(office.run({"skill", "list"}).out, "bad/SKILL.md, line 1: ");
        QCOMPARE(namesFor(office, "ada"), Words{"good"});
    }

    void skillsAreAttachedOneByOne() {
        Office office;
        putSkill(office.project / "kit", "lint", "Finds slips");
        putSkill(office.project / "kit", "ship", "Makes releases");
        QCOMPARE(office.items({"skill", "import", "kit"}).size(), 2U);
        QCOMPARE(office.run({"skill", "detach", "coder", "ship"}).out, "coder gets only: lint.\n");
        office.model.then(Script::answer("Hello."));
        QCOMPARE(office.chat("hi").code, 0);
        CHECK_CONTAINS(toText(office.model.request(0)), "Finds slips");
        CHECK_LACKS(toText(office.model.request(0)), "Makes releases");
        QCOMPARE(namesFor(office, "ada"), (Words{"lint", "ship"}));

        QCOMPARE(office.run({"skill", "detach", "coder", "lint", "ship"}).code, 2);
        QCOMPARE(office.run({"skill", "attach", "coder", "ship", "absent"}).code, 2);
        QCOMPARE(namesFor(office, "coder"), Words{"lint"});
        QCOMPARE(office.run({"skill", "detach", "coder", "--all"}).out, "coder gets no skills.\n");
        office.json({"skill", "attach", "coder", "ship"});
        QCOMPARE(namesFor(office, "coder"), Words{"ship"});
        QCOMPARE(office.json({"skill", "attach", "coder", "--all"}).at("mode"), "all");
    }
};

BAZILION_TEST(SkillCommandsTest);

} // namespace bazilion::testing

#include "skill_test.moc"
