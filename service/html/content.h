#pragma once

#include <gumbo.h>

#include <functional>
#include <span>
#include <string>

// Which parts of a parsed page are its content.
namespace bazilion::html {

/// Walks leave out what is nested deeper, as browsers flatten it.
inline constexpr int maxDepth = 512;

/// `GUMBO_TAG_LAST` for a node that is no element.
GumboTag tagOf(const GumboNode& node);
std::span<const GumboNode* const> childrenOf(const GumboNode& node);
/// Null when it is absent.
const char* attributeOf(const GumboNode& node, const char* name);
bool isText(const GumboNode& node);

/// All the text under a node, as it stands.
std::string textUnder(const GumboNode& node, int depth = 0);
/// Visits the elements in document order. Those under one for which `visit` returns false are passed over.
void forEachElement(const GumboNode& node, const std::function<bool(const GumboNode&)>& visit, int depth = 0);

/// Scripts, styles and what the page hides.
bool isInvisible(const GumboNode& node);
/// Navigation, banners and the like.
bool isFurniture(const GumboNode& node);
/// The page's `main`, or its one `article`, or else the whole. Never null.
const GumboNode* mainContentOf(const GumboNode& root);

} // namespace bazilion::html
