#pragma once

namespace CLI {
class App;
}

namespace sluice::cli {

/// Translates what CLI11 says itself: the headings of --help, and its complaints. Call it once all commands are added.
void translateParser(CLI::App& app);

} // namespace sluice::cli
