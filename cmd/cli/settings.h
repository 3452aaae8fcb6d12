#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/flag_values.h"
#include "cli/source_files.h"
#include "woad/formats.h"
#include "woad/run.h"

namespace woad::cli {

enum class InputFormat : uint8_t { kWgsl, kWesl, kGlsl, kSpirv, kSpirvAssembly, kIr };

// An output format: one of the library's, or SPIR-V assembly.
struct Target {
  Format format;
  FormatInfo info;

  bool is_binary() const { return info.code == FormatInfo::Code::kWords; }
  bool is_assembly() const { return format == Format::kSpirv && !is_binary(); }
  bool has_file_per_entry_point() const { return info.unit == FormatInfo::Unit::kEntryPoint; }
};

std::vector<Target> AllTargets();

// The value of `write.format` unless the options file sets it.
constexpr auto kUnsetFormat = static_cast<Format>(UINT8_MAX);

// What the command line asks for.
struct Settings {
  std::vector<std::string> inputs;
  std::optional<InputFormat> input_format;
  // The value of each --format.
  std::vector<std::string> format_lists;
  // Empty for --format none.
  std::vector<Target> targets;
  std::string output_name;
  std::string output_dir;
  std::string embed;
  bool reflect = false;
  // The inputs are the stages of one pipeline.
  bool link = false;
  std::string vertex_entry_point;
  std::string fragment_entry_point;
  unsigned jobs = 1;

  std::string depfile;
  std::string depfile_target;
  std::string host_header;

  // Where WESL's modules are.
  std::string root;
  std::map<std::string, std::string> packages;
  // Where GLSL's includes are.
  std::vector<std::string> include_folders;
  std::vector<Variant> variants;
  // In the settings of one variant: its name. Its definitions are then in `read`.
  std::string variant;
  std::shared_ptr<SourceFiles> files = std::make_shared<SourceFiles>();

  std::string options_file;
  ReadOptions read;
  WriteOptions write = {.format = kUnsetFormat};

  bool validate = false;
  std::string dxc;
  std::string fxc;
  bool parse_only = false;
  bool json_diagnostics = false;
  bool color = false;

  // `woad run`.
  bool is_run = false;
  RunOptions run;
  std::vector<std::string> buffers;
  std::vector<std::string> samplers;
  std::vector<std::string> saves;

  bool is_batch() const { return !output_dir.empty(); }
  // Whether each input takes only the overrides that it has.
  bool shares_overrides() const { return inputs.size() > 1 || variants.size() > 1; }
  bool writes_to_standard_output() const {
    return !is_batch() && (output_name.empty() || output_name == "-");
  }
};

// Sets `targets` from the flags and file names, and checks that each output has somewhere to go.
// Throws WrongUsage.
void ResolveTargets(Settings& settings);

// The settings of each variant, or if there is none, `settings` itself.
std::vector<Settings> ExpandVariants(const Settings& settings);

// With its dot.
std::string LowerCaseExtension(const std::string& path);

}  // namespace woad::cli
