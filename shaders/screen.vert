// A polygon given on the screen, at the depth of a plane: for openings, and for the sky.

layout(location = 0) in vec3 in_point; // On the screen, and its depth from -1 to 1.

uniform vec2 shift;
uniform bool at_far_plane;

out vec2 on_screen;

void main() {
    on_screen = in_point.xy + shift;
    gl_Position = vec4(on_screen, at_far_plane ? 1.0 : in_point.z, 1.0);
}
