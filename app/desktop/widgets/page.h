#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

struct Link {
    QString label;
    QString route;
};

/// A screen of the content area: a header with a trail, actions and tabs, and a body.
class Page : public QWidget {
    Q_OBJECT

public:
    /// For the window's title.
    QString title() const { return m_title->text(); }
    /// For a page with a list: selects the item that a route ends in.
    virtual void showItem(const QString& /*key*/) {}

protected:
    explicit Page(Session& session);

    bool focusNextPrevChild(bool next) override;

    Session& session() const { return m_session; }
    Directory& directory() const { return m_session.directory; }

    void setTitle(const QString& title, const Link& parent = {});
    void setSubtitle(const QString& text);
    void setTabs(const std::vector<Link>& tabs, int current);
    void setTabs(const std::vector<Link>& tabs, const QString& currentRoute);
    void addToHeader(QWidget* widget);
    /// Stays at the end of the header, after whatever is added later.
    void pinToHeader(QWidget* widget);
    /// For a page that draws its own.
    void hideHeader();
    /// Puts a notice across the page, under the header.
    void addBanner(Notice* banner);
    void setBody(QWidget* body);
    /// Makes the body a scrolling form.
    Form* useForm();
    /// Puts the page's notice and its buttons under that form, where they are always in view.
    void setFooter(std::initializer_list<QWidget*> buttons);
    Notice* notice() const { return m_notice; }

    /// `Notice::request` on the page's own notice.
    template <class Params, class Reply>
    void save(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params,
              std::type_identity_t<std::function<void(const Reply&)>> done) {
        m_notice->request(m_session.connection, method, params, tr("Saving…"), std::move(done));
    }
    /// Says so, and lets the fields follow the stored values again.
    void showSaved();

private:
    Session& m_session;
    QPushButton* m_parent;
    QLabel* m_slash;
    ElidedLabel* m_title;
    ElidedLabel* m_subtitle;
    QHBoxLayout* m_bar;
    QHBoxLayout* m_tabs;
    QWidget* m_bodyWidget = nullptr;
    QVBoxLayout* m_footer = nullptr;
    Notice* m_notice;
    QVBoxLayout* m_banners;
    int m_pinned = 0;
    QString m_parentRoute;
    QString m_tabsShown;
};

} // namespace bazilion
