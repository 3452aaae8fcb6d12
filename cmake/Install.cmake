include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/woad)

install(TARGETS woad_library EXPORT woadTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS woad_tools EXPORT woadToolsTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/woad TYPE INCLUDE)
install(FILES LICENSE CHANGELOG.md TYPE DOC)
install(DIRECTORY docs/ TYPE DOC FILES_MATCHING PATTERN *.md)
if(WOAD_BUILD_COMMAND)
  set_target_properties(woad PROPERTIES EXPORT_NAME command)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(woad PROPERTIES INSTALL_RPATH
                          "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_libraries}")
  endif()
  install(TARGETS woad EXPORT woadTargets)
  install(FILES docs/woad.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

install(EXPORT woadTargets NAMESPACE woad:: DESTINATION ${package_dir})
install(EXPORT woadToolsTargets NAMESPACE woad:: DESTINATION ${package_dir})
configure_package_config_file(cmake/woadConfig.cmake.in woadConfig.cmake
                              INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(woadConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/AddShaders.cmake ${PROJECT_BINARY_DIR}/woadConfig.cmake
              ${PROJECT_BINARY_DIR}/woadConfigVersion.cmake DESTINATION ${package_dir})

# The pkg-config file works wherever it is unpacked, and names the C++ runtime for C programs.
file(RELATIVE_PATH pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
set(pc_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM pc_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} "")
list(TRANSFORM pc_runtime PREPEND -l)
list(JOIN pc_runtime " " pc_runtime)
configure_file(cmake/woad.pc.in woad.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/woad.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_CONTACT "The woad project")
  set(CPACK_PACKAGE_VENDOR "The woad project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A command and a library, with C++ and C interfaces.")
  include(CPack)
endif()
