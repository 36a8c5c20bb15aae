#pragma once

#include "cuda/reduction/Request.h"
#include "cuda/support/Settings.h"

namespace ww::app {

/// A request under the names of the options of `run`. A kernel of the user's is there as "code"
/// and "file", and listed elements as "numbers". What only this machine's user may decide is left
/// out: the backend, --force-gpu and the folder for includes.
Settings settingsOf(const Request& request);

/// Reads no file, whoever wrote the settings, and marks their kernel as untrusted. Throws an Error
/// that names the setting at fault.
Request requestOf(const Settings& settings, Request defaults);

} // namespace ww::app
