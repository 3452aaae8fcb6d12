#pragma once

#include <glslang/Public/ShaderLang.h>

#include <optional>

#include "woad/shader.h"

namespace woad::tools {

constexpr std::optional<EShLanguage> LanguageOf(Stage stage) {
  // clang-format off
  switch (stage) {
    case Stage::kNone:           break;
    case Stage::kVertex:         return EShLangVertex;
    case Stage::kFragment:       return EShLangFragment;
    case Stage::kCompute:        return EShLangCompute;
    case Stage::kTessControl:    return EShLangTessControl;
    case Stage::kTessEvaluation: return EShLangTessEvaluation;
    case Stage::kGeometry:       return EShLangGeometry;
    case Stage::kTask:           return EShLangTask;
    case Stage::kMesh:           return EShLangMesh;
    case Stage::kRayGeneration:  return EShLangRayGen;
    case Stage::kIntersection:   return EShLangIntersect;
    case Stage::kAnyHit:         return EShLangAnyHit;
    case Stage::kClosestHit:     return EShLangClosestHit;
    case Stage::kMiss:           return EShLangMiss;
    case Stage::kCallable:       return EShLangCallable;
  }
  // clang-format on
  return std::nullopt;
}

}  // namespace woad::tools
