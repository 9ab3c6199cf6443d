#include "tests/app/driver.h"

namespace bazilion::testing {

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void mendsAFailingTestAndKeepsTheChatOverARestart() {
        ScriptedModel model;
        RunningService service;
        const auto project = service.scratch / "shop";
        putFile(project / "total.sh", "total() { echo $(($1 - $2)); }\n");
        putFile(project / "test.sh", ". ./total.sh\n[ \"$(total 2 3)\" = 5 ] && echo PASSED\n");
        const Json mend{{"path", "total.sh"},
                        {"edits", Json::array({{{"oldText", "$1 - $2"}, {"newText", "$1 + $2"}}})}};
        model.then(Script::passingTheTest())
            .then(Script().reasoning("Run it first.").call("bash", {{"command", "sh test.sh"}}).finish())
            .then(Script::calling("read", {{"path", "total.sh"}}))
            .then(Script::calling("edit", mend))
            .then(Script::calling("bash", {{"command", "sh test.sh"}}))
            .then(Script().text("It **subtracted**").hold("end").text(", and now it adds.").finish());
        service.start();

        std::optional<Desktop> desktop(std::in_place, service.home);
        desktop->pickModel(model.url());
        desktop->finishSetup(project);
        QCOMPARE(desktop->window().windowTitle(), "mender – Bazilion");
        desktop->send("The test fails. Mend it.");
        desktop->awaitPageText("subtracted", ".text strong");
        desktop->awaitText("teamList", "mender, Working");
        model.release("end");
        desktop->awaitText("teamList", "mender, Idle");
        desktop->awaitPageText("and now it adds.");
        desktop->awaitText("subtitle", "The test fails.");

        QCOMPARE(fileBytes(project / "total.sh"), "total() { echo $(($1 + $2)); }\n");
        QCOMPARE(desktop->pageText(".tool .verb"), "Ran|Read|Edited|Ran");
        QCOMPARE(desktop->pageText(".tool .facts > :first-child"), "exit 1|1 line|+1|exit 0");
        const auto openEverything = [&] {
            desktop->script("document.querySelectorAll('details').forEach((line) => (line.open = true))");
            desktop->awaitPageText("PASSED", ".output");
            desktop->awaitPageText("$1 + $2", ".diff-line.added");
            desktop->awaitPageText("Run it first.", ".thoughts");
            return desktop->pageText();
        };
        const auto whole = openEverything();

        desktop.reset();
        QCOMPARE(service.stop(), 0);
        service.start();
        desktop.emplace(service.home);
        desktop->awaitPageText("and now it adds.");
        QCOMPARE(openEverything(), whole);
    }
};

BAZILION_TEST(MainJobTest);

} // namespace bazilion::testing

#include "main_job_test.moc"
