#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "woad/formats.h"

namespace woad::cli {

enum class InputFormat : uint8_t { kWgsl, kSpirv, kSpirvAssembly, kIr };

// A format of the library's, or SPIR-V disassembled.
struct Target {
  Format format;
  FormatInfo info;

  bool is_binary() const { return info.code == FormatInfo::Code::kWords; }
  bool is_assembly() const { return format == Format::kSpirv && !is_binary(); }
  bool has_file_per_entry_point() const { return info.unit == FormatInfo::Unit::kEntryPoint; }
};

std::vector<Target> AllTargets();

// What the arguments ask for, checked and converted.
struct Settings {
  const Arguments& arguments;
  std::optional<InputFormat> input_format;
  // Empty for --format none.
  std::vector<Target> targets;
  ReadOptions read;
  WriteOptions write;
  bool json_diagnostics = false;
  bool color = false;

  bool is_batch() const { return !arguments.output_dir.empty(); }
  // Whether each input takes only the overrides that it has.
  bool shares_overrides() const { return arguments.inputs.size() > 1; }
  bool writes_to_standard_output() const {
    return !is_batch() && (arguments.output_name.empty() || arguments.output_name == "-");
  }
};

struct WrongUsage : std::runtime_error {
  using runtime_error::runtime_error;
};

// Throws WrongUsage, or FileError for the options file.
Settings ResolveSettings(const Arguments& arguments);

// With its dot.
std::string LowerCaseExtension(const std::string& path);

}  // namespace woad::cli
