#include "core/protocol/browser.h"
#include "core/text/strings.h"
#include "service/browser/browser.h"
#include "tests/service/fixtures/service_testing.h"
#include "tests/service/guard_testing.h"
#include "tests/support/peers.h"
#include "tests/support/remote_client.h"

#include <csignal>

using namespace bazilion;
using namespace bazilion::testing;

static void servePage(LoopbackServer& site, const char* path, std::string html) {
    site.Get(path, [page = std::move(html)](const httplib::Request&, httplib::Response& response) {
        response.set_content(page, "text/html");
    });
}

/// The reference on the first line of a snapshot that holds `part`.
static std::string refOf(std::string_view snapshot, std::string_view part) {
    const auto start = snapshot.find("[ref=", snapshot.find(part));
    if (start == std::string_view::npos) {
        throw std::runtime_error(fmt::format("No {} in: {}", part, snapshot));
    }
    return std::string(snapshot.substr(start + 5, snapshot.find(']', start) - start - 5));
}

/// A site with a sign-in form, and a chat whose browser may reach it.
class BrowsingChat : public ChatFixture {
public:
    BrowsingChat() {
        servePage(site, "/",
                  "<title>Sign in</title><form method=post action=/login><label>Name <input name=name></label>"
                  "<label>Plan <select name=plan><option>Free<option>Pro</select></label>"
                  "<label><input type=checkbox name=terms>Terms</label><button>Enter</button></form>");
        site.Post("/login", [](const httplib::Request& request, httplib::Response& response) {
            response.set_header("Set-Cookie",
                                fmt::format("who={}-{}-{}", request.get_param_value("name"),
                                            request.get_param_value("plan"), request.get_param_value("terms")));
            response.set_redirect("/me");
        });
        site.Get("/me", [](const httplib::Request& request, httplib::Response& response) {
            response.set_content("<h1>You are " + request.get_header_value("Cookie") + ".</h1><a href=/>Out</a>",
                                 "text/html");
        });
        servePage(site, "/lively",
                  "<button onclick='this.textContent = confirm(`Sure?`)'>Ask</button>"
                  "<p onmouseover='console.log(`hovered`)'>Point</p><a href=/me target=_blank>Popup</a>"
                  "<input aria-label=Keys onkeydown='document.title = event.key'><script>alert(`Welcome`)</script>");
        site.begin();
        service.call(rpc::configSet, {"BROWSER_ENABLED", "on"});
        service.call(rpc::configSet, {"BROWSER_ALLOW_PRIVATE_NETWORK", "on"});
    }

    std::string browse(const std::string& action, const Json& arguments = Json::object()) {
        return runTool("browser_" + action, arguments).text;
    }
    std::string visit(const char* path) { return browse("navigate", {{"url", site.url() + path}}); }
    std::vector<std::int64_t> children() const { return childrenOfHome(service.home, service.pid()); }

    LoopbackServer site;
};

class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void whatAPageStoresOutlastsTheBrowser() {
        NEEDS(hasChromium(), "Chromium and Node");
        BrowsingChat chat;
        servePage(chat.site, "/count", R"(<h1>Counting</h1><script>
            localStorage.visits = Number(localStorage.visits ?? 0) + 1;
            const opening = indexedDB.open("site");
            opening.onupgradeneeded = () => opening.result.createObjectStore("visits", { autoIncrement: true });
            opening.onsuccess = () => {
                const change = opening.result.transaction("visits", "readwrite");
                change.objectStore("visits").add("one");
                const count = change.objectStore("visits").count();
                change.oncomplete = () => (document.title = `Visits ${localStorage.visits} and ${count.result}`);
            };</script>)");
        const auto visitShows = [&](std::string_view title) {
            chat.visit("/count");
            return eventually([&] { return chat.browse("snapshot").contains(title); });
        };
        QVERIFY(visitShows("Visits 1 and 1"));
        restartWith(chat.service, {});
        QVERIFY(visitShows("Visits 2 and 2"));

        // Nobody can open a database while its upgrade is blocked, so this one is never read.
        servePage(chat.site, "/jam", R"(<script>
            indexedDB.open("jam", 1).onsuccess = (event) => {
                window.held = event.target.result;
                indexedDB.open("jam", 2).onblocked = () => (document.title = "Jammed");
            };</script>)");
        chat.visit("/jam");
        QVERIFY(eventually([&] { return chat.browse("snapshot").contains("Jammed"); }));
        restartWith(chat.service, {});
        QVERIFY(visitShows("Visits 3 and 2"));
    }

    void aTurnSignsInByReferencesAndStaysSignedIn() {
        NEEDS(hasChromium(), "Chromium and Node");
        BrowsingChat chat;
        const auto lastResult = [](const std::string& body) { return conversationIn(Json::parse(body)).back(); };
        std::string form;
        int step = 0;
        chat.model.otherwise([&](const std::string& body) {
            switch (step++) {
            case 0: return Script::calling("browser_navigate", {{"url", chat.site.url()}});
            case 1:
                form = lastResult(body);
                return Script::calling("browser_fill_form",
                                       {{"fields",
                                         {{{"ref", refOf(form, "textbox")}, {"value", "ada"}},
                                          {{"ref", refOf(form, "checkbox")}, {"value", "true"}}}}});
            case 2: return Script::calling("browser_select", {{"ref", refOf(form, "combobox")}, {"values", {"Pro"}}});
            case 3: return Script::calling("browser_click", {{"ref", refOf(form, "button")}});
            default: return Script::answer(lastResult(body));
            }
        });
        QVERIFY(chat.children().empty());
        chat.chat("Sign in");
        CHECK_CONTAINS(chat.blocks().back().text, "You are who=ada-Pro-on.");
        CHECK_CONTAINS(chat.browse("click", {{"ref", refOf(form, "textbox")}}), "Take a new snapshot");
        CHECK_CONTAINS(chat.browse("go_back"), "Page: Sign in");
        CHECK_CONTAINS(chat.visit("/me"), "who=ada");
        QCOMPARE(chat.runTool("browser_take_screenshot", {{"full_page", true}}).imageCount, 1);

        chat.service.call(rpc::configSet, {"BAZILION_IDLE_SECONDS", "1"});
        chat.browse("snapshot");
        QVERIFY(eventually([&] { return chat.children().empty(); }));
        chat.service.call(rpc::configRemove, {"BAZILION_IDLE_SECONDS"});
        CHECK_CONTAINS(chat.visit("/me"), "who=ada");

        const auto coder =
            std::exchange(chat.agent, chat.service.call(rpc::agentSpawn, {chat.agent.profileId, "demo", "other"}));
        chat.service.call(rpc::subscribe, {{coder.id, chat.agent.id}});
        CHECK_CONTAINS(chat.visit("/me"), "You are .");
        chat.agent = coder;
        QCOMPARE(RemoteClient(chat.service).send("DELETE", "/api/agents/coder/browser").verdict(), "200");
        CHECK_CONTAINS(chat.visit("/me"), "You are .");

        chat.service.call(rpc::configSet, {"BROWSER_ALLOW_PRIVATE_NETWORK", "off"});
        CHECK_CONTAINS(chat.visit("/me"), "127.0.0.1 is a loopback address");
        CHECK_CONTAINS(chat.browse("navigate", {{"url", "file:///etc/hostname"}}), "not an http");
        chat.service.kill();
        QVERIFY(eventually([&] { return chat.children().empty(); }));
    }

    void dialogsTabsAndACrashDoNotHangTheTurn() {
        NEEDS(hasChromium(), "Chromium and Node");
        BrowsingChat chat;
        const auto page = chat.visit("/lively");
        CHECK_CONTAINS(page, "(alert) was accepted. It said: Welcome");
        CHECK_CONTAINS(chat.browse("click", {{"ref", refOf(page, "button")}}), "button \"false\"");
        CHECK_CONTAINS(
            chat.browse("click", {{"ref", refOf(chat.browse("snapshot"), "button")}, {"accept_dialog", true}}),
            "button \"true\"");
        chat.browse("hover", {{"ref", refOf(page, "paragraph")}});
        CHECK_CONTAINS(chat.browse("console"), "[log] hovered");
        CHECK_CONTAINS(chat.browse("network"), "/lively 200");
        CHECK_CONTAINS(chat.browse("type", {{"ref", refOf(page, "textbox")}, {"text", "a"}, {"submit", true}}),
                       "Page: Enter");
        CHECK_CONTAINS(chat.browse("press_key", {{"key", "Escape"}}), "Page: Escape");
        CHECK_CONTAINS(chat.browse("tabs", {{"op", "new"}, {"url", chat.site.url()}}), "Tab 1 of 0 to 1");
        CHECK_CONTAINS(chat.browse("tabs", {{"op", "select"}, {"index", 0}}), "Page: Escape");
        CHECK_CONTAINS(chat.browse("tabs", {{"op", "select"}, {"index", 7}}), "Give the index");
        QCOMPARE(chat.browse("tabs", {{"op", "close"}}), "0 (current): " + chat.site.url() + "/");

        for (const auto pid : chat.children()) {
            if (fileBytes(fmt::format("/proc/{}/comm", pid)).starts_with("chrom")) {
                ::kill(static_cast<pid_t>(pid), SIGKILL);
            }
        }
        QVERIFY(eventually([&] { return chat.visit("/").contains("Page: Sign in"); }));
    }

    void g2NoKindOfTrafficReachesARefusedServer() {
        NEEDS(hasChromium(), "Chromium and Node");
        TwoSites sites;
        const auto page = replaceAll(
            "<img src=http://B/i><iframe src=http://B/f></iframe><script>"
            "const end = (thing) => new Promise((done) => (thing.onmessage = thing.onopen = thing.onerror = done));"
            "const code = new Blob([`fetch('http://B/w').catch(() => {}).then(() => postMessage(1))`]);"
            "Promise.allSettled([fetch(`http://B/x`), fetch(`/to-b`), end(new WebSocket(`ws://B/s`)),"
            "end(new Worker(URL.createObjectURL(code)))]).then(() => (document.title = `All tried`));</script>",
            "//B/", fmt::format("//127.0.0.2:{}/", sites.b.port()));
        servePage(sites.a, "/", page);
        sites.a.begin();
        const Scratch scratch;
        const auto browser = must(Browser::start(TwoSites::guard(), serviceEnvironment(), {}));
        const auto act = [&](const char* action, const Json& arguments) {
            return browser->act(scratch / "state", action, arguments, {});
        };
        must(act("navigate", {{"url", fmt::format("http://a.test:{}/", sites.a.port())}}));
        QVERIFY(
            eventually([&] { return stringAt(must(act("snapshot", Json::object())), "text").contains("All tried"); }));
        CHECK_CONTAINS(stringAt(must(act("network", Json::object())), "text"), "/i refused by the guard");
        CHECK_CONTAINS(errorOf(act("navigate", {{"url", sites.a.url() + "/to-b"}})),
                       "127.0.0.2 is a forbidden address");
        CHECK_CONTAINS(errorOf(act("navigate", {{"url", fmt::format("http://b.test:{}/", sites.b.port())}})),
                       "b.test is a forbidden");
        QCOMPARE(sites.requestsToB.load(), 0);
    }

    void aMissingNodeOrChromiumIsOneClearError() {
        NEEDS(hasNodePeers(), "Node");
        BrowsingChat chat;
        const auto programs = chat.service.scratch / "programs";
        std::filesystem::create_directory(programs);
        restartWith(chat.service, {{"PATH", QString::fromStdString(programs)}});
        CHECK_CONTAINS(chat.visit("/"), "needs Node 20");
        std::filesystem::create_symlink(peerNode(), programs / "node");
        CHECK_CONTAINS(chat.service.refusal(rpc::browserTest), "apt install chromium");
        CHECK_CONTAINS(RemoteClient(chat.service).post("/api/browser/test").body, "apt install chromium");
        std::filesystem::create_symlink("/bin/false", programs / "chromium");
        CHECK_CONTAINS(chat.visit("/"), "Chromium did not start");
    }
};

BAZILION_TEST(BrowserTest);
#include "browser_test.moc"
