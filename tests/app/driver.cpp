#include "tests/app/driver.h"

#include "app/desktop/widgets/controls.h"
#include "core/protocol/skills.h"

#include <QAccessible>
#include <QFileDialog>
#include <QLayout>
#include <QMenu>
#include <QRadioButton>
#include <QWebEngineView>

#include <qtestkeyboard.h>
#include <qtestmouse.h>

namespace bazilion::testing {
namespace {

QString shownText(const QWidget* widget) {
    QStringList parts;
    for (const char* property : {"text", "plainText", "currentText"}) {
        parts << widget->property(property).toString();
    }
    if (const auto* list = qobject_cast<const QListWidget*>(widget)) {
        for (int index = 0; index < list->count(); ++index) {
            parts << list->item(index)->text();
        }
    }
    for (const auto* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !widget->inherits("QComboBox")) {
            parts << shownText(child);
        }
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

} // namespace

Driver::Driver(std::unique_ptr<QWidget> window) : m_window(std::move(window)) {
    m_window->resize(900, 600);
    m_window->show();
    require(
        [this] {
            m_window->activateWindow();
            return m_window->isActiveWindow();
        },
        "the window did not become active");
}

void Driver::require(const std::function<bool()>& condition, const std::string& complaint) const {
    if (!eventually(condition)) {
        throw std::runtime_error("Waited in vain: " + complaint + ". The window shows:\n" +
                                 shownText(m_window.get()).left(3000).toStdString());
    }
}

QWidget* Driver::visible(const QString& name) const {
    const auto named = m_window->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

void Driver::click(const QString& name) {
    require([&] { return visible(name) != nullptr && visible(name)->isEnabled(); },
            "cannot click " + name.toStdString());
    auto* widget = visible(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void Driver::fill(const QString& name, std::string_view text) {
    require(
        [&] {
            return visible(name) != nullptr && visible(name)->isEnabled() &&
                   !visible(name)->property("readOnly").toBool();
        },
        "cannot fill " + name.toStdString());
    auto* field = visible(name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QInputMethodEvent typing;
    typing.setCommitString(toQString(text));
    QCoreApplication::sendEvent(field, &typing);
}

void Driver::press(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(find(name), key, modifiers);
}

void Driver::select(const QString& name, const QString& value) {
    auto* choices = find<Select>(name);
    require([&] { return choices->findData(value) >= 0; }, "no choice " + value.toStdString());
    choices->setValue(value);
    emit choices->activated(choices->currentIndex());
}

void Driver::choose(const QString& list, const QString& part) {
    awaitText(list, part.toStdString());
    auto* rows = find<QListWidget>(list);
    auto* item = rows->findItems(part, Qt::MatchContains | Qt::MatchCaseSensitive).front();
    rows->scrollToItem(item);
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualItemRect(item).center());
}

void Driver::chooseInMenu(const QString& button, const QString& text) {
    require(
        [&] {
            click(button);
            auto* menu = visible(button)->findChildren<QMenu*>().back();
            const auto actions = menu->actions();
            const auto found =
                std::ranges::find_if(actions, [&](QAction* action) { return action->text().startsWith(text); });
            menu->close();
            if (found != actions.end()) {
                (*found)->trigger();
            }
            return found != actions.end();
        },
        "no menu entry " + text.toStdString());
}

void Driver::chooseFile(const std::filesystem::path& path) {
    auto* chooser = find<QFileDialog>("fileChooser");
    auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
    name->setText(QString::fromStdString(path));
    QTest::keyClick(name, Qt::Key_Return);
    awaitGone("fileChooser");
    require(
        [this] {
            window().activateWindow();
            return window().isActiveWindow();
        },
        "the window did not become active again");
}

std::string Driver::text(const QString& name) const {
    const auto* widget = visible(name);
    return widget == nullptr ? "" : shownText(widget).toStdString();
}

void Driver::awaitText(const QString& name, std::string_view part) {
    require([&] { return text(name).contains(part); }, fmt::format("\"{}\" in {}", part, name.toStdString()));
}

QStringList Driver::flaws() const {
    QStringList found;
    for (auto* widget : m_window->findChildren<QWidget*>()) {
        const bool isControl = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                               !widget->parent()->inherits("QComboBox") &&
                               !widget->parent()->inherits("QWebEngineView");
        if (isControl && widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            found << widget->metaObject()->className() + (' ' + widget->objectName());
        }
    }
    if (const auto needed = m_window->layout()->minimumSize(); needed.width() > 900 || needed.height() > 600) {
        found << QString("needs %1 by %2").arg(needed.width()).arg(needed.height());
    }
    return found;
}

void Driver::awaitGone(const QString& name) {
    require([&] { return visible(name) == nullptr; }, name.toStdString() + " stays");
}

QVariant Driver::script(const QString& source) {
    const auto result = std::make_shared<std::optional<QVariant>>();
    find<QWebEngineView>("transcript")->page()->runJavaScript(source, [result](const QVariant& value) {
        *result = value;
    });
    // A script that is sent while the page loads may never be answered; whoever waits for a value asks again.
    return eventually([&] { return result->has_value(); }, 20000) ? **result : QVariant();
}

void Driver::awaitScript(const QString& condition) {
    if (!eventually([&] { return script("try { Boolean(" + condition + ") } catch { false }").toBool(); })) {
        throw std::runtime_error("Never true: " + condition.toStdString() +
                                 ". The page shows: " + pageText("body").substr(0, 3000));
    }
}

std::string Driver::pageText(const QString& selector) {
    return script(
               QString("[...document.querySelectorAll(`%1`)].map((each) => each.textContent).join('|')").arg(selector))
        .toString()
        .toStdString();
}

void Driver::awaitPageText(std::string_view part, const QString& selector) {
    if (!eventually([&] { return pageText(selector).contains(part); })) {
        throw std::runtime_error(
            fmt::format("\"{}\" never came. The page shows: {}", part, pageText("body").substr(0, 3000)));
    }
}

void Driver::clickInPage(const QString& selector) {
    awaitScript(QString("(it => !it.disabled && (it.click(), true))(document.querySelector(`%1`))").arg(selector));
}

void Driver::pointAndClick(const QString& selector) {
    const auto element = QString("document.querySelector(`%1`)").arg(selector);
    awaitScript(QString("(it => !it.disabled && (it.scrollIntoView({block: 'nearest'}), true))(%1)").arg(element));
    // Chromium takes input only for what it has drawn.
    script("window.drawn = false; requestAnimationFrame(() => requestAnimationFrame(() => (drawn = true)))");
    awaitScript("drawn");
    const auto middle =
        script(QString("(box => [box.x + box.width / 2, box.y + box.height / 2])(%1.getBoundingClientRect())")
                   .arg(element))
            .toList();
    QTest::mouseClick(find("transcript")->focusProxy(), Qt::LeftButton, {},
                      {middle.at(0).toInt(), middle.at(1).toInt()});
}

void installSkill(RunningService& service, const std::string& name) {
    putFile(service.scratch / name / "SKILL.md",
            fmt::format("---\nname: {0}\ndescription: About {0}\n---\nDo {0} well.\n", name));
    service.call(rpc::skillImport, {service.scratch / name});
}

QImage sampleImage() {
    QImage image(320, 200, QImage::Format_RGB32);
    image.fill(Qt::blue);
    return image;
}

TwoAgents::TwoAgents()
    : reviewer(service.call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "reviewer"})) {}

void TwoAgents::setEdge(const std::string& source, const std::string& target, EdgeSetting posture) {
    const auto end = [](const std::string& name) { return name == "user" ? name : "agent:" + name; };
    service.call(rpc::policySetEdge, {"demo", end(source), end(target), posture});
}

MailReceipt TwoAgents::mail(const std::string& text) {
    return service.call(rpc::mailSend, {"coder", "reviewer", text});
}

void TwoAgents::readySandbox() {
    service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
}

Desktop::Desktop(const std::filesystem::path& home, const QString& route)
    : Driver(std::make_unique<MainWindow>(home, route)) {}

void Desktop::open(const QString& route) {
    static_cast<MainWindow&>(window()).raiseAt(route);
}

void Desktop::send(std::string_view message) {
    fill("composer", message);
    require([this] { return find("send")->isEnabled(); }, "Send stays disabled");
    press("composer", Qt::Key_Return);
}

void Desktop::pickModel(const std::string& url) {
    click("enterAddress");
    select("preset", {});
    fill("address", url);
    click("listModels");
    find("modelList");
    click("next");
    awaitText("setupHeading", "project folder");
}

void Desktop::finishSetup(const std::filesystem::path& project) {
    fill("folder", project.string());
    click("next");
    click("oneAgent");
    fill("agentName", "mender");
    press("agentName", Qt::Key_Return);
    awaitText("setupHeading", "sandbox");
    click("next");
    click("byHand");
    click("next");
    awaitPageText("What should mender work on?", "#placeholder");
}

} // namespace bazilion::testing
