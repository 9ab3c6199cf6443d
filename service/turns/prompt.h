#pragma once

#include "core/protocol/commands.h"
#include "core/protocol/queue.h"
#include "service/domain/mail/contacts.h"
#include "service/domain/skills/skill_library.h"
#include "service/domain/teams/project.h"

namespace bazilion {

/// What the store has to say for a prompt. The files are read when it is built.
struct PromptFacts {
    Agent agent;
    Project project;
    std::optional<std::string> userMd;
    std::vector<std::string> lessons;
    std::optional<std::string> undone;
    mail::AddressBook addressBook;
    std::vector<AttachedSkill> skills;
    InputSource source = InputSource::Chat;
};

/// The system prompt of one turn, with the parts that change least first, so that providers' caches hit.
Result<std::string> buildPrompt(const Home& home, const PromptFacts& facts, SandboxKind sandbox, Timestamp now);

} // namespace bazilion
