#include "service/tools/browser/browser_tools.h"

#include "core/text/base64.h"
#include "service/domain/inputs/turn_records.h"
#include "service/tools/browser/browsers.h"
#include "service/tools/tool_images.h"

namespace bazilion::browser_tools {
namespace {

constexpr std::string_view refHint = "From the last snapshot, such as e3";

struct Navigate {
    std::string url;

    static constexpr auto fields() { return std::tuple{field("url", &Navigate::url)}; }
};

struct Snapshot {
    std::optional<std::int64_t> offset;

    static constexpr auto fields() { return std::tuple{field("offset", &Snapshot::offset, "The first line")}; }
};

struct Hover {
    std::string ref;

    static constexpr auto fields() { return std::tuple{field("ref", &Hover::ref, refHint)}; }
};

struct Click {
    std::string ref;
    bool acceptDialog = false;

    static constexpr auto fields() {
        return std::tuple{field("ref", &Click::ref, refHint),
                          defaulted("accept_dialog", &Click::acceptDialog, "Say yes if the page asks to confirm")};
    }
};

struct TypeText {
    std::string ref;
    std::string text;
    bool submit = false;

    static constexpr auto fields() {
        return std::tuple{field("ref", &TypeText::ref, refHint), field("text", &TypeText::text),
                          defaulted("submit", &TypeText::submit, "Then press Enter")};
    }
};

struct FormField {
    std::string ref;
    std::string value;

    static constexpr auto fields() {
        return std::tuple{
            field("ref", &FormField::ref),
            field("value", &FormField::value, "Text, an option, or \"true\" or \"false\" for a checkbox")};
    }
};

struct FillForm {
    std::vector<FormField> entries;

    static constexpr auto fields() { return std::tuple{field("fields", &FillForm::entries)}; }
};

struct SelectOptions {
    std::string ref;
    std::vector<std::string> values;

    static constexpr auto fields() {
        return std::tuple{field("ref", &SelectOptions::ref, refHint), field("values", &SelectOptions::values)};
    }
};

struct PressKey {
    std::string key;

    static constexpr auto fields() { return std::tuple{field("key", &PressKey::key, "Such as Enter or Control+a")}; }
};

enum class TabOperation { List, New, Select, Close };
constexpr auto enumNames(TabOperation /*tag*/) {
    return spellings("list", "new", "select", "close");
}

struct Tabs {
    TabOperation op = TabOperation::List;
    std::optional<std::int64_t> index;
    std::optional<std::string> url;

    static constexpr auto fields() {
        return std::tuple{field("op", &Tabs::op), field("index", &Tabs::index, "From 0"), field("url", &Tabs::url)};
    }
};

struct Screenshot {
    bool fullPage = false;

    static constexpr auto fields() { return std::tuple{defaulted("full_page", &Screenshot::fullPage)}; }
};

Result<ToolOutcome> runInBrowser(std::string_view action, Json arguments, ToolContext& context) {
    if (const auto& url = stringAt(arguments, "url"); !url.empty() || action == "navigate") {
        arguments["url"] = TRY(parseWebAddress(url)).toEncoded().toStdString();
    }
    const auto reply = TRY(context.integrations.browsers->act(context.home, context.turn.input.agentId, action,
                                                              std::move(arguments), context.stop));
    ToolOutcome outcome{.text = stringAt(reply, "text")};
    if (const auto& image = stringAt(reply, "image"); !image.empty()) {
        outcome.images.push_back(TRY(imageForModel("The screenshot", fromBase64(image), context.stop)));
    }
    return outcome;
}

template <Record Arguments>
Tool browserTool(std::string_view action, std::string description) {
    const auto prepare = [action](const Json& json) -> Result<Invocation> {
        return Invocation{.run = std::bind_front(runInBrowser, action, toJson(TRY(fromJson<Arguments>(json))))};
    };
    return {{fmt::format("browser_{}", action), std::move(description), schemaOf<Arguments>()}, prepare};
}

} // namespace

std::vector<Tool> all() {
    return {
        browserTool<Navigate>("navigate",
                              "Open a page in your own browser, which stays signed in. This and each action "
                              "answer with a snapshot, whose [ref=e3] marks name the elements."),
        browserTool<Snapshot>("snapshot", "Read the page as it is now."),
        browserTool<Click>("click", "Click an element."),
        browserTool<TypeText>("type", "Replace the text of a field."),
        browserTool<FillForm>("fill_form", "Fill several fields."),
        browserTool<SelectOptions>("select", "Choose options in a drop-down."),
        browserTool<Hover>("hover", "Point at an element."),
        browserTool<PressKey>("press_key", "Press a key."),
        browserTool<Empty>("go_back", "Go back a page."),
        browserTool<Tabs>("tabs", "List, open, select or close tabs."),
        browserTool<Screenshot>("take_screenshot", "Take a picture of the page. The person sees it too."),
        browserTool<Empty>("console", "Read the latest console messages."),
        browserTool<Empty>("network", "List the latest requests."),
    };
}

} // namespace bazilion::browser_tools
