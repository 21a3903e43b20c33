layout(location = 0) in vec3 in_point; // On the screen.

uniform mat3 screen_to_ray;
uniform vec3 zenith_colour;

out vec3 ray;
flat out vec3 zenith;
flat out vec3 horizon;

void main() {
    ray = screen_to_ray * vec3(in_point.xy, 1.0);
    zenith = zenith_colour;
    horizon = fog_colour;
    gl_Position = vec4(in_point.xy, 1.0, 1.0);
}
