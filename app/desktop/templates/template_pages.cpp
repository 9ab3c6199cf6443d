#include "app/desktop/templates/template_pages.h"

#include "app/desktop/agents/mind_form.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/templates/defaults_form.h"
#include "app/desktop/widgets/list_section.h"
#include "core/base/ids.h"

namespace bazilion {

TemplatesPage::TemplatesPage(Session& session) : TemplatesTab(session, "agents") {
    auto* form = useForm();
    auto* section = new ListSection(session, "templateList", tr("Agent templates"),
                                    tr("A model and a persona that new Agents start from."),
                                    {tr("New template"), "/templates/agents/+"}, tr("There is no Agent template yet."));
    form->add(section);
    section->follow(&Directory::profilesChanged, [this] { return rowsOf(directory().profiles()); });
    auto* builtIn = new ListSection(session, "builtInList", tr("Built in"),
                                    tr("The members of the built-in Team Templates. You can edit them, and undo that."),
                                    {}, tr("There is no built-in template."));
    builtIn->setContentsMargins(0, 16, 0, 0);
    form->add(builtIn);
    builtIn->follow(&Directory::profilesChanged, [this] { return rowsOf(directory().builtInProfiles()); });
}

std::vector<Row> TemplatesPage::rowsOf(const std::vector<Profile>& profiles) {
    std::vector<Row> rows;
    rows.reserve(profiles.size());
    for (const auto& profile : profiles) {
        rows.push_back({.key = "/templates/agents/" + toQString(profile.id),
                        .icon = "layout-template",
                        .title = shownName(profile),
                        .note = toQString(profile.model),
                        .status = toQString(profile.id),
                        .strong = true});
    }
    return rows;
}

TemplatePage::TemplatePage(Session& session, std::string id)
    : Page(session), m_id(std::move(id)), m_name(makeLineEdit("name", tr("Code reviewer"))),
      m_mind(new MindForm(directory())), m_defaults(new DefaultsForm(session)) {
    const bool isNew = m_id.empty();
    setTitle(isNew ? tr("New Agent template") : toQString(directory().profile(m_id)->name),
             {tr("Templates"), "/templates/agents"});
    auto* form = useForm();
    auto* submit = makeButton("save", isNew ? tr("Create template") : tr("Save"), "primary");
    form->addField(tr("Name"), m_name,
                   isNew ? tr("SOUL.md and IDENTITY.md get a default if you leave them empty.")
                         : tr("Agents that were made from this template do not follow its changes."));
    form->add(m_mind);
    m_defaults->setContentsMargins(0, 16, 0, 0);
    form->add(m_defaults);
    form->submitWith(submit);
    connect(submit, &QPushButton::clicked, this, isNew ? &TemplatePage::create : &TemplatePage::edit);
    if (isNew) {
        m_mind->showValues(directory().models().value(0).toStdString(), Reasoning::Off, {});
        setFooter({submit, nullptr});
        setFocusProxy(m_name);
        return;
    }
    m_mind->setEnabled(false);
    m_defaults->setEnabled(false);
    const bool builtIn = directory().profile(m_id)->builtIn;
    if (builtIn) {
        setSubtitle(tr("Built in"));
        m_mind->setModelHint(tr("That of the default template"));
    }
    m_discard = makeButton("remove", builtIn ? tr("Undo all edits") : tr("Delete template"), "danger");
    setFooter({submit, nullptr, m_discard});
    m_discard->setHidden(builtIn);
    connect(m_discard, &QPushButton::clicked, this, &TemplatePage::confirmRemoval);
    connect(&directory(), &Directory::profilesChanged, this, &TemplatePage::load);
}

void TemplatePage::showEvent(QShowEvent* /*event*/) {
    load();
}

void TemplatePage::load() {
    if (!isVisible() || directory().profile(m_id) == nullptr) {
        return;
    }
    session().connection.call(rpc::profileGet, {m_id}, this, [this](const Result<Profile>& reply) {
        if (reply) {
            showProfile(*reply);
        } else if (session().connection.isOpen()) {
            notice()->say(Tone::Danger, messageOf(reply.error()));
        }
    });
    // This list has a built-in template only once that has been edited.
    session().connection.call(rpc::profileList, {}, this, [this](const Result<Items<Profile>>& reply) {
        if (reply) {
            m_discard->setVisible(std::ranges::find(reply->items, m_id, &Profile::id) != reply->items.end());
        }
    });
}

void TemplatePage::showProfile(const Profile& profile) {
    setTitle(shownName(profile), {tr("Templates"), "/templates/agents"});
    showStored(m_name, profile.name);
    m_mind->showValues(profile.model, profile.reasoning, profile.persona.value_or(Persona()));
    m_defaults->showValues(profile.communication, profile.skills);
    m_mind->setEnabled(true);
    m_defaults->setEnabled(true);
}

void TemplatePage::create() {
    const auto name = unlessBlank(m_name->text());
    if (!name) {
        notice()->say(Tone::Danger, tr("Give the template a name."));
        return;
    }
    save(rpc::profileCreate,
         {.id = slugFrom(m_name->text().toStdString(), "template-" + newUuid().substr(0, 8)),
          .model = m_mind->model(),
          .name = name,
          .reasoning = m_mind->reasoning(),
          .persona = m_mind->editedPersona(),
          .communication = m_defaults->communication(),
          .skills = m_defaults->skills()},
         [this](const Profile&) { session().finishAt("/templates/agents", this); });
}

void TemplatePage::edit() {
    EditProfileParams params{.id = m_id, .name = editedValue(m_name)};
    m_mind->addChanges(params);
    m_defaults->addChanges(params);
    save(rpc::profileEdit, params, [this](const Profile&) {
        showSaved();
        load();
    });
}

void TemplatePage::confirmRemoval() {
    const bool builtIn = directory().profile(m_id)->builtIn;
    notice()->confirm(
        builtIn ? tr("Return this template to how it came? Agents that were made from it stay as they are.")
                : tr("Delete this template and its files? Agents that were made from it stay."),
        builtIn ? tr("Undo") : tr("Delete"), [this] {
            save(rpc::profileDelete, {m_id}, [this](const Empty&) { session().finishAt("/templates/agents", this); });
        });
}

} // namespace bazilion
