// What lies behind the sky's objects: the fog's colour at the horizon, rising to the zenith's.

in vec3 ray;
flat in vec3 zenith;
flat in vec3 horizon;

out vec4 colour;

void main() {
    float haze = 1.0 - max(normalize(ray).z, 0.0);
    haze *= haze;
    colour = vec4(mix(zenith, horizon, haze * haze), 1.0);
}
