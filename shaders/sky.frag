in vec2 on_screen;

uniform mat3 screen_to_ray;
uniform vec3 zenith_colour;

out vec4 colour;

void main() {
    vec3 ray = normalize(screen_to_ray * vec3(on_screen, 1.0));
    float haze = 1.0 - max(ray.z, 0.0);
    haze *= haze;
    vec3 sky = mix(zenith_colour, fog_colour, haze * haze);

    float toward_sun = max(dot(ray, normalize(to_sun)), 0.0);
    float glow = 0.35 * pow(toward_sun, 48.0) + smoothstep(0.9992, 0.9996, toward_sun);
    colour = vec4(sky + sun_colour * glow * 1.6, 1.0);
}
