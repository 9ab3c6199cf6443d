#include "app/desktop/theme/theme.h"

#include "app/desktop/theme/system_scheme.h"

#include <QApplication>
#include <QFile>
#include <QJsonDocument>
#include <QPalette>

namespace bazilion {
namespace {

Theme* installedTheme = nullptr;

QPalette themePalette() {
    QPalette palette(Theme::color("surfaceRaised"), Theme::color("surface"));
    for (const auto& [role, token] :
         std::initializer_list<std::pair<QPalette::ColorRole, const char*>>{{QPalette::WindowText, "text"},
                                                                            {QPalette::Text, "text"},
                                                                            {QPalette::ButtonText, "text"},
                                                                            {QPalette::Base, "surface"},
                                                                            {QPalette::AlternateBase, "surfaceSunken"},
                                                                            {QPalette::PlaceholderText, "textMuted"},
                                                                            {QPalette::Highlight, "accentFill"},
                                                                            {QPalette::HighlightedText, "textOnAccent"},
                                                                            {QPalette::Link, "accent"}}) {
        palette.setColor(role, Theme::color(token));
    }
    palette.setColor(QPalette::Disabled, QPalette::Text, Theme::color("textMuted"));
    return palette;
}

} // namespace

QByteArray resourceBytes(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

Theme::Theme(QObject* owner)
    : QObject(owner), m_tokens(QJsonDocument::fromJson(resourceBytes(":/theme/tokens.json")).object()),
      m_system(new SystemScheme(this)) {
    connect(m_system, &SystemScheme::changed, this, &Theme::apply);
}

void Theme::install(QObject* owner) {
    installedTheme = new Theme(owner);
    QApplication::setStyle("Fusion");
    QApplication::setFont(uiFont());
    installedTheme->apply();
}

Theme& Theme::current() {
    return *installedTheme;
}

QColor Theme::color(const QString& role) {
    return {current().m_variables.value(role)};
}

int Theme::pixels(const QString& name) {
    return current().m_tokens.value("pixels")[name].toInt();
}

QFont Theme::uiFont(const QString& size, QFont::Weight weight) {
    QFont font(current().m_tokens.value("font")["ui"].toString());
    font.setPixelSize(pixels(size));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont Theme::codeFont() {
    auto font = uiFont("codeSize");
    font.setFamilies({current().m_tokens.value("font")["mono"].toString()});
    font.setStyleHint(QFont::Monospace);
    // Without shaping there are no ligatures, which would hide what a path or a command really holds.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void Theme::setAppearance(Appearance appearance) {
    m_appearance = appearance;
    emit appearanceChosen();
    apply();
}

void Theme::apply() {
    const bool dark = m_appearance == Appearance::System ? m_system->isDark() : m_appearance == Appearance::Dark;
    const QString scheme = dark ? "dark" : "light";
    if (m_variables.value("scheme") == scheme) {
        return;
    }
    m_variables["scheme"] = scheme;
    const auto take = [this](const QJsonValue& group, const QString& form) {
        const auto tokens = group.toObject();
        for (const auto& name : tokens.keys()) {
            m_variables[name] = form.arg(tokens[name].toVariant().toString());
        }
    };
    take(m_tokens.value("color")[scheme], "%1");
    take(m_tokens.value("font"), "\"%1\"");
    take(m_tokens.value("pixels"), "%1px");

    auto sheet = QString::fromUtf8(resourceBytes(":/theme/widgets.qss"));
    for (const auto& [name, value] : m_variables.asKeyValueRange()) {
        sheet.replace("var(--" + name + ')', value);
    }
    QApplication::setPalette(themePalette());
    qApp->setStyleSheet(sheet);
    emit changed();
}

} // namespace bazilion
