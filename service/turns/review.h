#pragma once

#include "service/turns/metered_model.h"

namespace bazilion {

/// The work of a review turn. The model reads the end of `transcript`, and has `propose_lesson` as its only tool.
/// Nothing of it enters the conversation.
Status reviewForLessons(Services& services, const Input& input, MeteredModel& model, std::span<const Entry> transcript,
                        std::stop_token stop);

} // namespace bazilion
