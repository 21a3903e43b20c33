#include "acdream/app/options.hpp"

namespace acdream::app {

std::string help_text() {
    return R"(Usage: acdream [FLAGS]

With no flags it opens on the title screen. With no host, an embedded server hosts the demo
world, or the files in --dat-dir.

  -h HOST[:PORT]         The server to log in to
  -p PORT                Its port (9000)
  -a ACCOUNT[:PASSWORD]  The account
  -v PASSWORD            Its password
  -rodat X               Accepted from launchers; DAT files are always opened read-only
  --client-version TEXT  What to tell a server that wants another than 1802
  --reconnect            After a lost link, keep trying to go back in
  --dat-dir DIR          The folder of DAT files; with a host, the usual places are searched
  --character NAME       Enter the world as NAME
  --create               Create NAME with default choices if it is missing
  --choose WHAT=VALUE    Create it otherwise, such as heritage=Aluvian, strength=80 or run=trained
  --list-characters      Print the account's characters, and exit
  --delete-character NAME, --restore-character NAME
  --import FILE          Add Servers.xml, ThwargLauncher's list, UserPreferences.ini or a .keymap
                         to the settings, and exit
  --doctor               Check OpenGL, the DAT files, the server's name and ports and the login
  --at LOCATION          Embedded server only: start at "0xA9B40019 [84 7.1 94] 1 0 0 0"
  --time HH:MM           Embedded server only: start at that time of day (10:00)
  --view-radius N        Landblocks of 192 m to keep loaded on each side, 1 to 15 (5)
  --quality NAME         low, medium, high or highest, for this run
  --script FILE          Run FILE (- is standard input), then log off and exit
  --plugin FILE.lua      Load a plugin, which may then act; it may be repeated
  --automation           Load our own plugins, and let plugins act by themselves in this run
  --interface            Draw the interface under a script too, so that screenshots show panels
  --commands             Print every command of scripts and chat, and exit
  --trace FILE           Write one line of JSON for each frame in the world
  --record FILE.pcap     Save the session's datagrams: all chat and tells, but not the password
  --replay FILE          Play a recording (.pcap or .pcapng) with no server, and exit at its end
  --audio-file FILE.wav  Write the sound there, in simulated time too, in place of a device
  --headless             No window and no OpenGL
  --size WxH             The window's size (1280x720)
  --fps N                Frame cap; the simulated rate of a script on the embedded server (60)
  --jitter               Make simulated frames uneven, from half to one and a half times as long
  --camera "Y P D [M]"   Start with that yaw, pitch and distance; M is first-person, look-down or map
  --set NAME=VALUE       Change a camera setting, such as style=modern or field-of-view=110
  --verbose              Log what the client is doing, on standard error
  --version, --help

Environment:
  ACDREAM_DAT_DIR=DIR         The folder of DAT files
  ACDREAM_LIVE=1              Log in with ACDREAM_TEST_HOST, ACDREAM_TEST_PORT,
                              ACDREAM_TEST_USER and ACDREAM_TEST_PASS; flags win over these
  ACDREAM_CAMERA_COLLIDE=0    Spring arm off
  ACDREAM_RETAIL_CHASE=0      Rigid chase camera
  ACDREAM_A8_INDOOR_BRANCH=0  No portal culling or masking: draw every loaded cell
  ACDREAM_A8_DUMP_PV=1        Print [pv-dump]: the portals of each cell that the eye enters
  ACDREAM_PROBE_ENVCELL=1     Print [opaque]: the cells and triangles of the opaque cell pass
  ACDREAM_PROBE_VIS=1         Print [buildings], [draworder], [stencil] and [envcells]
  ACDREAM_PROBE_CAMERA=1      Print [camera] while the arm hits, or the eye is in another cell
  ACDREAM_PROBE_UI=1          Print [ui]: each control's name and place on the screen

Exit status: 0 success, 1 failure at run time, 2 bad usage, 3 DAT files missing or
unreadable, 4 login failed.
)";
}

} // namespace acdream::app
