#include "service/web/download.h"
#include "tests/service/guard_testing.h"
#include "tests/support/testing.h"

#include <QScopeGuard>

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::testing;

class AddressGuardTest : public QObject {
    Q_OBJECT

    /// The real classifier with a resolver that knows no name. It never connects.
    static std::string verdictOn(const std::string& address) {
        const AddressGuard guard{
            .resolve = [](const std::string&, std::stop_token) -> Result<std::vector<QHostAddress>> {
                return fail(ErrorCode::NotFound, "asked the resolver");
            }};
        const auto url = parseWebAddress(address);
        return url ? errorOf(guard.admit(url->host().toStdString(), {})) : errorOf(url);
    }

private slots:
    void refusesEverySpellingOfASpecialAddress() {
        const std::initializer_list<std::pair<const char*, const char*>> refused{{"127.0.0.1", "loopback"},
                                                                                 {"127.1", "loopback"},
                                                                                 {"2130706433", "loopback"},
                                                                                 {"0x7f.0.0.1", "loopback"},
                                                                                 {"0177.0.0.1", "loopback"},
                                                                                 {"0X7F000001", "loopback"},
                                                                                 {"%31%32%37.0.0.1", "loopback"},
                                                                                 {"[::1]", "loopback"},
                                                                                 {"[::ffff:127.0.0.1]", "loopback"},
                                                                                 {"[::ffff:a00:1]", "private"},
                                                                                 {"[64:ff9b::a00:1]", "private"},
                                                                                 {"[2002:c0a8:101::]", "private"},
                                                                                 {"[::127.0.0.1]", "reserved"},
                                                                                 {"[::ffff:0:7f00:1]", "reserved"},
                                                                                 {"0", "reserved"},
                                                                                 {"[::]", "reserved"},
                                                                                 {"10.1.2.3", "private"},
                                                                                 {"172.31.255.255", "private"},
                                                                                 {"192.168.0.1", "private"},
                                                                                 {"169.254.1.1", "link-local"},
                                                                                 {"[fe80::1]", "link-local"},
                                                                                 {"100.64.0.1", "shared"},
                                                                                 {"224.0.0.1", "multicast"},
                                                                                 {"[ff02::1]", "multicast"},
                                                                                 {"[fd00::1]", "private"},
                                                                                 {"255.255.255.255", "reserved"},
                                                                                 {"198.18.0.1", "reserved"},
                                                                                 {"[2001::1]", "reserved"},
                                                                                 {"[fec0::1]", "reserved"},
                                                                                 {"[64:ff9b:1::1]", "reserved"}};
        for (const auto& [host, kind] : refused) {
            CHECK_CONTAINS(verdictOn(fmt::format("http://{}:8080/x", host)), fmt::format("is a {} address", kind));
        }
        for (const auto* host :
             {"1.1.1.1", "172.32.0.1", "100.128.0.1", "[2606:4700::1111]", "[::ffff:8.8.8.8]", "[64:ff9b::808:808]"}) {
            QCOMPARE(verdictOn(fmt::format("https://{}/", host)), "succeeded");
        }
    }

    void onlyHttpAndHttpsPass() {
        for (const auto* address :
             {"file:///etc/hostname", "FILE:/x", "ftp://a.test/", "data:text/html,hi", "javascript:void(0)",
              "view-source:http://a.test", "chrome://version", "about:blank", "", "http://"}) {
            CHECK_CONTAINS(verdictOn(address), "invalid_input");
        }
        CHECK_CONTAINS(verdictOn("http://me:pw@a.test/"), "No credentials");
        QCOMPARE(must(parseWebAddress(" a.test:8443/x y ")).toEncoded(), "https://a.test:8443/x%20y");
    }

    void wrappingAnAddressNeverChangesItsVerdict() {
        QVERIFY(rc::check([] {
            const auto number = *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>());
            const auto verdict = whyNotPublic(QHostAddress(number));
            const auto halves = fmt::format("{:x}:{:x}", number >> 16U, number & 0xFFFFU);
            for (const auto& wrapped : {"::ffff:" + halves, "64:ff9b::" + halves, "2002:" + halves + "::1"}) {
                RC_ASSERT(whyNotPublic(QHostAddress(QString::fromStdString(wrapped))) == verdict);
            }
            RC_ASSERT((verdictOn(fmt::format("http://0x{:x}/", number)) == "succeeded") == !verdict);
        }));
    }

    void g1OnlyTheCheckedAddressReachesTheConnector() {
        TwoSites sites;
        sites.a.Get("/", [](const httplib::Request& request, httplib::Response& response) {
            response.set_content(request.get_header_value("Host"), "text/plain");
        });
        sites.a.begin("127.0.0.1", sites.b.port());
        int lookups = 0;
        auto guard = TwoSites::guard();
        guard.resolve = [&](const std::string&, std::stop_token) -> Result<std::vector<QHostAddress>> {
            const QHostAddress refused("127.0.0.2");
            return ++lookups == 1 ? std::vector{refused, QHostAddress("127.0.0.1")} : std::vector{refused};
        };
        HttpClient http;
        const auto host = fmt::format("turncoat.test:{}", sites.b.port());
        QCOMPARE(must(web::download(http, guard, "http://" + host, {})).body, host);
        QCOMPARE(lookups, 1);
        CHECK_CONTAINS(errorOf(web::download(http, guard, "http://" + host, {})), "denied");
        QCOMPARE(sites.requestsToB.load(), 0);
    }

    void g2ARedirectToARefusedServerIsNotFollowedEvenWithAProxyVariable() {
        TwoSites sites;
        sites.a.Get("/to-file", [](const httplib::Request&, httplib::Response& response) {
            response.set_redirect("file:///etc/hostname");
        });
        sites.a.begin();
        qputenv("http_proxy", QByteArray::fromStdString(sites.b.url()));
        const auto unset = qScopeGuard([] { qunsetenv("http_proxy"); });
        HttpClient http;
        const auto a = fmt::format("http://a.test:{}", sites.a.port());
        CHECK_CONTAINS(errorOf(web::download(http, TwoSites::guard(), a + "/to-b", {})),
                       "127.0.0.2 is a forbidden address");
        CHECK_CONTAINS(errorOf(web::download(http, TwoSites::guard(), a + "/to-file", {})), "not an http");
        QCOMPARE(sites.requestsToB.load(), 0);
    }

    void aDownloadHasLimitsOnTimeRedirectsAndSize() {
        LoopbackServer site;
        const auto endless = [](std::string piece) {
            return [piece = std::move(piece)](const httplib::Request&, httplib::Response& response) {
                response.set_chunked_content_provider(
                    "application/x-endless",
                    [piece](std::size_t, httplib::DataSink& sink) { return sink.write(piece.data(), piece.size()); });
            };
        };
        site.Get("/endless", endless(std::string(1 << 16, 'x')));
        site.Get("/drip", endless("x"));
        site.Get("/loop", [](const httplib::Request&, httplib::Response& response) { response.set_redirect("loop"); });
        site.Get("/bomb", [](const httplib::Request&, httplib::Response& response) {
            response.set_header("Content-Encoding", "deflate");
            response.set_content(qCompress(QByteArray(64 << 20, '\0')).mid(4).toStdString(), "application/x-bomb");
        });
        site.begin();
        HttpClient http;
        const auto outcome = [&](const char* path, Milliseconds limit = std::chrono::minutes(1)) {
            return errorOf(web::download(http, TwoSites::guard(), site.url() + path, {}, limit));
        };
        CHECK_CONTAINS(outcome("/endless"), "over 20 MiB");
        CHECK_CONTAINS(outcome("/bomb"), "over 20 MiB");
        CHECK_CONTAINS(outcome("/loop"), "more than 10 times");
        CHECK_CONTAINS(outcome("/drip", Milliseconds(200)), "took too long");
    }
};

BAZILION_TEST(AddressGuardTest);
#include "address_guard_test.moc"
