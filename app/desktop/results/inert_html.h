#pragma once

#include <string>

class QWidget;

namespace bazilion {

/// Draws an Agent's HTML with its own styles. It runs no script, loads nothing from the network or from files, stores
/// nothing, and follows no link or form.
QWidget* makeInertHtmlView(const std::string& html);

} // namespace bazilion
