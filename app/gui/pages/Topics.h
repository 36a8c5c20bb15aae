#pragma once

namespace ww::app {

class PageController;
class Session;

// Each has a file of its own, which pairs the page's scenes with their solvers.
PageController* makeChaptersTopic(Session& session);
PageController* makeThreadsTopic(Session& session);
PageController* makeHardwareTopic(Session& session);
PageController* makeStreamsTopic(Session& session);
PageController* makeMemoryTopic(Session& session);

} // namespace ww::app
