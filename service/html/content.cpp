#include "service/html/content.h"

#include "core/text/strings.h"

#include <algorithm>

namespace bazilion::html {
namespace {

bool hasRole(const GumboNode& node, std::initializer_list<std::string_view> roles) {
    const auto* role = attributeOf(node, "role");
    return role != nullptr && std::ranges::count(roles, asciiLower(role)) > 0;
}

bool isInsideContent(const GumboNode& node) {
    for (const auto* above = node.parent; above != nullptr; above = above->parent) {
        if (const auto tag = tagOf(*above);
            tag == GUMBO_TAG_MAIN || tag == GUMBO_TAG_ARTICLE || tag == GUMBO_TAG_SECTION) {
            return true;
        }
    }
    return false;
}

} // namespace

GumboTag tagOf(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT ? node.v.element.tag : GUMBO_TAG_LAST;
}

std::span<const GumboNode* const> childrenOf(const GumboNode& node) {
    if (node.type != GUMBO_NODE_ELEMENT) {
        return {};
    }
    return {reinterpret_cast<const GumboNode* const*>(node.v.element.children.data), node.v.element.children.length};
}

const char* attributeOf(const GumboNode& node, const char* name) {
    const auto* found =
        node.type == GUMBO_NODE_ELEMENT ? gumbo_get_attribute(&node.v.element.attributes, name) : nullptr;
    return found != nullptr ? found->value : nullptr;
}

bool isText(const GumboNode& node) {
    return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA;
}

std::string textUnder(const GumboNode& node, int depth) {
    if (isText(node)) {
        return node.v.text.text;
    }
    std::string text = tagOf(node) == GUMBO_TAG_BR ? "\n" : "";
    for (const auto* child : childrenOf(node)) {
        text += depth < maxDepth && !isInvisible(*child) ? textUnder(*child, depth + 1) : "";
    }
    return text;
}

void forEachElement(const GumboNode& node, const std::function<bool(const GumboNode&)>& visit, int depth) {
    if (node.type == GUMBO_NODE_ELEMENT && depth < maxDepth && visit(node)) {
        for (const auto* child : childrenOf(node)) {
            forEachElement(*child, visit, depth + 1);
        }
    }
}

bool isInvisible(const GumboNode& node) {
    constexpr std::array unseen{GUMBO_TAG_HEAD,   GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE,   GUMBO_TAG_SVG,
                                GUMBO_TAG_IFRAME, GUMBO_TAG_SELECT, GUMBO_TAG_TEXTAREA};
    const auto* style = attributeOf(node, "style");
    const auto* ariaHidden = attributeOf(node, "aria-hidden");
    return std::ranges::count(unseen, tagOf(node)) > 0 || attributeOf(node, "hidden") != nullptr ||
           (ariaHidden != nullptr && asciiLower(ariaHidden) == "true") ||
           (style != nullptr && replaceAll(asciiLower(style), " ", "").contains("display:none"));
}

bool isFurniture(const GumboNode& node) {
    const auto tag = tagOf(node);
    const bool framesPage = tag == GUMBO_TAG_HEADER || tag == GUMBO_TAG_FOOTER || tag == GUMBO_TAG_ASIDE;
    return tag == GUMBO_TAG_NAV || (framesPage && !isInsideContent(node)) ||
           hasRole(node, {"navigation", "banner", "contentinfo", "complementary", "search", "dialog"});
}

const GumboNode* mainContentOf(const GumboNode& root) {
    std::vector<const GumboNode*> mains;
    std::vector<const GumboNode*> articles;
    forEachElement(root, [&](const GumboNode& node) {
        const bool isMain = tagOf(node) == GUMBO_TAG_MAIN || hasRole(node, {"main"});
        if (isInvisible(node) || isFurniture(node)) {
            return false;
        }
        if (isMain || tagOf(node) == GUMBO_TAG_ARTICLE) {
            (isMain ? mains : articles).push_back(&node);
            return false;
        }
        return true;
    });
    if (mains.size() == 1 && !trimmed(textUnder(*mains.front())).empty()) {
        return mains.front();
    }
    // A lone article may be a teaser beside the real content.
    if (articles.size() == 1 && 3 * textUnder(*articles.front()).size() > textUnder(root).size()) {
        return articles.front();
    }
    return &root;
}

} // namespace bazilion::html
