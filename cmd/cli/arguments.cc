#include "cli/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>

#include "cli/settings.h"
#include "woad/render.h"
#include "woad/woad.h"

namespace woad::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  woad shader.wgsl -o shader.spv
  woad shader.wgsl --format glsl --entry-point fs_main --overrides exposure=1.5
  woad shader.spv -o shader.wgsl --sampler-mapping 0,1:0,17
  woad shader.wgsl --reflect
  woad shaders/*.wgsl --format spirv,hlsl --output-dir out -j 8
  woad run kernel.wgsl --dispatch 4 --buffer data=data.json   (see woad run --help)

Exit status: 0 on success, 1 for a refused shader or an I/O error, 2 for a wrong command line.)";

constexpr const char* kRunExample = R"(Example:
  woad run blur.wgsl --dispatch 8,8 --buffer input=image.bin --save output=blurred.json

Exit status: 0 on success, 1 if the shader is refused or makes a mistake, 2 for a wrong command line.)";

std::string FormatHelp() {
  std::string help;
  for (const Target& target : AllTargets()) help.append(target.info.name).append(", ");
  return help + "or none";
}

// As "a, b (default), c".
template <typename Enum>
std::string ChoiceHelp(Enum by_default) {
  std::string help;
  for (const Enum value : NamedValues<Enum>()) {
    help.append(help.empty() ? "" : ", ").append(NameOf(value));
    if (value == by_default) help += " (default)";
  }
  return help;
}

// Declares flags under the heading that --help shows them with.
struct Flags {
  void Switch(const char* names, bool& value, const char* help) {
    app.add_flag(names, value, help)->group(heading);
  }
  template <typename T>
  CLI::Option* Value(const char* names, const char* placeholder, T& value,
                     const std::string& help) {
    return app.add_option(names, value, help)->type_name(placeholder)->group(heading)->take_last();
  }
  void List(const char* names, const char* placeholder, std::vector<std::string>& values,
            const std::string& help) {
    const auto add = [&values](const CLI::results_t& results) {
      values = results;
      return true;
    };
    app.add_option(names, add, help)->type_name(placeholder)->group(heading)->take_all();
  }

  CLI::App& app;
  const char* heading;
};

// clang-format off
void Declare(CLI::App& app, Arguments& a) {
  app.add_option("INPUT", a.inputs, "Shaders to read; - is standard input")->type_name("");

  Flags io{app, "Input and output"};
  io.Value("--input-format", "FORMAT", a.input_format, "wgsl, spirv or spvasm (default: by extension)");
  io.List("-f,--format", "FORMAT", a.formats, FormatHelp());
  io.Value("-o,--output-name", "FILE", a.output_name, "Where to write (default: standard output)");
  io.Value("--output-dir", "DIR", a.output_dir, "Write every input in every format here");
  io.Value("-j,--jobs", "N", a.jobs, "Inputs to translate at once; 0 is one a core");
  io.Value("--embed", "NAME", a.embed, "Write a C header that holds the output as array NAME");
  io.Switch("--reflect", a.reflect, "Describe the shader's interface in JSON");

  Flags all{app, "Translation"};
  all.Value("--entry-point,--ep", "NAME", a.entry_point, "Only this entry point (also -ep)");
  all.Value("--stage", "STAGE", a.stage, "Only entry points of this stage: " + ChoiceHelp(Stage::kNone));
  all.List("--overrides", "KEY=VALUE,...", a.overrides, "Values of overrides, by name or id");
  all.Value("--options", "FILE", a.options_file, "Options in JSON; flags take precedence");
  all.List("--sampler-mapping", "G,B:G,B", a.sampler_mapping, "Where a combined image-sampler's sampler goes");
  all.Value("--immediate-buffer", "G,B", a.immediate_buffer, "Make immediate data a uniform buffer there");
  all.Switch("--rename-all", a.rename_all, "Replace all names but those of entry points");
  all.Switch("-g,--debug-info", a.debug_info, "Record source lines in the output");
  all.Switch("--disable-robustness", a.disable_robustness, "Leave out bounds checks");
  all.Switch("--disable-workgroup-init", a.disable_workgroup_init, "Leave workgroup memory unzeroed");

  Flags target{app, "Targets"};
  target.Value("--spirv-version", "VERSION", a.spirv_version, ChoiceHelp(SpirvOptions{}.version));
  target.Switch("--spirv-keep-overrides", a.keep_overrides, "Overrides become specialization constants");
  target.Switch("--glsl-desktop", a.glsl_desktop, "GLSL 4.60 rather than GLSL ES 3.10");
  target.Switch("--glsl-keep-coordinates", a.glsl_keep_coordinates, "Neither flip y nor remap depth");
  target.Switch("--glsl-first-vertex", a.glsl_first_vertex, "The host takes flat inputs from the first vertex");
  target.Switch("--glsl-pack-bindings", a.glsl_pack_bindings, "Number each class of binding from zero");
  target.Value("--hlsl-shader-model", "MODEL", a.shader_model, ChoiceHelp(HlslOptions{}.shader_model));
  target.Switch("--minify", a.minify, "The smallest WGSL with the same interface");
  target.Switch("--allow-non-uniform-derivatives", a.allow_non_uniform_derivatives, "WGSL output turns off derivative_uniformity");

  Flags check{app, "Checking"};
  check.Switch("--validate", a.validate, "Have the target's own validator check the output");
  check.Value("--dxc", "PATH", a.dxc, "The DXC that validates hlsl");
  check.Value("--fxc", "PATH", a.fxc, "The FXC that validates hlsl-fxc");
  check.Switch("--parse-only", a.parse_only, "Stop after parsing");
  check.Switch("--dump-ir", a.dump_ir, "Print the IR after each pass on standard error");
  check.Value("--diagnostics-format", "FORMAT", a.diagnostics_format, "plain (default) or json");
  check.Switch("--color", a.color, "Colour diagnostics even where there is no terminal");
  check.Switch("--no-color", a.no_color, "Never colour diagnostics");
}

void DeclareRun(CLI::App& app, Arguments& a) {
  app.add_option("SHADER", a.inputs, "The compute shader to run")->type_name("")->expected(1)->required();

  Flags run{app, "Running"};
  run.Value("--entry-point,--ep", "NAME", a.entry_point, "Needed if there are several");
  run.Value("--dispatch", "X,Y,Z", a.dispatch, "Workgroups to run (default: 1)")
      ->delimiter(',')->expected(1, 3)->allow_extra_args(false);
  run.List("--buffer,--texture", "NAME=FILE", a.buffers, "A resource's contents: JSON if FILE is .json, else raw bytes");
  run.List("--save", "NAME=FILE", a.saves, "Where a result goes (default: all, as JSON, to standard output)");
  run.List("--overrides", "KEY=VALUE,...", a.overrides, "Values of overrides, by name or id");
  run.Value("--subgroup-size", "N", a.subgroup_size, "A power of two from 4 to 128 (default: 32)");
  run.Value("--step-limit", "N", a.step_limit, "The most work that one workgroup may do (default: 50000000)");
  run.Value("--memory-limit", "BYTES", a.memory_limit, "The most memory that the shader may ask for (default: 512MiB)")
      ->transform(CLI::AsSizeValue(false).description(""));
  run.Switch("--ignore-races", a.ignore_races, "Do not look for data races");
  run.Value("--input-format", "FORMAT", a.input_format, "wgsl, spirv or spvasm (default: by extension)");
  run.Value("--diagnostics-format", "FORMAT", a.diagnostics_format, "plain (default) or json");
  run.Switch("--color", a.color, "Colour diagnostics even where there is no terminal");
  run.Switch("--no-color", a.no_color, "Never colour diagnostics");
}
// clang-format on

}  // namespace

std::optional<int> ParseArguments(int argc, char** argv, Arguments& arguments) {
  arguments.run = argc > 1 && std::string_view(argv[1]) == "run";
  CLI::App app(arguments.run
                   ? "Runs a compute shader on the CPU, and reports its races and stray accesses."
                   : "Translates WGSL and SPIR-V shaders to SPIR-V, GLSL, HLSL and WGSL.",
               arguments.run ? "woad run" : "woad");
  app.footer(arguments.run ? kRunExample : kExamples);
  app.get_formatter()->column_width(36);
  app.set_version_flag("--version", "woad " + std::string(Version()));

  std::vector<std::string> words(argv + (arguments.run ? 2 : 1), argv + argc);
  for (std::string& word : words) {
    if (word == "--") break;
    // CLI11 has no long flag with one dash.
    if (word == "-ep" || word.starts_with("-ep=")) word.insert(0, 1, '-');
  }
  (arguments.run ? DeclareRun : Declare)(app, arguments);
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
    return std::nullopt;
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& error) {
    return UsageError(error.what());
  }
}

int UsageError(const std::string& message) {
  std::fprintf(stderr, "woad: error: %s (see woad --help)\n", Printable(message).c_str());
  return kExitUsage;
}

}  // namespace woad::cli
