#pragma once

#include <memory>
#include <string>
#include <vector>

// The setting "numbers", to and from text. Millions of them take seconds either way, so a list's
// text is remembered for as long as the list lives: a worker that asks first spares the GUI thread.

namespace ww::app {

using NumberList = std::shared_ptr<const std::vector<double>>;

std::shared_ptr<const std::string> textOfList(const NumberList& list);
/// Throws an Error that quotes the word at fault.
NumberList listOfText(const std::string& text);

} // namespace ww::app
