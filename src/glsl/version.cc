#include "glsl/version.h"

#include "base/concat.h"

namespace woad::glsl {

namespace {

std::string Dotted(const Version& version) {
  return Concat(version.is_es ? "ES " : "", version.number / 100, '.', version.number / 10 % 10);
}

}  // namespace

std::string CheckVersionOptions(const GlslOptions& options) {
  if (options.version == 0) return {};
  const Version* version = FindVersion(options.version);
  if (version == nullptr) {
    return Concat("there is no GLSL version ", options.version,
                  " to write; choose 300, 310 or 320 for ES, or 330, or one of 400 to 460");
  }
  if (options.vulkan && options.version != kVulkan.number) {
    return Concat("GLSL for Vulkan has version ", kVulkan.number, ", but the options ask for ",
                  options.version);
  }
  if (options.desktop && version->is_es) {
    return Concat("the options ask both for desktop GLSL and for ", LanguageName(*version));
  }
  return {};
}

std::string LanguageName(const Version& version) { return Concat("GLSL ", Dotted(version), '0'); }

std::string ApiName(const Version& version) { return Concat("OpenGL ", Dotted(version)); }

std::string FlagFor(const Version& version) {
  return Concat("--glsl-version ", version.number, version.is_es ? "es" : "");
}

std::string SuggestVersion(const Version& version, std::string_view what,
                           std::string_view construct,
                           const std::function<bool(const Version&)>& has) {
  const std::string lack = Concat(" has no ", what, ", which ", construct, " needs; use ");
  if (const Version* newer = OldestLike(version, has)) {
    return Concat(LanguageName(version), lack, FlagFor(*newer));
  }
  if (has(kDesktop460)) return Concat("GLSL ES", lack, "desktop GLSL (--glsl-desktop)");
  return Concat("GLSL for OpenGL", lack, "--glsl-version vulkan");
}

}  // namespace woad::glsl
