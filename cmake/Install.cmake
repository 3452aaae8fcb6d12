include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/woad)

install(TARGETS woad_library EXPORT woadTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET woad_shared)
  install(TARGETS woad_shared EXPORT woadTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()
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
  install(FILES cmd/completions/woad.bash RENAME woad
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES cmd/completions/woad.zsh RENAME _woad
          DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES cmd/completions/woad.fish
          DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

install(EXPORT woadTargets NAMESPACE woad:: DESTINATION ${package_dir})
install(EXPORT woadToolsTargets NAMESPACE woad:: DESTINATION ${package_dir})
get_property(woad_formats GLOBAL PROPERTY WOAD_FORMATS)
configure_package_config_file(cmake/woadConfig.cmake.in woadConfig.cmake
                              INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(woadConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/AddShaders.cmake cmake/TranslateShader.cmake
              ${PROJECT_BINARY_DIR}/woadConfig.cmake
              ${PROJECT_BINARY_DIR}/woadConfigVersion.cmake DESTINATION ${package_dir})

# The pkg-config files work wherever they are unpacked, and name the C++ runtime for C programs.
file(RELATIVE_PATH pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
set(pc_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM pc_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} "")
list(TRANSFORM pc_runtime PREPEND -l)
list(JOIN pc_runtime " " pc_runtime)
function(woad_install_pc_file pc_name pc_library)
  configure_file(cmake/woad.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
if(TARGET woad_shared)
  woad_install_pc_file(woad-shared woad)
endif()
if(TARGET woad_shared AND NOT BUILD_SHARED_LIBS)
  # -lwoad would find the shared library, so the archive has a second name.
  file(CREATE_LINK libwoad.a ${PROJECT_BINARY_DIR}/libwoad-static.a SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/libwoad-static.a TYPE LIB)
  woad_install_pc_file(woad woad-static)
else()
  woad_install_pc_file(woad woad)
endif()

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
