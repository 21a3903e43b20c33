// The last picture of the place that was left, rushing past and turning the colour of portals.

in vec2 from_middle;

uniform sampler2D image;
uniform vec3 veil; // Its opacity, its zoom, and the share of it that is the portal's colour.

out vec4 colour;

void main() {
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        float zoom = mix(1.0, veil.y, 0.7 + 0.1 * float(tap));
        sum += texture(image, from_middle / zoom + 0.5).rgb;
    }
    vec3 glow = mix(vec3(0.46, 0.3, 0.72), vec3(0.08, 0.03, 0.18), length(from_middle) * 1.5);
    colour = vec4(mix(sum / 4.0, glow, veil.z), veil.x);
}
