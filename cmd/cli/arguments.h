#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace woad::cli {

constexpr int kExitRefused = 1;
constexpr int kExitUsage = 2;

// The command line as it was typed. ResolveSettings gives it meaning.
struct Arguments {
  std::vector<std::string> inputs;
  std::string input_format;
  std::vector<std::string> formats;
  std::string output_name;
  std::string output_dir;
  std::string embed;
  bool reflect = false;
  unsigned jobs = 1;

  std::string entry_point;
  std::string stage;
  std::vector<std::string> overrides;
  std::string options_file;
  std::vector<std::string> sampler_mapping;
  std::string immediate_buffer;
  bool rename_all = false;
  bool debug_info = false;
  bool disable_robustness = false;
  bool disable_workgroup_init = false;

  std::string spirv_version;
  bool keep_overrides = false;
  bool glsl_desktop = false;
  bool glsl_keep_coordinates = false;
  bool glsl_first_vertex = false;
  bool glsl_pack_bindings = false;
  std::string shader_model;
  bool minify = false;
  bool allow_non_uniform_derivatives = false;

  bool validate = false;
  std::string dxc;
  std::string fxc;
  bool parse_only = false;
  bool dump_ir = false;
  std::string diagnostics_format;
  bool color = false;
  bool no_color = false;

  // `woad run`.
  bool run = false;
  std::vector<uint32_t> dispatch;
  std::vector<std::string> buffers;
  std::vector<std::string> saves;
  std::optional<uint32_t> subgroup_size;
  std::optional<uint64_t> step_limit;
  std::optional<uint64_t> memory_limit;
  bool ignore_races = false;
};

// Returns an exit code if the run ends here: after --help, --version or a mistake.
std::optional<int> ParseArguments(int argc, char** argv, Arguments& arguments);

// Prints the message, and returns kExitUsage.
int UsageError(const std::string& message);

}  // namespace woad::cli
