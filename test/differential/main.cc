// woad-differential: runs generated programs through every pipeline, and reduces those that fail.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include "differential/pipelines.h"
#include "differential/worker.h"
#include "generator/generate.h"
#include "generator/loops/generate.h"
#include "generator/numbers.h"
#include "generator/reduce.h"
#include "ir/capability_uses.h"
#include "support/text.h"

namespace woad::differential {
namespace {

struct Settings {
  uint64_t first = 0;
  uint64_t count = 1;
  std::vector<std::string> pipelines;
  std::string program_file;
  std::string validator;
  unsigned timeout = 120;
  fuzz::Style style;
  bool loops = false;
  std::vector<std::string> numbers;
  bool reduce = false;
  bool show = false;
  bool cases = false;
};

std::string ProgramFor(uint64_t seed, const Settings& settings) {
  if (!settings.program_file.empty()) return test::FileContents(settings.program_file);
  if (settings.loops) return fuzz::GenerateLoopProgram(seed, {.for_drivers = true}).source;
  fuzz::Choices choices(seed);
  if (settings.numbers.empty()) return GenerateProgram(choices, settings.style);
  return GenerateNumberProgram(choices, ir::CapabilitySet::Where([&](Capability capability) {
                                 return std::ranges::count(settings.numbers,
                                                           InfoOf(capability).spelling) != 0;
                               }));
}

std::string KindOf(const std::string& disagreement) {
  return disagreement.substr(0, disagreement.find(':'));
}

// Whether the validator, given the case on its standard input, succeeds.
bool ValidatorAccepts(const std::string& validator, const std::string& line) {
  FILE* const pipe = popen(validator.c_str(), "w");
  return pipe != nullptr && std::fputs(line.c_str(), pipe) >= 0 && pclose(pipe) == 0;
}

bool CheckSeed(uint64_t seed, const Settings& settings, Worker& worker) {
  const std::string id = absl::StrCat("seed/", seed);
  const std::string program = ProgramFor(seed, settings);
  const fuzz::Oracle oracle(program, seed);
  if (settings.show) absl::PrintF("%s", program);
  if (!oracle.problem().empty()) {
    absl::PrintF("FAIL %s has no reference result: %s\n", id, oracle.problem());
    return false;
  }
  if (settings.cases) absl::PrintF("%s", CaseLine(id, program, oracle));
  if (settings.show || settings.cases) return true;

  bool agreed = true;
  const auto check = [&](std::string_view name, const auto& disagreement_of) {
    const std::string disagreement = disagreement_of(program, oracle);
    if (disagreement.empty()) return;
    agreed = false;
    absl::PrintF("FAIL %s via %s: %s\n", id, name, disagreement.substr(0, 600));
    if (!settings.reduce) return;
    const auto still_fails = [&](const std::string& smaller) {
      const fuzz::Oracle of_smaller(smaller, seed);
      return of_smaller.problem().empty() &&
             KindOf(disagreement_of(smaller, of_smaller)) == KindOf(disagreement);
    };
    absl::PrintF("%s", fuzz::Reduce(program, still_fails));
  };
  if (!settings.validator.empty()) {
    check("the validator", [&](const std::string& text, const fuzz::Oracle& of_text) {
      return std::string(
          ValidatorAccepts(settings.validator, CaseLine(id, text, of_text)) ? "" : "it fails");
    });
    return agreed;
  }
  const ir::CapabilitySet needed = MayNeed(oracle.module().contents());
  for (const Pipeline& pipeline : Pipelines()) {
    if (!(needed & pipeline.lacks).empty()) continue;
    if (settings.pipelines.empty() || std::ranges::count(settings.pipelines, pipeline.name) != 0) {
      check(pipeline.name, [&](const std::string& text, const fuzz::Oracle&) {
        return worker.Check(pipeline, text, seed);
      });
    }
  }
  return agreed;
}

}  // namespace
}  // namespace woad::differential

int main(int argc, char** argv) {
  woad::differential::Settings settings;
  std::vector<std::string> names;
  for (const woad::differential::Pipeline& pipeline : woad::differential::Pipelines())
    names.emplace_back(pipeline.name);
  CLI::App app("Compares generated programs' results with the interpreter's.", "woad-differential");
  app.add_option("--first", settings.first, "The first seed");
  app.add_option("--count", settings.count, "How many seeds");
  app.add_option("--via", settings.pipelines, "Only these pipelines")
      ->delimiter(',')
      ->check(CLI::IsMember(names));
  app.add_option("--program", settings.program_file,
                 "Use this program, and the seed only for its inputs")
      ->check(CLI::ExistingFile);
  app.add_option("--validator", settings.validator,
                 "Instead of the pipelines, run this command with each case on its input");
  app.add_option("--timeout", settings.timeout, "Seconds for one program on one pipeline");
  app.add_flag("--within-fxc", settings.style.within_fxc,
               "Make programs whose HLSL for DXC means the same to FXC");
  app.add_flag("--reduce", settings.reduce, "Reduce and print each program that disagrees");
  app.add_flag("--loops", settings.loops, "Make small programs that are dense in loops and indices")
      ->excludes("--within-fxc");
  app.add_option("--numbers", settings.numbers,
                 "Make programs in IR text, with some of these scalars")
      ->delimiter(',')
      ->check(CLI::IsMember({"int8", "int16", "int64", "float64"}))
      ->excludes("--loops", "--within-fxc");
  app.add_flag("--show", settings.show, "Only print the programs");
  app.add_flag("--cases", settings.cases, "Only print the programs as execution cases");
  CLI11_PARSE(app, argc, argv);

  woad::differential::Worker worker(settings.timeout);
  uint64_t failed = 0;
  for (uint64_t seed = settings.first; seed < settings.first + settings.count; ++seed) {
    if (!woad::differential::CheckSeed(seed, settings, worker)) ++failed;
    std::fflush(stdout);
  }
  absl::FPrintF(stderr, "%d passed, %d failed\n", settings.count - failed, failed);
  return failed == 0 ? 0 : 1;
}
