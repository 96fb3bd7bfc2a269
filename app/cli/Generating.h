#pragma once

namespace CLI {
class App;
}

namespace sluice::cli {

/// Adds the hidden option `--generate FORM`, which prints the manual page or a shell's completion, and ends.
void addGenerateOption(CLI::App& app);

} // namespace sluice::cli
