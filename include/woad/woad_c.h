/* The C API, for C99 and for other languages to bind.
 *
 * Objects never change, so any threads may share them. What an object returns lasts until it is
 * freed, and each `_free` function accepts NULL. A function that returns a new object returns NULL
 * if it fails. If memory runs out it returns NULL with no messages, and has freed what it took.
 *
 * `options` is NULL or JSON, as for `woad --options`. Unless `messages` is NULL, `*messages`
 * receives the diagnostics, on success too, and the caller frees them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "woad/export.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct WoadModule WoadModule;
typedef struct WoadTranslation WoadTranslation;
typedef struct WoadMessages WoadMessages;

typedef enum WoadFormat {
  WOAD_FORMAT_SPIRV = 0,
  WOAD_FORMAT_GLSL = 1,
  WOAD_FORMAT_HLSL = 2,
  WOAD_FORMAT_HLSL_FXC = 3,
  WOAD_FORMAT_WGSL = 4,
  WOAD_FORMAT_MSL = 5,
  WOAD_FORMAT_FORCE_32_BITS = 0x7FFFFFFF
} WoadFormat;

typedef enum WoadSeverity {
  WOAD_SEVERITY_ERROR = 0,
  WOAD_SEVERITY_WARNING = 1,
  WOAD_SEVERITY_INFO = 2,
  WOAD_SEVERITY_FORCE_32_BITS = 0x7FFFFFFF
} WoadSeverity;

/* As woad::Diagnostic. Its notes are in the text and the JSON. */
typedef struct WoadMessage {
  WoadSeverity severity;
  const char* message;
  uint32_t line;
  uint32_t column;
  uint32_t offset;
  uint32_t length;
  /* Empty unless it is about a file other than the input. */
  const char* file;
} WoadMessage;

WOAD_API const char* woad_version(void);

/* `format` is WGSL or SPIR-V, and `size` is in bytes. `name`, which may be NULL, labels messages.
 */
WOAD_API WoadModule* woad_read(WoadFormat format, const char* name, const void* source, size_t size,
                               const char* options, WoadMessages** messages);
/* Gives the WESL module at `path`, such as "package::lights::spot", and returns 1, or returns 0 if
 * there is none. `*name` labels messages. What it gives must last until it is next called, or
 * `woad_read_wesl` returns. */
typedef int (*WoadLoadModule)(void* user, const char* path, const char** name, const char** text,
                              size_t* size);
/* As woad::ReadWesl. `path` is the shader's own, or NULL for "package::main". */
WOAD_API WoadModule* woad_read_wesl(const char* name, const char* path, const char* source,
                                    size_t size, WoadLoadModule load, void* user,
                                    const char* options, WoadMessages** messages);
WOAD_API void woad_module_free(WoadModule* module);

/* As woad::Link. Each array has the vertex stage, then the fragment stage. `entry_points` and its
 * elements may be NULL. Returns 1 and two new modules in `linked`, or 0 and two NULLs. */
WOAD_API int woad_link(const WoadModule* const stages[2], const char* const entry_points[2],
                       WoadModule* linked[2], WoadMessages* messages[2]);

/* With no `entry_point` here or in the options, writes them all. */
WOAD_API WoadTranslation* woad_write(const WoadModule* module, WoadFormat format,
                                     const char* entry_point, const char* options,
                                     WoadMessages** messages);
/* One for SPIR-V and WGSL, and one for each entry point for GLSL, HLSL and MSL. */
WOAD_API size_t woad_translation_count(const WoadTranslation* translation);
/* SPIR-V words, or text with a zero after it. `*size`, unless `size` is NULL, is in bytes. Returns
 * NULL past the last output. */
WOAD_API const void* woad_translation_code(const WoadTranslation* translation, size_t index,
                                           size_t* size);
/* What the code calls its first entry point, or NULL if there is none. */
WOAD_API const char* woad_translation_entry_point(const WoadTranslation* translation, size_t index);
WOAD_API void woad_translation_free(WoadTranslation* translation);

/* The JSON of `woad --reflect`. `translation` may be NULL. */
WOAD_API char* woad_reflect(const WoadModule* module, const WoadTranslation* translation);
WOAD_API void woad_string_free(char* string);

/* These take NULL as having no messages. */
WOAD_API size_t woad_messages_count(const WoadMessages* messages);
/* NULL past the last. */
WOAD_API const WoadMessage* woad_messages_get(const WoadMessages* messages, size_t index);
WOAD_API const char* woad_messages_text(const WoadMessages* messages);
WOAD_API const char* woad_messages_json(const WoadMessages* messages);
WOAD_API void woad_messages_free(WoadMessages* messages);

#ifdef __cplusplus
}
#endif
