#pragma once

#include "core/protocol/doctor.h"
#include "service/turns/services.h"

namespace bazilion {

/// General health, and apart from it whether a command really runs in the sandbox. It calls no model.
Result<DoctorReport> runDoctor(Services& services, const DoctorParams& params, std::stop_token stop);

} // namespace bazilion
