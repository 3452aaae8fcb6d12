// hlsl-stand-in: takes the arguments that `woad --validate` gives DXC and FXC.
#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>
#include <sstream>

#include "hlsl_stand_in/compile.h"

int main(int argc, char** argv) {
  std::string profile;
  std::string entry_point;
  CLI::App app("Checks HLSL with glslang, in place of DXC or FXC.", "hlsl-stand-in");
  app.add_option("-T", profile, "The profile, of which only the stage counts")->required();
  app.add_option("-E", entry_point, "The entry point")->required();
  app.allow_extras();
  CLI11_PARSE(app, argc, argv);

  std::stringstream text;
  text << std::ifstream(argv[argc - 1]).rdbuf();
  const woad::Stage stage = profile.starts_with("vs")   ? woad::Stage::kVertex
                            : profile.starts_with("ps") ? woad::Stage::kFragment
                                                        : woad::Stage::kCompute;
  try {
    woad::test::CompileHlsl(text.str(), stage, entry_point);
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return 0;
}
