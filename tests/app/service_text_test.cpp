#include "app/desktop/session/template_names.h"
#include "core/rows/block_view.h"
#include "core/rows/service_phrases.h"
#include "core/rows/service_text.h"
#include "core/rows/translations.h"
#include "tests/app/driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

#include <rapidcheck.h>

namespace bazilion::testing {

class ServiceTextTest : public QObject {
    Q_OBJECT

    class Speaking {
    public:
        explicit Speaking(const char* language) {
            QLocale::setDefault(QLocale(language));
            m_translations.emplace();
        }
        ~Speaking() { QLocale::setDefault(m_before); }

    private:
        QLocale m_before;
        std::optional<Translations> m_translations;
    };

    static QString translated(const char* phrase) { return QCoreApplication::translate("Service", phrase); }

    static QString withValues(QString phrase) { return phrase.replace(QRegularExpression("%(\\d)"), "‹\\1›"); }

private slots:
    void everyPhraseIsFoundInItsOwnMessage() {
        for (const auto* language : {"de", "zh_CN"}) {
            const Speaking speaking(language);
            QStringList missed;
            for (const auto* phrase : servicePhrases) {
                const auto shown = serviceText(withValues(phrase).toStdString());
                if (shown != withValues(translated(phrase))) {
                    missed << phrase + (" → " + shown);
                }
            }
            QVERIFY2(missed.isEmpty(), qPrintable(missed.join('\n')));
        }
    }

    void aCauseWithinAMessageIsTranslatedAndAQuotedNameIsNot() {
        const Speaking german("de");
        const auto* full = "the disk is full. Free some space, then try again.";
        QCOMPARE(serviceText(fmt::format("Its review for lessons failed. Cannot write /a. b/%2: {}", full)),
                 translated("Its review for lessons failed.") + ' ' +
                     translated("Cannot write %1: %2").arg("/a. b/%2", translated(full)));
        QCOMPARE(serviceText("There is no Agent \"the keyring\"."),
                 translated("There is no Agent \"%1\".").arg("the keyring"));
        QCOMPARE(messageOf(fromJson<AgentRef>(Json::object()).error()), "Das Feld „agent“ ist erforderlich.");
        QCOMPARE(serviceText("Out of tea. ada is archived."),
                 "Out of tea. " + translated("%1 is archived.").arg("ada"));
    }

    void aModelsSummaryIsNotTakenForTheServicesWords() {
        const Speaking german("de");
        ChatBlock block{.kind = BlockKind::Notice, .text = "ada is archived.", .notice = NoticeKind::Compaction};
        QCOMPARE(stringAt(BlockView::of(block), "text"), translated("%1 is archived.").arg("ada").toStdString());
        block.isSummary = true;
        QCOMPARE(stringAt(BlockView::of(block), "text"), "ada is archived.");
    }

    void otherTextStaysAsItIs() {
        const Speaking german("de");
        QVERIFY(rc::check([] {
            const auto text = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("qZ1%. :?,(\n\"")));
            RC_ASSERT(serviceText(text).toStdString() == text);
        }));
    }

    void theRemedyForAMissingSandboxIsTranslated() {
        ChatFixture chat;
        const Speaking german("de");
        Desktop desktop(chat.service.home, "/config/sandbox");
        desktop.click("copyRemedy");
        const auto remedy = QGuiApplication::clipboard()->text().toStdString();
        CHECK_CONTAINS(remedy, "sudo apt install docker.io");
        CHECK_LACKS(remedy, "Install and start");
        CHECK_LACKS(remedy, ".sock");
    }

    void everyBuiltInTemplateHasItsNameInTheUsersLanguage() {
        ChatFixture chat;
        const Speaking chinese("zh_CN");
        const QRegularExpression latin("[A-Za-z]");
        for (const auto& profile : chat.service.call(rpc::profileList, {.builtIn = true}).items) {
            QCOMPARE(shownName(profile).contains(latin), !profile.builtIn);
        }
        for (auto each : chat.service.call(rpc::templateList).items) {
            QVERIFY2(!shownName(each).contains(latin), each.id.c_str());
            each.design.name = "Mine";
            QCOMPARE(shownName(each), "Mine");
        }
    }

    void aRefusalShowsInTheUsersLanguage() {
        ChatFixture chat;
        const Speaking chinese("zh_CN");
        Desktop desktop(chat.service.home, "/new/agent");
        desktop.fill("name", "coder");
        desktop.click("save");
        desktop.awaitText("pageNotice", "coder");
        QVERIFY(QString::fromStdString(desktop.text("pageNotice")).contains(QRegularExpression("\\p{Han}")));
        CHECK_LACKS(desktop.text("pageNotice"), "already");
    }
};

BAZILION_TEST(ServiceTextTest);

} // namespace bazilion::testing

#include "service_text_test.moc"
