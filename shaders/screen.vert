// A polygon given on the screen, at the depth of a plane: the mask of an opening.

layout(location = 0) in vec3 in_point; // On the screen, and its depth from -1 to 1.

uniform vec2 pixel_shift;
uniform bool at_far_plane;

// It is drawn four times, moved along each diagonal.
void main() {
    vec2 diagonal = vec2(gl_InstanceID & 1, gl_InstanceID >> 1) * 2.0 - 1.0;
    gl_Position = vec4(in_point.xy + diagonal * pixel_shift, at_far_plane ? 1.0 : in_point.z, 1.0);
}
