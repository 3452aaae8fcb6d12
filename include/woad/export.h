/* Marks what a shared build of the library exports. For C and C++. */
#pragma once

#if defined(_WIN32) && defined(WOAD_BUILDING_SHARED)
#define WOAD_API __declspec(dllexport)
#elif defined(__GNUC__)
#define WOAD_API __attribute__((visibility("default")))
#else
#define WOAD_API
#endif
