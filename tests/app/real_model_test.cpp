#include "tests/app/driver.h"
#include "tests/support/model_hub.h"
#include "tests/support/real_model.h"
#include "tests/support/testing.h"

namespace bazilion::testing {

class RealModelTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstRunDownloadsAModelThatAnswersAndCallsATool() {
        NEEDS_REAL_MODEL();
        const ModelHub hub({{"Small-Q8_0.gguf", fileBytes(realModelFile())}});
        RunningService service;
        offerLlamaServer(service.environment);
        service.environment.insert("HF_ENDPOINT", toQString(hub.url()));
        putFile(service.scratch / "shop/notes.txt", "The password is tangerine.\n");
        service.start();

        Desktop desktop(service.home);
        desktop.click("ownModel");
        desktop.awaitText("localModels", "to download");
        desktop.fill("modelSource", "maker/tiny-GGUF");
        desktop.click("next");
        QVERIFY2(eventually([&] { return desktop.text("setupHeading").contains("project folder"); }, 200000),
                 desktop.text("setupNotice").c_str());
        desktop.finishSetup(service.scratch / "shop");

        desktop.send("Read the file notes.txt.");
        QVERIFY(eventually([&] { return !desktop.pageText(".tool[data-state=done] ~ .text[data-state=done]").empty(); },
                           400000));
        CHECK_CONTAINS(desktop.pageText(".tool .subject"), "notes.txt");
        qInfo("%s", desktop.pageText(".row").c_str());
    }
};

BAZILION_TEST(RealModelTest);

} // namespace bazilion::testing

#include "real_model_test.moc"
