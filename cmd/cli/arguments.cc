#include "cli/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <functional>

#include "cli/files.h"
#include "cli/system.h"
#include "woad/json.h"
#include "woad/woad.h"

namespace woad::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  woad shader.wgsl -o shader.spv
  woad shader.wgsl --format glsl --entry-point fs_main --overrides exposure=1.5
  woad shader.spv -o shader.wgsl --sampler-mapping 0,1:0,17
  woad shader.wgsl --reflect
  woad shaders/*.wgsl --format spirv,hlsl --output-dir out -j 8
  woad --link sky.vert.spv sky.frag.spv --format hlsl-fxc --hlsl-shader-model 5.0 --output-dir out
  woad run kernel.wgsl --dispatch 4 --buffer data=data.json   (see woad run --help)

Exit status: 0 on success, 1 for a refused shader or an I/O error, 2 for a wrong command line.)";

constexpr const char* kRunExample = R"(Examples:
  woad run scan.wgsl --dispatch 8 --buffer input=numbers.bin --save output=sums.json
  woad run blur.wgsl --size 640,480 --texture image=in.png --sampler blend=linear --save 0=out.png

Exit status: 0 on success, 1 if the shader is refused or makes a mistake, 2 for a wrong command line.)";

std::string FormatHelp() {
  std::string help;
  for (const Target& target : AllTargets()) help.append(target.info.name).append(", ");
  return help + "or none";
}

bool IsColorTerminal() {
  const char* const no_color = std::getenv("NO_COLOR");
  return (no_color == nullptr || *no_color == '\0') && IsTerminal(stderr);
}

void ReadOptionsFile(const std::string& path, Settings& settings) {
  settings.options_file = path;
  const std::string text = ReadFile(path, Limits{}.input_bytes);
  const std::string error =
      IsUtf16(text) ? kSaveAsUtf8 : ParseOptions(text, settings.read, settings.write);
  if (!error.empty()) throw WrongUsage(path + ": " + error);
}

void SetGlslVersion(const std::string& name, GlslOptions& glsl) {
  const Choices<uint32_t> versions = {
      {"300es", 300}, {"310es", 310}, {"320es", 320}, {"330", 330}, {"400", 400}, {"410", 410},
      {"420", 420},   {"430", 430},   {"440", 440},   {"450", 450}, {"460", 460}, {"vulkan", 0}};
  glsl.version = Choose("--glsl-version", name, versions);
  glsl.vulkan = name == "vulkan";
  glsl.desktop = !name.ends_with("es");
}

template <typename Enum>
Choices<Enum> NamedChoices() {
  Choices<Enum> choices;
  for (const Enum value : NamedValues<Enum>()) choices.emplace_back(NameOf(value), value);
  return choices;
}

Choices<ShaderModel> ShaderModels() {
  Choices<ShaderModel> models = NamedChoices<ShaderModel>();
  std::ranges::sort(models, {}, [](const auto& choice) { return choice.first; });
  return models;
}

// Declares flags under the heading that --help shows them with. Flags take effect in the order of
// their declarations, and one that is not given changes nothing.
struct Flags {
  template <typename T>
  void Switch(const char* names, T& setting, const char* help, T value = true) {
    const auto set = [&setting, value] { setting = value; };
    app.add_flag_callback(names, set, help)->group(heading);
  }
  // `sink` is a variable, or a function of all the values.
  template <typename Sink>
  CLI::Option* Value(const char* names, const char* placeholder, Sink&& sink,
                     const std::string& help) {
    return app.add_option(names, sink, help)->type_name(placeholder)->group(heading)->take_last();
  }
  void List(const char* names, const char* placeholder, std::vector<std::string>& setting,
            const std::string& help) {
    const auto set = [&setting](const CLI::results_t& values) {
      setting = values;
      return true;
    };
    Value(names, placeholder, CLI::callback_t(set), help)->take_all();
  }
  // An empty value is ignored.
  CLI::Option* Parsed(const char* names, const char* placeholder, const std::string& help,
                      const std::function<void(const std::string&)>& parse) {
    const auto parse_each = [parse](const CLI::results_t& values) {
      for (const std::string& value : values) {
        if (!value.empty()) parse(value);
      }
      return true;
    };
    return Value(names, placeholder, CLI::callback_t(parse_each), help);
  }
  template <typename T, typename Choice>
  void OneOf(const char* name, const char* placeholder, T& setting, const std::string& help,
             const Choices<Choice>& choices) {
    Parsed(name, placeholder, help,
           [=, &setting](auto& value) { setting = Choose(name, value, choices); });
  }
  // Ends the help with "a, b (default), c".
  template <typename Enum>
  void Enumerator(const char* name, const char* placeholder, Enum& setting, std::string help = {}) {
    const Choices<Enum> choices = NamedChoices<Enum>();
    for (const auto& [word, value] : choices) {
      help.append(value == choices.front().second ? "" : ", ").append(word);
      if (value == setting) help += " (default)";
    }
    OneOf(name, placeholder, setting, help, choices);
  }

  CLI::App& app;
  const char* heading;
};

// clang-format off
void DeclareInputFormat(Flags& flags, Settings& s) {
  flags.OneOf("--input-format", "FORMAT", s.input_format, "wgsl, wesl, glsl, spirv or spvasm (default: by extension)",
              Choices<InputFormat>{{"wgsl", InputFormat::kWgsl}, {"wesl", InputFormat::kWesl}, {"spirv", InputFormat::kSpirv},
                                   {"glsl", InputFormat::kGlsl}, {"spvasm", InputFormat::kSpirvAssembly}, {"ir", InputFormat::kIr}});
}

void DeclareSources(CLI::App& app, Settings& s) {
  Flags flags{app, "Sources"};
  flags.OneOf("--wgsl-dialect", "DIALECT", s.read.wgsl_dialect, "standard (default), or wgpu for what wgpu adds",
              Choices<WgslDialect>{{"standard", WgslDialect::kStandard}, {"wgpu", WgslDialect::kWgpu}});
  flags.Parsed("-D,--define", "NAME[=VALUE]", "Set a WESL condition or a GLSL macro, by default to true", [&](auto& text) {
    s.read.definitions.push_back(ParseDefinition(text));
  })->take_all();
  flags.List("-I,--include-dir", "DIR", s.include_folders, "Where GLSL's #include looks");
  flags.Value("--root", "DIR", s.root, "Where package:: is (default: from wesl.toml, or the input's folder)");
  flags.Parsed("--package", "NAME=DIR", "Where another package is", [&](auto& text) {
    const auto [name, folder] = ParsePackage(text);
    s.packages[name] = folder;
  })->take_all();
}

void DeclareOverrides(Flags& flags, std::vector<OverrideValue>& overrides) {
  flags.Parsed("--overrides", "KEY=VALUE,...", "Values of overrides, by name or id", [&](auto& list) {
    for (const std::string& item : SplitList(list, ',')) overrides.push_back(ParseOverride(item));
  })->take_all();
}

void DeclareDiagnostics(Flags& flags, Settings& s) {
  flags.OneOf("--diagnostics-format", "FORMAT", s.json_diagnostics, "plain (default) or json",
              Choices<bool>{{"plain", false}, {"json", true}});
  flags.Switch("--color", s.color, "Colour diagnostics even where there is no terminal");
  flags.Switch("--no-color", s.color, "Never colour diagnostics", false);
}

void DeclareTranslation(CLI::App& app, Settings& s) {
  WriteOptions& write = s.write;
  app.add_option("INPUT", s.inputs, "Shaders to read; - is standard input")->type_name("");

  Flags io{app, "Input and output"};
  DeclareInputFormat(io, s);
  io.List("-f,--format", "FORMAT", s.format_lists, FormatHelp());
  io.Value("-o,--output-name", "FILE", s.output_name, "Where to write (default: standard output)");
  io.Value("--output-dir", "DIR", s.output_dir, "Write every input in every format here");
  io.Value("-j,--jobs", "N", s.jobs, "Inputs to translate at once; 0 is one a core");
  io.Value("--embed", "NAME", s.embed, "Write a C header that holds the output as array NAME");
  io.Switch("--reflect", s.reflect, "Describe the shader's interface in JSON");
  io.Value("--host-header", "FILE", s.host_header, "Write buffer types and constants for C and C++");
  io.Value("--depfile", "FILE", s.depfile, "List the files that were read, for Make and Ninja");
  io.Value("--depfile-target", "NAME", s.depfile_target, "What depends on them (default: the outputs)");
  io.Parsed("--variant", "NAME:DEF,...", "Translate once more, with these definitions", [&](auto& text) {
    s.variants.push_back(ParseVariant(text));
  })->take_all();

  Flags all{app, "Translation"};
  // First, so that the other flags take precedence.
  all.Parsed("--options", "FILE", "Options in JSON; flags take precedence", [&](auto& path) { ReadOptionsFile(path, s); });
  all.Parsed("--entry-point,--ep", "NAME", "Only this entry point (also -ep)", [&](auto& name) { write.entry_point = name; });
  all.Enumerator("--stage", "STAGE", write.stage, "Only entry points of this stage: ");
  DeclareOverrides(all, write.overrides);
  all.Parsed("--sampler-mapping", "G,B:G,B", "Where a combined image-sampler's sampler goes", [&](auto& list) {
    for (const std::string& item : SplitList(list, ' ')) s.read.sampler_mapping.push_back(ParseSamplerMapping(item));
  })->take_all();
  all.Parsed("--immediate-buffer", "G,B", "Make immediate data a uniform buffer there", [&](auto& point) {
    write.pipeline.immediate_buffer = ParseImmediateBuffer(point);
  });
  all.Switch("--rename-all", write.rename_all, "Replace all names but those of entry points");
  all.Parsed("--rename-entry-point", "NAME", "A new name for the entry point", [&](auto& name) { write.rename_entry_point = name; });
  all.Switch("-g,--debug-info", write.debug_info, "Record source lines in the output");
  all.Switch("--disable-robustness", write.bounds_checks, "Leave out bounds checks", {false, false, false, false});
  all.Switch("--disable-workgroup-init", write.zero_workgroup_memory, "Leave workgroup memory unzeroed", false);
  all.Switch("--allow-unchecked-memory", write.allow_unchecked_memory, "Accept accesses that cannot be kept in bounds");

  DeclareSources(app, s);

  Flags link{app, "Linking"};
  link.Switch("--link", s.link, "Make the vertex and fragment stages of the inputs agree");
  link.Value("--vertex-entry-point", "NAME", s.vertex_entry_point, "The vertex stage, if there are several");
  link.Value("--fragment-entry-point", "NAME", s.fragment_entry_point, "The fragment stage, if there are several");

  Flags target{app, "Targets"};
  target.Enumerator("--spirv-version", "VERSION", write.spirv.version);
  target.Switch("--spirv-keep-overrides", write.spirv.keep_overrides, "Overrides become specialization constants");
  target.Parsed("--glsl-version", "VERSION", "300es, 310es (default), 320es, 330, 400 to 460, or vulkan", [&](auto& name) {
    SetGlslVersion(name, write.glsl);
  });
  target.Switch("--glsl-desktop", write.glsl.desktop, "GLSL 4.60 rather than GLSL ES 3.10");
  target.Switch("--glsl-keep-coordinates", write.glsl.convert_coordinates, "Neither flip y nor remap depth", false);
  target.Switch("--glsl-keep-y", write.glsl.flip_y, "Do not flip y", false);
  target.Switch("--glsl-keep-depth", write.glsl.remap_depth, "Do not map depth from 0..1 to -1..1", false);
  target.Switch("--glsl-first-vertex", write.glsl.first_vertex, "The host takes flat inputs from the first vertex");
  target.Switch("--glsl-pack-bindings", write.glsl.pack_bindings, "Number each class of binding from zero");
  target.OneOf("--hlsl-shader-model", "MODEL", write.hlsl.shader_model, "6.0 (default) to 6.8; for FXC, 5.0 or 5.1 (default)", ShaderModels());
  target.Enumerator("--hlsl-version", "YEAR", write.hlsl.version);
  target.Switch("--hlsl-pack-bindings", write.hlsl.pack_bindings, "Number each class of register from zero");
  target.Switch("--hlsl-pair-samplers", write.hlsl.pair_samplers, "A combined image-sampler is tN and sN");
  target.Enumerator("--msl-version", "VERSION", write.msl.version);
  target.Parsed("--msl-argument-buffers", "GROUP,...", "Bind each of these groups as one buffer", [&](auto& list) {
    for (const std::string& group : SplitList(list, ',')) write.msl.argument_buffers.push_back(ParseArgumentBuffer(group));
  })->take_all();
  target.Parsed("--workarounds", "NAME,...", "Avoid these faults of drivers", [&](auto& list) {
    for (const std::string& name : SplitList(list, ',')) {
      write.workarounds.push_back(Choose("--workarounds", name, NamedChoices<Workaround>()));
    }
  })->take_all();
  target.Switch("--minify", write.wgsl.minify, "The smallest WGSL with the same interface");
  target.Switch("--allow-non-uniform-derivatives", write.wgsl.allow_non_uniform_derivatives, "WGSL output turns off derivative_uniformity");
  target.Parsed("--texel-format", "[G,B=]FORMAT", "WGSL's format for a storage image that has none", [&](auto& list) {
    for (const std::string& item : SplitList(list, ' ')) write.wgsl.texel_formats.push_back(ParseTexelFormat(item));
  })->take_all();
  target.Parsed("--binding-array-size", "G,B=N", "WGSL's length for an unsized descriptor array", [&](auto& list) {
    for (const std::string& item : SplitList(list, ' ')) write.wgsl.binding_array_sizes.push_back(ParseBindingArraySize(item));
  })->take_all();

  Flags check{app, "Checking"};
  check.Switch("--validate", s.validate, "Have the target's own validator check the output");
  check.Value("--dxc", "PATH", s.dxc, "The DXC that validates hlsl");
  check.Value("--fxc", "PATH", s.fxc, "The FXC that validates hlsl-fxc");
  check.Switch("--parse-only", s.parse_only, "Stop after parsing");
  check.Switch("--dump-ir", write.dump_ir, "Print the IR after each pass on standard error");
  DeclareDiagnostics(check, s);
}

void DeclareRun(CLI::App& app, Settings& s, std::vector<uint32_t>& dispatch) {
  app.add_option("SHADER", s.inputs, "The compute or fragment shader to run")->type_name("")->expected(1)->required();

  Flags run{app, "Running"};
  run.Value("--entry-point,--ep", "NAME", s.run.entry_point, "Needed if there are several");
  run.Value("--dispatch", "X,Y,Z", dispatch, "Workgroups to run (default: 1)")
      ->delimiter(',')->expected(1, 3)->allow_extra_args(false);
  run.Value("--size", "W,H", s.run.size, "Run a fragment shader for each pixel of a rectangle")
      ->delimiter(',')->allow_extra_args(false)->check(CLI::Range(1U, UINT32_MAX).description(""))->excludes("--dispatch");
  run.List("--buffer,--texture", "NAME=FILE", s.buffers, "A resource's contents: JSON, a PNG picture, or a buffer's raw bytes");
  run.List("--sampler", "NAME=MODES", s.samplers, "A sampler, such as linear,repeat or nearest,compare=less");
  run.List("--save", "NAME=FILE", s.saves, "Where a result goes (default: all, as JSON, to standard output)");
  DeclareOverrides(run, s.run.overrides);
  run.Value("--subgroup-size", "N", s.run.subgroup_size, "A power of two from 4 to 128 (default: 32)");
  run.Value("--step-limit", "N", s.run.step_limit, "The most work that one workgroup may do (default: 50000000)");
  run.Value("--memory-limit", "BYTES", s.run.memory_limit, "The most memory that the shader may ask for (default: 512MiB)")
      ->transform(CLI::AsSizeValue(false).description(""));
  s.jobs = 0;
  run.Value("-j,--jobs", "N", s.jobs, "Threads to use (default: 0, which is one a core)");
  run.Switch("--ignore-races", s.run.find_races, "Do not look for data races", false);
  DeclareInputFormat(run, s);
  DeclareDiagnostics(run, s);
  DeclareSources(app, s);
}
// clang-format on

}  // namespace

bool ParseArguments(int argc, char** argv, Settings& settings) {
  const bool is_run = settings.is_run = argc > 1 && std::string_view(argv[1]) == "run";
  settings.color = IsColorTerminal();
  CLI::App app(
      is_run ? "Runs a shader on the CPU, and reports its races and stray accesses."
             : "Translates WGSL, GLSL and SPIR-V shaders to SPIR-V, GLSL, HLSL, MSL and WGSL.",
      is_run ? "woad run" : "woad");
  app.footer(is_run ? kRunExample : kExamples);
  app.get_formatter()->column_width(36);
  app.set_version_flag("--version", "woad " + std::string(Version()));
  std::vector<uint32_t> dispatch;
  if (is_run) {
    DeclareRun(app, settings, dispatch);
  } else {
    DeclareTranslation(app, settings);
  }

  std::vector<std::string> words(argv + (is_run ? 2 : 1), argv + argc);
  for (std::string& word : words) {
    if (word == "--") break;
    // CLI11 has no long flag with one dash.
    if (word == "-ep" || word.starts_with("-ep=")) word.insert(0, 1, '-');
  }
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::Success& done) {
    app.exit(done);
    return false;
  } catch (const CLI::ParseError& error) {
    throw WrongUsage(error.what());
  }
  std::copy(dispatch.begin(), dispatch.end(), settings.run.dispatch.begin());
  if (!is_run) ResolveTargets(settings);
  return true;
}

}  // namespace woad::cli
