/* Translates a shader to GLSL through the C API. */
#include <stdio.h>
#include <string.h>
#include <woad/woad_c.h>

static const char kShader[] =
    "override brightness = 1.0;\n"
    "@fragment fn shade(@location(0) color: vec3f) -> @location(0) vec4f {\n"
    "  return vec4f(color * brightness, 1);\n"
    "}\n";
static const char kOptions[] = "{\"overrides\": {\"brightness\": 0.25}}";

static void report(WoadMessages* messages) {
  fputs(woad_messages_text(messages), stderr);
  woad_messages_free(messages);
}

int main(void) {
  WoadMessages* messages = NULL;
  WoadModule* module =
      woad_read(WOAD_FORMAT_WGSL, "shade.wgsl", kShader, strlen(kShader), NULL, &messages);
  report(messages);
  if (module == NULL) return 1;

  WoadTranslation* glsl = woad_write(module, WOAD_FORMAT_GLSL, "shade", kOptions, &messages);
  report(messages);
  woad_module_free(module);
  if (glsl == NULL) return 1;

  fputs((const char*)woad_translation_code(glsl, 0, NULL), stdout);
  woad_translation_free(glsl);
  return 0;
}
