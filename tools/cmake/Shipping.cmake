# What `cmake --install` puts beside the programs, and the packages that `cpack` makes.

set(packaging "${PROJECT_SOURCE_DIR}/tools/packaging")
install(FILES "${packaging}/acdream.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${packaging}/acdream.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES README.md LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")

# These are compiled into the programs, so their notices must go with them.
foreach(package fonts-averia-serif-gwf libimgui-dev libstb-dev libglm-dev nlohmann-json3-dev
        libtomlplusplus-dev)
    install(FILES "/usr/share/doc/${package}/copyright" OPTIONAL
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" RENAME "${package}.txt")
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A small, fast client for Asheron's Call")
set(CPACK_PACKAGE_CONTACT "The acdream project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # SDL loads it at run time.
include(CPack)
