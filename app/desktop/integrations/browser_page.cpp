#include "app/desktop/integrations/browser_page.h"

#include "core/protocol/browser.h"

namespace bazilion {

BrowserPage::BrowserPage(Session& session) : SettingsTab(session, "/config/browser") {
    auto* form = useForm();
    auto* test = makeButton("testBrowser", tr("Test the browser"), "", "play");
    auto* outcome = new Notice("browserOutcome");
    form->addHeading(tr("Browser Automation"),
                     tr("Each Agent drives its own Chromium, and stays signed in between turns. It needs Node 20 and "
                        "Chromium. Protected turns never get it."));
    addSettings(form, {setting::browserEnabled, setting::allowPrivateNetwork});
    form->add(makeRow({test, nullptr}));
    form->add(outcome);
    form->addHeading(tr("Web search"), tr("With either of these, local turns get web_search. Brave is tried first."));
    addSettings(form, {setting::braveKey, setting::searxngUrl});
    form->addHeading(tr("Pages that need scripts"),
                     tr("Every turn can read public pages with web_fetch. It runs no scripts."));
    addSettings(form, {setting::firecrawlKey, setting::firecrawlUrl});

    connect(test, &QPushButton::clicked, this, [this, outcome] {
        outcome->request(
            this->session().connection, rpc::browserTest, {}, tr("Starting Chromium…"),
            [outcome](const BrowserReport& report) {
                const auto words =
                    report.enabled
                        ? tr("Chromium %1 works, driven by Node %2.")
                        : tr("Chromium %1 works, driven by Node %2. Switch the browser on to give it to Agents.");
                outcome->say(Tone::Success, words.arg(toQString(report.chromium), toQString(report.node)));
            });
    });
}

} // namespace bazilion
