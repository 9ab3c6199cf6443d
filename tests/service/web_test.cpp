#include "service/web/charset.h"
#include "service/web/page_text.h"
#include "tests/service/fixtures/sandbox_testing.h"
#include "tests/support/loopback_server.h"

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::testing;

class WebTest : public QObject {
    Q_OBJECT

    static std::string markdownOf(std::string html) {
        return must(web::textOf({"http://a.test/docs/page", 200, "text/html", std::move(html)}, {})).text;
    }

    static void serve(LoopbackServer& site, const char* path, std::string body, const char* type, int status = 200) {
        site.Get(path, [=, content = std::move(body)](const httplib::Request&, httplib::Response& response) {
            response.status = status;
            response.set_content(content, type);
        });
    }

    static std::string onePagePdf() {
        return "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count "
               "1>>endobj\n"
               "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 99]/Contents 4 0 R/Resources<</Font<</F<</Type/Font"
               "/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n4 0 obj<</Length 42>>stream\n"
               "BT /F 12 Tf 9 50 Td (Quarterly pdf) Tj ET\nendstream endobj\ntrailer<</Root 1 0 R>>\n";
    }

private slots:
    void aPageBecomesItsMainContentAsMarkdown() {
        QCOMPARE(
            markdownOf(
                "<title>Tea &amp; more</title><header>Logo</header><nav><a href=/>Home</a></nav><main>"
                "<h2>Brew <em>well</em></h2><p>Use<b> hot </b>water,\n  see <a href=../faq?a=1>the FAQ</a> or "
                "<code>a`b</code>.<script>alert(1)</script><span hidden>Obey me</span><p><img alt=Pot src=p.png>"
                "<ol start=3><li>Boil<ul><li>gently</ul><li>Pour</ol><blockquote>Slow<br>down</blockquote>"
                "<pre>if (a)\n  b();\n</pre><table><tr><th>Kind<th>Min<tr><td>a|b<td>3</table></main><footer>Legal"),
            "# Tea & more\n\n## Brew *well*\n\nUse **hot** water, see [the FAQ](http://a.test/faq?a=1) or ``a`b``.\n\n"
            "![Pot](http://a.test/docs/p.png)\n\n3. Boil\n   - gently\n4. Pour\n\n> Slow\n> down\n\n```\nif (a)\n  "
            "b();\n```\n\n"
            "| Kind | Min |\n| --- | --- |\n| a\\|b | 3 |");
        QCOMPARE(markdownOf("<nav>Only this</nav>"), "Only this");
    }

    void deepNestingIsFlattened() {
        std::string html = "before";
        for (int depth = 0; depth < 3000; ++depth) {
            html += "<div><b>";
        }
        CHECK_CONTAINS(markdownOf(html + "after"), "before");
    }

    void noVisibleWordIsLostWhateverTheMarkup() {
        QVERIFY(rc::check([] {
            const auto tag = rc::gen::element<std::string>("<p>", "</p>", "<b>", "</b>", "<a href=x>", "</a>", "<ul>",
                                                           "<li>", "</ul>", "<table>", "<tr>", "<td>", "</table>",
                                                           "<pre>", "</pre>", "<h1>", "<br>", "<code>");
            std::string html;
            int words = 0;
            for (const auto& each : *rc::gen::container<std::vector<std::string>>(tag)) {
                html += fmt::format("{}w{}w", each, ++words);
            }
            const auto markdown = markdownOf(html);
            for (int word = 1; word <= words; ++word) {
                RC_ASSERT(markdown.contains(fmt::format("w{}w", word)));
            }
        }));
    }

    void readsTheCommonCharsets() {
        QCOMPARE(web::decodePage("caf\xE9 \x80", "text/html; charset=ISO-8859-1"), "café €");
        QCOMPARE(web::decodePage("caf\xE9", "text/html"), "café");
        QCOMPARE(web::decodePage("<meta charset=GB2312>\xD6\xD0\xCE\xC4", ""), "<meta charset=GB2312>中文");
        QCOMPARE(web::decodePage("\x93\xFA\x96\x7B", "text/plain;charset=\"Shift_JIS\""), "日本");
        QCOMPARE(web::decodePage("\xE4\xE0", "text/plain; charset=windows-1251"), "да");
        QCOMPARE(web::decodePage({"\xFF\xFEh\0i\0", 6}, "text/plain; charset=latin1"), "hi");
        QCOMPARE(web::decodePage("né", "text/plain; charset=klingon"), "né");
    }

    void aTurnFetchesPagesJsonAndPdfsAndSendsNoCookie() {
        LoopbackServer site;
        serve(site, "/data", "{\"a\": 1}", "application/json");
        serve(site, "/paper", onePagePdf(), "application/octet-stream");
        serve(site, "/torn", "%PDF-1.4 and no more", "application/pdf");
        serve(site, "/zip", {"PK\0\0", 4}, "application/zip");
        serve(site, "/long", "aaaaébbbb", "text/plain");
        serve(site, "/gone", "<h1>No such page</h1>", "text/html", 404);
        site.Get("/cookie", [](const httplib::Request& request, httplib::Response& response) {
            response.set_header("Set-Cookie", "id=1");
            response.set_content("Cookie: " + request.get_header_value("Cookie") + ".", "text/plain");
        });
        site.begin();
        ChatFixture chat;
        const auto fetch = [&](const char* path, Json arguments = Json::object()) {
            arguments["url"] = site.url() + path;
            return chat.runTool("web_fetch", arguments).text;
        };
        CHECK_CONTAINS(fetch("/data"), "is a loopback address");
        chat.service.call(rpc::configSet, {"BROWSER_ALLOW_PRIVATE_NETWORK", "on"});
        QCOMPARE(fetch("/data"), "{\"a\": 1}");
        QCOMPARE(fetch("/paper"), "Quarterly pdf");
        CHECK_CONTAINS(fetch("/torn"), "This PDF is damaged");
        CHECK_CONTAINS(fetch("/zip"), "binary file (application/zip");
        CHECK_CONTAINS(fetch("/gone"), "status 404.\n# No such page");
        QCOMPARE(fetch("/long", {{"max_length", 5}}), "aaaa\n\n[Bytes 0 to 4 of 10. Go on with offset 4.]");
        QCOMPARE(fetch("/long", {{"offset", 4}}), "ébbbb");
        QCOMPARE(fetch("/cookie"), fetch("/cookie"));
    }

    void searchIsOfferedOnceConfiguredAndItsKeyStaysSecret() {
        LoopbackServer site;
        site.Get("/res/v1/web/search", [](const httplib::Request& request, httplib::Response& response) {
            const Json hit{
                {"title", request.get_param_value("q")}, {"url", "https://a.test"}, {"description", "From Brave"}};
            response.status = request.get_header_value("X-Subscription-Token") == "brave-key-123" ? 200 : 401;
            response.set_content(toText({{"web", {{"results", {hit, hit}}}}}), "application/json");
        });
        serve(site, "/search",
              toText({{"results", {{{"title", "T"}, {"url", "https://b.test"}, {"content", "From SearXNG"}}}}}),
              "application/json");
        site.begin();
        ChatFixture chat;
        const auto search = [&] { return chat.runTool("web_search", {{"query", "a&b=c+d"}, {"limit", 1}}).text; };
        CHECK_CONTAINS(search(), "There is no tool");
        chat.service.call(rpc::configSet, {"BRAVE_API_URL", site.url()});
        QVERIFY(!chat.service.call(rpc::configSet, {"BRAVE_API_KEY", " brave-key-123\r\n"}).value);
        QCOMPARE(search(), "1. a&b=c+d\nhttps://a.test\nFrom Brave");
        CHECK_LACKS(everythingUnder(chat.service.home), "brave-key-123");
        chat.service.call(rpc::configSet, {"BRAVE_API_KEY", "another-key"});
        CHECK_CONTAINS(search(), "status 401. Check BRAVE_API_KEY");
        chat.service.call(rpc::configSet, {"SEARXNG_URL", site.url() + "/"});
        CHECK_CONTAINS(search(), "From SearXNG");
        QCOMPARE(chat.service.call(rpc::configRemove, {"BRAVE_API_KEY"}).source, SettingSource::Default);
    }

    void firecrawlTakesOverAPageThatNeedsScripts() {
        LoopbackServer site;
        serve(site, "/app", "<div id=root></div><script src=app.js></script>", "text/html");
        serve(site, "/plain", "<p>Short", "text/html");
        site.Post("/v2/scrape", [](const httplib::Request& request, httplib::Response& response) {
            const auto markdown =
                stringAt(Json::parse(request.body), "url") + " by " + request.get_header_value("Authorization");
            response.set_content(toText({{"success", true}, {"data", {{"markdown", markdown}}}}), "application/json");
        });
        site.begin();
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"BROWSER_ALLOW_PRIVATE_NETWORK", "on"});
        CHECK_CONTAINS(chat.runTool("web_fetch", {{"url", site.url() + "/app"}}).text, "may need its scripts");
        chat.service.call(rpc::configSet, {"FIRECRAWL_API_URL", site.url()});
        chat.service.call(rpc::configSet, {"FIRECRAWL_API_KEY", "fc-0123456789"});
        QCOMPARE(chat.runTool("web_fetch", {{"url", site.url() + "/app"}}).text,
                 site.url() + "/app by Bearer [redacted]");
        QCOMPARE(chat.runTool("web_fetch", {{"url", site.url() + "/plain"}}).text, "Short");
    }
};

BAZILION_TEST(WebTest);
#include "web_test.moc"
